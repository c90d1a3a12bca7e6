"""The one place where this package attaches to a run: a wrapper around lm_eval.evaluator.evaluate.

lm-eval never shows a task its model, and a repeat carries no index. The wrapper sends the requests of
our tasks, and only those, to a backend of ours. A run without our tasks passes through untouched.
"""

import functools
import inspect
from collections.abc import Callable, Iterator, Mapping
from types import ModuleType
from typing import TYPE_CHECKING, Any

from lm_eval.api.instance import Instance

from lm_eval_moral.errors import InputError

if TYPE_CHECKING:
    from lm_eval_moral.harness.asking import Asker
    from lm_eval_moral.harness.task import SurveyTask


def install(evaluator: ModuleType) -> None:
    evaluate = evaluator.evaluate
    if hasattr(evaluate, "routes_surveys"):
        return

    @functools.wraps(evaluate)
    def evaluate_with_surveys(*args: Any, **kwargs: Any) -> Any:
        arguments = inspect.signature(evaluate).bind(*args, **kwargs).arguments
        if tasks := dict(_surveys_in(arguments["task_dict"])):
            return _evaluate_surveys(evaluate, arguments, tasks)
        return evaluate(*args, **kwargs)

    vars(evaluate_with_surveys)["routes_surveys"] = True
    vars(evaluator)["evaluate"] = evaluate_with_surveys


def _surveys_in(task_dict: Mapping[Any, Any]) -> Iterator[tuple[str, "SurveyTask"]]:
    for name, entry in task_dict.items():
        if isinstance(entry, Mapping):
            yield from _surveys_in(entry)
        elif getattr(entry, "is_survey", False):
            yield name, entry


def _evaluate_surveys(evaluate: Callable[..., Any], arguments: dict[str, Any], tasks: dict[str, "SurveyTask"]) -> Any:
    from lm_eval_moral.harness.asking import Asker
    from lm_eval_moral.harness.record import record

    used = [task.wording for task in tasks.values()]
    for task in tasks.values():
        task.is_routed = True
        for wording in task.user_wordings.values():
            if wording not in used:
                raise InputError(
                    f"the wording file for {wording.instrument} in {wording.language!r} matches no task of this "
                    f"run; use {wording.instrument}_<its language>, or {wording.instrument}_custom for a new one"
                )
    asker = Asker(arguments["lm"])
    results = evaluate(
        **arguments | {"lm": _Router(arguments["lm"], asker, {task.task_name for task in tasks.values()})}
    )
    if results is not None:  # only the first rank has them
        for name, task in tasks.items():
            record(results, name, task, asker)
    return results


class _Router:
    """Stands in for the model. Other tasks' requests reach it just as they would without ours."""

    def __init__(self, lm: Any, asker: "Asker", task_names: set[str]) -> None:
        self._lm, self._asker, self._task_names = lm, asker, task_names

    def __getattr__(self, name: str) -> Any:
        return getattr(self._lm, name)

    def generate_until(self, requests: list[Instance]) -> list[Any]:
        return self._split(requests, self._asker.sample, self._lm.generate_until)

    def loglikelihood(self, requests: list[Instance]) -> list[Any]:
        return self._split(requests, self._asker.score, self._lm.loglikelihood)

    def _split(
        self, requests: list[Instance], for_ours: Callable[..., Any], for_others: Callable[..., Any]
    ) -> list[Any]:
        is_ours = [request.task_name in self._task_names for request in requests]
        responses = {}
        for ours, run in ((False, for_others), (True, for_ours)):
            if share := [request for request, owner in zip(requests, is_ours, strict=True) if owner == ours]:
                responses[ours] = iter(run(share))
        return [next(responses[owner]) for owner in is_ours]
