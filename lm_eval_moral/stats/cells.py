"""Cells: a row for each model and language, with the `mean`, `sd` and `n` of its respondents' scores.

Every test here needs no more than these. A cell from probabilities has a mean alone.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd

_ZERO_VARIANCE = 1e-20  # under this it is rounding


class Pooled(NamedTuple):
    mean: float
    squares: float  # about that mean
    n: float

    @property
    def variance(self) -> float:
        return self.squares / (self.n - 1) if self.n > 1 else np.nan


def describe(scores: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    """Make cells from a row per respondent: the `mean`, `sd` and `n` of `score` in each group, skipping blanks."""
    return scores.groupby(by, sort=False)["score"].agg(mean="mean", sd="std", n="count").reset_index()


def pooled(cells: pd.DataFrame) -> Pooled:
    """The mean, sum of squares and number of all the cells' respondents, taken as one group."""
    means, n = cells["mean"].to_numpy(), cells["n"].to_numpy(dtype=float)
    mean = means @ n / n.sum()
    return Pooled(mean, squares_within(cells) + n @ (means - mean) ** 2, n.sum())


def squares_within(cells: pd.DataFrame) -> float:
    return float(np.nansum((cells["n"].to_numpy(dtype=float) - 1) * cells["sd"].to_numpy(dtype=float) ** 2))


def over_variance(value: float | np.ndarray, variance: float, power: float = 1) -> np.ndarray:
    """`value / variance**power`, or NaN if nothing varies: an infinite statistic would claim a false certainty."""
    return np.asarray(value) / (variance**power if variance > _ZERO_VARIANCE else np.nan)


def holm(p: pd.Series) -> pd.Series:
    """Adjust p values for multiple tests by Holm's step-down method. A NaN stays NaN and is not counted as a test.

    The i-th smallest of m values is multiplied by m - i + 1, raised to the one before it if lower, and capped at 1.

    >>> holm(pd.Series([0.01, 0.04, np.nan, 0.03])).round(2).tolist()
    [0.03, 0.06, nan, 0.06]
    """
    known = p.dropna().astype(float)
    # statsmodels' own "holm" collects garbage at every call, which takes longer than a whole report.
    ordered = known.sort_values(kind="stable")
    adjusted = (ordered * np.arange(len(ordered), 0, -1)).cummax().clip(upper=1)
    return adjusted.reindex(p.index)
