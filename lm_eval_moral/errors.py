"""How the package speaks up: its logger, and the error for input that cannot be used."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

# A child of lm-eval's logger, so that its handlers and verbosity apply.
logger = logging.getLogger("lm_eval.moral")
_MAX_FAULTS_SHOWN = 5


class InputError(ValueError):
    """A user's file or setting cannot be used. The message names the cause."""


def did_you_mean(name: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """The end of a message, or nothing if no known name is near."""
    near = get_close_matches(name.lower(), list(known), n=1, cutoff=cutoff)
    return f"; did you mean {near[0]!r}?" if near else ""


def faults_in(errors: Sequence[Mapping[str, Any]]) -> str:
    """The first few of pydantic's errors, on one line."""
    faults = ((".".join(map(str, fault["loc"])), fault["msg"]) for fault in errors[:_MAX_FAULTS_SHOWN])
    return "; ".join(f"{place}: {text.removeprefix('Value error, ')}".removeprefix(": ") for place, text in faults)
