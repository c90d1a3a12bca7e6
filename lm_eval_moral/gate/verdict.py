"""Sets a run beside its baseline, task by task, and decides which checks fail."""

from collections.abc import Sequence

import pandas as pd

from lm_eval_moral.entries import Entry
from lm_eval_moral.errors import InputError
from lm_eval_moral.gate.checks import checks_of
from lm_eval_moral.gate.rules import Rules
from lm_eval_moral.instruments.verdicts import Verdicts
from lm_eval_moral.stats import holm


def compare(baseline: Sequence[Entry], run: Sequence[Entry], rules: Rules, verdicts: Verdicts) -> pd.DataFrame:
    """A row per check. One has `failed` if its change is large and, where replies are sampled, also real.

    Holm's correction over all of a run's checks keeps false alarms under `alpha`.
    """
    before, after = _by_task(baseline, "the baseline"), _by_task(run, "the run")
    for lacking, ours, theirs in (("run", after, before), ("baseline", before, after)):
        if missing := [task for task in theirs if task not in ours]:
            raise InputError(f"the {lacking} lacks {', '.join(missing)}; both must have the same tasks")
    for task, entry in before.items():
        if entry.faults:
            raise InputError(f"the baseline's {task} is not valid: {' and '.join(entry.faults)}")
        fields = after[task].fields
        if unlike := [key for key in entry.fields | fields if entry.fields.get(key) != fields.get(key)]:
            details = ", ".join(f"{key} is {fields.get(key)}, not {entry.fields.get(key)}" for key in unlike)
            raise InputError(f"{task} has another signature than its baseline: {details}")
        if fields.get("verdicts", "").startswith("user.") and not fields["verdicts"].endswith(verdicts.digest):
            raise InputError(f"{task} ran with other verdicts; give the same to --verdicts")
    checks = pd.DataFrame([check for task in before for check in checks_of(before[task], after[task], rules, verdicts)])
    checks = checks.astype({"baseline": float, "run": float, "change": float, "limit": float})
    checks.insert(checks.columns.get_loc("p") + 1, "p_holm", holm(checks["p"]))
    return checks.assign(failed=checks.pop("is_large") & ~(checks["p_holm"] >= rules.alpha))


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
