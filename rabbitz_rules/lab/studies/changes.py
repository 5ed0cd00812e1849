"""What one rule set changes in another."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from ...rules.deck import Card, count_cards
from ...rules.loading import Rules
from ...rules.models import SECTIONS

T = TypeVar("T")


class Changes(NamedTuple):
    limits: dict[str, tuple[int, int]]
    definitions: dict[tuple[str, str], str]  # by section and id: added, changed or removed
    deck: dict[Card, int]  # copies gained
    supply: dict[str, int]  # tokens gained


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
    deck = _gains(count_cards(old.deck), count_cards(new.deck))
    return Changes(limits, definitions, deck, _gains(old.supply, new.supply))


def _gains(old: Mapping[T, int], new: Mapping[T, int]) -> dict[T, int]:
    return {key: gain for key in {**new, **old} if (gain := new.get(key, 0) - old.get(key, 0))}
