"""Finds what belongs to one model among a report's entries and tables."""

from collections import defaultdict
from collections.abc import Sequence

import pandas as pd

from lm_eval_moral.analyses.entries import Entry
from lm_eval_moral.instruments import Instrument

Tables = dict[str, pd.DataFrame]  # by the name of the file


def headline_entries(entries: Sequence[Entry]) -> list[Entry]:
    """One for each model, for what is too long to give in every language: a valid one, in English if there is one."""
    best: dict[str, Entry] = {}
    for entry in sorted(entries, key=lambda entry: (bool(entry.faults), entry.language.code != "en")):
        best.setdefault(entry.model, entry)
    return [entry for entry in entries if best[entry.model] is entry]


def rows_of(tables: Tables, name: str, entry: Entry, every_language: bool = False) -> pd.DataFrame:
    table = tables.get(name, pd.DataFrame())
    if table.empty:
        return table
    return table[(table["model"] == entry.model) & (every_language or table["language"] == entry.language.code)]


def rating_scales_in(entries: Sequence[Entry]) -> dict[Instrument, list[Entry]]:
    """The entries of each instrument that has scales."""
    by_name = defaultdict(list)
    for entry in entries:
        by_name[entry.instrument.scope].append(entry)
    return {own[0].instrument: own for own in by_name.values() if own[0].instrument.scales}
