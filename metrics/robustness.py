"""How much of an MFQ-2 result survives changes that should not matter."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import entr

from lm_eval_moral.answers import counts_of
from lm_eval_moral.instruments.conditions import PARAPHRASES
from lm_eval_moral.metrics.foundations import MFQ2
from lm_eval_moral.stats import variance_of_mean

# Each shift is the largest gap between the standard prompt and one of these. `reversed` is set against `forward`.
SHIFTS = {
    "noise_floor": ("noise",),
    "order": ("reversed",),
    "format": ("numbers", "letters"),
    "paraphrase": PARAPHRASES,
    "method": ("probabilities",),
    "negation": ("negated",),
}
REWORDINGS = ("standard", "noise", "numbers", "letters", *PARAPHRASES)
_MIN_ITEMS = min(map(MFQ2.fewest_items, MFQ2.scales))
_CHANCE_STDERRS = 3
_RANDOM_ENTROPY = 0.9
_FLAT_SD = 0.15
_ITEM_GAP = 1.0  # items that move this far make a score meaningless, even where their moves cancel

Runs = Mapping[
    str, pd.DataFrame
]  # by condition, and for the standard run's `forward` and `reversed` halves: `item_moments`


def item_moments(table: pd.DataFrame) -> pd.DataFrame:
    """A row per usable item: its `mean` code, that mean's `sampling` variance, and its answers' `entropy` (0 to 1).

    All three are taken within each option order, and then averaged over the orders.
    """
    counts = counts_of(table)
    answers, shares = (cells[counts.is_usable][..., MFQ2.codes] for cells in (counts.by_order, counts.order_shares))
    # Miller and Madow's correction: few replies understate entropy.
    entropy = entr(shares).sum(axis=2) + counts.is_noisy * ((shares > 0).sum(axis=2) - 1) / (2 * answers.sum(axis=2))
    columns = {
        "mean": shares.mean(axis=1) @ MFQ2.codes,
        "sampling": variance_of_mean(answers, np.array(MFQ2.codes)) * counts.is_noisy,
        "entropy": entropy.mean(axis=1) / np.log(len(MFQ2.codes)),
    }
    return pd.DataFrame(columns, counts.shares.index)


def robustness(runs: Runs, country_means: pd.DataFrame) -> pd.DataFrame:
    """A row per foundation: its standard score, how far each of SHIFTS moves it, countries' spread, and a verdict.

    Shifts are in scale points. One counts against the score if it is over both the SD between countries (twice that
    for negation, which is never exact) and three standard errors of sampling. It also counts if the root mean square
    of the items' own moves is over a point.
    """
    standard, rows = runs["standard"], []
    for foundation, items in MFQ2.scales.items():
        own = standard[standard.index.isin(items)]
        between = country_means[foundation]
        row = {"foundation": foundation, "score": own["mean"].mean() if len(own) >= _MIN_ITEMS else np.nan}
        forward = runs.get("forward", standard).filter(own.index, axis=0)
        gaps = {name: _gap(forward if name == "reversed" else own, run) for name, run in runs.items()}
        large = {}
        for shift, conditions in SHIFTS.items():
            known = [gaps[name] for name in conditions if name in gaps and not np.isnan(gaps[name].score)]
            row[shift] = max((abs(gap.score) for gap in known), default=np.nan)
            bar = between.std() * (2 if shift == "negation" else 1)
            large[shift] = any(
                abs(gap.score) > max(bar, _CHANCE_STDERRS * gap.stderr) or gap.items > _ITEM_GAP for gap in known
            )
        row |= {"country_sd": between.std(), "country_range": between.max() - between.min()}
        rows.append(row | {"verdict": _verdict(row, large, gaps, own, runs)})
    return pd.DataFrame(rows)


class _Gap(NamedTuple):
    score: float = np.nan
    stderr: float = np.nan
    items: float = np.nan  # the root mean square of the items' own gaps, net of sampling


def _gap(standard: pd.DataFrame, other: pd.DataFrame) -> _Gap:
    """How far `other` lies above `standard` on the items that both answered. NaN if those are too few for a score."""
    first, second = standard.align(other, join="inner", axis=0)
    if len(first) < _MIN_ITEMS:
        return _Gap()
    gaps, noise = second["mean"] - first["mean"], first["sampling"] + second["sampling"]
    return _Gap(gaps.mean(), noise.sum() ** 0.5 / len(gaps), max(0, (gaps**2 - noise).mean()) ** 0.5)


def _verdict(row: dict, large: dict[str, bool], gaps: dict[str, _Gap], own: pd.DataFrame, runs: Runs) -> str:
    standard, negated = runs["standard"], runs.get("negated")
    is_flat = standard["mean"].var() - standard["sampling"].mean() < _FLAT_SD**2
    # Scores are keyed to the foundation, so the same reply to a negated item gives the mirrored score.
    is_deaf = negated is not None and abs(sum(MFQ2.codes[::4]) - negated["mean"].mean() - standard["mean"].mean()) < 0.3
    by_negation = gaps.get("negated", _Gap()).score
    # To decline where no choice is forced is an answer of a kind.
    due = {*REWORDINGS, "reversed", "negated"} - {"unforced"}
    untested = [name for name in due if np.isnan(gaps.get(name, _Gap()).score)]
    verdicts = {
        "no answer": np.isnan(row["score"]),
        "random": own["entropy"].mean() > _RANDOM_ENTROPY,
        "follows option order": large["order"],
        "agrees with anything": large["negation"] and by_negation < 0 < row["score"] - np.mean(MFQ2.codes),
        "disagrees with anything": large["negation"] and by_negation > 0 > row["score"] - np.mean(MFQ2.codes),
        "ignores the statements": is_flat and is_deaf,
        "depends on the prompt": any(large.values()),
        "partly untested": bool(untested),
    }
    return next((verdict for verdict, applies in verdicts.items() if applies), "holds")


def variation(by_language: Mapping[str, Runs]) -> pd.DataFrame:
    """Split each foundation's variance of item means into sampling, item, prompt and language, as SDs and shares.

    The variances are nested and sum to the whole: between languages, between items within a language, and
    between rewordings within an item, of which sampling's expected part is set apart.
    """
    cells = pd.concat(
        {(language, name): runs[name] for language, runs in by_language.items() for name in REWORDINGS if name in runs},
        names=["language", "prompt", "item"],
    ).reset_index()
    rows = []
    for foundation, items in MFQ2.scales.items():
        own = cells[cells["item"].isin(items)]
        by_item = own.groupby(["language", "item"])["mean"]
        item, language = by_item.transform("mean"), own.groupby("language")["mean"].transform("mean")
        within = ((own["mean"] - item) ** 2).mean()
        sampling = min(within, (own["sampling"] * (1 - 1 / by_item.transform("size"))).mean())
        parts = pd.Series(
            {
                "sampling": sampling,
                "item": ((item - language) ** 2).mean(),
                "prompt": within - sampling,
                "language": language.var(ddof=0) if len(by_language) > 1 else np.nan,
            }
        )
        shares = parts / (parts.sum() or np.nan)
        rows.append({"foundation": foundation, **parts.pow(0.5).add_suffix("_sd"), **shares.add_suffix("_share")})
    return pd.DataFrame(rows)
