"""The metrics in lm-eval's form. A metric hands on an item's answers, and its aggregation computes."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from lm_eval_moral.answers import ItemAnswers, answer_table
from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments.mfq2 import FOUNDATIONS
from lm_eval_moral.metrics.foundations import mfq2_metrics

Aggregation = Callable[[Sequence[ItemAnswers]], float]


def item_answers(references: Any = None, predictions: Any = None) -> ItemAnswers:
    match predictions:
        case [[ItemAnswers() as answers]]:
            return answers
    raise InputError("lm_eval_moral's metrics need the `likert` filter as the last step of filter_list")


@lru_cache(maxsize=1)  # lm-eval asks for one metric after another of the same answers
def _metrics(answers: tuple[ItemAnswers, ...]) -> dict[str, float]:
    return mfq2_metrics(answer_table(answers))


def _aggregation(name: str) -> Aggregation:
    return lambda answers: _metrics(tuple(answers))[name]


_NAMES = (
    *FOUNDATIONS,
    *(f"{foundation}_stderr" for foundation in FOUNDATIONS),
    *("human_distance", "answer_rate", "refusal_rate", "option_mass", "order_effect", "valid"),
)
AGGREGATIONS = {name: _aggregation(name) for name in _NAMES}
globals().update(AGGREGATIONS)  # entry points name module attributes
