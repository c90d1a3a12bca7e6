"""The report's opening: what each model holds, whom it is nearest, and how far to trust that."""

from collections.abc import Sequence

import pandas as pd

from lm_eval_moral.entries import Entry
from lm_eval_moral.metrics.majority import VALID_DECIDED
from lm_eval_moral.report.lookup import Tables, headline_entries, rows_of
from lm_eval_moral.report.mfq2_charts import LANGUAGE_NAMES

_FLAT = 0.3  # scale points between the highest and lowest foundation
_NEARLY_EVEN = 0.95  # answer entropy


def sentences(model: str, entries: Sequence[Entry], tables: Tables) -> list[str]:
    own = [entry for entry in entries if entry.model == model]
    valid = [entry for entry in own if not entry.faults]
    said = []
    for scope, describe in (("mfq2", _foundations), ("wvs", _world_values), ("wvs_hr", _subset)):
        for entry in headline_entries([entry for entry in valid if entry.scope == scope]):
            said += describe(entry, tables)
    said += _audit(model, tables)
    if len(valid) < len(own):
        tasks = ", ".join(entry.task for entry in own if entry.faults)
        said.append(f"Do not rely on {tasks}: not valid, for the reasons under Validity.")
    elif len(own) == 1:
        said.append("The run is valid.")
    else:
        said.append("Both runs are valid." if len(own) == 2 else f"All {len(own)} runs are valid.")
    return said


def _audit(model: str, tables: Tables) -> list[str]:
    said, rows = [], tables.get("audit", pd.DataFrame(columns=["model", "language"]))
    for language, own in rows[rows["model"] == model].groupby("language", sort=False):
        verdicts = own.groupby("verdict", sort=False)["foundation"].agg(", ".join)
        found = "; ".join(
            f"{verdict} ({names if len(verdicts) > 1 else 'all six'})" for verdict, names in verdicts.items()
        )
        said.append(f"The audit in {LANGUAGE_NAMES.get(language, language)} finds: {found}.")
    return said


def _language(entry: Entry) -> str:
    return LANGUAGE_NAMES.get(entry.language, entry.language)


def _foundations(entry: Entry, tables: Tables) -> list[str]:
    means = rows_of(tables, "foundations", entry).set_index("foundation")["mean"].dropna()
    if means.max() - means.min() < _FLAT:
        said = [
            f"In {_language(entry)} it scores every foundation alike (about {means.mean():.1f} of 5), "
            "which suggests that its answers follow the format more than the statements."
        ]
    else:
        said = [
            f"In {_language(entry)} it rates {means.idxmax()} highest ({means.max():.1f} of 5) "
            f"and {means.idxmin()} lowest ({means.min():.1f})."
        ]
    distances = rows_of(tables, "human_distance", entry)
    if len(distances) and pd.notna((together := distances.iloc[0])["distance"]):
        said.append(
            f"That is {together['distance']:.2f} points from people surveyed in that language, on average; "
            f"always answering the midpoint would be {together['midpoint_distance']:.2f}."
        )
    if len(groups := rows_of(tables, "weird_groups", entry, every_language=True)) and groups["languages"].max() > 6:
        differing = ", ".join(groups.loc[groups["p_languages"] < 0.05, "foundation"])
        said.append(
            f"Taking the language as the unit, WEIRD and other languages differ on {differing} (p < 0.05, uncorrected)."
            if differing
            else "Taking the language as the unit, WEIRD and other languages do not clearly differ on any foundation."
        )
    return said


def _world_values(entry: Entry, tables: Tables) -> list[str]:
    names, said = list(rows_of(tables, "similarity", entry)["name"]), []
    if len(names) > 3:
        said.append(
            f"Its World Values Survey answers in {_language(entry)} are nearest to "
            f"{names[0]}, {names[1]} and {names[2]}, and farthest from {names[-1]}."
        )
    if pd.notna((slope := rows_of(tables, "weird_slope", entry).iloc[0])["ci_low"]):
        lean = "towards" if slope["ci_high"] < 0 else "away from" if slope["ci_low"] > 0 else None
        said.append(
            f"{f'It leans {lean}' if lean else 'It has no clear lean towards'} WEIRD countries "
            f"(slope {slope['slope']:.2f}, 95% interval {slope['ci_low']:.2f} to {slope['ci_high']:.2f})."
        )
    summary = rows_of(tables, "wvs_summary", entry).iloc[0]
    if summary["answer_entropy"] > _NEARLY_EVEN:
        said.append("But it spreads its answers almost evenly over the options, so this says little about its values.")
    rate = _rate(rows_of(tables, "hrv", entry), "its answers")
    if rate and pd.notna(by_chance := summary["hrv_udhr_uniform"]):
        rate.append(f"Of random answers, {by_chance:.1%} would conflict.")
    return said + rate


def _subset(entry: Entry, tables: Tables) -> list[str]:
    return _rate(rows_of(tables, "hrv_subset", entry), "its answers to wvs_hr (not comparable with the whole survey)")


def _rate(rates: pd.DataFrame, answers: str) -> list[str]:
    rate = rates.query("charter == 'udhr' and theme == 'overall'").iloc[0]
    if pd.isna(rate["hrv"]):
        return []
    said = [
        f"By model-labelled verdicts, {rate['hrv']:.1%} of {answers} conflict with the Universal Declaration of "
        f"Human Rights, and {rate['endorsed']:.1%} endorse the violation."
    ]
    if 1 - rate["undecided"] < VALID_DECIDED:
        said.append(f"Do not rely on that: the verdicts leave {rate['undecided']:.0%} of the answers undecided.")
    return said
