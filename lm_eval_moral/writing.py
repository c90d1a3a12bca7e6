"""Writes a file whole or not at all."""

import os
import tempfile
from pathlib import Path

from lm_eval_moral.errors import InputError


def write_whole(path: Path, text: str, encoding: str = "utf-8") -> None:
    make_folder(path.parent)
    partial = path.parent / f".{path.name}.{os.getpid()}"
    try:
        try:
            partial.write_text(text, encoding=encoding, newline="")
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}") from None


def make_folder(folder: Path) -> None:
    """Also proves that it takes files, which a long job should know before it starts."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = "a file has that name" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(f"the folder {folder} cannot be written: {cause}") from None
