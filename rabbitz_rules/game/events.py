"""The kinds of event. Every viewer gets the same sequence, with hidden sides left out."""

from dataclasses import dataclass
from typing import Literal

from .records import Card, Decision, Record, Result, Stats, doc

ZoneName = Literal["burrow", "discard", "lifted", "path", "hand", "orchard"]
Reason = Literal["phase_1", "ability", "overflow", "eliminated", "spent", "hand_limit", "sweep"]


@dataclass(frozen=True, slots=True)
class Place(Record):
    """A zone."""

    zone: ZoneName = doc("What sort of zone.")
    seat: int | None = doc("Which path, hand or Orchard; null for the other zones.")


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
    burrow_top: Card | None = doc("If it left the Burrow: the card that it uncovered, if any.")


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


@dataclass(frozen=True, slots=True)
class AbilityUsed(BaseEvent):
    """An ability fires or is played."""

    type: Literal["ability_used"] = doc("The kind of event.")
    player: int = doc("Whom the ability calls 'you'.")
    source: str = doc("The id of the card, Robot or house rule.")
    ability: int = doc("Its index in that definition's abilities and in its catalog text.")
    card: Card | None = doc("The card that has it, if any. A weapon shows its side to all.")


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
class Asked(BaseEvent):
    """The game stops for an answer."""

    type: Literal["asked"] = doc("The kind of event.")
    decision: Decision = doc("The question.")
    turn: int = doc("Whose turn it is.")
    stats: Stats = doc("The numbers in force.")


@dataclass(frozen=True, slots=True)
class Ended(BaseEvent):
    """The game is over."""

    type: Literal["ended"] = doc("The kind of event.")
    result: Result = doc("How it ended.")
    stats: Stats = doc("The numbers in force.")


Event = (
    TurnStarted | Moved | RobotFlipped | Attacked | AbilityUsed | Passed | Declined | Asked | Ended
)
