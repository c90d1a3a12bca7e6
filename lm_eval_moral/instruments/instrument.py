"""A questionnaire as data: its items, their codes, its scales and its metrics."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any

from lm_eval_moral.files import read_bundled_yaml
from lm_eval_moral.instruments.wording.base import Due, Wording
from lm_eval_moral.instruments.wording.blocks import BlockWording
from lm_eval_moral.instruments.wording.statements import StatementWording
from lm_eval_moral.tasks import TASKS_PATH

LAYOUTS: dict[str, type[Wording]] = {"statements": StatementWording, "blocks": BlockWording}
_SHARE_FOR_A_SCORE = 2 / 3  # of a scale's items


@dataclass(frozen=True, eq=False)
class Instrument:
    """A whole questionnaire, or a selection of its items that is asked as a task of its own."""

    name: str
    scope: str  # the name, or the selection's
    title: str
    extent: str  # its items, in a few words
    layout: str
    items: tuple[str, ...]  # those that are asked
    codes_of: Mapping[str, tuple[int, ...]]  # by item, also for those that only a selection asks
    metrics: Mapping[str, Mapping[str, bool | None]]  # by group and name: whether higher is better
    extra_items: tuple[str, ...] = ()
    section_of: Mapping[str, str] = field(default_factory=dict)
    every_code_labelled: bool = False  # its wording files may leave no step of the scale bare
    unordered: Sequence[str] = ()  # items whose options have no order
    scales: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    reversed: frozenset[str] = frozenset()  # items that count against their scale
    heading: str = ""  # of its scales in a report
    scale_noun: str = "scale"
    report_folder: str = ""
    people: str | None = None
    default_language: str | None = None
    only_language: str | None = None
    valid_beside: str | None = None  # the instrument whose signal stands in for this one's
    # Only a user's own instrument has these three.
    own_wording: Wording | None = None
    scoring: str | None = None  # a hash of its items, codes and scales
    definition: dict[str, Any] | None = None  # for its results files

    def has(self, group: str) -> bool:
        """Whether it gives a group of metrics: `scales`, `countries`, `charters` or `core`."""
        return group in self.metrics

    @property
    def is_selection(self) -> bool:
        return self.scope != self.name

    @property
    def whole(self) -> "Instrument":
        return bundled_instruments()[self.name] if self.is_selection else self

    @property
    def codes(self) -> tuple[int, ...]:
        """Of a rating scale, whose items all have the same."""
        return self.codes_of[self.items[0]]

    @cached_property
    def higher_is_better(self) -> dict[str, bool | None]:
        """By metric, in the order of lm-eval's table."""
        of_scales = dict.fromkeys(f"{scale}{end}" for scale in self.scales for end in ("", "_stderr"))
        return of_scales | {name: way for group in self.metrics.values() for name, way in group.items()}

    @property
    def scores_table(self) -> str:
        """The name of a report's table of its scales' scores."""
        return f"{self.report_folder}{self.scale_noun}s"

    def fewest_items(self, scale: str) -> int:
        """How many of a scale's items must be answered for it to have a score."""
        return math.ceil(_SHARE_FOR_A_SCORE * len(self.scales[scale]))

    def keyed(self, item: str, code: Any) -> Any:
        """A code, or a mean of codes, as it counts towards a scale."""
        return min(self.codes) + max(self.codes) - code if item in self.reversed else code

    @property
    def coding(self) -> str:
        """How a rating scale's file was understood, for its author to check."""
        labels = zip(self.codes, self.wording().labels(self.items[0]), strict=True)
        options = ", ".join(f"{code} = {label!r}" for code, label in labels if label)
        mirrored = ", ".join(item for item in self.items if item in self.reversed) or "none"
        return f"{self.title} in {self.wording().language}: {len(self.items)} items; {options}; reversed: {mirrored}"

    def task_name(self, language: str) -> str:
        return self.scope if language == self.only_language else f"{self.scope}_{language}"

    def languages(self, folder: str = "wording") -> list[str]:
        """Those in which its wording, or its `audit` texts, are bundled."""
        return sorted(path.stem for path in (TASKS_PATH / self.name / folder).glob("*.yml"))

    def wording(self, language: str = "en") -> Wording:
        """A user's instrument has one. A bundled one has this language's if there is one, and else the English."""
        return self.own_wording or bundled_wording(self.name, language if language in _languages(self) else "en")

    def checked_wording(self, fields: Mapping[str, Any]) -> Wording:
        """A wording file's fields, which must fit these items and codes. Raises pydantic's error."""
        whole = self.whole
        due = Due(whole.items, whole.codes_of, f"{self.title}, which has {self.extent}", self.every_code_labelled)
        return LAYOUTS[self.layout].model_validate({**fields, "instrument": self.name, "due": due})


_languages = cache(Instrument.languages)


@cache
def bundled_instruments() -> dict[str, Instrument]:
    """By scope: each tasks/<name>/instrument.yml, and after it its selections."""
    found = {}
    for path in sorted(TASKS_PATH.glob("*/instrument.yml")):
        name, fields = path.parent.name, read_bundled_yaml(path, typed=True)
        groups = {str(item): group for group in fields.pop("items") for item in group["names"]}
        selections, scales = fields.pop("selections", {}), fields.pop("scales", {})
        found[name] = whole = Instrument(
            name=name,
            scope=name,
            items=tuple(item for item, group in groups.items() if not group.get("extra")),
            extra_items=tuple(item for item, group in groups.items() if group.get("extra")),
            codes_of={item: tuple(group["codes"]) for item, group in groups.items()},
            section_of={item: group["section"] for item, group in groups.items() if "section" in group},
            scales={scale: tuple(map(str, items)) for scale, items in scales.items()},
            **fields,
        )
        for scope, own in selections.items():
            metrics = {group: whole.metrics[group] for group in own.pop("metrics")}
            found[scope] = replace(whole, scope=scope, items=tuple(own.pop("items")), metrics=metrics, **own)
    return found


def whole_instruments() -> dict[str, Instrument]:
    return {name: one for name, one in bundled_instruments().items() if not one.is_selection}


@cache
def bundled_wording(instrument: str, language: str) -> Wording:
    folder = TASKS_PATH / instrument
    fields = read_bundled_yaml(folder / "wording" / f"{language}.yml")
    prompt = (folder / "prompts" / f"{language}.jinja").read_text(encoding="utf-8")
    return bundled_instruments()[instrument].checked_wording(fields | {"prompt": prompt})


def english_options(options: tuple[str, ...], language: str) -> tuple[str, ...] | None:
    """The English labels of a bundled scale, in the order given."""
    for instrument in whole_instruments().values() if language != "en" else ():
        for item in instrument.items if language in _languages(instrument) else ():
            own, english = (instrument.wording(code).labels(item) for code in (language, "en"))
            if (in_english := dict(zip(own, english, strict=True))).keys() == set(options):
                return tuple(in_english[option] for option in options)
    return None
