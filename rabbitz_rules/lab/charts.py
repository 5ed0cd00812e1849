"""The report's charts, drawn by matplotlib as SVG."""

import warnings
from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure as Canvas

from .simulation import Simulation

_COLOURS = ("#8a94a0", "#d9661f")
_STYLE: Any = {
    "svg.hashsalt": "rabbitz",
    "text.parse_math": False,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#b8b8b8",
    "legend.frameon": False,
}
_DOTS = (
    ("order", "wins", "Wins by turn order"),
    ("bands", "share", "Result bands"),
    ("bots", "wins", "Wins by bot"),
    ("robots", "wins", "Wins by pilot"),
    ("weapons", "user_wins", "Wins of those who used each weapon"),
    ("rabbits", "orchard", "Copies that reach an Orchard"),
)


def charts(sides: Sequence[Simulation]) -> list[tuple[str, str]]:
    """Each chart's title, and the chart as a data URL."""
    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # a name in a script that the font lacks
        drawn = [("Points in an Orchard", _scores(sides))]
        drawn += [(title, _dots(sides, group, measure)) for group, measure, title in _DOTS]
        return [(title, _url(canvas, title, sides)) for title, canvas in drawn if canvas]


def _dots(sides: Sequence[Simulation], group: str, measure: str) -> Canvas | None:
    series = [[f for f in s.figures if (f.group, f.measure) == (group, measure)] for s in sides]
    names = {f.subject: f.name[:28] for figures in series for f in figures}
    if not names:
        return None
    canvas = Canvas(figsize=(6, 1.4 + 0.3 * len(names)), layout="constrained")
    axes, rows = canvas.subplots(), list(names)
    for index, (figures, colour) in enumerate(zip(series, _COLOURS[-len(sides) :], strict=True)):
        places = [rows.index(f.subject) + 0.3 * (index - (len(sides) - 1) / 2) for f in figures]
        lows, highs = ([100 * (getattr(f, end) or 0) for f in figures] for end in ("low", "high"))
        axes.hlines(places, lows, highs, color=colour, linewidth=2)
        axes.plot([100 * f.value for f in figures], places, "o", color=colour, markersize=5)
    axes.set_yticks(range(len(names)), list(names.values()))
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.set_xlabel("per cent, with 95% intervals")
    axes.grid(axis="x", color="#ececec")
    return canvas


def _scores(sides: Sequence[Simulation]) -> Canvas | None:
    if not sides[0].games:
        return None
    canvas = Canvas(figsize=(6, 2.9), layout="constrained")
    axes = canvas.subplots()
    for side, colour in zip(sides, _COLOURS[-len(sides) :], strict=True):
        shares = {int(f.subject): 100 * f.value for f in side.figures if f.group == "scores"}
        axes.bar(list(shares), list(shares.values()), width=0.9, color=colour, alpha=0.7)
    axes.set_xlabel("points (fewer is better)")
    axes.set_ylabel("per cent of Orchards")
    return canvas


def _url(canvas: Canvas, title: str, sides: Sequence[Simulation]) -> str:
    axes, file = canvas.axes[0], BytesIO()
    canvas.suptitle(title, x=0.02, ha="left", fontweight="bold")
    if len(sides) > 1:
        marks = [axes.plot([], [], "s", color=colour)[0] for colour in _COLOURS]
        canvas.legend(
            marks, [f" {s.rules[:30]}" for s in sides], loc="outside lower center", ncols=2
        )
    canvas.savefig(file, format="svg", metadata={"Date": None})
    return f"data:image/svg+xml;base64,{b64encode(file.getvalue()).decode()}"
