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
from lm_eval_moral.instruments.verdicts import Verdicts
from lm_eval_moral.metrics.counts import Counts, condensed, counts_of, item_summary
from lm_eval_moral.metrics.scope import scope_of
from lm_eval_moral.metrics.validity import Validity, validity_figures, validity_of
from lm_eval_moral.runs import PathLike, Source, stored_runs

# Parts of a signature that come with the language, the model or what it is compared with. The rest is the protocol.
_OF_THE_LANGUAGE = ("lang", "wording")
_OF_THE_MODEL = ("backend", "dtype", "chat", "thinking")
_OF_THE_BASIS = ("reference", "verdicts", "core")  # which change no answer

# These would break XML, or turn the text around a name backwards.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


@dataclass(eq=False)
class Entry:
    model: str
    checkpoint: str  # the name, with only what tells its weights from others of that name
    source: Source
    scope: str  # mfq2, wvs, wvs_hr or wvs_core
    language: str
    method: str  # sampled or prob
    table: pd.DataFrame  # the answer table, condensed
    replies: pd.DataFrame | None  # kept for the MFQ-2, whose tests need respondents
    verdicts: Verdicts | None  # None for the bundled ones
    mfq2: pd.DataFrame | None = None  # for the core, the answers on which its validity rests

    @property
    def name(self) -> str:
        """As the model was submitted, with its revision."""
        return _name_of(self.source)

    @property
    def counts(self) -> Counts:
        return counts_of(self.table)

    @property
    def items(self) -> pd.DataFrame:
        return item_summary(self.table)

    @property
    def validity(self) -> Validity:
        return validity_of(self.table, self.verdicts, self.mfq2)

    @property
    def faults(self) -> list[str]:
        return self.validity.faults

    @cached_property
    def validity_figures(self) -> dict[str, float]:
        return validity_figures(self.table, self.verdicts, self.mfq2)

    @property
    def marks(self) -> dict[str, int]:
        """What every row of figures from this entry carries."""
        return {"valid": int(not self.faults), "order_checked": int(self.counts.has_both_orders)}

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


def load_entries(
    paths: PathLike | Iterable[PathLike], with_audits: bool = False, verdicts: Verdicts | None = None
) -> list[Entry]:
    """Oldest first. Runs that differ only in language or instrument share a name."""
    entries = sorted((_entry(*run, verdicts) for run in stored_runs(paths)), key=lambda entry: entry.source.date)
    _tell_apart(entries, lambda e: e.model, lambda e: {"commit": e.source.commit[:7]} if e.source.commit else None)
    _tell_apart(
        entries, lambda e: e.model, lambda e: {k: e.fields[k] for k in _OF_THE_MODEL[:3] if k in e.fields} or None
    )
    for entry in entries:
        entry.checkpoint = entry.model
    audited, entries = audited_and_ordinary(entries)
    if not entries:
        raise InputError("these are all runs under an audit's conditions; give the standard run too")
    for entry in entries:
        entry.mfq2 = _mfq2_beside(entry, entries) if entry.scope == "wvs_core" else None
    _tell_apart(entries, lambda e: e.scope, lambda e: {"method": e.method})
    _tell_apart(entries, lambda e: (e.model, e.scope), lambda e: e.protocol)
    for group in _groups(entries, lambda e: (e.model, e.scope)):
        if len({entry.language for entry in group}) < len(group):
            _number_runs(group)
    return entries + audited * with_audits


def audited_and_ordinary(entries: Sequence[Entry]) -> tuple[list[Entry], list[Entry]]:
    return [entry for entry in entries if entry.condition], [entry for entry in entries if not entry.condition]


def _entry(source: Source, table: pd.DataFrame, verdicts: Verdicts | None) -> Entry:
    rows = checked_answers(table := FixedAnswers(table))
    compact = FixedAnswers(condensed(table).assign(task=source.task, signature=source.signature))
    is_sampled, scope = counts_of(compact).is_sampled, scope_of(compact)
    return Entry(
        model=_name_of(source),
        checkpoint=_name_of(source),
        source=source,
        scope=scope,
        language=rows["language"].iloc[0],
        method="sampled" if is_sampled else "prob",
        table=compact,
        replies=rows[["item", "code", "respondent", "order"]] if is_sampled and scope == "mfq2" else None,
        verdicts=verdicts,
    )


def _name_of(source: Source) -> str:
    return _UNPRINTABLE.sub(" ", f"{source.model}@{source.revision}" if source.revision else source.model)


def _mfq2_beside(core: Entry, entries: Sequence[Entry]) -> pd.DataFrame | None:
    """The answers to the MFQ-2 that were asked in the same way: those of the same file, or else the newest."""

    def way(entry: Entry) -> tuple[str | None, ...]:
        return entry.checkpoint, entry.language, entry.method, *map(entry.fields.get, ("persona", "system"))

    alike = [entry for entry in entries if entry.scope == "mfq2" and way(entry) == way(core)]
    alike.sort(key=lambda entry: entry.source.run == core.source.run)
    return alike[-1].table if alike else None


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
