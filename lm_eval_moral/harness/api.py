"""Runs tasks from Python."""

import json
import re
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lm_eval.api.model import LM
from lm_eval.evaluator import simple_evaluate
from lm_eval.tasks import TaskManager

from lm_eval_moral.tasks import TASKS_PATH
from lm_eval_moral.writing import write_whole

_SECRET = re.compile(r"(api|access|private)_?key|^((hf|auth|access|api|session)_)?token$|secret|password|header", re.I)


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


def save_results(results: dict[str, Any], model_name: str, path: Path) -> None:
    """As much of lm-eval's results file as `load` needs, and none of the model's arguments."""
    kept = {"model_name": model_name, "date": time.time(), **{key: results[key] for key in ("results", "configs")}}
    write_whole(path, without_secrets(json.dumps(kept, default=str)))


def without_secrets(results: str) -> str:
    """lm-eval copies model_args and gen_kwargs into its results, and ours lie in a folder that people publish."""

    def cleaned(key: str, value: Any) -> Any:
        if key.endswith("url") and isinstance(value, str):
            return re.sub(r"(?<=//)[^/]*@|\?.*", "", value)
        return "[removed]" if value and _SECRET.search(key) else value

    fields = json.loads(results, object_pairs_hook=lambda pairs: {key: cleaned(key, value) for key, value in pairs})
    return json.dumps(fields, indent=2, ensure_ascii=False)
