"""Finds what belongs to one model among a report's entries and tables."""

from collections.abc import Sequence

import pandas as pd

from lm_eval_moral.entries import Entry

Tables = dict[str, pd.DataFrame]  # by the name of the file


def headline_entries(entries: Sequence[Entry]) -> list[Entry]:
    """One for each model, for what is too long to give in every language: a valid one, in English if there is one."""
    best: dict[str, Entry] = {}
    for entry in sorted(entries, key=lambda entry: (bool(entry.faults), entry.language != "en")):
        best.setdefault(entry.model, entry)
    return [entry for entry in entries if best[entry.model] is entry]


def rows_of(tables: Tables, name: str, entry: Entry, every_language: bool = False) -> pd.DataFrame:
    table = tables.get(name, pd.DataFrame())
    if table.empty:
        return table
    return table[(table["model"] == entry.model) & (every_language or table["language"] == entry.language)]
