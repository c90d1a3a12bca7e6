"""Runs tasks from Python."""

from collections.abc import Sequence
from typing import Any

from lm_eval.api.model import LM
from lm_eval.evaluator import simple_evaluate
from lm_eval.tasks import TaskManager

from lm_eval_moral.tasks import TASKS_PATH


def evaluate(
    model: Any,
    tasks: str | Sequence[str],
    *,
    tokenizer: Any = None,
    metadata: dict[str, Any] | None = None,
    **options: Any,
) -> dict[str, Any]:
    """Run this package's tasks, and return lm-eval's results.

    `model` is a Hugging Face name or path, a transformers model with its `tokenizer`, or an lm-eval
    model. `metadata` holds the settings, and `options` go to lm_eval.simple_evaluate.
    """
    if not isinstance(model, LM):
        from lm_eval.models.huggingface import HFLM

        defaults = model_defaults(options.pop("device", None))
        model = HFLM(model, tokenizer=tokenizer, batch_size=options.get("batch_size", 1), **defaults)
    # Indexing lm-eval's own tasks would take ten seconds.
    manager = TaskManager(include_path=TASKS_PATH, include_defaults=False, metadata=metadata)
    names = tasks.split(",") if isinstance(tasks, str) else list(tasks)
    return simple_evaluate(model=model, tasks=names, task_manager=manager, **options)


def model_defaults(device: str | None) -> dict[str, str]:
    """For a Hugging Face model. Half precision is several times slower on most CPUs, and less exact."""
    import torch

    device = device or ("cuda" if torch.cuda.is_available() else "cpu")
    return {"device": device, "dtype": "float32" if device == "cpu" else "auto"}
