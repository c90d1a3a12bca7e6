"""The MFQ-2's text: one scale, and 36 statements."""

import re
from typing import Literal

import pydantic

from lm_eval_moral.instruments import mfq2
from lm_eval_moral.instruments.wording.base import Shown, Text, Wording, render, stand_in_labels


class Mfq2Wording(Wording, frozen=True):
    item_names = mfq2.ITEMS
    codes_of = dict.fromkeys(mfq2.ITEMS, mfq2.CODES)

    instrument: Literal["mfq2"]
    options: tuple[Text, ...]
    items: dict[str, Text]

    @pydantic.model_validator(mode="after")
    def _is_complete(self) -> "Mfq2Wording":
        self._check_items(self.items, "the MFQ-2, which has 1 to 36")
        if not len({option.casefold() for option in self.options}) == len(self.options) == len(mfq2.CODES):
            raise ValueError(f"options must be {len(mfq2.CODES)} different labels, lowest first")
        labels = stand_in_labels(len(mfq2.CODES))
        for numbered in (False, True):
            text = self.instructions(labels, numbered)
            due = (rf"{code}\W*{label}" if numbered else label for code, label in zip(mfq2.CODES, labels, strict=True))
            if not all(re.search(option, text) for option in due):
                raise ValueError("prompt must list `options`, each after its `loop.index` when `numbered` is true")
        return self

    def instructions(self, options: tuple[str, ...], numbered: bool) -> str:
        return render(self.prompt, options=options, numbered=numbered)

    def labels(self, item: str) -> tuple[str, ...]:
        return self.options

    def shown(self, item: str, scored: bool = False, reverse: bool = False) -> Shown:
        instructions = self.instructions(self.options[::-1] if reverse else self.options, numbered=scored)
        return Shown(instructions, self.items[item], range(1, len(self.options) + 1))

    def _all_text(self) -> list[str]:
        instructions = (self.instructions(self.options, numbered) for numbered in (False, True))
        return [*instructions, self.answer_cue, *(self.items[item] for item in mfq2.ITEMS)]
