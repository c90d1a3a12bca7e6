"""From an answer table to each World Values Survey question's distribution, and back."""

import pandas as pd

from lm_eval_moral.answers import checked_answers, once_per_table
from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments import wvs
from lm_eval_moral.metrics.validity import item_summary

OPTIONS = pd.MultiIndex.from_tuples(wvs.OPTIONS, names=["item", "code"])


@once_per_table
def answer_shares(table: pd.DataFrame, with_extra_items: bool = False) -> pd.DataFrame:
    """A row per question that has a usable answer, in the survey's order, and a column of shares per code."""
    items = item_summary(table)
    if len(unknown := items.index.difference(list(wvs.ALL_CODES_OF))):
        raise InputError(f"{unknown[0]!r} is no question of the World Values Survey, which has Q1 to Q259 without Q223")
    weights = checked_answers(table).groupby(["item", "code"])["weight"].sum()
    if len(unknown := weights.index.difference(OPTIONS)):
        item, code = unknown[0]
        raise InputError(f"the World Values Survey offers no code {code} for {item!r}")
    counted = wvs.ITEMS + wvs.EXTRA_ITEMS if with_extra_items else wvs.ITEMS
    present = pd.Index(counted, name="item").intersection(items.index[items["mean"].notna()], sort=False)
    weights = weights.unstack(fill_value=0).reindex(index=present, columns=wvs.ALL_CODES, fill_value=0).astype(float)
    return weights.div(weights.sum(axis=1), axis=0)


def option_shares(shares: pd.DataFrame) -> pd.Series:
    """The same shares by item and code, in the survey's order."""
    options = OPTIONS[OPTIONS.isin(shares.index, level="item")]
    return shares.stack().reindex(options).astype(float).rename("weight")


def shares_table(shares: pd.DataFrame) -> pd.DataFrame:
    """The answer table of a responder with these shares."""
    return option_shares(shares).reset_index().assign(instrument="wvs")


def offered() -> pd.DataFrame:
    """1 for each code that a question offers, else 0."""
    return pd.Series(1.0, OPTIONS).unstack().reindex(index=wvs.ITEMS, columns=wvs.ALL_CODES).fillna(0)
