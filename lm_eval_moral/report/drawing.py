"""What all figures share: colours that colour-blind readers can tell apart, and SVG with its text kept as text."""

import io
import warnings
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, ParamSpec

import matplotlib
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

# Okabe and Ito's palette. Markers differ too, for print in grey.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9")
MARKERS = ("o", "s", "^", "D", "v", "P")
GREY, PALE = "#595959", "#D9D9D9"
WIDTH = 9.6  # inches
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",  # the viewer's fonts then shape Arabic and CJK names
    "svg.hashsalt": "lm_eval_moral",
    "text.parse_math": False,
    "font.family": "sans-serif",
    "font.sans-serif": ["DejaVu Sans", "Verdana"],
    "font.size": 8.5,
    "axes.titlesize": 9.5,
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GREY,
    "axes.axisbelow": True,
    "grid.color": "#ECECEC",
    "legend.frameon": False,
}
_MAX_NAME = 60

Arguments = ParamSpec("Arguments")


def as_svg(draw: Callable[Arguments, Figure]) -> Callable[Arguments, str]:
    @wraps(draw)
    def drawn(*args: Arguments.args, **kwargs: Arguments.kwargs) -> str:
        with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
            draw(*args, **kwargs).savefig(svg := io.StringIO(), format="svg", metadata={"Date": None})
        return svg.getvalue()

    return drawn


def style_of(place: int) -> dict[str, Any]:
    return {"color": COLOURS[place % len(COLOURS)], "marker": MARKERS[place % len(MARKERS)]}


def short(name: str, length: int = _MAX_NAME) -> str:
    """The end of a name tells checkpoints and runs apart."""
    return name if len(name) <= length else f"…{name[1 - length :]}"


def add_legend(figure: Figure, models: Sequence[str], others: Sequence[tuple[Any, str]] = ()) -> None:
    handles = [
        *(Line2D([], [], linestyle="", **style_of(place)) for place in range(len(models))),
        *(h for h, _ in others),
    ]
    labels = [*map(short, models), *(label for _, label in others)]
    columns = max(1, min(len(labels), 125 // (max(map(len, labels)) + 8)))
    figure.legend(handles, labels, loc="outside upper left", ncols=columns, handletextpad=0.4)
