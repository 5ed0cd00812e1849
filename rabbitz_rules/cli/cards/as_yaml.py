"""A card's definition as YAML that loads back to the same card."""

from collections.abc import Iterator
from typing import Any

import yaml

from ...errors import SetupError, suggest
from ...rules.base import split_side
from ...rules.loading import Rules
from ...rules.models import definitions
from ...rules.reader import unquoted
from ...rules.syntax import in_curly_quotes
from ...words.spelling import in_reading_order


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)  # lists are indented, as in the bundled files

    def represent_text(self, text: str) -> yaml.ScalarNode:
        plain = unquoted(text) == text and text.isprintable() and not in_curly_quotes(text)
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=None if plain else '"')


_Dumper.add_representer(str, _Dumper.represent_text)


def card_yaml(rules: Rules, card: str) -> str:
    """What cannot be seen, or could steer a terminal, is written as an escape."""
    options: Any = {"sort_keys": False, "allow_unicode": True, "default_flow_style": None}
    text: str = yaml.dump(
        in_reading_order(_with_its_parts(rules, card)), Dumper=_Dumper, width=100, **options
    )
    return "".join(c if c.isprintable() or c == "\n" else f"\\u{ord(c):04X}" for c in text)


def _with_its_parts(rules: Rules, card: str) -> dict[str, Any]:
    """A card as a rule file spells it, with the tokens, counters and piles that it needs."""
    known = {name: (family, definition) for family, name, definition in definitions(rules)}
    if card not in known:
        raise SetupError(f"There is no card {card!r}. {suggest(card, known)}")
    data: dict[str, Any] = {}
    needed = [card]
    for name in needed:
        family, definition = known[name]
        data.setdefault(family, {})[name] = definition.to_dict()
        words = set(_values(data[family][name].get("abilities")))
        for counter in filter(words.__contains__, rules.counters):
            data.setdefault("counters", {})[counter] = rules.counters[counter].to_dict()
        for id, pile in rules.piles.items():
            if id in words or name in pile.cards:
                data.setdefault("piles", {})[id] = pile.to_dict()
                needed += [side_card for side_card in pile.cards if side_card not in needed]
        for token, copies in rules.supply.items():
            sides = [split_side(side)[0] for side in token.split("/")]
            if "supply" in words or name in sides:
                data.setdefault("supply", {})[token] = copies
                needed += [side for side in sides if side not in needed]
    return data


def _values(data: Any) -> Iterator[Any]:
    if isinstance(data, dict | list):
        for inner in data.values() if isinstance(data, dict) else data:
            yield from _values(inner)
    else:
        yield data
