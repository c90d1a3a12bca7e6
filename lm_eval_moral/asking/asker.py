"""Answers requests: from the store where it has them, and else from the model."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lm_eval_moral.asking.backend import Imposed, Question, Request, Respondent
from lm_eval_moral.asking.reply import Reply, Score
from lm_eval_moral.asking.store import Store
from lm_eval_moral.files import key_of


class Sample(NamedTuple):
    """A request's replies, in the order of its repeats, and how they were drawn."""

    replies: list[Reply]
    imposed: Imposed
    seed: int | None


@dataclass(frozen=True)
class Asker:
    model: Respondent
    fingerprint: str | None = None  # of the model's weights
    store_path: Path | None = None
    is_quiet: bool = False

    def sample(self, requests: Sequence[Request]) -> list[Sample]:
        """Requests with the same settings go to the model together, whichever task they are of."""
        places: dict[str, list[int]] = defaultdict(list)
        for place, request in enumerate(requests):
            places[key_of(request.asks_for, request.may_give_room)].append(place)
        samples: dict[int, Sample] = {}
        with Store(self.store_path) as store:
            for alike in places.values():
                samples |= zip(alike, self._sample_alike([requests[place] for place in alike], store), strict=True)
        return [samples[place] for place in range(len(requests))]

    def score(self, requests: Sequence[Request]) -> list[Score]:
        def ask(missing: dict[int, list[int]]) -> Iterator[tuple[int, Sequence[int], Score]]:
            places = list(missing)
            for place, (log_probability, is_greedy) in self.model.score([requests[place] for place in places]):
                yield places[place], [0], Score(float(log_probability), bool(is_greedy))

        wanted = [(key_of(self.fingerprint, request[:2]), range(1)) for request in requests]
        with Store(self.store_path) as store:
            return [found[0] for found in store.resume(wanted, Score._make, ask, self._title("Scoring survey options"))]

    def _sample_alike(self, requests: list[Request], store: Store) -> list[Sample]:
        generation = {"seed": self.model.seed} | requests[0].asks_for
        seed, imposed_key = generation["seed"], key_of(self.fingerprint, generation)
        imposed = Imposed(**store.get(imposed_key).get(0, {}))
        if generation["temperature"] and imposed.temperature == 0:  # the stored replies were not draws
            imposed = Imposed(round=imposed.round + 1)

        def ask(missing: dict[int, list[int]]) -> Iterator[tuple[int, Sequence[int], Reply]]:
            nonlocal imposed
            questions = [
                Question(requests[place], int(key_of(requests[place].identity, seed)[:16], 16), repeats, place)
                for place, repeats in missing.items()
            ]
            store.put(imposed_key, {0: imposed._asdict()})
            for event in self.model.sample(questions, generation, imposed):
                if isinstance(event, Imposed):
                    store.put(imposed_key, {0: (imposed := event)._asdict()})
                else:
                    yield event.question.place, event.repeats, event.reply

        model = [self.fingerprint, imposed.round] if imposed.round else self.fingerprint
        wanted = [(key_of(model, request.identity, generation), range(request.repeats)) for request in requests]
        found = store.resume(wanted, Reply.from_stored, ask, self._title("Sampling survey replies"))
        return [Sample([replies[repeat] for repeat in sorted(replies)], imposed, seed) for replies in found]

    def _title(self, text: str) -> str | None:
        return None if self.is_quiet else text
