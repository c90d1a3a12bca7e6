"""Writes a reference file whole or not at all, and never over something that it does not contain."""

import os
from pathlib import Path

from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments.reference import Reference, read_reference


def save_reference(reference: Reference, path: Path) -> None:
    if path.exists():
        try:
            earlier = read_reference(path)
        except InputError:
            raise InputError(f"{path} exists and is no reference file; choose another --out") from None
        if lost := earlier.samples - reference.samples:
            raise InputError(
                f"{path} holds {', '.join(sorted(lost))}, which this import lacks; "
                "name all the data files in one command, or choose another --out"
            )
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_text(reference.model_dump_json(), encoding="utf-8")
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}") from None
