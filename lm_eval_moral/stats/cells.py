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
    """From a row per respondent with a `score`. Blanks are left out."""
    return scores.groupby(by, sort=False)["score"].agg(mean="mean", sd="std", n="count").reset_index()


def pooled(cells: pd.DataFrame) -> Pooled:
    """The cells' respondents as one group."""
    means, n = cells["mean"].to_numpy(), cells["n"].to_numpy(dtype=float)
    mean = means @ n / n.sum()
    return Pooled(mean, squares_within(cells) + n @ (means - mean) ** 2, n.sum())


def squares_within(cells: pd.DataFrame) -> float:
    return float(np.nansum((cells["n"].to_numpy(dtype=float) - 1) * cells["sd"].to_numpy(dtype=float) ** 2))


def over_variance(value: float | np.ndarray, variance: float, power: float = 1) -> np.ndarray:
    """NaN where nothing varies: an infinite statistic would claim a certainty that no sample has."""
    return np.asarray(value) / (variance**power if variance > _ZERO_VARIANCE else np.nan)


def holm(p: pd.Series) -> pd.Series:
    """Holm's step-down correction, over the tests that have a p."""
    known = p.dropna().astype(float)
    # statsmodels' own "holm" collects garbage at every call, which takes longer than a whole report.
    ordered = known.sort_values(kind="stable")
    adjusted = (ordered * np.arange(len(ordered), 0, -1)).cummax().clip(upper=1)
    return adjusted.reindex(p.index)
