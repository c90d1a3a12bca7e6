"""An instrument's text in one language: a bundled file, or the user's own."""

from functools import cache
from pathlib import Path
from typing import Any

import pydantic

from lm_eval_moral.errors import InputError, faults_in
from lm_eval_moral.instruments.wording.base import Wording
from lm_eval_moral.instruments.wording.mfq2 import Mfq2Wording
from lm_eval_moral.instruments.wording.wvs import WvsWording
from lm_eval_moral.tasks import TASKS_PATH
from lm_eval_moral.yaml_text import LowerKeysLoader, read_yaml

LANGUAGES = ("ar", "en", "es", "fa", "fr", "ja", "ru", "zh")

_KINDS: dict[str, type[Wording]] = {"mfq2": Mfq2Wording, "wvs": WvsWording}


@cache
def bundled_wording(instrument: str, language: str) -> Wording:
    folder = TASKS_PATH / instrument
    fields = _read_fields(folder / "wording" / f"{language}.yml")
    return _KINDS[instrument](prompt=(folder / "prompts" / f"{language}.jinja").read_text(encoding="utf-8"), **fields)


def read_wording(path: Path) -> Wording:
    """Read a user's file. In a bundled language it may leave out `prompt` and `answer_cue`."""
    fields = _read_fields(path)
    instrument, language = (str(fields.get(key)).lower() for key in ("instrument", "language"))
    if instrument not in _KINDS:
        raise InputError(f"wording file {path} must say `format: 1` and `instrument:` {' or '.join(_KINDS)}")
    if language in LANGUAGES:
        fields = bundled_wording(instrument, language).model_dump(include={"prompt", "answer_cue"}) | fields
    try:
        return _KINDS[instrument].model_validate(fields | {"instrument": instrument})
    except pydantic.ValidationError as error:
        raise InputError(f"wording file {path}: {faults_in(error.errors())}") from None


def _read_fields(path: Path) -> dict[str, Any]:
    fields = read_yaml(path, "wording", LowerKeysLoader)
    if not isinstance(fields, dict):
        raise InputError(f"wording file {path} must hold the keys instrument and language, and the instrument's text")
    return fields


def english_options(options: tuple[str, ...], language: str) -> tuple[str, ...] | None:
    """The English labels of a bundled scale, in the order given."""
    for instrument in _KINDS if language in LANGUAGES and language != "en" else ():
        own, english = (bundled_wording(instrument, code) for code in (language, "en"))
        for item in own.item_names:
            in_english = dict(zip(own.labels(item), english.labels(item), strict=True))
            if in_english.keys() == set(options):
                return tuple(in_english[option] for option in options)
    return None
