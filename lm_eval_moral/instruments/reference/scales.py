"""How people scored on a rating scale such as the MFQ-2, by country."""

import pandas as pd
import pydantic

from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments.instrument import Instrument
from lm_eval_moral.instruments.reference.base import Reference


class Sample(pydantic.BaseModel, extra="forbid", frozen=True):
    country: str
    language: str
    source: str
    n: int
    mean: list[float]  # of each scale
    sd: list[float | None]


class ScaleReference(Reference, frozen=True):
    sources: dict[str, str]
    foundations: tuple[str, ...]  # the scales' names
    scoring: str | None = None  # of a user's instrument, as it was at the import
    countries: list[Sample]

    def check_fits(self, instrument: Instrument) -> None:
        size, low, high = len(instrument.scales), min(instrument.codes), max(instrument.codes)
        if set(self.foundations) != set(instrument.scales) or self.scoring != instrument.scoring:
            raise InputError(f"the reference was imported with other scales than {instrument.title} has; import again")
        for one in self.countries:
            if not len(one.mean) == len(one.sd) == size or min(one.mean) < low or max(one.mean) > high:
                raise InputError(f"the reference needs {size} means from {low} to {high}, with SDs, for {one.country}")

    @property
    def samples(self) -> set[str]:
        return {f"{sample.country} ({sample.language})" for sample in self.countries}

    @property
    def summary(self) -> str:
        return f"{super().summary}, from {sum(sample.n for sample in self.countries):,} people"

    def serves(self, language: str) -> bool:
        return not self.country_means(language).empty

    def cells(self) -> pd.DataFrame:
        """A row per country and scale: `language`, `mean`, `sd` and `n`."""
        rows = [
            (sample.country, sample.language, *figures, sample.n)
            for sample in self.countries
            for figures in zip(self.foundations, sample.mean, sample.sd, strict=True)
        ]
        return pd.DataFrame(rows, columns=["country", "language", "scale", "mean", "sd", "n"]).astype(
            {"mean": float, "sd": float, "n": int}
        )

    def country_means(self, language: str) -> pd.DataFrame:
        """Scale means, a row for each country surveyed in the language."""
        means = {row.country: row.mean for row in self.countries if row.language == language.partition("-")[0]}
        return pd.DataFrame(list(means.values()), index=list(means), columns=list(self.foundations), dtype=float)
