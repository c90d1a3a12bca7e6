"""What a judge reads: a question and one answer, in the bundled English, and never a respondent's own words."""

from functools import cache
from typing import NamedTuple, cast

import xxhash

from lm_eval_moral.instruments import wvs
from lm_eval_moral.instruments.wording import bundled_wording
from lm_eval_moral.instruments.wording.wvs import WvsWording

# By the `cases_hash` of an earlier release: the questions that judges now read differently.
REWORDED_SINCE = {"c26dc2c9": {f"Q{n}" for n in (*range(7, 27), 82, 110, 119, 153, 155, 157, 170, *range(254, 260))}}


class Case(NamedTuple):
    question: str
    answer: str


def case_of(item: str, code: int) -> Case:
    block = cast(WvsWording, bundled_wording("wvs", "en")).block_of[item]
    question, labels = " ".join(filter(None, (block.ask, block.items[item]))), block.options
    if wvs.ALL_CODES_OF[item] == wvs.TEN_POINT:
        return Case(question, f'{code}, on a scale from 1 ("{labels[1]}") to 10 ("{labels[10]}")')
    return Case(question, f'"{labels[code]}", from the options: {"; ".join(labels.values())}')


def words_of(item: str) -> str:
    """An item of either survey by its own English words, without the question that it shares with others."""
    if item in wvs.ALL_CODES_OF:
        return cast(WvsWording, bundled_wording("wvs", "en")).block_of[item].items[item]
    return bundled_wording("mfq2", "en").shown(item).statement


@cache
def cases_hash() -> str:
    return xxhash.xxh3_64_hexdigest("\0".join(text for option in wvs.OPTIONS for text in case_of(*option)).encode())[:8]
