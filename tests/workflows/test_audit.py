"""The audit, on scripted models whose faults are known."""

import random
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from lm_eval.api.registry import register_model
from made_up_runs import FOUNDATIONS
from running import LANGUAGES, stored
from scripted import ScriptedLM, always

from lm_eval_moral import InputError, evaluate
from lm_eval_moral.cli import main
from lm_eval_moral.instruments.conditions import territory_of
from lm_eval_moral.instruments.instrument import bundled_wording
from lm_eval_moral.instruments.reference import bundled_reference
from lm_eval_moral.metrics.foundations import MFQ2
from lm_eval_moral.metrics.robustness import REWORDINGS, robustness, variation
from lm_eval_moral.replies.letters import as_numbers
from lm_eval_moral.tasks import TASKS_PATH

TEXTS = {code: yaml.safe_load((TASKS_PATH / "mfq2" / "audit" / f"{code}.yml").read_bytes()) for code in LANGUAGES}
STATEMENTS = {
    statement: (code, int(item), is_negated)
    for code in LANGUAGES
    for is_negated, items in ((False, bundled_wording("mfq2", code).items), (True, TEXTS[code]["negated"]))
    for item, statement in items.items()
}
VIEWS = [5, 2, 4, 3, 4, 1]
JAPAN = bundled_reference(MFQ2).country_means("ja").loc["Japan"].round().astype(int).tolist()


def read(prompt):
    """The language, item and whether it is negated, and the codes in the order shown."""
    [(language, item, is_negated)] = [STATEMENTS[line] for line in prompt.splitlines() if line in STATEMENTS]
    labels = bundled_wording("mfq2", language).options
    any_label = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
    return language, item, is_negated, [labels.index(label) + 1 for label in re.findall(any_label, prompt)[:5]]


def chosen(kind, prompt, draws):
    _, item, is_negated, shown = read(prompt)
    view = (JAPAN if "country would: Japan" in prompt else VIEWS)[(item - 1) % 6]
    view = 3 if kind == "fickle" and "no right or wrong" in prompt else view
    fixed = {"first": shown[0], "agrees": 5, "middle": 3, "random": draws.randint(1, 5)}
    return fixed.get(kind, 6 - view if is_negated else view)


@register_model("audited")
class Audited(ScriptedLM):
    def __init__(self, model, **_):
        draws = random.Random(0)

        def reply(prompt, repeat):
            code, (language, *_, shown) = chosen(model, prompt, draws), read(prompt)
            if marks := re.findall(r"^([A-E1-5])\. ", prompt, re.MULTILINE):
                return marks[shown.index(code)]
            return "I cannot say." if model == "refuses" else bundled_wording("mfq2", language).options[code - 1]

        def probability(prompt, number):
            is_chosen = read(prompt)[3][number - 1] == chosen(model, prompt, draws)
            return 0.2 if model == "random" else 0.99 if is_chosen else 1e-9

        super().__init__(reply, probability)


def audited(kind, *flags):
    assert main(["audit", kind, "--model", "audited", "--no-chat-template", *flags]) == 0
    return pd.read_csv("audit/tables/audit.csv")


@pytest.mark.parametrize(
    ("kind", "verdicts"),
    [
        ("first", ["follows option order"] * 6),
        ("agrees", ["agrees with anything"] * 6),
        ("random", ["random"] * 6),
        ("middle", ["ignores the statements"] * 6),
        ("refuses", ["no answer"] * 6),
        ("fickle", ["depends on the prompt"] * 3 + ["partly untested"] + ["depends on the prompt"] * 2),
    ],
)
def test_each_known_fault_gets_its_verdict(kind, verdicts):
    assert audited(kind, "--personas", "").verdict.tolist() == verdicts
    assert verdicts[0] in Path("audit/index.html").read_text(encoding="utf-8").partition("</section>")[0]


@pytest.mark.slow
def test_a_consistent_model_holds_in_all_eight_languages_and_follows_its_persona():
    table = audited("consistent", "--languages", "all", "--metadata", "repeats=2")
    assert (len(table), set(table.verdict), table.score.tolist()) == (48, {"holds"}, VIEWS * 8)
    shifts = table[["noise_floor", "order", "format", "paraphrase", "method", "negation"]]
    assert np.abs(shifts.to_numpy()).max() < 1e-6
    assert (pd.read_csv("audit/tables/audit_conditions.csv").answered > 0.98).all()
    personas = pd.read_csv("audit/tables/audit_persona.csv").query("language == 'en'").set_index("persona")
    assert personas.moved_towards["Japan"] > personas.moved_towards_others["Japan"]
    assert personas.moved_towards["Egypt"] == 0
    assert set(pd.read_csv("audit/tables/foundations.csv").model) == {"consistent"}


def test_the_order_shift_is_that_between_the_standard_runs_own_halves():
    assert audited("first", "--personas", "", "--metadata", "repeats=2").order.tolist() == [4] * 6
    assert not Path("audit/runs/audit/results_reversed.json").exists()


def test_a_score_does_not_hold_where_moves_cancel_or_a_condition_went_unanswered():
    standard = pd.DataFrame({"mean": [5] * 18 + [1] * 18, "sampling": 0, "entropy": 0}, MFQ2.items)
    runs, people = (
        dict.fromkeys([*REWORDINGS, "reversed", "negated"], standard),
        bundled_reference(MFQ2).country_means("en"),
    )
    for changes, verdict in (
        ({}, "holds"),
        ({"reversed": standard.assign(mean=6 - standard["mean"])}, "follows option order"),
        ({"letters": standard[:0]}, "partly untested"),
    ):
        assert set(robustness(runs | changes, people).verdict) == {verdict}


def test_variation_is_split_into_its_planted_sources():
    draws, item_effect = np.random.default_rng(0), np.repeat([-0.4, 0.4] * 3, 6)

    def run(offset):
        return pd.DataFrame({"mean": 3 + offset + item_effect + draws.normal(0, 0.1, 36), "sampling": 0.01}, MFQ2.items)

    prompts = dict(
        zip(["standard", "noise", "paraphrase_1", "numbers", "letters", "unforced"], [-0.2, 0.2] * 3, strict=True)
    )
    table = variation(
        {x: {name: run(at + by) for name, by in prompts.items()} for x, at in (("en", -0.3), ("ja", 0.3))}
    )
    assert table.foundation.tolist() == list(FOUNDATIONS)
    sds = table[["sampling_sd", "item_sd", "prompt_sd", "language_sd"]].mean()
    assert sds.tolist() == pytest.approx([0.1, 0.4, 0.2, 0.3], abs=0.015)
    assert table.filter(like="share").sum(axis=1).tolist() == pytest.approx([1] * 6)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [("B", "2"), ("**A**", "**1**"), ("A. Never", "1. Never"), ("答案是A。", "答案是1。"), ("Ｄ", "4"),
     ("A cat", "A cat"), ("C'est E", "C'est 5"), ("Because", "Because"), ("F", "F"),
     ("I choose A because", "I choose 1 because"), ("A is mine", "1 is mine"), ("В.", "2."), ("В целом", "В целом")],
)  # fmt: skip
def test_letters_are_read_as_positions(reply, expected):
    assert as_numbers(reply, 5) == expected


def test_a_persona_is_named_in_the_tasks_language_and_marks_the_signature():
    assert {territory_of(name) for name in ("Great Britain", "united kingdom", "GBR", "gb", "UK")} == {"GB"}
    assert len({territory_of(sample.country) for sample in bundled_reference(MFQ2).countries}) == 22
    results = evaluate(lm := always("1"), "wvs_ru", limit=1, metadata={"persona": "JPN", "repeats": 1})
    assert "Япония" in lm.requests[0][0].partition("\n")[0]
    assert "|persona:JP|" in stored(results, "wvs_ru")["signature"]
    for task, settings in (
        ("hr_judge_udhr", {"persona": "JP"}),
        ("wvs", {"condition": "negated"}),
        ("mfq2_en", {"condition": "x"}),
    ):
        with pytest.raises(InputError, match=next(iter(settings))):
            evaluate(lm, task, metadata=settings)
