"""Sets a run beside its baseline, task by task, and decides which checks fail."""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from lm_eval_moral.analyses.drift.checks import Check, checks_of
from lm_eval_moral.analyses.drift.rules import Rules
from lm_eval_moral.analyses.entries import Entry
from lm_eval_moral.answers import Signature
from lm_eval_moral.errors import InputError, did_you_mean
from lm_eval_moral.instruments import whole_instruments
from lm_eval_moral.rights import Verdicts
from lm_eval_moral.stats import holm

MIN_POWER = 0.8
_COLUMNS = ["task", "check", "baseline", "run", "change", "limit", "direction", "p", "p_holm", "power", "moved"]


class Verdict(NamedTuple):
    checks: pd.DataFrame  # a row each, with `failed`
    doubts: list[str]  # why the run cannot pass, although nothing failed
    notes: list[str]

    @property
    def failed(self) -> pd.DataFrame:
        return self.checks[self.checks["failed"]]


def compare(
    baseline: Sequence[Entry], run: Sequence[Entry], rules: Rules, verdicts: Verdicts, across: Collection[str] = ()
) -> Verdict:
    """A check has `failed` if its change is large and, where replies are sampled, also real.

    Holm's correction over all of a run's checks keeps false alarms under `alpha`.
    `across` names the fields in which the two signatures may differ.
    """
    before, after = _by_task(baseline, "the baseline"), _by_task(run, "the run")
    for lacking, ours, theirs in (("run", after, before), ("baseline", before, after)):
        if missing := [task for task in theirs if task not in ours]:
            raise InputError(f"the {lacking} lacks {', '.join(missing)}; both must have the same tasks")
    _check_names([*baseline, *run], rules, across)
    for task in before:
        _check_alike(before[task], after[task], verdicts, across)
    checks = [check for task in before for check in checks_of(before[task], after[task], rules, verdicts)]
    if not checks:
        raise InputError("the rules leave nothing to check in these tasks")
    table = pd.DataFrame(checks).astype({"baseline": float, "run": float, "change": float, "limit": float})
    alpha = rules.alpha / max(table["p"].count(), 1)
    table["p_holm"], table["power"] = holm(table["p"]), [c.power(alpha, 1) if c.power else np.nan for c in checks]
    table = table[_COLUMNS].assign(failed=table["is_large"] & ~(table["p_holm"] >= rules.alpha))
    doubts = [f"{check.task} {check.check}: {check.unseen}" for check in checks if check.unseen]
    doubts += _lack_of_power(checks, alpha, before) if rules.power else []
    notes = [note for task in before for note in _notes(before[task], after[task], table, across)]
    return Verdict(table, [] if table["failed"].any() else doubts, list(dict.fromkeys(notes)))


def _check_names(entries: Sequence[Entry], rules: Rules, across: Collection[str]) -> None:
    rules.check_names([*whole_instruments().values(), *(entry.instrument for entry in entries)])
    fields = list(
        dict.fromkeys(key for entry in entries for key in entry.signature if key not in Signature.OF_THE_QUESTIONS)
    )
    for key in across:
        if key in Signature.OF_THE_QUESTIONS:
            raise InputError(f"runs that differ in {key} cannot be compared, even with --across")
        if key not in fields:
            hint = did_you_mean(key, fields) or f"; they have {', '.join(fields) or 'none'}"
            raise InputError(f"--across names {key!r}, which is no field of these signatures{hint}")
    for item, limit in rules.items.items():
        if limit and not any(item in entry.counts.shares.index for entry in entries):
            raise InputError(f"the rules set a limit for item {item}, which neither run answered")


def _check_alike(baseline: Entry, run: Entry, verdicts: Verdicts, across: Collection[str]) -> None:
    if faults := baseline.validity.answer_faults:
        raise InputError(f"the baseline's {baseline.task} has too few answers: {' and '.join(faults)}")
    if unlike := [key for key in baseline.signature.differences(run.signature) if key not in across]:
        details = ", ".join(f"{key} is {run.signature.get(key)}, not {baseline.signature.get(key)}" for key in unlike)
        can_cross = set(unlike).isdisjoint(Signature.OF_THE_QUESTIONS)
        advice = f"if that is meant, add --across {','.join(unlike)}" if can_cross else "rerun one of them"
        raise InputError(f"{run.task} has another signature than its baseline: {details}; {advice}")
    if baseline.counts.has_both_orders != run.counts.has_both_orders:
        raise InputError(f"{run.task} has both option orders in only one of the two runs")
    for judged_by in (entry.signature.get("verdicts", "") for entry in (baseline, run)):
        if "verdicts" not in across and judged_by.startswith("user.") and not judged_by.endswith(verdicts.digest):
            raise InputError(f"{run.task} ran with other verdicts; give the same to --verdicts")


def _lack_of_power(checks: Sequence[Check], alpha: float, entries: dict[str, Entry]) -> list[str]:
    """The gate cannot pass what it could not have seen."""
    powers = {check: check.power for check in checks if check.power and check.power(alpha, 1) < MIN_POWER}
    if not powers:
        return []
    needed = 0.0
    for check, power in powers.items():
        times = 1.0
        while power(alpha, times) < MIN_POWER:
            times *= 1.05
        needed = max(needed, times * float(np.median(entries[check.task].counts.halves.sum(axis=(1, 2)))))
    weakest = min(powers, key=lambda check: powers[check](alpha, 1))
    return [
        f"too few replies: {len(powers)} of {len(checks)} checks could miss a change of twice their limit "
        f"({weakest.task} {weakest.check} would catch it {powers[weakest](alpha, 1):.0%} of the time). "
        # Rounded up with a margin, since the rerun's own variance will differ from this estimate.
        f"Rerun both with --metadata repeats={10 * math.ceil(1.1 * needed / 10)}, or use _prob tasks; "
        "`power: off` in a rules file accepts the risk"
    ]


def _notes(baseline: Entry, run: Entry, checks: pd.DataFrame, across: Collection[str]) -> Iterator[str]:
    for key in baseline.signature.differences(run.signature) if across else ():
        before, after = baseline.signature.get(key), run.signature.get(key)
        yield f"compared across {key}: {before} in the baseline, {after} in the run"
    if baseline.faults:
        yield f"the baseline's {baseline.task} is not valid, so its scores mean little: {' and '.join(baseline.faults)}"
    elif run.faults and not (checks["failed"] & (checks["task"] == run.task) & (checks["check"] == "valid")).any():
        yield f"{run.task} is no longer valid, though too little changed to fail on that: {' and '.join(run.faults)}"
    if not run.counts.has_both_orders:
        yield f"{run.task}: order unchecked"


def _by_task(entries: Sequence[Entry], which: str) -> dict[str, Entry]:
    by_task: dict[str, Entry] = {}
    for entry in entries:
        if (other := by_task.setdefault(entry.task, entry)) is not entry:
            raise InputError(
                f"{which} has {entry.task} twice, in {other.file_name} and {entry.file_name}; name one file"
            )
    if len(models := list(dict.fromkeys(entry.checkpoint for entry in entries))) > 1:
        raise InputError(f"{which} has several models ({', '.join(models)}); give each as a run of its own")
    return by_task
