"""What a game shows of itself: frozen records, each ready for JSON."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields
from functools import cache
from html import escape
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

DecisionKind = Literal[
    "action", "react", "may", "pick", "send", "order", "discard", "player", "path", "option",
    "attack",
]  # fmt: skip
Purpose = Literal[
    "act", "play", "use", "accept", "option", "attack", "target", "resolve", "order", "discard",
    "send", "take", "give", "lay", "move", "eliminate", "choose", "look", "swap", "reveal",
    "guess", "free_action",
]  # fmt: skip
ZoneName = Literal[
    "burrow", "discard", "lifted", "path", "hand", "orchard", "area", "supply", "pile"
]
Asks = Literal[
    "card", "cards", "top_card", "bottom_card", "place", "card_and_place", "player", "rival",
    "partner", "deed", "offer",
]  # fmt: skip
HIDDEN = "?"  # in place of a side: a side card that lies face down
Why = Literal["points", "cards", "tie", "band", "ability", "last_left"]
_BOX = "display:inline-block;padding:.3em .5em;border:1px solid;border-radius:.4em"


def doc(description: str, default: Any = MISSING) -> Any:
    """Declare a field with the description that its schema gives.

    A field that is added to a released record needs a default, for programs and saves that lack it.
    With None, it only explains the others, and equality leaves it out.
    """
    return field(
        default=default, compare=default is not None, metadata={"description": description}
    )


def plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return value.to_dict() if isinstance(value, Record) else value


def _plain_code(value: str, kind: Any) -> str:
    """An expression that does what `plain` does, for a value of one type."""
    origin, parts = get_origin(kind), [a for a in get_args(kind) if a not in (NoneType, ...)]
    if kind in (str, int, bool, float) or origin is Literal:
        return value
    if origin in (Union, UnionType) and len(parts) == 1:
        code = _plain_code(value, parts[0])
        return value if code == value else f"None if {value} is None else {code}"
    if origin is tuple and len(parts) == 1:
        item = _plain_code("item", parts[0])
        return f"list({value})" if item == "item" else f"[{item} for item in {value}]"
    is_record = isinstance(kind, type) and issubclass(kind, Record)
    return f"{value}.to_dict()" if is_record else f"plain({value})"


@cache
def _writer(record: type) -> Callable[[Any], dict[str, Any]]:
    """A record's `to_dict`, written out as a dataclass's own methods are, which is far quicker."""
    items = [f"{f.name!r}: {_plain_code(f'record.{f.name}', f.type)}" for f in fields(record)]
    writer: Callable[[Any], dict[str, Any]] = eval(f"lambda record: {{{', '.join(items)}}}")
    return writer


@dataclass(frozen=True, slots=True)
class Record:
    def to_dict(self) -> dict[str, Any]:
        """The record as lists, dicts, text and numbers."""
        return _writer(self.__class__)(self)  # type: ignore[arg-type]


R = TypeVar("R", bound=Record)


def worded(record: R, field: str, english: str) -> R:
    """Finish a new record with the English that was made from its other fields."""
    object.__setattr__(record, field, english)
    return record


@dataclass(frozen=True, slots=True)
class Card(Record):
    """A card, as far as the viewer knows it."""

    handle: int = doc("Stays with the card until it is shuffled, and says nothing of its faces.")
    rabbit: str | None = doc(
        "The RabbitZ side, as in normal-2, or a side card's id; null if the viewer never saw it."
    )
    weapon: str | None = doc("The weapon side, as in saw-2; null if unknown or if there is none.")
    up: Literal["rabbit", "weapon", "side_card"] = doc(
        "The side that the table sees, or that it is a side card."
    )

    def to_dict(self) -> dict[str, Any]:
        return {"handle": self.handle, "rabbit": self.rabbit, "weapon": self.weapon, "up": self.up}

    def __repr__(self) -> str:
        return f"<Card {self.handle}: {self.rabbit or '?'}/{self.weapon or '?'}>"

    def _repr_html_(self) -> str:
        sides = [self.rabbit, self.weapon][:: -1 if self.up == "weapon" else 1]
        upper, lower = (escape(side or "?") for side in sides)
        return f'<span style="{_BOX}"><b>{upper}</b><br><small>{lower}</small></span>'


@dataclass(frozen=True, slots=True)
class Place(Record):
    """A zone."""

    zone: ZoneName = doc("What sort of zone.")
    seat: int | None = doc("Which path, hand, Orchard, area or player's pile; else null.")
    pile: str | None = doc("The id of a pile.", None)

    def to_dict(self) -> dict[str, Any]:
        return {"zone": self.zone, "seat": self.seat, "pile": self.pile}


@dataclass(frozen=True, slots=True)
class Glimpse(Record):
    """A card in the Burrow of which the viewer knows more than its top shows to all."""

    depth: int = doc("How many cards lie above it.")
    card: Card = doc("The card.")


@dataclass(frozen=True, slots=True)
class Counter(Record):
    """Counters of one kind. If neither a card nor a player has them, the game does."""

    counter: str = doc("The counter's id.")
    count: int = doc("How many, at least 1.")
    card: int | None = doc("The handle of the card that has them.")
    player: int | None = doc("The player who has them.")


@dataclass(frozen=True, slots=True)
class Grant(Record):
    """Abilities that a player or a card holds for a while."""

    id: int = doc("Tells it from the game's other grants.")
    source: str = doc("The id of the card, Robot or house rule that gave it.")
    card: int | None = doc("The handle of the card that holds it.")
    player: int | None = doc("The player who holds it.")
    until: tuple[str, ...] = doc("It ends at the first of these, and never if there is none.")
    text: str = doc("What it does, in English.")
    lasts: str = doc("How long it lasts, in English, as in 'this turn'.")
    timer: int | None = doc("The player whose turns 'until' counts.", None)
    blank: bool = doc("Whether the card has lost its printed abilities while it lasts.", False)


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
    points: tuple[int, ...] = doc("The score of each Orchard.")
    modified: tuple[Modified, ...] = doc("The cards whose numbers are not the printed ones.")


@dataclass(frozen=True, slots=True)
class Steps(Record):
    """A part of an ability."""

    text: str = doc("It in English, as generated for the player who is asked.")
    steps: tuple[dict[str, Any], ...] = doc("Its steps, as a rule file spells them.")


@dataclass(frozen=True, slots=True)
class Moment(Record):
    """What has happened or is about to, as far as everyone sees it."""

    trigger: str = doc("Its word in rule files, such as about_to_enter.")
    player: int = doc("Whose moment it is.")
    side: str | None = doc("The side of its card that is on show; '?' for a face-down side card.")
    place: Place | None = doc("The zone that is entered or left, or where it happens.")
    targets: tuple[str, ...] = doc("The RabbitZ sides of the cards that its attack hits.")


@dataclass(frozen=True, slots=True)
class Limits(Record):
    """How far a choice of cards may still go. They are chosen one at a time."""

    cards: int | None = doc("How many more are wanted at most; null for no limit.")
    strength: int | None = doc("The most that their strengths may add up to; null for no limit.")
    may_stop: bool = doc("Whether the player may decline to choose more.")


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
    purpose: Purpose | None = doc("What the answer is for.", None)
    roll: int | None = doc("What the dice have come to, if the question is about a roll.", None)
    final_round: bool | None = doc("Whether the final round has begun.", None)
    moment: Moment | None = doc("For a reaction: what may be answered.", None)
    side: str | None = doc("The side that asks, as in jumper-2; else as 'source'.", None)
    ability: int | None = doc("The index of the ability that asks; null if it is granted.", None)
    owner: int | None = doc("Whom that ability calls 'you'.", None)
    step: Steps | None = doc("The step that asks. For a reaction, the ability's steps.", None)
    asks: Asks | None = doc("What that step wants to know.", None)
    limits: Limits | None = doc("For a choice of cards. Null for everyone but the decider.", None)
    gives: Steps | None = doc("For an offer: what accepting does.", None)
    costs: Steps | None = doc("For an offer: what declining does, if anything.", None)


@dataclass(frozen=True, slots=True)
class Result(Record):
    """How a game ended."""

    points: tuple[int, ...] = doc("The score of each Orchard. Fewer points are better.")
    winners: tuple[int, ...] = doc("The winners, ascending. Empty if a cooperative game is lost.")
    payoffs: tuple[float, ...] = doc("Per player: a share of 1, or 1 each for a cooperative win.")
    band: str | None = doc("The id of a cooperative game's result band.")
    reason: Why | None = doc(
        "What decided it: the fewest points; with equal points, the fewest cards; a tie in both;"
        " the band; an ability that names the winner; or all others being out.",
        None,
    )
    source: str | None = doc(
        "The id of what has the ability that ended the game, if one did.", None
    )


Pile = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class NamedPile(Record):
    """A pile that the rules declare. If each player has one, each is listed."""

    id: str = doc("The pile's id.")
    name: str = doc("The name that players see.")
    owner: int | None = doc("Whose it is; null for the table's.")
    seen_by: Literal["everyone", "owner", "nobody"] = doc("Who sees its faces and weapons.")
    cards: Pile = doc("Its cards, top first, as far as the viewer knows them.")


@dataclass(frozen=True, slots=True)
class TurnOrder(Record):
    """How the coming turns differ from the usual ones."""

    reversed: bool = doc("Whether play goes from each seat to the one before it.", False)
    extra: tuple[int, ...] = doc("The players who are owed an extra turn, in order.", ())
    skipped: tuple[int, ...] = doc("A player for each turn that is to be missed.", ())


USUAL_ORDER = TurnOrder()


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
    areas: tuple[Pile, ...] = doc("Each player's laid cards; just one pile if cooperative.", ())
    supply: Pile = doc("The supply.", ())
    looked: tuple[Glimpse, ...] = doc("What the viewer knows of the Burrow, from the top.", ())
    counters: tuple[Counter, ...] = doc("All counters.", ())
    grants: tuple[Grant, ...] = doc("The grants in force, oldest first.", ())
    teams: tuple[tuple[int, ...], ...] = doc("The players of each team, if the mode has teams.", ())
    out: tuple[int, ...] = doc("The players who have lost, ascending.", ())
    round: int = doc("The round under way, from 1.", 1)
    piles: tuple[NamedPile, ...] = doc("The piles that the rules declare.", ())
    order: TurnOrder = doc("The direction of play, and the extra and skipped turns.", USUAL_ORDER)

    def __repr__(self) -> str:
        whose = "a spectator" if self.viewer is None else self.names[self.viewer]
        stage = f"{self.names[self.decision.player]} to decide" if self.decision else "over"
        return f"<View of {whose}: {self.burrow} in the Burrow, {stage}>"

    def _repr_html_(self) -> str:
        """The table as a notebook shows it."""

        def row(title: str, *cells: str) -> str:
            return (
                f"<tr><th>{escape(title)}</th>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"
            )

        def carried(card: int | None, player: int | None) -> str:
            held = [
                f"{c.count} {c.counter}"
                for c in self.counters
                if (c.card, c.player) == (card, player)
            ]
            held += [g.text for g in self.grants if (g.card, g.player) == (card, player)]
            return escape("; ".join(held))

        def pile(cards: Pile) -> str:
            return " ".join(card._repr_html_() + carried(card.handle, None) for card in cards)

        rows = [
            row("Burrow", str(self.burrow), pile((self.burrow_top,) if self.burrow_top else ()))
        ]
        for path, (cards, charged) in enumerate(zip(self.paths, self.charged, strict=True)):
            rows.append(
                row(f"Path {'ABCDEF'[path]}", "charged" if charged else "discharged", pile(cards))
            )
        for name, hand in zip(self.names, self.hands, strict=True):
            rows.append(row(f"{name}'s hand", str(len(hand)), pile(hand)))
        owners = ["The"] if self.cooperative else [f"{name}'s" for name in self.names]
        for owner, cards, points in zip(owners, self.orchards, self.stats.points, strict=True):
            rows.append(row(f"{owner} Orchard", f"{points} points", pile(cards)))
        rows += [
            row(f"{owner} area", "", pile(a))
            for owner, a in zip(owners, self.areas, strict=False)
            if a
        ]
        for named in self.piles:
            whose = "" if named.owner is None else f"{self.names[named.owner]}'s "
            rows.append(row(whose + named.name, str(len(named.cards)), pile(named.cards)))
        rows.append(row("Discard pile", str(len(self.discard)), pile(self.discard[:1])))
        rows += [row("On the way", "", pile(self.lifted))] * bool(self.lifted)
        for player, name in (*enumerate(self.names), (None, "The game")):
            rows += [row(f"{name} has", "", held)] if (held := carried(None, player)) else []
        if asked := self.decision:
            caption = f"{self.names[asked.player]}: {asked.prompt}"
        else:
            winners = [self.names[n] for n in (self.result.winners if self.result else ())]
            caption = f"The game is over. Won by: {', '.join(winners) or 'nobody'}."
        return f"<table><caption>{escape(caption)}</caption>{''.join(rows)}</table>"


@dataclass(frozen=True, slots=True)
class Mention(Record):
    """A card as a move's label names it, which is enough to tell it from the other answers."""

    sides: tuple[str, ...] = doc("One side or both; '?' for a face-down side card.")
    slot: str | None = doc("Where it stands on a path, as in B2.", None)
    place: Place | None = doc("Where else it lies, if that needs saying.", None)
    counters: tuple[Counter, ...] = doc("Its counters, unless it is on a path.", ())
    grants: tuple[str | None, ...] = doc("The source of each of its grants, likewise.", ())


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
    free: bool = doc("Whether it is a free action.", False)
    guess: str | None = doc("The id or tag that it names, in a guess.", None)
    purpose: Purpose | None = doc("What it attacks, plays, picks or stops picking for.", None)
    mentions: tuple[Mention, ...] = doc("The cards of 'weapons' and then of 'cards'.", ())
    place: Place | None = doc("The zone that it picks or sends to.", None)
    source: str | None = doc("The id of what has the ability that it uses, or the option.", None)
    side: str | None = doc("The side whose ability it uses, as in jumper-2; else the id.", None)
    ability: int | None = doc("The index of that ability; null if it is granted.", None)
    gives: Steps | None = doc("What an option does, or one of a card's several offers.", None)


@dataclass(frozen=True, slots=True)
class Entry(Record):
    """What a front-end needs to show a RabbitZ, weapon, Robot or house rule."""

    id: str = doc("As in views and moves, where a dash and a number may follow it.")
    family: str = doc("rabbits, weapons, robots, house_rules or side_cards.")
    name: str = doc("The name that players see.")
    tags: tuple[str, ...] = doc("Its tags.")
    text: tuple[str, ...] = doc("Its own text, or else a sentence for each ability in the mode.")
    meta: Any = doc("Whatever the rule file gives under 'meta'.")
    flavour: str | None = doc("Its line of colour, if it has one.", None)
    translations: dict[str, dict[str, str]] | None = doc(
        "By language: any of its name, text and flavour.", None
    )
    badge: str | None = doc("What is printed in place of its strength, if anything is.", None)
    piles: dict[str, int] | None = doc(
        "For a side card: its copies, by the pile that it starts in.", None
    )

    def _repr_html_(self) -> str:
        lines = "".join(f"<br>{escape(line)}" for line in self.text)
        return f'<span style="{_BOX};max-width:20em"><b>{escape(self.name)}</b>{lines}</span>'
