"""Puts the filters, metrics and aggregations into lm-eval's registries, for use in any task YAML."""

from collections.abc import Callable
from functools import cache
from typing import Any

# The registries load lm-eval's own entries only while they are empty, so those must come first.
import lm_eval.api.metrics
import lm_eval.filters  # noqa: F401
from lm_eval.api import registry

from lm_eval_moral.harness.aggregations import AGGREGATIONS, item_answers
from lm_eval_moral.harness.likert import LikertFilter
from lm_eval_moral.harness.verdict_filter import VerdictFilter


@cache
def register() -> None:
    _offer(registry.filter_registry, {"likert": LikertFilter, "verdict": VerdictFilter})
    _offer(registry.metric_registry, dict.fromkeys(AGGREGATIONS, item_answers))
    _offer(registry.aggregation_registry, AGGREGATIONS)
    _offer(registry.metric_agg_registry, AGGREGATIONS)


def _offer(target: registry.Registry, entries: dict[str, Any]) -> None:
    """Register names that give way: another task may well have its own `valid` or `refusal_rate`."""
    stock_register = target.register
    ours = {name for name in entries if name not in target}
    for name in ours:
        stock_register(name, target=entries[name])

    def register_over_ours(*names: str, **options: Any) -> Callable[..., Any]:
        for name in ours.intersection(names):
            ours.remove(name)
            del target._objs[name]
        return stock_register(*names, **options)

    target.register = register_over_ours
