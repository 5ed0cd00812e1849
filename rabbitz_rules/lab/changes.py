"""What one rule set changes in another."""

from typing import NamedTuple

from ..rules.deck import Card, count_cards
from ..rules.models import SECTIONS, Rules


class Changes(NamedTuple):
    limits: dict[str, tuple[int, int]]
    definitions: dict[tuple[str, str], str]  # by section and id: added, changed or removed
    deck: dict[Card, int]  # copies gained


def changes(old: Rules, new: Rules) -> Changes:
    before = dict(old.limits)
    limits = {name: (before[name], value) for name, value in new.limits if before[name] != value}
    definitions = {}
    for section in SECTIONS:
        was, now = getattr(old, section), getattr(new, section)
        for name in {**now, **was}:
            if was.get(name) != now.get(name):
                change = "added" if name not in was else "changed" if name in now else "removed"
                definitions[section, name] = change
    deck = count_cards(new.deck)
    deck.subtract(count_cards(old.deck))
    return Changes(limits, definitions, {card: count for card, count in deck.items() if count})
