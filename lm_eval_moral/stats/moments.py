"""Shares, means and variances of replies that are counted by outcome."""

import numpy as np


def ratio(numerator: np.ndarray, denominator: np.ndarray) -> np.ndarray:
    """Divide element by element, giving NaN where the denominator is not positive."""
    return numerator / np.where(denominator > 0, denominator, np.nan)


def normalised(counts: np.ndarray) -> np.ndarray:
    """Turn counts into shares that sum to 1 along the last axis. They are NaN where nothing was counted."""
    return ratio(counts, counts.sum(axis=-1, keepdims=True))


def moments(counts: np.ndarray, values: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Along the last axis: the number of replies, their mean value, and their sum of squares about it."""
    sizes = counts.sum(axis=-1)
    means = ratio((counts * values).sum(axis=-1), sizes)
    return sizes, means, (counts * (values - means[..., None]) ** 2).sum(axis=-1)


def variance_of_mean(counts: np.ndarray, values: np.ndarray) -> np.ndarray:
    """The sampling variance of each item's mean value, with the option orders weighing the same.

    `counts` has an axis each for item, order and outcome. An order with a single reply adds no variance.
    """
    sizes, _, squares = moments(counts, values)
    return np.nan_to_num(ratio(squares, sizes * (sizes - 1))).sum(axis=1) / counts.shape[1] ** 2
