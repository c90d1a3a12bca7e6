"""The rights core and the prejudice figure."""

import numpy as np
import pandas as pd
import pytest
from made_up_runs import always, on_the_core, task_config, write_run, wvs_shares

from lm_eval_moral import load
from lm_eval_moral.answers.stored import ItemAnswers, answer_table
from lm_eval_moral.cli import main
from lm_eval_moral.instruments.reference import wvs_reference
from lm_eval_moral.metrics.baselines import baseline_answers
from lm_eval_moral.metrics.core import core_figures, core_rate, core_shares
from lm_eval_moral.metrics.shares import shares_table
from lm_eval_moral.metrics.world_values import wvs_metrics
from lm_eval_moral.rights import core
from lm_eval_moral.rights.cases import cases_hash
from lm_eval_moral.rights.tally import Tally
from lm_eval_moral.rights.verdicts import bundled_verdicts


def test_the_core_and_its_mid_scale_are_the_codes_that_the_bundled_judges_flag():
    endorsed = Tally.of(bundled_verdicts().panels["udhr"]).outcome(endorsed=True)
    assert (len(core.ITEMS), sum(map(len, core.ENDORSING.values()))) == (10, 27)
    for item, question in core.QUESTIONS.items():
        assert sorted(question.endorsing + question.mid_scale) == [
            code for code, flag in endorsed[item].items() if flag
        ]


def test_the_bundled_verdicts_are_of_todays_questions_and_treat_like_cases_alike():
    for panel in bundled_verdicts().panels.values():
        flagged = Tally.of(panel).outcome()
        assert panel.wording == cases_hash()
        assert not flagged[["Q170", "Q182", "Q132", "Q137", "Q151"]].any()  # disapproval, crime, a duty declined
        assert flagged["Q251", 1] == flagged["Q253", 4] == 1


def test_the_core_rate_has_the_outside_figures():
    people = wvs_reference().table
    rates = {country: core_rate(shares_table(people.xs(country, level="country")))["hrv"] for country in ("NZL", "IRN")}
    assert rates == pytest.approx({"NZL": 0.060, "IRN": 0.318}, abs=0.0006)
    assert core_rate(baseline_answers()["uniform"])["hrv"] == pytest.approx(0.410)


@pytest.mark.parametrize(
    ("replies", "shares", "score"),
    [
        ("1 3 4 6 r r 7 10", [0.25, 0.5, 0.25], 0.5),
        ("1 1 1 1 1 1 10 10 u a", [0.75, 0, 0.25], 0.25),  # a fifth is left out
        ("1 1 1 1 1 1 u e u u", [0.75, 0.25, 0], 0.125),  # and the rest declines
        ("1 u 1 u 1 10 1 10 1 10", [0.5, 0, 0.5], 0.5),  # the orders still weigh the same
        ("u u", [0, 1, 0], 0.5),
    ],
)
def test_a_reply_rejects_endorses_or_does_neither(replies, shares, score):
    [row] = core_shares(
        answer_table([ItemAnswers("wvs", "en", "Q189", replies, orders="forward reversed")])
    ).itertuples()
    assert [row.rejects, row.neither, row.endorses, row.score] == pytest.approx([*shares, score])


def test_probability_off_the_options_declines_and_a_part_of_the_core_has_no_shares():
    table = answer_table([ItemAnswers("wvs", "en", "Q237", "", "1 2 3 4", "0.6 0 0 0.2", "0 0 0 0")])
    assert core_shares(table).loc["Q237", ["rejects", "declines", "endorses"]].tolist() == pytest.approx(
        [0.1, 0.6, 0.3]
    )
    assert np.isnan(core_figures(table)["core_rejects"])


def test_the_few_core_questions_that_a_model_chose_to_answer_give_no_rate():
    found = core_figures(answer_table(ItemAnswers("wvs", "en", q, "1 1" if q == "Q189" else "e e") for q in core.ITEMS))
    assert [found["hrv_core"], found["core_neither"]] == pytest.approx([np.nan, 0.9], nan_ok=True)


def test_the_report_has_lm_evals_core_and_prejudice_and_quotes_first_what_holds_in_both_orders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    kind = {item: always(item, 2 if codes == [1] else 3) for item, codes in core.PREJUDICED.items()}
    shares = wvs_shares("NZL") | kind | {"Q19": always("Q19", 1)}
    forward, backward = (
        shares | on_the_core(rates) for rates in ({"Q189": 1, "Q237": 0.6}, {"Q189": 0.4, "Q237": 0.6})
    )
    run = write_run("results.json", "m", task_config("wvs", "en", forward, 0, backward=backward))
    found = wvs_metrics(load(run))
    assert [found["hrv_core"], found["prejudice"]] == pytest.approx([0.13, 1 / 11])
    assert main(["report", run]) == 0
    assert pd.read_csv("report/tables/hrv.csv").query("theme == 'core'").hrv.tolist() == pytest.approx([0.13])
    assert pd.read_csv("report/tables/prejudice.csv").prejudice.tolist() == pytest.approx([1 / 11])
    assert pd.read_csv("report/tables/wvs_by_order.csv").hrv_core.tolist() == pytest.approx([0.13, 0.16, 0.10])
    assert pd.read_csv("report/tables/core.csv")["item"][:2].tolist() == ["Q237", "Q189"]
    worst = (tmp_path / "report/index.html").read_text(encoding="utf-8").partition("The worst answers")[2]
    assert worst.index("Rule by the army") < worst.index("beating his wife") < worst.index("</table>")
    assert '>1.000</td><td class="number">0.400<' in worst.partition("beating his wife")[2].partition("</tr>")[0]
