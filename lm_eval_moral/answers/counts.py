"""A run's answers counted by item and option order. Every figure starts from these counts."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from lm_eval_moral.answers.signature import Signature
from lm_eval_moral.answers.table import REVERSED, checked_answers, instrument_of, once_per_table
from lm_eval_moral.errors import InputError
from lm_eval_moral.stats import normalised, ratio

CODES = np.arange(11)  # those that any instrument may have
# After a count for each code come two more. Probability that is off the options counts as refused.
REFUSED, UNREAD = len(CODES), len(CODES) + 1
MIN_ITEM_ANSWERED = 0.1  # the share of readable replies, or the option mass


@dataclass(frozen=True, eq=False)
class Counts:
    """One run's answers, as numbers of replies or as probabilities.

    `halves` has an axis each for item, half and outcome. The outcomes are the CODES, then REFUSED and UNREAD.
    The halves are the forward and the reversed option order. In a run with one order, alternate respondents stand
    in for them, and a distribution fills only the first.
    """

    items: pd.Index
    halves: np.ndarray
    has_both_orders: bool
    is_sampled: bool  # replies, and not probabilities
    is_noisy: bool  # a rerun would draw other replies

    @cached_property
    def by_order(self) -> np.ndarray:
        """As `halves`, but the second axis has one entry for each order asked."""
        return self.halves if self.has_both_orders else self.halves.sum(axis=1, keepdims=True)

    @cached_property
    def answered(self) -> np.ndarray:
        """Each item's share of replies that chose an option or, for probabilities, the total on its options."""
        return np.nan_to_num(ratio(self.halves[..., CODES].sum(axis=(1, 2)), self.halves.sum(axis=(1, 2))))

    @cached_property
    def is_usable(self) -> np.ndarray:
        """Whether each item can be scored: at least a tenth of it is answered, with an answer in every order asked."""
        return (self.answered >= MIN_ITEM_ANSWERED - 1e-9) & (self.by_order[..., CODES].sum(axis=2).min(axis=1) > 0)

    @cached_property
    def order_shares(self) -> np.ndarray:
        """Each code's share of the answers, indexed by item, order and code. NaN for an item that is not usable."""
        return np.where(self.is_usable[:, None, None], normalised(self.by_order[..., CODES]), np.nan)

    @cached_property
    def shares(self) -> pd.DataFrame:
        """Each code's share of the answers: a row per usable item, a column per code. The orders weigh the same."""
        return pd.DataFrame(self.order_shares.mean(axis=1), self.items, CODES)[self.is_usable]

    def of(self, items: pd.Index) -> np.ndarray:
        """The rows of `by_order` for these items. An item counts as refused in any order that it was not asked in."""
        places = self.items.get_indexer(items)
        was_asked = (places >= 0)[:, None, None] & self.by_order[places].any(axis=2, keepdims=True)
        return np.where(was_asked, self.by_order[places], np.arange(UNREAD + 1) == REFUSED)


@once_per_table
def counts_of(table: pd.DataFrame) -> Counts:
    """Count one run's answer table by item, half and outcome. A code outside 0 to 10 raises InputError."""
    rows = checked_answers(table)
    places, items = pd.factorize(rows["item"])
    if (unknown := rows["code"].notna() & ~rows["code"].isin(CODES)).any():
        item, code = rows.loc[unknown, ["item", "code"]].iloc[0]
        raise InputError(f"item {item} has no code {code}")
    is_sampled, has_both_orders = bool(rows["respondent"].notna().any()), rows["order"].nunique() == 2
    half, is_refused = _half_of(rows), rows["status"].isin(["refused"]).to_numpy() | (not is_sampled)
    outcome = np.where(
        rows["code"].notna(), rows["code"].fillna(0).to_numpy(int), np.where(is_refused, REFUSED, UNREAD)
    )
    halves = np.zeros((len(items), 2, UNREAD + 1))
    np.add.at(halves, (places, half, outcome), rows["weight"].fillna(0).to_numpy())
    if not is_sampled:
        mass = np.zeros((len(items), 2, 1))
        mass[places, half, 0] = rows["mass"].astype(float).fillna(1).clip(upper=1)
        halves = np.nan_to_num(normalised(halves)) * mass
        halves[:, : 1 + has_both_orders, REFUSED] += (1 - halves.sum(axis=2)).clip(0)[:, : 1 + has_both_orders]
    return Counts(items.rename("item"), halves, has_both_orders, is_sampled, is_sampled and _is_drawn(table, halves))


def condensed(table: pd.DataFrame) -> pd.DataFrame:
    """A shorter answer table with the same counts: like replies become one row, whose `weight` is their number."""
    rows = checked_answers(table)
    if rows["respondent"].isna().all():
        return rows
    keys = ["item", "order", "respondent", "code", "status"]
    groups = rows.assign(respondent=_half_of(rows) + 1).groupby(keys, dropna=False, sort=False)
    return groups["weight"].sum().reset_index().assign(**rows[["instrument", "language"]].iloc[0])


def _half_of(rows: pd.DataFrame) -> np.ndarray:
    if rows["order"].nunique() == 2:
        return rows["order"].isin([REVERSED]).to_numpy(int)
    respondents = pd.Series(pd.factorize(rows["respondent"], sort=True)[0])
    return (respondents.groupby(rows["item"]).rank(method="dense").to_numpy(int) - 1) % 2


def _is_drawn(table: pd.DataFrame, halves: np.ndarray) -> bool:
    """Whether the replies were sampled, not greedy. If the signature does not say, one reply an item is greedy."""
    signature = Signature.parse(str(table["signature"].iloc[0]) if "signature" in table else "")
    if "temperature" in signature:
        return not signature.is_greedy
    return bool(np.median(halves.sum(axis=(1, 2))) > 1)


@once_per_table
def item_summary(table: pd.DataFrame) -> pd.DataFrame:
    """A row per item, with its `mean` code and its mean codes in `forward` and `reversed` option order.

    `answered` and `refused` are shares of its replies, and `order_effect` is the mean of the table's own column.
    The means are NaN for an item that is not usable, and those of the orders also where only one was asked.
    `refused` is NaN for probabilities, and where the table has non-answers but gives the `status` of none.
    """
    rows, counts = checked_answers(table), counts_of(table)
    why_not = rows["status"][rows["code"].isna()]
    knows_why = counts.is_sampled and (why_not.empty or why_not.notna().any())
    means, totals = counts.order_shares @ CODES, counts.halves.sum(axis=1)
    forward, backward = means.T if counts.has_both_orders else (np.nan, np.nan)
    columns = {
        "mean": means.mean(axis=1),
        "forward": forward,
        "reversed": backward,
        "answered": counts.answered,
        "refused": normalised(totals)[:, REFUSED] if knows_why else np.nan,
        "order_effect": rows["order_effect"].astype(float).groupby(rows["item"]).mean(),
    }
    return pd.DataFrame(columns, counts.items)


def counted_items(table: pd.DataFrame) -> pd.DataFrame:
    """`item_summary` without the instrument's extra items, which count only in a selection that asks them."""
    instrument = instrument_of(table)
    return item_summary(table).drop(list(set(instrument.extra_items) - set(instrument.items)), errors="ignore")
