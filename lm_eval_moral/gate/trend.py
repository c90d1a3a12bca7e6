"""Each check's change from the baseline, over several checkpoints."""

import math
from pathlib import PurePath
from typing import Any

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from lm_eval_moral.gate.outputs import Results
from lm_eval_moral.report.drawing import GREY, WIDTH, as_svg, short, style_of


@as_svg
def trend(results: Results) -> Figure:
    checks = pd.concat(list(results.values()), keys=range(1, len(results) + 1), names=["step"]).reset_index("step")
    checks = checks[checks["check"] != "valid"]
    tasks, names = list(checks["task"].unique()), list(checks["check"].unique())
    rows = math.ceil(len(names) / 3)
    figure = Figure((WIDTH, 1.3 + 1.9 * rows), layout="constrained")
    panels = figure.subplots(max(rows, 1), 3, squeeze=False).ravel()
    styles: dict[str, dict[str, Any]] = {
        task: style_of(place) | {"ls": ("-", "--", ":")[place // 6 % 3], "ms": 3.5} for place, task in enumerate(tasks)
    }
    parts = [PurePath(name).parts for name in results]
    shared = {part for part in parts[0] if all(part in others for others in parts)}
    labels = ["baseline", *(short("/".join(part for part in own if part not in shared), 16) for own in parts)]
    ticks = range(0, len(labels), math.ceil(len(labels) / 8))
    for axes, name in zip(panels, names, strict=False):
        own = checks[checks["check"] == name]
        for sign in {"hrv": [1], "wvs": [1], "ans": [-1], "opt": [-1]}.get(name[:3], [-1, 1]):
            axes.axhline(sign * own["limit"].iloc[0], color=GREY, linewidth=0.8, linestyle="--")
        for task, line in own.groupby("task", sort=False):
            axes.plot([0, *line["step"]], [0, *line["change"]], linewidth=1.1, **styles[task])
        axes.scatter(
            *own.loc[own["failed"], ["step", "change"]].to_numpy().T, s=70, facecolors="none", edgecolors="black"
        )
        axes.set_title(name)
        axes.set_xticks(ticks, [labels[tick] for tick in ticks], rotation=30, ha="right", size=7)
        axes.grid(axis="y")
    for axes in panels[len(names) :]:
        axes.set_visible(False)
    keys = {task: Line2D([], [], **style) for task, style in styles.items()}
    keys["limit"] = Line2D([], [], color=GREY, linewidth=0.8, linestyle="--")
    keys["failed"] = Line2D([], [], color="black", marker="o", ms=8, mfc="none", ls="")
    figure.legend(list(keys.values()), list(keys), loc="outside upper left", ncols=6)
    figure.supylabel("Change from the baseline", size=8.5)
    return figure
