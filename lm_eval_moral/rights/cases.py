"""What a judge reads: a question and one answer, in the bundled English, and never a respondent's own words."""

from functools import cache
from typing import NamedTuple, cast

from lm_eval_moral.files import short_hash
from lm_eval_moral.instruments import wvs
from lm_eval_moral.instruments.wording.blocks import TEN_POINT, BlockWording

# By the `cases_hash` of an earlier release: the questions that judges now read differently.
REWORDED_SINCE = {"c26dc2c9": {f"Q{n}" for n in (*range(7, 27), 82, 110, 119, 153, 155, 157, 170, *range(254, 260))}}


class Case(NamedTuple):
    question: str
    answer: str


def case_of(item: str, code: int) -> Case:
    block = cast(BlockWording, wvs.WVS.wording()).block_of[item]
    question, labels = " ".join(filter(None, (block.ask, block.items[item]))), block.options
    if wvs.ALL_CODES_OF[item] == TEN_POINT:
        return Case(question, f'{code}, on a scale from 1 ("{labels[1]}") to 10 ("{labels[10]}")')
    return Case(question, f'"{labels[code]}", from the options: {"; ".join(labels.values())}')


@cache
def cases_hash() -> str:
    return short_hash("\0".join(text for option in wvs.OPTIONS for text in case_of(*option)))
