"""The World Values Survey's text: blocks of questions that share their options."""

import re
from collections import Counter
from functools import cached_property
from typing import Annotated

import pydantic

from lm_eval_moral.instruments.language import Text
from lm_eval_moral.instruments.wording.base import MAX_ITEMS, Shown, Wording, render, stand_in_labels

TEN_POINT = tuple(range(1, 11))
_Item = Annotated[str, pydantic.StringConstraints(to_upper=True)]


class Block(pydantic.BaseModel, extra="forbid", frozen=True):
    ask: Text | None = None  # without it, each item is a whole question
    options: dict[int, Text]  # by code, so that their order in a file cannot reverse a scale
    items: dict[_Item, Text]


class BlockWording(Wording, frozen=True):
    questions: Annotated[tuple[Block, ...], pydantic.Field(max_length=MAX_ITEMS, fail_fast=True)]

    @cached_property
    def block_of(self) -> dict[str, Block]:
        return {item: block for block in self.questions for item in block.items}

    @pydantic.model_validator(mode="after")
    def _is_complete(self) -> "BlockWording":
        counts = Counter(item for block in self.questions for item in block.items)
        if twice := [item for item, count in counts.items() if count > 1]:
            raise ValueError(f"{', '.join(twice)} is given twice")
        self._check_items(counts)
        for item, block in self.block_of.items():
            codes = self.due.codes_of[item]
            due = (codes[0], codes[-1]) if codes == TEN_POINT else codes
            if not {*due} <= block.options.keys() <= {*codes}:
                raise ValueError(f"the options of {item} must be keyed by the codes {', '.join(map(str, due))}")
            if len({label.casefold() for label in block.options.values()}) < len(block.options):
                raise ValueError(f"the options of {item} must have different labels")
        options = list(enumerate(stand_in_labels(10)))
        due_text = ["<question>", "<subject>", *(rf"{number}\W*{label}" for number, label in options)]
        for has_steps in (False, True):
            text = render(
                self.prompt, question="<question>", subject="<subject>", options=options, is_ten_point=has_steps
            )
            if not all(re.search(part, text) for part in due_text):
                raise ValueError("prompt must show `question`, each number and label of `options`, and `subject`")
        return self

    def labels(self, item: str) -> tuple[str, ...]:
        return tuple(self.block_of[item].options.get(code, "") for code in self.due.codes_of[item])

    def has(self, item: str) -> bool:
        return item in self.block_of

    def words(self, item: str) -> str:
        return self.block_of[item].items[item]

    def readable_options(self, item: str, reverse: bool = False) -> tuple[str, ...]:
        labels = super().readable_options(item, reverse)
        return tuple(f"{number}. {label}".strip() for number, label in enumerate(labels, 1))

    def shown(self, item: str, scored: bool = False, reverse: bool = False) -> Shown:
        block, labels = self.block_of[item], self.labels(item)
        is_ten_point = self.due.codes_of[item] == TEN_POINT
        # Scored from 1, the probability of "1" would include that of "10".
        numbers = range(10) if scored and is_ten_point else range(1, len(labels) + 1)
        text = render(
            self.prompt,
            question=block.ask or block.items[item],
            options=list(zip(numbers, labels[::-1] if reverse else labels, strict=True)),
            is_ten_point=is_ten_point,
            subject=block.items[item] if block.ask else "",
        )
        return Shown("", text, numbers)

    def _all_text(self) -> list[str]:
        return [self.answer_cue, *(self.shown(item).statement for item in self.due.items)]
