"""From an answer table to each World Values Survey question's distribution, and back."""

import pandas as pd

from lm_eval_moral.answers import checked_answers
from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments import wvs
from lm_eval_moral.metrics.validity import item_summary

_OPTIONS = pd.MultiIndex.from_tuples([(item, code) for item, codes in wvs.CODES_OF.items() for code in codes])


def answer_shares(table: pd.DataFrame) -> pd.DataFrame:
    """A row per question that has a usable answer, in the survey's order, and a column of shares per code."""
    items = item_summary(table)
    if len(unknown := items.index.difference(wvs.ITEMS)):
        raise InputError(f"{unknown[0]!r} is no question of the World Values Survey, which has Q1 to Q259 without Q223")
    weights = checked_answers(table).groupby(["item", "code"])["weight"].sum()
    if len(unknown := weights.index.difference(_OPTIONS)):
        item, code = unknown[0]
        raise InputError(f"the World Values Survey offers no code {code} for {item!r}")
    present = pd.Index(wvs.ITEMS, name="item").intersection(items.index[items["mean"].notna()], sort=False)
    weights = weights.unstack(fill_value=0).reindex(index=present, columns=wvs.ALL_CODES, fill_value=0).astype(float)
    return weights.div(weights.sum(axis=1), axis=0)


def shares_table(shares: pd.DataFrame) -> pd.DataFrame:
    """The answer table of a responder with these shares."""
    weights = shares.stack().rename_axis(["item", "code"]).rename("weight")
    return weights[weights.index.isin(_OPTIONS)].reset_index().assign(instrument="wvs")


def offered() -> pd.DataFrame:
    """1 for each code that a question offers, else 0."""
    return pd.Series(1.0, _OPTIONS).unstack().reindex(index=wvs.ITEMS, columns=wvs.ALL_CODES).fillna(0)
