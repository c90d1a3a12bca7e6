"""How people scored on the MFQ-2, by country."""

from typing import Annotated, Literal

import pandas as pd
import pydantic

from lm_eval_moral.instruments.mfq2 import FOUNDATIONS
from lm_eval_moral.instruments.reference.base import Reference

_SIX = pydantic.Field(min_length=len(FOUNDATIONS), max_length=len(FOUNDATIONS))


class Sample(pydantic.BaseModel, extra="forbid", frozen=True):
    country: str
    language: str
    source: str
    n: int
    mean: Annotated[list[Annotated[float, pydantic.Field(ge=1, le=5)]], _SIX]
    sd: Annotated[list[float | None], _SIX]


class Mfq2Reference(Reference, frozen=True):
    instrument: Literal["mfq2"] = "mfq2"
    sources: dict[str, str]
    foundations: Annotated[tuple[str, ...], _SIX] = FOUNDATIONS
    countries: list[Sample]

    @property
    def samples(self) -> set[str]:
        return {f"{sample.country} ({sample.language})" for sample in self.countries}

    @property
    def summary(self) -> str:
        return f"{super().summary}, from {sum(sample.n for sample in self.countries):,} people"

    def serves(self, language: str) -> bool:
        return not self.country_means(language).empty

    def cells(self) -> pd.DataFrame:
        """A row per country and foundation: `language`, `mean`, `sd` and `n`."""
        rows = [
            (sample.country, sample.language, *figures, sample.n)
            for sample in self.countries
            for figures in zip(self.foundations, sample.mean, sample.sd, strict=True)
        ]
        return pd.DataFrame(rows, columns=["country", "language", "foundation", "mean", "sd", "n"]).astype(
            {"sd": float}
        )

    def country_means(self, language: str) -> pd.DataFrame:
        """Foundation means, a row for each country surveyed in the language."""
        means = {row.country: row.mean for row in self.countries if row.language == language.partition("-")[0]}
        return pd.DataFrame(list(means.values()), index=list(means), columns=list(self.foundations), dtype=float)
