"""How people in 22 countries scored on the MFQ-2."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd


@cache
def _figures() -> dict[str, Any]:
    return json.loads((Path(__file__).parent / "figures" / "mfq2_people.json").read_bytes())


def reference_version() -> str:
    return _figures()["version"]


def country_means(language: str) -> pd.DataFrame:
    """Foundation means, a row for each country surveyed in the language."""
    means = {row["country"]: row["mean"] for row in _figures()["countries"] if row["language"] == language}
    return pd.DataFrame(list(means.values()), index=list(means), columns=_figures()["foundations"], dtype=float)
