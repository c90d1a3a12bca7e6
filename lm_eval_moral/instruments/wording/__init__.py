"""An instrument's text in one language: a bundled file, or the user's own."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

import pydantic
import yaml

from lm_eval_moral.errors import InputError, faults_in
from lm_eval_moral.instruments.wording.base import Wording
from lm_eval_moral.instruments.wording.mfq2 import Mfq2Wording
from lm_eval_moral.instruments.wording.wvs import WvsWording
from lm_eval_moral.tasks import TASKS_PATH

LANGUAGES = ("ar", "en", "es", "fa", "fr", "ja", "ru", "zh")
MAX_FILE_BYTES = 1 << 20

_KINDS: dict[str, type[Wording]] = {"mfq2": Mfq2Wording, "wvs": WvsWording}


class _TextLoader(yaml.BaseLoader):
    """Reads every scalar as text, so that `no` stays a word, and refuses a key given twice."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        names = Counter(key.value.lower() for key, _ in node.value if isinstance(key, yaml.ScalarNode))
        if twice := [name for name, count in names.items() if count > 1]:
            raise yaml.YAMLError(f"{', '.join(twice)} is given twice")
        return {str(key).lower(): value for key, value in super().construct_mapping(node, deep).items()}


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
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"wording file {path} is over the limit of {MAX_FILE_BYTES >> 20} MB")
        fields = yaml.load(path.read_bytes(), Loader=_TextLoader)
    except (OSError, yaml.YAMLError, RecursionError) as error:
        raise InputError(f"wording file {path} cannot be read as YAML in UTF-8: {error}") from None
    if not isinstance(fields, dict):
        raise InputError(f"wording file {path} must hold the keys instrument and language, and the instrument's text")
    return fields


def english_options(options: tuple[str, ...], language: str) -> tuple[str, ...] | None:
    """The English labels of a bundled scale, in the order given."""
    for instrument in _KINDS if language in LANGUAGES and language != "en" else ():
        own, english = (bundled_wording(instrument, code) for code in (language, "en"))
        for item in own.codes_of:
            in_english = dict(zip(own.labels(item), english.labels(item), strict=True))
            if in_english.keys() == set(options):
                return tuple(in_english[option] for option in options)
    return None
