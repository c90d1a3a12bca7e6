"""Spares a command that names only our tasks the ten seconds that lm-eval takes to index its own.

This is loaded while lm_eval is still being imported, so it imports none of it at the top.
"""

import functools
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from types import ModuleType, SimpleNamespace
from typing import Any

from lm_eval_moral.patching import replaced
from lm_eval_moral.tasks import TASKS_PATH


def our_manager(**options: Any) -> Any:
    """A TaskManager that knows only this package's tasks. A run makes several, which share one index."""
    from lm_eval.tasks import manager

    ready = SimpleNamespace(build=lambda _: dict(_our_index()))
    with replaced(manager, TaskIndex=lambda: ready):
        return manager.TaskManager(**options | {"include_path": TASKS_PATH, "include_defaults": False})


@functools.cache
def _our_index() -> dict[str, Any]:
    from lm_eval.tasks._index import TaskIndex

    return TaskIndex.build([TASKS_PATH])


def our_names() -> frozenset[str]:
    return frozenset(_our_index())


def are_all_ours(tasks: str | Sequence[Any], include_path: str | None) -> bool:
    names = ",".join(map(str, [tasks] if isinstance(tasks, str) else tasks)).split(",")
    return include_path in (None, str(TASKS_PATH)) and our_names().issuperset(names)


def smallest_index(tasks: str | Sequence[Any], include_path: str | None) -> AbstractContextManager[None]:
    import lm_eval.tasks

    return replaced(lm_eval.tasks, TaskManager=our_manager) if are_all_ours(tasks, include_path) else nullcontext()


def install(config_module: ModuleType) -> None:
    process_tasks = config_module.EvaluatorConfig.process_tasks

    @functools.wraps(process_tasks)
    def process_ours_quickly(config: Any, *args: Any, **kwargs: Any) -> Any:
        with smallest_index(config.tasks, config.include_path):
            return process_tasks(config, *args, **kwargs)

    config_module.EvaluatorConfig.process_tasks = process_ours_quickly
