"""What the words at one place in an ability can refer to, so that most inventions load."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from hypothesis import strategies as st

# Invented abilities are added to these printed cards, so a report needs no other definition.
OWNERS = {
    "custom": "house_rules",
    "normal": "rabbits",
    "saw": "weapons",
    "carrot": "robots",
    "jumper": "rabbits",
    "portal": "weapons",
    "omen": "side_cards",
}
RABBITS = ["normal", "jumper", "leader", "immortal"]
WEAPONS = ["saw", "portal", "shield"]
COUNTERS = ["fuse", "fuse", "fuse", "dent"]

PATHS = ["my_path", "all_paths", "rival_path", "their_path", "this_path", "reach", "partner_path"]
HANDS = ["my_hand", "rival_hand", "their_hand", "partner_hand"]
ORCHARDS = ["my_orchard", "their_orchard"]
AREAS = ["my_area", "all_areas", "their_area"]
CARDS = ["this", "that", "those", "targets", "victims"]  # wherever they are by now
PILES = ["pile market", "pile traps", "their_pile traps"]  # see `written`
DECK = "pile omens"  # which nobody sees
OPEN_ZONES = [*PATHS, *HANDS, *ORCHARDS, *AREAS, *CARDS, "discard", "supply", "weapons_used"]
OPEN_ZONES += PILES

RABBIT_TRIGGERS = ["enters", "drawn", "eliminated", "about_to_enter", "about_to_be_eliminated"]
RABBIT_TRIGGERS += ["leaves"]
PLAY_TRIGGERS = ["about_to_play", "after_play"]
ATTACK_TRIGGERS = ["after_attack", "eliminated", "about_to_attack", "about_to_be_eliminated"]


@dataclass(frozen=True)
class Scope:
    owner: str
    family: str  # of the owner, or in a grant, of whatever holds it
    trigger: str | None = None  # None in a passive
    them: bool = False  # inside `for`
    own_hand: str | None = "my_hand"  # the hand of whoever chooses
    those: Literal["picked", "looked_at", None] = None
    rolled: bool = False
    guessed: bool = False
    depth: int = 0

    def inside(self, **changes):
        return replace(self, depth=self.depth + 1, **changes)

    def knows(self, word):
        """Whether a zone, a player or a Robot means something here."""
        in_attack = self.trigger in (*ATTACK_TRIGGERS, None)
        if word.startswith(("their_", "them")):
            return self.them
        return {
            "this": bool({self.family, OWNERS[self.owner]} & {"rabbits", "weapons", "side_cards"}),
            "that": self.trigger in RABBIT_TRIGGERS + PLAY_TRIGGERS,
            "those": bool(self.those),
            "this_path": self.family in ("rabbits", "robots") or in_attack,
            "targets": in_attack,
            "victims": self.trigger == "after_attack",
            "weapons_used": in_attack,
            "reach": self.trigger is not None,
        }.get(word, True)

    def among(self, *words):
        """One of the words that mean something here. Those of this very place come up more."""
        known = [word for word in words if self.knows(word)]
        local = [word for word in known if word.startswith(("the", "that"))]
        remembered = [word for word in known if word == "those"]
        return st.sampled_from(known + local * 2 + remembered * len(known))

    def shows_weapons(self, zone):
        return {
            "this": self.family == "weapons",
            "that": self.trigger in PLAY_TRIGGERS,
            "those": self.those == "looked_at",
            "pile market": True,
            "pile traps": self.own_hand == "my_hand",
        }.get(zone, zone in ("discard", "supply", "weapons_used", self.own_hand, *AREAS))


def written(value):
    """A part of a rule file, with the short names of piles written out as the language has them."""
    if isinstance(value, dict):
        return {key: written(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [written(inner) for inner in value]
    if isinstance(value, str) and " " in value:
        whose, pile = value.split()
        return {"pile": pile} | ({"of": "them"} if whose == "their_pile" else {})
    return value


def lazily(make):
    """Build a function's strategy when it is first drawn from.

    The grammar refers to itself and has thousands of scopes, which are too many to build ahead.
    """
    made = cache(make)

    @st.composite
    def drawn(draw, *arguments):
        return draw(made(*arguments))

    return cache(drawn)


def words(*choices):
    return st.sampled_from(choices)


def keys(required=None, /, **optional):
    """A map of the required keys, and now and then an optional one. `if_` stands for `if`."""
    return _maps(required or {}, {k: v for k, v in optional.items() if v is not None})


@st.composite
def _maps(draw, required, optional):
    found = {key: draw(value) for key, value in required.items()}
    for key, value in optional.items():
        if draw(RARELY):
            found[key.rstrip("_")] = draw(value)
    return found


RARELY = words(*[False] * 5, True)


@st.composite
def merged(draw, *maps):
    return {key: value for part in maps for key, value in draw(part).items()}


def weighted(*strategies):
    """Like `one_of`, but a strategy that is listed twice is twice as likely."""
    return st.sampled_from(strategies).flatmap(lambda strategy: strategy)


def mostly(usual, unusual):
    return weighted(usual, usual, usual, unusual)
