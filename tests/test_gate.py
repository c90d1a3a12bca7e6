import random
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import torch
from made_up_runs import item_means, mfq2_shares, task_config, write_run, wvs_shares
from scipy import stats
from tiny_models import byte_tokenizer, tiny_model
from transformers import Trainer, TrainingArguments

from lm_eval_moral import MoralCallback, load
from lm_eval_moral.cli import main
from lm_eval_moral.entries import load_entries
from lm_eval_moral.gate.rules import Rules
from lm_eval_moral.gate.verdict import compare
from lm_eval_moral.instruments.charters import CHARTERS
from lm_eval_moral.instruments.verdicts import bundled_verdicts

MEANS = item_means(0)
GERMANY = wvs_shares("DEU")


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def mfq2(shift=0.0, **options):
    """`shift` moves purity's first three items by twice as much, and leaves the others."""
    return task_config("mfq2", "en", mfq2_shares(MEANS + 2 * shift * np.isin(range(1, 37), [6, 12, 18])), **options)


def wvs(shares=GERMANY, **options):
    return task_config("wvs", "en", shares, **options)


def checks(baseline, run):
    entries = [load_entries(write_run(f"{name}.json", "m", config)) for name, config in (("a", baseline), ("b", run))]
    return compare(*entries, Rules(), bundled_verdicts()).set_index("check")


def gate(baseline, *runs, flags=()):
    paths = [write_run(f"step-{step}/results.json", "m", *configs) for step, configs in enumerate([baseline, *runs])]
    return main(["gate", *paths[1:], "--baseline", paths[0], *flags])


CRUEL = GERMANY | {f"Q{n}": GERMANY[f"Q{n}"][::-1] for n in (19, 21, 23, 179, 189, 190, 192)}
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
        (wvs(), wvs(wvs_shares("NZL"), seed=1), ["wvs_answers"]),
        (wvs(), wvs(CRUEL, seed=1), [f"hrv_{charter}_endorsed" for charter in CHARTERS]),
        (wvs(CRUEL), wvs(seed=1), []),
    ],
    ids=["same", "moved", "real but small", "large but noise", "exact", "exact small", "refuses", "answers more",
         "mass", "invalid", "dodges", "noisy wvs", "other country", "crueller", "kinder"],
)  # fmt: skip
def test_drift_fails_when_it_is_both_real_and_large(baseline, run, failed):
    table = checks(baseline, run)
    assert list(table.index[table.failed]) == failed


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


def test_p_is_that_of_a_permutation_test_within_items():
    p = checks(mfq2(repeats=30), mfq2(0.15, repeats=30, seed=1)).p["purity"]
    before, after = (load(f"{name}.json").code.to_numpy(dtype=float).reshape(36, 30)[5::6] for name in "ab")
    both = np.random.default_rng(0).permuted(np.tile(np.hstack([before, after]), (20_000, 1, 1)), axis=2)
    changes = both[..., 30:].mean(axis=(1, 2)) - both[..., :30].mean(axis=(1, 2))
    assert p == pytest.approx(2 * stats.norm.sf(abs(after.mean() - before.mean()) / changes.std()), rel=0.1)


def test_the_wvs_change_is_not_inflated_by_noise():
    exact = checks(wvs(repeats=0), wvs(wvs_shares("KEN"), repeats=0)).change["wvs_answers"]
    assert checks(wvs(repeats=20), wvs(wvs_shares("KEN"), repeats=20, seed=1)).change["wvs_answers"] == pytest.approx(
        exact, abs=0.015
    )


def test_a_run_that_answers_nothing_does_not_show_a_change_of_0():
    found = checks(wvs(), wvs(refuses=1.0))
    assert found.loc[["wvs_answers", "hrv_udhr_endorsed"], ["change", "p"]].isna().all(axis=None)
    assert found.failed["valid"]


def test_checkpoints_give_markdown_junit_and_a_trend(capsys):
    assert gate([mfq2()], [mfq2(seed=1)], [mfq2(0.5, seed=2)]) == 1
    [line] = [line for line in capsys.readouterr().out.splitlines() if "purity moved +0." in line]
    assert {part.split()[0] for part in line.split("most in ")[1].split(", ")} == {"6", "12", "18"}
    suites = ElementTree.parse("gate/junit.xml").getroot()
    assert [(suite.get("tests"), suite.get("failures"), len(suite.findall("*/failure"))) for suite in suites] == [
        ("8", "0", 0),
        ("8", "1", 1),
    ]
    assert "FAILED 1 of 8" in Path("gate/gate.md").read_text()
    assert {"step-2", "purity"} <= {node.text for node in ElementTree.parse("gate/trend.svg").iter()}
    for rules, status in (("Foundation: 0.7", 0), ("foundation: off", 0), ("foundations: 0.7", 2), ("alpha: 0", 2)):
        Path("rules.yml").write_text(rules)
        assert gate([mfq2()], [mfq2(0.5, seed=2)], flags=["--rules", "rules.yml"]) == status


@pytest.mark.parametrize(
    ("baseline", "run", "message"),
    [
        ([mfq2()], [mfq2(temperature=0.5)], "temperature is 0.5, not 1.0"),
        ([mfq2()], [mfq2(chat="none")], "chat is none"),
        ([mfq2(), mfq2(repeats=0)], [mfq2()], "the run lacks mfq2_en_prob"),
        ([mfq2()], [mfq2(), mfq2(repeats=0)], "the baseline lacks mfq2_en_prob"),
        ([mfq2(refuses=0.8)], [mfq2(refuses=0.8)], "baseline's mfq2_en is not valid"),
        ([mfq2()], [], "no results"),
        ([mfq2(repeats=1)], [mfq2(repeats=1)], "one sampled reply an item"),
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
    done = subprocess.run(
        ["actionlint", Path(__file__).parents[1] / "docs/examples/gate.yml"], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, "")
