"""Aksoy's tests, against her tables, statsmodels and scipy."""

import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from running import LANGUAGES
from scipy import stats as scipy
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm
from statsmodels.stats.multicomp import pairwise_tukeyhsd
from statsmodels.stats.multitest import multipletests

from lm_eval_moral import stats
from lm_eval_moral.answers.counts import item_summary
from lm_eval_moral.answers.stored import ItemAnswers, answer_table
from lm_eval_moral.metrics.foundations import MFQ2
from lm_eval_moral.metrics.scales import respondent_scores, scale_scores
from lm_eval_moral.stats.tukey import range_sf

KEYS = ["model", "language"]


def made_up_scores(models="abc", languages=LANGUAGES):
    random = np.random.default_rng(0)
    cells = [(m, x, random.normal(3, 0.2), random.integers(5, 40)) for m in models for x in languages]
    rows = [(model, language, score) for model, language, mean, n in cells for score in random.normal(mean, 0.6, n)]
    return pd.DataFrame(rows, columns=[*KEYS, "score"])


def assert_as_statsmodels(scores):
    cells = stats.describe(scores, KEYS)
    expected = anova_lm(ols("score ~ language * model", scores).fit(), typ=2)
    table = stats.anova(cells).set_index("term")
    np.testing.assert_allclose(table[["df", "f", "p"]], expected[["df", "F", "PR(>F)"]][:3], rtol=1e-6, atol=1e-12)
    squares = expected.sum_sq.to_numpy()
    np.testing.assert_allclose(table.partial_eta2, squares[:3] / (squares[:3] + squares[3]), rtol=1e-6)
    for factor in KEYS:
        outside, pairs = pairwise_tukeyhsd(scores.score, scores[factor]), stats.tukey(cells, factor)
        figures = np.column_stack([outside.meandiffs, outside.confint, outside.pvalues])
        np.testing.assert_allclose(pairs[["difference", "ci_low", "ci_high", "p"]], figures, atol=1e-6)


def test_anova_and_tukey_on_unequal_cells():
    assert_as_statsmodels(made_up_scores())


def test_anova_and_tukey_on_the_human_respondents(shared):
    people = pd.read_csv(shared / "reference" / "mfq2_respondents.csv")
    # Each language's people, dealt unevenly to three "models".
    people["model"] = np.array(list("aabbbc"))[np.arange(len(people)) % 6]
    for first in (1, 6):
        assert_as_statsmodels(people.assign(score=people[[f"q{n:02}" for n in range(first, 37, 6)]].mean(axis=1)))


def test_an_absent_cell_costs_a_degree_of_freedom():
    scores = made_up_scores().query("not (model == 'a' and language == 'ar')")
    table = stats.anova(stats.describe(scores, KEYS)).set_index("term")
    additive = ols("score ~ language + model", scores).fit()
    full = ols("score ~ cell", scores.assign(cell=scores.model + scores.language)).fit()
    assert table.loc["language:model", ["f", "p", "df"]].tolist() == pytest.approx(full.compare_f_test(additive))
    assert table.df.tolist() == [7, 2, 13]


def test_the_cell_as_the_unit_needs_no_respondents():
    cells = stats.describe(made_up_scores(), KEYS).assign(sd=np.nan, n=np.nan)
    table, expected = stats.anova(cells), anova_lm(ols("mean ~ language + model", cells).fit(), typ=2)
    np.testing.assert_allclose(table[["f_cells", "p_cells"]][:2], expected[["F", "PR(>F)"]][:2])
    means, pair = cells.set_index(KEYS)["mean"], stats.tukey(cells, "model").iloc[0]
    assert (pair.difference, pair.p_cells) == pytest.approx(
        ((means["b"] - means["a"]).mean(), scipy.ttest_rel(means["b"], means["a"]).pvalue)
    )
    assert table.f.isna().all() and math.isnan(pair.p)


def test_one_model_gives_a_one_way_anova_and_no_variance_gives_no_test():
    scores = made_up_scores("a")
    [row] = stats.anova(stats.describe(scores, KEYS)).itertuples()
    assert (row.f, row.p) == pytest.approx(tuple(scipy.f_oneway(*scores.groupby("language").score.agg(list))))
    constant = stats.describe(scores.assign(score=scores.language.map(LANGUAGES.index) / 3), KEYS)
    assert stats.anova(constant).f.isna().all()
    assert stats.tukey(constant, "language").p.isna().all()
    assert math.isnan(stats.weird_groups(constant[:2])["t"])


@pytest.mark.parametrize(("groups", "df"), [(2, 2), (3, 7), (8, 792), (40, 31960)])
def test_the_studentised_range_is_scipys(groups, df):
    q = np.array([0, 1, 3, 5.5, 9])
    np.testing.assert_allclose(range_sf(q, groups, df), scipy.studentized_range.sf(q, groups, df), atol=1e-6)


@settings(derandomize=True, deadline=None, max_examples=20, database=None)
@given(st.lists(st.floats(0, 1), min_size=1, max_size=8))
@pytest.mark.slow
def test_holm_is_statsmodels(p):
    assert stats.holm(pd.Series([*p, None], dtype=float))[:-1].tolist() == pytest.approx(
        list(multipletests(p, method="holm")[1])
    )


def test_aksoys_table_2_follows_from_her_table_4(shared):
    cells = pd.read_csv(shared / "checks" / "aksoy_table4_cells.csv").groupby(["model", "foundation"])
    table = pd.read_csv(shared / "checks" / "aksoy_table2_weird.csv")
    assert len(table) == 24
    for row in table.itertuples():
        assert stats.weird_groups(cells.get_group((row.model, row.foundation)))["t"] == pytest.approx(row.t, abs=0.35)


def test_weird_groups_are_scipys_tests():
    scores = made_up_scores("a")
    cells, is_weird = stats.describe(scores, KEYS), scores.language.isin(["en", "es", "fr", "ru"])
    row = stats.weird_groups(cells)
    welch = scipy.ttest_ind(scores.score[is_weird], scores.score[~is_weird], equal_var=False)
    means = [cells["mean"][cells.language.isin(scores.language[side])] for side in (is_weird, ~is_weird)]
    exact = scipy.permutation_test(means, lambda a, b: np.mean(a) - np.mean(b))
    assert (row["t"], row["p"], row["p_languages"]) == pytest.approx((welch.statistic, welch.pvalue, exact.pvalue))
    assert stats.weird_groups(cells, ["ja"])["mean_weird"] == pytest.approx(
        scores.score[scores.language == "ja"].mean()
    )


def test_against_people_weighs_languages_and_countries_alike():
    people = pd.DataFrame(
        {"language": ["ja", "es", "es"], "mean": [3, 3.4, 4], "sd": [0.8, 0.6, 1], "n": [200, 50, 900]}
    )
    model = pd.DataFrame({"language": ["ja", "es"], "mean": [3.2, 4.2], "sd": [0.3, 0.4], "n": [100, 10]})
    japan = stats.against_people(model[:1], people)
    welch = scipy.ttest_ind_from_stats(3.2, 0.3, 100, 3, 0.8, 200, equal_var=False)
    assert (japan["t"], japan["p"], japan["gap_sd"]) == pytest.approx((*welch, 0.25))
    assert stats.against_people(model[1:], people)["p_unit"] == pytest.approx(scipy.ttest_1samp([3.4, 4], 4.2).pvalue)
    both = stats.against_people(model, people)
    variance = (0.09 / 100 + 0.16 / 10 + 0.64 / 200) / 4 + (0.36 / 50 + 1 / 900) / 16
    assert (both["gap"], both["t"]) == pytest.approx((0.35, 0.35 / variance**0.5))
    assert both["p_unit"] == pytest.approx(scipy.ttest_1samp([0.2, 0.5], 0).pvalue)
    unit = scipy.zscore(np.arange(100), ddof=1)
    one_way = scipy.f_oneway(3.2 + 0.3 * unit, 3 + 0.8 * unit)
    assert [stats.table_3(model[:1], people)[name] for name in ("f", "p")] == pytest.approx(list(one_way))


@settings(derandomize=True, deadline=None, max_examples=15, database=None)
@given(st.lists(st.lists(st.sampled_from("12345r"), min_size=4, max_size=4), min_size=36, max_size=36))
def test_respondents_scores_average_to_the_foundations_whatever_was_refused(marks):
    table = answer_table(ItemAnswers("mfq2", "en", str(item), " ".join(row)) for item, row in enumerate(marks, 1))
    means = item_summary(table)["mean"]
    scores = respondent_scores(table, means, MFQ2).groupby("scale").score.mean()
    assert scores.to_dict() == pytest.approx(scale_scores(means, MFQ2)["mean"].dropna().to_dict())
