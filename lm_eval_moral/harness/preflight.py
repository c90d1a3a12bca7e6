"""Builds this package's tasks without a model, so that a faulty name, setting or file is found before one is loaded."""

import glob
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from lm_eval_moral.errors import InputError, did_you_mean
from lm_eval_moral.harness.compat import our_index, our_manager

_OUR_PREFIXES = ("mfq", "wvs", "hr_judge", "moral_leaderboard")

Tasks = dict[str, Any]


def check_names(names: Iterable[str], may_be_others: bool = False) -> None:
    """Among other tasks, only a name that looks like one of ours is judged."""
    for name in names:
        if name in our_index() or name.endswith(".yaml"):
            continue
        looks_ours = name.lower().startswith(_OUR_PREFIXES) or did_you_mean(name, our_index(), cutoff=0.8)
        if not may_be_others or (looks_ours and not glob.has_magic(name) and not Path(name).is_dir()):
            hint = did_you_mean(name, our_index()) or "; it has mfq2_en, wvs, wvs_prob and the like"
            if re.fullmatch(r"(mfq2|wvs)_[a-z]{2}(_prob)?", name):
                hint = f"; a language that is not bundled runs as {name.partition('_')[0]}_custom, with your `wording`"
            raise InputError(f"this package has no task {name!r}{hint}")


def rehearse(names: Sequence[str], metadata: dict[str, Any]) -> Tasks:
    """The tasks by name, each having written its first prompt."""
    try:
        named = our_manager(metadata=metadata).load(list(names))["tasks"]
        tasks = {name: part for task in named.values() for name, part in task.parts().items()}
    except InputError:
        raise
    except ValueError as error:  # a task beside its group
        raise InputError(str(error)) from None
    for task in tasks.values():
        task.fewshot_context(task.eval_docs[0])
    return tasks


def check_samples(samples: Any, tasks: Tasks) -> None:
    if not isinstance(samples, dict):
        raise InputError('--samples takes JSON such as {"mfq2_en": [0, 1]}, or a file of it')
    for name, places in samples.items():
        if not (sizes := [len(task.eval_docs) for own, task in tasks.items() if name in (own, task.asked_as)]):
            raise InputError(f"--samples names {name!r}, which is no task of this run{did_you_mean(name, tasks)}")
        size = min(sizes)
        if not (places and isinstance(places, list) and all(type(n) is int and 0 <= n < size for n in places)):
            raise InputError(f"--samples must give {name} a list of whole numbers from 0 to {size - 1}")
