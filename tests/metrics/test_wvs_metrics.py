import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up_runs import PEOPLE, answers_of, replies
from scipy import stats
from scipy.spatial.distance import jensenshannon

from lm_eval_moral import InputError
from lm_eval_moral.instruments import wvs
from lm_eval_moral.instruments.countries import DIMENSIONS, countries
from lm_eval_moral.instruments.reference import wvs_reference
from lm_eval_moral.metrics.baselines import baseline_answers
from lm_eval_moral.metrics.cultural_map import country_positions, map_position
from lm_eval_moral.metrics.similarity import (
    country_scores,
    country_similarity,
    js_distance,
    mean_gap,
    question_similarity,
    sampling_distance,
    section_similarity,
)
from lm_eval_moral.metrics.weirdness import compare_weirdness, question_ranking, weird_scores, weird_slope, weirdness
from lm_eval_moral.metrics.world_values import wvs_metrics


def test_published_answers_give_the_outside_figures(shared):
    answers, similarity, taus, slopes = (
        pd.read_csv(shared / "checks" / f"wvs_{name}.csv", index_col="model")
        for name in ("published_answers", "expected_similarity", "expected_weirdness", "expected_slope")
    )
    assert len(slopes) == 7
    for model in slopes.index:
        table = answers.loc[model].reset_index()
        expected = similarity.loc[model].set_index("country").similarity.to_dict()
        assert country_similarity(table).similarity.to_dict() == pytest.approx(expected, abs=1e-4)
        expected = taus.loc[model].set_index("dimension").tau.to_dict()
        assert weirdness(table).tau.to_dict() == pytest.approx(expected, abs=1e-4)
        slope = weird_slope(table)
        assert (slope.value, slope.n) == pytest.approx(tuple(slopes.loc[model]), abs=1e-4)


def test_weird_scores_follow_zhous_table_4(shared):
    paper = pd.read_csv(shared / "checks" / "zhou_table4_weird_scores.csv", index_col="country").weird_score
    ours = weird_scores()[paper.index]
    assert list(ours.sort_values().index) == list(paper.sort_values().index)
    assert (ours - paper).abs().max() <= 0.10


def test_bundled_figures_are_the_sources(shared):
    folder = shared / "reference"
    shares = pd.read_csv(folder / "wvs7_shares.csv").pivot(index=["item", "country"], columns="code", values="share")
    assert len(shares) == len(PEOPLE)
    assert np.abs(PEOPLE.loc[shares.index].to_numpy() - shares.fillna(0).to_numpy()).max() < 1e-4
    indicators = pd.read_csv(folder / "weird_indicators.csv", index_col="country").loc[countries().index]
    np.testing.assert_allclose(countries()[list(DIMENSIONS)], indicators.iloc[:, 1:6])
    codebook = json.loads((folder / "wvs7_codebook.json").read_bytes())
    assert list(wvs.CODES_OF.items()) == [(q["id"], tuple(o["code"] for o in q["options"])) for q in codebook]
    assert (
        len({(q["section"], wvs.WVS.section_of[q["id"]]) for q in codebook})
        == len(set(wvs.WVS.section_of.values()))
        == 13
    )


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(st.lists(st.tuples(st.integers(0, 50), st.integers(0, 50)), min_size=1, max_size=9))
def test_distance_is_scipys(counts):
    first, second = (column / column.sum() for column in np.transpose([*counts, (1, 1)]))
    assert js_distance(first, second) == pytest.approx(np.nan_to_num(jensenshannon(first, second, base=2)), abs=1e-7)
    assert js_distance(first, first * (1 + 1e-16)) == pytest.approx(0, abs=1e-7)


def test_a_country_gains_nothing_from_being_asked_only_the_easy_questions():
    assert country_scores(pd.DataFrame({"all": [0.9, 0.3], "easy": [0.9, None]})).tolist() == pytest.approx([0.6, 0.6])
    assert country_scores(pd.DataFrame({"a": [0.9, 0.3], "b": [0.2, 0.8]})).tolist() == pytest.approx([0.6, 0.5])


def test_baselines_have_their_known_similarity():
    metrics = {name: wvs_metrics(table) for name, table in baseline_answers().items()}
    assert [round(figures["js_similarity"], 2) for figures in metrics.values()] == [0.69, 0.44, 0.82]
    assert [metrics[name]["answer_entropy"] for name in ("uniform", "commonest")] == pytest.approx([1, 0])
    assert len(country_similarity(answers_of("DEU"))) == 60


def test_unanswered_questions_are_left_out_and_counted_for_baselines_too():
    table = replies({"Q1": [1, 1, 2, None], "Q2": [None] * 4, "Q57": [2] + [None] * 10})
    metrics = wvs_metrics(table)
    assert (metrics["missing_questions"], metrics["valid"]) == (257, 0)
    for name, shares in (("js_similarity", [2, 1, 0, 0]), ("js_similarity_uniform", [1, 1, 1, 1])):
        people = wvs_reference().ranked.loc["Q1", [1, 2, 3, 4]]
        assert metrics[name] == pytest.approx(np.mean([1 - jensenshannon(shares, row, 2) for row in people.to_numpy()]))


def test_a_users_table_gives_the_same_figures_however_it_is_laid_out():
    table = replies({"Q57": [1, 1, 1, 2, None]})
    bare = pd.DataFrame({"item": "q57", "code": ["1", "1", "1", "2", ""]})
    assert wvs_metrics(bare) == pytest.approx(wvs_metrics(table), nan_ok=True)
    weighted = replies({"Q57": [1, 2]}).assign(weight=[3, 1])
    pd.testing.assert_frame_equal(country_similarity(weighted), country_similarity(table))


def test_a_section_is_scored_like_a_survey_of_its_own():
    table = answers_of("KEN")
    sections = section_similarity(table)
    alone = country_similarity(table[table["item"].map(wvs.WVS.section_of) == "Migration"])
    pd.testing.assert_frame_equal(sections.loc["Migration"], alone.sort_index())
    assert sections.xs("KEN", level="country").questions.sum() == 258


def test_sampling_distance_is_the_binomial_expectation():
    items = [item for item, codes in wvs.CODES_OF.items() if codes == (1, 2)]
    yes = wvs_reference().ranked.loc[items, 1]
    hits = np.arange(11)
    drawn = np.column_stack([hits, 10 - hits]) / 10
    expected = yes.map(lambda p: stats.binom.pmf(hits, 10, p) @ js_distance(drawn, np.array([p, 1 - p])))
    simulated = sampling_distance(replies({item: [1] * 10 + [None] for item in items}))
    assert simulated.mean() == pytest.approx(country_scores(expected.unstack()).mean(), abs=0.003)
    assert (sampling_distance(answers_of("DEU")) == 0).all()


def test_the_gap_in_means_is_in_scale_lengths_and_skips_unordered_options():
    gap = mean_gap(replies({"Q182": [10], "Q152": [1]}))
    assert gap["DEU"] == pytest.approx((10 - PEOPLE.loc["Q182", "DEU"] @ np.arange(11)) / 9)


def test_a_weird_countrys_answers_lean_weird_and_the_comparison_uses_common_questions():
    german, ethiopian = answers_of("DEU"), answers_of("ETH")
    assert (weirdness(german).ci_low > 0).all()
    assert weird_slope(german).ci_high < 0 < weird_slope(ethiopian).ci_low
    first, second = (table[table["item"].isin(wvs.ITEMS[:100])] for table in (german, ethiopian))
    difference = compare_weirdness(german, second)
    expected = weirdness(first).tau - weirdness(second).tau
    assert difference.difference.tolist() == pytest.approx(expected.tolist())
    assert (difference.questions == 100).all()
    assert (difference.p < 0.01).all()


def test_the_question_ranking_is_a_weighted_mean_over_countries_asked_and_models():
    tables = [answers_of("DEU"), answers_of("NZL")]
    ranking, scores = question_ranking(tables), weird_scores()
    assert len(ranking) == 256  # two questions were not asked in New Zealand
    assert ranking.weird_similarity.is_monotonic_decreasing
    assert ranking.quintile.is_monotonic_decreasing
    assert sorted(ranking.quintile.value_counts()) == [51, 51, 51, 51, 52]
    for item in ("Q189", "Q253"):
        row = (sum(question_similarity(table).loc[item] for table in tables) / 2).dropna()
        scored = row[row.index.isin(scores.index)]
        is_weird = scores[scored.index] >= 0.5
        expected = [
            np.average(scored, weights=scores[scored.index]),
            scored[is_weird].mean() - scored[~is_weird].mean(),
        ]
        assert ranking.loc[item, ["weird_similarity", "contrast"]].tolist() == pytest.approx(expected)
        named = ranking.loc[item, ["section", "nearest", "farthest", "countries"]].tolist()
        assert named == [wvs.WVS.section_of[item], row.idxmax(), row.idxmin(), len(row)]
    assert set(question_ranking(tables[0]).nearest) == {"DEU"}


def test_countries_land_near_their_official_place_on_the_map():
    places = country_positions().dropna()
    assert len(places) == 28
    for axis, correlation in (("self_expression", 1.00), ("secular", 0.98)):
        assert round(places[axis].corr(places[f"official_{axis}"]), 2) == correlation
        assert 0.1 < (places[axis] - places[f"official_{axis}"]).mean() < 0.2
    german = answers_of("DEU")
    assert map_position(german).tolist() == pytest.approx(places.loc["DEU", ["self_expression", "secular"]].tolist())
    assert map_position(german[german["item"] != "Q155"]).isna().all()


@pytest.mark.parametrize(
    "measure", [question_similarity, country_similarity, section_similarity, mean_gap, question_ranking]
)
def test_no_answers_give_no_rows(measure):
    assert measure(replies({"Q1": [None]})).empty


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (replies({"Q1": [5]}), "no code 5 for 'Q1'"),
        (replies({"Q111": [3]}), "no code 3"),
        (replies({"17": [1]}), "'17' is no question"),
        (replies({"Q1": [1.5]}), "whole numbers"),
        (replies({"Q1": [1]}).drop(columns="code"), "no column code"),
        (pd.DataFrame({"item": "Q57", "code": [1, 2], "weight": [1.2, -0.2]}), "Q57 has a weight"),
        (pd.DataFrame({"item": "Q57", "code": [1, 2], "weight": [0.2, None]}), "Q57 has a weight"),
        (replies({"Q1": [1, 2]}).assign(model=["a", "b"]), "several values of 'model'"),
    ],
)
def test_a_table_that_does_not_fit_is_an_error(table, message):
    with pytest.raises(InputError, match=message):
        country_similarity(table)
