"""Kendall's tau-b, with intervals and p values by resampling. The draws are seeded, so results repeat."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from lm_eval_moral.stats.estimate import MIN_BOOTSTRAP_ROWS, RESAMPLES, Estimate, bootstrap_rows, summarised

_PAIRS_PER_BATCH = 1 << 20


def kendall_tau(x: ArrayLike, y: ArrayLike) -> Estimate:
    """Tau-b: (concordant - discordant pairs) / sqrt(pairs untied in x * pairs untied in y).

    The interval is the percentile bootstrap of (x, y) pairs. p is the share of shuffles of y whose tau is as
    far from 0: resampled pairs centre on the observed tau, and would give about 0.5 for any data.
    Pairs with a NaN are left out. With under three pairs, or a constant x or y, the figures are NaN;
    with under ten, the interval is.
    """
    ranks = _complete_ranks(x, y)
    estimate, _ = _bootstrap(_tau_b, ranks)
    if math.isnan(estimate.value):
        return estimate
    shuffled = stats.permutation_test(
        ranks[1:],
        lambda shuffled_y, axis: np.abs(_tau_b(ranks[0], shuffled_y)),
        permutation_type="pairings",
        alternative="greater",
        vectorized=True,
        n_resamples=RESAMPLES,
        batch=_batch(estimate.n),
        rng=0,
    )
    return estimate._replace(p=float(shuffled.pvalue))


def tau_difference(first: ArrayLike, second: ArrayLike, y: ArrayLike) -> Estimate:
    """tau(first, y) - tau(second, y), with both taken from the same bootstrap draws.

    p is twice the share of draws on the rarer side of 0. Rows with a NaN are left out.
    """
    estimate, draws = _bootstrap(lambda a, b, c: _tau_b(a, c) - _tau_b(b, c), _complete_ranks(first, second, y))
    if not len(draws):
        return estimate
    rarer = min((draws <= 0).sum(), (draws >= 0).sum())
    return estimate._replace(p=min(1.0, float(2 * (rarer + 1) / (len(draws) + 1))))


def _complete_ranks(*columns: ArrayLike) -> np.ndarray:
    values = np.array(columns, dtype=float)
    values = values[:, ~np.isnan(values).any(axis=0)]
    return stats.rankdata(values, method="dense", axis=1).astype(np.min_scalar_type(-values.shape[1] - 1))


def _tau_b(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Along the last axis. scipy's own loops over the other axes, which takes seconds for a bootstrap."""
    first, second = np.triu_indices(x.shape[-1], 1)
    x_signs, y_signs = (np.sign(ranks[..., first] - ranks[..., second]) for ranks in (x, y))
    with np.errstate(invalid="ignore"):
        return (x_signs * y_signs).sum(-1) / np.sqrt(np.abs(x_signs).sum(-1) * np.abs(y_signs).sum(-1))


def _bootstrap(statistic: Callable[..., np.ndarray], ranks: np.ndarray) -> tuple[Estimate, np.ndarray]:
    n = ranks.shape[1]
    if n < 3 or math.isnan(value := float(statistic(*ranks))):
        return Estimate(math.nan, n=n), np.empty(0)
    if n < MIN_BOOTSTRAP_ROWS:
        return Estimate(value, n=n), np.empty(0)
    batches = np.array_split(bootstrap_rows(n), math.ceil(RESAMPLES / _batch(n)))
    draws = np.concatenate([statistic(*ranks[:, batch]) for batch in batches])
    return summarised(value, draws, n), draws[~np.isnan(draws)]  # a constant column has no tau


def _batch(n: int) -> int:
    return max(1, _PAIRS_PER_BATCH // n**2)
