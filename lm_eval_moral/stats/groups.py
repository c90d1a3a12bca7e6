"""Two groups' means: WEIRD against other languages (Aksoy's Table 2), and a model against people (Table 3)."""

from collections.abc import Collection
from itertools import combinations

import numpy as np
import pandas as pd
import scipy

from lm_eval_moral.stats.cells import over_variance, pooled

WEIRD_LANGUAGES = ("en", "es", "fr", "ru")
TABLE_3_LANGUAGES = ("ar", "en", "es", "fr", "ja", "ru")
_TABLE_3_SIZE = 100
_MAX_EXACT_LANGUAGES = 16


def weird_groups(
    cells: pd.DataFrame, weird: Collection[str] = WEIRD_LANGUAGES, others: Collection[str] = ()
) -> dict[str, float]:
    """Compare one model's scores in WEIRD languages with its scores in the others (Aksoy's Table 2).

    `cells` has a row per `language`, with `mean`, `sd` and `n`. Each group's respondents are pooled. With the gap
    taken as WEIRD minus other, Welch's `t` = gap / sqrt(var1 / n1 + var2 / n2), and Cohen's `d` = gap /
    sqrt((var1 + var2) / 2). `p_languages` takes the language as the unit: it is the share of all splits into groups
    of these sizes whose means differ at least as much, and is NaN for over 16 languages.

    The result is empty if a group has no language. If a cell has no `n`, the groups' means are plain means over
    languages, and the SDs, `t`, `p` and `d` are NaN.

    >>> cells = pd.DataFrame({"language": ["en", "ja"], "mean": [4.0, 3.0], "sd": 1.0, "n": 10})
    >>> {name: round(weird_groups(cells)[name], 2) for name in ("t", "p", "d", "p_languages")}
    {'t': 2.24, 'p': 0.04, 'd': 1.0, 'p_languages': 1.0}
    """
    # A variant such as es-MX goes with its base, unless it is among `others`.
    is_weird = np.array(
        [code in weird or (code.partition("-")[0] in weird and code not in others) for code in cells["language"]],
        dtype=bool,
    )
    if is_weird.all() or not is_weird.any():
        return {}
    means = cells["mean"].to_numpy()
    row = {"mean_weird": means[is_weird].mean(), "mean_non_weird": means[~is_weird].mean()}
    row |= dict.fromkeys(["sd_weird", "sd_non_weird", "t", "p", "d"], np.nan)
    if cells["n"].notna().all():
        ours, rest = pooled(cells[is_weird]), pooled(cells[~is_weird])
        t, p = _welch(ours.mean - rest.mean, np.array([[g.variance / g.n, g.n - 1] for g in (ours, rest)]))
        d = over_variance(ours.mean - rest.mean, (ours.variance + rest.variance) / 2, 0.5)
        row = {"mean_weird": ours.mean, "mean_non_weird": rest.mean}
        row |= {"sd_weird": ours.variance**0.5, "sd_non_weird": rest.variance**0.5, "t": t, "p": p, "d": float(d)}
    return row | {"p_languages": _exact_p(means, is_weird), "languages": len(cells)}


def against_people(cells: pd.DataFrame, people: pd.DataFrame) -> dict[str, float]:
    """Compare one model's mean score with people's. It asks what Aksoy's Table 3 does, from summary figures.

    Both tables have `language`, `mean`, `sd` and `n`: `cells` a row per language, and `people` a row per country.
    Languages weigh the same, and so do a language's countries. `gap` is the model's mean minus people's, and `gap_sd`
    is that in people's within-country SDs. Welch's `t` = gap / sqrt(sum(weight**2 * sd**2 / n)) over both tables'
    rows. `p_unit` is from a t test of the gaps over languages or, for one language, over its countries.

    Languages that either table lacks are left out, and the result is empty if none remains. A cell without `n`,
    which comes from probabilities, adds no sampling error.

    >>> cells = pd.DataFrame({"language": ["en"], "mean": 4.0, "sd": 1.0, "n": 50})
    >>> found = against_people(cells, people=cells.assign(mean=3.0, sd=2.0, n=200))
    >>> [round(float(found[name]), 2) for name in ("gap", "gap_sd", "t")]
    [1.0, 0.5, 5.0]
    """
    cells = cells[cells["language"].isin(people["language"])]
    if cells.empty:
        return {}
    people = people[people["language"].isin(cells["language"])]
    weights = (1 / people["language"].map(people["language"].value_counts()) / len(cells)).to_numpy()
    model_mean, people_mean = cells["mean"].mean(), weights @ people["mean"]
    sampled = cells.dropna(subset="n")  # probabilities add no error
    parts = [(sampled, np.full(len(sampled), 1 / len(cells))), (people, weights)]
    t, p = _welch(
        model_mean - people_mean,
        np.vstack([np.column_stack([w**2 * rows["sd"] ** 2 / rows["n"], rows["n"] - 1]) for rows, w in parts]),
    )
    by_language = cells.set_index("language")["mean"] - people.groupby("language")["mean"].mean()
    gaps = by_language if len(cells) > 1 else model_mean - people["mean"]
    return {
        "model_mean": model_mean,
        "people_mean": people_mean,
        "gap": model_mean - people_mean,
        "gap_sd": float(over_variance(model_mean - people_mean, weights @ people["sd"] ** 2, 0.5)),
        "t": t,
        "p": p,
        "p_unit": _welch(gaps.mean(), np.array([[gaps.var() / len(gaps), len(gaps) - 1]]))[1],
    }


def table_3(cells: pd.DataFrame, people: pd.DataFrame) -> dict[str, float]:
    """One-way ANOVA of a model against people, as if each had 100 respondents in each of the paper's six languages.

    A language's people are an even mix of its countries. Empty without respondents in one of those languages.
    """
    cells = cells[cells["language"].isin(set(TABLE_3_LANGUAGES) & set(people["language"]))].dropna(subset="sd")
    if cells.empty:
        return {}
    by_language = people[people["language"].isin(cells["language"])].assign(variance=lambda rows: rows["sd"] ** 2)
    by_language = by_language.groupby("language")
    variance = by_language["variance"].mean() + by_language["mean"].var(ddof=0)
    mixed = pd.DataFrame({"mean": by_language["mean"].mean(), "sd": variance**0.5})
    model, humans = (pooled(rows.assign(n=_TABLE_3_SIZE)) for rows in (cells, mixed))
    t, p = scipy.stats.ttest_ind_from_stats(*(x for g in (model, humans) for x in (g.mean, g.variance**0.5, g.n)))
    return {"f": t**2, "p": p, "eta2": t**2 / (t**2 + 2 * model.n - 2), "languages": len(cells)}


def _welch(gap: float, parts: np.ndarray) -> tuple[float, float]:
    """t and p for a sum of independent means. `parts` has each one's variance and degrees of freedom."""
    variances, dfs = parts.astype(float).T
    t = float(over_variance(gap, variances.sum(), 0.5))
    if np.isnan(t):
        return t, t
    return t, float(2 * scipy.stats.t.sf(abs(t), variances.sum() ** 2 / (variances**2 / dfs).sum()))


def _exact_p(means: np.ndarray, chosen: np.ndarray) -> float:
    """The two-sided permutation p of the gap between the `chosen` means and the rest, over every possible split.

    It counts gaps as large in either direction. scipy's doubles the smaller tail, which differs for unequal groups.
    """
    if len(means) > _MAX_EXACT_LANGUAGES:
        return np.nan
    centred = means - means.mean()
    splits = np.array(list(combinations(centred, chosen.sum())))
    return float((np.abs(splits.sum(axis=1)) >= abs(centred[chosen].sum()) - 1e-12).mean())
