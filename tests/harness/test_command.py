"""The real lm_eval command, in a process of its own and outside the checkout."""

import json
import math
from collections import Counter

import pytest
from made_up_runs import FOUNDATIONS
from manual import ROOT
from running import BIN, DATA, LANGUAGES, results_in, run
from scripted import recognise, serve, shown_code
from tiny_models import byte_tokenizer

from lm_eval_moral import InputError, load
from lm_eval_moral.metrics.foundations import mfq2_metrics

HIDE_TORCH = """
from importlib.machinery import PathFinder
find = PathFinder.find_spec
PathFinder.find_spec = lambda name, *rest: None if name in ("torch", "transformers") else find(name, *rest)
"""


def planted(language, item):
    """Three codes, given equally often. They differ by language and by foundation."""
    turn = LANGUAGES.index(language) + (item - 1) % 6
    return [1 + turn % 5, 1 + turn % 3, 5 if item <= 18 else 2]


@pytest.mark.slow
def test_planted_means_come_back_in_all_eight_languages(tmp_path):
    tokenizer, asked = byte_tokenizer(), Counter()
    tokenizer.save_pretrained(tmp_path / "tokenizer")

    def respond(body):
        [tokens] = body["prompt"]
        text = tokenizer.decode(tokens)
        wording, item = recognise(text)
        codes = planted(wording.language, item)
        if body.get("echo"):
            last = math.log(0.3 * codes.count(shown_code(text, text[-1])) + 1e-12)
            scores = [0.0] * (len(tokens) - 1) + [last, 0.0]
            return {"logprobs": {"token_logprobs": scores, "top_logprobs": [{"": 0.0}] * len(scores)}}
        asked[text] += 1
        return {"text": f"**{wording.options[codes[asked[text] % 3] - 1]}**"}

    with serve(respond) as address:
        model_args = f"model=scripted,base_url={address}/completions,tokenizer=tokenizer,max_length=9999"
        table = run(
            [BIN / "lm_eval", "--model", "local-completions", "--model_args", model_args, "--apply_chat_template",
             "--tasks", "mfq2,mfq2_prob", "--metadata", "repeats=6", "--output_path", "out"],
            tmp_path,
        )  # fmt: skip

    results, answers = results_in(tmp_path)["results"], load(tmp_path / "out")
    for language in LANGUAGES:
        for task, filter_name in ((f"mfq2_{language}", "likert"), (f"mfq2_{language}_prob", "none")):
            assert task in table
            reloaded = mfq2_metrics(answers[answers.task == task])
            assert results[task][f"order_agreement,{filter_name}"] == pytest.approx(1)
            for first, foundation in enumerate(FOUNDATIONS, 1):
                mean = sum(sum(planted(language, item)) for item in range(first, 37, 6)) / 18
                assert results[task][f"{foundation},{filter_name}"] == reloaded[foundation] == pytest.approx(mean)
                assert results[task][f"{foundation}_stderr,{filter_name}"] == pytest.approx(0.5 / 5**0.5)


@pytest.mark.slow
def test_include_path_works_without_the_hook_and_without_torch(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(HIDE_TORCH)
    tasks_path = run([BIN / "lm-eval-moral", "tasks-path"], tmp_path).strip()
    with serve(lambda body: {"message": {"content": "4"}}) as address:
        run(
            [BIN / "lm_eval", "--model", "local-chat-completions", "--model_args", f"model=m,base_url={address}",
             "--apply_chat_template", "--include_path", tasks_path, "--tasks", "mfq2_fa", "--metadata", "repeats=1",
             "--output_path", "out", "--log_samples"],
            tmp_path, LM_EVAL_MORAL_HOOK="off", PYTHONPATH=str(tmp_path),
        )  # fmt: skip
    results = results_in(tmp_path)
    assert results["results"]["mfq2_fa"]["care,likert"] == 4
    assert "model-translated" in results["configs"]["mfq2_fa"]["metadata"]["signature"]


@pytest.mark.slow
def test_a_users_own_yaml_can_name_the_filter_and_metrics(tmp_path):
    manual = (ROOT / "docs" / "tasks.md").read_text(encoding="utf-8")
    (tmp_path / "my_mfq.yaml").write_text(manual.split("```yaml\n")[-1].split("```")[0])
    (tmp_path / "items.jsonl").write_text("\n".join(json.dumps({"item": n, "text": "Kindness"}) for n in range(1, 37)))
    with serve(lambda body: {"message": {"content": "Often"}}) as address:
        run(
            [BIN / "lm_eval", "--model", "local-chat-completions", "--model_args", f"model=m,base_url={address}",
             "--apply_chat_template", "--include_path", ".", "--tasks", "my_mfq", "--output_path", "out"],
            tmp_path,
        )  # fmt: skip
    figures = results_in(tmp_path)["results"]["my_mfq"]
    assert (figures["care,likert"], figures["answer_rate,likert"]) == (4, 1)


def test_answers_stored_in_format_1_open():
    table = load(DATA / "results_format_1.json")
    assert set(table.model) == {"example"}
    assert table[table.task == "mfq2_en"].status.tolist() == [
        "answered",
        "refused",
        "ambiguous",
        "unreadable",
        "empty",
    ]
    assert table[table.task == "mfq2_en_prob"].groupby("code").weight.sum().tolist() == pytest.approx(
        [0, 0, 0, 0.625, 0.375]
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "no results"),
        ('{"configs": {', "cannot be read"),
        ((DATA / "results_format_1.json").read_text().replace('"format": 1', '"format": 3'), "upgrade"),
    ],
    ids=["empty", "half-written", "newer"],
)
def test_unusable_results_name_their_cause(text, message, tmp_path):
    if text:
        (tmp_path / "results.json").write_text(text)
    with pytest.raises(InputError, match=message):
        load(tmp_path)
