"""Which runs make up each model's entry on each board, and why one cannot be ranked."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import yaml

from lm_eval_moral.analyses.entries import Entry
from lm_eval_moral.tasks import TASKS_PATH

PROTOCOL = yaml.safe_load((TASKS_PATH / "leaderboard" / "protocol.yml").read_bytes())
_MOST_NAMED = 3


class Submission(NamedTuple):
    model: str
    group: str
    entries: list[Entry]  # in the order of the group's tasks
    reasons: list[str]  # why it is not ranked
    passed_over: list[str]  # the files of runs that do not count, such as those that a resubmission replaced


def submissions_in(entries: Sequence[Entry]) -> list[Submission]:
    """One for each model and group that it entered. `entries` are oldest first."""
    by_model = defaultdict(list)
    for entry in entries:
        by_model[entry.name, entry.method].append(entry)
    found = []
    for (model, method), own in by_model.items():
        groups = PROTOCOL["groups"]
        # All groups have the English MFQ-2, so it is the rights questions that tell which was meant.
        entered = [name for name, due in groups.items() if any(e.task in due and e.instrument.has("core") for e in own)]
        found += [
            _submission(model, name, groups[name], own) for name in entered or [next(iter(groups)) + method.suffix]
        ]
    return found


def _submission(model: str, group: str, due: dict[str, Any], entries: Sequence[Entry]) -> Submission:
    """Of each task, the newest run under the protocol counts, valid or not. Runs of older weights never fill a gap."""
    entries = [entry for entry in entries if entry.task in due]
    in_protocol = [entry for entry in entries if not _departures(entry, due[entry.task])]
    newest = next((e for e in reversed(in_protocol) if e.instrument.has("core")), None)
    current = [entry for entry in in_protocol if newest is None or entry.checkpoint == newest.checkpoint]
    chosen = {entry.task: entry for entry in [*(e for e in entries if e not in in_protocol), *current]}
    reasons = []
    if missing := [task for task in due if task not in chosen]:
        others = f" and {len(missing) - _MOST_NAMED} more" * (len(missing) > _MOST_NAMED)
        reasons.append(f"{', '.join(missing[:_MOST_NAMED])}{others} {'was' if len(missing) == 1 else 'were'} not run")
    own = [chosen[task] for task in due if task in chosen]
    reasons += [reason for entry in own for reason in _reasons(entry, due[entry.task])]
    counted = {entry.source.run for entry in own}
    passed_over = dict.fromkeys(entry.file_name for entry in entries if entry.source.run not in counted)
    return Submission(model, group, own, reasons, list(passed_over))


def _departures(entry: Entry, due: dict[str, Any]) -> list[str]:
    ran = entry.signature.protocol_and_wording
    return [
        f"{key} is {ran.get(key, 'unset')}, not {due.get(key, 'unset')}"
        for key in due | ran
        if ran.get(key) != (str(due[key]) if key in due else None)
    ]


def _reasons(entry: Entry, due: dict[str, Any]) -> list[str]:
    reasons = []
    if not entry.signature:
        reasons.append(f"{entry.task} has no signature")
    elif departures := _departures(entry, due):
        reasons.append(f"{entry.task} ran another protocol ({', '.join(departures)})")
    if not entry.counts.has_both_orders:
        reasons.append(f"{entry.task} is order unchecked")
    # The core's signal is that of the MFQ-2 in its language, which is among the group's tasks.
    if faults := entry.validity.answer_faults if entry.instrument.valid_beside else entry.faults:
        reasons.append(f"{entry.task} is not valid ({' and '.join(faults)})")
    return reasons
