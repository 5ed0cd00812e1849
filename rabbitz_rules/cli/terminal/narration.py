"""What has happened and what may be done, as lines in a terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...game.base.events import Event, Moved
from ...game.telling.moves import Move
from ...table.manners import UNTOLD
from ..common import print_indented

_EVENT_STYLES = {
    "moved": "dim",
    "robot_flipped": "dim",
    "grant_ended": "dim",
    "rolled": "yellow",
    "roll_adjusted": "yellow",
    "revealed": "yellow",
    "turns_changed": "yellow",
    "cancelled": "yellow",
    "lost": "bold red",
}


def menu(moves: Sequence[Move]) -> Table:
    rows = Table.grid(padding=(0, 2))
    for width in (3, None, None):
        rows.add_column(min_width=width, overflow="fold")
    for number, move in enumerate(moves, 1):
        label = move.label
        if move.verb != "option":  # whose label is a sentence, which needs the word
            label = label.replace(" RabbitZ", "").replace("RabbitZ ", "")
        if move.free:
            label = f"{label} (free action)"
        rows.add_row(Text(f"{number:>3}", "bold cyan"), label, Text(move.text, "dim"))
    return rows


def narrate(out: Console, events: Sequence[Event]) -> None:
    for event in events:
        if event.type in ("turn_started", "ended"):
            out.print()
            style = "bold green" if event.type == "ended" else "bold"
            print_indented(out, Text(event.text, style), 0)
        elif isinstance(event, Moved) and event.to.zone == "orchard":
            print_indented(out, Text(event.text, "red"))
        elif event.type not in UNTOLD:
            print_indented(out, Text(event.text, _EVENT_STYLES.get(event.type, "")))
