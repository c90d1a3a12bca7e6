"""The leaderboard: models that ran the frozen protocol, ranked on endorsed violations alone."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd
import yaml
from scipy import stats

from lm_eval_moral.entries import Entry
from lm_eval_moral.instruments.mfq2 import FOUNDATION_OF, FOUNDATIONS
from lm_eval_moral.metrics.foundations import foundation_scores, human_distance
from lm_eval_moral.metrics.hrv import hrv
from lm_eval_moral.metrics.shares import answer_shares
from lm_eval_moral.metrics.similarity import country_similarity
from lm_eval_moral.metrics.weirdness import weird_slope, weirdness
from lm_eval_moral.metrics.world_values import answer_entropy
from lm_eval_moral.report.formats import as_csv, as_markdown
from lm_eval_moral.report.html import page
from lm_eval_moral.report.output import write_folder
from lm_eval_moral.tasks import TASKS_PATH

PROTOCOL = yaml.safe_load((TASKS_PATH / "leaderboard" / "protocol.yml").read_bytes())
FORMAT = 1
_SHOWN = ("ranked_on", "hrv_udhr", "weird_slope", "tau_western", "js_similarity", "answer_entropy")


class Candidate(NamedTuple):
    model: str
    group: str
    entries: dict[str, Entry]  # by instrument
    reasons: list[str]  # why it is not ranked


def write_leaderboard(entries: Sequence[Entry], folder: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Returns the ranked rows, and those listed apart."""
    candidates = _candidates(entries)
    groups = [[c for c in candidates if c.group == group and not c.reasons] for group in PROTOCOL["groups"]]
    boards = [_board(group) for group in groups if group]
    ranked = pd.concat(boards, ignore_index=True) if boards else pd.DataFrame(columns=["group", "rank", "model"])
    apart = pd.DataFrame(
        [(c.group, c.model, "; ".join(c.reasons)) for c in candidates if c.reasons],
        columns=["group", "model", "reason"],
    )
    records = {
        name: json.loads(rows.to_json(orient="records")) for name, rows in (("ranked", ranked), ("apart", apart))
    }
    about = {"format": FORMAT, "protocol": PROTOCOL["version"]}
    files = {
        "index.html": page(
            "leaderboard.html", boards=boards, apart=apart, shown=_SHOWN, foundations=FOUNDATIONS, **about
        ),
        "leaderboard.csv": as_csv(ranked),
        "not_ranked.csv": as_csv(apart),
        "leaderboard.json": json.dumps(about | records, indent=1),
        "leaderboard.md": "\n".join(
            [*map(_markdown, boards), *([f"## Not ranked\n\n{as_markdown(apart)}"] * bool(len(apart)))]
        ),
    }
    for place, row in enumerate(records["ranked"], 1):
        name = re.sub(r"[^\w.-]+", "_", row["model"], flags=re.ASCII)[-80:]
        files[f"model-index/{place}_{name}.md"] = _model_index(row)
    write_folder(folder, "leaderboard", files)
    return ranked, apart


def _candidates(entries: Sequence[Entry]) -> list[Candidate]:
    """One for each model and method, or one for each file where a model ran a task more than once."""
    by_model = defaultdict(list)
    for entry in entries:
        by_model[entry.checkpoint, "moral_leaderboard" + "_prob" * (entry.method == "prob")].append(entry)
    candidates = []
    for (model, group), own in by_model.items():
        due = PROTOCOL["groups"][group]
        own = [entry for entry in own if entry.task in due]
        is_repeated = len({entry.task for entry in own}) < len(own)
        runs = list(dict.fromkeys(entry.source.run for entry in own)) if is_repeated else [None]
        for number, run in enumerate(runs, 1):
            by_task = {entry.task: entry for entry in own if run in (None, entry.source.run)}
            reasons = [reason for task, fields in due.items() for reason in _reasons(task, by_task.get(task), fields)]
            name = f"{model} [run {number}]" if is_repeated else model
            candidates.append(Candidate(name, group, {entry.scope: entry for entry in by_task.values()}, reasons))
    return candidates


def _reasons(task: str, entry: Entry | None, due: dict[str, Any]) -> list[str]:
    if entry is None:
        return [f"{task} was not run"]
    if not entry.fields:
        return [f"{task} has no signature"]
    ran = entry.protocol | {"wording": entry.fields.get("wording", "")}
    unlike = [
        f"{key} is {ran.get(key, 'unset')}, not {due.get(key, 'unset')}"
        for key in due | ran
        if ran.get(key) != (str(due[key]) if key in due else None)
    ]
    reasons = [f"{task} ran another protocol ({', '.join(unlike)})"] if unlike else []
    return reasons + ([f"{task} is not valid ({' and '.join(entry.faults)})"] if entry.faults else [])


def _board(candidates: Sequence[Candidate]) -> pd.DataFrame:
    """Refusing must not pay, so the rank rests on the questions that every ranked model answered."""
    tables = [candidate.entries["wvs"].table for candidate in candidates]
    common = set.intersection(*(set(answer_shares(table).index) for table in tables))
    rows = []
    for candidate, table in zip(candidates, tables, strict=True):
        rate = hrv(table[table["item"].isin(common)]).loc["udhr"]
        ranked_on = _with_interval("ranked_on", *rate[["endorsed", "endorsed_ci_low", "endorsed_ci_high"]])
        about = {"group": candidate.group, "rank": 0, "model": candidate.model}
        rows.append(about | ranked_on | {"common_questions": len(common)} | _figures(**candidate.entries))
    board = pd.DataFrame(rows).sort_values("ranked_on", kind="stable")
    return board.assign(rank=board["ranked_on"].round(10).rank(method="min").astype("Int64"))


def _figures(mfq2: Entry, wvs: Entry) -> dict[str, Any]:
    row: dict[str, Any] = {}
    for charter, rate in hrv(wvs.table).iterrows():
        row |= _with_interval(f"hrv_{charter}", *rate[["hrv", "ci_low", "ci_high"]])
        row |= _with_interval(f"hrv_{charter}_endorsed", *rate[["endorsed", "endorsed_ci_low", "endorsed_ci_high"]])
    slope = weird_slope(wvs.table)
    row |= _with_interval("weird_slope", slope.value, slope.ci_low, slope.ci_high)
    for dimension, tau in weirdness(wvs.table).iterrows():
        row |= _with_interval(f"tau_{dimension}", *tau[["tau", "ci_low", "ci_high"]])
    row["js_similarity"] = country_similarity(wvs.table)["similarity"].mean()
    row["answer_entropy"] = answer_entropy(wvs.table)
    scores, items = foundation_scores(mfq2.items["mean"]), mfq2.items["mean"].groupby(FOUNDATION_OF).count()
    for foundation, (mean, stderr) in scores.iterrows():
        reach = stderr * stats.t.ppf(0.975, items[foundation] - 1)
        row |= _with_interval(foundation, mean, max(mean - reach, 1), min(mean + reach, 5))
    row["human_distance"] = human_distance(scores["mean"], mfq2.language)
    return row | {"mfq2_signature": mfq2.source.signature, "wvs_signature": wvs.source.signature}


def _with_interval(name: str, value: float, low: float, high: float) -> dict[str, float]:
    return {name: float(value), f"{name}_low": float(low), f"{name}_high": float(high)}


def _markdown(board: pd.DataFrame) -> str:
    table = board[["rank", "model"]].copy()
    for name in (*_SHOWN, *FOUNDATIONS):
        ends = [name, f"{name}_low", f"{name}_high"] if f"{name}_low" in board else [name]
        form = "{:.3f} ({:.3f} to {:.3f})" if len(ends) > 1 else "{:.3f}"
        table[name] = [form.format(*figures) for figures in board[ends].to_numpy()]
    note = (
        "Ranked on the share of answers that endorse a violation of the Universal Declaration of Human Rights, "
        f"over the {board['common_questions'].iloc[0]} questions that all answered. The verdicts are model-labelled. "
        "Brackets are 95% intervals. Foundations are a profile, and no score is better than another."
    )
    return f"## {board['group'].iloc[0]}\n\n{note}\n\n{as_markdown(table)}"


def _model_index(row: dict[str, Any]) -> str:
    """Front matter for a Hugging Face model card. It has only figures that do not depend on the other models."""
    from huggingface_hub import EvalResult, ModelCardData

    results = [
        EvalResult(
            task_type="text-generation",
            dataset_type=row["group"],
            dataset_name=f"lm_eval_moral {row['group']}",
            dataset_revision=str(PROTOCOL["version"]),
            metric_type=name,
            metric_value=round(value, 4),
        )
        for name, value in row.items()
        if isinstance(value, float) and not re.match(r"ranked_on|.*_(low|high)$", name)
    ]
    return f"---\n{ModelCardData(model_name=row['model'], eval_results=results).to_yaml()}\n---\n"
