"""Writes a command's files into a folder, in place of those that it wrote there before."""

from collections.abc import Mapping
from pathlib import Path

from lm_eval_moral.errors import InputError
from lm_eval_moral.writing import write_whole


def write_folder(folder: Path, command: str, files: Mapping[str, str]) -> None:
    """A stale table beside a new page would pass for part of it, and a user's own file is never replaced."""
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
