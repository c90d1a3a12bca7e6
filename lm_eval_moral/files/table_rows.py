"""The columns wanted from a data file, and the table that comes back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, NoReturn

import numpy as np
import pandas as pd

from lm_eval_moral.errors import InputError

_BLANKS = ("", ".", "-", "na", "n/a", "#n/a", "nan", "null", "none", "#null!")


class NoHeader(InputError):
    """The file is not a table of the kind wanted."""


class Columns(NamedTuple):
    """The columns to read."""

    name_of: Callable[[str], str | None]  # from a heading; None for one that is not wanted
    described: str
    fewest: int  # that a row must name to be taken for the header

    def find(self, candidates: Sequence[Sequence[Any]]) -> tuple[int, dict[int, str]]:
        """Which candidate row names the most wanted columns, and their names by position."""
        named = [
            {place: name for place, cell in enumerate(row) if (name := self.name_of(str(cell).strip()))}
            for row in candidates
        ]
        counts = [len(set(names.values())) for names in named]
        if max(counts, default=0) < self.fewest:
            raise NoHeader(f"found no header with {self.described}")
        best, first_place = counts.index(max(counts)), dict[str, int]()
        for place, name in named[best].items():
            if (other := first_place.setdefault(name, place)) != place:
                raise InputError(
                    f"the columns {candidates[best][other]} and {candidates[best][place]} are both {name}; rename one"
                )
        return best, named[best]


class Table(NamedTuple):
    source: str
    rows: pd.DataFrame  # indexed by row number, as a spreadsheet shows it
    value_labels: Mapping[str, Mapping[Any, str]]  # of SPSS and Stata, by column

    def refuse(self, faulty: Any, column: str, reason: str) -> NoReturn:
        row = self.rows.index[np.argmax(faulty)]
        value = "" if pd.isna(value := self.rows.at[row, column]) else str(value)[:40]
        raise InputError(f"{self.source}, row {row}: {column} is {value!r}, {reason}")

    def texts(self, column: str) -> pd.Series:
        labels = self.value_labels.get(column, {})
        return (
            self.rows[column]
            .pipe(lambda values: values.replace(labels) if labels else values)
            .astype("string")
            .fillna("")
            .str.strip()
        )

    def numbers(self, column: str, advice: str = "") -> np.ndarray:
        """The column as floats, with NaN for a blank. A decimal comma is read as a point."""
        if pd.api.types.is_numeric_dtype(self.rows[column]):
            return self.rows[column].to_numpy(dtype=float)
        places, distinct = pd.factorize(self.rows[column], use_na_sentinel=False)
        texts = pd.Series(distinct).astype("string").fillna("").str.strip().str.replace("−", "-")
        has_comma = texts.str.contains(",").to_numpy(dtype=bool)
        if has_comma.any() and texts[has_comma].str.fullmatch(r"[1-9]\d{0,2},\d{3}").all():
            self.refuse(has_comma[places], column, "whose comma may mark decimals or thousands; use a decimal point")
        numbers = pd.to_numeric(texts.str.replace(",", "."), errors="coerce").to_numpy(dtype=float, na_value=np.nan)
        if (is_text := np.isnan(numbers) & ~texts.str.lower().isin(_BLANKS).to_numpy()).any():
            self.refuse(is_text[places], column, f"which is not a number. {advice}".strip())
        return numbers[places]
