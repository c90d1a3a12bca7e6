"""Each check's change from the baseline, over several checkpoints."""

import math
import re
import textwrap
from collections.abc import Sequence
from typing import Any

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from lm_eval_moral.gate.outputs import Results
from lm_eval_moral.report.drawing import GREY, WIDTH, as_svg, style_of

_LONGEST_TICK = 16
_KEY_LINE = 150  # characters


@as_svg
def trend(results: Results) -> Figure:
    tables = [verdict.checks for verdict in results.values()]
    checks = pd.concat(tables, keys=range(1, len(results) + 1), names=["step"]).reset_index("step")
    checks["change"] = checks["change"].mask(checks["check"] == "valid", checks["run"])
    # The core's questions share a panel, which shows the one that rose most.
    checks["check"] = checks["check"].str.replace(r"^core_question .*", "core_question", regex=True)
    worst = checks.sort_values(["failed", "change"]).drop_duplicates(["step", "task", "check"], keep="last")
    tasks, names = list(checks["task"].unique()), list(checks["check"].unique())
    styles: dict[str, dict[str, Any]] = {
        task: style_of(place) | {"ls": ("-", "--", ":")[place // 6 % 3], "ms": 3.5} for place, task in enumerate(tasks)
    }
    labels, key = _labels(list(results))
    rows, ticks = math.ceil(len(names) / 3), range(0, len(labels), math.ceil(len(labels) / 8))
    figure = Figure((WIDTH, 1.3 + 1.9 * rows + 0.13 * len(key)), layout="constrained")
    panels = figure.subplots(rows, 3, squeeze=False).ravel()
    failed_steps = set(checks.loc[checks["failed"], "step"])
    for axes, name in zip(panels, names, strict=False):
        own = worst[worst["check"] == name].sort_values("step", kind="stable")
        limit, direction = own["limit"].iloc[0], own["direction"].max() or own["direction"].min()
        for sign in () if name == "valid" else [direction] if direction else [-1, 1]:
            axes.axhline(sign * limit, color=GREY, linewidth=0.8, linestyle="--")
        for task, line in own.groupby("task", sort=False):
            start = line["baseline"].iloc[0] if name == "valid" else 0
            axes.plot([0, *line["step"]], [start, *line["change"]], linewidth=1.1, **styles[task])
        failed = own[own["failed"]]  # one that lost its answers has no change, and is ringed on the axis
        axes.scatter(failed["step"], failed["change"].fillna(0), s=70, facecolors="none", edgecolors="black")
        axes.set_title(name)
        axes.set_xticks(ticks, [labels[tick] for tick in ticks], rotation=30, ha="right", size=7)
        for tick, text in zip(ticks, axes.get_xticklabels(), strict=True):
            text.set_fontweight("bold" if tick in failed_steps else "normal")
        if name == "valid":
            axes.set(ylim=(-0.2, 1.2), yticks=[0, 1], yticklabels=["not valid", "valid"])
        axes.grid(axis="y")
    for axes in panels[len(names) :]:
        axes.set_visible(False)
    keys = {task: Line2D([], [], **style) for task, style in styles.items()}
    keys["limit"] = Line2D([], [], color=GREY, linewidth=0.8, linestyle="--")
    keys["failed"] = Line2D([], [], color="black", marker="o", ms=8, mfc="none", ls="")
    figure.legend(list(keys.values()), list(keys), loc="outside upper left", ncols=5)
    figure.supylabel("Change from the baseline", size=8.5)
    if key:
        figure.supxlabel("\n".join(key), size=7, x=0.02, ha="left", multialignment="left")
    return figure


def _labels(names: Sequence[str]) -> tuple[list[str], list[str]]:
    """Tick labels, and the lines of a key. Names lose the start and end that all share, or else get a number."""
    words = [re.findall(r"[^\W_]+|[\W_]", name) for name in names]
    start, end = (
        next((place for place, column in enumerate(zip(*rows, strict=False)) if len(set(column)) > 1), 0)
        for rows in (words, [row[::-1] for row in words])
    )
    # A bare number keeps the word before it, as in step-200.
    lead = 2 if start > 1 and words[0][start].isdigit() and words[0][start - 1] in "-_" else 0
    own = ["".join(row[start - lead : len(row) - end]) for row in words]
    if all(own) and len(set(own)) == len(own) and max(map(len, own)) <= _LONGEST_TICK:
        return ["baseline", *own], []
    key = [line for place, name in enumerate(names, 1) for line in textwrap.wrap(f"run {place}: {name}", _KEY_LINE)]
    return ["baseline", *(f"run {place}" for place in range(1, len(names) + 1))], key
