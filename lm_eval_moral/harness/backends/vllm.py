"""lm-eval's vLLM backend, with a seed for each reply, so that a resumed run does not draw the same ones again."""

from pathlib import Path
from typing import Any

from lm_eval_moral.asking import Draws, Question
from lm_eval_moral.files import key_of
from lm_eval_moral.harness.backends.stock import Backend, in_groups

_REPLIES_BETWEEN_SAVES = 4096


class VllmBackend(Backend):
    seeds_each_reply = True

    @property
    def seed(self) -> int:
        return int(self.lm.model_args.get("seed", 0))

    def fingerprint(self) -> str:
        """Its settings, and for a model on disk the size and time of each file."""
        adapter = getattr(getattr(self.lm, "lora_request", None), "lora_path", None)
        files = sorted(file for folder in (self.model_name, adapter) if folder for file in Path(folder).glob("*"))
        return key_of(self.lm.model_args, adapter, [(f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in files])

    def _draw(self, questions: list[Question], generation: dict[str, Any], **options: Any) -> Draws:
        for group in in_groups(questions, _REPLIES_BETWEEN_SAVES):
            yield from super()._draw(group, generation)
