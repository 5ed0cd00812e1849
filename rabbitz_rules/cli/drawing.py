"""The table in a terminal, drawn from a view alone."""

from collections.abc import Iterable, Mapping, Sequence
from zlib import crc32

from rich import box
from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from ..engine.state import LETTERS
from ..game.events import Event, Moved
from ..game.moves import Move
from ..game.records import Card, Entry, View
from ..rules.base import split_side
from .common import count, print_indented

Catalog = Mapping[str, Entry]
_COLOURS = ("magenta", "cyan", "yellow", "red", "blue", "green")


def _face(view: View, entries: Catalog, card: Card, weapon: bool = False) -> Text:
    name, number = split_side((card.weapon if weapon else card.rabbit) or "")
    entry, stat = entries[name], "power" if weapon else "strength"
    now = [m.value for m in view.stats.modified if (m.handle, m.stat) == (card.handle, stat)]
    colour = _COLOURS[crc32(name.encode()) % len(_COLOURS)] if entry.text else ""
    title = entry.name.removesuffix(" RabbitZ").removeprefix("RabbitZ ")
    shown = f" {now[0]}*" if now else f" {number}" if number else ""
    return Text.assemble((title, colour), (shown, "bold"))


def _hand(view: View, entries: Catalog, player: int) -> Text:
    hand = view.hands[player]
    if player == view.viewer and hand:
        return Text(", ").join(_face(view, entries, card, weapon=True) for card in hand)
    return Text(count(len(hand), "card") if hand else "empty", "dim")


def _orchard(view: View, index: int) -> str:
    """The printed game keeps rivals' Orchards covered until the end."""
    size, points = len(view.orchards[index]), view.stats.points[index]
    shown = view.result or index == view.viewer or view.cooperative
    cards = count(size, "card")
    return f"{cards}\n{points} pt{'s' * (points != 1)}" if shown and size else cards


def table(view: View, entries: Catalog) -> RenderableType:
    shared, slots = view.cooperative, max(view.stats.path_length)
    grid = Table(box=box.ROUNDED, show_lines=True, border_style="dim", header_style="dim")
    grid.add_column("Path", overflow="fold", max_width=12)
    for slot in range(1, slots + 1):
        grid.add_column(
            f"{slot} >", width=11 if slots <= 3 else None, justify="center", overflow="fold"
        )
    grid.add_column("Robot", overflow="fold", max_width=10)
    if not shared:
        grid.add_column("Orchard", overflow="fold")
    for path, cards in enumerate(view.paths):
        label = Text(LETTERS[path], "bold")
        if not shared:
            label.append(f" {view.names[path]}", "bold green" if path == view.turn else "not bold")
            held = len(view.hands[path])
            label.append(f"\n  holds {held}", "not bold dim")
        cells = [_face(view, entries, card) for card in cards]
        cells += [Text("·", "dim")] * (view.stats.path_length[path] - len(cells))
        cells += [Text()] * (slots - len(cells))
        strength = view.stats.robot_strength[path]
        state = (f"charged {strength}", "green") if view.charged[path] else ("discharged", "red")
        robot = Text.assemble(entries[view.robots[path]].name.partition(":")[0], "\n", state)
        grid.add_row(label, *cells, robot, *([] if shared else [_orchard(view, path)]))

    top = Text.assemble(("Burrow ", "dim"), (str(view.burrow), "bold"))
    if view.burrow_top:
        top += Text.assemble((", next ", "dim"), _face(view, entries, view.burrow_top))
    if view.discard:
        face = _face(view, entries, view.discard[0], view.discard[0].up == "weapon")
        top += Text.assemble(
            ("   Discard ", "dim"), str(len(view.discard)), (", top ", "dim"), face
        )
    if view.final_round and not view.result:
        top.append("   FINAL ROUND", "bold red")
    below = []
    if shared:
        below.append(Text.assemble(("Orchard: ", "dim"), _orchard(view, 0).replace("\n", ", ")))
    if view.lifted:
        lifted = Text(", ").join(_face(view, entries, card) for card in view.lifted)
        below.append(Text.assemble(("On the move: ", "dim"), lifted))
    for player, name in enumerate(view.names):
        if shared or player == view.viewer:
            below.append(Text.assemble((f"{name}'s hand: ", "dim"), _hand(view, entries, player)))
    return Group(top, grid, *below)


def menu(moves: Sequence[Move]) -> RenderableType:
    rows = Table.grid(padding=(0, 2))
    for number, move in enumerate(moves, 1):
        label = move.label.replace(" RabbitZ", "").replace("RabbitZ ", "")
        rows.add_row(Text(f"{number:>3}", "bold cyan"), label, Text(move.text, "dim"))
    return rows


def legend(view: View, entries: Catalog) -> Iterable[Text]:
    """What the cards on the paths and in the viewer's hand do, and the pilots and house rules."""
    sides = [card.rabbit for cards in (*view.paths, view.lifted) for card in cards]
    sides += [card.weapon for card in (view.hands[view.viewer] if view.viewer is not None else ())]
    house = [entry.id for entry in entries.values() if entry.family == "house_rules"]
    for name in dict.fromkeys(split_side(side or "")[0] for side in (*sides, *view.robots, *house)):
        if entries[name].text:
            yield Text.assemble((f"{entries[name].name}: ", "bold"), " ".join(entries[name].text))


def narrate(out: Console, events: Sequence[Event]) -> None:
    for event in events:
        if event.type == "turn_started":
            out.print(Text(f"\n{event.text}", "bold"))
        elif event.type == "ended":
            out.print(Text(f"\n{event.text}", "bold green"))
        elif isinstance(event, Moved) and event.to.zone == "orchard":
            print_indented(out, Text(event.text, "red"))
        elif event.type != "asked":
            routine = event.type in ("moved", "robot_flipped")
            print_indented(out, Text(event.text, "dim" if routine else ""))
