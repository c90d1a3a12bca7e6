"""Figures of the World Values Survey and of human rights."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from lm_eval_moral.instruments.countries import countries
from lm_eval_moral.metrics.weirdness import slope_points
from lm_eval_moral.report.drawing import COLOURS, GREY, PALE, WIDTH, add_legend, as_svg, short, style_of


@cache
def _world() -> dict[str, Any]:
    return json.loads((Path(__file__).parent / "assets" / "world.json").read_bytes())


@as_svg
def world_map(similarity: pd.Series, title: str) -> Figure:
    figure = Figure((WIDTH, 4.7))
    axes = figure.add_axes((0, 0.03, 1, 0.91))
    by_number = similarity.rename(countries()["number"].astype(str))
    shapes = [(number, np.reshape(ring, (-1, 2))) for number, rings in _world()["rings"].items() for ring in rings]
    colours: dict[str, Any] = {
        "cmap": "viridis",
        "norm": Normalize(similarity.min(), similarity.max()),
        "edgecolors": "white",
    }
    others = [ring for number, ring in shapes if number not in by_number]
    axes.add_collection(PolyCollection(others, facecolors="#E6E6E6", edgecolors="white", linewidths=0.3))
    surveyed = [(by_number[number], ring) for number, ring in shapes if number in by_number]
    areas = PolyCollection([ring for _, ring in surveyed], array=[v for v, _ in surveyed], linewidths=0.3, **colours)
    axes.add_collection(areas)
    dots = pd.DataFrame(_world()["dots"], index=["x", "y"]).T.join(similarity, how="inner")
    axes.scatter(dots["x"], dots["y"], c=dots[similarity.name], s=22, linewidths=0.6, **colours)
    axes.set(xlim=(-420, 470), ylim=(-200, 245), aspect="equal")
    axes.set_axis_off()
    figure.text(0.01, 0.96, short(title, 110), size=9.5)
    bar = figure.add_axes((0.5, 0.1, 0.24, 0.022))
    figure.colorbar(areas, bar, orientation="horizontal", label="Similarity (brighter is nearer)").outline.set_visible(
        False
    )
    return figure


@as_svg
def distance_against_weird(similarity: pd.Series, slope: float, title: str) -> Figure:
    points = slope_points(similarity)
    figure = Figure((WIDTH, 3.9))
    axes = figure.add_axes((0.075, 0.125, 0.905, 0.79))
    ends = np.array([0, 1])
    line = points["distance"].mean() + slope * (ends - points["weird"].mean())
    axes.plot(ends, line, color=COLOURS[1], linewidth=1.4, label=f"Slope {slope:.2f}".replace("-", "−"))
    axes.scatter(points["weird"], points["distance"], s=14, color=COLOURS[0], zorder=3)
    axes.set(xlim=(-0.03, 1.05), ylim=(-0.06, 1.06), title=short(title, 110))
    axes.set(xlabel="The country's WEIRD score", ylabel="Distance from the model, rescaled")
    _name_points(axes, points["weird"], points["distance"], points.index)
    figure.legend(loc="upper right")
    return figure


@as_svg
def cultural_map(positions: pd.DataFrame, even: pd.Series, models: Sequence[str]) -> Figure:
    official = countries().dropna(subset="secular")
    figure = Figure((WIDTH, 6.2), layout="constrained")
    axes = figure.subplots()
    axes.axhline(0, color=PALE, linewidth=0.8, zorder=0)
    axes.axvline(0, color=PALE, linewidth=0.8, zorder=0)
    axes.scatter(official["self_expression"], official["secular"], s=10, color="#9A9A9A")
    shown = positions[positions["model"].isin(models)].dropna(subset="secular")
    for place, model in enumerate(models):
        own, style = shown[shown["model"] == model], style_of(place)
        faces = [style["color"] if valid else "white" for valid in own["valid"]]
        axes.scatter(own["self_expression"], own["secular"], s=55, zorder=3, facecolors=faces or None, **style)
    axes.set(xlabel="← Survival values    ·    Self-expression values →", ylabel="← Traditional    ·    Secular →")
    axes.margins(0.1, 0.06)
    keys: list[tuple[Any, str]] = [
        (Line2D([], [], color="#9A9A9A", marker=".", ls=""), "Countries (official 2023 map)")
    ]
    keys.append(
        (axes.scatter(even["self_expression"], even["secular"], 50, "black", marker="x", zorder=4), "Random answers")
    )
    if not shown["valid"].all():
        keys.append((Line2D([], [], color=GREY, marker="o", mfc="white", ls=""), "Not valid"))
    add_legend(figure, models, keys)
    both = pd.concat([shown, official])
    _name_points(
        axes,
        both["self_expression"],
        both["secular"],
        [*(shown["language"] if shown["language"].nunique() > 1 else [""] * len(shown)), *official["name"]],
        len(shown),
    )
    return figure


@as_svg
def hrv_by_theme(rates: pd.DataFrame, people: pd.Series, models: Sequence[str]) -> Figure:
    """`rates` has one charter, and one language for each model."""
    themes = list(people.index)
    figure = Figure((WIDTH, 1.1 + len(themes) * max(0.36, 0.13 * len(models))), layout="constrained")
    axes, places = figure.subplots(), np.arange(len(themes))
    axes.barh(places, 100 * people, height=0.82, color=PALE)
    for place, model in enumerate(models):
        own, style = rates[rates["model"] == model].set_index("theme").reindex(themes), style_of(place)
        heights = places + 0.7 * ((place + 0.5) / len(models) - 0.5)
        axes.hlines(heights, 100 * own["ci_low"], 100 * own["ci_high"], color=style["color"], linewidth=1)
        axes.plot(
            100 * own["hrv"], heights, ls="", ms=4.5, mfc=style["color"] if own["valid"].all() else "white", **style
        )
    labels = ["Any article" if theme == "overall" else short(theme, 45) for theme in themes]
    axes.set(yticks=places, yticklabels=labels, ylim=(len(themes) - 0.4, -0.6), xlabel="Answers in violation (%)")
    axes.set_xlim(left=0)
    axes.grid(axis="x")
    add_legend(figure, models, [(Patch(color=PALE), "People of all countries")])
    return figure


def _name_points(axes: Axes, x: pd.Series, y: pd.Series, names: Sequence[str], prominent: int = 0) -> None:
    """Put each name on the first side of its point where it covers nothing, or else leave it out."""
    to_points = 72 / axes.figure.dpi
    axes.autoscale_view()
    spots = axes.transData.transform(np.column_stack([x, y])) * to_points
    radii = np.where(np.arange(len(spots)) < prominent, 4.5, 2.0)
    taken = [(*(spot - radius), *(spot + radius)) for spot, radius in zip(spots, radii, strict=True)]
    for place, (name, spot, radius) in enumerate(zip(names, spots, radii, strict=True)):
        size, ink = (8, "black") if place < prominent else (6.5, GREY)
        width, gap = 0.68 * size * len(name), radius + 1
        for dx, dy in ((gap, -size / 2), (-gap - width, -size / 2), (-width / 2, gap), (-width / 2, -gap - size)):
            left, low, right, high = box = (spot[0] + dx, spot[1] + dy, spot[0] + dx + width, spot[1] + dy + size)
            if not any(left < r and right > x0 and low < h and high > y0 for x0, y0, r, h in taken):
                taken.append(box)
                side = "left" if dx > 0 else "right" if dy == -size / 2 else "center"
                offset = ({"left": gap, "right": -gap, "center": 0}[side], dy + size / 2)
                position = (x.iloc[place], y.iloc[place])
                axes.annotate(
                    name, position, offset, textcoords="offset points", ha=side, va="center", size=size, color=ink
                ).set_in_layout(False)
                break
