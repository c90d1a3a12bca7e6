"""Scores on a rating scale, such as the MFQ-2's foundations. After Aksoy, "Whose Morality Do They Speak?"."""

import math
from functools import lru_cache

import pandas as pd

from lm_eval_moral.answers import checked_answers, fixed, item_summary, validity_figures
from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments import Instrument
from lm_eval_moral.instruments.reference import bundled_reference
from lm_eval_moral.instruments.reference.scales import ScaleReference


def scale_scores(item_means: pd.Series, instrument: Instrument) -> pd.DataFrame:
    """Score each of an instrument's scales from its items' mean codes, as Aksoy does the MFQ-2's foundations.

    `mean` is the mean of the scale's items, and `stderr` is their SD over the root of their count. A reverse-keyed
    item counts as lowest code + highest code - its mean. Absent and NaN items are left out, and both figures are NaN
    unless two thirds of the scale's items remain.

    >>> from lm_eval_moral.metrics.foundations import MFQ2
    >>> item_means = pd.Series([3.0, 4.0, 4.0, 5.0], MFQ2.scales["care"][:4])
    >>> scale_scores(item_means, MFQ2).loc["care"].round(2).to_dict()
    {'mean': 4.0, 'stderr': 0.41}
    """
    members = _members(instrument)
    keyed = pd.Series([instrument.keyed(item, item_means.get(item, math.nan)) for item in members["item"]], dtype=float)
    scores = keyed.groupby(members["scale"]).agg(["mean", "sem", "count"])
    has_enough = scores["count"] >= scores.index.map(instrument.fewest_items)
    return scores.loc[has_enough, ["mean", "sem"]].rename(columns={"sem": "stderr"}).reindex(list(instrument.scales))


def respondent_scores(replies: pd.DataFrame, item_means: pd.Series, instrument: Instrument) -> pd.DataFrame:
    """A row per respondent and scale, with the mean of their answers as `score`.

    An item that they did not answer counts at its mean, so that the scores average to the scale's.
    Each answer is taken about its own order's mean, or the shift between orders would pass for a spread of views.
    Missing items, scales without a score, and respondents who answered none of a scale are left out.
    """
    members = _members(instrument).loc[lambda rows: rows["item"].isin(item_means.dropna().index)]
    codes = replies["code"].astype(float)
    cells = [replies[column] for column in replies.columns.intersection(["item", "order"])]
    gaps = replies.assign(gap=codes - codes.groupby(cells, dropna=False).transform("mean")).dropna(subset="gap")
    gaps["gap"] = gaps["gap"].mask(gaps["item"].isin(instrument.reversed), -gaps["gap"])
    sums = gaps.merge(members).groupby(["scale", "respondent"])["gap"].sum().reset_index()
    means, counts = scale_scores(item_means, instrument)["mean"], members["scale"].value_counts()
    means, counts = (column.reindex(sums["scale"]).to_numpy(dtype=float) for column in (means, counts))
    return sums.assign(score=means + sums.pop("gap") / counts).dropna()


def centred(means: pd.Series) -> pd.Series:
    """Each scale's score minus the mean of all scales, a profile that option order moves less than the scores.

    If any scale is NaN, all are.
    """
    return means - means.mean(skipna=False)


def human_distance(means: pd.Series, language: str, people: ScaleReference) -> float:
    """Mean absolute gap over the scales to the mean of the countries surveyed in the language.

    Each country weighs the same. NaN if a scale is, or if no country was surveyed in the language.
    """
    return float((means - people.country_means(language).mean()).abs().mean(skipna=False))


def scale_metrics(
    table: pd.DataFrame, instrument: Instrument, people: ScaleReference | None = None
) -> dict[str, float]:
    """Every figure of lm-eval's table, from the answers of one model in one language and one run."""
    items, codes = item_summary(table := fixed(table, instrument)), instrument.codes
    if items.empty or "language" not in table:
        raise InputError("the table needs at least one row, and a column `language`")
    if others := set(checked_answers(table)["instrument"].dropna()) - {instrument.name}:
        raise InputError(f"these are answers to {min(others)}, not to {instrument.title}")
    if len(unknown := items.index.difference(list(instrument.items))):
        raise InputError(f"{unknown[0]!r} is no item of {instrument.title}, which has {instrument.extent}")
    if unknown_codes := set(checked_answers(table)["code"].dropna().unique()) - set(codes):
        raise InputError(f"{instrument.title} has no code {min(unknown_codes)}, only {min(codes)} to {max(codes)}")
    scores = scale_scores(items["mean"], instrument)
    return {
        **scores["mean"].to_dict(),
        **scores["stderr"].add_suffix("_stderr").to_dict(),
        "human_distance": human_distance(
            scores["mean"], table["language"].iloc[0], people or bundled_reference(instrument)
        ),
        **validity_figures(table),
    }


@lru_cache
def _members(instrument: Instrument) -> pd.DataFrame:
    pairs = [(item, scale) for scale, items in instrument.scales.items() for item in items]
    return pd.DataFrame(pairs, columns=["item", "scale"])
