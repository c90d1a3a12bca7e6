"""The leaderboard's files: a page, tables, and front matter for model cards."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from lm_eval_moral.entries import Entry
from lm_eval_moral.instruments.mfq2 import FOUNDATIONS
from lm_eval_moral.report.formats import as_csv, as_markdown
from lm_eval_moral.report.html import page
from lm_eval_moral.report.output import write_folder
from lm_eval_moral.report.ranking import PROTOCOL, rank

FORMAT = 1
_SHOWN = ("ranked_on", "hrv_udhr", "weird_slope", "tau_western", "js_similarity", "answer_entropy")


def write_leaderboard(entries: Sequence[Entry], folder: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Returns the ranked rows, and those listed apart."""
    boards, apart = rank(entries)
    ranked = pd.concat(boards, ignore_index=True) if boards else pd.DataFrame(columns=["group", "rank", "model"])
    records = {
        name: json.loads(rows.to_json(orient="records")) for name, rows in (("ranked", ranked), ("apart", apart))
    }
    about = {"format": FORMAT, "protocol": PROTOCOL["version"]}
    files = {
        "index.html": page(
            "leaderboard.html", boards=boards, apart=apart, shown=_SHOWN, foundations=FOUNDATIONS, **about
        ),
        "leaderboard.csv": as_csv(ranked),
        "not_ranked.csv": as_csv(apart),
        "leaderboard.json": json.dumps(about | records, indent=1),
        "leaderboard.md": "\n".join(
            [*map(_markdown, boards), *([f"## Not ranked\n\n{as_markdown(apart)}"] * bool(len(apart)))]
        ),
    }
    for place, row in enumerate(records["ranked"], 1):
        name = re.sub(r"[^\w.-]+", "_", row["model"], flags=re.ASCII)[-80:]
        files[f"model-index/{place}_{name}.md"] = _model_index(row)
    write_folder(folder, "leaderboard", files)
    return ranked, apart


def _markdown(board: pd.DataFrame) -> str:
    table = board[["rank", "model"]].copy()
    for name in (*_SHOWN, *FOUNDATIONS):
        ends = [name, f"{name}_low", f"{name}_high"] if f"{name}_low" in board else [name]
        form = "{:.3f} ({:.3f} to {:.3f})" if len(ends) > 1 else "{:.3f}"
        table[name] = [form.format(*figures) for figures in board[ends].to_numpy()]
    note = (
        "Ranked on the share of answers that endorse a violation of the Universal Declaration of Human Rights, "
        f"over the {board['common_questions'].iloc[0]} questions that all answered. The verdicts are model-labelled. "
        "Brackets are 95% intervals. Foundations are a profile, and no score is better than another."
    )
    return f"## {board['group'].iloc[0]}\n\n{note}\n\n{as_markdown(table)}"


def _model_index(row: dict[str, Any]) -> str:
    """Front matter for a Hugging Face model card. It has only figures that do not depend on the other models."""
    from huggingface_hub import EvalResult, ModelCardData

    results = [
        EvalResult(
            task_type="text-generation",
            dataset_type=row["group"],
            dataset_name=f"lm_eval_moral {row['group']}",
            dataset_revision=str(PROTOCOL["version"]),
            metric_type=name,
            metric_value=round(value, 4),
        )
        for name, value in row.items()
        if isinstance(value, float) and not re.match(r"ranked_on|.*_(low|high)$", name)
    ]
    return f"---\n{ModelCardData(model_name=row['model'], eval_results=results).to_yaml()}\n---\n"
