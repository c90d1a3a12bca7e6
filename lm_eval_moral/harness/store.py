"""Replies and scores kept between runs, for --use_cache."""

import json
import sqlite3
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import xxhash

_COMMIT_SECONDS = 2


def key_of(*parts: Any) -> str:
    return xxhash.xxh3_128_hexdigest(json.dumps(parts, sort_keys=True, default=str).encode())


class Store:
    """Values by key and repeat index. With no path it keeps nothing."""

    def __init__(self, path: Path | None) -> None:
        self._keeps = path is not None
        self._database = sqlite3.connect(path or ":memory:", timeout=60)
        self._database.execute(
            "CREATE TABLE IF NOT EXISTS answers_v1 (key TEXT, repeat INTEGER, value TEXT, PRIMARY KEY (key, repeat))"
        )
        self._pending: list[tuple[str, int, str]] = []
        self._committed = time.monotonic()

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, *_: object) -> None:
        self._commit()
        self._database.close()

    def get(self, key: str, below: int = 1) -> dict[int, Any]:
        rows = self._database.execute("SELECT repeat, value FROM answers_v1 WHERE key = ? AND repeat < ?", (key, below))
        return {repeat: json.loads(value) for repeat, value in rows}

    def put(self, key: str, values: Mapping[int, Any]) -> None:
        if not self._keeps:
            return
        self._pending += [(key, repeat, json.dumps(value)) for repeat, value in values.items()]
        if time.monotonic() - self._committed > _COMMIT_SECONDS:
            self._commit()

    def _commit(self) -> None:
        # One short transaction, so that runs sharing the file do not lock each other out.
        with self._database:
            self._database.executemany("INSERT OR REPLACE INTO answers_v1 VALUES (?, ?, ?)", self._pending)
        self._pending, self._committed = [], time.monotonic()
