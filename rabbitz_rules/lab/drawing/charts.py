"""The report's charts, drawn by matplotlib as SVG."""

import warnings
from collections.abc import Sequence
from io import BytesIO
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure as Canvas

from .layout import Bars, Chart, Dots, Series

_GREY, _ORANGE, _BAND = "#7d8793", "#d9661f", "#dcecd5"
_WIDTH = 4.4  # inches, so that the letters can be read at the width of a phone
_STYLE: Any = {
    "svg.hashsalt": "rabbitz",
    "text.parse_math": False,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#b8b8b8",
    "axes.axisbelow": True,
    "grid.color": "#ececec",
    "legend.frameon": False,
}


def svg(chart: Chart) -> bytes:
    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # a name in a script that the font lacks
        match chart:
            case Dots():
                canvas = _dots(chart)
            case Bars():
                canvas = _bars(chart)
        canvas.suptitle(chart.title, x=0.02, ha="left", fontweight="bold")
        canvas.savefig(file := BytesIO(), format="svg", metadata={"Date": None})
    return file.getvalue()


def _dots(chart: Dots) -> Canvas:
    canvas = Canvas(figsize=(_WIDTH, 1.4 + 0.25 * len(chart.names)), layout="constrained")
    axes, rows = canvas.subplots(), {subject: row for row, subject in enumerate(chart.names)}
    shared = sum(len(series.dots) for series in chart.series) > len(rows)
    for index, (series, colour) in enumerate(_coloured(chart.series)):
        places = [rows[dot.subject] + (0.3 * index - 0.15) * shared for dot in series.dots]
        lows, highs = [dot.low for dot in series.dots], [dot.high for dot in series.dots]
        axes.hlines(places, lows, highs, color=colour, linewidth=2)
        axes.plot([dot.value for dot in series.dots], places, "o", color=colour, markersize=5)
    axes.set_yticks(list(rows.values()), [name[:22] for name in chart.names.values()])
    if chart.band:
        axes.axvspan(*chart.band, facecolor=_BAND, edgecolor="#a9c99b", zorder=0)
        canvas.set_figheight(canvas.get_figheight() + 0.4)
    if chart.ends:
        left, right = chart.ends
        axes.set_title(f"\u2190 {left}", loc="left", fontsize=9)
        axes.set_title(f"{right} \u2192", loc="right", fontsize=9)
        for dot in chart.series[-1].dots:
            axes.get_yticklabels()[rows[dot.subject]].set_fontweight("bold")
    axes.set_ylim(len(chart.names) - 0.5, -0.5)
    axes.set_xlabel(chart.axis)
    axes.grid()
    return _with_legend(canvas, chart.series, banded=bool(chart.band))


def _bars(chart: Bars) -> Canvas:
    canvas = Canvas(figsize=(_WIDTH, 2.9), layout="constrained")
    axes = canvas.subplots()
    for series, colour in _coloured(chart.series):
        places, heights = (
            [int(dot.subject) for dot in series.dots],
            [dot.value for dot in series.dots],
        )
        axes.bar(places, heights, width=0.9, color=colour, alpha=0.7)
    axes.set(xlabel=chart.axis, ylabel=chart.height)
    return _with_legend(canvas, chart.series)


def _coloured(series: Sequence[Series]) -> list[tuple[Series, str]]:
    return list(zip(series, (_GREY, _ORANGE)[-len(series) :], strict=True))


def _with_legend(canvas: Canvas, series: Sequence[Series], banded: bool = False) -> Canvas:
    keys = [(one.label, colour) for one, colour in _coloured(series) if one.dots]
    keys = (keys if keys[1:] else []) + [("the old cards' range", _BAND)] * banded
    if keys:
        marks = [canvas.axes[0].plot([], [], "s", color=colour)[0] for _, colour in keys]
        labels = [f" {label[:24]}" for label, _ in keys]  # a leading _ would hide one
        room: Any = {"ncols": 3, "fontsize": 9, "handletextpad": 0, "columnspacing": 0.5}
        canvas.legend(marks, labels, loc="outside lower center", **room)
    return canvas
