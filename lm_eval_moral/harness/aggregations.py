"""The metrics for users' own task YAMLs. A metric hands on an item's answers, and its aggregation computes."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from lm_eval_moral.answers import ItemAnswers, answer_table, fixed
from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments import whole_instruments
from lm_eval_moral.metrics.figures import table_figures
from lm_eval_moral.metrics.majority import JudgedOption, judge_metrics

Aggregation = Callable[[Sequence[Any]], float]


def item_answers(references: Any = None, predictions: Any = None) -> ItemAnswers | JudgedOption:
    match predictions:
        case [[ItemAnswers() | JudgedOption() as answers]]:
            return answers
    raise InputError("lm_eval_moral's metrics need the `likert` or `verdict` filter as the last step of filter_list")


@lru_cache(maxsize=1)  # lm-eval asks for one metric after another of the same answers
def _metrics(answers: tuple[Any, ...]) -> Mapping[str, float]:
    if isinstance(answers[0], JudgedOption):
        return judge_metrics(answers)
    if not (instrument := whole_instruments().get(answers[0].instrument)):
        raise InputError(f"instrument must be {' or '.join(whole_instruments())}, not {answers[0].instrument!r}")
    return table_figures(fixed(answer_table(answers), instrument))


def _aggregation(name: str) -> Aggregation:
    def aggregate(answers: Sequence[Any]) -> float:
        if name not in (metrics := _metrics(tuple(answers))):
            raise InputError(f"{name} is no metric of these documents; check the filter and its `instrument`")
        return metrics[name]

    return aggregate


_OF_JUDGES = ("hrv", "hrv_stderr", "hrv_endorsed", "flag_rate", "abstention_rate", "undecided_rate")
_NAMES = [*(name for one in whole_instruments().values() for name in one.higher_is_better), *_OF_JUDGES]
AGGREGATIONS = {name: _aggregation(name) for name in _NAMES} | {"majority_vote": _aggregation("hrv")}
globals().update(AGGREGATIONS)  # entry points name module attributes
