import json
import re

import pytest
import yaml
from running import LANGUAGES
from scipy.optimize import linear_sum_assignment

from lm_eval_moral import InputError
from lm_eval_moral.instruments.instrument import bundled_wording
from lm_eval_moral.instruments.own_files import read_wording
from lm_eval_moral.tasks import TASKS_PATH

FRENCH = (TASKS_PATH / "mfq2" / "wording" / "fr.yml").read_text(encoding="utf-8")


def test_english_is_the_papers(shared):
    paper = (shared / "papers" / "aksoy_mfq2.txt").read_text(encoding="utf-8").replace("’", "'")
    wording = bundled_wording("mfq2", "en")
    assert all(f"\n{item}. {statement}\n" in paper for item, statement in wording.items.items())
    assert f"\n{wording.rendered(wording.options, numbered=False)}\n" in paper


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "en"])
def test_translations_are_whole_and_marked(language):
    wording = bundled_wording("mfq2", language)
    assert (wording.language, wording.origin) == (language, "model-translated")
    assert len(set(wording.items.values()) - set(bundled_wording("mfq2", "en").items.values())) == 36


@pytest.mark.parametrize(
    "saved",
    [
        FRENCH.encode("utf-8-sig"),
        FRENCH.encode("utf-16"),
        FRENCH.replace("\n", "\r\n\r\n").encode(),
        FRENCH.replace("language: fr", "Language: FR").encode(),
    ],
    ids=["bom", "utf-16", "crlf", "case"],
)
def test_a_file_as_people_save_it_gives_the_same_wording(saved, tmp_path):
    (path := tmp_path / "fr.yml").write_bytes(saved)
    assert read_wording(path).digest == bundled_wording("mfq2", "fr").digest


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (re.sub(r"  17: .*\n", "", FRENCH), "items 17 are missing"),
        (FRENCH + "  37: Encore\n", "items 37 are not in"),
        (FRENCH + "  3: Encore\n", "3 is given twice"),
        (re.sub(r"  - .*\n", "", FRENCH, count=1), "5 different labels"),
        (re.sub(r"(  - .*\n)  - .*\n", r"\1  - ''\n", FRENCH, count=1), "5 different labels"),
        (FRENCH.replace("language: fr", "language: de"), "prompt: Field required"),
        (FRENCH.replace("options:", "option:"), "option: Extra"),
        (FRENCH + "prompt: Choisissez.", "must list `options`"),
        (FRENCH + "prompt: '{{ options | join }}'", "loop.index"),
        (FRENCH + "prompt: '{% for'", "Jinja"),
        (FRENCH + "prompt: '{{ options.__class__.__mro__ }}'", "unsafe"),
        ("", "must hold the keys"),
        ("[" * 5000, "cannot be read"),
        ("#" * 2_000_000, "over the limit"),
        (yaml.dump({"format": 2}), "format"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_faulty_file_names_its_fault(text, message, tmp_path):
    (path := tmp_path / "wording.yml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        read_wording(path)


WVS = (TASKS_PATH / "wvs" / "wording" / "en.yml").read_text(encoding="utf-8")


def trigrams(text):
    return set(re.findall("(?=(...))", f" {text.lower()} "))


def test_every_english_label_is_nearest_to_the_codebooks_label_for_its_code(shared):
    wording, yes_no = bundled_wording("wvs", "en"), {"Mentioned": "Yes", "Not mentioned": "No"}
    for question in json.loads((shared / "reference" / "wvs7_codebook.json").read_bytes()):
        ours = [label for label in wording.labels(question["id"]) if label]
        theirs = [yes_no.get(o["label"], o["label"]) for o in question["options"] if not o["label"].isdigit()]
        likeness = [[len(trigrams(a) & trigrams(b)) / len(trigrams(a) | trigrams(b)) for b in theirs] for a in ours]
        assert list(linear_sum_assignment(likeness, maximize=True)[1]) == list(range(len(theirs))), question["id"]


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "en"])
def test_the_world_values_survey_is_translated_whole_and_marked(language):
    wording, english = bundled_wording("wvs", language), bundled_wording("wvs", "en")
    assert (wording.language, wording.origin) == (language, "model-translated")
    assert len({wording.shown(item).statement for item in wording.due.items}) == 258
    same = [item for item, block in wording.block_of.items() if block.items[item] == english.block_of[item].items[item]]
    assert len(same) <= 3  # such as "Prostitution" in French


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WVS.replace("      Q6: Religion\n", ""), "items Q6 are missing"),
        (WVS.replace("Q6:", "q1:"), "q1 is given twice"),
        (WVS.replace("Q46:", "Q1:"), "Q1 is given twice"),
        (WVS + "      Q223: Party\n", "Q223 are not in"),
        (WVS.replace("0: Not a member", "3: Not a member"), "Q94 must be keyed by the codes 2, 1, 0"),
        (WVS.replace(", 10: Right}", "}"), "Q240 must be keyed by the codes 1, 10"),
        (WVS.replace("2: Equality", "2: freedom"), "different labels"),
        (WVS.replace("{1: Left, 10: Right}", "[Left, Right]"), "options: Input should be a valid dictionary"),
        (WVS + "prompt: '{{ question }} {{ subject }} {{ options | length }}'", "prompt must show"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_faulty_world_values_file_names_its_fault(text, message, tmp_path):
    (path := tmp_path / "wording.yml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        read_wording(path)
