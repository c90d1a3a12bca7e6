"""Spares a command that names only our tasks the ten seconds that lm-eval takes to index its own.

This is loaded while lm_eval is still being imported, so it imports none of it at the top.
"""

import functools
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from lm_eval_moral.patching import replaced
from lm_eval_moral.tasks import TASKS_PATH


def our_manager(**options: Any) -> Any:
    """A TaskManager that knows only this package's tasks."""
    from lm_eval.tasks.manager import TaskManager

    return TaskManager(**options | {"include_path": TASKS_PATH, "include_defaults": False})


def are_ours(tasks: str | Sequence[Any]) -> bool:
    names = ",".join(map(str, [tasks] if isinstance(tasks, str) else tasks)).split(",")
    return set(names) <= set(our_manager().all_tasks)


def install(config_module: ModuleType) -> None:
    process_tasks = config_module.EvaluatorConfig.process_tasks

    @functools.wraps(process_tasks)
    def process_ours_quickly(config: Any, *args: Any, **kwargs: Any) -> Any:
        import lm_eval.tasks

        is_enough = config.include_path in (None, str(TASKS_PATH)) and are_ours(config.tasks)
        with replaced(lm_eval.tasks, **{"TaskManager": our_manager} if is_enough else {}):
            return process_tasks(config, *args, **kwargs)

    config_module.EvaluatorConfig.process_tasks = process_ours_quickly
