"""What the words at one place in an ability can refer to, so that most inventions load."""

from dataclasses import dataclass, replace

from hypothesis import strategies as st

# Invented abilities are added to these printed cards, so a report needs no other definition.
OWNERS = {
    "custom": "house_rules",
    "normal": "rabbits",
    "saw": "weapons",
    "carrot": "robots",
    "jumper": "rabbits",
    "portal": "weapons",
}
RABBITS = ["normal", "jumper", "leader", "immortal"]
WEAPONS = ["saw", "portal", "shield"]

PATHS = ["my_path", "all_paths", "rival_path", "their_path", "this_path", "reach"]
HANDS = ["my_hand", "rival_hand", "their_hand"]
ORCHARDS = ["my_orchard", "their_orchard"]
CARDS = ["this", "that", "targets"]  # wherever they are by now
OPEN_ZONES = [*PATHS, *HANDS, *ORCHARDS, *CARDS, "discard", "weapons_used"]

CARD_TRIGGERS = ["enters", "drawn", "eliminated", "about_to_enter"]
ATTACK_TRIGGERS = ["after_attack", "eliminated"]


@dataclass(frozen=True)
class Scope:
    owner: str
    trigger: str | None = None  # None in a passive
    them: bool = False  # inside `for`
    own_hand: str | None = "my_hand"  # the hand of whoever chooses
    depth: int = 0

    @property
    def family(self):
        return OWNERS[self.owner]

    def inside(self, **changes):
        return replace(self, depth=self.depth + 1, **changes)

    def knows(self, word):
        """Whether a zone or a Robot means something here."""
        in_attack = self.trigger in (*ATTACK_TRIGGERS, None)
        if word.startswith("their_"):
            return self.them
        return {
            "this": self.family in ("rabbits", "weapons"),
            "that": self.trigger in CARD_TRIGGERS,
            "this_path": self.family in ("rabbits", "robots") or in_attack,
            "targets": in_attack,
            "weapons_used": in_attack,
            "reach": self.trigger is not None,
        }.get(word, True)

    def among(self, *words):
        """One of the words that mean something here. Those of this very place come up more."""
        known = [word for word in words if self.knows(word)]
        local = [word for word in known if word.startswith(("their_", "that"))]
        return st.sampled_from(known + local * 2)

    def shows_weapons(self, zone):
        own = zone == "this" and self.family == "weapons"
        return own or zone in ("discard", "weapons_used", self.own_hand)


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
