"""What a set of rules may do, read from its file, where that bears on what a test can expect."""

from dataclasses import dataclass
from functools import lru_cache

FAMILIES = ["rabbits", "weapons", "robots", "house_rules", "side_cards"]
COPYING = {"resolve", "activate"}


@dataclass(frozen=True)
class Traits:
    changed: set  # the stats that some passive changes
    unseen: set  # the stats and deeds of passives that hang on a hidden side
    acts_unseen: bool  # a card in a hand can affect the game without being shown
    branches_unseen: bool  # a hidden side decides which steps are taken, or how often
    lucky: set  # the ids of the definitions that leave something to chance
    granting: set  # the ids of those that grant abilities, which a card shows its weapon to use
    acts_at_the_end: bool  # an ability waits for `game_end`
    chooses_by_lot: bool  # a `choose` is random: all see its lot at a table, but no event tells it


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
    own_power = _subject(passive) in ("power", "uses") and "of" not in passive
    return not (own_attack or own_power or "in" in passive)


def _works_from_a_hidden_pile(ability, rules):
    home = ability.get("in")
    return isinstance(home, dict) and rules.piles[home["pile"]].seen_by != "everyone"


def _reads_a_weapon(ability, weapons):
    """Whether an ability depends on a side that only its player may see."""
    for part in maps_in(ability):
        named = part.get("is", [])
        if weapons & set([named] if isinstance(named, str) else named):
            return True
        if "power" in part or "power" in (
            part.get(word) for word in ("total", "highest", "lowest")
        ):
            return True
    return False


def _reads_what_it_sees(ability):
    """Whether an ability goes by the cards that it looks at, or copies what a hand can do."""
    parts = list(maps_in(ability))
    copies = any(
        part[word]["of"] in ("my_hand", "those") for part in parts for word in COPYING & part.keys()
    )
    blind = {"from", "to", "take", "put", "count", "counter", "of", "add", "until", "abilities"}
    reads = any("those" in part.values() and not part.keys() <= blind for part in parts)
    return (
        copies
        or any("play" in part for part in parts)
        or (reads and any("look" in part for part in parts))
    )


def _branches_unseen(ability, weapons):
    """Whether steps that must be taken hang on a hidden side, which their author then shows."""
    parts = list(maps_in(ability))
    tests = [part.get(key) for part in parts for key in ("if", "repeat", "with_most", "with_least")]
    tests += [[part.get("only_if"), part.get("card")] for part in parts if "when" in part]
    reads_looked = _reads_what_it_sees(ability) and any(maps_in(tests))
    return _reads_a_weapon(tests, weapons) or reads_looked or any(COPYING & p.keys() for p in parts)


@lru_cache(maxsize=16)
def traits(rules):
    file = rules.to_dict()
    weapons = {word for name, weapon in rules.weapons.items() for word in (name, *weapon.tags)}
    weapons |= {*rules.side_cards}
    changed, unseen, lucky, granting, searches = set(), set(), set(), set(), False
    branches = False
    for family in FAMILIES:
        for name, definition in file.get(family, {}).items():
            for ability in definition.get("abilities", []):
                searches |= _reads_a_weapon(ability, weapons) or _reads_what_it_sees(ability)
                branches |= _branches_unseen(ability, weapons)
                for part in maps_in(ability):
                    if part.get("pick") == "random" or part.keys() & {
                        "roll",
                        "reroll",
                        "shuffle",
                        "play",
                        *COPYING,
                    }:
                        lucky.add(name)
                    if "grant" in part:
                        granting.add(name)
                    if "change" in part:
                        changed.add(part["change"])
                    held = family == "weapons" and part is ability and _works_from_a_hand(part)
                    held |= _works_from_a_hidden_pile(part, rules)
                    if _subject(part) and (held or _reads_a_weapon(part, weapons)):
                        unseen.add(_subject(part))
    at_the_end = any("game_end" in (p.get("when"), p.get("use_when")) for p in maps_in(file))
    by_lot = any(p.get("choose", {}).get("pick") == "random" for p in maps_in(file))
    return Traits(
        changed, unseen, searches or bool(unseen), branches, lucky, granting, at_the_end, by_lot
    )
