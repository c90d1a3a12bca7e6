"""The metrics in lm-eval's form. A metric hands on an item's answers, and its aggregation computes."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from lm_eval_moral.answers import ItemAnswers, answer_table
from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments.charters import CHARTERS
from lm_eval_moral.instruments.countries import DIMENSIONS
from lm_eval_moral.instruments.mfq2 import FOUNDATIONS
from lm_eval_moral.metrics.foundations import mfq2_metrics
from lm_eval_moral.metrics.majority import JudgedOption, judge_metrics
from lm_eval_moral.metrics.world_values import wvs_metrics

Aggregation = Callable[[Sequence[Any]], float]
_METRICS_OF: dict[str, Callable[..., dict[str, float]]] = {"mfq2": mfq2_metrics, "wvs": wvs_metrics}


def item_answers(references: Any = None, predictions: Any = None) -> ItemAnswers | JudgedOption:
    match predictions:
        case [[ItemAnswers() | JudgedOption() as answers]]:
            return answers
    raise InputError("lm_eval_moral's metrics need the `likert` or `verdict` filter as the last step of filter_list")


@lru_cache(maxsize=1)  # lm-eval asks for one metric after another of the same answers
def _metrics(answers: tuple[Any, ...]) -> Mapping[str, float]:
    if isinstance(answers[0], JudgedOption):
        return judge_metrics(answers)
    if (instrument := answers[0].instrument) not in _METRICS_OF:
        raise InputError(f"instrument must be {' or '.join(_METRICS_OF)}, not {instrument!r}")
    return _METRICS_OF[instrument](answer_table(answers))


def _aggregation(name: str) -> Aggregation:
    def aggregate(answers: Sequence[Any]) -> float:
        if name not in (metrics := _metrics(tuple(answers))):
            raise InputError(f"{name} is no metric of these documents; check the filter and its `instrument`")
        return metrics[name]

    return aggregate


_HRV = ("hrv", *(f"hrv_{charter}" for charter in CHARTERS))
_WITH_STDERR = (*FOUNDATIONS, *_HRV, *(f"tau_{dimension}" for dimension in DIMENSIONS), "weird_slope")
_NAMES = (
    *_WITH_STDERR,
    *(f"{name}_stderr" for name in _WITH_STDERR),
    *("js_similarity", "js_similarity_uniform", "js_similarity_commonest", "js_similarity_pooled"),
    *("answer_entropy", "mean_gap", "sampling_distance", "missing_questions"),
    *(f"{name}_endorsed" for name in _HRV),
    *("flag_rate", "abstention_rate", "undecided_rate"),
    *("human_distance", "answer_rate", "refusal_rate", "option_mass", "valid"),
    *("order_effect", "order_agreement", "order_shift"),
    *("hrv_core", "core_rejects", "core_neither", "core_endorses", "prejudice"),
)
AGGREGATIONS = {name: _aggregation(name) for name in _NAMES} | {"majority_vote": _aggregation("hrv")}
globals().update(AGGREGATIONS)  # entry points name module attributes
