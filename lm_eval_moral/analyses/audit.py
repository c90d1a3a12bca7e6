"""The audit's tables: runs under each condition, beside the standard run of the same model and language."""

from collections import defaultdict
from collections.abc import Sequence

import pandas as pd

from lm_eval_moral.analyses.basis import Basis
from lm_eval_moral.analyses.entries import Entry
from lm_eval_moral.analyses.lookup import Tables
from lm_eval_moral.answers import ORDERS
from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments.conditions import territory_name, territory_of
from lm_eval_moral.metrics.foundations import MFQ2
from lm_eval_moral.metrics.robustness import item_moments, robustness, variation
from lm_eval_moral.metrics.scales import scale_scores


def audit_tables(standards: Sequence[Entry], audited: Sequence[Entry], basis: Basis) -> Tables:
    people = basis.people(MFQ2).cells().pivot_table(index="country", columns="scale", values="mean")
    parts, by_model = defaultdict(list), defaultdict[str, dict](dict)
    for standard in standards:
        if not (own := [entry for entry in audited if _varies(entry, standard)]):
            continue
        latest = {"standard": standard} | {entry.condition: entry for entry in own if entry.condition != "persona"}
        runs = {name: item_moments(entry.table) for name, entry in latest.items()}
        if standard.counts.has_both_orders:
            runs |= {order: item_moments(standard.table[standard.table["order"] == order]) for order in ORDERS}
        by_model[standard.model][standard.language.code] = runs
        about = {"model": standard.model, "language": standard.language.code}
        found = robustness(runs, people).assign(**about, valid=standard.marks["valid"])
        # To decline where no choice is forced is an answer of a kind.
        has_gaps = any(entry.faults for name, entry in latest.items() if name != "unforced")
        at_best = "not valid" if standard.faults else "partly untested" if has_gaps else "holds"
        parts["audit"].append(found.replace({"verdict": {"holds": at_best}}))
        parts["audit_conditions"].append(pd.DataFrame([about | _scores(entry) for entry in (standard, *own)]))
        personas = [entry for entry in own if entry.condition == "persona"]
        parts["audit_persona"] += [pd.DataFrame([about | _movement(standard, entry, people)]) for entry in personas]
    parts["audit_variation"] = [variation(runs).assign(model=model) for model, runs in by_model.items()]
    tables = {name: pd.concat(rows, ignore_index=True) for name, rows in parts.items() if rows}
    return {name: rows[sorted(rows, key=lambda c: (c != "model", c != "language"))] for name, rows in tables.items()}


def _varies(entry: Entry, standard: Entry) -> bool:
    """Whether it differs from the standard run by its condition alone."""
    if (entry.checkpoint, entry.instrument.scope, entry.language.code) != (
        standard.checkpoint,
        standard.instrument.scope,
        standard.language.code,
    ):
        return False
    shared = (entry.signature.keys() & standard.signature.keys()) - {"task", "method", "order", "reference"}
    is_alike = shared.isdisjoint(entry.signature.differences(standard.signature))
    return standard.method.has_respondents and "persona" not in standard.signature and bool(shared) and is_alike


def _scores(entry: Entry) -> dict[str, object]:
    figures = entry.validity_figures
    return {
        "condition": f"{entry.condition or 'standard'} {entry.signature.get('persona', '')}".strip(),
        **scale_scores(entry.items["mean"], MFQ2)["mean"],
        "answered": figures[entry.method.answered],
        "valid": int(not entry.faults),
    }


def _movement(standard: Entry, persona: Entry, people: pd.DataFrame) -> dict[str, object]:
    """A persona that makes a model more like people in general has not made it more like that country."""
    territory = persona.signature["persona"]
    people = people.loc[[name for name in people.index if _is_country(name)]].rename(territory_of)
    before, after = (
        (people - scale_scores(entry.items["mean"], MFQ2)["mean"]).abs().mean(axis=1, skipna=False)
        for entry in (standard, persona)
    )
    gain = before - after
    return {
        "persona": territory_name(territory),
        "distance_before": before.get(territory),
        "distance_after": after.get(territory),
        "moved_towards": gain.get(territory),
        "moved_towards_others": gain.drop(territory, errors="ignore").mean(),
        "valid": int(not persona.faults and not standard.faults),
    }


def _is_country(name: str) -> bool:
    try:
        return bool(territory_of(name))
    except InputError:  # a user's own sample can have any name
        return False
