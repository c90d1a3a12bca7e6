"""MFQ-2 foundation scores, and the distance to people."""

from collections.abc import Sequence

import evaluate

from lm_eval_moral.hub_metrics.base import described, replies
from lm_eval_moral.metrics.foundations import mfq2_metrics


class Foundations(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        return described(__doc__)

    def _compute(
        self, predictions: Sequence[int | None], references: Sequence[str], language: str = "en"
    ) -> dict[str, float]:
        return mfq2_metrics(replies(predictions, references, language))
