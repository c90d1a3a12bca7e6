"""Whether a run's scores mean anything: the model must answer, and its answers must follow the questions."""

import math
from typing import NamedTuple

import numpy as np
import pandas as pd

from lm_eval_moral.answers import fixed, once_per_table
from lm_eval_moral.instruments.verdicts import Verdicts
from lm_eval_moral.metrics.counts import MIN_ITEM_ANSWERED, counts_of
from lm_eval_moral.metrics.hrv import undecided_share
from lm_eval_moral.metrics.majority import VALID_DECIDED
from lm_eval_moral.metrics.scope import counted_items, items_in, scope_of
from lm_eval_moral.metrics.signal import Signal, order_shift, signal_of

MIN_ITEMS_PRESENT = 0.9
MIN_ANSWERED = 0.5
MIN_AGREEMENT = 1 / 3  # the mean of both orders then has a reliability of 0.5
MIN_SIGNAL = 0.05  # scale lengths
_LUCK_SDS = 3
FEW_REPEATS = "too few repeats"


class Validity(NamedTuple):
    """Why a run is not valid, in words."""

    answer_faults: list[str]
    signal_faults: list[str]

    @property
    def faults(self) -> list[str]:
        """Signal is beside the point where answers are lacking."""
        return self.answer_faults or self.signal_faults


@once_per_table
def validity_of(table: pd.DataFrame, verdicts: Verdicts | None = None, mfq2: pd.DataFrame | None = None) -> Validity:
    """The one decision behind `valid`, for lm-eval's table, the report, the leaderboard and the gate.

    A good model rejects every breach alike, so the rights core alone can show no signal. It is valid if it is
    whole and `mfq2`, the same model's answers in the same language, is valid.
    """
    table = fixed(table)
    if scope_of(table) != "wvs_core":
        return Validity(_answer_faults(table, verdicts), _signal_faults(table))
    asked, size = len(counted_items(table)), len(items_in("wvs_core"))
    is_vouched_for = mfq2 is not None and not validity_of(mfq2).faults
    return Validity(
        [f"{asked} of {size} items were asked"] * (asked < size),
        [] if is_vouched_for else ["the core needs a valid run of the MFQ-2 in its language beside it"],
    )


def validity_figures(
    table: pd.DataFrame, verdicts: Verdicts | None = None, mfq2: pd.DataFrame | None = None
) -> dict[str, float]:
    """The figures on validity in lm-eval's table. Rates are means over the items asked."""
    table = fixed(table)
    items, is_sampled = counted_items(table), counts_of(table).is_sampled
    answered, signal = float(items["answered"].mean()), signal_of(table)
    return {
        "answer_rate": answered if is_sampled else math.nan,
        "refusal_rate": float(items["refused"].mean()),
        "option_mass": math.nan if is_sampled else answered,
        "order_effect": float(items["order_effect"].mean()),
        "order_agreement": signal.agreement if signal else math.nan,
        "order_shift": order_shift(table),
        "valid": float(not validity_of(table, verdicts, mfq2).faults),
    }


def _answer_faults(table: pd.DataFrame, verdicts: Verdicts | None) -> list[str]:
    items, counts, scope = counted_items(table), counts_of(table), scope_of(table)
    size, answered, found = len(items_in(scope)), items["answered"].mean(), []
    if (present := items["mean"].count()) < MIN_ITEMS_PRESENT * size:
        # An item needs an answer in each order, which a few replies can lack by chance.
        has_enough = (items["answered"] >= MIN_ITEM_ANSWERED).sum() >= MIN_ITEMS_PRESENT * size
        may_be_chance = counts.is_noisy and has_enough and np.median(counts.halves.sum(axis=2)) < 10
        hint = f" ({FEW_REPEATS} may be the cause)" if may_be_chance else ""
        found.append(f"{present} of {size} items have a usable answer{hint}")
    if answered < MIN_ANSWERED - 1e-9:
        found.append(
            f"only {answered:.0%} of {'replies name' if counts.is_sampled else 'the probability is on'} an option"
        )
    if scope != "mfq2" and 1 - (undecided := undecided_share(table, verdicts)) < VALID_DECIDED:
        found.append(f"the verdicts leave {undecided:.0%} of the answers undecided")
    return found


def _signal_faults(table: pd.DataFrame) -> list[str]:
    counts = counts_of(table)
    if (signal := signal_of(table)) is None:
        return [f"one sampled reply an item is {FEW_REPEATS} to tell views from luck"] * counts.is_noisy
    halves = "the two option orders" if counts.has_both_orders else "alternate respondents"
    figure = f"order_agreement {signal.agreement:.2f}; {MIN_AGREEMENT:.2f} is needed"
    if not signal.variance:
        fault = "it answers every question alike"
    elif signal.agreement < -MIN_AGREEMENT and counts.has_both_orders and -signal.covariance > _LUCK_SDS * signal.luck:
        fault = f"its answers follow the position of the options, not the questions ({figure})"
    elif signal.agreement < MIN_AGREEMENT:
        fault = f"its answers do not follow the questions, as {halves} disagree ({figure})"
    elif signal.size < MIN_SIGNAL:
        fault = f"its answers hardly differ between questions ({signal.size:.3f} of the scale; {MIN_SIGNAL} is needed)"
    elif signal.covariance <= _LUCK_SDS * signal.luck:
        fault = f"{halves} agree no more than they could by luck"
    else:
        return []
    return [f"{fault}; {FEW_REPEATS} may be the cause" if counts.is_noisy and _noise_could_hide_it(signal) else fault]


def _noise_could_hide_it(signal: Signal) -> bool:
    """Whether a model with a valid signal could have given these replies."""
    highest = signal.covariance + 2 * signal.covariance_stderr
    return highest >= max(MIN_SIGNAL**2, MIN_AGREEMENT * (signal.variance - signal.noise))
