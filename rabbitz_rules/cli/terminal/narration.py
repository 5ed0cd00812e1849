"""What has happened and what may be done, as lines in a terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...game.base.events import Event, Moved
from ...game.telling.moves import Move
from ...game.wording.wording import Wording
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


def menu(moves: Sequence[Move], wording: Wording) -> Table:
    """A move's own text is English, so other languages leave it out."""
    w, rows = wording.speaker, Table.grid(padding=(0, 2))
    for width in (3, None, None):
        rows.add_column(min_width=width, overflow="fold")
    for number, move in enumerate(moves, 1):
        label = wording.say(move)
        if move.verb != "option":  # whose label is a sentence, which needs the word
            label = label.replace(" RabbitZ", "").replace("RabbitZ ", "")
        if move.free:
            label = w.tell("{label} (free action)", label=label)
        typed = move.text if w.language.is_english else ""
        rows.add_row(Text(f"{number:>3}", "bold cyan"), label, Text(typed, "dim"))
    return rows


def narrate(out: Console, events: Sequence[Event], wording: Wording) -> None:
    for event in events:
        text = wording.say(event)
        if event.type in ("turn_started", "ended"):
            out.print()
            style = "bold green" if event.type == "ended" else "bold"
            print_indented(out, Text(text, style), 0)
        elif isinstance(event, Moved) and event.to.zone == "orchard":
            print_indented(out, Text(text, "red"))
        elif event.type not in UNTOLD:
            print_indented(out, Text(text, _EVENT_STYLES.get(event.type, "")))
