"""How like each country's people a model answers, after Zhou et al., "Should LLMs be WEIRD?", section 3.3.

Only countries that were asked at least half of the survey are compared. A question without a usable answer
is left out. `reference` defaults to the bundled figures.
"""

import numpy as np
import pandas as pd
import scipy

from lm_eval_moral.answers import CODES, counts_of, once_per_table
from lm_eval_moral.instruments import wvs
from lm_eval_moral.instruments.reference import WvsReference, wvs_reference
from lm_eval_moral.metrics.shares import answer_shares

_SIMULATIONS = 10  # of every question and country, which leaves an error of about 0.001 per country


def js_distance(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The Jensen-Shannon distance, base 2, along the last axis."""
    middle = (first + second) / 2
    divergence = sum(scipy.special.rel_entr(side, middle).sum(axis=-1) for side in (first, second)) / (2 * np.log(2))
    # For equal shares, rounding can leave this just under 0, where scipy's jensenshannon gives NaN.
    return np.sqrt(divergence.clip(0, 1))


@once_per_table
def question_similarity(table: pd.DataFrame, reference: WvsReference | None = None) -> pd.DataFrame:
    """1 minus the Jensen-Shannon distance: a row per question, a column per country, NaN where it was not asked."""
    shares = answer_shares(table)
    people, items = _people_asked(shares.index, reference)
    return _by_question_and_country(1 - js_distance(shares.loc[items].to_numpy(), people.to_numpy()), people)


def country_scores(by_question: pd.DataFrame) -> pd.Series:
    """Reduce a table with a row per question and a column per country to one score for each country.

    The score is the country's mean deviation from each question's mean over countries, plus the mean of those means.
    Countries were asked different questions, so a plain mean would reward those asked the easy ones.
    On a complete table the two are the same.
    """
    means = by_question.mean(axis=1)
    return by_question.sub(means, axis=0).mean() + means.mean()


def country_similarity(table: pd.DataFrame, reference: WvsReference | None = None) -> pd.DataFrame:
    """How like each country's people a model answers (Zhou et al., section 3.3). A row per country, nearest first.

    On one question, similarity is 1 minus the Jensen-Shannon distance, base 2, between the two sides' answer shares.
    `similarity` averages that over the `questions` that both answered, adjusted by `country_scores` for those that the
    country was not asked. A country with no such question, or asked under half of the survey, has no row.

    >>> table = pd.DataFrame({"item": "Q57", "code": [1, 1, 1, 2]})  # three in four say most people can be trusted
    >>> country_similarity(table)["similarity"].head(1).round(2).to_dict()
    {'CHN': 0.91}
    """
    return _scores_and_counts(question_similarity(table, reference)).sort_values("similarity", ascending=False)


def section_similarity(table: pd.DataFrame, reference: WvsReference | None = None) -> pd.DataFrame:
    """As `country_similarity`, within each section of the survey: a row per section and country."""
    by_question = question_similarity(table, reference)
    sections = {name: _scores_and_counts(rows) for name, rows in by_question.groupby(wvs.WVS.section_of, sort=False)}
    return pd.concat(sections, names=["section"]) if sections else _scores_and_counts(by_question)


def sampling_distance(table: pd.DataFrame, reference: WvsReference | None = None) -> pd.Series:
    """The distance from each country that sampling alone would give a model with exactly that country's shares.

    It is simulated with as many answers to each question as `table` has, and is 0 for probabilities.
    """
    people, items = _people_asked(answer_shares(table).index, reference)
    run = counts_of(table)
    counts = run.of(items)[..., CODES].sum(axis=(1, 2)).round().astype(int) * run.is_sampled
    shares, sampled, random = people.to_numpy(), counts > 0, np.random.default_rng(0)
    distance = np.zeros(len(people))
    for _ in range(_SIMULATIONS):
        drawn = random.multinomial(counts[sampled], shares[sampled]) / counts[sampled, None]
        distance[sampled] += js_distance(drawn, shares[sampled]) / _SIMULATIONS
    return country_scores(_by_question_and_country(distance, people)).rename("sampling_distance")


def mean_gap(table: pd.DataFrame, reference: WvsReference | None = None) -> pd.Series:
    """The absolute gap between each country's mean answer and the model's, as a share of the scale, over questions.

    Unlike similarity it does not reward spread. Questions whose options have no order are left out.
    """
    shares = answer_shares(table).drop(wvs.WVS.unordered, errors="ignore")
    people, items = _people_asked(shares.index, reference)
    gaps = np.abs((shares.loc[items].to_numpy() - people.to_numpy()) @ wvs.ALL_CODES)
    spans = [len(wvs.CODES_OF[item]) - 1 for item in items]
    return country_scores(_by_question_and_country(gaps / spans, people)).rename("mean_gap")


def _people_asked(items: pd.Index, reference: WvsReference | None) -> tuple[pd.DataFrame, pd.Index]:
    """The ranked countries' shares for these questions, and each row's question."""
    people = (reference or wvs_reference()).ranked
    people = people[people.index.isin(items, level="item")]
    return people, people.index.get_level_values("item")


def _by_question_and_country(values: np.ndarray, people: pd.DataFrame) -> pd.DataFrame:
    grid = pd.Series(values, people.index, dtype=float).unstack()
    return grid.reindex(people.index.unique("item")).sort_index(axis=1)


def _scores_and_counts(by_question: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame({"similarity": country_scores(by_question), "questions": by_question.count()}).dropna()
