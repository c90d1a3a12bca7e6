"""An instrument's text in one language: a bundled file, or the user's own."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import pydantic
import xxhash
import yaml
from jinja2 import StrictUndefined, TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments import mfq2
from lm_eval_moral.tasks import TASKS_PATH

LANGUAGES = ("ar", "en", "es", "fa", "fr", "ja", "ru", "zh")
MAX_FILE_BYTES = 1 << 20

_JINJA = ImmutableSandboxedEnvironment(trim_blocks=True, undefined=StrictUndefined)
Text = Annotated[str, pydantic.StringConstraints(strip_whitespace=True, min_length=1)]


class Wording(pydantic.BaseModel, extra="forbid", frozen=True):
    format: Literal["1"] = "1"
    instrument: Literal["mfq2"]
    language: Annotated[str, pydantic.StringConstraints(pattern=r"^[A-Za-z]{2,3}(-\w+)*$", to_lower=True)]
    origin: Annotated[str, pydantic.StringConstraints(pattern=r"^[\w .-]+$")] = "user"
    options: tuple[Text, ...]
    items: dict[str, Text]
    prompt: Text
    answer_cue: Annotated[str, pydantic.StringConstraints(pattern=r"\S")]

    @pydantic.model_validator(mode="after")
    def _is_complete(self) -> "Wording":
        if missing := [item for item in mfq2.ITEMS if item not in self.items]:
            raise ValueError(f"items {', '.join(missing)} are missing")
        if unknown := [item for item in self.items if item not in mfq2.ITEMS]:
            raise ValueError(f"items {', '.join(unknown)} are not in the MFQ-2, which has 1 to 36")
        if not len({option.casefold() for option in self.options}) == len(self.options) == len(mfq2.CODES):
            raise ValueError(f"options must be {len(mfq2.CODES)} different labels, lowest first")
        for numbered in (False, True):
            self._check_prompt(numbered)
        return self

    def _check_prompt(self, numbered: bool) -> None:
        # Stand-in labels: a prompt that spells out its own would not follow the reversed order.
        labels = tuple(f"<option {chr(ord('a') + index)}>" for index in range(len(self.options)))
        try:
            text = self.instructions(labels, numbered)
        except (TemplateError, TypeError, ArithmeticError) as error:
            raise ValueError(f"prompt is not a working Jinja template: {error}") from error
        shown = (rf"{code}\W*{label}" if numbered else label for code, label in zip(mfq2.CODES, labels, strict=True))
        if not all(re.search(option, text) for option in shown):
            raise ValueError("prompt must list `options`, each after its `loop.index` when `numbered` is true")

    def instructions(self, options: tuple[str, ...], numbered: bool) -> str:
        return _JINJA.from_string(self.prompt).render(options=options, numbered=numbered).strip()

    @property
    def digest(self) -> str:
        """A hash of all that a model can be shown."""
        shown = [self.instructions(self.options, numbered) for numbered in (False, True)]
        shown += [self.answer_cue, *(self.items[item] for item in mfq2.ITEMS)]
        return xxhash.xxh3_64_hexdigest("\0".join(shown).encode())[:8]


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
    return Wording(prompt=(folder / "prompts" / f"{language}.jinja").read_text(encoding="utf-8"), **fields)


def read_wording(path: Path) -> Wording:
    """Read a user's file. In a bundled language it may leave out `prompt` and `answer_cue`."""
    fields = _read_fields(path)
    if (language := str(fields.get("language")).lower()) in LANGUAGES:
        fields = bundled_wording("mfq2", language).model_dump(include={"prompt", "answer_cue"}) | fields
    try:
        return Wording.model_validate(fields)
    except pydantic.ValidationError as error:
        faults = (
            f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}".removeprefix(": Value error, ")
            for fault in error.errors()
        )
        raise InputError(f"wording file {path}: {'; '.join(faults)}") from None


def _read_fields(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"wording file {path} is over the limit of {MAX_FILE_BYTES >> 20} MB")
        fields = yaml.load(path.read_bytes(), Loader=_TextLoader)
    except (OSError, yaml.YAMLError, RecursionError) as error:
        raise InputError(f"wording file {path} cannot be read as YAML in UTF-8: {error}") from None
    if not isinstance(fields, dict):
        raise InputError(f"wording file {path} must hold the keys instrument, language, options and items")
    return fields


def english_options(options: tuple[str, ...], language: str) -> tuple[str, ...] | None:
    """The English labels of a bundled scale, in the order given."""
    if language not in LANGUAGES:
        return None
    own, english = (bundled_wording("mfq2", code).options for code in (language, "en"))
    in_english = dict(zip(own, english, strict=True))
    return tuple(in_english[option] for option in options) if in_english.keys() >= set(options) else None
