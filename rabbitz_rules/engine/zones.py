"""The places where cards lie, and who sits where."""

from functools import cache
from typing import Literal

MAX_PLAYERS = 6
MAX_PATH = 10
LETTERS = "ABCDEF"

Kind = Literal[
    "path", "hand", "orchard", "area", "burrow", "discard", "supply", "lifted", "box", "gone"
]


class Zone:
    """A place for cards. There is one object for each, so `is` compares them."""

    __slots__ = ("entered", "entering", "kind", "letter", "newest_first", "seat")

    def __init__(self, kind: Kind, seat: int = 0) -> None:
        self.kind, self.seat, self.letter = kind, seat, LETTERS[seat]
        self.newest_first = kind in ("path", "discard", "burrow")  # others are filled at the end
        # The topics that abilities listen to, for a card on its way in and for one that is in.
        self.entering, self.entered = f"about_to_enter {kind}", f"enters {kind}"

    def __repr__(self) -> str:
        return f"{self.kind} {self.letter}"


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

    def __init__(self, count: int, shared_paths: int, teams: int, out: tuple[int, ...]) -> None:
        seats = range(count)
        self.count, self.out = count, out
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
        self.clockwise = [[p for p in (*seats[me:], *seats[:me]) if p not in out] for me in seats]
        self.rivals = [[p for p in self.clockwise[me] if p not in self.team[me]] for me in seats]
        self.partners = [
            [p for p in self.clockwise[me] if p in self.team[me] and p != me] for me in seats
        ]


seating = cache(Seating)
