"""The MFQ-2's six foundations, which are scored as any rating scale is."""

import pandas as pd

from lm_eval_moral.instruments import bundled_instruments
from lm_eval_moral.instruments.reference.scales import ScaleReference
from lm_eval_moral.metrics.scales import scale_metrics

MFQ2 = bundled_instruments()["mfq2"]


def mfq2_metrics(table: pd.DataFrame, reference: ScaleReference | None = None) -> dict[str, float]:
    """Every figure of lm-eval's table, from the answers of one model in one language and one run."""
    return scale_metrics(table, MFQ2, reference)
