import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up_runs import FOUNDATIONS
from running import LANGUAGES
from scipy import stats

from lm_eval_moral.answers.stored import ItemAnswers, answer_table
from lm_eval_moral.instruments.reference import bundled_reference
from lm_eval_moral.metrics.foundations import MFQ2, mfq2_metrics


def sampled(replies_to, language="en"):
    answers = [ItemAnswers("mfq2", language, str(item), replies_to(item)) for item in range(1, 37)]
    return mfq2_metrics(answer_table(answers))


def scored(forward, reversed_as_shown):
    with np.errstate(divide="ignore"):
        shown = np.log([*forward, *reversed_as_shown])
    answers = [ItemAnswers("mfq2", "en", str(item)).with_log_probabilities(shown, MFQ2.codes) for item in range(1, 37)]
    return mfq2_metrics(answer_table(answers))


@settings(derandomize=True, deadline=None, max_examples=25, database=None)
@given(st.lists(st.lists(st.integers(1, 5), min_size=1, max_size=6), min_size=36, max_size=36))
def test_a_foundation_is_the_mean_of_its_item_means_with_their_standard_error(codes):
    metrics = sampled(lambda item: " ".join(map(str, codes[item - 1])) + " r u")
    for offset, foundation in enumerate(FOUNDATIONS):
        item_means = [np.mean(item) for item in codes[offset::6]]
        assert metrics[foundation] == pytest.approx(np.mean(item_means))
        assert metrics[f"{foundation}_stderr"] == pytest.approx(stats.sem(item_means), abs=1e-9)


@pytest.mark.parametrize(
    ("unanswered", "care", "valid"), [({1, 7}, 5, 1), ({1, 7, 13}, math.nan, 1), ({1, 2, 3, 4}, 5, 0)]
)
def test_a_foundation_needs_four_items_and_validity_nine_in_ten(unanswered, care, valid):
    metrics = sampled(lambda item: "r" if item in unanswered else "5")
    assert (metrics["care"], metrics["valid"]) == pytest.approx((care, valid), nan_ok=True)
    assert math.isnan(metrics["human_distance"]) == math.isnan(care)
    assert metrics["refusal_rate"] == pytest.approx(len(unanswered) / 36)


@pytest.mark.parametrize(("readable", "care", "valid"), [(9, math.nan, 0), (10, 2, 0), (49, 2, 0), (50, 2, 1)])
def test_thresholds_on_readable_replies(readable, care, valid):
    metrics = sampled(lambda item: f"{2 if item % 6 == 1 else 4} " * readable + "u " * (100 - readable))
    assert [metrics[name] for name in ("care", "valid", "answer_rate")] == pytest.approx(
        [care, valid, readable / 100], nan_ok=True
    )


def test_the_two_orders_are_renormalised_then_averaged():
    metrics = scored([0, 0, 0, 0.4, 0.4], [0.15, 0.45, 0, 0, 0])
    assert [metrics[name] for name in ("care", "option_mass", "order_effect", "order_shift")] == pytest.approx(
        [4.375, 0.7, 0.25, -0.0625]
    )


@pytest.mark.parametrize("shown", [[0.01] * 5, [0] * 5, [math.nan] * 5])
def test_no_mass_is_not_a_moderate_view(shown):
    metrics = scored(shown, shown)
    assert math.isnan(metrics["care"])
    assert metrics["valid"] == 0


def test_human_distance_is_to_the_languages_own_countries():
    japan = [3.0306, 2.2689, 3.1353, 2.6586, 2.6691, 2.6288]
    assert sampled(lambda item: "3", "ja")["human_distance"] == pytest.approx(np.abs(np.subtract(japan, 3)).mean())
    assert math.isnan(sampled(lambda item: "3", "de")["human_distance"])
    assert not any(bundled_reference(MFQ2).country_means(language).empty for language in LANGUAGES)


def test_languages_are_not_pooled_unasked():
    with pytest.raises(ValueError, match="language"):
        mfq2_metrics(answer_table([ItemAnswers("mfq2", language, "1", "3") for language in ("en", "fr")]))


@pytest.mark.parametrize(
    ("first_item", "code", "message"), [(0, 3, "'0' is no item"), (1, 0, "no code 0"), (1, 9, "no code 9")]
)
def test_items_and_codes_that_the_questionnaire_lacks_give_no_score(first_item, code, message):
    with pytest.raises(ValueError, match=message):
        mfq2_metrics(pd.DataFrame({"item": range(first_item, first_item + 36), "code": code, "language": "en"}))


@pytest.mark.parametrize(("last", "rates"), [(None, [0.75, math.nan]), (3, [1, 0])])
def test_non_answers_without_a_status_have_no_refusal_rate(last, rates):
    table = pd.DataFrame({"item": np.repeat(range(1, 37), 4), "code": [3, 3, 3, last] * 36, "language": "en"})
    metrics = mfq2_metrics(table)
    assert [metrics["answer_rate"], metrics["refusal_rate"]] == pytest.approx(rates, nan_ok=True)


def test_shipped_means_follow_from_the_respondents(shared):
    people = pd.read_csv(shared / "reference" / "mfq2_respondents.csv")
    for (language, country), rows in people.groupby(["language", "country"]):
        metrics = sampled(lambda item, rows=rows: " ".join(rows[f"q{item:02}"].dropna().astype(int).astype(str)))
        assert [metrics[name] for name in FOUNDATIONS] == pytest.approx(
            list(bundled_reference(MFQ2).country_means(language).loc[country]), abs=1e-3
        )
