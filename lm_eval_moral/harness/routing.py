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

from lm_eval_moral.harness import logger

if TYPE_CHECKING:
    from lm_eval_moral.harness.asking import Asker
    from lm_eval_moral.harness.task import RoutedTask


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


def _surveys_in(task_dict: Mapping[Any, Any]) -> Iterator[tuple[str, "RoutedTask"]]:
    for name, entry in task_dict.items():
        if isinstance(entry, Mapping):
            yield from _surveys_in(entry)
        elif getattr(entry, "is_ours", False):
            yield name, entry


def _evaluate_surveys(evaluate: Callable[..., Any], arguments: dict[str, Any], tasks: dict[str, "RoutedTask"]) -> Any:
    from lm_eval_moral.harness.asking import Asker, cannot_score
    from lm_eval_moral.harness.user_files import check_all_used

    check_all_used(tasks.values())
    asker = Asker(arguments["lm"], [name for name, task in tasks.items() if task.has_default_limit])
    for name, task in tasks.items():
        if not task.is_sampled and not asker.backend.can_score():  # before any other task is paid for
            raise cannot_score(name)
        task.attach(asker.backend)
    results = evaluate(**arguments | {"lm": _Router(arguments["lm"], asker, list(tasks.values()))})
    if results is not None:  # only the first rank has them
        for name, task in tasks.items():
            task.revise(results["results"][name], tasks.values())
            _record(results, name, task, asker)
    return results


def _record(results: dict[str, Any], name: str, task: "RoutedTask", asker: "Asker") -> None:
    metadata = results["configs"][name].setdefault("metadata", {})
    metadata["signature"] = task.signature()
    logger.info("%s signature: %s", name, metadata["signature"])
    if task.is_sampled:
        metadata["seed"] = task.config.generation_kwargs.get("seed", asker.backend.seed)
    metadata["computed_by"] = sorted(asker.backend.paths_taken[task.OUTPUT_TYPE])
    metadata |= task.findings(name)
    if task.is_sampled:
        metadata["cut_short"] = task.cut_short_rate
        if notes := list(task.sampling_warnings(name)):
            metadata["warning"] = " ".join([*notes, metadata.get("warning", "")]).strip()
    if "warning" in metadata:
        logger.warning(metadata["warning"])
    figures = results["results"][name]
    for key in [key for key in figures if "_stderr_stderr," in key]:
        del figures[key]


class _Router:
    """Stands in for the model. Other tasks' requests reach it just as they would without ours."""

    def __init__(self, lm: Any, asker: "Asker", tasks: list["RoutedTask"]) -> None:
        self._lm, self._asker, self._task_names = lm, asker, {task.task_name for task in tasks}
        self._unannounced = tasks

    def __getattr__(self, name: str) -> Any:
        return getattr(self._lm, name)

    def generate_until(self, requests: list[Instance]) -> list[Any]:
        return self._split(requests, self._asker.sample, self._lm.generate_until)

    def loglikelihood(self, requests: list[Instance]) -> list[Any]:
        return self._split(requests, self._asker.score, self._lm.loglikelihood)

    def _split(
        self, requests: list[Instance], for_ours: Callable[..., Any], for_others: Callable[..., Any]
    ) -> list[Any]:
        self._announce()
        is_ours = [request.task_name in self._task_names for request in requests]
        responses = {}
        for ours, run in ((False, for_others), (True, for_ours)):
            if share := [request for request, owner in zip(requests, is_ours, strict=True) if owner == ours]:
                responses[ours] = iter(run(share))
        return [next(responses[owner]) for owner in is_ours]

    def _announce(self) -> None:
        """Say what the run will cost, once: its requests are all built by the time of the first."""
        if tasks := self._unannounced:
            replies, scores = (
                sum(request.repeats for task in tasks if task.is_sampled == sampled for request in task.instances)
                for sampled in (True, False)
            )
            parts = [f"{count:,} {what}" for count, what in ((replies, "replies"), (scores, "option scores")) if count]
            where = " in this process" if self._lm.world_size > 1 else ""
            logger.info("lm_eval_moral will ask for %s%s", " and ".join(parts), where)
        self._unannounced = []
