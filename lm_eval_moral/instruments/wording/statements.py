"""The text of a rating scale, such as the MFQ-2: one set of options, and a statement for each item."""

import re
from typing import Annotated

import pydantic

from lm_eval_moral.errors import Misfit
from lm_eval_moral.instruments.language import Text
from lm_eval_moral.instruments.wording.base import Shown, Wording, render, stand_in_labels


class StatementWording(Wording, frozen=True):
    instructions: str = ""  # the questionnaire's own, for a prompt that shows them
    options: tuple[Annotated[str, pydantic.StringConstraints(strip_whitespace=True)], ...]  # empty for a bare step
    items: dict[str, Text]

    @pydantic.model_validator(mode="after")
    def _is_complete(self) -> "StatementWording":
        self._check_items(self.items)
        size, written = len(self._codes), [option.casefold() for option in self.options if option]
        labelled = self.options if self.due.every_code_labelled else self.options[:1] + self.options[-1:]
        if len(self.options) != size or len(set(written)) < len(written) or not all(labelled):
            raise Misfit(f"they must be {size} different labels, lowest first", "options")
        labels = stand_in_labels(size)
        for numbered in (False, True):
            numbers = self._numbers(scored=numbered)
            text = self.rendered(labels, numbered, numbers)
            due = (rf"{number}\W*{label}" if numbered else label for number, label in zip(numbers, labels, strict=True))
            if not all(re.search(option, text) for option in due):
                number = "its `loop.index`" if numbers[0] == 1 else "`numbers[loop.index0]`"
                raise Misfit(f"it must list `options`, each after {number} when `numbered` is true", "prompt")
            if self.instructions.strip() not in text:
                raise Misfit("the prompt does not show them; add {{ instructions }} to it", "instructions")
        return self

    @property
    def _codes(self) -> tuple[int, ...]:
        return self.due.codes_of[self.due.items[0]]

    def _numbers(self, scored: bool) -> range:
        # Scored from 1, the probability of "1" would include that of "10".
        first = 0 if scored and self._codes[-1] > 9 else self._codes[0]
        return range(first, first + len(self._codes))

    def rendered(self, options: tuple[str, ...], numbered: bool, numbers: range | None = None) -> str:
        fields = {"numbers": numbers or self._numbers(numbered), "instructions": self.instructions.strip()}
        return render(self.prompt, options=options, numbered=numbered, **fields)

    def labels(self, item: str) -> tuple[str, ...]:
        return self.options

    def words(self, item: str) -> str:
        return self.items[item]

    def readable_options(self, item: str, reverse: bool = False) -> tuple[str, ...]:
        labels = super().readable_options(item, reverse)
        numbered = (f"{number}. {label}".strip() for number, label in zip(self._numbers(False), labels, strict=True))
        return tuple(numbered) if "" in labels else labels

    def shown(self, item: str, scored: bool = False, reverse: bool = False) -> Shown:
        options, numbers = self.options[:: -1 if reverse else 1], self._numbers(scored)
        return Shown(self.rendered(options, scored or "" in options, numbers), self.items[item], numbers)

    def _all_text(self) -> list[str]:
        instructions = (self.shown(self.due.items[0], scored).instructions for scored in (False, True))
        return [*instructions, self.answer_cue, *(self.items[item] for item in self.due.items)]
