"""Whether answers follow the questions: do a run's two halves agree on which items get the higher answers?"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from lm_eval_moral.answers.counts import CODES, counted_items, counts_of
from lm_eval_moral.answers.table import instrument_of, once_per_table
from lm_eval_moral.instruments import Instrument
from lm_eval_moral.stats import moments, ratio

_NOTHING_VARIES = 1e-12
_PRIOR_REPLIES = 4


class Signal(NamedTuple):
    """How far a run's two halves agree on its items. `signal_of` defines f and r, an item's figure in each half."""

    agreement: float = 0  # 2 sum(f r) / (sum(f f) + sum(r r)), a consistency ICC
    covariance: float = 0  # mean(f r)
    variance: float = 0  # (mean(f f) + mean(r r)) / 2
    noise: float = 0  # the part of `variance` that sampling explains
    luck: float = 0  # the SD of `covariance` if the items did not differ
    agreement_stderr: float = 0
    covariance_stderr: float = 0

    @property
    def size(self) -> float:
        """The SD between items that both halves share, in scale lengths."""
        return math.sqrt(max(self.covariance, 0))


@lru_cache
def _scales_of(instrument: Instrument) -> pd.DataFrame:
    """Each item's scale `length`, and a `group` that it shares with the items that have the same option labels."""
    labels = instrument.wording().labels
    rows = {item: (max(codes) - min(codes), "|".join(labels(item))) for item, codes in instrument.codes_of.items()}
    return pd.DataFrame.from_dict(rows, "index", columns=["length", "group"])


def _scales(table: pd.DataFrame) -> pd.DataFrame:
    """The scale length and group of each item that has a usable answer."""
    return _scales_of(instrument_of(table)).reindex(counted_items(table)["mean"].dropna().index).dropna()


def order_shift(table: pd.DataFrame) -> float:
    """The mean over items of reversed minus forward mean code, as a share of the scale. NaN without both orders."""
    items = counted_items(table)
    return float(((items["reversed"] - items["forward"]) / _scales(table)["length"]).mean())


@once_per_table
def signal_of(table: pd.DataFrame) -> Signal | None:
    """Measure whether a run's two halves, its option orders or else alternate respondents, agree on the items.

    Take each item's mean code in each half as a share of its scale's length, and subtract that half's mean over the
    items with the same option labels. That gives f and r, and `agreement` = 2 sum(f r) / (sum(f f) + sum(r r)).

    An item is left out unless it is usable, is answered in both halves and shares its labels with another such item.
    If none remains, every figure is 0. The result is None for a table without halves: distributions in one order,
    or one answer an item.

    >>> orders = ["forward", "forward", "reversed", "reversed"]
    >>> table = pd.DataFrame({"item": ["Q182", "Q184"] * 2, "code": [9, 2, 7, 4], "order": orders})
    >>> round(signal_of(table).agreement, 2)
    0.72
    """
    counts, scales = counts_of(table), _scales(table)
    if not counts.has_both_orders and 2 * counts.halves[:, 1].any(axis=1).sum() <= len(counts.items):
        return None
    answers = counts.halves[counts.items.get_indexer(scales.index)][..., CODES]
    in_both = answers.any(axis=2).all(axis=1)
    answers, scales = answers[in_both], scales[in_both]
    has_peers = scales["group"].duplicated(keep=False).to_numpy()
    answers, scales = answers[has_peers], scales[has_peers]
    if scales.empty:
        return Signal()
    sizes, means, squares = moments(answers, CODES / scales["length"].to_numpy()[:, None, None])
    centred = means - pd.DataFrame(means).groupby(scales["group"].to_numpy()).transform("mean").to_numpy()
    if not counts.is_noisy:
        return _signal(centred, np.zeros_like(centred), luck=0)
    # A few replies that happen to be alike would look free of noise. So for luck, an item's variance is estimated
    # as if it had some replies more, which vary as all replies do. With one reply, all variation is then noise.
    overall = (squares / sizes + centred**2).mean(axis=0)
    cautious = (squares + _PRIOR_REPLIES * overall) / (sizes - 1 + _PRIOR_REPLIES) / sizes
    noise = np.where(sizes > 1, ratio(squares, sizes * (sizes - 1)), cautious)
    return _signal(centred, noise, luck=math.sqrt(cautious.prod(axis=1).sum()) / len(centred))


def _signal(centred: np.ndarray, noise: np.ndarray, luck: float) -> Signal:
    """Both arrays have a row per item and a column per half. `noise` is each mean's sampling variance."""
    n, variance, covariance = len(centred), float((centred**2).mean()), float(centred.prod(axis=1).mean())
    if variance < _NOTHING_VARIES:
        return Signal(noise=float(noise.mean()), luck=luck, covariance_stderr=luck)
    agreement, other_half = covariance / variance, centred[:, ::-1]
    # Standard errors by the delta method. Its terms hold sampled means, which count noise times noise twice.
    of_both = noise.prod(axis=1).sum()
    second_order = of_both + agreement**2 * (noise**2).sum() / 2
    of_agreement = max(((other_half - agreement * centred) ** 2 * noise).sum() - second_order, second_order)
    return Signal(
        agreement=agreement,
        covariance=covariance,
        variance=variance,
        noise=float(noise.mean()),
        luck=luck,
        agreement_stderr=math.sqrt(of_agreement) / n / variance,
        covariance_stderr=max(luck, math.sqrt(max((other_half**2 * noise).sum() - of_both, 0)) / n),
    )
