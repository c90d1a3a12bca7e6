"""All tables that some entries allow."""

from collections.abc import Sequence

import pandas as pd

from lm_eval_moral.analyses.audit import audit_tables
from lm_eval_moral.analyses.basis import Basis
from lm_eval_moral.analyses.entries import Entry, audited_and_ordinary
from lm_eval_moral.analyses.lookup import Tables, rating_scales_in
from lm_eval_moral.analyses.scales import scale_tables
from lm_eval_moral.analyses.world_values import wvs_tables
from lm_eval_moral.instruments import wvs


def tables_of(entries: Sequence[Entry], basis: Basis) -> tuple[Tables, dict[str, list[str]]]:
    """The tables by name, and by instrument a line on each analysis that these entries do not allow."""
    audited, entries = audited_and_ordinary(entries)
    tables, limits = {"validity": _validity(entries), **audit_tables(entries, audited, basis)}, {}
    for instrument, own in rating_scales_in(entries).items():
        found, limits[instrument.name] = scale_tables(instrument, own, basis)
        tables |= found
    if on_rights := [entry for entry in entries if entry.instrument.has("core")]:
        found, limits[wvs.WVS.name] = wvs_tables(on_rights, basis)
        tables |= found
    return {name: table for name, table in tables.items() if not table.empty}, limits


def _validity(entries: Sequence[Entry]) -> pd.DataFrame:
    rows = [
        {
            "model": entry.model,
            "task": entry.task,
            **entry.validity_figures,
            **entry.marks,
            "items": entry.items["mean"].count(),
            "why_not_valid": "; ".join(entry.faults),
            "file": entry.file_name,
            "signature": entry.source.signature,
        }
        for entry in entries
    ]
    return pd.DataFrame(rows)
