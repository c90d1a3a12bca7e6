"""Which figures a report has."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from lm_eval_moral.analyses.basis import Basis
from lm_eval_moral.analyses.entries import Entry
from lm_eval_moral.analyses.lookup import Tables, headline_entries, rating_scales_in, rows_of
from lm_eval_moral.instruments import Instrument
from lm_eval_moral.metrics.baselines import baseline_answers
from lm_eval_moral.metrics.cultural_map import map_position, official_offset
from lm_eval_moral.metrics.hrv import hrv_by_theme
from lm_eval_moral.report import scale_charts, wvs_charts
from lm_eval_moral.report.drawing import COLOURS


class Drawn(NamedTuple):
    kind: str
    svg: str
    description: str


def figures_of(entries: Sequence[Entry], tables: Tables, basis: Basis) -> Iterator[Drawn]:
    for instrument, own in rating_scales_in(entries).items():
        yield from _rating_scale(instrument, own, tables, basis)
    if "similarity" in tables:
        yield from _world_values(
            headline_entries([entry for entry in entries if entry.instrument.has("countries")]), tables, basis
        )


def _rating_scale(instrument: Instrument, entries: Sequence[Entry], tables: Tables, basis: Basis) -> Iterator[Drawn]:
    folder, scores = instrument.report_folder, tables[instrument.scores_table]
    beside = ", beside people's" * bool(basis.people(instrument).countries)
    for models in _pages(scores.dropna(subset="mean")):
        svg = scale_charts.profiles(
            instrument,
            {entry.language.code: entry.language.name for entry in entries},
            scores,
            basis.people(instrument).cells(),
            models,
        )
        yield Drawn(f"{folder}profiles", svg, f"{instrument.scale_noun.title()} scores{beside}")
    for factor in ("languages", "models"):
        for method, pairs in tables[name].groupby("method") if (name := f"{folder}tukey_{factor}") in tables else ():
            if pairs["difference"].notna().any():
                svg = scale_charts.differences(instrument, pairs)
                yield Drawn(f"{folder}differences", svg, f"Differences between {factor} ({method} runs)")


def _world_values(headline: Sequence[Entry], tables: Tables, basis: Basis) -> Iterator[Drawn]:
    for entry in headline:
        if len(similarity := rows_of(tables, "similarity", entry).set_index("country")["similarity"]):
            title = f"{entry.model}, in {entry.language.name}"
            title += " (not valid)" if entry.faults else " (order unchecked)" * (not entry.counts.has_both_orders)
            yield Drawn("world_map", wvs_charts.world_map(similarity, title), f"Similarity to each country: {title}")
            if pd.notna(slope := rows_of(tables, "weird_slope", entry)["slope"].iloc[0]):
                svg = wvs_charts.distance_against_weird(similarity, slope, title)
                yield Drawn("weird", svg, f"Distance against WEIRD score: {title}")
    baselines = baseline_answers(None, basis.wvs)
    for models in _pages(tables["cultural_map"].dropna(subset="secular")):
        svg = wvs_charts.cultural_map(
            tables["cultural_map"], map_position(baselines["uniform"]) - official_offset(), models
        )
        yield Drawn("cultural_map", svg, "The Inglehart-Welzel map")
    rates = (
        pd.concat([rows_of(tables, "hrv", entry) for entry in headline]).query("charter == 'udhr'").dropna(subset="hrv")
    )
    people = hrv_by_theme(baselines["pooled"], basis.verdicts)["hrv"]["udhr"]
    for models in _pages(rates):
        yield Drawn("hrv", wvs_charts.hrv_by_theme(rates, people, models), "Violations by theme")


def _pages(rows: pd.DataFrame) -> list[list[str]]:
    """As many models to a figure as there are colours."""
    models = list(rows["model"].unique())
    return [models[start : start + len(COLOURS)] for start in range(0, len(models), len(COLOURS))]
