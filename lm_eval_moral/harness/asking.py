"""Answers the requests of our tasks: from the store where it has them, else from the model."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from lm_eval.api.instance import Instance
from lm_eval.api.model import CacheHook, CachingLM
from tqdm import tqdm

from lm_eval_moral.errors import InputError
from lm_eval_moral.harness import logger
from lm_eval_moral.harness.backends import CutShort, Question, backend_for
from lm_eval_moral.harness.store import Store, key_of
from lm_eval_moral.patching import replaced


def cannot_score(task: str) -> InputError:
    return InputError(f"{task} needs token probabilities, which this backend lacks; use {task.removesuffix('_prob')}")


class Asker:
    def __init__(self, lm: Any, with_default_limit: Collection[str] = ()) -> None:
        self._with_default_limit = with_default_limit  # names of tasks
        # lm-eval's own cache is bypassed: its key omits the model, and it cannot tell repeats apart.
        cached = isinstance(lm, CachingLM)
        self.backend = backend_for(lm.lm if cached else lm)
        self._fingerprint = self.backend.fingerprint() if cached else None
        self._store_path = Path(lm.cache_db).with_suffix(".moral.db") if self._fingerprint else None
        if cached and not self._fingerprint:
            logger.warning("--use_cache does not apply to the survey tasks: this model's weights cannot be identified")

    def sample(self, requests: list[Instance]) -> list[str]:
        """`requests` holds each instance once per repeat."""
        by_settings: dict[str, list[Instance]] = defaultdict(list)
        for instance in {id(request): request for request in requests}.values():
            by_settings[key_of(instance.args[1])].append(instance)
        replies: dict[int, dict[int, str]] = {}
        for instances in by_settings.values():
            replies |= zip(map(id, instances), self._sample_alike(instances), strict=True)
        # Past `repeats`, a request is padding between ranks, which the task drops.
        in_order = {key: iter(sorted(by_repeat.items())) for key, by_repeat in replies.items()}
        return [next(in_order[id(request)], (0, ""))[1] for request in requests]

    def score(self, requests: list[Instance]) -> list[tuple[float, bool]]:
        keys = [key_of(self._fingerprint, request.args) for request in requests]
        with self._asking() as store:
            known = {key: store.get(key) for key in keys}
            asked = [index for index, key in enumerate(keys) if not known[key]]
            scores = self.backend.score([requests[index] for index in asked]) if asked else ()
            try:
                for place, score in self._progress(scores, len(asked), "Scoring survey options"):
                    key = keys[asked[place]]
                    known[key] = {0: (float(score[0]), bool(score[1]))}
                    store.put(key, known[key])
            except NotImplementedError as error:
                raise cannot_score(requests[0].task_name) from error
        return [tuple(known[key][0]) for key in keys]

    def _sample_alike(self, instances: list[Instance]) -> list[dict[int, str]]:
        backend, generation = self.backend, {"seed": self.backend.seed} | instances[0].args[1]
        seed, backend.imposed = generation["seed"], backend.imposed_on[key_of(instances[0].args[1])]
        backend.may_give_room = instances[0].task_name in self._with_default_limit
        imposed_key = key_of(self._fingerprint, generation)
        with self._asking() as store:
            earlier = store.get(imposed_key).get(0, {})
            if generation["temperature"] and earlier.get("temperature") == 0:  # its replies were not draws
                earlier = {"round": earlier.get("round", 0) + 1}
            backend.imposed |= earlier
            model = [self._fingerprint, earlier["round"]] if "round" in earlier else self._fingerprint
            keys = [key_of(model, instance.args[0], generation) for instance in instances]
            stored = (store.get(key, below=instance.repeats) for key, instance in zip(keys, instances, strict=True))
            # A reply that was cut short is stored in a list.
            replies = [
                {n: CutShort(*text) if isinstance(text, list) else text for n, text in one.items()} for one in stored
            ]
            if reused := sum(map(len, replies)):
                logger.info("Reusing %s replies from %s", f"{reused:,}", self._store_path)
            questions = [
                Question(instance, int(key_of(instance.args[0], seed)[:16], 16), missing, index)
                for index, instance in enumerate(instances)
                if (missing := [repeat for repeat in range(instance.repeats) if repeat not in replies[index]])
            ]
            recorded: dict[str, Any] = {}
            total = sum(len(question.repeats) for question in questions)
            with self._progress(None, total, "Sampling survey replies") as progress:
                for question, repeats, text in self.backend.sample(questions, generation) if questions else ():
                    replies[question.place] |= dict.fromkeys(repeats, text)
                    kept = [text] if isinstance(text, CutShort) else text
                    store.put(keys[question.place], dict.fromkeys(repeats, kept))
                    if backend.imposed != recorded:
                        store.put(imposed_key, {0: (recorded := dict(backend.imposed))})
                    progress.update(len(repeats))
            store.put(imposed_key, {0: backend.imposed})
        return replies

    def _progress(self, steps: Any, total: int, title: str) -> tqdm:
        return tqdm(steps, total=total, desc=title, disable=self.backend.lm.rank != 0, mininterval=1, smoothing=0)

    @contextmanager
    def _asking(self) -> Iterator[Store]:
        # Through this hook, backends write to lm-eval's cache.
        with replaced(self.backend.lm, cache_hook=CacheHook(None)), Store(self._store_path) as store:
            yield store
