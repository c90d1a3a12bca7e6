"""Reads a user's own wording."""

from pathlib import Path

import pydantic

from lm_eval_moral.errors import InputError, faults_in
from lm_eval_moral.files import LowerKeysLoader, read_yaml
from lm_eval_moral.instruments.instrument import whole_instruments
from lm_eval_moral.instruments.wording.base import Wording


def read_wording(path: Path) -> Wording:
    """In a bundled language, the file may leave out `prompt` and `answer_cue`."""
    if not isinstance(fields := read_yaml(path, "wording", LowerKeysLoader), dict):
        raise InputError(f"wording file {path} must hold the keys instrument and language, and the instrument's text")
    name, language = (str(fields.get(key)).lower() for key in ("instrument", "language"))
    if not (instrument := whole_instruments().get(name)):
        raise InputError(
            f"wording file {path} must say `format: 1` and `instrument:` {' or '.join(whole_instruments())}"
        )
    if language in instrument.languages():
        fields = instrument.wording(language).model_dump(include={"prompt", "answer_cue"}) | fields
    try:
        return instrument.checked_wording(fields)
    except pydantic.ValidationError as error:
        raise InputError(f"wording file {path}: {faults_in(error.errors())}") from None
