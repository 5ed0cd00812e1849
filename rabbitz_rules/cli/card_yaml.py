"""A card's definition as YAML that loads back to the same card."""

from typing import Any

import yaml

from ..errors import SetupError, suggest
from ..rules.language import ABILITIES
from ..rules.models import Rules, definitions
from ..rules.reader import unquoted
from ..rules.syntax import in_curly_quotes


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)  # lists are indented, as in the bundled files

    def represent_text(self, text: str) -> yaml.ScalarNode:
        plain = unquoted(text) == text and text.isprintable() and not in_curly_quotes(text)
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=None if plain else '"')


_Dumper.add_representer(str, _Dumper.represent_text)


def card_yaml(rules: Rules, card: str) -> str:
    """What cannot be seen, or could steer a terminal, is written as an escape."""
    found = {name: {family: {name: d.to_dict()}} for family, name, d in definitions(rules)}
    if card not in found:
        raise SetupError(f"There is no card {card!r}. {suggest(card, found)}")
    options: Any = {"sort_keys": False, "allow_unicode": True, "default_flow_style": None}
    text: str = yaml.dump(_leading_keys_first(found[card]), Dumper=_Dumper, width=100, **options)
    return "".join(c if c.isprintable() or c == "\n" else f"\\u{ord(c):04X}" for c in text)


def _leading_keys_first(value: Any) -> Any:
    if isinstance(value, list):
        return [_leading_keys_first(item) for item in value]
    if not isinstance(value, dict):
        return value
    keys = sorted(value, key=lambda key: key not in ABILITIES)
    return {key: _leading_keys_first(value[key]) for key in keys}
