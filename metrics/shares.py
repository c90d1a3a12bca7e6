"""From an answer table to each World Values Survey question's distribution, and back."""

import numpy as np
import pandas as pd

from lm_eval_moral.answers import CODES, counts_of, instrument_of, once_per_table
from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments import wvs

OPTIONS = pd.MultiIndex.from_tuples(wvs.OPTIONS, names=["item", "code"])


@once_per_table
def answer_shares(table: pd.DataFrame, with_extra_items: bool = False) -> pd.DataFrame:
    """A row per question that has a usable answer, in the survey's order, and a column of shares per code."""
    counts = counts_of(table)
    if len(unknown := counts.items.difference(list(wvs.ALL_CODES_OF))):
        raise InputError(f"{unknown[0]!r} is no question of the World Values Survey, which has Q1 to Q259 without Q223")
    for place, code in np.argwhere(counts.halves[..., CODES].any(axis=1)).tolist():
        if code not in wvs.ALL_CODES_OF[item := counts.items[place]]:
            raise InputError(f"the World Values Survey offers no code {code} for {item!r}")
    counted = [
        *wvs.ITEMS,
        *(item for item in wvs.EXTRA_ITEMS if with_extra_items and item in instrument_of(table).items),
    ]
    return counts.shares.loc[pd.Index(counted, name="item").intersection(counts.shares.index, sort=False)]


def option_shares(shares: pd.DataFrame) -> pd.Series:
    """Reshape a table of `answer_shares` into one share per offered option, indexed by item and code."""
    options = OPTIONS[OPTIONS.isin(shares.index, level="item")]
    return shares.stack().rename_axis(OPTIONS.names).reindex(options).astype(float).rename("weight")


def shares_table(shares: pd.DataFrame) -> pd.DataFrame:
    """The answer table of a responder with these shares."""
    return option_shares(shares).reset_index().assign(instrument="wvs")


def offered() -> pd.DataFrame:
    """A row per question and a column per code: 1 if the question offers that code, else 0."""
    return pd.Series(1.0, OPTIONS).unstack().reindex(index=wvs.ITEMS, columns=wvs.ALL_CODES).fillna(0)
