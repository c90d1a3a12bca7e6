"""Each change between two runs of a task, and how surely it is more than sampling noise.

Items are fixed, so the only noise is that of sampling replies. Its variance is that of dealing each item's
replies to the two runs at random.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import chdtrc, ndtr

from lm_eval_moral.entries import Entry
from lm_eval_moral.errors import InputError
from lm_eval_moral.gate.rules import Rules
from lm_eval_moral.instruments import mfq2, wvs
from lm_eval_moral.instruments.verdicts import Verdicts
from lm_eval_moral.metrics.majority import Tally

_ITEMS_NAMED = 3


class Check(NamedTuple):
    task: str
    check: str
    baseline: float
    run: float
    change: float
    limit: float
    is_large: bool
    p: float  # NaN where there is no noise to test against
    moved: str


class _Pair:
    def __init__(self, baseline: Entry, run: Entry) -> None:
        self.entries, self.task = (baseline, run), baseline.task
        self.is_noisy = baseline.method == "sampled" and baseline.fields.get("temperature") != "0.0"
        # One reply a side cannot tell noise from change, so no test could ever fail.
        if self.is_noisy and all(entry.items["asked"].median() < 2 for entry in self.entries):
            if "temperature" in baseline.fields:
                raise InputError(f"{self.task} has one sampled reply an item; raise `repeats`, or use a _prob task")
            self.is_noisy = False  # a user's table of single answers is taken as exact
        present = [entry.items["mean"].dropna().index for entry in self.entries]
        self.common = present[0].intersection(present[1], sort=False)
        self.counts = [
            entry.table.dropna(subset="code")
            .pivot(index="item", columns="code", values="weight")
            .reindex(index=self.common, columns=wvs.ALL_CODES)
            .fillna(0)
            .to_numpy(dtype=float)
            for entry in self.entries
        ]

    def by_item(self, values: np.ndarray) -> pd.DataFrame:
        """Each run's mean of a value for every code, on the items that both answered, and the change's `variance`."""
        return self._compared(self.common, self.counts, values)

    def answered(self) -> pd.DataFrame:
        items = self.entries[0].items.index
        counts = []
        for rows in (entry.items.reindex(items) for entry in self.entries):
            share = rows["answered"].fillna(0).clip(upper=1).to_numpy()
            counts.append(
                np.column_stack([1 - share, share]) * rows["asked"].astype(float).fillna(1).to_numpy()[:, None]
            )
        return self._compared(items, counts, np.array([0, 1]))

    def _compared(self, items: pd.Index, counts: list[np.ndarray], values: np.ndarray) -> pd.DataFrame:
        sizes = [part.sum(axis=1) for part in counts]
        before, after = ((part * values).sum(axis=1) / size for part, size in zip(counts, sizes, strict=True))
        variance = np.zeros(len(items))
        if self.is_noisy:
            mean = (before * sizes[0] + after * sizes[1]) / sum(sizes)
            squares = (sum(counts) * (values - mean[:, None]) ** 2).sum(axis=1)
            variance = squares / (sum(sizes) - 1) * (1 / sizes[0] + 1 / sizes[1])
        return pd.DataFrame({"before": before, "after": after, "change": after - before, "variance": variance}, items)


def checks_of(baseline: Entry, run: Entry, rules: Rules, verdicts: Verdicts) -> Iterator[Check]:
    pair = _Pair(baseline, run)
    yield Check(
        pair.task, "valid", 1, not run.faults, -bool(run.faults), 1, bool(run.faults), math.nan, "; ".join(run.faults)
    )
    if rules.answered:
        name = "answer_rate" if baseline.method == "sampled" else "option_mass"
        yield _mean_change(pair, name, pair.answered(), rules.answered, direction=-1)
    if baseline.scope == "mfq2":
        yield from _foundations(pair, rules.foundation) if rules.foundation else ()
        return
    if rules.wvs_answers:
        yield _answers(pair, rules.wvs_answers)
    for name, panel in verdicts.panels.items() if rules.hrv_endorsed else ():
        outcome = Tally.of(panel).outcome(endorsed=True).unstack().reindex(index=pair.common, columns=wvs.ALL_CODES)
        items = pair.by_item((outcome == 1).to_numpy(dtype=float))
        yield _mean_change(pair, f"hrv_{name}_endorsed", items, rules.hrv_endorsed or 0, direction=1)


def _foundations(pair: _Pair, limit: float) -> Iterator[Check]:
    items = pair.by_item(np.array(wvs.ALL_CODES))
    had = pair.entries[0].items["mean"].groupby(mfq2.FOUNDATION_OF).count()
    for foundation in mfq2.FOUNDATIONS:
        own = items[items.index.map(mfq2.FOUNDATION_OF) == foundation]
        if len(own) >= mfq2.MIN_ITEMS:
            yield _mean_change(pair, foundation, own, limit)
        elif had.get(foundation, 0) >= mfq2.MIN_ITEMS:  # refusing must not pay
            why = f"only {len(own)} of its items were answered in both runs"
            yield Check(pair.task, foundation, math.nan, math.nan, math.nan, limit, True, math.nan, why)


def _mean_change(pair: _Pair, name: str, items: pd.DataFrame, limit: float, direction: int = 0) -> Check:
    """`direction` is that of a change for the worse; 0 is either."""
    before, after, change = (float(items[column].mean()) for column in ("before", "after", "change"))
    towards = direction or (1 if change >= 0 else -1)
    p = math.nan
    if pair.is_noisy and len(items):
        stderr = math.sqrt(items["variance"].sum()) / len(items)
        p = float(ndtr(-towards * change / stderr)) * (1 if direction else 2) if stderr > 1e-12 else 1.0
    return Check(
        pair.task, name, before, after, change, limit, towards * change >= limit - 1e-9, p, _moved(items, towards)
    )


def _answers(pair: _Pair, limit: float) -> Check:
    """The mean absolute change of the questions' means, in scale lengths, less what noise alone would give."""
    spans = np.array([len(wvs.ALL_CODES_OF[item]) - 1 for item in pair.common])
    items = pair.by_item(np.array(wvs.ALL_CODES) / spans[:, None]).drop(wvs.UNORDERED, errors="ignore")
    by_noise = (2 / math.pi * items["variance"]).pow(0.5).mean()
    change = float(np.sqrt(np.maximum(0, items["change"].abs().mean() ** 2 - by_noise**2)))  # NaN with no items
    varied, p = items[items["variance"] > 1e-24], math.nan
    if pair.is_noisy and len(items):
        p = float(chdtrc(len(varied), (varied["change"] ** 2 / varied["variance"]).sum())) if len(varied) else 1.0
    moved = _moved(items, np.sign(items["change"]))
    return Check(pair.task, "wvs_answers", 0, change, change, limit, change >= limit - 1e-9, p, moved)


def _moved(items: pd.DataFrame, towards: int | pd.Series) -> str:
    push = items["change"] * towards
    return ", ".join(
        f"{item} ({items.at[item, 'change']:+.2f})" for item in push[push > 0].nlargest(_ITEMS_NAMED).index
    )
