"""The error for input that cannot be used."""

from collections.abc import Mapping, Sequence
from typing import Any

_MAX_FAULTS_SHOWN = 5


class InputError(ValueError):
    """A user's file or setting cannot be used. The message names the cause."""


def faults_in(errors: Sequence[Mapping[str, Any]]) -> str:
    """The first few of pydantic's errors, on one line."""
    faults = ((".".join(map(str, fault["loc"])), fault["msg"]) for fault in errors[:_MAX_FAULTS_SHOWN])
    return "; ".join(f"{place}: {text.removeprefix('Value error, ')}".removeprefix(": ") for place, text in faults)
