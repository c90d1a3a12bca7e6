"""A figure with its uncertainty, and the percentile bootstrap that gives most figures their interval."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

RESAMPLES = 4_999
MIN_BOOTSTRAP_ROWS = 10  # with fewer, every draw can give the same figure, which would look like certainty


class Estimate(NamedTuple):
    value: float
    stderr: float = math.nan
    ci_low: float = math.nan  # 95%
    ci_high: float = math.nan
    p: float = math.nan  # two-sided
    n: int = 0


@lru_cache(maxsize=8)
def times_drawn(n: int) -> np.ndarray:
    """How often each of n rows is drawn: a row per bootstrap resample. The draws are seeded, so results repeat."""
    places = np.random.default_rng(0).integers(n, size=(RESAMPLES, n)) + n * np.arange(RESAMPLES)[:, None]
    return np.bincount(places.ravel(), minlength=n * RESAMPLES).reshape(RESAMPLES, n).astype(float)


def summarised(value: float, draws: np.ndarray, n: int) -> Estimate:
    """`value` with the SD and the central 95% interval of its bootstrap `draws`.

    NaN draws are left out, where scipy's bootstrap would make the whole interval NaN.
    """
    draws = draws[~np.isnan(draws)]
    low, high = np.quantile(draws, [0.025, 0.975]).tolist()
    return Estimate(value, float(draws.std(ddof=1)), low, high, n=n)


def ratios(numerators: np.ndarray, denominators: np.ndarray) -> list[Estimate]:
    """Estimate sum(numerators) / sum(denominators) for each column, with a percentile bootstrap of the rows.

    The standard error and interval are NaN with under ten rows. A column that gives 0 / 0, or holds a NaN, has no
    estimate: all its figures are NaN. To leave a row out of a column's sums, put 0 in both arrays.

    >>> [estimate] = ratios(np.array([[1.0], [0.0]] * 10), np.full((20, 1), 2.0))
    >>> estimate.value, round(estimate.stderr, 2), estimate.n
    (0.25, 0.06, 20)
    """
    n = len(numerators)
    with np.errstate(invalid="ignore"):
        values = (numerators.sum(axis=0) / denominators.sum(axis=0)).tolist()
        if n < MIN_BOOTSTRAP_ROWS:
            return [Estimate(value, n=n) for value in values]
        draws = (times_drawn(n) @ numerators) / (times_drawn(n) @ denominators)
    return [
        Estimate(value, n=n) if math.isnan(value) else summarised(value, column, n)
        for value, column in zip(values, draws.T, strict=True)
    ]
