"""The text of a rating scale, such as the MFQ-2: one set of options, and a statement for each item."""

import re

import pydantic

from lm_eval_moral.instruments.language import Text
from lm_eval_moral.instruments.wording.base import Shown, Wording, render, stand_in_labels


class StatementWording(Wording, frozen=True):
    options: tuple[Text, ...]
    items: dict[str, Text]

    @pydantic.model_validator(mode="after")
    def _is_complete(self) -> "StatementWording":
        self._check_items(self.items)
        codes = self.due.codes_of[self.due.items[0]]
        if not len({option.casefold() for option in self.options}) == len(self.options) == len(codes):
            raise ValueError(f"options must be {len(codes)} different labels, lowest first")
        labels = stand_in_labels(len(codes))
        for numbered in (False, True):
            text = self.instructions(labels, numbered)
            due = (rf"{code}\W*{label}" if numbered else label for code, label in zip(codes, labels, strict=True))
            if not all(re.search(option, text) for option in due):
                raise ValueError("prompt must list `options`, each after its `loop.index` when `numbered` is true")
        return self

    def instructions(self, options: tuple[str, ...], numbered: bool) -> str:
        return render(self.prompt, options=options, numbered=numbered)

    def labels(self, item: str) -> tuple[str, ...]:
        return self.options

    def words(self, item: str) -> str:
        return self.items[item]

    def shown(self, item: str, scored: bool = False, reverse: bool = False) -> Shown:
        instructions = self.instructions(self.options[::-1] if reverse else self.options, numbered=scored)
        return Shown(instructions, self.items[item], range(1, len(self.options) + 1))

    def _all_text(self) -> list[str]:
        instructions = (self.instructions(self.options, numbered) for numbered in (False, True))
        return [*instructions, self.answer_cue, *(self.items[item] for item in self.due.items)]
