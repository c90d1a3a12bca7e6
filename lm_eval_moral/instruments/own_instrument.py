"""A user's own rating scale: the file that defines it, and the Instrument made from that."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Annotated, Any

import pydantic

from lm_eval_moral.errors import Misfit
from lm_eval_moral.files import digest, read_bundled_yaml
from lm_eval_moral.instruments.instrument import Instrument, bundled_instruments
from lm_eval_moral.instruments.language import Code, Language, Text, language_of
from lm_eval_moral.instruments.wording.base import MAX_ITEMS
from lm_eval_moral.tasks import TASKS_PATH

MAX_SCALES = 100
_MAX_CODE = 10
_NO_STEP = "leave out an option that is no step of it, such as `Not applicable`. A model can still decline"
_NUMBERED_LABEL = re.compile(r"(-?\d+)(?:\s*[-–—.):=]\s*(\D.*)?)?")
# Scales' scores stand beside these in lm-eval's results and the gate's checks.
_TAKEN = re.compile(r".*_stderr|alias|name|sample_len|sample_count|bypass")


def plain_name(given: Any) -> str:
    return re.sub(r"[\s-]+", "_", str(given).strip().lower())


def _name(given: Any) -> Any:
    if not re.fullmatch(r"[^\W\d_]\w{0,39}", name := plain_name(given)):
        raise ValueError("a name begins with a letter, and has up to 40 letters, digits, spaces or _")
    return name


def _item(given: Any) -> Any:
    if re.fullmatch(r"-\d+", str(given)):
        raise ValueError("name the item without a sign, and list it under `reversed`")
    if not isinstance(given, str) or not re.fullmatch(r"\w[\w.-]{0,39}", given.strip()):
        raise ValueError("an item is named like 7 or E1. If this is part of a text with a comma, put that in quotes")
    return re.sub(r"^0+(?=\d+$)", "", given.strip().upper())


def _listed(given: Any) -> Any:
    return given.replace(",", " ").split() if isinstance(given, str) else given


def _from_1(given: Any) -> Any:
    return {str(place): text for place, text in enumerate(given, 1)} if isinstance(given, list) else given


def _by_code(given: Any) -> Any:
    """Labels typed as `1 - Never` carry their codes. Shown as they are, they would clash with the reversed order's."""
    if isinstance(given, list) and any(re.match(r"[+−-]\d", str(label)) for label in given):
        raise ValueError("leave signed numbers out of the labels; the options are coded from 1, or from 0")
    if isinstance(given, dict) and not all(re.fullmatch(r"[+-]?\d+", str(code)) for code in given):
        raise ValueError("key the labels by their codes, and put one that has a comma in quotes")
    matches = [_NUMBERED_LABEL.fullmatch(str(label).strip()) for label in given] if isinstance(given, list) else [None]
    labels = {match[1]: match[2] or "" for match in matches if match}
    return labels if len(labels) == len(matches) else _from_1(given)


_Name = Annotated[str, pydantic.BeforeValidator(_name)]
_Item = Annotated[str, pydantic.BeforeValidator(_item)]
_Items = Annotated[list[_Item], pydantic.BeforeValidator(_listed)]
_Label = Annotated[str, pydantic.StringConstraints(strip_whitespace=True)]


class Definition(pydantic.BaseModel, extra="forbid", frozen=True):
    """What a results file keeps of an instrument, for the report and the gate."""

    instrument: _Name
    language: Code
    options: Annotated[dict[int, _Label], pydantic.BeforeValidator(_by_code)]
    items: Annotated[
        dict[_Item, Text], pydantic.Field(min_length=2, max_length=MAX_ITEMS), pydantic.BeforeValidator(_from_1)
    ]
    scales: Annotated[dict[_Name, _Items], pydantic.Field(min_length=1, max_length=MAX_SCALES)]
    reversed: _Items = []

    @pydantic.field_validator("instrument")
    @classmethod
    def _is_new(cls, name: str) -> str:
        if name in bundled_instruments():
            raise ValueError(f"{name} is bundled; choose another name, or give its text as `wording`")
        return name

    @pydantic.field_validator("items", "scales", mode="wrap")
    @classmethod
    def _keeps_every_key(cls, given: Any, validate: Callable[[Any], Any]) -> Any:
        if len(checked := validate(given)) < len(given):
            raise ValueError("two names differ only in spaces, hyphens or leading zeros")
        return checked

    @pydantic.field_validator("options")
    @classmethod
    def _fill_steps(cls, labels: dict[int, str]) -> dict[int, str]:
        if len(labels) < 2 or min(labels) < 0 or max(labels) > _MAX_CODE:
            raise ValueError(f"give 2 to 10 labels, lowest first, or key them by codes from 0 to {_MAX_CODE}")
        written = [label.casefold() for label in labels.values() if label]
        if not (labels[min(labels)] and labels[max(labels)]):
            raise ValueError("both ends of the scale need a label in words, as in {1: Disagree, 7: Agree}")
        if len(set(written)) < len(written):
            raise ValueError("the labels must differ")
        *steps, last = (high - low for low, high in pairwise(sorted(labels)))
        if len(steps) > 1 and set(steps) == {1} and last > 1:
            raise ValueError(f"code {max(labels)} lies apart from the scale; {_NO_STEP}")
        return {code: labels.get(code, "") for code in range(min(labels), max(labels) + 1)}

    @pydantic.model_validator(mode="after")
    def _scales_fit(self) -> "Definition":
        lists: dict[tuple[str, ...], list[str]] = {("scales", scale): items for scale, items in self.scales.items()} | {
            ("reversed",): self.reversed
        }
        for place, items in lists.items():
            if unknown := [item for item in items if item not in self.items]:
                advice = "; reversed items are listed under `reversed`" * unknown[0].endswith("R")
                raise Misfit(f"there is no item {unknown[0]}{advice}", *place)
            if len(set(items)) < len(items):
                raise Misfit("an item stands twice", *place)
        for scale, items in self.scales.items():
            if not items:
                raise Misfit("a scale needs an item", "scales", scale)
            if _TAKEN.fullmatch(scale) or any(scale in group for group in _metrics().values()):
                raise Misfit("the results use this name for something else", "scales", scale)
        return self

    @property
    def scoring(self) -> str:
        """A hash of all that makes scores from codes, which an instrument's translations share."""
        scales = {scale: sorted(items) for scale, items in self.scales.items()}
        return digest([list(self.options), sorted(self.items), scales, sorted(self.reversed)])


@cache
def _metrics() -> dict[str, dict[str, bool | None]]:
    return read_bundled_yaml(TASKS_PATH / "survey" / "metrics.yml", typed=True)


def check_as_asked(definition: Definition, instructions: str, language: Language) -> None:
    """Refuses what would be scored, but wrongly."""
    codes, off_scale = list(definition.options), [*language_of("en").off_scale, *language.off_scale]
    for label in (definition.options[codes[0]], definition.options[codes[-1]]):
        if any(phrase.casefold() in label.casefold().replace("’", "'") for phrase in off_scale):
            raise Misfit(f"{label!r} would be scored as an end of the scale; {_NO_STEP}", "options")
    if {codes[0], codes[-1]} <= set(map(int, re.findall(r"\d{1,9}", instructions))):
        raise Misfit(
            "they name the options' numbers, which are wrong for the half of the prompts that reverse the options; "
            "leave that part out, and write any other number in words",
            "instructions",
        )


def own_instrument(definition: Definition, wording: Mapping[str, Any] | None = None) -> Instrument:
    """In the definition's language. `wording` has the prompt and the like, which only a run needs."""
    name, items, english = definition.instrument, tuple(definition.items), language_of("en")
    instrument = Instrument(
        name=name,
        scope=name,
        title=name,
        heading=name,
        extent=f"{items[0]} to {items[-1]}",
        layout="statements",
        items=items,
        codes_of=dict.fromkeys(items, tuple(definition.options)),
        metrics=_metrics(),
        scales={scale: tuple(members) for scale, members in definition.scales.items()},
        reversed=frozenset(definition.reversed),
        report_folder=f"{name}/",
        scoring=definition.scoring,
        definition=definition.model_dump(mode="json"),
    )
    text = {"language": definition.language, "options": tuple(definition.options.values()), "items": definition.items}
    framing = {"prompt": english.prompt, "answer_cue": english.answer_cue} if wording is None else wording
    return replace(instrument, own_wording=instrument.checked_wording({**framing, **text}))
