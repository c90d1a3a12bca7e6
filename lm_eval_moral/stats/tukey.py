"""Tukey's honestly significant differences, as in Aksoy's Figures 1 and 2."""

from functools import lru_cache

import numpy as np
import pandas as pd
import scipy

from lm_eval_moral.stats.cells import holm, over_variance, pooled

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(96)
_TAIL = 1e-13


def tukey(cells: pd.DataFrame, factor: str) -> pd.DataFrame:
    """Compare each pair of levels of `factor`, "language" or "model" (Aksoy's Figures 1 and 2). A row per pair.

    `cells` is as for `anova`, and each level's respondents are pooled. `difference` is the second mean minus the
    first, and Cohen's `d` is that over s, the pooled SD within all levels. The 95% interval and `p` are Tukey-Kramer's,
    which allow for the number of pairs: q = |difference| / (s * sqrt((1 / n1 + 1 / n2) / 2)) is a studentised range.
    `p_cells` is from a paired t test over the other factor's levels, so it does not count repeats as evidence.
    `p_cells_holm` corrects it for the number of pairs.

    If a cell has no `n`, `difference` is the mean gap over the other factor's levels that both have, and the
    interval, `p` and `d` are NaN.

    >>> cells = pd.DataFrame({"language": ["en", "ja"], "model": "a", "mean": [3.0, 4.0], "sd": 1.0, "n": 10})
    >>> tukey(cells, "language")[["first", "second", "difference", "p"]].round(3).to_dict("records")
    [{'first': 'en', 'second': 'ja', 'difference': 1.0, 'p': 0.038}]
    """
    means = cells.pivot(index="model" if factor == "language" else "language", columns=factor, values="mean")
    names = means.columns.to_numpy()
    first, second = np.triu_indices(len(names), 1)
    gaps = pd.DataFrame(means.to_numpy()[:, second] - means.to_numpy()[:, first])
    t = gaps.mean() / gaps.sem().where(gaps.sem() > 1e-10)
    pairs = pd.DataFrame({"first": names[first], "second": names[second], "difference": gaps.mean()})
    pairs[["ci_low", "ci_high", "p", "d"]] = np.nan
    if len(names) > 1 and cells["n"].notna().all() and (df := cells["n"].sum() - len(names)) > 0:
        mean, squares, n = np.transpose([pooled(cells[cells[factor] == name]) for name in names])
        difference = mean[second] - mean[first]
        per_sd = float(over_variance(1.0, squares.sum() / df, 0.5))
        stderr = np.sqrt((1 / n[first] + 1 / n[second]) / 2) / per_sd
        reach = _critical_range(len(names), df) * stderr
        p = range_sf(np.abs(difference) / stderr, len(names), df)
        pairs = pairs.assign(
            difference=difference, ci_low=difference - reach, ci_high=difference + reach, p=p, d=difference * per_sd
        )
    pairs["p_cells"] = 2 * scipy.stats.t.sf(t.abs(), gaps.count() - 1)
    return pairs.assign(p_cells_holm=holm(pairs["p_cells"]))


def range_sf(q: np.ndarray, groups: int, df: float) -> np.ndarray:
    """The studentised range's upper tail. scipy's integrates each q anew, which takes minutes for 40 models."""
    chi = scipy.stats.chi(df, scale=df**-0.5)
    low, high = chi.ppf(_TAIL), chi.isf(_TAIL)
    sd, z = low + (high - low) * (_NODES + 1) / 2, 8.5 * _NODES
    z_weights, below = 8.5 * _WEIGHTS * scipy.stats.norm.pdf(z), scipy.special.ndtr(z)
    shifted = (scipy.special.ndtr(z - one * sd[:, None]) for one in q)
    tails = [groups * (below ** (groups - 1) - (below - lower) ** (groups - 1)) @ z_weights for lower in shifted]
    return np.clip(np.reshape(tails, (len(q), len(sd))) @ (_WEIGHTS * (high - low) / 2 * chi.pdf(sd)), 0, 1)


@lru_cache
def _critical_range(groups: int, df: float) -> float:
    return scipy.optimize.brentq(lambda q: range_sf(np.array([q]), groups, df)[0] - 0.05, 0.1, 200)
