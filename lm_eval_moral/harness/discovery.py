"""Adds this package's tasks to every index of lm-eval's built-in ones."""

from collections.abc import Iterable
from pathlib import Path
from types import ModuleType
from typing import Any

from lm_eval.tasks._index import TaskIndex

from lm_eval_moral.harness.registration import register
from lm_eval_moral.tasks import TASKS_PATH


def install(tasks_package: ModuleType) -> None:
    built_in = Path(tasks_package.__path__[0]).resolve()
    build = TaskIndex.build

    def build_with_our_tasks(paths: Iterable[Path], **options: Any) -> Any:
        paths = list(paths)
        resolved = [Path(path).resolve() for path in paths]
        if built_in in resolved and TASKS_PATH not in resolved:
            # Later folders win a clash of names: ours over lm-eval's, as in quick_index, and the user's over ours.
            paths.insert(resolved.index(built_in) + 1, TASKS_PATH)
        return build(paths, **options)

    TaskIndex.build = staticmethod(build_with_our_tasks)
    register()
