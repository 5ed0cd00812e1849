"""What a set of rules may do, read from its file, where that bears on what a test can expect."""

from dataclasses import dataclass
from functools import lru_cache

FAMILIES = ["rabbits", "weapons", "robots", "house_rules"]


@dataclass(frozen=True)
class Traits:
    changed: frozenset  # the stats that some passive changes
    unseen: frozenset  # the stats and deeds of passives that hang on a hidden side
    acts_unseen: bool  # a card in a hand can affect the game without being shown
    lucky: frozenset  # the ids of the definitions that leave something to chance


def maps_in(data):
    """Every map in a piece of a rule file."""
    if isinstance(data, dict):
        yield data
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            yield from maps_in(item)


def _subject(ability):
    return ability.get("change") or ability.get("forbid") or ability.get("allow")


def _works_from_a_hand(passive):
    own_attack = passive.get("by") == "this" or passive.get("of") in ("targets", "weapons_used")
    return not own_attack and not (_subject(passive) == "power" and "of" not in passive)


@lru_cache(maxsize=16)
def traits(rules):
    file = rules.to_dict()
    weapons = {word for name, weapon in rules.weapons.items() for word in (name, *weapon.tags)}

    def names_a_weapon(ability):
        named = [part.get("is", []) for part in maps_in(ability)]
        return any(weapons & set([n] if isinstance(n, str) else n) for n in named)

    changed, unseen, lucky, searches = set(), set(), set(), False
    for family in FAMILIES:
        for name, definition in file.get(family, {}).items():
            for ability in definition.get("abilities", []):
                searches |= names_a_weapon(ability)
                for part in maps_in(ability):
                    if part.get("pick") == "random":
                        lucky.add(name)
                    if "change" in part:
                        changed.add(part["change"])
                    held = family == "weapons" and part is ability and _works_from_a_hand(part)
                    if _subject(part) and (held or names_a_weapon(part)):
                        unseen.add(_subject(part))
    return Traits(frozenset(changed), frozenset(unseen), searches or bool(unseen), frozenset(lucky))
