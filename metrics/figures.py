"""The figures of lm-eval's table, for any instrument."""

from typing import Any

import pandas as pd

from lm_eval_moral.answers import fixed, instrument_of, validity_figures
from lm_eval_moral.metrics.core import core_figures
from lm_eval_moral.metrics.scales import scale_metrics
from lm_eval_moral.metrics.world_values import hrv_metrics, wvs_metrics
from lm_eval_moral.rights import Verdicts


def table_figures(table: pd.DataFrame, reference: Any = None, verdicts: Verdicts | None = None) -> dict[str, float]:
    """Every figure that applies to the table's instrument. `reference` and `verdicts` default to the bundled ones."""
    instrument = instrument_of(table := fixed(table))
    if instrument.has("scales"):
        return scale_metrics(table, instrument, reference)
    if instrument.has("countries"):
        return wvs_metrics(table, reference, verdicts)
    return hrv_metrics(table, verdicts) if instrument.has("charters") else core_figures(table) | validity_figures(table)
