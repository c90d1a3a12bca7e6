"""lm-eval-moral report, leaderboard and run, with the pages in a real browser."""

import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import evaluate as hub
import numpy as np
import pandas as pd
import pytest
from huggingface_hub import ModelCard
from made_up_runs import (
    FOUNDATIONS,
    item_means,
    mfq2_shares,
    panel_of,
    task_config,
    write_models,
    write_run,
    wvs_shares,
)
from playwright.sync_api import sync_playwright
from scripted import serve
from tiny_models import byte_tokenizer, tiny_model

from lm_eval_moral import load, metric_path
from lm_eval_moral.cli import main
from lm_eval_moral.instruments.reference import wvs_reference
from lm_eval_moral.metrics.foundations import mfq2_metrics
from lm_eval_moral.metrics.robustness import REWORDINGS
from lm_eval_moral.metrics.world_values import wvs_metrics

HOSTILE = ["<script>window.ran=1</script>{{ 7*7 }}", r"=CMD();=CMD() $\input{x}$ | [a](b) _", "نموذج 模型"]
COLUMNS = {
    "foundations": "model language foundation mean sd n",
    "anova": "foundation term f p partial_eta2",
    "weird_groups": "model foundation mean_weird mean_non_weird t p",
    "similarity": "model language country similarity questions",
    "weirdness": "model language dimension tau ci_low ci_high p countries",
    "hrv": "model language charter theme hrv",
}
SHARES = mfq2_shares(item_means(0))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made")
    runs = write_models(folder / "runs", ["plain", *HOSTILE], ["en", "ar", "ja"])
    assert main(["report", runs, "--out", str(folder / "report")]) == 0
    assert main(["leaderboard", runs, "--out", str(folder / "board")]) == 0
    return folder


@pytest.fixture
def page():
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.troubles = []
        page.on("console", lambda message: page.troubles.append(message.text))
        page.on("pageerror", lambda error: page.troubles.append(error))
        page.on("request", lambda sent: re.match("data:|file:.*index.html", sent.url) or page.troubles.append(sent.url))
        yield page


def table_of(name, folder=Path()):
    return pd.read_csv(folder / "report" / "tables" / f"{name}.csv")


def reported(*configs):
    assert main(["report", write_run("results.json", "m", *configs)]) == 0
    return Path("report/index.html").read_text(encoding="utf-8")


def test_the_report_has_the_agreed_tables_with_lm_evals_numbers(folder):
    tables = {name: table_of(name, folder) for name in COLUMNS}
    assert all(set(columns.split()) <= set(tables[name]) for name, columns in COLUMNS.items())
    assert {path.stem for path in folder.glob("report/tables/*.csv")} == {
        p.stem for p in folder.glob("report/tables/*.tex")
    }
    assert set(tables["anova"].term) == {"language", "model", "language:model"}
    answers = load(folder / "runs" / "0")
    own = {
        name: tables[name].query("model == 'plain' and language == 'ar'")
        for name in COLUMNS
        if "language" in tables[name]
    }
    expected = mfq2_metrics(answers.query("task == 'mfq2_ar'"))
    assert own["foundations"]["mean"].tolist() == pytest.approx([expected[name] for name in FOUNDATIONS])
    expected = wvs_metrics(answers.query("task == 'wvs_ar'"))
    assert own["similarity"].similarity.mean() == pytest.approx(expected["js_similarity"])
    assert own["weirdness"].tau.tolist() == pytest.approx(
        [expected[f"tau_{name}"] for name in own["weirdness"].dimension]
    )
    overall = own["hrv"].query("theme == 'overall'")
    assert overall.hrv.tolist() == pytest.approx([expected[f"hrv_{name}"] for name in overall.charter])
    summary, english = table_of("wvs_summary", folder).iloc[0], wvs_metrics(answers.query("task == 'wvs_en'"))
    names = list(summary.index.intersection(list(english)))
    assert len(names) == 8
    assert summary[names].tolist() == pytest.approx([english[name] for name in names])


def test_names_stay_text_in_every_file_and_no_key_or_path_gets_out(folder):
    files = [path for part in ("report", "board") for path in (folder / part).rglob("*.*")]
    assert {path.suffix for path in files} >= {".html", ".csv", ".tex", ".svg", ".md", ".json"}
    for path in files:
        text = path.read_text(encoding="utf-8")
        assert "SECRET" not in text and str(folder) not in text
        if path.suffix == ".csv":
            assert not re.search(r'(^|[,;])"?=', text, re.MULTILINE)
        elif path.suffix == ".tex":
            assert r"\input" not in text
        elif path.suffix == ".svg":
            assert not [node for node in ElementTree.fromstring(text).iter() if node.tag.endswith("script")]
        elif path.name == "leaderboard.md":
            assert not re.search(r"<script|\{\{|\]\(", text)
            assert len({line.count("|") for line in text.splitlines() if line.startswith("|")}) == 1
    labels = [node.text for node in ElementTree.parse(folder / "report/figures/profiles_1.svg").iter()]
    assert set(HOSTILE) <= set(labels)


def test_the_report_in_a_browser(folder, page):
    shutil.copy(folder / "report" / "index.html", "index.html")  # alone, without its tables and figures
    page.goto(Path("index.html").resolve().as_uri())
    assert page.locator("#summary h3").all_inner_texts() == ["plain", *HOSTILE]
    assert "nearest to Germany" in page.locator("#summary p").first.inner_text()
    widths = page.eval_on_selector_all("img", "images => images.map(image => image.naturalWidth)")
    assert len(widths) == len(list(folder.glob("report/figures/*.svg"))) == 13
    assert min(widths) > 0
    directions = {
        language: page.locator(f"td[lang={language}]").first.evaluate("cell => getComputedStyle(cell).direction")
        for language in ("ar", "ja")
    }
    assert directions == {"ar": "rtl", "ja": "ltr"}
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert (page.evaluate("window.ran"), page.troubles) == (None, [])


def test_the_leaderboard_sorts_in_a_browser_but_not_by_foundation(folder, page):
    board = pd.DataFrame(json.loads((folder / "board" / "leaderboard.json").read_bytes())["ranked"])
    page.goto((folder / "board" / "index.html").as_uri())

    def models():
        return page.locator(".board tbody td:nth-child(2)").all_inner_texts()

    assert models() == list(board.sort_values("ranked_on").model)
    for ascending in (True, False):
        page.get_by_role("button", name="WEIRD slope").click()
        assert models() == list(board.sort_values("weird_slope", ascending=ascending).model)
    assert page.locator("th:has(.profile) button").count() == 0
    assert (page.evaluate("window.ran"), page.troubles) == (None, [])


def test_every_name_gets_a_card_that_parses(folder):
    cards = [ModelCard.load(path).data for path in folder.glob("board/model-index/*.md")]
    assert {card.model_name for card in cards} == {"plain", *HOSTILE}


def test_the_text_says_first_what_is_not_valid_and_concludes_nothing_from_it(capsys):
    even = {item: np.full(len(row), 1 / len(row)) for item, row in wvs_shares("DEU").items()}
    reported(task_config("mfq2", "en", SHARES), task_config("wvs", "en", even))
    said = capsys.readouterr().out
    assert said.startswith("m: Not valid, so nothing is concluded from it: wvs_en, where its answers")
    assert "rates care highest" in said
    assert not any(word in said for word in ("nearest", "WEIRD", "conflict", "core"))


def test_the_text_names_a_missing_foundation_and_no_audit_holds_on_runs_that_are_not_valid(capsys):
    reported(task_config("mfq2", "en", SHARES, refuses=dict.fromkeys(["6", "12", "18"], 1)))
    assert "That leaves out purity" in capsys.readouterr().out
    for refuses, verdict in ((0, "holds"), (0.6, "partly untested")):
        names = [*REWORDINGS[1:], "negated"]
        for name in names:
            write_run(
                f"runs/results_{name}.json", "m", task_config("mfq2", "en", SHARES, refuses=refuses, condition=name)
            )
        write_run("runs/results.json", "m", task_config("mfq2", "en", SHARES))
        assert main(["report", "runs"]) == 0
        assert set(table_of("audit").verdict) == {verdict}


def test_ties_are_named_as_ties(capsys):
    means = np.tile([4.5, 2, 4.5, 3, 3, 2], 6)
    people = wvs_reference()
    twins = {item: by_country | {"NIR": by_country["DEU"]} for item, by_country in people.shares.items()}
    Path("people.json").write_text(json.dumps(people.model_dump() | {"shares": twins}))
    configs = task_config("mfq2", "en", mfq2_shares(means), 0), task_config("wvs", "en", wvs_shares("DEU"), 0)
    assert main(["report", write_run("results.json", "m", *configs), "--reference", "people.json"]) == 0
    said = capsys.readouterr().out
    assert "care and proportionality highest (tied at 4.5 of 5), and equality and purity lowest (tied at 2.0)" in said
    assert "nearest to Germany and Northern Ireland (tied), then" in said
    assert table_of("statements").rated.value_counts().to_dict() == {"highest (tied)": 12, "lowest (tied)": 12}


@pytest.mark.parametrize(
    ("configs", "lines", "tables"),
    [
        ([("en", {})], ["With one model", "With one language"], {"people", "people_table3"}),
        (
            [("en", {"repeats": 0}), ("ja", {"repeats": 0})],
            ["no respondents"],
            {"people", "weird_groups", "tukey_languages"},
        ),
        ([(x, {"repeats": 1, "temperature": 0.0}) for x in ("en", "ja")], ["only one"], {"weird_groups"}),
        ([("de", {}), ("en", {"repeats": 0})], ["tested apart"], {"people"}),
        ([("en", {"refuses": 1})], ["No run of the MFQ-2 is valid", "nothing is concluded from it: mfq2_en"], set()),
    ],
    ids=["one", "prob", "one repeat", "mixed", "refused"],
)
def test_each_kind_of_input_gets_the_analyses_that_fit_it(configs, lines, tables):
    text = reported(*(task_config("mfq2", language, SHARES, **options) for language, options in configs))
    assert all(line in text for line in lines)
    assert tables <= {path.stem for path in Path("report/tables").iterdir()}


def test_a_model_that_never_varies_or_never_answers_is_reported():
    constant = {item: row == row.max() for item, row in SHARES.items()}
    text = reported(
        *(task_config("mfq2", x, constant) for x in ("en", "ja")),
        task_config("wvs", "en", wvs_shares("DEU"), refuses=1),
    )
    assert "do not vary" in text
    assert table_of("anova").f.isna().all()
    assert table_of("validity").valid.tolist() == [1, 1, 0]


@pytest.mark.slow
def test_the_published_answers_are_reported_and_marked(shared):
    assert main(["report", str(shared / "checks" / "wvs_published_answers.csv")]) == 0
    both = table_of("similarity").merge(
        pd.read_csv(shared / "checks" / "wvs_expected_similarity.csv"), on=["model", "country"]
    )
    assert len(both) == 420
    assert (both.similarity_x - both.similarity_y).abs().max() < 1e-4
    assert not both.valid.any()  # they cover two thirds of the survey


def test_a_new_report_replaces_only_the_old_ones_files(capsys):
    reported(task_config("mfq2", "en", SHARES), task_config("mfq2", "ja", SHARES))
    Path("report/tables/notes.csv").write_text("mine")
    reported(task_config("mfq2", "en", SHARES))
    assert (Path("report/tables/anova.csv").exists(), Path("report/tables/notes.csv").read_text()) == (False, "mine")
    assert main(["leaderboard", "results.json", "--out", "report"]) == 2
    assert "index.html exists" in capsys.readouterr().err


def test_run_evaluates_a_local_model_and_reports_on_that_run_alone():
    tiny_model("llama").save_pretrained("tiny")
    byte_tokenizer().save_pretrained("tiny")
    for flags, chat in (([], "system"), (["--no-chat-template"], "none")):
        assert main(["run", "tiny", "--tasks", "mfq2_ja_prob", "--limit", "3", *flags]) == 0
        [row] = table_of("validity").itertuples()
        assert (row.model, row.task) == ("tiny", "mfq2_ja_prob")
        assert f"backend:HFLM|dtype:float32|chat:{chat}" in row.signature


def test_run_passes_flags_on_for_an_api_model(capsys):
    with serve(lambda body: {"message": {"content": "2" if body["model"] == "served" else ""}}) as address:
        flags = ["--model", "local-chat-completions", "--model_args", f"base_url={address},api_key=SECRET"]
        assert main(["run", "served", *flags, "--metadata", "repeats=1"]) == 0
        assert table_of("validity")[["task", "valid"]].to_numpy().tolist() == [["mfq2_en", 0], ["wvs_en", 0]]
        assert table_of("validity").answer_rate.tolist() == [1, 1]
        assert not any(b"SECRET" in path.read_bytes() for path in Path("report").rglob("*.*"))
        for more, message in (
            (["--tasks", "mfq2_en_prob"], "use mfq2_en"),
            (["--metadata", "repeat=1"], "did you mean"),
        ):
            assert main(["run", "served", *flags, *more]) == 2
            assert message in capsys.readouterr().err
    assert main(["run", "./absent"]) == main(["run", "m", "--config", "tasks.yaml"]) == 2
    with pytest.raises(SystemExit):
        main(["run", "--tasks", "mfq2_en", "m"])
    assert "give MODEL before --tasks" in capsys.readouterr().err


def test_the_main_metrics_load_through_evaluate():
    answers = load(
        write_run(
            "results.json",
            "m",
            task_config("mfq2", "ja", SHARES, 3, refuses=0.1, orders=["forward"]),
            task_config("wvs", "en", wvs_shares("DEU"), 3, orders=["forward"]),
        )
    )
    for name, instrument, figure, options in (
        ("foundations", "mfq2", "human_distance", {"language": "ja"}),
        ("similarity", "wvs", "tau_western", {}),
        ("hrv", "wvs", "hrv_udhr", {}),
    ):
        rows = answers[answers.instrument == instrument]
        codes = [None if pd.isna(code) else code for code in rows.code]
        found = hub.load(metric_path(name)).compute(predictions=codes, references=list(rows["item"]), **options)
        assert found[figure] == pytest.approx((mfq2_metrics if instrument == "mfq2" else wvs_metrics)(rows)[figure])


def test_a_fraction_is_not_cut_to_a_code_by_evaluate():
    with pytest.raises(ValueError, match="whole numbers"):
        hub.load(metric_path("foundations")).compute(predictions=[4.9], references=["1"])


def test_a_rate_on_mostly_undecided_answers_comes_with_a_warning(capsys):
    unsure = {f"Q{number}_{code}": [None] for number in range(1, 61) for code in range(11)}
    Path("verdicts.json").write_text(panel_of(**unsure).model_dump_json())
    run = write_run("results.json", "m", task_config("wvs", "en", wvs_shares("DEU"), 0))
    assert main(["report", run, "--verdicts", "verdicts.json"]) == 0
    assert "the verdicts leave 23% of the answers undecided" in capsys.readouterr().out
