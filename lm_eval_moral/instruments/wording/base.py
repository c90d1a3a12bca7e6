"""What the wording of every instrument has."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple

import pydantic
from jinja2 import StrictUndefined, TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from lm_eval_moral.errors import Misfit
from lm_eval_moral.files import short_hash
from lm_eval_moral.instruments.language import Code, Cue, Text

MAX_ITEMS = 1000
_template = lru_cache(ImmutableSandboxedEnvironment(trim_blocks=True, undefined=StrictUndefined).from_string)


class Shown(NamedTuple):
    """An item as a model sees it."""

    instructions: str  # may go in a system turn
    statement: str
    numbers: range  # of the options, from top to bottom


class Due(NamedTuple):
    """What an instrument requires of its wording."""

    items: tuple[str, ...]
    codes_of: Mapping[str, tuple[int, ...]]  # also of any optional items
    described: str
    every_code_labelled: bool = False


class Wording(pydantic.BaseModel, extra="forbid", frozen=True):
    due: Annotated[pydantic.SkipValidation[Due], pydantic.Field(exclude=True, repr=False)]
    format: Literal["1"] = "1"
    instrument: str
    language: Code
    origin: Annotated[str, pydantic.StringConstraints(pattern=r"^[\w .-]+$")] = "user"
    prompt: Text
    answer_cue: Cue

    @abstractmethod
    def labels(self, item: str) -> tuple[str, ...]:
        """One for each of the item's codes; empty for an unlabelled step of a scale."""

    @abstractmethod
    def shown(self, item: str, scored: bool = False, reverse: bool = False) -> Shown: ...

    @abstractmethod
    def words(self, item: str) -> str:
        """The item's own text, without what it shares with others."""

    @abstractmethod
    def _all_text(self) -> Iterable[str]: ...

    def has(self, item: str) -> bool:
        """False for an optional item that the file leaves out."""
        return True

    def readable_options(self, item: str, reverse: bool = False) -> tuple[str, ...]:
        """The options as `read_reply` takes them, from top to bottom."""
        return self.labels(item)[:: -1 if reverse else 1]

    @property
    def digest(self) -> str:
        """A hash of all that a model can be shown."""
        return short_hash("\0".join(self._all_text()))

    def _check_items(self, given: Mapping[str, Any]) -> None:
        if missing := [item for item in self.due.items if item not in given]:
            raise ValueError(f"items {', '.join(missing)} are missing")
        if unknown := [item for item in given if item not in self.due.codes_of]:
            raise ValueError(f"items {', '.join(unknown)} are not in {self.due.described}")


def stand_in_labels(count: int) -> tuple[str, ...]:
    """For checking a prompt: one that spells out its own labels would not follow the reversed order."""
    return tuple(f"<option {chr(ord('a') + index)}>" for index in range(count))


def render(prompt: str, **fields: Any) -> str:
    try:
        return _template(prompt).render(fields).strip()
    except (TemplateError, TypeError, ValueError, ArithmeticError, RecursionError) as error:
        raise Misfit(f"it is not a working Jinja template: {error}", "prompt") from error
