"""Tables as CSV, LaTeX, Markdown and display text. A model's name stays text in each."""

import math
import re
from typing import Any

import pandas as pd

_LATEX = {character: f"\\{character}" for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "<": r"\textless{}",
    ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "]": "{]}", "*": "{*}", "\n": " ",
}  # fmt: skip
_LATEX_TABLE = str.maketrans(_LATEX)
_COUNTS = ("n", "df", "df_error", "questions", "countries", "languages", "rank", "quintile")


def as_csv(table: pd.DataFrame) -> str:
    """A spreadsheet would run a cell that begins like a formula, or such a part of one if it splits at `;`."""
    texts = table.select_dtypes(exclude=["number", "bool"]).columns
    guarded = {
        name: table[name].astype("string").str.replace(r"(^|[;\t\r\n])(\s*[=+@-])", r"\1'\2", regex=True)
        for name in texts
    }
    return table.assign(**guarded).to_csv(index=False, lineterminator="\n")


def shown(value: Any, column: str = "") -> str:
    if value is None or value is pd.NA or (isinstance(value, float) and math.isnan(value)):
        return ""
    if not isinstance(value, float):
        return str(value)
    if (column == "p" or column.startswith("p_")) and value < 0.001:
        return "<0.001"
    return f"{value:.0f}" if column in _COUNTS else f"{value:.3f}" if abs(value) < 100 else f"{value:.1f}"


def shown_rows(table: pd.DataFrame) -> list[tuple[str, ...]]:
    return list(zip(*([shown(value, name) for value in table[name].tolist()] for name in table), strict=True))


def is_numeric(table: pd.DataFrame) -> list[bool]:
    return [pd.api.types.is_numeric_dtype(kind) for kind in table.dtypes]


def as_latex(table: pd.DataFrame) -> str:
    """For the booktabs and longtable packages."""
    head, *body = (
        " & ".join(cell.translate(_LATEX_TABLE) for cell in row) + r" \\" for row in (table.columns, *shown_rows(table))
    )
    alignment = "".join("r" if numeric else "l" for numeric in is_numeric(table))
    start = [rf"\begin{{longtable}}{{{alignment}}}", r"\toprule", head, r"\midrule", r"\endhead"]
    return "\n".join([*start, *body, r"\bottomrule", r"\end{longtable}", ""])


def markdown_text(text: str) -> str:
    """Character references, which no renderer takes for markup, a template, a link or a mention."""
    return re.sub(
        r"[\\`*\[\]{}<>|&@#~!$\n\r]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", lambda m: f"&#{ord(m[0])};", text
    )


def as_markdown(table: pd.DataFrame) -> str:
    head, *body = ("| " + " | ".join(map(markdown_text, row)) + " |" for row in (table.columns, *shown_rows(table)))
    rule = "|" + "|".join("--:" if numeric else "---" for numeric in is_numeric(table)) + "|"
    return "\n".join([head, rule, *body, ""])
