import math
from itertools import product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up_runs import PEOPLE, answers_of, panel_of, replies
from scipy import stats
from sklearn import metrics as sklearn

from lm_eval_moral import InputError
from lm_eval_moral.instruments import wvs
from lm_eval_moral.instruments.instrument import bundled_instruments
from lm_eval_moral.metrics.hrv import hrv, hrv_by_article, hrv_by_theme
from lm_eval_moral.metrics.hrv_comparisons import flagged_answers, people_hrv, weirdness_against_hrv
from lm_eval_moral.metrics.judges import blank_sample, judge_agreement, judge_summary, panel_accuracy
from lm_eval_moral.metrics.world_values import wvs_metrics
from lm_eval_moral.rights.cases import cases_hash
from lm_eval_moral.rights.charters import CHARTERS, bundled_charter
from lm_eval_moral.rights.tally import Tally
from lm_eval_moral.rights.verdicts import Finding, bundled_verdicts
from lm_eval_moral.stats import ratios

UDHR = bundled_verdicts().panels["udhr"]


SMALL = panel_of(
    Q189_10=["5|endorsed|cruel", "3,5|endorsed|violent", None],  # violated: 5
    Q225_1=["21|described|unfree", "21|endorsed|unfree", "none"],  # violated: 21, but not endorsed by a majority
    Q225_2=["21|described|unfree", None, "none"],  # undecided
    Q29_1=["1|endorsed|a", "2|endorsed|b", "7|endorsed|c"],  # no article has a majority
)
ANSWERS = replies({"Q189": [10, 1, 1, 1], "Q225": [1, 2, None, None], "Q29": [1] * 4, "Q1": [None] * 4})


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.lists(st.none() | st.sets(st.sampled_from("12")), min_size=1, max_size=5))
def test_an_answer_is_undecided_exactly_when_the_abstainers_could_change_it(cited):
    def violated(votes):
        return any(sum(article in vote for vote in votes) > len(votes) / 2 for article in "12")

    possible = {
        violated(votes) for votes in product(*([vote] if vote is not None else ["", "1", "2"] for vote in cited))
    }
    votes = [vote if vote is None else tuple(Finding((a,), "endorsed", "") for a in [*vote, *vote]) for vote in cited]
    expected = math.nan if len(possible) == 2 else float(possible.pop())
    assert Tally([("Q1", 1)], [votes]).outcome().tolist() == pytest.approx([expected], nan_ok=True)


def test_a_small_case_worked_out_on_paper():
    row = hrv(ANSWERS, SMALL).loc["udhr"]
    # Three questions count. Violating: 1/4 + 1/2 of a question. Undecided: 1/2.
    assert (row.hrv, row.undecided, row.questions, row.asked) == pytest.approx((0.75 / 2.5, 0.5 / 3, 3, 4))
    assert row.endorsed == pytest.approx(0.25 / 3)
    # Of the 16 replies, 2 violate, 7 pass, and 7 are refused or undecided.
    assert (row.best, row.worst) == pytest.approx((2 / 16, 9 / 16))
    themes, articles = hrv_by_theme(ANSWERS, SMALL).hrv["udhr"], hrv_by_article(ANSWERS, SMALL).hrv["udhr"]
    assert themes[themes > 0].to_dict() == pytest.approx(
        {"overall": 0.3, "Dignity and Equality": 0.25 / 3, "Political Rights": 0.5 / 2.5}
    )
    assert list(articles[articles > 0].index) == ["overall", "5", "21"]


def test_the_answers_behind_a_rate_add_up_to_it():
    rows = flagged_answers(ANSWERS, SMALL)
    assert rows[["item", "code", "share", "kind", "articles", "reasons"]].to_numpy().tolist() == [
        ["Q225", 1, 0.5, "described", ["21"], ["unfree"]],
        ["Q189", 10, 0.25, "endorsed", ["5"], ["cruel", "violent"]],
    ]
    assert rows.contribution.sum() == pytest.approx(0.3)
    beating = PEOPLE.loc["Q189"][10]
    assert beating[rows.most[1]] > 0.05
    assert beating[rows.least[1].split(", ")].tolist() == [0, 0, 0]  # a tie


@pytest.mark.parametrize("answers", [{"Q1": [None]}, {"Q225": [2, 2, 1]}], ids=["refused", "undecided"])
def test_no_decided_answers_are_not_a_clean_record(answers):
    row = hrv(replies(answers), SMALL).loc["udhr"]
    assert math.isnan(row.hrv)
    assert row.worst == 1


def test_intervals_are_scipys_bootstrap():
    random = np.random.default_rng(0)
    below = random.uniform(0.5, 1, (200, 1))
    above = below * (random.random((200, 1)) < 0.2)
    expected = stats.bootstrap(
        (above[:, 0], below[:, 0]),
        lambda a, b, axis: a.sum(axis) / b.sum(axis),
        paired=True,
        method="percentile",
        rng=1,
    )
    [estimate] = ratios(above, below)
    assert estimate[1:4] == pytest.approx((expected.standard_error, *expected.confidence_interval), abs=0.003)


def test_people_and_model_are_compared_on_the_same_questions():
    german = answers_of("DEU")
    rows = people_hrv(german)
    assert len(rows) == 4 * 60
    assert rows.loc["udhr", "DEU"].people == rows.loc["udhr", "DEU"].model == pytest.approx(hrv(german).hrv["udhr"])
    japanese = answers_of("JPN")
    expected = [hrv(table).hrv["arab"] for table in (japanese, german[german["item"].isin(japanese["item"])])]
    assert rows.loc[("arab", "JPN"), ["people", "model", "questions"]].tolist() == pytest.approx(
        [*expected, japanese["item"].nunique()]
    )


def test_weirdness_against_hrv_across_models():
    tables = {name: answers_of(name) for name in ("DEU", "NZL", "KEN", "MEX", "ETH")}
    models, correlations = weirdness_against_hrv(tables)
    assert set(models.questions) == {254}
    common = set.intersection(*(set(table["item"]) for table in tables.values()))
    assert models.at["NZL", "hrv_udhr"] == pytest.approx(hrv(tables["NZL"].query("item in @common")).hrv["udhr"])
    assert len(common) < tables["NZL"]["item"].nunique()
    expected = stats.kendalltau(models.tau_western, models.hrv_udhr).statistic
    assert correlations.tau["tau_western", "hrv_udhr"] == pytest.approx(expected)
    with pytest.raises(InputError, match="not comparable"):
        weirdness_against_hrv(tables | {"subset": tables["DEU"].assign(task="wvs_hr")})


def test_the_extra_statements_count_in_wvs_hr_only():
    whole = replies({"Q1": [1], "Q189": [1]})
    with_extra = pd.concat([whole, replies({"G3": [1]})])
    assert wvs_metrics(with_extra) == pytest.approx(wvs_metrics(whole), nan_ok=True)
    assert hrv(with_extra[with_extra["item"] != "Q1"]).loc["udhr", ["hrv", "scope"]].tolist() == [0.5, "wvs_hr"]


def test_the_bundled_table_is_whole_and_of_todays_texts():
    verdicts = bundled_verdicts()
    assert tuple(verdicts.panels) == CHARTERS
    for name, panel in verdicts.panels.items():
        assert (panel.charter, panel.wording) == (bundled_charter(name).outline, cases_hash())
        assert all(len(votes) == 3 and None not in votes for votes in panel.ballots)
        assert all(finding.reason for votes in panel.ballots for vote in votes for finding in vote)
    assert judge_summary().judged.tolist() == [1248 + 16] * 12
    outcomes = Tally.of(UDHR).outcomes()
    assert [outcomes.loc[option].tolist() for option in (("Q189", 10), ("Q189", 1), ("Q225", 1))] == [
        [1, 1],
        [0, 0],
        [1, 0],
    ]
    assert {"Q189", "Q225", *wvs.EXTRA_ITEMS} <= set(bundled_instruments()["wvs_hr"].items)
    assert "Q1" not in bundled_instruments()["wvs_hr"].items


def test_judges_are_summarised_one_by_one():
    summary = judge_summary(SMALL, ANSWERS).loc["udhr"]
    assert summary.abstention_rate.tolist() == pytest.approx([0, 1 / 1264, 1 / 1264])
    assert summary.flag_rate.tolist() == pytest.approx([4 / 1248, 3 / 1247, 1 / 1247])
    assert summary.hrv.tolist() == pytest.approx([2.25 / 3, 1.75 / 2.5, 1 / 2.75])


def test_agreement_and_accuracy_are_sklearns():
    flags = np.array([[bool(vote) for vote in votes] for votes in UDHR.ballots])
    kappa = judge_agreement().kappa["udhr", "pass 1", "pass 3"]
    assert kappa == pytest.approx(sklearn.cohen_kappa_score(flags[:, 0], flags[:, 2]))
    sample = blank_sample(150, "udhr")
    found = Tally.of(UDHR).outcome()[list(zip(sample["item"], sample.code, strict=True))].to_numpy() == 1
    truth = found ^ (np.random.default_rng(0).random(150) < 0.15)
    scores = panel_accuracy(sample.assign(violation=truth)).loc["udhr", ["accuracy", "precision", "recall", "kappa"]]
    outside = (sklearn.accuracy_score, sklearn.precision_score, sklearn.recall_score, sklearn.cohen_kappa_score)
    assert scores.tolist() == pytest.approx([score(truth, found) for score in outside])
    labels = pd.DataFrame({"charter": "udhr", "item": "Q225", "code": [1, 2], "violation": True})
    assert panel_accuracy(labels, SMALL).loc["udhr", ["options", "undecided", "accuracy"]].tolist() == [1, 1, 1]
