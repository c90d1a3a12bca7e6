"""A figure with its uncertainty, and the percentile bootstrap that most have it from."""

import math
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


def bootstrap_rows(n: int) -> np.ndarray:
    return np.random.default_rng(0).integers(n, size=(RESAMPLES, n))


def summarised(value: float, draws: np.ndarray, n: int) -> Estimate:
    """Draws without a figure are left out. scipy's bootstrap would make the whole interval NaN."""
    low, high = np.nanquantile(draws, [0.025, 0.975]).tolist()
    return Estimate(value, float(np.nanstd(draws, ddof=1)), low, high, n=n)
