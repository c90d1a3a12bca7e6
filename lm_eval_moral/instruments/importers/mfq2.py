"""Foundation means and SDs from a user's own MFQ-2 respondents, one to a row."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments import mfq2
from lm_eval_moral.instruments.importers.rows import answer_codes, respondent_weights
from lm_eval_moral.instruments.reference.mfq2 import Mfq2Reference, Sample
from lm_eval_moral.instruments.wording.base import LANGUAGE_CODE
from lm_eval_moral.table_rows import Columns, Table
from lm_eval_moral.tables import read_tables

_EXPECTED = "the 36 items, named like q1, q01, item_1, mfq2_1 or care1"
_NUMBERED = re.compile(r"(?:mfq(?:[ _-]?2[ _.-])?|q(?:\d+_)?|item)?[ _.-]*0?(\d\d?)(?:\.0)?")
# Under one of these, a task in the language would go on using the bundled people.
_MEANT = {
    "ara": "ar", "eng": "en", "us": "en", "sp": "es", "spa": "es", "fas": "fa", "per": "fa", "ir": "fa", "fra": "fr",
    "fre": "fr", "jp": "ja", "jpn": "ja", "rus": "ru", "cn": "zh", "chi": "zh", "zho": "zh",
}  # fmt: skip
_BY_FOUNDATION = re.compile(rf"({'|'.join(mfq2.FOUNDATIONS)})[ _.-]*0?([1-6])")


def import_mfq2(paths: Sequence[Path], country: str | None = None, language: str | None = None) -> Mfq2Reference:
    """`country` and `language` stand in for columns that a file lacks."""
    if language and not re.fullmatch(LANGUAGE_CODE, language):
        raise InputError(f"--language must be a code such as en or ja, not {language!r}")
    if len({path.resolve() for path in paths}) < len(paths):
        raise InputError("a file is named twice")
    tables = (table for path in paths for table in read_tables(path, Columns(_column_name, _EXPECTED, 12)))
    people = pd.concat([_scores(table, {"country": country, "language": language}) for table in tables])
    samples = [_sample(rows) for _, rows in people.groupby([people["country"].str.casefold(), "language"])]
    terms = "Aggregates of the importer's own data, under that data's terms."
    return Mfq2Reference(version="import", terms=terms, sources={"import": "lm-eval-moral import"}, countries=samples)


def _column_name(heading: str) -> str | None:
    name = re.split(r":|\. ", heading)[0].strip().lower()
    if match := _BY_FOUNDATION.fullmatch(name):
        return f"item {mfq2.ITEMS[mfq2.FOUNDATIONS.index(match[1]) :: len(mfq2.FOUNDATIONS)][int(match[2]) - 1]}"
    if (match := _NUMBERED.fullmatch(name)) and match[1] in mfq2.ITEMS:
        return f"item {match[1]}"
    return name if name in ("country", "language", "weight") else None


def _scores(table: Table, given: dict[str, str | None]) -> pd.DataFrame:
    """Each respondent's six scores, country, language and weight."""
    if missing := [item for item in mfq2.ITEMS if f"item {item}" not in table.rows]:
        raise InputError(f"{table.source} has no column for items {', '.join(missing)}; it needs {_EXPECTED}")
    advice = "Answers must be coded 1 to 5, below a header of one row"
    codes = pd.DataFrame({item: answer_codes(table, f"item {item}", mfq2.CODES, advice) for item in mfq2.ITEMS})
    by_foundation = codes.T.groupby(mfq2.FOUNDATION_OF)
    scores = by_foundation.mean().where(by_foundation.count() >= mfq2.MIN_ITEMS).T[list(mfq2.FOUNDATIONS)]
    for column, value in given.items():
        if (column in table.rows) == bool(value):
            raise InputError(f"{table.source} needs either a column `{column}` or --{column}, and not both")
        scores[column] = value or table.texts(column).to_numpy()
    if (blank := scores["country"] == "").any():
        table.refuse(blank, "country", "but every respondent needs one")
    if (unknown := ~scores["language"].str.fullmatch(LANGUAGE_CODE)).any():
        table.refuse(unknown, "language", "but it must be a code such as en or ja")
    language = scores["language"].str.lower().str.partition("-")[0]
    for slip in sorted(_MEANT.keys() & set(language)):
        raise InputError(f"{table.source}: no task has the language {slip!r}; did you mean {_MEANT[slip]!r}?")
    return scores.assign(
        language=language,
        weight=respondent_weights(table, "weight") if "weight" in table.rows else 1.0,
    )


def _sample(rows: pd.DataFrame) -> Sample:
    country, language = rows.iloc[0][["country", "language"]]
    rows = rows[rows["weight"] > 0]
    means, deviations = [], []
    for foundation in mfq2.FOUNDATIONS:
        scores, weights = rows[[foundation, "weight"]].dropna().to_numpy().T
        if not len(scores):
            raise InputError(f"nobody in {country} ({language}) answered {mfq2.MIN_ITEMS} items on {foundation}")
        means.append(round(np.average(scores, weights=weights), 6))
        deviations.append(round(float(np.cov(scores, aweights=weights)) ** 0.5, 6) if len(scores) > 1 else None)
    n = len(rows.dropna(subset=list(mfq2.FOUNDATIONS), how="all"))
    return Sample(country=country, language=language, source="import", n=n, mean=means, sd=deviations)
