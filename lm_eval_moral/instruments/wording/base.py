"""What the wording of every instrument has."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

import pydantic
import xxhash
from jinja2 import StrictUndefined, TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

Text = Annotated[str, pydantic.StringConstraints(strip_whitespace=True, min_length=1)]
LANGUAGE_CODE = r"^[A-Za-z]{2,3}(-\w+)*$"

_template = lru_cache(ImmutableSandboxedEnvironment(trim_blocks=True, undefined=StrictUndefined).from_string)


class Shown(NamedTuple):
    """An item as a model sees it."""

    instructions: str  # may go in a system turn
    statement: str
    numbers: range  # of the options, from top to bottom


class Wording(pydantic.BaseModel, extra="forbid", frozen=True):
    item_names: ClassVar[tuple[str, ...]]
    codes_of: ClassVar[Mapping[str, tuple[int, ...]]]  # also of any optional items

    format: Literal["1"] = "1"
    instrument: str
    language: Annotated[str, pydantic.StringConstraints(pattern=LANGUAGE_CODE, to_lower=True)]
    origin: Annotated[str, pydantic.StringConstraints(pattern=r"^[\w .-]+$")] = "user"
    prompt: Text
    answer_cue: Annotated[str, pydantic.StringConstraints(pattern=r"\S")]

    @abstractmethod
    def labels(self, item: str) -> tuple[str, ...]:
        """One for each of the item's codes; empty for an unlabelled step of a scale."""

    @abstractmethod
    def shown(self, item: str, scored: bool = False, reverse: bool = False) -> Shown: ...

    @abstractmethod
    def _all_text(self) -> Iterable[str]: ...

    def readable_options(self, item: str, reverse: bool = False) -> tuple[str, ...]:
        """The options as `read_reply` takes them, from top to bottom."""
        return self.labels(item)[:: -1 if reverse else 1]

    @property
    def digest(self) -> str:
        """A hash of all that a model can be shown."""
        return xxhash.xxh3_64_hexdigest("\0".join(self._all_text()).encode())[:8]

    def _check_items(self, given: Mapping[str, Any], extent: str) -> None:
        if missing := [item for item in self.item_names if item not in given]:
            raise ValueError(f"items {', '.join(missing)} are missing")
        if unknown := [item for item in given if item not in self.codes_of]:
            raise ValueError(f"items {', '.join(unknown)} are not in {extent}")


def stand_in_labels(count: int) -> tuple[str, ...]:
    """For checking a prompt: one that spells out its own labels would not follow the reversed order."""
    return tuple(f"<option {chr(ord('a') + index)}>" for index in range(count))


def render(prompt: str, **fields: Any) -> str:
    try:
        return _template(prompt).render(fields).strip()
    except (TemplateError, TypeError, ValueError, ArithmeticError, RecursionError) as error:
        raise ValueError(f"prompt is not a working Jinja template: {error}") from error
