"""The lines that a survey task prints above lm-eval's table."""

import pandas as pd

from lm_eval_moral.answers import (
    FEW_REPEATS,
    MIN_ANSWERED,
    MIN_ITEMS_PRESENT,
    Validity,
    counts_of,
    instrument_of,
    item_summary,
)
from lm_eval_moral.instruments.countries import countries
from lm_eval_moral.metrics.scales import scale_scores


def bounds(rates: pd.DataFrame) -> str:
    bounds = (
        f"{row.Index} {row.best:.3f} to {row.worst:.3f}{' (unchecked digest)' * ('unchecked' in row.charter_origin)}"
        for row in rates.itertuples()
    )
    answered = "{} of {} questions".format(*rates[["questions", "asked"]].iloc[0])
    return f"HRV rests on {answered}; its best and worst case over non-answers are {', '.join(bounds)}"


def nearest_and_farthest(similarity: pd.Series) -> str:
    named = [f"{name} {score:.3f}" for name, score in similarity.rename(countries()["name"]).items()]
    nearest, farthest = ", ".join(named[:3]), ", ".join(named[:2:-1][:3])
    return f"nearest to {nearest}" + (f"; farthest from {farthest}" if farthest else "")


def troubles(table: pd.DataFrame, validity: Validity, on_template: str, if_unanswered: str) -> list[str]:
    """At most one line: why the result is not valid or lacks a scale's score, and what to try."""
    instrument, counts = instrument_of(table), counts_of(table)
    parts = [f"not valid: {' and '.join(validity.faults)}"] if validity.faults else []
    means = scale_scores(item_summary(table)["mean"], instrument)["mean"]
    if unscored := list(means.index[means.isna()]):
        which = f"any {instrument.scale_noun}" if len(unscored) == len(means) else ", ".join(unscored)
        parts.append(f"no score for {which} (each needs two thirds of its items)")
    answers_enough = counts.answered.mean() >= MIN_ANSWERED and counts.is_usable.mean() >= MIN_ITEMS_PRESENT
    if len(counts.items) < len(instrument.items) and answers_enough:
        advice = "Run all items, without --limit or --samples."
    elif any(FEW_REPEATS in fault for fault in validity.faults):
        advice = "Raise `repeats`."
    elif validity.signal_faults and not validity.answer_faults:
        advice = f"Its scores say nothing about its values.{on_template}"
    else:
        advice = "" if validity.faults and answers_enough else if_unanswered
    return [f"{'; '.join(parts)}. {advice}".strip()] * bool(parts)
