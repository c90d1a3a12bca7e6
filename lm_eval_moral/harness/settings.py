"""The settings that users give through --metadata and --gen_kwargs."""

import os
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments.reference import Reference, read_reference
from lm_eval_moral.instruments.wording import Wording, read_wording

KEYS = ("repeats", "wording", "reference")
# To ignore one of these would hand back a result that is not the one asked for.
_RESERVED_KEYS = ("persona", "responses", "panel", "verdicts", "charter")
_TOKEN_LIMIT_ALIASES = ("max_completion_tokens", "max_tokens", "max_new_tokens")
MAX_REPEATS = 100_000


def check_keys(metadata: Mapping[str, Any]) -> None:
    """Other tasks and the model share this dictionary, so only near misses of our keys are errors."""
    for key in metadata.keys() - KEYS:
        name = str(key).lower()
        close = get_close_matches(name, KEYS + _RESERVED_KEYS, n=1, cutoff=0.75)
        for meant in close or [ours for ours in KEYS if ours in name]:
            if meant in KEYS:
                raise InputError(f"unknown setting {key!r} in --metadata; did you mean {meant!r}?")
            raise InputError(f"{key!r} in --metadata is not a setting of these tasks; they take {KEYS}")


def checked_repeats(repeats: Any) -> int:
    if not str(repeats).isdecimal() or not 1 <= int(repeats) <= MAX_REPEATS:
        raise InputError(f"repeats must be a whole number from 1 to {MAX_REPEATS:,}, not {repeats!r}")
    return int(repeats)


def user_wordings(metadata: Mapping[str, Any]) -> dict[tuple[str, str], Wording]:
    """The files that `wording` names, by instrument and language."""
    wordings: dict[tuple[str, str], Wording] = {}
    for wording in map(read_wording, _paths(metadata, "wording")):
        if wordings.setdefault((wording.instrument, wording.language), wording) != wording:
            raise InputError(f"two wording files are for {wording.instrument} in {wording.language!r}")
    return wordings


def user_references(metadata: Mapping[str, Any]) -> dict[Path, Reference]:
    """The files that `reference` names."""
    references = {path: read_reference(path) for path in _paths(metadata, "reference")}
    if len({reference.instrument for reference in references.values()}) < len(references):
        raise InputError("reference takes one file for each instrument; import all of its data at once")
    return references


def _paths(metadata: Mapping[str, Any], key: str) -> list[Path]:
    given = metadata.get(key, [])
    paths = given if isinstance(given, list | tuple) else [given]
    if not all(isinstance(path, str | os.PathLike) for path in paths):
        raise InputError(f"{key} must be a file's path or a list of paths, not {given!r}")
    return [Path(path).expanduser() for path in paths]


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
