"""Reads what runs stored in lm-eval's results files: answers, and judges' votes."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pandas as pd
import pydantic

from lm_eval_moral.answers import answer_table, from_stored
from lm_eval_moral.errors import InputError, faults_in
from lm_eval_moral.instruments.verdicts import Panel, Verdicts

PathLike = str | os.PathLike[str]


def load(paths: PathLike | Iterable[PathLike]) -> pd.DataFrame:
    """The answer table of results files, or of all those under the given folders."""
    tables = []
    for file in _results_files(paths):
        with _reading(file, "an lm-eval results file") as results:
            for task, metadata in _our_tasks(results, "answers"):
                table = answer_table(from_stored(metadata["answers"]))
                table.insert(0, "model", results.get("model_name") or results["config"]["model"])
                tables.append(table.assign(run=str(file), task=task, signature=metadata["signature"]))
    if not tables:
        raise InputError(f"no results of lm_eval_moral's surveys in {paths}; run lm_eval with --output_path")
    return pd.concat(tables, ignore_index=True)


def load_responses(source: PathLike) -> pd.DataFrame:
    """The answers of the one World Values Survey run at PATH, or at PATH::TASK."""
    path, _, task = str(source).partition("::")
    table = load(path).query("instrument == 'wvs'")
    runs = table.groupby(["run", "task"])
    chosen = [rows for (_, name), rows in runs if task in ("", name)]
    if len(chosen) != 1:
        there = ", ".join(f"{run}::{name}" for run, name in runs.groups) or "none"
        raise InputError(f"responses must name one run of the World Values Survey, as FILE::TASK; {path} has {there}")
    return chosen[0]


def load_verdicts(paths: PathLike | Iterable[PathLike]) -> Verdicts:
    """The votes in verdict tables and in judge runs. All judges of a charter form its panel."""
    panels: list[Panel] = []
    for file in _results_files(paths):
        with _reading(file, "a verdict table or a judge's results") as fields:
            for stored in (
                [fields] if "panels" in fields else [found["votes"] for _, found in _our_tasks(fields, "votes")]
            ):
                if stored["format"] != 1:
                    raise InputError(f"its votes are in format {stored['format']}; upgrade lm_eval_moral to read them")
                panels += Verdicts.model_validate(stored).panels.values()
    if not panels:
        raise InputError(f"no votes in {paths}; give a verdict table, or the --output_path of an hr_judge task")
    return Verdicts.of(panels)


def _results_files(paths: PathLike | Iterable[PathLike]) -> list[Path]:
    files: dict[Path, None] = {}
    for path in map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths):
        # lm-eval ends a results file's name with a time stamp, whatever --output_path begins it with.
        named = {*path.rglob("results*.json"), *path.rglob("*_????-??-??T*.json")} if path.is_dir() else {path}
        files |= dict.fromkeys(file.resolve() for file in sorted(named))
    return list(files)


def _our_tasks(results: dict[str, Any], holding: str) -> list[tuple[str, dict[str, Any]]]:
    tasks = ((task, config.get("metadata", {})) for task, config in results["configs"].items())
    return [(task, metadata) for task, metadata in tasks if holding in metadata and "signature" in metadata]


@contextmanager
def _reading(file: Path, kind: str) -> Iterator[Any]:
    try:
        yield json.loads(file.read_bytes())
    except pydantic.ValidationError as error:
        raise InputError(f"{file} cannot be read as {kind}: {faults_in(error.errors())}") from None
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(f"{file} cannot be read as {kind}: {error!r}") from None
