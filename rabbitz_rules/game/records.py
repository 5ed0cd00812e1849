"""What a game shows of itself: frozen records, each ready for JSON."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal

DecisionKind = Literal[
    "action", "react", "may", "pick", "send", "order", "discard", "player", "path"
]


def doc(description: str) -> Any:
    """Declare a field with the description that its schema gives."""
    return field(metadata={"description": description})


def plain(value: Any) -> Any:
    if isinstance(value, Record):
        return value.to_dict()
    return [plain(item) for item in value] if isinstance(value, tuple) else value


@dataclass(frozen=True, slots=True)
class Record:
    def to_dict(self) -> dict[str, Any]:
        """The record as lists, dicts, text and numbers."""
        return {f.name: plain(getattr(self, f.name)) for f in fields(self)}


@dataclass(frozen=True, slots=True)
class Card(Record):
    """A card, as far as the viewer knows it."""

    handle: int = doc("Stays with the card for the whole game, and says nothing about its faces.")
    rabbit: str | None = doc("The RabbitZ side, as in normal-2; null if the viewer never saw it.")
    weapon: str | None = doc("The weapon side, as in saw-2; null if unknown or if there is none.")
    up: Literal["rabbit", "weapon"] = doc("The side that the table sees.")


@dataclass(frozen=True, slots=True)
class Modified(Record):
    """A number on a card that differs from the printed one."""

    handle: int = doc("The card.")
    stat: Literal["strength", "power", "points"] = doc("Which number.")
    value: int = doc("What it is now.")


@dataclass(frozen=True, slots=True)
class Stats(Record):
    """The numbers in force, after all the passive abilities that the viewer knows of."""

    path_length: tuple[int, ...] = doc("The spaces on each path.")
    robot_strength: tuple[int, ...] = doc("The strength of each path's Robot.")
    hand_limit: tuple[int, ...] = doc("Each player's hand limit.")
    points: tuple[int, ...] = doc("The points in each Orchard.")
    modified: tuple[Modified, ...] = doc("The cards whose numbers are not the printed ones.")


@dataclass(frozen=True, slots=True)
class Decision(Record):
    """The question that the game is waiting on."""

    id: int = doc("Pass it to play as 'at', so that a stale click is refused.")
    player: int = doc("Who must answer, which is not always whose turn it is.")
    kind: DecisionKind = doc("What sort of question it is.")
    prompt: str = doc("The question in English.")
    source: str | None = doc("The id of the card, Robot or house rule that asks, if any.")
    card: int | None = doc("The handle of the card that asks, or that may be reacted to.")
    default: str | None = doc("A move for time-outs. Null for everyone but the decider.")


@dataclass(frozen=True, slots=True)
class Result(Record):
    """How a game ended."""

    points: tuple[int, ...] = doc("The points in each Orchard. Fewer is better.")
    winners: tuple[int, ...] = doc("The winners, ascending. Empty if a cooperative game is lost.")
    payoffs: tuple[float, ...] = doc("Per player: a share of 1, or 1 each for a cooperative win.")
    band: str | None = doc("The id of a cooperative game's result band.")


Pile = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class View(Record):
    """All that one player, or a spectator, may know of the table."""

    viewer: int | None = doc("Whose view it is; null for a spectator's.")
    mode: str = doc("The mode's id.")
    cooperative: bool = doc("Whether the players share the paths, the Robots and one Orchard.")
    names: tuple[str, ...] = doc("Each player's name.")
    robots: tuple[str, ...] = doc("The id of each path's Robot.")
    turn: int | None = doc("Whose turn it is; null when the game is over.")
    final_round: bool = doc("Whether the final round has begun.")
    finished: tuple[int, ...] = doc("The players who have ended a final turn, ascending.")
    burrow: int = doc("How many cards are in the Burrow.")
    burrow_top: Card | None = doc("The Burrow's top card.")
    paths: tuple[Pile, ...] = doc("Each path, from the Burrow end.")
    hands: tuple[Pile, ...] = doc("Each player's hand.")
    orchards: tuple[Pile, ...] = doc("Each Orchard; just one in a cooperative game.")
    discard: Pile = doc("The discard pile, top first.")
    lifted: Pile = doc("Cards that are on their way somewhere.")
    charged: tuple[bool, ...] = doc("Whether each path's Robot is charged.")
    stats: Stats = doc("The numbers in force.")
    decision: Decision | None = doc("The open question; null when the game is over.")
    result: Result | None = doc("How the game ended; null until it has.")


@dataclass(frozen=True, slots=True)
class MoveInfo(Record):
    """A legal move."""

    text: str = doc("What to pass to play.")
    label: str = doc("The move in English.")
    verb: str = doc("The first word of the text.")
    cards: tuple[int, ...] = doc("The handles of the cards that it hits, plays, picks or sends.")
    weapons: tuple[int, ...] = doc("The handles of the weapons that it attacks with.")
    alike: tuple[tuple[int, ...], ...] = doc(
        "For each of 'weapons' and then 'cards': every handle that would do as well, itself too."
    )
    robot: int | None = doc("The path of the Robot that it uses or charges.")
    path: int | None = doc("The path that it attacks, picks or sends to.")
    player: int | None = doc("The player whom it picks or sends to.")


@dataclass(frozen=True, slots=True)
class Entry(Record):
    """What a front-end needs to show a RabbitZ, weapon, Robot or house rule."""

    id: str = doc("As in views and moves, where a dash and a number may follow it.")
    family: str = doc("rabbits, weapons, robots or house_rules.")
    name: str = doc("The name that players see.")
    tags: tuple[str, ...] = doc("Its tags.")
    text: tuple[str, ...] = doc("One sentence for each ability, right for the mode.")
    meta: Any = doc("Whatever the rule file gives under 'meta'.")
