"""What a move writes down as it is played. Events are built from these, for each viewer."""

from dataclasses import dataclass, field

from .abilities import NO_CARD, Ability, Definition, Family, GrantTerms, Holder
from .zones import Zone


@dataclass(slots=True)
class TurnStarted:
    player: int
    final: bool
    round: int
    extra: bool = False


@dataclass(slots=True)
class Moved:
    card: int
    origin: Zone
    to: Zone
    slot: int
    reason: str
    ability: Ability | None
    weapon_audience: int  # who knows that side afterwards
    weapon_up: bool
    rabbit_audience: int  # or who knows a side card's face
    top: int = NO_CARD  # the Burrow's top card, if the Burrow has changed
    top_weapon_audience: int = 0


@dataclass(slots=True)
class Flipped:
    path: int
    charged: bool
    ability: Ability | None


@dataclass(slots=True)
class Attacked:
    player: int
    robot: int | None
    weapons: tuple[int, ...]
    path: Zone
    targets: tuple[int, ...]


@dataclass(slots=True)
class Used:
    """An ability fires or is played."""

    ability: Ability
    player: int
    card: int
    weapon_audience: int
    weapon_up: bool
    in_vain: bool  # it can do nothing


@dataclass(slots=True)
class Passed:
    player: int
    final: bool


@dataclass(slots=True)
class Declined:
    player: int


@dataclass(slots=True)
class Rolled:
    player: int
    sides: int
    result: int
    ability: Ability


@dataclass(slots=True)
class Looked:
    player: int
    zone: Zone
    cards: tuple[int, ...]
    rabbit_audience: tuple[int, ...]  # for each card, afterwards
    weapon_audience: tuple[int, ...]
    ability: Ability


@dataclass(slots=True)
class Revealed:
    """Everyone is shown some cards."""

    zone: Zone
    cards: tuple[int, ...]
    weapon_audience: tuple[int, ...]  # for each card, afterwards
    weapon_up: tuple[bool, ...]
    ability: Ability | None


@dataclass(slots=True)
class Guessed:
    player: int
    word: str
    ability: Ability


@dataclass(slots=True)
class RollAdjusted:
    player: int  # who rolled
    before: int
    after: int
    ability: Ability


@dataclass(slots=True)
class TurnsChanged:
    change: str  # as in the event
    player: int | None
    ability: Ability | None


@dataclass(slots=True)
class Shuffled:
    """Cards of the Burrow or of a pile change places unseen, and take fresh handles."""

    player: int | None  # who orders them; None for a shuffle
    moved: int
    old: tuple[int, ...]  # ascending, so it says nothing of the new order
    fresh: tuple[int, ...]
    top: int
    top_weapon_audience: int
    ability: Ability
    # The secret: the card that each fresh handle was, which the move's lots hold from this index.
    order: tuple[int, ...] = field(compare=False)
    first_lot: int = field(compare=False)
    pile: Zone | None = None
    audiences: tuple[tuple[int, int], ...] = ()  # in a pile: of each fresh card's two sides


@dataclass(slots=True)
class Marked:
    holder: Holder
    counter: str
    before: int
    after: int
    ability: Ability


@dataclass(slots=True)
class Granted:
    serial: int
    terms: GrantTerms
    holder: Holder
    family: Family
    until: frozenset[str]
    timer: int


@dataclass(slots=True)
class GrantEnded:
    serial: int
    source: Definition
    holder: Holder


@dataclass(slots=True)
class Cancelled:
    topic: str
    card: int
    player: int
    ability: Ability


@dataclass(slots=True)
class Lost:
    player: int
    ability: Ability


Entry = (
    TurnStarted | Moved | Flipped | Attacked | Used | Passed | Declined | Rolled | Looked
    | Shuffled | Marked | Granted | GrantEnded | Cancelled | Lost | Revealed | Guessed
    | RollAdjusted | TurnsChanged
)  # fmt: skip
