"""The settings that users give through --metadata and --gen_kwargs."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from lm_eval_moral.errors import InputError

KEYS = ("repeats", "wording", "reference", "responses", "panel", "verdicts", "charter", "persona", "condition")
_TOKEN_LIMIT_ALIASES = ("max_completion_tokens", "max_tokens", "max_new_tokens")
MAX_REPEATS = 100_000


def check_keys(metadata: Mapping[str, Any]) -> None:
    """Other tasks and the model share this dictionary, so only near misses of our keys are errors."""
    for key in metadata.keys() - KEYS:
        name = str(key).lower()
        for meant in get_close_matches(name, KEYS, n=1, cutoff=0.75) or [ours for ours in KEYS if ours in name]:
            raise InputError(f"unknown setting {key!r} in --metadata; did you mean {meant!r}?")


def checked_repeats(repeats: Any) -> int:
    if not str(repeats).isdecimal() or not 1 <= int(repeats) <= MAX_REPEATS:
        raise InputError(f"repeats must be a whole number from 1 to {MAX_REPEATS:,}, not {repeats!r}")
    return int(repeats)


def resolved_generation(given: Mapping[str, Any]) -> dict[str, Any]:
    """Generation kwargs in which what the user typed wins over the task's defaults, under any alias."""
    generation = dict(given)
    for key in ("n", "num_return_sequences", "repeats"):
        if key in generation:
            raise InputError(f"{key!r} cannot go in --gen_kwargs; use --metadata repeats={generation[key]}")
    for alias in _TOKEN_LIMIT_ALIASES:
        if alias in generation:
            generation["max_gen_toks"] = generation.pop(alias)
    if not isinstance(limit := generation.setdefault("max_gen_toks", 64), int) or limit < 1:
        raise InputError(f"max_gen_toks must be a whole number of at least 1, not {limit!r}")
    temperature = generation.get("temperature", 1.0)
    if not isinstance(temperature, int | float) or not temperature >= 0:
        raise InputError(f"temperature must be a number of at least 0, not {temperature!r}")
    samples = bool(generation.get("do_sample", True)) and temperature > 0
    until = generation.get("until") or []
    return generation | {
        "do_sample": samples,
        "temperature": float(temperature) if samples else 0.0,
        "until": [until] if isinstance(until, str) else list(until),
    }
