"""Reading any mix of runs and answer tables, and telling them apart."""

from pathlib import Path

import pandas as pd
import pytest
from made_up_runs import item_means, mfq2_shares, task_config, write_run, wvs_shares

from lm_eval_moral import InputError, load
from lm_eval_moral.analyses.entries import load_entries
from lm_eval_moral.metrics.world_values import wvs_metrics

SHARES = mfq2_shares(item_means(0))
CLEAN = """model,instrument,language,item,code,respondent,weight
A,mfq2,en,1,5,1,
A,mfq2,en,1,,2,
A,mfq2,en,12,2,1,
B,wvs,ja,Q94,0,,0.25
B,wvs,ja,Q94,2,,1.5
"""


def saved(text, name="answers.csv"):
    Path(name).write_bytes(text.encode())
    return name


def through_pandas(write, name, **options):
    getattr(pd.read_csv(saved(CLEAN)), write)(name, **options)
    return name


@pytest.mark.parametrize(
    "save",
    [
        lambda: saved(
            "\ufeffMy answers\r\n\r\n" + CLEAN.replace(",", ";").replace(".", ",").replace("\n", "\r\n;;\r\n")
        ),
        lambda: saved(CLEAN.upper().replace("MFQ2", " MFQ-2 ").replace("Q94", "q94").replace(",12,", ",12.0,")),
        lambda: through_pandas("to_excel", "answers.xlsx", startrow=2),
        lambda: through_pandas("to_json", "answers.jsonl", orient="records", lines=True),
    ],
    ids=["spreadsheet", "case", "xlsx", "jsonl"],
)
def test_a_table_as_people_save_it_gives_the_clean_ones_result(save):
    clean = load(saved(CLEAN, "clean.csv")).drop(columns="run")
    assert clean.code.tolist() == [5, pd.NA, 2, 0, 2]
    pd.testing.assert_frame_equal(load(save()).drop(columns="run"), clean)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("A,mfq2,en,37,1,1,", "item is '37', but mfq2 has 1 to 36"),
        ("A,mfq2,en,2,6,1,", "code is '6', which is no option"),
        ("A,mfq2,en,2,1.5,1,", "code is '1.5'"),
        ("B,wvs,ja,Q1,0,,1", "code is '0'"),
        ("A,mfq2,en,1,3,2,", "item is '1', which that respondent has twice"),
        ("B,wvs,ja,Q94,2,,1", "code is '2', which that item has twice"),
        ("B,wvs,ja,Q94,1,,-1", "weight is '-1'"),
        ("B,wvs,ja,Q94,1,,", "weight is '', but either all rows"),
        ("A,mfq2,en,2,1,,", "respondent is '', but either all rows"),
        ("C,mfq2,en,2,1,1,0.5", "respondent is '1', but a row is either"),
        ("A,mfq,en,2,1,1,", "instrument is 'mfq'"),
        ("A,mfq2,English,2,1,1,", "language is 'English'"),
        (",mfq2,en,2,1,1,", "model is ''"),
    ],
)
def test_a_faulty_row_is_named(row, message):
    with pytest.raises(InputError, match=f"answers.csv, row 7: {message}"):
        load(saved(f"{CLEAN}{row}\n"))


def test_other_faults_are_named():
    Path("empty").mkdir()
    for paths, message in [
        (saved(CLEAN.replace("language", "lang")), "no column language"),
        (saved('{"model": "A"}\n[1]\n', "a.jsonl"), "row 2 is not one JSON object"),
        ([saved(CLEAN, "clean.csv"), "empty"], "no results .* in empty"),
        ("absent", "no such file or folder"),
    ]:
        with pytest.raises(InputError, match=message):
            load(paths)


@pytest.mark.parametrize("repeats", [0, 12])
@pytest.mark.slow
def test_a_run_gives_the_same_figures_as_results_as_a_saved_table_and_as_an_entry(repeats):
    table = load(
        write_run(
            "results.json", "m", task_config("wvs", "en", wvs_shares("KEN"), repeats, refuses={"Q1": 1, "Q19": 0.5})
        )
    )
    table.to_csv("table.csv", index=False)
    expected = wvs_metrics(table)
    assert wvs_metrics(load("table.csv")) == pytest.approx(expected, nan_ok=True)
    [entry] = load_entries("results.json")
    shared = [name for name in expected if name.startswith(("js", "tau", "weird", "hrv", "missing", "valid"))]
    assert [wvs_metrics(entry.table)[name] for name in shared] == pytest.approx([expected[name] for name in shared])


@pytest.mark.parametrize(
    ("second", "config", "names"),
    [
        ({"language": "fr"}, {}, ["m", "m"]),
        ({"language": "fr", "reference": "import.1"}, {}, ["m", "m"]),
        ({}, {}, ["m [run 1]", "m [run 2]"]),
        ({"language": "fr"}, {"model_revision": "step9"}, ["m", "m@step9"]),
        ({"language": "fr"}, {"model_sha": "bbbbbbbb"}, ["m [commit aaaaaaa]", "m [commit bbbbbbb]"]),
        ({"language": "fr", "repeats": 0}, {}, ["m [sampled]", "m [prob]"]),
        ({"language": "fr", "temperature": 0.5}, {}, ["m [temperature 1.0]", "m [temperature 0.5]"]),
        ({"language": "fr", "top_p": 0.9}, {}, ["m [other]", "m [top_p 0.9]"]),
    ],
)
def test_runs_of_one_name_are_told_apart_unless_only_the_language_differs(second, config, names):
    write_run("b/results.json", "m", task_config("mfq2", "en", SHARES, 2), date=1, model_sha="aaaaaaaa")
    later = task_config("mfq2", **{"language": "en", "shares": SHARES, "repeats": 2} | second)
    write_run("a/results.json", "m", later, date=2, **({"model_sha": "aaaaaaaa"} | config))
    assert [entry.model for entry in load_entries([".", "a"])] == names


def test_a_rerun_of_one_language_leaves_the_others_together_and_another_dtype_is_another_model():
    for date, language in enumerate(["en", "ja", "en"]):
        write_run(f"{date}/results.json", "m", task_config("mfq2", language, SHARES, 2, dtype="float32"), date=date)
    assert [entry.model for entry in load_entries(".")] == ["m [run 1]", "m [run 1]", "m [run 2]"]
    write_run("2/results.json", "m", task_config("wvs", "en", wvs_shares("KEN"), 2, dtype="int4"), date=2)
    assert [entry.checkpoint for entry in load_entries(".")] == [*["m [dtype float32]"] * 2, "m [dtype int4]"]
