"""Writes a file whole or not at all."""

import os
import tempfile
from collections.abc import Mapping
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


def write_folder(folder: Path, command: str, files: Mapping[str, str]) -> None:
    """Write a command's files in place of those that it wrote there before.

    A stale table beside a new page would pass for part of it, and a user's own file is never replaced.
    """
    listing = folder / f".lm-eval-moral-{command}"
    earlier = set(listing.read_text(encoding="utf-8").splitlines()) if listing.is_file() else set()
    if foreign := [name for name in files if name not in earlier and (folder / name).exists()]:
        raise InputError(f"{folder / foreign[0]} exists, and `{command}` did not write it; choose another --out")
    write_whole(listing, "\n".join(sorted(earlier | files.keys())))
    for name, text in files.items():
        write_whole(folder / name, text)
    for stale in ((folder / name).resolve() for name in earlier - files.keys()):
        if stale.is_file() and stale.is_relative_to(folder.resolve()):
            stale.unlink()
    write_whole(listing, "\n".join(files))
