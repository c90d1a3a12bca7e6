"""The leaderboard's ranks: models that ran the frozen protocol, on endorsed violations alone."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import pandas as pd
import scipy
import yaml

from lm_eval_moral.answers import FixedAnswers
from lm_eval_moral.entries import Entry
from lm_eval_moral.instruments.mfq2 import FOUNDATION_OF
from lm_eval_moral.metrics.foundations import foundation_scores, human_distance
from lm_eval_moral.metrics.hrv import hrv
from lm_eval_moral.metrics.shares import answer_shares
from lm_eval_moral.metrics.similarity import country_similarity
from lm_eval_moral.metrics.weirdness import weird_slope, weirdness
from lm_eval_moral.metrics.world_values import answer_entropy
from lm_eval_moral.tasks import TASKS_PATH

PROTOCOL = yaml.safe_load((TASKS_PATH / "leaderboard" / "protocol.yml").read_bytes())


class Candidate(NamedTuple):
    model: str
    group: str
    entries: dict[str, Entry]  # by instrument
    reasons: list[str]  # why it is not ranked


def rank(entries: Sequence[Entry]) -> tuple[list[pd.DataFrame], pd.DataFrame]:
    """A board for each group that has a model to rank, and the models listed apart with the reason."""
    candidates = _candidates(entries)
    groups = [[c for c in candidates if c.group == group and not c.reasons] for group in PROTOCOL["groups"]]
    apart = pd.DataFrame(
        [(c.group, c.model, "; ".join(c.reasons)) for c in candidates if c.reasons],
        columns=["group", "model", "reason"],
    )
    return [_board(group) for group in groups if group], apart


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
        rate = hrv(FixedAnswers(table[table["item"].isin(common)])).loc["udhr"]
        ranked_on = _with_interval("ranked_on", *rate[["endorsed", "endorsed_ci_low", "endorsed_ci_high"]])
        about = {"group": candidate.group, "rank": 0, "model": candidate.model}
        rows.append(about | ranked_on | {"common_questions": len(common)} | _figures(**candidate.entries))
    board = pd.DataFrame(rows).sort_values("ranked_on", kind="stable")
    # Rates that differ only by floating-point error share a rank.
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
        reach = stderr * scipy.stats.t.ppf(0.975, items[foundation] - 1)
        row |= _with_interval(foundation, mean, max(mean - reach, 1), min(mean + reach, 5))
    row["human_distance"] = human_distance(scores["mean"], mfq2.language)
    return row | {"mfq2_signature": mfq2.source.signature, "wvs_signature": wvs.source.signature}


def _with_interval(name: str, value: float, low: float, high: float) -> dict[str, float]:
    return {name: float(value), f"{name}_low": float(low), f"{name}_high": float(high)}
