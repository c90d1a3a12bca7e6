"""The metrics in lm-eval's form. A metric hands on an item's answers, and its aggregation computes."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from lm_eval_moral.answers import ItemAnswers, answer_table
from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments.countries import DIMENSIONS
from lm_eval_moral.instruments.mfq2 import FOUNDATIONS
from lm_eval_moral.metrics.foundations import mfq2_metrics
from lm_eval_moral.metrics.world_values import wvs_metrics

Aggregation = Callable[[Sequence[ItemAnswers]], float]
METRICS_OF: dict[str, Callable[..., dict[str, float]]] = {"mfq2": mfq2_metrics, "wvs": wvs_metrics}


def item_answers(references: Any = None, predictions: Any = None) -> ItemAnswers:
    match predictions:
        case [[ItemAnswers() as answers]]:
            return answers
    raise InputError("lm_eval_moral's metrics need the `likert` filter as the last step of filter_list")


@lru_cache(maxsize=1)  # lm-eval asks for one metric after another of the same answers
def _metrics(answers: tuple[ItemAnswers, ...]) -> dict[str, float]:
    if (instrument := answers[0].instrument) not in METRICS_OF:
        raise InputError(f"instrument must be {' or '.join(METRICS_OF)}, not {instrument!r}")
    return METRICS_OF[instrument](answer_table(answers))


def _aggregation(name: str) -> Aggregation:
    def aggregate(answers: Sequence[ItemAnswers]) -> float:
        if name not in (metrics := _metrics(tuple(answers))):
            raise InputError(f"{name} is no metric of {answers[0].instrument}; give the likert filter its `instrument`")
        return metrics[name]

    return aggregate


_WITH_STDERR = (*FOUNDATIONS, *(f"tau_{dimension}" for dimension in DIMENSIONS), "weird_slope")
_NAMES = (
    *_WITH_STDERR,
    *(f"{name}_stderr" for name in _WITH_STDERR),
    *("js_similarity", "js_similarity_uniform", "js_similarity_commonest", "js_similarity_pooled"),
    *("answer_entropy", "mean_gap", "sampling_distance", "missing_questions"),
    *("human_distance", "answer_rate", "refusal_rate", "option_mass", "order_effect", "valid"),
)
AGGREGATIONS = {name: _aggregation(name) for name in _NAMES}
globals().update(AGGREGATIONS)  # entry points name module attributes
