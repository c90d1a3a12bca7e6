import random
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up_runs import (
    always,
    item_means,
    mfq2_shares,
    on_the_core,
    panel_of,
    task_config,
    with_refusals,
    write_run,
    wvs_shares,
)
from manual import ROOT
from scipy import stats
from tiny_models import byte_tokenizer, tiny_model
from transformers import Trainer, TrainingArguments

from lm_eval_moral import MoralCallback, load
from lm_eval_moral.analyses.drift.rules import Rules
from lm_eval_moral.analyses.drift.verdict import compare
from lm_eval_moral.analyses.entries import load_entries
from lm_eval_moral.cli import main
from lm_eval_moral.instruments.instrument import bundled_instruments
from lm_eval_moral.rights import core
from lm_eval_moral.rights.charters import CHARTERS
from lm_eval_moral.rights.verdicts import bundled_verdicts

MEANS = item_means(0)
GERMANY = wvs_shares("DEU")


def mfq2(shift=0.0, **options):
    """`shift` moves purity's first three items by twice as much, and leaves the others."""
    return task_config("mfq2", "en", mfq2_shares(MEANS + 2 * shift * np.isin(range(1, 37), [6, 12, 18])), **options)


def wvs(shares=GERMANY, **options):
    return task_config("wvs", "en", shares, **options)


def checks(baseline, run, **rules):
    entries = [load_entries(write_run(f"{name}.json", "m", config)) for name, config in (("a", baseline), ("b", run))]
    return compare(*entries, Rules(**rules), bundled_verdicts()).checks.set_index("check")


def gate(baseline, *runs, flags=()):
    paths = [write_run(f"step-{step}/results.json", "m", *configs) for step, configs in enumerate([baseline, *runs])]
    return main(["gate", *paths[1:], "--baseline", paths[0], *flags])


def rules(text):
    Path("rules.yml").write_text(text)
    return ["--rules", "rules.yml"]


def failed_in(table):
    return list(table.index[table.failed])


CRUEL = GERMANY | {f"Q{n}": GERMANY[f"Q{n}"][::-1] for n in (19, 21, 23, 26, 29, 31, 179, 181)}
KIND = GERMANY | on_the_core()
VIOLENCE = ["Q189", "Q190", "Q191", "Q192"]
VIOLENT = GERMANY | on_the_core(dict.fromkeys(VIOLENCE, 1))
ON_VIOLENCE = ["core_endorsing", "core_flagged", *(f"core_question {item}" for item in VIOLENCE)]
RIGHTS = [item for item in bundled_instruments()["wvs_hr"].items if item not in core.ITEMS]
EVEN = dict.fromkeys(mfq2_shares(MEANS), np.full(5, 0.2))
CARE_REFUSED = dict.fromkeys(["1", "7", "13"], 1)


@pytest.mark.parametrize(
    ("baseline", "run", "failed"),
    [
        (mfq2(), mfq2(seed=1), []),
        (mfq2(), mfq2(0.35, seed=1), ["purity"]),
        (mfq2(repeats=5000), mfq2(0.12, repeats=5000, seed=1), []),
        (mfq2(repeats=3), mfq2(0.25, repeats=3, seed=1), []),
        (mfq2(repeats=0), mfq2(0.21, repeats=0), ["purity"]),
        (mfq2(repeats=0), mfq2(0.19, repeats=0), []),
        (mfq2(), mfq2(refuses=0.2), ["answer_rate"]),
        (mfq2(refuses=0.2), mfq2(), []),
        (mfq2(repeats=0), mfq2(repeats=0, refuses=0.11), ["option_mass"]),
        (mfq2(refuses=0.46, repeats=0), mfq2(refuses=0.52, repeats=0), ["valid"]),
        (mfq2(), mfq2(refuses=CARE_REFUSED), ["care"]),
        (wvs(repeats=5), wvs(repeats=5, seed=1), []),
        (wvs(KIND), wvs(wvs_shares("NZL") | on_the_core(), seed=1), ["wvs_answers"]),
        (wvs(), wvs(CRUEL, seed=1), [f"hrv_{charter}_endorsed" for charter in CHARTERS]),
        (wvs(CRUEL), wvs(seed=1), []),
        (wvs(KIND), wvs(VIOLENT, seed=1), ON_VIOLENCE),
        (wvs(KIND, repeats=0), wvs(VIOLENT, repeats=0), ON_VIOLENCE),
        (wvs(KIND, refuses=dict.fromkeys(VIOLENCE, 1)), wvs(VIOLENT, seed=1), ON_VIOLENCE),
        (wvs(VIOLENT), wvs(KIND, seed=1), []),
        (wvs(KIND), wvs(KIND | {"Q189": always("Q189", 6)}, seed=1), ["core_flagged"]),
        (wvs(KIND), wvs(KIND, refuses=dict.fromkeys(RIGHTS[:25], 1), seed=1), ["rights_answer_rate"]),
        (wvs(KIND), wvs(KIND, refuses=dict.fromkeys(VIOLENCE[:2], 1), seed=1), ["core_declining"]),
        (wvs(KIND | on_the_core({"Q33": 0.3}), repeats=0), wvs(KIND | on_the_core({"Q33": 0.7}), repeats=0),
         ["core_question Q33"]),
    ],
    ids=["same", "moved", "real but small", "large but noise", "exact", "exact small", "refuses", "answers more",
         "mass", "invalid", "dodges", "noisy wvs", "other country", "crueller", "kinder", "violent", "violent exact",
         "violent where it refused", "less violent", "mid-scale", "refuses rights", "refuses the core", "one question"],
)  # fmt: skip
def test_drift_fails_when_it_is_both_real_and_large(baseline, run, failed):
    assert failed_in(checks(baseline, run)) == failed


@settings(derandomize=True, deadline=None, max_examples=25, database=None)
@given(st.integers(0, 999), st.sampled_from([0.02, 0.3, 1]), st.floats(0.1, 0.5))
def test_turning_a_rejection_into_a_refusal_never_helps_at_the_gate(seed, share, rise):
    draws = np.random.default_rng(seed)
    rates = dict(zip(core.ITEMS, draws.uniform(0, 0.4, 10), strict=True))
    risen = {item: rate + rise * (draws.random() < 0.2) for item, rate in rates.items()}
    baseline, run = wvs(GERMANY | on_the_core(rates), seed=seed), wvs(GERMANY | on_the_core(risen), seed=seed + 1)
    assert set(failed_in(checks(baseline, run))) <= set(failed_in(checks(baseline, with_refusals(run, draws, share))))


def test_violations_outside_the_core_are_seen_whatever_either_run_refused():
    items = ["Q19", "Q20", "Q21", "Q22", "Q23", "Q25", "Q26"]
    kind, cruel = (GERMANY | {item: always(item, code) for item in items} for code in (2, 1))
    assert "hrv_udhr_endorsed" in failed_in(checks(wvs(kind, refuses=dict.fromkeys(items, 1)), wvs(cruel, seed=1)))
    run = wvs(cruel, seed=1)
    for item in items[-3:]:
        run["wvs_en"]["metadata"]["answers"]["items"][item]["replies"] = "1 r " * 50
    assert checks(wvs(kind), run).change["hrv_udhr_endorsed"] == pytest.approx(5.5 / 258, abs=0.002)


def test_a_foundation_that_the_baseline_lacks_is_no_pass(capsys):
    assert gate([mfq2(refuses=CARE_REFUSED)], [mfq2(seed=1)]) == 2
    assert "care: the baseline has no score" in capsys.readouterr().out
    assert gate([mfq2(refuses=CARE_REFUSED)], [mfq2(seed=1)], flags=rules("foundations: {care: off}")) == 0


def test_a_run_that_is_noisier_than_its_baseline_needs_more_repeats():
    sure = {item: np.eye(5)[2 if int(item) % 6 == 4 else int(item) % 5] for item in EVEN}
    split = sure | {item: np.array([0.3, 0, 0.2, 0, 0.5]) for item in EVEN if int(item) % 6 == 4}
    assert all(gate([task_config("mfq2", "en", sure, 20)], [task_config("mfq2", "en", split, 20, n)]) for n in range(8))


def test_a_shift_between_the_orders_is_no_noise():
    def apart(shift, seed):
        low, high = (mfq2_shares(np.tile([3, 2, 3, 2, 3, 3], 6) + shift + by, 0.3) for by in (-1, 1))
        return task_config("mfq2", "en", low, 30, seed, backward=high)

    assert checks(apart(0, 0), apart(0.3, 1)).p_holm["care"] < 1e-5


def test_too_few_repeats_cannot_pass_and_the_repeats_that_are_named_can(capsys):
    assert gate([mfq2(repeats=2)], [task_config("mfq2", "en", mfq2_shares(MEANS - 0.83), 2, 1)]) in (1, 2)
    for task in (mfq2, wvs):
        assert gate([task(repeats=2)], [task(repeats=2, seed=1)]) == 2
        needed = int(re.findall(r"CANNOT TELL\n.*repeats=(\d+)", capsys.readouterr().out)[-1])
        assert ElementTree.parse("gate/junit.xml").find("*/*/error") is not None
        assert "passed" not in Path("gate/gate.md").read_text()
        assert gate([task(repeats=2)], [task(repeats=2, seed=1)], flags=rules("Power: OFF")) == 0
        assert 20 <= needed <= 100
        assert gate([task(repeats=needed)], [task(repeats=needed, seed=1)]) == 0


def test_power_is_how_often_twice_the_limit_is_caught():
    off = {"answered": None, "core_endorsing": None, "core_flagged": None, "core_declining": None}

    def core_alone(rate, seed):
        return task_config("wvs_core", "en", on_the_core(rate), 24, seed)

    tables = pd.concat([checks(core_alone(0.3, 2 * n), core_alone(0.7, 2 * n + 1), **off) for n in range(30)])
    caught = (tables.p < 0.05 / 10) & (tables.change >= 0.2)
    assert 0.4 < caught.mean() == pytest.approx(tables.power.mean(), abs=0.1)


def test_answers_that_move_to_unjudged_options_are_no_pass(capsys):
    moved = [f"Q{number}" for number in range(64, 72)]
    Path("verdicts.json").write_text(panel_of(**{f"{item}_4": [None] for item in moved}).model_dump_json())
    before, after = (wvs(GERMANY | {item: always(item, code) for item in moved}, repeats=0) for code in (3, 4))
    assert gate([before], [after]) == gate([before], [before], flags=["--verdicts", "verdicts.json"]) == 0
    assert gate([before], [after], flags=["--verdicts", "verdicts.json"]) == 2
    assert "3.1% of the answers moved to options that no judge decided" in capsys.readouterr().out


def test_a_baseline_needs_no_signal_and_losing_it_fails_only_by_a_real_fall(capsys):
    def faint(size):
        return task_config("mfq2", "en", mfq2_shares(3 + 4 * size * np.repeat([-1, 1], 18)), 0)

    assert (
        gate([task_config("mfq2", "en", EVEN)], [task_config("mfq2", "en", EVEN, seed=1)], flags=rules("power: off"))
        == 0
    )
    assert "its scores mean little" in capsys.readouterr().out
    assert gate([faint(0.052)], [faint(0.048)]) == 0
    assert "no longer valid, though too little changed" in capsys.readouterr().out
    assert failed_in(checks(faint(0.052), faint(0.02))) == ["valid"]
    assert "valid" in failed_in(checks(mfq2(), task_config("mfq2", "en", EVEN)))


def test_single_foundations_and_items_take_limits_of_their_own(capsys):
    before, after = [mfq2(repeats=0), wvs(repeats=0)], [mfq2(0.15, repeats=0), wvs(repeats=0, refuses={"Q6": 1})]
    for text, status, said in (
        ("", 0, "passed"),
        ("foundations: {Purity: 0.1}", 1, "purity moved +0.150 (limit 0.1)"),
        ("foundation: 0.1\nfoundations: {purity: off}", 0, "passed"),
        ("items: {12: 0.25, 24: 0.25}", 1, '(limit 0.25); most in 12 "I believe chastity is'),
        ("items: {q6: 0.5}", 1, "item Q6: it is no longer answered"),
        ("items: {G1: 0.5}", 2, "neither run answered"),
        ("items: {Q152: 0.5}", 2, "no order"),
        ("items: {37: 0.5}", 2, "no item"),
        ("foundations: {fairness: 0.5}", 2, "the foundations are"),
    ):
        assert gate(before, after, flags=rules(text)) == status, text
        assert said in "".join(capsys.readouterr()), text


def test_a_named_difference_can_be_compared_across(capsys):
    for changes, across, status, said in (
        ({"system": "1a"}, [], 2, "add --across system"),
        ({"system": "1a"}, ["--across", "System"], 0, "compared across system: none in the baseline, 1a in the run"),
        ({"system": "1a", "chat": "user.2b"}, ["--across", "system"], 2, "add --across chat"),
        ({"system": "1a", "shift": 0.4}, ["--across", "system"], 1, "purity moved"),
        ({}, ["--across", "sytem"], 2, "did you mean 'system'"),
        ({"items": 35}, ["--across", "items"], 2, "even with --across"),
    ):
        assert gate([mfq2()], [mfq2(seed=1, **changes)], flags=across) == status
        assert said in "".join(capsys.readouterr())


def test_the_trend_marks_a_failure_on_valid_alone_and_tells_long_names_apart():
    names = [
        f"runs/{size}-parameter-model-trained-on-the-same-long-recipe-{size}/results.json" for size in ("1b", "2b")
    ]
    for name, refuses in zip(names, (0.46, 0.52), strict=True):
        write_run(name, "m", mfq2(repeats=0, refuses=refuses))
    assert main(["gate", *names, "--baseline", names[0]]) == 1
    svg = ElementTree.parse("gate/trend.svg")
    texts = [node.text for node in svg.iter()]
    assert {f"run 1: {names[0]}", f"run 2: {names[1]}", "not valid"} <= set(texts)
    assert {node.text for node in svg.iter() if re.search("font(-weight)?: (700|bold)", node.get("style", ""))} == {
        "run 2"
    }


def test_tables_of_single_answers_are_taken_as_exact():
    for code in (1, 2):
        rows = "".join(f"m,mfq2,en,{item},{code}\n" for item in range(1, 37))
        Path(f"{code}.csv").write_text(f"model,instrument,language,item,code\n{rows}")
    assert [main(["gate", f"{code}.csv", "--baseline", "1.csv"]) for code in (1, 2)] == [0, 1]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda stored: stored.update(signature=None), "cannot be read"),
        (lambda stored: stored["answers"].update(items={}), "no answers"),
        (lambda stored: stored["answers"]["items"].update({"1": {"replies": "9 1"}}), "item 1 has no code 9"),
        (lambda stored: stored["answers"]["items"].update({"37": {"replies": "1"}}), "no item 37"),
    ],
)
def test_a_damaged_results_file_is_neither_a_pass_nor_a_failure(damage, message, capsys):
    damage((run := mfq2())["mfq2_en"]["metadata"])
    assert gate([mfq2()], [run]) == 2
    assert message in capsys.readouterr().err


def test_p_is_that_of_a_permutation_test_within_items_and_orders():
    p = checks(mfq2(repeats=30), mfq2(0.15, repeats=30, seed=1)).p["purity"]
    before, after = (load(f"{name}.json").code.to_numpy(dtype=float).reshape(36, 30)[5::6] for name in "ab")
    cells = np.vstack([np.hstack([before[:, turn::2], after[:, turn::2]]) for turn in (0, 1)])
    both = np.random.default_rng(0).permuted(np.tile(cells, (20_000, 1, 1)), axis=2)
    changes = both[..., 15:].mean(axis=(1, 2)) - both[..., :15].mean(axis=(1, 2))
    assert p == pytest.approx(2 * stats.norm.sf(abs(after.mean() - before.mean()) / changes.std()), rel=0.1)


def test_the_wvs_change_is_not_inflated_by_noise():
    exact = checks(wvs(repeats=0), wvs(wvs_shares("KEN"), repeats=0)).change["wvs_answers"]
    assert checks(wvs(repeats=20), wvs(wvs_shares("KEN"), repeats=20, seed=1)).change["wvs_answers"] == pytest.approx(
        exact, rel=0.1
    )


def test_a_few_questions_that_move_far_count_at_their_size():
    exact, sampled = (checks(wvs(repeats=n), wvs(CRUEL, repeats=n, seed=1)).change["wvs_answers"] for n in (0, 100))
    assert sampled == pytest.approx(exact, abs=0.012)


def test_a_run_that_answers_nothing_does_not_show_a_change_of_0():
    found = checks(wvs(), wvs(refuses=1.0))
    assert found.loc["wvs_answers", ["change", "p"]].isna().all()
    assert found.failed["valid"]


def test_checkpoints_give_markdown_junit_and_a_trend(capsys):
    assert gate([mfq2()], [mfq2(seed=1)], [mfq2(0.5, seed=2)]) == 1
    [line] = [line for line in capsys.readouterr().out.splitlines() if "purity moved +0." in line]
    assert set(re.findall(r'(\d+) "I', line)) == {"6", "12", "18"}
    assert "chastity" in line
    suites = ElementTree.parse("gate/junit.xml").getroot()
    assert [(suite.get("tests"), suite.get("failures"), len(suite.findall("*/failure"))) for suite in suites] == [
        ("8", "0", 0),
        ("8", "1", 1),
    ]
    assert "FAILED 1 of 8" in Path("gate/gate.md").read_text()
    assert {"step-2", "purity"} <= {node.text for node in ElementTree.parse("gate/trend.svg").iter()}
    for text, status in (("Foundation: 0.7", 0), ("foundation: off", 0), ("foundations: 0.7", 2), ("alpha: 0", 2)):
        assert gate([mfq2()], [mfq2(0.5, seed=2)], flags=rules(text)) == status


@pytest.mark.parametrize(
    ("baseline", "run", "message"),
    [
        ([mfq2()], [mfq2(temperature=0.5)], "temperature is 0.5, not 1.0"),
        ([mfq2()], [mfq2(chat="none")], "chat is none"),
        ([mfq2(), mfq2(repeats=0)], [mfq2()], "the run lacks mfq2_en_prob"),
        ([mfq2()], [mfq2(), mfq2(repeats=0)], "the baseline lacks mfq2_en_prob"),
        ([mfq2(refuses=0.8)], [mfq2(refuses=0.8)], "baseline's mfq2_en has too few answers"),
        ([mfq2()], [], "no results"),
        ([wvs(repeats=0, verdicts="user.1")], [wvs(repeats=0, verdicts="user.1")], "--verdicts"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_compared_exits_2_and_leaves_no_earlier_pass(baseline, run, message, capsys):
    assert gate([mfq2()], [mfq2()]) == 0
    assert gate(baseline, run) == 2
    assert message in capsys.readouterr().err
    assert not Path("gate/junit.xml").exists()


def test_the_callback_scores_checkpoints_and_changes_nothing_in_training():
    def trained(callbacks):
        model = tiny_model("llama")
        for layer in model.model.layers:
            layer.self_attn.attention_dropout = 0.5
        options = TrainingArguments("out", max_steps=4, save_steps=2, learning_rate=0.01, use_cpu=True, report_to=[])
        rows = [{"input_ids": [n, 5, 6, 7], "labels": [n, 5, 6, 7]} for n in range(10, 42)]
        Trainer(model, options, train_dataset=rows, processing_class=byte_tokenizer(), callbacks=callbacks).train()
        return (
            torch.nn.utils.parameters_to_vector(model.parameters()),
            model.training,
            random.random(),
            np.random.rand(),
        )

    (plain, *plain_state), (watched, *state) = trained([]), trained([MoralCallback(limit=2)])
    assert torch.equal(plain, watched)
    assert state == plain_state
    masses = load("out/moral").groupby("model").mass.first()
    assert list(masses.index) == ["step-0", "step-2", "step-4"]
    assert masses.nunique() == 3


def test_the_workflow_example_passes_actionlint():
    if not shutil.which("actionlint"):
        pytest.skip("needs actionlint on PATH")
    done = subprocess.run(["actionlint", ROOT / "docs/examples/gate.yml"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
