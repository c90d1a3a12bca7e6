"""Replies and scores kept between runs, for --use_cache."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import xxhash

from lm_eval_moral.errors import InputError

_TABLE = "CREATE TABLE IF NOT EXISTS answers_v1 (key TEXT, repeat INTEGER, value TEXT, PRIMARY KEY (key, repeat))"
_WAIT_SECONDS = 60


def key_of(*parts: Any) -> str:
    return xxhash.xxh3_128_hexdigest(json.dumps(parts, sort_keys=True, default=str).encode())


def request_seed(*parts: Any) -> int:
    """Fits a signed 32-bit integer, which is all that some servers take."""
    return int(key_of(*parts), 16) % 2**31


def check_database(path: Path) -> None:
    with _naming_faults(path), closing(sqlite3.connect(path, timeout=_WAIT_SECONDS)) as database:
        database.execute("SELECT * FROM sqlite_master")


@contextmanager
def _naming_faults(path: Path | None) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:  # a full disk, a lock, a folder: the file may be sound
        raise InputError(f"{path} cannot be used: {error}") from None
    except (sqlite3.DatabaseError, json.JSONDecodeError) as error:
        raise InputError(f"{path} is damaged ({error}); delete it, and what it held is asked again") from None


class Store:
    """Values by key and repeat index. With no path it keeps nothing."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        with _naming_faults(path):
            self._database = sqlite3.connect(path or ":memory:", timeout=_WAIT_SECONDS)
            self._database.execute(_TABLE)
            # Every reply is committed as it comes. Without waiting for the disk, that is cheap, and survives a kill.
            self._database.execute("PRAGMA synchronous = OFF")

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()

    def get(self, key: str, below: int = 1) -> dict[int, Any]:
        query = "SELECT repeat, value FROM answers_v1 WHERE key = ? AND repeat < ?"
        with _naming_faults(self._path):
            return {repeat: json.loads(value) for repeat, value in self._database.execute(query, (key, below))}

    def put(self, key: str, values: Mapping[int, Any]) -> None:
        if self._path:
            rows = [(key, repeat, json.dumps(value)) for repeat, value in values.items()]
            with _naming_faults(self._path), self._database:
                self._database.executemany("INSERT OR REPLACE INTO answers_v1 VALUES (?, ?, ?)", rows)
