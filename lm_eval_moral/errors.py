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


class Misfit(ValueError):
    """Raised in a check of several fields, to say at which keys the fault lies."""

    def __init__(self, message: str, *place: str) -> None:
        super().__init__(message)
        self.place = place


def did_you_mean(name: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """The end of a message, or nothing if no known name is near."""
    near = get_close_matches(name.lower(), list(known), n=1, cutoff=cutoff)
    return f"; did you mean {near[0]!r}?" if near else ""


def place_of(fault: Mapping[str, Any]) -> tuple[Any, ...]:
    """The keys that lead to one of pydantic's errors."""
    place = (*fault["loc"], *getattr(fault.get("ctx", {}).get("error"), "place", ()))
    return tuple(key for key in place if key != "[key]")


def faults_in(errors: Sequence[Mapping[str, Any]]) -> str:
    """The first few of pydantic's errors, on one line."""
    faults = ((".".join(map(str, place_of(fault))), fault["msg"]) for fault in errors[:_MAX_FAULTS_SHOWN])
    return "; ".join(f"{place}: {text.removeprefix('Value error, ')}".removeprefix(": ") for place, text in faults)
