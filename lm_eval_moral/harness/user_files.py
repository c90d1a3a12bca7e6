"""The files that settings name. All tasks of a run share them, and each applies only where it says."""

import os
from collections.abc import Collection, Hashable, Iterable, Mapping
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

from lm_eval_moral.answers import load_responses, load_verdicts
from lm_eval_moral.asking import FILE_KEYS, checked_order, names_language_files
from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments import read_instruments, read_language, read_wording
from lm_eval_moral.instruments.reference import read_reference
from lm_eval_moral.rights import CHARTERS, read_charter

File = TypeVar("File")


class UserFiles:
    def __init__(self, metadata: Mapping[str, Any]) -> None:
        paths = {
            key: paths_in(metadata, key) for key in FILE_KEYS if key != "language" or names_language_files(metadata)
        }
        self.languages = _keyed("language", map(read_language, paths.get("language", ())), "code")
        self.instruments = read_instruments(paths["instrument"], self.languages)
        _keyed("instrument", self.instruments, "name", "own_wording.language")
        self.wordings = _keyed("wording", map(read_wording, paths["wording"]), "instrument", "language")
        self.references = _keyed("reference", map(read_reference, paths["reference"]), "instrument")
        self.charters = _keyed("charter", map(read_charter, paths["charter"]), "name")
        self.verdicts = load_verdicts(paths["verdicts"]).panels if paths["verdicts"] else {}
        self.panels = load_verdicts(paths["panel"]).panels if paths["panel"] else {}
        if len(paths["responses"]) > 1:
            raise InputError("responses takes one run; without it, a judge's votes serve every run through `verdicts`")
        self.responses = load_responses(*paths["responses"]) if paths["responses"] else None
        self.changes = [key for key in ("persona", "condition") if key in metadata]
        self.is_paper_order = checked_order(metadata) == "paper"

    def if_unused(self) -> dict[Hashable, str]:
        """For each thing given, what to say if no task of the run takes it."""
        unmatched = "matches no task of this run"
        messages: dict[Hashable, str] = {}
        if self.instruments:
            messages["instrument"] = f"`instrument` {unmatched}; it is for survey and survey_prob"
        for code in self.languages:
            messages["language", code] = (
                f"the language file for {code!r} {unmatched}; give a wording or instrument in it"
            )
        for instrument, language in self.wordings:
            messages["wording", instrument, language] = (
                f"the wording file for {instrument} in {language!r} {unmatched}; "
                f"use {instrument}_<its language>, or {instrument}_custom for a new one"
            )
        for instrument, reference in self.references.items():
            messages["reference", instrument] = f"the reference file {unmatched}; it has {reference.summary}"
        for name in self.charters:
            task = name if name in CHARTERS else "custom"
            messages["charter", name] = f"the charter {name!r} {unmatched}; use hr_judge_{task}"
        if self.verdicts:
            messages["verdicts"] = f"`verdicts` {unmatched}; it is for wvs tasks, and `panel` for hr_judge ones"
        if self.panels:
            messages["panel"] = f"`panel` {unmatched}; it has votes for the hr_judge task of {', '.join(self.panels)}"
        if self.responses is not None:
            messages["responses"] = f"`responses` {unmatched}; it is for hr_judge tasks"
        if self.is_paper_order:
            messages["order"] = f"`order` {unmatched}; it is for sampled surveys, and _prob tasks always ask both"
        return messages | {key: f"`{key}` {unmatched}; it is for the surveys" for key in self.changes}


def check_all_used(tasks: Collection[Any]) -> None:
    used = set().union(*(task.files_used() for task in tasks))
    for task in tasks:
        if unused := [message for key, message in task.files.if_unused().items() if key not in used]:
            raise InputError(unused[0])


def paths_in(metadata: Mapping[str, Any], key: str) -> list[Path]:
    given = metadata.get(key, [])
    paths = given if isinstance(given, list | tuple) else [given]
    if not all(path and isinstance(path, str | os.PathLike) for path in paths):
        raise InputError(f"{key} must be a file's path or a list of paths, not {given!r}")
    return [Path(path).expanduser() for path in paths]


def _keyed(kind: str, files: Iterable[File], *fields: str) -> dict[Any, File]:
    keyed: dict[Any, File] = {}
    for file in files:
        key = attrgetter(*fields)(file)
        if keyed.setdefault(key, file) != file:
            raise InputError(f"two {kind} files are both for {key!r}")
    return keyed
