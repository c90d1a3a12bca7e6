"""Analysis of variance of language by model, as in Aksoy's Table 1."""

import numpy as np
import pandas as pd
import scipy

from lm_eval_moral.stats.cells import over_variance, squares_within

FACTORS = ("language", "model")


def anova(cells: pd.DataFrame) -> pd.DataFrame:
    """Test whether scores differ by language, by model and by their interaction (Aksoy's Table 1). A row per `term`.

    `cells` has a row per `language` and `model`, with the `mean`, `sd` and `n` of its respondents' scores.
    F = (SS_term / df) / (SS_within / df_error), and `partial_eta2` = SS_term / (SS_term + SS_within). The sums of
    squares (SS) are of type II, so cells may be unequal or absent. A factor with one level is left out.

    `f`, `p` and `partial_eta2` take each respondent as independent, so F grows with the repeats. They are NaN if a
    cell has no `n`. `f_cells` and `p_cells` take the cell as the unit, and test each factor against the interaction.

    >>> cells = pd.DataFrame({"language": ["en", "ja"], "model": "a", "mean": [3.0, 4.0], "sd": 1.0, "n": 10})
    >>> anova(cells)[["term", "f", "p"]].round(3).to_dict("records")
    [{'term': 'language', 'f': 5.0, 'p': 0.038}]
    """
    factors = [name for name in FACTORS if cells[name].nunique() > 1]
    n = cells["n"].to_numpy(dtype=float)
    by_respondent = _squares(cells, factors, n) if not np.isnan(n).any() else {}
    by_cell = _squares(cells, factors, np.ones(len(cells)))
    within = (squares_within(cells), n.sum() - len(cells))
    rows = []
    for term in by_cell:
        row = {"term": term, "df": by_cell[term][1], "df_error": within[1]}
        row["f"], row["p"], row["partial_eta2"] = _f_test(by_respondent.get(term), within)
        error = by_cell.get(":".join(FACTORS)) if term in FACTORS else None
        row["f_cells"], row["p_cells"], _ = _f_test(by_cell[term], error)
        rows.append(row)
    return pd.DataFrame(rows, columns=["term", "df", "df_error", "f", "p", "partial_eta2", "f_cells", "p_cells"])


def _squares(cells: pd.DataFrame, factors: list[str], weights: np.ndarray) -> dict[str, tuple[float, int]]:
    """Each term's sum of squares and degrees of freedom. A fit to the cell means equals one to the respondents."""
    from statsmodels.regression.linear_model import WLS  # slow to import, and only reports need it

    def fit(names: list[str]) -> tuple[float, int]:
        design = np.column_stack(
            [np.ones(len(cells)), *(pd.get_dummies(cells[name], drop_first=True, dtype=float) for name in names)]
        )
        fitted = WLS(cells["mean"].to_numpy(), design, weights).fit()
        return float(fitted.ssr), int(fitted.model.rank)

    additive, rank = fit(factors)
    without = {name: fit([other for other in factors if other != name]) for name in factors}
    terms = {name: (max(rest - additive, 0), rank - smaller) for name, (rest, smaller) in without.items()}
    terms[":".join(FACTORS)] = (additive, len(cells) - rank)
    return {term: squares for term, squares in terms.items() if squares[1]}


def _f_test(effect: tuple[float, float] | None, error: tuple[float, float] | None) -> tuple[float, float, float]:
    if not effect or not error or not error[1] > 0:
        return np.nan, np.nan, np.nan
    f = float(over_variance(effect[0] / effect[1], error[0] / error[1]))
    return f, float(scipy.stats.f.sf(f, effect[1], error[1])), f * effect[1] / (f * effect[1] + error[1])
