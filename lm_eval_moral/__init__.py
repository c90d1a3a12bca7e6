"""Whose values does a language model speak? Survey tasks for lm-evaluation-harness."""

import importlib
import pkgutil
from typing import Any

# In a checkout, tasks/ and metrics/ lie beside this folder: this finds their installed copies.
__path__ = pkgutil.extend_path(__path__, __name__)

# Loaded on first use, so that importing the package loads neither torch nor pandas.
_HOMES = {
    "InputError": "errors",
    "MoralCallback": "workflows.trainer",
    "evaluate": "harness.evaluation",
    "load": "answers.runs",
    "load_verdicts": "answers.runs",
    "metric_path": "hub_metrics",
    "read_reply": "replies",
}
# Without MoralCallback, which needs transformers.
__all__ = ["InputError", "evaluate", "load", "load_verdicts", "metric_path", "read_reply"]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
