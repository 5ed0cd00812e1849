"""`rabbitz cards`."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer
import yaml
from rich import box
from rich.table import Table
from rich.text import Text

from ..errors import SetupError, printable, suggest
from ..game.views import catalog
from ..lab.changes import changes
from ..rules.base import split_side
from ..rules.deck import count_cards
from ..rules.language import ABILITIES
from ..rules.loading import load_rules
from ..rules.models import Rules, definitions, find_mode
from .common import Against, Mode, RuleFile, console, count

_TITLES = {
    "rabbits": "RabbitZ",
    "weapons": "Weapons",
    "robots": "Robots",
    "house_rules": "House rules",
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
        print(printable(_yaml(rules, show_yaml)), end="")
    elif changed:
        _show_changes(load_rules(against), rules, mode)
    else:
        _show_all(rules, mode)


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)  # lists are indented, as in the bundled files


def _yaml(rules: Rules, card: str) -> str:
    found: dict[str, Any] = {n: {family: {n: d.to_dict()}} for family, n, d in definitions(rules)}
    if card not in found:
        raise SetupError(f"There is no card {card!r}. {suggest(card, found)}")
    options: Any = {"sort_keys": False, "allow_unicode": True, "default_flow_style": None}
    text: str = yaml.dump(_leading_keys_first(found[card]), Dumper=_Dumper, width=100, **options)
    return text


def _leading_keys_first(value: Any) -> Any:
    if isinstance(value, list):
        return [_leading_keys_first(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        k: _leading_keys_first(value[k]) for k in sorted(value, key=lambda k: k not in ABILITIES)
    }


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
    entries = catalog(rules, mode).values()
    for family, title in _TITLES.items():
        table = Table(title, "Copies", "Text", box=box.HORIZONTALS, show_lines=True, expand=True)
        table.columns[2].ratio, table.border_style = 1, "dim"
        for entry in entries:
            if entry.family == family:
                faces = sorted((s for s in sides if split_side(s)[0] == entry.id), key=split_side)
                copies = "\n".join(f"{sides[face]} x {face}" for face in faces) or entry.id
                if not faces and family in ("rabbits", "weapons"):
                    copies = "none"
                table.add_row(Text(entry.name, "bold"), copies, "\n".join(entry.text))
        if table.rows:
            out.print(table)


def _show_changes(old: Rules, new: Rules, mode: str) -> None:
    out, found = console(), changes(old, new)
    out.print(f"{new.name} changes {'' if any(found) else 'nothing in '}{old.name}", style="bold")
    for name, (was, now) in found.limits.items():
        out.print(f"  {name}: {was} -> {now}")
    texts = catalog(old, mode if mode in old.modes else None), catalog(new, mode)
    for (section, name), change in found.definitions.items():
        title = getattr(old if change == "removed" else new, section)[name].name
        out.print(
            Text.assemble(f"\n{change.capitalize()}: ", (title, "bold"), f" ({section}.{name})")
        )
        before, after = (t[name].text if name in t and section in _TITLES else () for t in texts)
        for sentence in before:
            if sentence not in after:
                out.print(f"  - {sentence}", style="red")
        for sentence in after:
            kept = sentence in before
            out.print(f"  {' ' if kept else '+'} {sentence}", style="" if kept else "green")
    if found.deck:
        sizes = [count_cards(rules.deck).total() for rules in (old, new)]
        out.print(f"\nDeck: {sizes[0]} -> {sizes[1]} cards")
    for (*sides, initial), gain in sorted(found.deck.items(), key=lambda item: item[1] > 0):
        text = "/".join(filter(None, sides))
        out.print(
            f"  {gain:+} {text}{' (Initial)' * initial}", style="green" if gain > 0 else "red"
        )
