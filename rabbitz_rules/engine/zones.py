"""The places where cards lie, and who sits where."""

from functools import cache
from typing import Literal

MAX_PLAYERS = 6
MAX_PATH = 10
LETTERS = "ABCDEF"

Kind = Literal[
    "path", "hand", "orchard", "area", "burrow", "discard", "supply", "pile", "lifted", "box",
    "gone",
]  # fmt: skip
SeenBy = Literal["everyone", "owner", "nobody"]


class Zone:
    """A place for cards. There is one object for each, so `is` compares them."""

    __slots__ = (
        "entered", "entering", "home", "kind", "left", "letter", "newest_first", "pile", "seat",
    )  # fmt: skip

    def __init__(self, kind: Kind, seat: int = 0, pile: "Pile | None" = None) -> None:
        self.pile = pile
        self.home = f"pile {pile.id}" if pile else str(kind)  # of the abilities that work here
        self.left = f"leaves {kind}"  # the topic for a card that has gone
        self.kind, self.seat, self.letter = kind, seat, LETTERS[seat]
        self.newest_first = kind in ("path", "discard", "burrow", "pile")  # others fill at the end
        # The topics that abilities listen to, for a card on its way in and for one that is in.
        self.entering, self.entered = f"about_to_enter {kind}", f"enters {kind}"

    def __repr__(self) -> str:
        return f"{self.home} {self.letter}"


class Pile:
    """A pile that the rules declare: one zone for the table, or one for each player."""

    def __init__(self, id: str, name: str, each: bool, seen_by: SeenBy) -> None:
        self.id: str = id  # typed here, since `Zone` reads it before this class is checked
        self.name, self.each, self.seen_by = name, each, seen_by
        self.zones = tuple([Zone("pile", n, self) for n in range(MAX_PLAYERS if each else 1)])

    def of(self, player: int) -> Zone:
        return self.zones[player if self.each else 0]


BURROW, DISCARD, SUPPLY = Zone("burrow"), Zone("discard"), Zone("supply")
LIFTED = Zone("lifted")  # cards on their way somewhere
BOX = Zone("box")  # the spare Initial RabbitZ
GONE = Zone("gone")  # handles whose cards have taken fresh ones in a shuffle
PATHS = tuple(Zone("path", seat) for seat in range(MAX_PLAYERS))
HANDS = tuple(Zone("hand", seat) for seat in range(MAX_PLAYERS))
ORCHARDS = tuple(Zone("orchard", seat) for seat in range(MAX_PLAYERS))
AREAS = tuple(Zone("area", seat) for seat in range(MAX_PLAYERS))


class Seating:
    """Which zones are whose, and who plays with or against whom."""

    def __init__(
        self,
        count: int,
        shared_paths: int,
        teams: int,
        out: tuple[int, ...],
        backwards: bool = False,
    ) -> None:
        seats = range(count)
        self.count, self.out = count, out
        self.backwards = backwards  # play goes anticlockwise
        self.step = -1 if backwards else 1
        self.shared = bool(shared_paths)  # all defend the same paths and one Orchard
        sides = 1 if self.shared else teams or count
        self.teams = tuple(tuple(seats[first::sides]) for first in range(sides))
        self.players = tuple(player for player in seats if player not in out)

        self.all_paths, self.hands = PATHS[: shared_paths or count], HANDS[:count]
        self.orchards, self.areas = (z[: 1 if self.shared else count] for z in (ORCHARDS, AREAS))
        self.paths = tuple(path for path in self.all_paths if path.seat not in out)
        owned = self.hands if self.shared else PATHS + HANDS + ORCHARDS + AREAS
        self.owners = {zone: zone.seat for zone in owned}
        self.closed = {zones[player] for player in out for zones in (PATHS, HANDS, AREAS)}

        # Each of these is a table by player. Players who are out stand in none of the lists.
        self.path = [None if self.shared else PATHS[player] for player in seats]
        self.orchard = [self.orchards[player % len(self.orchards)] for player in seats]
        self.area = [self.areas[player % len(self.areas)] for player in seats]
        self.team = [self.teams[player % sides] for player in seats]
        circles = [[(me + n * self.step) % count for n in seats] for me in seats]
        self.places = [[circle.index(player) for player in seats] for circle in circles]
        self.in_order = [[p for p in circle if p not in out] for circle in circles]
        self.rivals = [[p for p in self.in_order[me] if p not in self.team[me]] for me in seats]
        self.partners = [
            [p for p in self.in_order[me] if p in self.team[me] and p != me] for me in seats
        ]


seating = cache(Seating)
