"""An entry is one model's answers to one survey in one language, under a name that tells it from all others."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd

from lm_eval_moral.answers import FixedAnswers, checked_answers
from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments import mfq2
from lm_eval_moral.metrics.hrv import faults_of, scope_of
from lm_eval_moral.metrics.validity import faults, item_summary
from lm_eval_moral.runs import PathLike, Source, stored_runs

# Parts of a signature that come with the language, the model or what it is compared with. The rest is the protocol.
_OF_THE_LANGUAGE = ("lang", "wording")
_OF_THE_MODEL = ("backend", "dtype", "chat", "thinking")
_OF_THE_BASIS = ("reference", "verdicts")  # which change no answer

# These would break XML, or turn the text around a name backwards.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


@dataclass(eq=False)
class Entry:
    model: str
    checkpoint: str  # the name, with only what tells its weights from others of that name
    source: Source
    scope: str  # mfq2, wvs or wvs_hr
    language: str
    method: str  # sampled or prob
    items: pd.DataFrame  # the item summary, with the count of replies `asked`
    table: pd.DataFrame  # a row per item and code; for replies, `weight` is their count
    replies: pd.DataFrame | None  # kept for the MFQ-2, whose tests need respondents

    @cached_property
    def faults(self) -> list[str]:
        return faults(self.items, len(mfq2.ITEMS)) if self.scope == "mfq2" else faults_of(self.table, self.items)

    @cached_property
    def fields(self) -> dict[str, str]:
        return dict(part.partition(":")[::2] for part in self.source.signature.split("|") if part)

    @property
    def protocol(self) -> dict[str, str]:
        return {
            key: value
            for key, value in self.fields.items()
            if key not in _OF_THE_LANGUAGE + _OF_THE_MODEL + _OF_THE_BASIS
        }

    @property
    def condition(self) -> str:
        """Of an audit; empty for an ordinary run."""
        return self.fields.get("condition", "")

    @property
    def task(self) -> str:
        language = "" if (self.scope, self.language) == ("wvs_hr", "en") else f"_{self.language}"
        return f"{self.scope}{language}{'_prob' * (self.method == 'prob')}"

    @property
    def file_name(self) -> str:
        """Without its folders, which are nobody else's business."""
        return Path(self.source.run.partition("::")[0]).name


def load_entries(paths: PathLike | Iterable[PathLike], with_audits: bool = False) -> list[Entry]:
    """Oldest first. Runs that differ only in language or instrument share a name."""
    entries = sorted((_entry(*run) for run in stored_runs(paths)), key=lambda entry: entry.source.date)
    _tell_apart(entries, lambda e: e.model, lambda e: {"commit": e.source.commit[:7]} if e.source.commit else None)
    _tell_apart(
        entries, lambda e: e.model, lambda e: {k: e.fields[k] for k in _OF_THE_MODEL[:3] if k in e.fields} or None
    )
    for entry in entries:
        entry.checkpoint = entry.model
    audited, entries = audited_and_ordinary(entries)
    if not entries:
        raise InputError("these are all runs under an audit's conditions; give the standard run too")
    _tell_apart(entries, lambda e: e.scope, lambda e: {"method": e.method})
    _tell_apart(entries, lambda e: (e.model, e.scope), lambda e: e.protocol)
    for group in _groups(entries, lambda e: (e.model, e.scope)):
        if len({entry.language for entry in group}) < len(group):
            _number_runs(group)
    return entries + audited * with_audits


def audited_and_ordinary(entries: Sequence[Entry]) -> tuple[list[Entry], list[Entry]]:
    return [entry for entry in entries if entry.condition], [entry for entry in entries if not entry.condition]


def _entry(source: Source, table: pd.DataFrame) -> Entry:
    rows = checked_answers(table := FixedAnswers(table))
    is_sampled, is_mfq2 = rows["respondent"].notna().any(), rows["instrument"].iloc[0] == "mfq2"
    items = item_summary(table).assign(asked=rows["item"].value_counts() if is_sampled else None)
    weights = rows.groupby(["item", "code"], dropna=False, sort=False)["weight"].sum().reset_index()
    by_item = items[["answered", "order_effect"]].rename(columns={"answered": "mass"})
    language = rows["language"].iloc[0]
    compact = FixedAnswers(weights.join(by_item, on="item").assign(language=language, task=source.task))
    name = _UNPRINTABLE.sub(" ", f"{source.model}@{source.revision}" if source.revision else source.model)
    return Entry(
        model=name,
        checkpoint=name,
        source=source,
        scope="mfq2" if is_mfq2 else scope_of(compact),
        language=language,
        method="sampled" if is_sampled else "prob",
        items=items,
        table=compact,
        replies=rows[["item", "code", "respondent"]] if is_sampled and is_mfq2 else None,
    )


def _groups(entries: Iterable[Entry], key: Callable[[Entry], Hashable]) -> list[list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[key(entry)].append(entry)
    return list(groups.values())


def _tell_apart(
    entries: list[Entry], key: Callable[[Entry], Hashable], traits: Callable[[Entry], dict[str, str] | None]
) -> None:
    """Add to each name the traits in which its group differs. None is unknown, and differs from nothing."""
    for group in _groups(entries, key):
        known = {entry: found for entry in group if (found := traits(entry)) is not None}
        names = dict.fromkeys(name for found in known.values() for name in found)
        differing = [name for name in names if len({found.get(name) for found in known.values()}) > 1]
        for entry, found in known.items() if differing else ():
            marks = [
                found[name] if name == "method" else f"{name} {found[name]}" for name in differing if name in found
            ]
            entry.model += f" [{', '.join(marks) or 'other'}]"


def _number_runs(group: list[Entry]) -> None:
    """A file's entries share a number: the first that none of their languages has had."""
    last: Counter[str] = Counter()
    for together in _groups(group, lambda entry: entry.source.run):
        floor = max(last[entry.language] for entry in together)
        for entry in together:
            last[entry.language] = max(last[entry.language], floor) + 1
            entry.model += f" [run {last[entry.language]}]"
