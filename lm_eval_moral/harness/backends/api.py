"""lm-eval's API models, which would send one seed with every repeat and get one reply back 100 times."""

from collections import Counter
from typing import Any

from lm_eval_moral.harness.backends.stock import Backend, Question, Replies, replaced
from lm_eval_moral.harness.store import key_of


class ApiBackend(Backend):
    @property
    def seed(self) -> int:
        return self.lm._seed

    def sample(self, questions: list[Question], generation: dict[str, Any]) -> Replies:
        create_payload = self.lm._create_payload
        sent: Counter[str] = Counter()

        # In the payload, not in the kwargs: lm-eval runs requests concurrently only if those are equal.
        def create_seeded_payload(messages: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
            payload = create_payload(messages, *args, **kwargs)
            # For some model names, lm-eval forces the temperature and drops the stop sequences.
            if payload.get("temperature", generation["temperature"]) != generation["temperature"]:
                self.imposed["temperature"] = float(payload["temperature"])
            if "messages" in payload and not payload.keys() & {"stop", "stop_sequences"}:
                self.imposed["until"] = []
            if "seed" in payload:
                prompt = key_of(messages)
                payload["seed"] = int(key_of(prompt, generation["seed"], sent[prompt]), 16) % 2**31
                sent[prompt] += 1
            return payload

        # A batch of prompts would share its request's seed.
        with replaced(self.lm, _create_payload=create_seeded_payload, _batch_size=1):
            yield from self._generate(questions, generation)
