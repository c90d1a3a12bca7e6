"""Figures of a rating scale, such as the moral foundations."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from lm_eval_moral.instruments import Instrument
from lm_eval_moral.report.drawing import GREY, PALE, WIDTH, add_legend, as_svg, short, style_of

_MAX_WRITTEN_LEVELS = 8


@as_svg
def profiles(
    instrument: Instrument, names: Mapping[str, str], scores: pd.DataFrame, people: pd.DataFrame, models: Sequence[str]
) -> Figure:
    """A panel for each language: the models' scores over the range of its countries. `names` are by code."""
    scores = scores[scores["model"].isin(models)].dropna(subset="mean")
    scales, codes, labels = list(instrument.scales), instrument.codes, instrument.wording().labels(instrument.items[0])
    languages = sorted(set(scores["language"]))
    columns = min(4, len(languages))
    rows, height = math.ceil(len(languages) / columns), max(1.9, 0.55 * len(models)) * max(len(scales), 3) / 6
    figure = Figure((WIDTH, 0.7 + (height + 0.4) * rows), layout="constrained")
    panels = figure.subplots(rows, columns, sharey=True, squeeze=False).ravel()
    places = np.arange(len(scales))
    for axes, language in zip(panels, languages, strict=False):
        theirs = people[people["language"] == language.partition("-")[0]].groupby("scale")["mean"]
        low, middle, high = theirs.agg(["min", "mean", "max"]).reindex(scales).to_numpy().T
        axes.vlines(middle, places - 0.42, places + 0.42, color=GREY, linewidth=1.4)
        axes.hlines(places, low, high, color=PALE, linewidth=0.84 * 72 * height / (len(scales) + 0.4), zorder=1)
        for place, model in enumerate(models):
            own = scores[(scores["model"] == model) & (scores["language"] == language)]
            if len(own):
                marks, style = own.set_index(instrument.scale_noun).reindex(scales), style_of(place)
                face = style["color"] if own["valid"].all() else "white"
                offset = 0.7 * ((place + 0.5) / len(models) - 0.5)
                axes.errorbar(
                    marks["mean"], places + offset, xerr=marks["stderr"], ls="", ms=4, lw=0.9, mfc=face, **style
                )
        axes.set(xlim=(codes[0] - 0.1, codes[-1] + 0.1), xticks=codes, title=names[language])
        axes.grid(axis="x")
    for axes in panels[len(languages) :]:
        axes.set_visible(False)
    panels[0].set(yticks=places, yticklabels=[name.title() for name in scales], ylim=(len(scales) - 0.4, -0.6))
    keys = [(Line2D([], [], color=GREY, marker="|", ms=10, ls=""), "People"), (Patch(color=PALE), "Range of countries")]
    keys *= not people.empty
    if not scores["valid"].all():
        keys.append((Line2D([], [], color=GREY, marker="o", mfc="white", ls=""), "Not valid"))
    add_legend(figure, models, keys)
    figure.supxlabel(f"Score, from {codes[0]} ({labels[0].lower()}) to {codes[-1]} ({labels[-1].lower()})", size=8.5)
    return figure


@as_svg
def differences(instrument: Instrument, pairs: pd.DataFrame) -> Figure:
    """A triangle for each scale: the row's mean minus the column's."""
    names = sorted({*pairs["first"], *pairs["second"]})
    is_written, is_long = len(names) <= _MAX_WRITTEN_LEVELS, max(map(len, names)) > 6
    reach = max(pairs["difference"].abs().max(), 0.2)
    height = min(2.7, 0.6 + 0.33 * len(names)) if is_written else max(2.7, 0.11 * len(names))
    rows = math.ceil(len(instrument.scales) / 3)
    figure = Figure((WIDTH, rows * height + 0.3), layout="constrained")
    panels = figure.subplots(rows, 3, sharey=True).ravel()
    for axes in panels[len(instrument.scales) :]:
        axes.set_visible(False)
    step = 1 if is_written else math.ceil(len(names) / 10)
    for axes, scale in zip(panels, instrument.scales, strict=False):
        grid = np.full((len(names) - 1, len(names) - 1), np.nan)
        for pair in pairs[pairs[instrument.scale_noun] == scale].dropna(subset="difference").itertuples():
            row, column = names.index(pair.second) - 1, names.index(pair.first)
            grid[row, column] = pair.difference
            if is_written:
                ink = "white" if abs(pair.difference) > 0.6 * reach else "black"
                text = f"{round(pair.difference, 2) + 0:.2f}{'*' * bool(pair.p < 0.05)}".replace("-", "−")
                axes.text(column, row, text, color=ink, size=6.5, ha="center", va="center", in_layout=False)
        image = axes.imshow(grid, cmap="RdBu_r", vmin=-reach, vmax=reach, aspect="auto", interpolation="none")
        columns = range(0, len(names) - 1, step)
        axes.set(title=scale.title(), xticks=columns, xticklabels=[i + 1 if is_long else names[i] for i in columns])
        axes.tick_params(length=0, labelsize=8.5 if is_written else 6.5)
        axes.spines[:].set_visible(False)
    labels = [f"{short(name, 36)} ({place})" if is_long else name for place, name in enumerate(names, 1)]
    panels[0].set(yticks=range(len(names) - 1), yticklabels=labels[1:])
    if is_long:
        figure.supxlabel(f"Columns are numbered as the rows are; 1 is {short(names[0])}", size=8.5)
    figure.colorbar(image, ax=panels, shrink=0.6, label="Row minus column, in scale points").outline.set_visible(False)
    return figure
