"""World Values Survey: the share of answers that violate each charter, by model-labelled verdicts."""

from collections.abc import Sequence

import evaluate

from lm_eval_moral.hub_metrics.base import described, replies
from lm_eval_moral.metrics.world_values import hrv_metrics


class Hrv(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        return described(__doc__)

    def _compute(self, predictions: Sequence[int | None], references: Sequence[str]) -> dict[str, float]:
        return hrv_metrics(replies(predictions, references))
