"""Ratios of sums, with bootstrap intervals. The draws are seeded, so results repeat."""

import math

import numpy as np

from lm_eval_moral.stats.estimate import MIN_BOOTSTRAP_ROWS, Estimate, summarised, times_drawn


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
