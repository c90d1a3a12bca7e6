"""Reads a user's file whole, up to a limit."""

from pathlib import Path

from lm_eval_moral.errors import InputError


def read_whole(path: Path, kind: str, most_bytes: int) -> bytes:
    try:
        check_size(path.stat().st_size, most_bytes, f"{kind} file {path}")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{kind} file {path} cannot be read: {error.strerror}") from None


def check_size(size: int, most_bytes: int, source: str) -> None:
    if size > most_bytes:
        limit = f"{most_bytes >> 30} GB" if most_bytes >> 30 else f"{most_bytes >> 20} MB"
        raise InputError(f"{source} is over the limit of {limit}")
