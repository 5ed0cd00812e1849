"""`rabbitz cards`."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.table import Table
from rich.text import Text

from ...errors import SetupError, printable
from ...game.wording.language import ENGLISH
from ...game.wording.speaker import Speaker
from ...prints.piles import about
from ...rules.base import split_side
from ...rules.deck import count_cards
from ...rules.loading import Rules, layers_of, load_rules
from ...rules.models import definitions, find_mode
from ..cards.as_yaml import card_yaml
from ..cards.changes import show_changes
from ..cards.wording import wording
from ..common import Against, Mode, RuleFile, console, count
from ..streams import print_data

_TITLES = {
    "rabbits": "RabbitZ",
    "weapons": "Weapons",
    "robots": "Robots",
    "house_rules": "House rules",
    "side_cards": "Side cards",
}


def cards(
    file: RuleFile = "base",
    mode: Mode = None,
    show_yaml: Annotated[
        str | None, typer.Option("--yaml", metavar="ID", help="Print one card's YAML, to copy.")
    ] = None,
    changed: Annotated[bool, typer.Option("--changed", help="Show only what it changes.")] = False,
    against: Against = "base",
    as_json: Annotated[bool, typer.Option("--json", help="Print the resolved rules.")] = False,
) -> None:
    """Show what each card does, and how many the deck has."""
    if any(file == name for _, name, _ in definitions(load_rules())) and not Path(file).exists():
        raise SetupError(f"'{file}' is a card, not a file. To see it: rabbitz cards --yaml {file}")
    rules = load_rules(file)
    mode = find_mode(rules, mode)
    if as_json + changed + (show_yaml is not None) > 1:
        raise SetupError("Choose one of --json, --changed and --yaml.")
    if as_json:
        print(json.dumps(rules.to_dict(), indent=2))
    elif show_yaml is not None:
        print_data(card_yaml(rules, show_yaml))
    elif changed:
        show_changes(load_rules(against), rules, mode, layers_of(file))
    else:
        _show_all(rules, mode)


def _show_all(rules: Rules, mode: str) -> None:
    out, deck, sides = console(), count_cards(rules.deck), Counter[str]()
    for rabbit, weapon, _ in deck.elements():
        sides.update(filter(None, (rabbit, weapon)))
    sides.update(rules.modes[mode].shuffle_in)
    initials = sum(number for (*_, initial), number in deck.items() if initial)
    size = f"{count(deck.total(), 'card')}, {initials} of them Initial"
    out.print(Text.assemble((rules.name, "bold"), f": {size}. Text for mode '{mode}'."))
    if rules.description:
        out.print(printable(rules.description))
    if rules.deck == load_rules().deck:
        out.print("This deck is a reconstruction: the rulebook lists no cards.", style="dim")
    out.print(", ".join(f"{name} {value}" for name, value in rules.limits), style="dim")
    if rules.counters:
        out.print(f"Counters: {', '.join(c.name for c in rules.counters.values())}", style="dim")
    copies: dict[str, list[str]] = {}
    tokens = Counter[str]()
    for token, number in rules.supply.items():
        tokens.update(dict.fromkeys(token.split("/"), number))
    for faces, note in ((sides, ""), (tokens, " (supply)")):
        for face in sorted(faces, key=lambda face: split_side(face)[1] or 0):
            copies.setdefault(split_side(face)[0], []).append(f"{faces[face]} x {face}{note}")
    for id, pile in rules.piles.items():
        out.print(printable(about(Speaker(ENGLISH, rules), id)), style="dim")
        for card, number in pile.cards.items():
            copies.setdefault(card, []).append(f"{number} x {card} ({id})")
    for family, title in _TITLES.items():
        table = Table(title, "Copies", "Text", box=box.HORIZONTALS, show_lines=True, expand=True)
        table.columns[2].ratio, table.border_style = 1, "dim"
        for name, definition in getattr(rules, family).items():
            uncounted = name if family in ("robots", "house_rules") else "none"
            listed = "\n".join(copies.get(name, [uncounted]))
            text = Text("\n").join(wording(rules, name, mode))
            table.add_row(Text(definition.name, "bold"), listed, text)
        if table.rows:
            out.print(table)
