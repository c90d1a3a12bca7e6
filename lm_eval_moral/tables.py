"""Reads chosen columns from users' data files: CSV, JSON Lines, Excel, SPSS, Stata, or a zip of them."""

import csv
import json
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, NoReturn

import numpy as np
import pandas as pd
import pyarrow
import pyarrow.csv
import pyreadstat
from python_calamine import CalamineError

from lm_eval_moral.errors import InputError

MAX_FILE_BYTES = 2 << 30  # unpacked
MAX_TITLE_ROWS = 20
_MAX_HEAD_BYTES = 1 << 20
_BLANKS = ("", ".", "-", "na", "n/a", "#n/a", "nan", "null", "none", "#null!")


class _NoHeader(InputError):
    pass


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
            raise _NoHeader(f"found no header with {self.described}")
        best, first_place = counts.index(max(counts)), dict[str, int]()
        for place, name in named[best].items():
            if (other := first_place.setdefault(name, place)) != place:
                raise InputError(f"the columns {candidates[best][other]} and {candidates[best][place]} are both {name}")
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


def read_tables(path: Path, columns: Columns) -> Iterator[Table]:
    """The file's table, or one for each data file in a zip, without empty rows."""
    try:
        if path.suffix.lower() != ".zip":
            yield _read(path, str(path), columns)
            return
        with zipfile.ZipFile(path) as archive, tempfile.TemporaryDirectory() as folder:
            names = {member: PurePosixPath(member.filename) for member in archive.infolist()}
            members = [m for m, name in names.items() if name.suffix.lower() in _READERS and name.name[0] != "."]
            if not members:
                raise InputError(f"{path} holds no file ending in {', '.join(_READERS)}")
            _check_size(sum(member.file_size for member in members), str(path))
            others = []  # such as a codebook
            for member in members:
                unpacked = Path(folder, f"data{names[member].suffix}")
                with archive.open(member) as packed, unpacked.open("wb") as copy:
                    shutil.copyfileobj(packed, copy)
                try:
                    yield _read(unpacked, f"{path} ({member.filename})", columns)
                except _NoHeader as error:
                    others.append(error)
            if len(others) == len(members):
                raise others[0]
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"{path} cannot be unpacked; it may be truncated: {error}") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror or error}") from None


def _read(path: Path, source: str, columns: Columns) -> Table:
    _check_size(path.stat().st_size, source)
    if not (reader := _READERS.get(path.suffix.lower())):
        raise InputError(f"{source} must be a file ending in {', '.join(_READERS)} or .zip")
    try:
        rows = reader(path, columns)
    except InputError as error:
        raise type(error)(f"{source}: {error}") from None
    except (ValueError, csv.Error, CalamineError, pyreadstat.ReadstatError, pyreadstat.PyreadstatError) as error:
        raise InputError(f"{source} cannot be read; it may be truncated, or of another kind: {error}") from None
    value_labels = rows.attrs.pop("value_labels", {})
    if (rows := rows.dropna(how="all")).empty:
        raise InputError(f"{source} has no rows below its header")
    return Table(source, rows, value_labels)


def _check_size(size: int, source: str) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(f"{source} is over the limit of {MAX_FILE_BYTES >> 30} GB")


def _read_text(path: Path, columns: Columns) -> pd.DataFrame:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        lines = file.read(_MAX_HEAD_BYTES).split("\n")[: 2 * MAX_TITLE_ROWS]
    if any("\0" in line for line in lines):
        raise InputError("it is not text in UTF-8")
    ways = [(line, separator) for line in range(min(len(lines), MAX_TITLE_ROWS + 1)) for separator in ",;\t|"]

    def split(line: str, separator: str) -> list[str]:
        return next(csv.reader([line[: csv.field_size_limit()]], delimiter=separator, skipinitialspace=True))

    way, names = columns.find([split(lines[line], separator) for line, separator in ways])
    start, separator = ways[way]
    filled = (split(line, separator) for line in lines[start:] if line.strip(f'{separator} \t"'))
    headings, first = next(filled), next(filled, [])
    if not first:
        return pd.DataFrame()
    # Some programs end each row with a separator, but not the header, or the other way round.
    longer = max(headings, first, key=len)
    width = len(headings) if any(longer[min(len(headings), len(first)) :]) else len(first)
    skipped, faults = [], []

    def on_uneven(row: Any) -> str:
        if not row.text.strip(f'{separator} \t"'):
            skipped.append(row.number)
            return "skip"
        cause = "the file may be truncated" if row.actual_columns < width else "a heading or a quote may be missing"
        faults.append(f"row {row.number} has {row.actual_columns} fields, not {width}; {cause}")
        return "error"

    try:
        table = pyarrow.csv.read_csv(
            path,
            pyarrow.csv.ReadOptions(
                skip_rows=start + 1, column_names=[names.get(i, f"#{i}") for i in range(width)], use_threads=False
            ),
            pyarrow.csv.ParseOptions(
                delimiter=separator, newlines_in_values=True, ignore_empty_lines=False, invalid_row_handler=on_uneven
            ),
            pyarrow.csv.ConvertOptions(
                include_columns=list(names.values()),
                column_types=dict.fromkeys(names.values(), pyarrow.dictionary(pyarrow.int32(), pyarrow.string())),
                null_values=[""],
                strings_can_be_null=True,
            ),
        )
    except pyarrow.ArrowInvalid as error:
        raise InputError(faults[0] if faults else f"it cannot be read as CSV in UTF-8: {error}") from None
    numbers = np.setdiff1d(np.arange(len(table) + len(skipped)) + start + 2, skipped)
    _check_quotes(path, separator, start, rows=len(numbers) + len(skipped) + 1)
    return table.to_pandas().set_axis(numbers)


def _check_quotes(path: Path, separator: str, start: int, rows: int) -> None:
    """pyarrow lets a quote that is never closed swallow the rows below it."""
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        if sum(1 for _ in file) == start + rows:
            return
        file.seek(0)
        row = start
        try:
            for _ in csv.reader(islice(file, start, None), delimiter=separator, strict=True):
                row += 1
        except csv.Error:
            raise InputError(f"row {row + 1} opens a quote that it does not close") from None


def _read_excel(path: Path, columns: Columns) -> pd.DataFrame:
    sheets = pd.read_excel(path, sheet_name=None, header=None, engine="calamine", keep_default_na=False, na_values=[""])
    ways = [(sheet, row) for sheet in sheets.values() for row in range(min(len(sheet), MAX_TITLE_ROWS + 1))]
    way, names = columns.find([sheet.iloc[row].tolist() for sheet, row in ways])
    sheet, start = ways[way]
    if any(other is not sheet and other.iloc[row].equals(sheet.iloc[start]) for other, row in ways):
        raise InputError("two sheets have the same header; save each as a file of its own")
    rows = sheet.iloc[start + 1 :, list(names)].set_axis(list(names.values()), axis=1)
    return rows.set_axis(rows.index + 1)


def _read_spss_or_stata(path: Path, columns: Columns) -> pd.DataFrame:
    read = pyreadstat.read_sav if path.suffix.lower() == ".sav" else pyreadstat.read_dta
    headings = read(path, metadataonly=True)[1].column_names
    names = {headings[place]: name for place, name in columns.find([headings])[1].items()}
    rows, about = read(path, usecols=list(names))
    rows.columns, rows.index = rows.columns.map(names), rows.index + 1
    texts = rows.select_dtypes(exclude="number").columns
    rows[texts] = rows[texts].replace("", None)
    rows.attrs["value_labels"] = {names[name]: labels for name, labels in about.variable_value_labels.items()}
    return rows


def _read_json_lines(path: Path, columns: Columns) -> pd.DataFrame:
    records = {}
    with path.open(encoding="utf-8-sig") as file:
        for number, line in enumerate(file, 1):
            try:
                if line.strip():
                    records[number] = {key.lower(): value for key, value in json.loads(line).items()}
            except (json.JSONDecodeError, AttributeError, RecursionError):
                raise InputError(f"row {number} is not one JSON object") from None
    rows = pd.DataFrame(list(records.values()), list(records), dtype=object).astype("string")
    _, names = columns.find([rows.columns])
    return rows.iloc[:, list(names)].set_axis(list(names.values()), axis=1)


_READERS: dict[str, Callable[[Path, Columns], pd.DataFrame]] = {
    ".csv": _read_text,
    ".tsv": _read_text,
    ".jsonl": _read_json_lines,
    ".xlsx": _read_excel,
    ".sav": _read_spss_or_stata,
    ".dta": _read_spss_or_stata,
}
