"""The kinds of event. Every viewer gets the same sequence, with hidden sides left out."""

from dataclasses import dataclass
from typing import Literal

from .records import (
    USUAL_ORDER,
    Card,
    Counter,
    Decision,
    Glimpse,
    Grant,
    NamedPile,
    Record,
    Result,
    Stats,
    TurnOrder,
    doc,
)
from .records import Place as Place

Reason = Literal[
    "phase_1",
    "ability",
    "overflow",
    "eliminated",
    "spent",
    "hand_limit",
    "sweep",
    "swap",
    "lost",
    "ending",
    "shift",
]


@dataclass(frozen=True, slots=True)
class BaseEvent(Record):
    """Something that happened. `str()` gives its text."""

    type: str = doc("The kind of event. Ignore kinds that you do not know.")
    index: int = doc("Its place among all the game's events, from 0.")
    text: str = doc("What happened, in English.")

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class TurnStarted(BaseEvent):
    """A turn begins."""

    type: Literal["turn_started"] = doc("The kind of event.")
    player: int = doc("Whose turn it is.")
    final_round: bool = doc("Whether it is a final turn.")
    round: int | None = doc("The round that it belongs to, from 1.", None)
    extra: bool = doc("Whether it is an extra turn.", False)


@dataclass(frozen=True, slots=True)
class Moved(BaseEvent):
    """A card goes from one zone to another."""

    type: Literal["moved"] = doc("The kind of event.")
    card: Card = doc("The card, as the viewer knows it afterwards.")
    origin: Place = doc("Where it was.")
    to: Place = doc("Where it is now.")
    slot: int = doc("Its index in that zone's list.")
    reason: Reason = doc("Why it moved.")
    source: str | None = doc("The id of what has the ability that moved it, if one did.")
    burrow_top: Card | None = doc("If it left or entered the Burrow: the top card now, if any.")


@dataclass(frozen=True, slots=True)
class RobotFlipped(BaseEvent):
    """A Robot is charged or discharged."""

    type: Literal["robot_flipped"] = doc("The kind of event.")
    path: int = doc("The Robot's path.")
    charged: bool = doc("Whether it is charged now.")
    source: str | None = doc("The id of what has the ability that did it, if one did.")


@dataclass(frozen=True, slots=True)
class Attacked(BaseEvent):
    """An attack is declared."""

    type: Literal["attacked"] = doc("The kind of event.")
    player: int = doc("The attacker.")
    path: int = doc("The path that is attacked.")
    robot: int | None = doc("The path of the Robot, in a super attack.")
    weapons: tuple[int, ...] = doc("The handles of the weapons.")
    targets: tuple[int, ...] = doc("The handles of the cards that are hit.")
    weapon_sides: tuple[str, ...] = doc("The side of each of the weapons, as in saw-2.", ())
    target_sides: tuple[str, ...] = doc("The RabbitZ side of each of the targets.", ())


@dataclass(frozen=True, slots=True)
class AbilityUsed(BaseEvent):
    """An ability fires or is played."""

    type: Literal["ability_used"] = doc("The kind of event.")
    player: int = doc("Whom the ability calls 'you'.")
    source: str = doc("The id of the card, Robot or house rule.")
    ability: int = doc("Its index in that definition's abilities, or in its grant's.")
    card: Card | None = doc("The card that has it, if any. A weapon shows its side to all.")
    side: str | None = doc("The side that has it, as in jumper-2; else as 'source'.", None)
    how: Literal["played", "used", "fired", "in_vain"] | None = doc(
        "The player plays it from a hand or uses it; or it fires, to some effect or to none.", None
    )


@dataclass(frozen=True, slots=True)
class Passed(BaseEvent):
    """A player passes."""

    type: Literal["passed"] = doc("The kind of event.")
    player: int = doc("Who passes.")
    final_round: bool = doc("Whether this ends a final turn.")


@dataclass(frozen=True, slots=True)
class Declined(BaseEvent):
    """A player does not take up an offer."""

    type: Literal["declined"] = doc("The kind of event.")
    player: int = doc("Who declines.")


@dataclass(frozen=True, slots=True)
class Rolled(BaseEvent):
    """A die is rolled."""

    type: Literal["rolled"] = doc("The kind of event.")
    player: int = doc("Who rolls it.")
    sides: int = doc("How many sides it has.")
    result: int = doc("What it shows.")
    source: str | None = doc("The id of what has the ability.")


@dataclass(frozen=True, slots=True)
class Looked(BaseEvent):
    """A player looks at both sides of some cards."""

    type: Literal["looked"] = doc("The kind of event.")
    player: int = doc("Who looks.")
    place: Place = doc("Where the cards lie.")
    cards: tuple[Card, ...] = doc("The cards, as the viewer knows them afterwards.")
    source: str | None = doc("The id of what has the ability.")
    own: bool | None = doc("Whether the viewer is the one who looks.", None)


@dataclass(frozen=True, slots=True)
class Shuffled(BaseEvent):
    """Cards of the Burrow or of a pile change places unseen, and take fresh handles."""

    type: Literal["shuffled"] = doc("The kind of event.")
    player: int | None = doc("Who puts them in order; null for a shuffle.")
    count: int = doc("How many cards are moved.")
    burrow_top: Card | None = doc("The Burrow's top card afterwards.")
    source: str | None = doc("The id of what has the ability.")
    place: Place | None = doc("The pile, unless it is the Burrow.", None)
    cards: tuple[Card, ...] = doc("The pile's cards afterwards, top first.", ())


@dataclass(frozen=True, slots=True)
class Revealed(BaseEvent):
    """Everyone is shown some cards."""

    type: Literal["revealed"] = doc("The kind of event.")
    place: Place = doc("Where the cards lie.")
    cards: tuple[Card, ...] = doc("The cards, as the viewer knows them afterwards.")
    source: str | None = doc("The id of what has the ability, if one did it.")


@dataclass(frozen=True, slots=True)
class Guessed(BaseEvent):
    """A player names a kind of card."""

    type: Literal["guessed"] = doc("The kind of event.")
    player: int = doc("Who guesses.")
    guess: str = doc("The id or tag that they name.")
    source: str | None = doc("The id of what has the ability.")


@dataclass(frozen=True, slots=True)
class RollAdjusted(BaseEvent):
    """An ability changes what the dice have come to."""

    type: Literal["roll_adjusted"] = doc("The kind of event.")
    player: int = doc("Who rolled.")
    result: int = doc("What the roll comes to now.")
    change: int = doc("How much more that is.")
    source: str | None = doc("The id of what has the ability.")


@dataclass(frozen=True, slots=True)
class TurnsChanged(BaseEvent):
    """The coming turns change."""

    type: Literal["turns_changed"] = doc("The kind of event.")
    change: Literal["extra", "skip", "missed", "reverse"] = doc(
        "A player is owed a turn, is to miss one, or misses one now; or play is reversed."
    )
    player: int | None = doc("Whose turn it is about; null when play is reversed.")
    source: str | None = doc("The id of what has the ability, if one did it.")


@dataclass(frozen=True, slots=True)
class Marked(BaseEvent):
    """An ability changes the counters of a card, of a player, or else of the game."""

    type: Literal["marked"] = doc("The kind of event.")
    counter: str = doc("The counter's id.")
    count: int = doc("How many there are now.")
    change: int = doc("How many more that is.")
    card: int | None = doc("The handle of the card that has them.")
    player: int | None = doc("The player who has them.")
    source: str | None = doc("The id of what has the ability.")
    side: str | None = doc("The card's side that is up; '?' for a face-down side card.", None)


@dataclass(frozen=True, slots=True)
class Granted(BaseEvent):
    """A player or a card gets abilities."""

    type: Literal["granted"] = doc("The kind of event.")
    grant: Grant = doc("The grant, as it begins.")
    source: str | None = doc("The id of what gave it; null for Phase 1.", None)
    side: str | None = doc("The upper side of the card that holds it, or '?'.", None)


@dataclass(frozen=True, slots=True)
class GrantEnded(BaseEvent):
    """A grant ends."""

    type: Literal["grant_ended"] = doc("The kind of event.")
    id: int = doc("The grant's id.")
    source: str | None = doc("The id of what gave it; null for Phase 1.", None)
    card: int | None = doc("The handle of the card that held it.", None)
    player: int | None = doc("The player who held it.", None)
    side: str | None = doc("That card's side that is up; '?' for a face-down side card.", None)


@dataclass(frozen=True, slots=True)
class Cancelled(BaseEvent):
    """What was about to happen does not."""

    type: Literal["cancelled"] = doc("The kind of event.")
    what: Literal["play", "attack", "elimination"] = doc("What is cancelled.")
    player: int = doc("Whose it was.")
    card: int | None = doc("The handle of the card that was played, or that is spared.")
    source: str | None = doc("The id of what has the ability.")
    side: str | None = doc("That card's side, as in portal or normal-2.", None)


@dataclass(frozen=True, slots=True)
class Lost(BaseEvent):
    """A player is out of the game."""

    type: Literal["lost"] = doc("The kind of event.")
    player: int = doc("Who is out.")
    source: str | None = doc("The id of what has the ability.")


@dataclass(frozen=True, slots=True)
class Asked(BaseEvent):
    """The game stops for an answer."""

    type: Literal["asked"] = doc("The kind of event.")
    decision: Decision = doc("The question.")
    turn: int = doc("Whose turn it is.")
    stats: Stats = doc("The numbers in force.")
    counters: tuple[Counter, ...] = doc("All counters.", ())
    grants: tuple[Grant, ...] = doc("The grants in force.", ())
    looked: tuple[Glimpse, ...] = doc("What the viewer knows of the Burrow.", ())
    piles: tuple[NamedPile, ...] = doc("The piles that the rules declare.", ())
    order: TurnOrder = doc("The direction of play, and the extra and skipped turns.", USUAL_ORDER)


@dataclass(frozen=True, slots=True)
class Ended(BaseEvent):
    """The game is over."""

    type: Literal["ended"] = doc("The kind of event.")
    result: Result = doc("How it ended.")
    stats: Stats = doc("The numbers in force.")
    counters: tuple[Counter, ...] = doc("All counters.", ())
    grants: tuple[Grant, ...] = doc("The grants in force.", ())
    looked: tuple[Glimpse, ...] = doc("What the viewer knows of the Burrow.", ())
    piles: tuple[NamedPile, ...] = doc("The piles that the rules declare.", ())
    order: TurnOrder = doc("The direction of play, and the extra and skipped turns.", USUAL_ORDER)


Event = (
    TurnStarted | Moved | RobotFlipped | Attacked | AbilityUsed | Passed | Declined | Rolled
    | Looked | Shuffled | Marked | Granted | GrantEnded | Cancelled | Lost | Asked | Ended
    | Revealed | Guessed | RollAdjusted | TurnsChanged
)  # fmt: skip
