"""The report's charts, drawn by matplotlib as SVG."""

import warnings
from collections.abc import Sequence
from io import BytesIO
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure as Canvas

from .layout import Bars, Chart, Curves, Dots, Series

_GREY, _ORANGE = "#7d8793", "#d9661f"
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
            case Curves():
                canvas = _curves(chart)
        canvas.suptitle(chart.title, x=0.02, ha="left", fontweight="bold")
        canvas.savefig(file := BytesIO(), format="svg", metadata={"Date": None})
    return file.getvalue()


def _dots(chart: Dots) -> Canvas:
    canvas = Canvas(figsize=(6, 1.4 + 0.25 * len(chart.names)), layout="constrained")
    axes, rows = canvas.subplots(), {subject: row for row, subject in enumerate(chart.names)}
    shared = sum(len(series.dots) for series in chart.series) > len(rows)
    for index, (series, colour) in enumerate(_coloured(chart.series)):
        places = [rows[dot.subject] + (0.3 * index - 0.15) * shared for dot in series.dots]
        lows, highs = [dot.low for dot in series.dots], [dot.high for dot in series.dots]
        axes.hlines(places, lows, highs, color=colour, linewidth=2)
        axes.plot([dot.value for dot in series.dots], places, "o", color=colour, markersize=5)
    axes.set_yticks(list(rows.values()), [name[:28] for name in chart.names.values()])
    if chart.centred:
        axes.axvline(0, color="#23272b", linewidth=0.8, zorder=1)
        for dot in chart.series[-1].dots:
            axes.get_yticklabels()[rows[dot.subject]].set_fontweight("bold")
    axes.set_ylim(len(chart.names) - 0.5, -0.5)
    axes.set_xlabel(chart.axis)
    axes.grid()
    return _with_legend(canvas, chart.series)


def _bars(chart: Bars) -> Canvas:
    canvas = Canvas(figsize=(6, 2.9), layout="constrained")
    axes = canvas.subplots()
    for series, colour in _coloured(chart.series):
        places, heights = (
            [int(dot.subject) for dot in series.dots],
            [dot.value for dot in series.dots],
        )
        axes.bar(places, heights, width=0.9, color=colour, alpha=0.7)
    axes.set(xlabel=chart.axis, ylabel=chart.height)
    return _with_legend(canvas, chart.series)


def _curves(chart: Curves) -> Canvas:
    canvas = Canvas(figsize=(0.6 + 2.3 * len(chart.series), 3), layout="constrained")
    panels = canvas.subplots(ncols=len(chart.series), sharex=True, squeeze=False)[0]
    for axes, (label, dots) in zip(panels, chart.series, strict=True):
        values = [int(dot.subject) for dot in dots]
        axes.vlines(values, [d.low for d in dots], [d.high for d in dots], color=_ORANGE, lw=2)
        axes.plot(values, [dot.value for dot in dots], "o-", color=_ORANGE, markersize=5, lw=1)
        axes.set_title(label, fontsize=10)
        axes.margins(x=0.15)
        axes.grid(axis="y")
    panels[0].set_xticks(
        sorted({int(dot.subject) for series in chart.series for dot in series.dots})
    )
    canvas.supxlabel(chart.axis, fontsize=10)
    return canvas


def _coloured(series: Sequence[Series]) -> list[tuple[Series, str]]:
    return list(zip(series, (_GREY, _ORANGE)[-len(series) :], strict=True))


def _with_legend(canvas: Canvas, series: Sequence[Series]) -> Canvas:
    if len(series) > 1 and all(one.dots for one in series):
        marks = [canvas.axes[0].plot([], [], "s", color=c)[0] for _, c in _coloured(series)]
        labels = [f" {one.label[:30]}" for one in series]  # a leading _ would hide one
        canvas.legend(marks, labels, loc="outside lower center", ncols=2)
    return canvas
