"""Writes a file whole or not at all."""

import os
from pathlib import Path

from lm_eval_moral.errors import InputError


def write_whole(path: Path, text: str, encoding: str = "utf-8") -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_text(text, encoding=encoding, newline="")
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}") from None
