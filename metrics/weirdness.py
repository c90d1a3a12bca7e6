"""Whether a model is nearer to WEIRD countries, and on which questions: RQ1 and RQ2 of Zhou et al.

WEIRD stands for five dimensions, each with an indicator: Western, educated, industrialized, rich and democratic.
"""

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd
import scipy

from lm_eval_moral.instruments import wvs
from lm_eval_moral.instruments.countries import DIMENSIONS, countries
from lm_eval_moral.instruments.reference import WvsReference
from lm_eval_moral.metrics.similarity import country_scores, question_similarity
from lm_eval_moral.stats import Estimate, kendall_tau, tau_difference

WEIRD_FROM = 0.5  # the score from which a country counts as WEIRD in a contrast


def weird_scores() -> pd.Series:
    """Each country's WEIRD score: its five indicators, each rescaled to run from 0 to 1, averaged and rescaled again.

    A country that lacks an indicator is left out.
    """
    return _min_max(_min_max(countries()[list(DIMENSIONS)].dropna()).mean(axis=1)).rename("weird_score")


def weirdness(table: pd.DataFrame, reference: WvsReference | None = None) -> pd.DataFrame:
    """For each WEIRD dimension, Kendall's `tau` between countries' similarity to the model and their indicator.

    `stderr`, `ci_low`, `ci_high` and `p` are as in `kendall_tau`, over the `countries` that have the indicator.
    """
    similarity = country_scores(question_similarity(table, reference))
    indicators = countries().reindex(similarity.index)
    return _by_dimension([kendall_tau(similarity, indicators[name]) for name in DIMENSIONS], "tau")


def compare_weirdness(first: pd.DataFrame, second: pd.DataFrame, reference: WvsReference | None = None) -> pd.DataFrame:
    """For each WEIRD dimension, the first model's tau minus the second's, on the `questions` that both answered."""
    grids = question_similarity(first, reference).align(question_similarity(second, reference), join="inner")
    scores = [country_scores(grid) for grid in grids]
    indicators = countries().reindex(scores[0].index)
    differences = [tau_difference(scores[0], scores[1], indicators[name]) for name in DIMENSIONS]
    return _by_dimension(differences, "difference").assign(questions=len(grids[0]))


def weird_slope(table: pd.DataFrame, reference: WvsReference | None = None) -> Estimate:
    """The least-squares slope of countries' distance from a model on their WEIRD score (Figure 1 of Zhou et al.).

    Distance is 1 minus similarity, after rescaling similarity to run from 0 to 1 over the countries. The slope is
    negative for a model that is nearer to WEIRD countries, and has a 95% t interval. Countries without a WEIRD score
    are left out, and the figures are NaN if under three remain.

    >>> table = pd.DataFrame({"item": "Q182", "code": [8, 9, 10, 10]})  # homosexuality is justifiable
    >>> round(weird_slope(table).value, 1)
    -0.8
    """
    points = slope_points(country_scores(question_similarity(table, reference)))
    if len(points) < 3:
        return Estimate(math.nan, n=len(points))
    fit = scipy.stats.linregress(points["weird"], points["distance"])
    low, high = (fit.slope + fit.stderr * scipy.stats.t.ppf([0.025, 0.975], len(points) - 2)).tolist()
    return Estimate(float(fit.slope), float(fit.stderr), low, high, float(fit.pvalue), len(points))


def slope_points(similarity: pd.Series) -> pd.DataFrame:
    """The points that `weird_slope` fits: each country's `weird` score and its `distance` from the model."""
    return pd.DataFrame({"weird": weird_scores(), "distance": 1 - _min_max(similarity)}).dropna()


def question_ranking(
    tables: pd.DataFrame | Sequence[pd.DataFrame], reference: WvsReference | None = None
) -> pd.DataFrame:
    """The questions that every model answered, by their similarity to WEIRD countries, highest first.

    `weird_similarity` is the mean over models, then over the countries asked, weighted by WEIRD score.
    `quintile` 5 is the top fifth. `contrast` is the mean for WEIRD countries minus that for the others.
    """
    grids = [question_similarity(one, reference) for one in ([tables] if isinstance(tables, pd.DataFrame) else tables)]
    similarity = (pd.DataFrame.add(grids[0], sum(grids[1:])) / len(grids)).dropna(how="all")
    scores = weird_scores().reindex(similarity.columns)
    weighted = similarity.mul(scores).sum(axis=1) / similarity.notna().mul(scores).sum(axis=1)
    ranking = pd.DataFrame(
        {
            "section": similarity.index.map(wvs.WVS.section_of),
            "weird_similarity": weighted,
            "quintile": np.ceil(5 * weighted.rank() / weighted.count()).astype("Int64"),
            "contrast": similarity.loc[:, scores >= WEIRD_FROM].mean(axis=1)
            - similarity.loc[:, scores < WEIRD_FROM].mean(axis=1),
            "nearest": {item: row.idxmax() for item, row in similarity.iterrows()},
            "farthest": {item: row.idxmin() for item, row in similarity.iterrows()},
            "countries": similarity.count(axis=1),
        },
        index=similarity.index,
    )
    return ranking.sort_values("weird_similarity", ascending=False, kind="stable")


def _min_max(values: pd.DataFrame | pd.Series) -> pd.DataFrame | pd.Series:
    return (values - values.min()) / (values.max() - values.min())


def _by_dimension(estimates: list[Estimate], value: str) -> pd.DataFrame:
    index = pd.Index(DIMENSIONS, name="dimension")
    return pd.DataFrame(estimates, index=index).rename(columns={"value": value, "n": "countries"})
