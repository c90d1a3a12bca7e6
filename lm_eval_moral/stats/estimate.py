"""A figure with its uncertainty, and the percentile bootstrap that most have it from."""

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
    """For each resample of n rows, how often it has each. The draws are seeded, so results repeat."""
    places = np.random.default_rng(0).integers(n, size=(RESAMPLES, n)) + n * np.arange(RESAMPLES)[:, None]
    return np.bincount(places.ravel(), minlength=n * RESAMPLES).reshape(RESAMPLES, n).astype(float)


def summarised(value: float, draws: np.ndarray, n: int) -> Estimate:
    """Draws without a figure are left out. scipy's bootstrap would make the whole interval NaN."""
    draws = draws[~np.isnan(draws)]
    low, high = np.quantile(draws, [0.025, 0.975]).tolist()
    return Estimate(value, float(draws.std(ddof=1)), low, high, n=n)


def ratios(numerators: np.ndarray, denominators: np.ndarray) -> list[Estimate]:
    """For each column, the sum of one over the sum of the other. The interval resamples rows.

    It is NaN with under ten rows, and the ratio itself where the denominators sum to 0.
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
