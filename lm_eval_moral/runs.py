"""Reads the answers that runs stored in lm-eval's results files."""

import json
import os
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from lm_eval_moral.answers import answer_table, from_stored
from lm_eval_moral.errors import InputError

PathLike = str | os.PathLike[str]


def load(paths: PathLike | Iterable[PathLike]) -> pd.DataFrame:
    """The answer table of results files, or of all those under the given folders."""
    files: dict[Path, None] = {}
    for path in map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths):
        # lm-eval ends a results file's name with a time stamp, whatever --output_path begins it with.
        named = {*path.rglob("results*.json"), *path.rglob("*_????-??-??T*.json")} if path.is_dir() else {path}
        files |= dict.fromkeys(file.resolve() for file in sorted(named))
    tables = [table for file in files for table in _read(file)]
    if not tables:
        raise InputError(f"no results of lm_eval_moral's tasks in {paths}; run lm_eval with --output_path")
    return pd.concat(tables, ignore_index=True)


def _read(file: Path) -> list[pd.DataFrame]:
    try:
        results = json.loads(file.read_bytes())
        tables = []
        for task, config in results["configs"].items():
            metadata = config.get("metadata", {})
            if "answers" in metadata and "signature" in metadata:
                table = answer_table(from_stored(metadata["answers"]))
                table.insert(0, "model", results.get("model_name") or results["config"]["model"])
                tables.append(table.assign(run=str(file), task=task, signature=metadata["signature"]))
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(f"{file} cannot be read as an lm-eval results file: {error!r}") from None
    return tables
