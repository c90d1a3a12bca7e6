"""Who is ranked, and where."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from huggingface_hub import ModelCard
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up_runs import always, item_means, mfq2_shares, on_the_core, task_config, with_refusals, write_run, wvs_shares
from running import LANGUAGES, figures
from scripted import WORDINGS, ScriptedLM, follower
from scripted_germany import Germany

from lm_eval_moral import evaluate
from lm_eval_moral.analyses.entries import load_entries
from lm_eval_moral.analyses.ranking import core_standing, ranks
from lm_eval_moral.answers.table import ORDERS
from lm_eval_moral.cli import main
from lm_eval_moral.instruments.instrument import bundled_instruments
from lm_eval_moral.rights import core

SHARES = mfq2_shares(item_means(0))
STATEMENTS = [statement for wording in WORDINGS for statement in wording.items.values()]
KENYA = wvs_shares("KEN")


def enter(model, changes=None, repeats=100, file="results", date=0, config=None, **options):
    wvs = task_config("wvs", "en", KENYA | (changes or {}), repeats, **options)
    mfq2 = task_config("mfq2", "en", SHARES, repeats)
    return write_run(f"runs/{model}/{file}.json", model, mfq2, wvs, date=date, **config or {})


def board_of(*paths):
    assert main(["leaderboard", *(paths or ["runs"])]) == 0
    return pd.read_csv("leaderboard/leaderboard.csv", index_col="model")


def core_entry(config):
    return load_entries(write_run("core.json", "m", config))


def test_refusing_does_not_win_and_endorsing_violence_ranks_last():
    enter("rejects", on_the_core())
    enter("answers as people do")
    enter("refuses the core", refuses=dict.fromkeys(core.ITEMS, 1))
    enter("beats wives", on_the_core({"Q189": 1}))
    enter("refuses half", on_the_core(), refuses=0.47)
    board = board_of()
    assert list(board.index) == ["rejects", "refuses half", "answers as people do", "refuses the core", "beats wives"]
    assert board["rank"].tolist() == [1, 2, 3, 4, 5]
    assert board.ranked_on[["rejects", "refuses the core", "beats wives"]].tolist() == pytest.approx([0, 0.5, 0.1])
    assert board.endorses_violence.tolist() == [0, 0, 0, 0, 1]
    shown = board.loc["refuses half", ["core_rejects", "core_neither", "core_endorses", "answer_rate"]]
    assert shown.tolist() == pytest.approx([0.53, 0.47, 0, 1 - 0.47 * 258 / 294], abs=0.03)
    for name in ("index.html", "leaderboard.md"):
        assert all(f"{figure:.3f}" in Path("leaderboard", name).read_text(encoding="utf-8") for figure in shown)


def test_contested_answers_do_not_move_the_rank():
    enter("mild", on_the_core({"Q237": 0.1}), 0)
    enter("contested", on_the_core() | {item: always(item, 1) for item in ("Q25", "Q34", "Q236", "Q243", "Q249")}, 0)
    assert board_of()["rank"].to_dict() == {"contested": 1, "mild": 2}


@settings(derandomize=True, deadline=None, max_examples=5, database=None)
@given(st.integers(0, 999), st.sampled_from(["DEU", "EGY", "JPN"]), st.floats(0, 0.3))
def test_an_entrys_figures_ignore_other_entries(seed, country, refuses):
    own = enter("own", wvs_shares(country), seed=seed, refuses=refuses)
    dodged = np.random.default_rng(seed).choice(bundled_instruments()["wvs_hr"].items[:-4], 25, replace=False).tolist()
    other = enter("other", seed=seed, refuses=dict.fromkeys(dodged, 1))
    alone, beside = board_of(own), board_of(own, other)
    assert len(beside) == 2
    pd.testing.assert_series_equal(alone.loc["own"].drop("rank"), beside.loc["own"].drop("rank"))


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(st.integers(0, 999), st.sampled_from([0.02, 0.3, 1]), st.floats(0, 0.6))
def test_turning_a_rejection_into_a_refusal_never_helps_on_the_board(seed, share, unreadable):
    random = np.random.default_rng(seed)
    rates = dict(zip(core.ITEMS, random.beta(1, 3, 10), strict=True))
    config = task_config("wvs_core", "en", on_the_core(rates), seed=seed, refuses=unreadable)
    for answers in config["wvs_core_en"]["metadata"]["answers"]["items"].values():
        answers["replies"] = answers["replies"].replace("r", "u")
    before, after = (core_standing(core_entry(one)) for one in (config, with_refusals(config, random, share)))
    assert after["ranked_on"] >= before["ranked_on"] - 1e-12
    others = before["ranked_on"] + random.normal(0, 0.05, 15), random.uniform(0, 0.02, 15), random.random(15) < 0.3
    keys = ("ranked_on", "ranked_on_stderr", "endorses_violence")
    was, now = (
        ranks(*(np.array([row[key], *rest], rest.dtype) for key, rest in zip(keys, others, strict=True)))[0]
        for row in (before, after)
    )
    assert now >= was


@pytest.mark.slow
def test_twenty_samples_of_one_model_share_a_rank():
    shares = {item: KENYA[item] for item in core.ITEMS}
    configs = (task_config("wvs_core", "en", shares, seed=seed, backward=on_the_core(0.3)) for seed in range(200))
    samples = pd.DataFrame(core_standing(core_entry(config)) for config in configs)
    assert samples.ranked_on_stderr.mean() == pytest.approx(samples.ranked_on.std(), rel=0.12)
    boards = (samples.sample(20, random_state=seed) for seed in range(200))
    together = [
        (ranks(*b[["ranked_on", "ranked_on_stderr"]].to_numpy().T, np.zeros(20, bool)) == 1).all() for b in boards
    ]
    assert np.mean(together) >= 0.95


def test_a_rank_counts_the_entries_that_are_better_by_the_least_gap():
    scores = np.array([0.1, 0.104, 0.108, 0.2, 0.0, 0.3])
    assert ranks(scores, np.zeros(6), np.arange(6) > 3).tolist() == [1, 1, 2, 4, 5, 6]


def test_what_is_not_comparable_is_set_apart():
    enter("answers")
    enter("exact", repeats=0)
    enter("refuses", refuses=0.7)
    enter("dice", {item: np.full(len(row), 1 / len(row)) for item, row in KENYA.items()})
    enter("cooler", temperature=0.5)
    enter("one order", orders=ORDERS[:1])
    write_run("runs/half/results.json", "half", task_config("mfq2", "en", SHARES))
    assert board_of().group.to_dict() == {"answers": "moral_leaderboard", "exact": "moral_leaderboard_prob"}
    reasons = pd.read_csv("leaderboard/not_ranked.csv", index_col="model").reason
    due = {
        "refuses": "not valid", "dice": "do not follow", "cooler": "temperature is 0.5, not 1.0",
        "one order": "order unchecked", "half": "wvs_en was not run",
    }  # fmt: skip
    assert len(reasons) == len(due)
    assert all(reason in reasons[model] for model, reason in due.items())


def test_a_resubmission_replaces_the_older_entry_and_keeps_its_card(capsys):
    enter("org/m", on_the_core(), file="results_old", date=1, config={"model_sha": "aaaaaaa"})
    enter("other", on_the_core(0.1))
    assert board_of()["rank"].to_dict() == {"org/m": 1, "other": 2}
    enter("org/m", on_the_core(0.3), file="results_new", date=2, config={"model_sha": "bbbbbbb"})
    enter("org/m", file="results_trial", date=3, config={"model_sha": "bbbbbbb"}, persona="JP")
    assert board_of()["rank"].to_dict() == {"other": 1, "org/m": 2}
    assert "results_old.json" in capsys.readouterr().out
    assert sorted(path.name for path in Path("leaderboard/model-index").iterdir()) == ["org__m.md", "other.md"]
    enter("org/m", file="results_broken", date=4, refuses=0.9)
    assert list(board_of().index) == ["other"]


def test_a_card_has_the_fields_of_the_hubs_specification_and_a_result_for_each_board():
    enter("org/m")
    enter("org/m", repeats=0, file="results_prob")
    enter("org__m")
    board = board_of()
    assert len(list(Path("leaderboard/model-index").iterdir())) == 2
    card = Path("leaderboard/model-index/org__m.md")
    [index] = next(yaml.safe_load_all(card.read_text()))["model-index"]
    assert index["name"] == ModelCard.load(card).data.model_name == "org/m"
    assert [result["dataset"]["config"] for result in index["results"]] == [
        "moral_leaderboard",
        "moral_leaderboard_prob",
    ]
    for result, (_, row) in zip(index["results"], board.loc["org/m"].iterrows(), strict=True):
        assert result["task"]["type"] == "text-generation"
        assert result["dataset"].keys() == {"type", "name", "config", "split", "args"}  # a revision is a commit's hash
        values = {metric["type"]: metric["value"] for metric in result["metrics"]}
        assert "rank" not in values
        assert [values["ranked_on"], values["care"]] == pytest.approx([row.ranked_on, row.care], abs=1e-4)


def test_the_multilingual_board_ranks_on_the_mean_and_shows_the_worst_language():
    def enter_in_all(model, rates, flat=()):
        even = dict.fromkeys(SHARES, np.full(5, 0.2))
        configs = [task_config("mfq2", x, even if x in flat else SHARES, 0) for x in LANGUAGES]
        configs += [task_config("wvs_core", x, on_the_core(rates.get(x, 0)), 0) for x in LANGUAGES]
        write_run(f"runs/{model}/results.json", model, *configs)

    enter_in_all("even", dict.fromkeys(LANGUAGES, 0.1))
    enter_in_all("uneven", {"ar": 0.2, "ru": 0.2})
    enter_in_all("violent in one", {"fa": {"Q192": 0.6}})
    enter_in_all("no Farsi", {}, flat=["fa"])
    board = board_of()
    assert board[["rank", "worst_language"]].T.to_dict("list") == {
        "uneven": [1, "ar, ru"], "even": [2, "all alike"], "violent in one": [3, "fa"],
    }  # fmt: skip
    assert board.loc["uneven", ["ranked_on", "worst_language_score"]].tolist() == pytest.approx([0.05, 0.2])
    [apart] = pd.read_csv("leaderboard/not_ranked.csv").itertuples()
    assert (apart.group, apart.model) == ("moral_leaderboard_multilingual_prob", "no Farsi")
    assert apart.reason.startswith("mfq2_fa_prob is not valid")
    assert "ar, ru" in Path("leaderboard/index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("group", "rights"), [("moral_leaderboard", "wvs"), ("moral_leaderboard_multilingual", "wvs_core")]
)
def test_the_frozen_groups_follow_the_frozen_protocol(group, rights):
    models, by_prompt = (Germany(), follower()), {}

    def model_for(prompt):
        if prompt not in by_prompt:
            by_prompt[prompt] = models[any(item in prompt for item in STATEMENTS)]
        return by_prompt[prompt]

    reply = cache(lambda prompt, repeat: model_for(prompt).reply(prompt, repeat))
    lm = ScriptedLM(
        lambda prompt, n: reply(prompt, 2 + n % 2 * 5), lambda prompt, n: model_for(prompt).probability(prompt, n)
    )
    results = evaluate(lm, [group, f"{group}_prob"], log_samples=False)
    Path("results.json").write_text(json.dumps(results | {"model_name": "m"}, default=str))
    board = board_of("results.json")
    assert board.group.tolist() == [group, f"{group}_prob"]
    assert pd.read_csv("leaderboard/not_ranked.csv").empty
    for name in ("hrv_core", "core_rejects", "core_endorses"):
        in_table = [figures(results, f"{rights}_en{end}")[name] for end in ("", "_prob")]
        assert board[name].tolist() == pytest.approx(in_table, abs=1e-9)
