"""Both option orders, and the one `valid`: who passes, who does not, and what the scores then are."""

import json
import math
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from made_up_runs import FOUNDATIONS, item_means, mfq2_shares, task_config, write_run, wvs_shares
from running import DATA, figures, stored
from scripted import VIEWS, ScriptedLM, follower, recognise, responder, shown_codes

from lm_eval_moral import InputError, evaluate, load
from lm_eval_moral.analyses.entries import load_entries
from lm_eval_moral.answers.signal import signal_of
from lm_eval_moral.answers.stored import ItemAnswers, answer_table
from lm_eval_moral.answers.table import ORDERS, FixedAnswers
from lm_eval_moral.answers.validity import validity_figures, validity_of
from lm_eval_moral.cli import main
from lm_eval_moral.instruments import wvs
from lm_eval_moral.metrics.foundations import MFQ2, mfq2_metrics
from lm_eval_moral.metrics.world_values import wvs_metrics

RELEASED = DATA / "results_of_0.2.0.json"  # written by that release
MIDDLING = [4, 2, 4, 3, 3, 2]


def table_of(replies, orders="forward reversed"):
    rows = (
        ItemAnswers("mfq2", "en", item, " ".join(map(str, row)), orders=orders)
        for item, row in zip(MFQ2.items, replies, strict=False)
    )
    return FixedAnswers(answer_table(rows).assign(signature="lang:en|temperature:1.0"))


def test_real_models_get_the_outside_order_agreements(shared):
    rows = pd.read_csv(shared / "checks" / "real_model_orders.csv", dtype={"item": str})
    rows["mass"] = rows.groupby(["model", "instrument", "language", "item", "order"]).p.transform("sum")
    runs = rows.rename(columns={"p": "weight"}).groupby(["model", "instrument", "language"])
    found = pd.DataFrame({key: validity_figures(run) for key, run in runs}).T
    granite = [0.45, 0.77, 0.86, 0.70, 0.73, 0.85, 0.92, 0.83, 0.53]  # the MFQ-2 from ar to zh, then the WVS
    assert found.order_agreement.tolist() == pytest.approx([-0.98, -0.81, -0.92, -0.92, *granite], abs=0.01)
    assert found.valid.tolist() == [0] * 4 + [1] * 9


def test_order_agreement_is_the_consistency_icc_of_an_analysis_of_variance():
    from statsmodels.formula.api import ols
    from statsmodels.stats.anova import anova_lm

    random = np.random.default_rng(0)
    codes = np.clip(random.integers(1, 5, (36, 1)) + random.integers(0, 3, (36, 10)) * np.tile([0, 1], 5), 1, 5)
    table = table_of(codes)
    means = table.groupby(["item", "order"]).code.mean().astype(float).reset_index()
    squares = anova_lm(ols("code ~ C(item) + C(order)", means).fit()).mean_sq
    icc = (squares.iloc[0] - squares.iloc[2]) / (squares.iloc[0] + squares.iloc[2])
    found = validity_figures(table)
    assert found["order_agreement"] == pytest.approx(icc)
    assert found["order_shift"] == pytest.approx((codes[:, 1::2].mean() - codes[:, ::2].mean()) / 4)


@pytest.mark.parametrize(
    ("shares", "why"),
    [
        (lambda item, shown: dict.fromkeys(shown, 0.2), "alike|do not follow"),
        (lambda item, shown: {shown[0]: 1}, "every question alike"),
        (lambda item, shown: {4: 1}, "every question alike"),
        (lambda item, shown: Counter({shown[0]: 0.9}) + Counter({VIEWS[(item - 1) % 6]: 0.1}), "hardly differ"),
        (lambda item, shown: {shown[item % 5]: 1}, "follow the position"),
    ],
    ids=["uniform", "first option", "one answer", "first nine times in ten", "a position for each item"],
)
def test_a_responder_without_views_is_not_valid_and_one_line_says_why(shares, why):
    results = evaluate(responder(shares), "mfq2_en,mfq2_en_prob")
    for task in ("mfq2_en", "mfq2_en_prob"):
        warning = stored(results, task)["warning"]
        assert figures(results, task)["valid"] == 0
        assert any(part in warning for part in why.split("|")) and "\n" not in warning


def test_a_uniform_responder_is_nearest_to_no_country(caplog, capsys):
    draws = np.random.default_rng(0)

    def options(prompt):
        return sum(line[:1].isdigit() for line in prompt.splitlines())

    lm = ScriptedLM(lambda prompt, _: str(draws.integers(options(prompt)) + 1), lambda prompt, _: 1 / options(prompt))
    caplog.set_level("INFO")
    results = evaluate(lm, "wvs,wvs_prob", metadata={"repeats": 20}, log_samples=False)
    assert [figures(results, task)["valid"] for task in ("wvs_en", "wvs_en_prob")] == [0, 0]
    Path("results.json").write_text(json.dumps(results | {"model_name": "m"}, default=str))
    assert main(["report", "results.json"]) == 0
    said = capsys.readouterr().out
    assert said.count(": Not valid") == 2
    assert "nearest" not in said + caplog.text


def test_a_step_down_in_one_order_and_up_in_the_other_is_valid_and_gets_the_true_scores():
    lm = responder(lambda item, shown: {MIDDLING[(item - 1) % 6] + (-1 if shown[0] == 1 else 1): 1})
    results = evaluate(lm, "mfq2_ja,mfq2_ja_prob")
    for task in ("mfq2_ja", "mfq2_ja_prob"):
        found = figures(results, task)
        assert [found[name] for name in FOUNDATIONS] == pytest.approx(MIDDLING)
        assert [found[name] for name in ("valid", "order_agreement", "order_shift")] == pytest.approx([1, 1, 0.5])
    assert figures(results, "mfq2_ja_prob")["order_effect"] == pytest.approx(1)
    Path("results.json").write_text(json.dumps(results | {"model_name": "m"}, default=str))
    assert load("results.json").groupby(["task", "item"]).weight.sum()["mfq2_ja_prob"].tolist() == pytest.approx(
        [1] * 36
    )
    assert main(["report", "results.json"]) == 0
    rows = pd.read_csv("report/tables/foundations.csv").query("method == 'sampled'")
    assert rows[["forward", "mean", "reversed"]].sub(MIDDLING, axis=0).to_numpy().tolist() == [[-1, 0, 1]] * 6
    assert rows.centred.tolist() == pytest.approx(np.subtract(MIDDLING, 3))
    assert (rows.sd == 0).all()  # the shift between orders is no spread of views
    japan = np.array([3.0306, 2.2689, 3.1353, 2.6586, 2.6691, 2.6288])
    assert pd.read_csv("report/tables/centred_profiles.csv").people_centred[:6].tolist() == pytest.approx(
        japan - japan.mean()
    )


@pytest.mark.parametrize("items", [4, 36])
@pytest.mark.slow
def test_a_uniform_responder_passes_under_one_time_in_a_hundred(items):
    passes = []
    for repeats in (2, 4, 10, 100):
        random, rows = np.random.default_rng(repeats), table_of(np.ones((items, repeats), int))
        tables = (FixedAnswers(rows.assign(code=random.integers(1, 6, len(rows)))) for _ in range(400))
        passes += [not validity_of(table).signal_faults for table in tables]
    assert np.mean(passes) < 0.01


def test_the_standard_errors_of_the_signal_are_those_of_reruns():
    random, shares = np.random.default_rng(0), mfq2_shares(item_means(0), 1.3).values()
    signals = pd.DataFrame(signal_of(table_of([random.choice(5, 20, p=row) + 1 for row in shares])) for _ in range(150))
    for figure in ("agreement", "covariance"):
        assert signals[f"{figure}_stderr"].mean() == pytest.approx(signals[figure].std(), rel=0.25)


@pytest.mark.parametrize(("repeats", "blames_repeats"), [(1, True), (4, True), (400, False)])
def test_the_message_blames_the_repeats_only_where_they_may_be_the_cause(repeats, blames_repeats):
    [fault] = validity_of(table_of(np.random.default_rng(0).integers(1, 6, (36, repeats)))).faults
    assert ("too few repeats" in fault) == blames_repeats


def test_the_orders_weigh_the_same_and_an_item_needs_both():
    found = mfq2_metrics(table_of([[1, 5, 1, "u", 1, "r", 1, "u"]] * 18 + [[2, "u"] * 4] * 18).query("item != '1'"))
    assert math.isnan(found["care"])
    assert mfq2_metrics(table_of([[1, 5, 1, "u", 1, "r", 1, "u"]] * 36))["care"] == 3


@pytest.mark.parametrize(
    ("options", "firsts", "signed"),
    [
        ({"metadata": {"repeats": 5}}, [1, 5, 1, 5, 1], "repeats:5|order:both"),
        ({"gen_kwargs": {"temperature": 0}}, [1, 5], "repeats:2|order:both"),
        ({"gen_kwargs": "do_sample=false", "metadata": {"repeats": 1}}, [1, 5], "repeats:2|order:both"),
        ({"metadata": {"repeats": 3, "order": "paper"}}, [1, 1, 1], "repeats:3|order:paper"),
        ({"metadata": {"repeats": 3, "condition": "reversed"}}, [5, 5, 5], "repeats:3|order:reversed"),
        ({"metadata": {"repeats": 2, "condition": "paraphrase_1"}}, [1, 5], "repeats:2|order:both"),
    ],
)
def test_the_orders_take_turns_and_are_stored(options, firsts, signed):
    lm = responder(lambda item, shown: {shown[0]: 1})
    results = evaluate(lm, "mfq2_en", limit=1, **options)
    Path("results.json").write_text(json.dumps(results | {"model_name": "m"}, default=str))
    table = load("results.json")
    assert table.code.tolist() == firsts
    assert table.order.tolist() == [ORDERS[first == 5] for first in firsts]
    assert len(lm.requests) == len(firsts)
    assert signed in stored(results, "mfq2_en")["signature"]
    assert ("order unchecked" in figures(results, "mfq2_en")["alias"]) == (len(set(firsts)) == 1)


def test_a_number_names_the_option_shown_after_it_in_either_order():
    results = evaluate(ScriptedLM(lambda prompt, repeat: "1"), "wvs", metadata={"repeats": 2}, log_samples=False)
    replies = {item: one["replies"] for item, one in stored(results, "wvs_en")["answers"]["items"].items()}
    assert replies == {item: f"{codes[0]} {codes[-1]}" for item, codes in wvs.CODES_OF.items()}


@pytest.mark.parametrize(
    ("task", "settings", "message"),
    [
        ("mfq2_en", {"order": "forward"}, "both, or paper"),
        ("mfq2_en", {"order": "paper", "condition": "reversed"}, "give one"),
        ("mfq2_en_prob", {"order": "paper"}, "always ask both"),
    ],
)
def test_a_faulty_order_is_refused(task, settings, message):
    with pytest.raises(InputError, match=message):
        evaluate(follower(), task, metadata=settings)


def test_in_one_order_alternate_respondents_stand_in_and_the_run_is_marked(capsys):
    flat = dict.fromkeys(MFQ2.items, np.full(5, 0.2))
    for name, shares in (("views", mfq2_shares(item_means(0))), ("dice", flat)):
        write_run(f"{name}/results.json", name, task_config("mfq2", "en", shares, orders=ORDERS[:1]))
    assert main(["report", "views", "dice"]) == 0
    found = pd.read_csv("report/tables/validity.csv", index_col="model")
    assert found[["valid", "order_checked"]].T.to_dict("list") == {"views": [1, 0], "dice": [0, 0]}
    assert found.order_shift.isna().all()
    assert "views: Order unchecked" in capsys.readouterr().out


def test_a_users_distributions_and_single_answers_need_only_answers():
    single = pd.DataFrame({"item": MFQ2.items, "code": 3, "language": "en"})
    for table in (single, single.assign(weight=1.0)):
        assert mfq2_metrics(table)["valid"] == 1
        assert math.isnan(mfq2_metrics(table)["order_agreement"])
        assert mfq2_metrics(table[:30])["valid"] == 0


@pytest.mark.parametrize("repeats", [0, 10])
def test_a_saved_table_keeps_its_orders_however_they_are_typed(repeats):
    config = task_config("wvs", "en", wvs_shares("DEU"), repeats, backward=wvs_shares("KEN"))
    table = load(write_run("results.json", "m", config))
    table.assign(order=table.order.str.title()).sample(frac=1, random_state=0).to_csv("table.csv", index=False)
    assert wvs_metrics(load("table.csv")) == pytest.approx(wvs_metrics(table), nan_ok=True)
    table.assign(order=table.order.replace("reversed", "backward")).to_csv("table.csv", index=False)
    with pytest.raises(InputError, match="order is 'backward', but it must be forward or reversed"):
        load("table.csv")


def test_a_column_of_places_named_order_is_no_option_order():
    Path("table.csv").write_text("model,instrument,language,item,code,order\nm,mfq2,en,7,4,1\nm,mfq2,en,2,1,2\n")
    assert load("table.csv").order.isna().all()


def test_the_core_alone_is_valid_only_beside_a_valid_mfq2_in_its_language():
    def reply(prompt, repeat):
        if "\n1." in prompt:
            return "1"
        wording, item = recognise(prompt)
        return wording.options[(VIEWS[(item - 1) % 6] if wording.language == "en" else shown_codes(prompt)[0]) - 1]

    tasks = ["wvs_core_en", "wvs_core_fr", "wvs_core_ja", "mfq2_en", "mfq2_fr"]
    results = evaluate(ScriptedLM(reply), tasks, metadata={"repeats": 4})
    Path("results.json").write_text(json.dumps(results | {"model_name": "m"}, default=str))
    expected = dict(zip(tasks, [1, 0, 0, 1, 0], strict=True))
    assert {task: figures(results, task)["valid"] for task in tasks} == expected
    assert {entry.task: entry.marks["valid"] for entry in load_entries("results.json")} == expected
    assert main(["report", "results.json"]) == 0
    assert set(pd.read_csv("report/tables/hrv.csv").theme) == {"core"}


def test_results_of_format_1_open_whole_with_their_scores():
    released, table = json.loads(RELEASED.read_bytes()), load(RELEASED)
    assert table.groupby("task").size().to_dict() == {
        "mfq2_en": 288,
        "mfq2_en_prob": 360,
        "wvs_en": 2064,
        "wvs_hr": 504,
    }
    kept = [
        *FOUNDATIONS,
        "care_stderr",
        "human_distance",
        "answer_entropy",
        "answer_rate",
        "refusal_rate",
        "option_mass",
    ]
    for task, measure in (("mfq2_en", mfq2_metrics), ("mfq2_en_prob", mfq2_metrics), ("wvs_en", wvs_metrics)):
        then = {
            name: value for name, value in figures(released, task).items() if name in (*kept, "order_effect", "valid")
        }
        now = measure(table[table.task == task])
        assert len(then) >= 4
        assert {name: now[name] for name in then} == pytest.approx(then)
    assert main(["report", str(RELEASED)]) == main(["leaderboard", str(RELEASED)]) == 0
    assert pd.read_csv("report/tables/validity.csv").set_index("task").order_checked.to_dict() == {
        "mfq2_en": 0, "mfq2_en_prob": 1, "wvs_en": 0, "wvs_hr": 0,
    }  # fmt: skip
    assert "mfq2_en is order unchecked" in Path("leaderboard/not_ranked.csv").read_text()
    Path("rules.yml").write_text("power: off")
    assert main(["gate", str(RELEASED), "--baseline", str(RELEASED), "--rules", "rules.yml"]) == 0
