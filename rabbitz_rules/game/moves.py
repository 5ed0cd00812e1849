"""Moves: their text, their labels and the cards that they involve."""

import re
from typing import Any, NamedTuple, cast

from ..engine.attacks import declare
from ..engine.state import (
    AREA,
    HAND,
    LETTERS,
    PATH,
    WEAPON_UP,
    Choice,
    Ctx,
    Question,
    State,
    Strike,
    slot,
)
from ..rules.base import split_side
from .past import Moment, record
from .records import MoveInfo
from .wording import rabbit_name, robot_name, source_name, weapon_name, zone_name

SLOT = re.compile(r"[A-Z][0-9]{1,3}")


class Move:
    """A legal move. It is equal to any move with the same text, and to that text itself."""

    __slots__ = ("_choice", "_source")
    _choice: Choice
    _source: Moment | MoveInfo

    def _info(self) -> MoveInfo:
        if not isinstance(self._source, MoveInfo):
            self._source = describe(record(self._source), self.text)
        return self._source

    @property
    def text(self) -> str:
        return self._choice[0]

    @property
    def label(self) -> str:
        """The move in English."""
        return self._info().label

    def to_dict(self) -> dict[str, Any]:
        """The text, the label, and the handles, paths and players involved."""
        return self._info().to_dict()

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __eq__(self, other: object) -> bool:
        return self.text == (other.text if isinstance(other, Move) else other)

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        return _described, (self._info(),)


def _described(info: MoveInfo) -> Move:
    """A move that belongs to no game, and so is played by its text."""
    move = Move()
    move._choice, move._source = cast(Choice, (info.text,)), info
    return move


def normalise(s: State, typed: str) -> str:
    """Typed text in the form that legal moves have: any case, spacing and order will do."""
    verb, *words = typed.lower().replace(",", " ").split() or [""]
    words = [
        w.upper() if re.fullmatch(r"[a-z][0-9]*", w) and w not in s.book.kinds else w for w in words
    ]
    if verb not in ("use", "super", "charge"):
        return " ".join([verb, *words])
    slots = sorted((w for w in words if SLOT.fullmatch(w)), key=lambda w: (w[0], int(w[1:])))
    rest = [word for word in words if not SLOT.fullmatch(word)]
    if verb == "use" and all(re.fullmatch(r"\w+-[0-9]{1,3}", word) for word in rest):
        rest.sort(key=lambda word: split_side(word)[::-1])
    implied = LETTERS[s.turn] if not s.book.cooperative else slots[0][0] if slots else ""
    if verb != "use" and rest == [implied]:
        rest = []
    return " ".join([verb, *rest, *slots])


class _Answer(NamedTuple):
    verb: str
    card: int | None
    zone: int | None
    strike: Strike | None
    ctx: Ctx | None


def _answer(choice: Choice) -> _Answer:
    text, _, _, card, zone, uses = choice
    strike, ctx = (uses, None) if isinstance(uses, Strike) else (None, uses)
    return _Answer(text.partition(" ")[0], card, zone, strike, ctx)


def describe(s: State, text: str) -> MoveInfo:
    assert s.question
    q, choice = s.question, _answer(s.answers[text])
    cards: tuple[int, ...] = () if choice.card is None else (choice.card,)
    weapons: tuple[int, ...] = ()
    robot = path = player = None
    if choice.ctx and choice.ctx.card >= 0:
        cards = (choice.ctx.card,)
    elif choice.ctx and choice.ctx.rule.kind.family == "robots":
        robot = choice.ctx.holder
    elif choice.zone and choice.verb == "charge":
        robot = choice.zone - PATH
    elif choice.zone:
        seat = choice.zone - AREA[choice.zone]
        path, player = (seat, None) if AREA[choice.zone] == PATH else (None, seat)
    if choice.strike:
        attack = declare(s, choice.strike)
        cards, weapons, robot = tuple(attack.targets), attack.weapons, choice.strike.robot
    alike = tuple(_alike(s, q, choice, card) for card in (*weapons, *cards))
    label = _label(s, q, choice, cards, weapons)
    return MoveInfo(text, label, choice.verb, cards, weapons, alike, robot, path, player)


def _face(s: State, q: Question, card: int) -> str:
    """What the decider calls a card."""
    zone = s.at[card]
    if s.known[card] & WEAPON_UP:
        return weapon_name(s, card)
    if zone == HAND + q.player and q.kind != "order":
        both = any("/" in text for text in s.answers)
        return f"{rabbit_name(s, card)} / " * both + weapon_name(s, card)
    return rabbit_name(s, card) + (f" ({slot(s, card)})" if AREA[zone] == PATH else "")


def _alike(s: State, q: Question, choice: _Answer, card: int) -> tuple[int, ...]:
    listed = {other.card for other in map(_answer, s.options) if other.verb == choice.verb} - {card}
    others = [] if q.kind == "order" else s.zones[s.at[card]]
    twins = {c for c in others if c not in listed and _face(s, q, c) == _face(s, q, card)}
    return tuple(sorted({card, *twins}))


def _label(
    s: State,
    q: Question,
    choice: _Answer,
    cards: tuple[int, ...],
    weapons: tuple[int, ...],
) -> str:
    what = " + ".join(_face(s, q, card) for card in cards)
    seat = choice.zone - AREA[choice.zone] if choice.zone else 0
    if choice.strike:
        arms = " + ".join(weapon_name(s, card) for card in weapons) or "Super attack"
        if choice.strike.robot is not None and s.book.cooperative:
            arms += f" by {robot_name(s, choice.strike.robot)}"
        return f"{arms} on {what}"
    if choice.ctx:
        rule = choice.ctx.rule
        several = any(other.suffix for other in rule.kind.rules if other.word == rule.word)
        name = what if rule.word == "action" and what else source_name(s, choice.ctx)
        return f"Play {name}" + f", ability {rule.index + 1}" * several
    if choice.verb == "charge":
        return f"Charge {robot_name(s, seat) if s.book.cooperative else 'Robot'}"
    where = ""
    if choice.zone:
        where = zone_name(s, choice.zone) if AREA[choice.zone] == PATH else s.deal.names[seat]
    if choice.verb == "send":
        return f"Send {what} to {where}"
    if choice.card is not None and q.kind == "pick":
        zone, known = s.at[choice.card], s.known[choice.card]
        if zone != HAND + q.player and known >> q.player & 1 and not known & WEAPON_UP:
            what += f" / {weapon_name(s, choice.card)}"
        if AREA[zone] == HAND and zone != HAND + q.player:
            what += f" in {zone_name(s, zone)}"
    if choice.verb == "pick":
        verb = {"discard": "Discard", "order": "Resolve"}.get(q.kind, "Choose")
        return f"{verb} {what or where}"
    return "Done" if q.kind == "pick" else choice.verb.capitalize()
