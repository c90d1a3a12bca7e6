"""What the three wrappers share. `predictions` are answer codes, None for no answer; `references` are their items."""

from collections.abc import Sequence

import datasets
import evaluate
import pandas as pd


def described(description: str) -> evaluate.MetricInfo:
    # As integers, 4.9 would be cut to 4 instead of being refused.
    features = datasets.Features(predictions=datasets.Value("float64"), references=datasets.Value("string"))
    return evaluate.MetricInfo(description=description, citation="", inputs_description=__doc__, features=features)


def replies(codes: Sequence[int | None], items: Sequence[str], language: str = "en") -> pd.DataFrame:
    return pd.DataFrame({"item": items, "code": codes, "language": language})
