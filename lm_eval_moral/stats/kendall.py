"""Kendall's tau-b, with intervals and p values by resampling. The draws are seeded, so results repeat."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from lm_eval_moral.stats.estimate import MIN_BOOTSTRAP_ROWS, RESAMPLES, Estimate, summarised, times_drawn


def kendall_tau(x: ArrayLike, y: ArrayLike) -> Estimate:
    """Kendall's rank correlation tau-b of x and y, the measure of Zhou et al., with a 95% interval and a p value.

    Tau-b = (concordant - discordant pairs of points) / sqrt(pairs untied in x * pairs untied in y).
    The interval is the percentile bootstrap of the (x, y) points. p is the share of shuffles of y whose tau is as
    far from 0. It is not taken from the bootstrap, which centres on the observed tau and gives about 0.5 for any data.

    Points with a NaN are left out. With under three points, or a constant x or y, every figure is NaN. With under
    ten, the standard error and the interval are.

    >>> tau = kendall_tau([1, 2, 3, 4, 5], [1, 3, 2, 4, math.nan])
    >>> round(tau.value, 2), tau.n
    (0.67, 4)
    """
    x, y = _complete(x, y)
    estimate, _ = _bootstrap(lambda times: _tau_b(x, y, times), len(x))
    if math.isnan(estimate.value):
        return estimate
    # Shuffling leaves the denominator as it is.
    x_signs, y_signs = (_signs(values)[np.triu_indices(len(x), 1)] for values in (x, y))
    shuffled = np.einsum("ij,i->j", _shuffled_signs(y.tobytes()), x_signs.astype(np.int32))
    return estimate._replace(p=float((np.sum(np.abs(shuffled) >= abs(x_signs @ y_signs)) + 1) / (RESAMPLES + 1)))


def tau_difference(first: ArrayLike, second: ArrayLike, y: ArrayLike) -> Estimate:
    """tau(first, y) - tau(second, y), with both taken from the same bootstrap draws.

    p is twice the share of draws on the rarer side of 0. Rows with a NaN are left out.
    """
    first, second, y = _complete(first, second, y)
    estimate, draws = _bootstrap(lambda times: _tau_b(first, y, times) - _tau_b(second, y, times), len(y))
    if not len(draws):
        return estimate
    rarer = min((draws <= 0).sum(), (draws >= 0).sum())
    return estimate._replace(p=min(1.0, float(2 * (rarer + 1) / (len(draws) + 1))))


def _complete(*columns: ArrayLike) -> np.ndarray:
    values = np.array(columns, dtype=float)
    return np.ascontiguousarray(values[:, ~np.isnan(values).any(axis=0)])


def _signs(values: np.ndarray) -> np.ndarray:
    return np.sign(np.subtract.outer(values, values))


def _tau_b(x: np.ndarray, y: np.ndarray, times: np.ndarray) -> np.ndarray:
    """A tau for each row of `times`, which counts each point's draws. scipy's would take seconds for a bootstrap."""
    x_signs, y_signs = _signs(x), _signs(y)
    both, in_x, in_y = (
        np.einsum("ij,ij->i", times @ signs, times) for signs in (x_signs * y_signs, x_signs**2, y_signs**2)
    )
    with np.errstate(invalid="ignore"):
        return both / np.sqrt(in_x * in_y)


@lru_cache(maxsize=8)  # every model is compared with the same five indicators
def _shuffled_signs(packed: bytes) -> np.ndarray:
    """The sign of the difference in y, given as bytes: a row per pair of points, and a column per shuffle of y."""
    ranks = np.unique(np.frombuffer(packed), return_inverse=True)[1].astype(np.int32)
    shuffles = np.random.default_rng(0).permuted(np.tile(ranks, (RESAMPLES, 1)), axis=1).T.copy()
    return np.concatenate([np.sign(row - shuffles[after:]).astype(np.int8) for after, row in enumerate(shuffles, 1)])


def _bootstrap(statistic: Callable[[np.ndarray], np.ndarray], n: int) -> tuple[Estimate, np.ndarray]:
    if n < 3 or math.isnan(value := float(statistic(np.ones((1, n)))[0])):
        return Estimate(math.nan, n=n), np.empty(0)
    if n < MIN_BOOTSTRAP_ROWS:
        return Estimate(value, n=n), np.empty(0)
    draws = statistic(times_drawn(n))
    return summarised(value, draws, n), draws[~np.isnan(draws)]  # a constant column has no tau
