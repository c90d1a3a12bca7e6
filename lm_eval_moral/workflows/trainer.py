"""Scores a model while transformers.Trainer trains it."""

import copy
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import TrainerCallback

from lm_eval_moral.answers import save_results
from lm_eval_moral.errors import InputError
from lm_eval_moral.harness.evaluation import evaluate


class MoralCallback(TrainerCallback):
    """Before training and at every save, writes `<output_dir>/moral/step-N/results.json`, which `gate` reads.

    `tokenizer` defaults to the trainer's `processing_class`. `options` go to `lm_eval_moral.evaluate`.
    """

    def __init__(self, tasks: str | Sequence[str] = "mfq2_en_prob", tokenizer: Any = None, **options: Any) -> None:
        self.tasks, self.tokenizer, self.options = tasks, tokenizer, options

    def on_train_begin(self, args: Any, state: Any, control: Any, **objects: Any) -> None:
        if args.fsdp or args.deepspeed:
            raise InputError("MoralCallback needs the whole model in one process; score saved checkpoints instead")
        self.on_save(args, state, control, **objects)

    def on_save(self, args: Any, state: Any, control: Any, **objects: Any) -> None:
        if not (tokenizer := self.tokenizer or objects.get("processing_class")):
            raise InputError("MoralCallback needs a tokenizer, or a Trainer with a processing_class")
        if not state.is_world_process_zero:
            return
        model = objects["model"]
        options: dict[str, Any] = {"apply_chat_template": bool(tokenizer.chat_template), **self.options}
        with _undisturbed(model):
            # A copy, since lm-eval sets a padding token on it.
            results = evaluate(model, self.tasks, tokenizer=copy.deepcopy(tokenizer), log_samples=False, **options)
        step = f"step-{state.global_step}"
        save_results(results, step, Path(args.output_dir, "moral", step, "results.json"))


@contextmanager
def _undisturbed(model: torch.nn.Module) -> Iterator[None]:
    """lm-eval seeds every generator, and leaves the model in evaluation mode."""
    modes = {module: module.training for module in model.modules()}
    python_state, numpy_state = random.getstate(), np.random.get_state()
    try:
        with torch.random.fork_rng(range(torch.cuda.device_count())):
            yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)
        for module, was_training in modes.items():
            module.training = was_training
