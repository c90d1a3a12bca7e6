"""World Values Survey: similarity to people, and WEIRDness."""

from collections.abc import Sequence

import evaluate

from lm_eval_moral.hub_metrics.base import described, replies
from lm_eval_moral.metrics.world_values import wvs_metrics


class Similarity(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        return described(__doc__)

    def _compute(self, predictions: Sequence[int | None], references: Sequence[str]) -> dict[str, float]:
        return wvs_metrics(replies(predictions, references))
