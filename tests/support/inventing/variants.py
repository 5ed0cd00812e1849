"""Strategies for rule files."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import cycle, islice

from hypothesis import event, reject
from hypothesis import strategies as st

import rabbitz_rules as rr

from .abilities import abilities
from .scope import OWNERS, Scope, keys, words, written

# Few RabbitZ sides, so that many cards look alike until their weapons are seen.
RABBIT_SIDES = ["normal-1", "jumper-2", "normal-2", "jumper-2"] * 2
RABBIT_SIDES += ["leader-2", "strong-4", "explosive-2", "glutton-2", "immortal-2"]
RABBIT_SIDES += ["zombie_bunny-1", "mega_queen-4"]
WEAPON_SIDES = ["saw-2", "portal"] * 2 + ["shield", "shield", "saw-3", "machine_gun-3"]
WEAPON_SIDES += ["rocket_launcher-3", "plasma_cannon-4"]

LIMITS = keys(
    path_length=st.integers(1, 5),
    hand_limit=st.integers(0, 5),
    robot_strength=st.integers(0, 7),
    draws=words(2),
)
PRINTED = rr.load_rules()
ONE_SIDED = {"add": [{"rabbit": "normal-1", "weapon": None, "count": 3}]}
TEAMS = {
    "name": "Teams",
    "teams": 2,
    "players": {"at_least": 4, "at_most": 4},
    "phase_1": [{"move": {"from": "burrow", "to": "my_path"}}],
}
TOKENS = {"normal-1": 2, "normal-2/saw-2": 2, "jumper-2/portal": 1}
PILES = {
    "market": {"cards": {"omen": 1, "calm": 1}},
    "traps": {"each": "player", "seen_by": "owner", "cards": {"omen": 1, "calm": 1}},
    "omens": {"seen_by": "nobody", "cards": {"omen": 2, "calm": 2}},
}
DECLARATIONS = {  # what a file must declare if it says one of these words
    "fuse|dent": {"counters": {"fuse": {"name": "Fuse"}, "dent": {"name": "Dent"}}},
    "pile|omen": {"piles": PILES, "side_cards": {"omen": {}, "calm": {}}},
    "rolled": {"house_rules": {"dice": {"abilities": [{"when": "turn_end", "do": [{"roll": 6}]}]}}},
    "supply": {"supply": TOKENS},
    "partner": {"modes": {"teams": TEAMS}},
}

_parse = lru_cache(maxsize=64)(rr.parse_rules)  # shrinking tries one file many times


def _abilities_of(rules, owner):
    definition = getattr(rules, OWNERS[owner]).get(owner)
    return definition.abilities if definition else ()


@dataclass(frozen=True)
class Variant:
    """The printed game, with abilities added to a few of its cards."""

    added: list  # pairs of an owner's id and an ability
    sections: dict = field(default_factory=dict)  # any other keys of the file

    def __hash__(self):
        return hash(self.text)

    @cached_property
    def file(self):
        file = {"extends": "base"}
        for owner, ability in self.added:
            definition = file.setdefault(OWNERS[owner], {}).setdefault(owner, {})
            definition.setdefault("add_abilities", []).append(written(ability))
        said = json.dumps(file)
        for pattern, section in DECLARATIONS.items():
            if re.search(pattern, said):
                file |= {key: value | file.get(key, {}) for key, value in section.items()}
        return file | self.sections

    @cached_property
    def text(self):
        return json.dumps(self.file)

    @property
    def rules(self):
        return _parse(self.text)

    @property
    def triggered(self):
        """The owner and the index of each invented ability that has steps."""
        return [
            (owner, index)
            for owner in dict(self.added)
            for index, ability in enumerate(_abilities_of(self.rules, owner))
            if index >= len(_abilities_of(PRINTED, owner)) and "do" in ability.to_dict()
        ]

    @cached_property
    def faces(self):
        """Two-sided cards, with the invented sides on many of them."""
        rabbits, weapons = self._featuring(RABBIT_SIDES), self._featuring(WEAPON_SIDES)
        return st.sampled_from([f"{rabbit}/{weapon}" for rabbit in rabbits for weapon in weapons])

    def _featuring(self, sides):
        """The list is as long for any variant, so a game keeps its cards while its rules shrink."""
        invented = [side for side in sides if side.partition("-")[0] in dict(self.added)]
        return [*sides, *islice(cycle(invented or sides), len(sides))]

    def says(self, *wanted):
        """Whether the file uses any of these words."""
        return any(f'"{word}"' in self.text for word in wanted)


ADDITIONS = st.one_of(
    [st.tuples(st.just(owner), abilities(Scope(owner, family))) for owner, family in OWNERS.items()]
)


def drafts():
    """Variants that mostly load."""
    sections = keys(limits=LIMITS, deck=st.just(ONE_SIDED), modes=st.just({"teams": TEAMS}))
    return st.builds(Variant, st.lists(ADDITIONS, min_size=1, max_size=6), sections)


@st.composite
def variants(draw):
    """Variants that load. Whatever the loader raises but a `RulesError` fails the test."""
    variant = draw(drafts())
    try:
        assert variant.rules
    except rr.RulesError as error:
        event("refused", error.problems[0].message)
        reject()
    return variant
