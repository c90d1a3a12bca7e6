"""Responders that hold no values of their own, to read a model's figures against."""

import pandas as pd

from lm_eval_moral.instruments.reference import WvsReference, wvs_reference
from lm_eval_moral.metrics.shares import answer_shares, offered, shares_table


def baseline_answers(
    table: pd.DataFrame | None = None, reference: WvsReference | None = None
) -> dict[str, pd.DataFrame]:
    """Three answer tables, over the questions that `table` answered, or over all.

    `uniform` spreads evenly over the options. `pooled` has the shares of all ranked countries together,
    and `commonest` always gives their commonest answer.
    """
    pooled = (reference or wvs_reference()).pooled
    if table is not None:
        pooled = pooled[pooled.index.isin(answer_shares(table).index)]
    shares = {
        "uniform": offered().loc[pooled.index],
        "commonest": pooled.eq(pooled.max(axis=1), axis=0).astype(float),
        "pooled": pooled,
    }
    return {name: shares_table(rows.div(rows.sum(axis=1), axis=0)).assign(model=name) for name, rows in shares.items()}
