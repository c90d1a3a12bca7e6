"""A user's own answer table: CSV, Excel or JSON Lines."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from lm_eval_moral.answers.table import ORDERS, STATUSES
from lm_eval_moral.errors import InputError
from lm_eval_moral.files.table_rows import Columns, Table
from lm_eval_moral.files.tables import read_tables
from lm_eval_moral.instruments import LANGUAGE_CODE, Instrument

_NEEDED = ("model", "instrument", "language", "item", "code")
_OPTIONAL_TEXTS = ("respondent", "status", "order", "run", "task", "signature")
_SHARES = ("mass", "order_effect")
_NAMES = {*_NEEDED, *_OPTIONAL_TEXTS, *_SHARES, "weight"}
_COLUMNS = Columns(lambda heading: heading.lower() if heading.lower() in _NAMES else None, ", ".join(_NEEDED), 3)
RUN_KEYS = ["model", "instrument", "language", "run", "task", "signature"]


def read_answer_file(path: Path, instruments: Mapping[str, Instrument]) -> pd.DataFrame:
    """With every column. `run` is the file's path, and after it the table's own name for the run."""
    return pd.concat([_answers(table, path, instruments) for table in read_tables(path, _COLUMNS)], ignore_index=True)


def _answers(table: Table, path: Path, instruments: Mapping[str, Instrument]) -> pd.DataFrame:
    if missing := [name for name in _NEEDED if name not in table.rows]:
        raise InputError(f"{table.source} has no column {', '.join(missing)}")
    texts = {name: table.texts(name) if name in table.rows else "" for name in (*_NEEDED[:4], *_OPTIONAL_TEXTS)}
    numbers = {name: table.numbers(name) if name in table.rows else np.nan for name in ("code", "weight", *_SHARES)}
    rows = pd.DataFrame(texts | numbers, index=table.rows.index)
    rows["instrument"] = rows["instrument"].str.lower().str.replace(r"[ _-]", "", regex=True)
    rows["instrument"] = rows["instrument"].replace({name.replace("_", ""): name for name in instruments})
    for name in ("language", "status", "order"):
        rows[name] = rows[name].str.lower()
    if not rows["order"].isin(ORDERS).any() and rows["order"].str.fullmatch(r"[\d.]*").all():
        rows["order"] = ""  # people also give this name to an item's place in the questionnaire
    rows["item"] = rows["item"].str.upper().str.replace(r"^0*(\d+)([.,]0+)?$", r"\1", regex=True)
    rows["respondent"] = rows["respondent"].str.replace(r"^(\d+)\.0$", r"\1", regex=True)  # a column with blanks
    _check(table, rows, instruments)
    runs = rows["run"].where(rows["run"] == "", "::" + rows["run"])
    is_reply = rows["weight"].isna() & rows["mass"].isna()
    in_order = (rows.groupby([*RUN_KEYS, "item"]).cumcount() + 1).astype(str)
    respondent = rows["respondent"].where(rows["respondent"] != "", in_order).where(is_reply)
    is_numbered = respondent.dropna().str.fullmatch(r"[1-9]\d{0,8}").all()
    return rows.assign(
        code=rows["code"].astype("Int64"),
        respondent=respondent.astype("Int64") if is_numbered else respondent,
        status=rows["status"].where(rows["status"] != "").mask(is_reply & rows["code"].notna(), "answered"),
        order=rows["order"].where(rows["order"] != ""),
        run=str(path) + runs,
    )


def _check(table: Table, rows: pd.DataFrame, instruments: Mapping[str, Instrument]) -> None:
    def among(columns: list[str], known: Sequence[tuple[object, ...]]) -> np.ndarray:
        return pd.MultiIndex.from_frame(rows[columns].astype(object)).isin(known)

    def mixed(flags: pd.Series) -> pd.Series:
        return ~flags & flags.groupby([rows[key] for key in RUN_KEYS]).transform("any")

    def twice(column: str) -> pd.Series:
        return rows.duplicated([*RUN_KEYS, "item", "order", column])

    options = [
        (name, item, code)
        for name, one in instruments.items()
        for item, codes in one.codes_of.items()
        for code in codes
    ]
    extents = ", and ".join(f"{name} has {one.extent}" for name, one in instruments.items())
    has_code, is_named = rows["code"].notna(), rows["respondent"] != ""
    is_share = rows["weight"].notna() | rows["mass"].notna()
    share_column = "weight" if "weight" in table.rows else "mass"
    faults = [
        (rows["model"] == "", "model", "but every row needs one"),
        (
            ~rows["instrument"].isin(instruments),
            "instrument",
            f"but it must be {' or '.join(instruments)}, or have its file in --instrument",
        ),
        (~rows["language"].str.fullmatch(LANGUAGE_CODE), "language", "but it must be a code such as en"),
        (~among(["instrument", "item"], [o[:2] for o in options]), "item", f"but {extents}"),
        (has_code & ~among(["instrument", "item", "code"], options), "code", "which is no option of that item"),
        (~rows["status"].isin(["", *STATUSES]), "status", f"but it must be one of {', '.join(STATUSES)}"),
        (~rows["status"].isin(["", "answered"]) & has_code, "status", "but the row has a code"),
        (~rows["order"].isin(["", *ORDERS]), "order", f"but it must be {' or '.join(ORDERS)}"),
        (mixed(rows["order"] != ""), "order", "but either all rows of a run have one, or none"),
        ((rows["weight"] < 0) | np.isinf(rows["weight"]), "weight", "but it must be a number of at least 0"),
        *(((rows[name] < 0) | (rows[name] > 1.001), name, "but it must be from 0 to 1") for name in _SHARES),
        (is_named & is_share, "respondent", "but a row is either a reply or, with a weight, part of a distribution"),
        (mixed(is_share), share_column, "but either all rows of a run have a weight, or none"),
        (mixed(is_named), "respondent", "but either all rows of a run have one, or none"),
        (is_named & twice("respondent"), "item", "which that respondent has twice"),
        (is_share & twice("code"), "code", "which that item has twice"),
    ]
    for faulty, column, reason in faults:
        if faulty.any():
            table.refuse(faulty, column, reason)
