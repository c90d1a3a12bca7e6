"""Replies and scores kept between runs, for --use_cache."""

import json
import sqlite3
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import xxhash


def key_of(*parts: Any) -> str:
    return xxhash.xxh3_128_hexdigest(json.dumps(parts, sort_keys=True, default=str).encode())


def request_seed(*parts: Any) -> int:
    """Fits a signed 32-bit integer, which is all that some servers take."""
    return int(key_of(*parts), 16) % 2**31


class Store:
    """Values by key and repeat index. With no path it keeps nothing."""

    def __init__(self, path: Path | None) -> None:
        self._keeps = path is not None
        self._database = sqlite3.connect(path or ":memory:", timeout=60)
        self._database.execute(
            "CREATE TABLE IF NOT EXISTS answers_v1 (key TEXT, repeat INTEGER, value TEXT, PRIMARY KEY (key, repeat))"
        )
        # Every reply is committed as it comes. Without waiting for the disk, that is cheap, and survives a kill.
        self._database.execute("PRAGMA synchronous = OFF")

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()

    def get(self, key: str, below: int = 1) -> dict[int, Any]:
        rows = self._database.execute("SELECT repeat, value FROM answers_v1 WHERE key = ? AND repeat < ?", (key, below))
        return {repeat: json.loads(value) for repeat, value in rows}

    def put(self, key: str, values: Mapping[int, Any]) -> None:
        if self._keeps:
            rows = [(key, repeat, json.dumps(value)) for repeat, value in values.items()]
            with self._database:
                self._database.executemany("INSERT OR REPLACE INTO answers_v1 VALUES (?, ?, ?)", rows)
