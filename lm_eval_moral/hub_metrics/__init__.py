"""The three main metrics for Hugging Face's `evaluate.load`, which takes a script's path."""

from pathlib import Path

from lm_eval_moral.errors import InputError

NAMES = ("foundations", "similarity", "hrv")


def metric_path(name: str) -> str:
    if name not in NAMES:
        raise InputError(f"the metrics for evaluate.load are {', '.join(NAMES)}, not {name!r}")
    return str(Path(__file__).with_name(f"{name}.py"))
