"""Hashes that name content in caches and signatures. They are stored, so they must never change."""

import json
from typing import Any

import xxhash


def key_of(*parts: Any) -> str:
    """128 bits, in hexadecimal, of any values that JSON can hold."""
    return xxhash.xxh3_128_hexdigest(json.dumps(parts, sort_keys=True, default=str).encode())


def short_hash(text: str) -> str:
    return xxhash.xxh3_64_hexdigest(text.encode())[:8]


def digest(value: Any) -> str:
    return short_hash(json.dumps(value, sort_keys=True, default=str))
