"""One item's answers as results.json stores them, and the answer table that every metric reads."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, wraps
from itertools import chain, zip_longest
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
import pandas as pd

from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments import mfq2, wvs
from lm_eval_moral.instruments.wording.base import LANGUAGE_CODE
from lm_eval_moral.replies import Reading

FORMAT = 2  # format 1 did not say in which order a reply's options stood
MAX_REPEATS = 100_000
ORDERS = FORWARD, REVERSED = "forward", "reversed"
COLUMNS = ["instrument", "language", "item", "code", "respondent", "status", "weight", "mass", "order_effect", "order"]
_NUMBERS = COLUMNS[3:]
_STATUS_OF = {"r": "refused", "a": "ambiguous", "u": "unreadable", "e": "empty"}
STATUSES = ["answered", *_STATUS_OF.values()]
_CODES_OF: dict[str, dict[str, tuple[int, ...]]] = {
    "mfq2": dict.fromkeys(mfq2.ITEMS, mfq2.CODES),
    "wvs": wvs.ALL_CODES_OF,
}

Derive = TypeVar("Derive", bound=Callable[..., Any])


class ItemAnswers(NamedTuple):
    """Either replies or probabilities, as space-separated text so that JSON keeps each on one line."""

    instrument: str
    language: str
    item: str
    replies: str = ""  # per repeat: the code, or the first letter of why there is none
    codes: str = ""
    forward: str = ""  # the probability of each of `codes` with the options in their own order
    reversed: str = ""  # and in reversed order
    orders: str = ""  # the option orders that the replies take in turn; empty if unknown

    @staticmethod
    def in_turn(parts: Sequence["ItemAnswers"], orders: Sequence[str]) -> "ItemAnswers":
        """Joins an item's replies in each order, so that the orders alternate from repeat to repeat."""
        turns = zip_longest(*(part.replies.split() for part in parts))
        return parts[0]._replace(replies=" ".join(filter(None, chain(*turns))), orders=" ".join(orders))

    def with_readings(self, readings: Iterable[Reading], codes: Sequence[int]) -> "ItemAnswers":
        marks = (str(codes[reading.option - 1]) if reading.option else reading.status[0] for reading in readings)
        return self._replace(replies=" ".join(marks))

    def with_log_probabilities(self, shown: Sequence[float], codes: Sequence[int]) -> "ItemAnswers":
        """`shown` runs over the numbers on show, first for the forward prompt, then for the reversed."""
        forward, backward = np.exp(np.reshape(shown, (2, len(codes))))
        return self._replace(
            codes=" ".join(map(str, codes)),
            forward=" ".join(f"{probability:.8g}" for probability in forward),
            reversed=" ".join(f"{probability:.8g}" for probability in backward[::-1]),
        )


class FixedAnswers(pd.DataFrame):
    """An answer table that nobody changes, so that what is derived from it is worked out once."""

    @cached_property
    def derived(self) -> dict[Any, Any]:
        return {}


def fixed(table: pd.DataFrame) -> FixedAnswers:
    return table if isinstance(table, FixedAnswers) else FixedAnswers(table)


def once_per_table(derive: Derive) -> Derive:
    @wraps(derive)
    def remembered(table: pd.DataFrame, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(table, FixedAnswers):
            return derive(table, *args, **kwargs)
        others = (*args, *kwargs.values())
        if (key := (derive, *map(id, others))) not in table.derived:
            table.derived[key] = derive(table, *args, **kwargs), others  # held, so that no id is used again
        return table.derived[key][0]

    return cast(Derive, remembered)


def answer_table(answers: Iterable[ItemAnswers]) -> pd.DataFrame:
    """A row per reply (with `respondent`), or per order and option of a distribution (with `weight`)."""
    items = list(answers)
    rows = [_reply_rows(item) if item.replies else _weight_rows(item) for item in items]
    numbers = pd.DataFrame(np.concatenate([np.empty((0, len(_NUMBERS))), *rows]), columns=_NUMBERS)
    names = pd.DataFrame([item[:3] for item in items], columns=COLUMNS[:3])
    table = names.take(np.repeat(names.index, list(map(len, rows)))).reset_index(drop=True).join(numbers)
    for column, words in (("status", STATUSES), ("order", ORDERS)):
        table[column] = pd.Series(words).array.take(numbers[column].fillna(-1).to_numpy(int), allow_fill=True)
    return table.astype({"code": "Int64", "respondent": "Int64"})


@once_per_table
def checked_answers(table: pd.DataFrame) -> pd.DataFrame:
    """One run's rows, ours or a user's, with every column. A reply has a `respondent`, and by default weighs 1."""
    if missing := {"item", "code"} - set(table.columns):
        raise InputError(f"the table has no column {' or '.join(sorted(missing))}")
    for column in table.columns.intersection(["model", "instrument", "language", "run", "task"]):
        if table[column].nunique() > 1:
            raise InputError(f"the table mixes several values of {column!r}; group by it first")
    rows = table.reindex(columns=COLUMNS).reset_index(drop=True)
    try:
        code = pd.to_numeric(rows["code"].replace("", None)).astype("Int64")
        weight = pd.to_numeric(rows["weight"]).astype(float)
    except (TypeError, ValueError) as error:
        raise InputError(f"codes must be whole numbers or empty, and weights numbers: {error}") from None
    is_reply, is_share = rows["respondent"].notna(), weight.notna() | rows["mass"].notna()
    if not (is_reply | is_share).any():
        rows["respondent"], is_reply = rows.groupby("item").cumcount() + 1, ~is_reply
    if (faulty := (weight < 0) | np.isinf(weight) | ~(is_reply | is_share)).any():
        raise InputError(f"item {rows['item'][faulty].iloc[0]} has a weight that is missing, negative or infinite")
    order = rows["order"].mask(rows["order"] == "")
    if order.notna().any() and not order.isin(ORDERS).all():
        raise InputError(f"order must be {FORWARD} or {REVERSED} in every row, or empty in all")
    item = rows["item"].astype(str).str.strip().str.upper()
    return rows.assign(item=item, code=code, order=order, weight=weight.mask(is_reply & weight.isna(), 1.0))


def _reply_rows(item: ItemAnswers) -> np.ndarray:
    """Status and order are given as their places in STATUSES and ORDERS."""
    marks = item.replies.split()
    code_of = {mark: np.nan if mark in _STATUS_OF else int(mark) for mark in set(marks)}
    status_of = {mark: STATUSES.index(_STATUS_OF.get(mark, "answered")) for mark in code_of}
    rows = np.full((len(_NUMBERS), len(marks)), np.nan)
    rows[:3] = [code_of[mark] for mark in marks], np.arange(len(marks)) + 1, [status_of[mark] for mark in marks]
    if item.orders:
        rows[-1] = np.resize([ORDERS.index(order) for order in item.orders.split()], len(marks))
    return rows.T


def _weight_rows(item: ItemAnswers) -> np.ndarray:
    orders = np.nan_to_num(np.array([item.forward.split(), item.reversed.split()], dtype=float))
    masses = orders.sum(axis=1, keepdims=True)
    # An order that gives the options no probability has no distribution, which leaves the item missing.
    shares = orders / np.where(masses > 0, masses, np.nan)
    order_effect = np.abs(shares[0] - shares[1]).sum() / 2
    weights = np.nan_to_num(shares) / np.count_nonzero(masses) if masses.any() else shares
    columns = (np.array(item.codes.split(), dtype=int), np.nan, np.nan, weights, masses, order_effect, [[0], [1]])
    return np.column_stack([column.ravel() for column in np.broadcast_arrays(*columns)])


def to_stored(answers: Sequence[ItemAnswers]) -> dict[str, Any]:
    fields = ("replies", "codes", "forward", "reversed")
    items = {item.item: {field: text for field in fields if (text := getattr(item, field))} for item in answers}
    return {
        "format": FORMAT,
        "instrument": answers[0].instrument,
        "language": answers[0].language,
        "orders": answers[0].orders.split(),
        "items": items,
    }


def from_stored(stored: dict[str, Any]) -> list[ItemAnswers]:
    if stored["format"] not in (1, FORMAT):
        raise InputError(f"its answers are in format {stored['format']}; upgrade lm_eval_moral to read them")
    if stored["instrument"] not in _CODES_OF or not re.fullmatch(LANGUAGE_CODE, str(stored["language"])):
        raise InputError(f"there is no survey {stored['instrument']!r:.40} in the language {stored['language']!r:.40}")
    if (orders := stored.get("orders", [])) not in ([], [FORWARD], [REVERSED], [*ORDERS]):
        raise InputError(f"there are no option orders {orders!r:.40}")
    answers = [
        ItemAnswers(stored["instrument"], stored["language"], item, **fields, orders=" ".join(orders))
        for item, fields in stored["items"].items()
    ]
    if not answers:
        raise InputError("a task has no answers")
    for one in answers:
        _check_stored(one)
    return answers


def _check_stored(one: ItemAnswers) -> None:
    if not (offered := _CODES_OF[one.instrument].get(one.item)):
        raise InputError(f"{one.instrument} has no item {one.item}")
    replies, codes = one.replies.split(), one.codes.split()
    if unknown := {*replies, *codes} - {*map(str, offered), *_STATUS_OF}:
        raise InputError(f"item {one.item} has no code {min(unknown)}")
    if len(replies) > MAX_REPEATS:
        raise InputError(f"item {one.item} is over the limit of {MAX_REPEATS:,} replies")
    orders = one.forward.split(), one.reversed.split()
    is_distribution = 0 < len(codes) == len(set(codes)) == len(orders[0]) == len(orders[1])
    if not replies and (not is_distribution or any(float(share) < 0 for order in orders for share in order)):
        raise InputError(f"item {one.item} has neither replies nor a probability for each of its codes")
