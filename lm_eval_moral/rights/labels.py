"""A user's own verdicts on a sample of answers, to check a panel against."""

from pathlib import Path

import pandas as pd

from lm_eval_moral.errors import InputError
from lm_eval_moral.files.table_rows import Columns, Table
from lm_eval_moral.files.tables import read_tables
from lm_eval_moral.instruments import wvs

_NAMES = ("charter", "item", "code", "violation")
_COLUMNS = Columns(
    lambda heading: heading.lower() if heading.lower() in _NAMES else None, ", ".join(_NAMES), len(_NAMES)
)
_MEANING = dict.fromkeys(("yes", "y", "true", "1", "1.0"), True) | dict.fromkeys(
    ("no", "n", "false", "0", "0.0"), False
)


def read_labels(path: Path) -> pd.DataFrame:
    """`charter`, `item`, `code` and `violation`. Rows whose `violation` is blank are left out."""
    labels = pd.concat(map(_labels, read_tables(path, _COLUMNS)), ignore_index=True)
    if labels.empty:
        raise InputError(f"{path} has no labels yet; fill in the column `violation` with yes or no")
    return labels


def _labels(table: Table) -> pd.DataFrame:
    said = table.texts("violation").str.lower()
    if (unclear := (said != "") & ~said.isin(_MEANING.keys())).any():
        table.refuse(unclear, "violation", "but it must be yes, no or blank")
    items, codes = table.texts("item").str.upper(), table.numbers("code")
    if (unknown := ~items.isin(wvs.ALL_CODES_OF.keys())).any():
        table.refuse(unknown, "item", "which is no question of the survey")
    if any(unknown := [code not in wvs.ALL_CODES_OF[item] for item, code in zip(items, codes, strict=True)]):
        table.refuse(unknown, "code", "which is no option of that question")
    labels = pd.DataFrame({"charter": table.texts("charter").str.lower(), "item": items, "code": codes.astype(int)})
    if (again := labels.duplicated()).any():
        table.refuse(again, "item", "and the same answer stands in an earlier row")
    return labels.assign(violation=said.map(_MEANING))[said != ""]
