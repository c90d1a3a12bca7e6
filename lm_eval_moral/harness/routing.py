"""Runs lm-eval's `evaluate`, with the requests of our tasks, and only those, sent to a backend of ours."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from typing import Any

from lm_eval.api.instance import Instance
from lm_eval.api.model import CachingLM

from lm_eval_moral.asking import Asker, Request, Scored
from lm_eval_moral.errors import InputError, logger
from lm_eval_moral.harness import compat
from lm_eval_moral.harness.backends import backend_for
from lm_eval_moral.harness.own_yaml import OwnYamlTask
from lm_eval_moral.harness.user_files import check_all_used


def route_our_tasks(evaluator: Any) -> None:
    compat.wrap_evaluate(evaluator, _evaluate)


def cannot_score(task: str) -> InputError:
    sampled = task.removesuffix(Scored.suffix)
    return InputError(f"{task} needs token probabilities, which this backend lacks; use {sampled}")


def _routed(task_dict: Mapping[Any, Any], routed: dict[str, Any], samples: dict[str, Any]) -> dict[Any, Any]:
    """lm-eval's nested tasks with each of ours as its parts, which `routed` and `samples` gain."""
    expanded: dict[Any, Any] = {}
    for name, entry in task_dict.items():
        parts = entry.parts() if getattr(entry, "is_ours", False) else {}
        if clash := [part for part in parts if part != name and part in task_dict]:
            raise InputError(f"{name} would run as {clash[0]}, which is another task of this run")
        samples |= {part: samples[name] for part in parts if name in samples and part not in samples}
        routed |= parts or ({name: OwnYamlTask(entry)} if OwnYamlTask.fits(entry) else {})
        expanded |= parts or {name: _routed(entry, routed, samples) if isinstance(entry, Mapping) else entry}
    return expanded


def _evaluate(evaluate: Callable[..., Any], arguments: dict[str, Any]) -> Any:
    tasks: dict[str, Any] = {}
    task_dict = _routed(arguments["task_dict"], tasks, samples := dict(arguments.get("samples") or {}))
    if not tasks:
        return evaluate(**arguments)
    for group in arguments["task_dict"].get("groups", {}).values():  # which list their tasks apart, and average them
        for name in [name for name in group.child_names if name in arguments["task_dict"]["tasks"]]:
            if name not in task_dict["tasks"]:
                raise InputError(f"{name} runs as several tasks here, so name it in --tasks, and not in a group")
    arguments |= {"task_dict": task_dict, "samples": samples or None}
    check_all_used([task for task in tasks.values() if not isinstance(task, OwnYamlTask)])
    router = _Router(arguments["lm"], tasks)
    for task in tasks.values():
        task.attach(router.backend)
    results = evaluate(**arguments | {"lm": router})
    for name, task in tasks.items() if results else ():  # only the first process has them
        task.record(results["results"][name], results["configs"][name].setdefault("metadata", {}), tasks.values())
    return results


class _Router:
    """Stands in for the model. Other tasks' requests reach it just as they would without ours."""

    def __init__(self, lm: Any, tasks: dict[str, Any]) -> None:
        is_cached = isinstance(lm, CachingLM)
        self._lm, self._tasks, self.backend = lm, tasks, backend_for(lm.lm if is_cached else lm)
        fingerprint = self.backend.fingerprint() if is_cached else None
        if is_cached and not fingerprint:
            logger.warning("--use_cache does not apply to the survey tasks: this model's weights cannot be identified")
        store_path = Path(lm.cache_db).with_suffix(".moral.db") if fingerprint else None
        self._asker = Asker(self.backend, fingerprint, store_path, is_quiet=lm.rank != 0)
        self._announce_once = cache(self._announce)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._lm, name)

    def generate_until(self, requests: list[Instance]) -> list[Any]:
        return self._split(requests, self._sample, self._lm.generate_until)

    def loglikelihood(self, requests: list[Instance]) -> list[Any]:
        return self._split(requests, self._score, self._lm.loglikelihood)

    def _sample(self, requests: list[Instance]) -> list[str]:
        """`requests` holds each instance once for each repeat."""
        instances, texts = list({id(request): request for request in requests}.values()), {}
        samples = self._asker.sample([self._tasks[one.task_name].request(one) for one in instances])
        for instance, sample in zip(instances, samples, strict=True):
            self._tasks[instance.task_name].samples.append(sample)
            texts[id(instance)] = iter([reply.text for reply in sample.replies])
        # Past its repeats, a request is padding between processes, which the task drops.
        return [next(texts[id(request)], "") for request in requests]

    def _score(self, requests: list[Instance]) -> list[Any]:
        try:
            return list(
                map(tuple, self._asker.score([Request(one.args[0], one.args[1], origin=one) for one in requests]))
            )
        except NotImplementedError as error:
            raise cannot_score(requests[0].task_name) from error

    def _split(
        self, requests: list[Instance], for_ours: Callable[..., Any], for_others: Callable[..., Any]
    ) -> list[Any]:
        self._announce_once()
        is_ours, responses = [request.task_name in self._tasks for request in requests], {}
        for ours, run in ((False, for_others), (True, for_ours)):
            if share := [request for request, owner in zip(requests, is_ours, strict=True) if owner == ours]:
                with compat.without_stock_cache(self.backend.lm) if ours else nullcontext():
                    responses[ours] = iter(run(share))
        return [next(responses[owner]) for owner in is_ours]

    def _announce(self) -> None:
        """Say what the run will cost. Its requests are all built by the time of the first."""
        counts: Counter[str] = Counter()
        for task in self._tasks.values():
            counts[task.method.unit] += sum(request.repeats for request in task.instances)
        parts = " and ".join(f"{count:,} {unit}" for unit, count in counts.items())
        logger.info("lm_eval_moral will ask for %s%s", parts, " in this process" * (self._lm.world_size > 1))
