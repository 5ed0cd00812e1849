"""Moves: their text, their labels and the cards that they involve."""

import re
from functools import lru_cache
from typing import Any

from ...engine import turns
from ...engine.abilities import ACTION_TOPICS, Context, Holder
from ...engine.attacks import Declaration, declare
from ...engine.knowledge import knows_rabbit, knows_weapon
from ...engine.marks import likeness
from ...engine.naming import slot
from ...engine.state import Option, Question, State
from ...engine.zones import HANDS, LETTERS, Zone
from ...rules.base import split_side
from ...rules.compiling import mode_of
from ...words.steps.flow import OneOf
from ...words.steps.luck import Guess
from ..base.records import Counter, Mention, MoveInfo, Place, Purpose, Steps, worded
from ..wording.questions import label_text
from .naming import (
    ability_side,
    english,
    giver_id,
    place_of,
    printed_index,
    rabbit_side,
    source_id,
    upper_side,
)
from .prompts import option_steps, purpose, use_steps
from .views import kept, scratch

SLOT = re.compile(r"[A-Z][0-9]{1,3}")
_plain_mention = lru_cache(maxsize=1 << 12)(Mention)


class Move:
    """A legal move. It is equal to any move with the same text, and to that text itself.

    >>> from rabbitz_rules import Game
    >>> move = Game.from_position({"paths": [["normal-3/saw-2"], []]}).legal_moves()[0]
    >>> move == "super A1", move.label, move.verb, move.path
    (True, 'Super attack on Normal RabbitZ 3 (A1)', 'super', 0)
    """

    __slots__ = ("_option", "_source")

    def __init__(self, option: Option, source: State | MoveInfo) -> None:
        self._option, self._source = option, source

    @property
    def _info(self) -> MoveInfo:
        if not isinstance(self._source, MoveInfo):
            self._source = describe(self._source, self._option)
        return self._source

    @property
    def text(self) -> str:
        """What to pass to `play`."""
        return self._option.text

    @property
    def label(self) -> str:
        """The move in English."""
        return self._info.label

    @property
    def verb(self) -> str:
        """The first word of its text."""
        return self._info.verb

    @property
    def cards(self) -> tuple[int, ...]:
        """The handles of the cards that it hits, plays, picks or sends."""
        return self._info.cards

    @property
    def weapons(self) -> tuple[int, ...]:
        """The handles of the weapons that it attacks with."""
        return self._info.weapons

    @property
    def alike(self) -> tuple[tuple[int, ...], ...]:
        """For each of `weapons` and then `cards`: every handle that would do as well."""
        return self._info.alike

    @property
    def robot(self) -> int | None:
        """The path of the Robot that it uses or charges."""
        return self._info.robot

    @property
    def path(self) -> int | None:
        """The path that it attacks, picks or sends to."""
        return self._info.path

    @property
    def player(self) -> int | None:
        """The player whom it picks or sends to."""
        return self._info.player

    @property
    def free(self) -> bool:
        """Whether it is a free action."""
        return self._info.free

    @property
    def guess(self) -> str | None:
        """The id or tag that it names, in a guess."""
        return self._info.guess

    @property
    def purpose(self) -> Purpose | None:
        """What it attacks, plays, picks or stops picking for."""
        return self._info.purpose

    @property
    def mentions(self) -> tuple[Mention, ...]:
        """The cards of `weapons` and then of `cards`, as its label names them."""
        return self._info.mentions

    @property
    def place(self) -> Place | None:
        """The zone that it picks or sends to."""
        return self._info.place

    @property
    def source(self) -> str | None:
        """The id of what has the ability that it uses, or the option."""
        return self._info.source

    @property
    def side(self) -> str | None:
        """The side whose ability it uses, or else that id."""
        return self._info.side

    @property
    def ability(self) -> int | None:
        """The index of that ability, unless it is granted."""
        return self._info.ability

    @property
    def gives(self) -> Steps | None:
        """What an option does, or one of a card's several offers."""
        return self._info.gives

    def to_dict(self) -> dict[str, Any]:
        """All of these fields, ready for JSON."""
        return self._info.to_dict()

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __eq__(self, other: object) -> bool:
        return self.text == (other.text if isinstance(other, Move) else other)

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        return _described, (self._info,)


def _described(info: MoveInfo) -> Move:
    """A move that belongs to no game, and so is played by its text."""
    return Move(Option(info.text, turns.PASS.work), info)


def answers(s: State) -> dict[str, Option]:
    return kept(s, "answers", lambda s: {option.text: option for option in turns.options(s)})


def meant(s: State, text: str) -> Option | None:
    """The legal move that normalised text stands for. Of a pick's two sides, one will do."""
    found = [option for other, option in answers(s).items() if other.lower() == text.lower()]
    if not found and s.question and s.question.ctx:
        asker, picks = s.question.ctx, [o for o in turns.options(s) if o.card is not None]
        either = asker.ability.remembers or asker.ability.reveals or bool(s.mode.piles)
        picks = [o for o in picks if either or s.at[o.card or 0].kind == "supply"]
        found = [o for o in picks if text.lower() in _other_names(s, s.question.player, o)]
    return found[0] if len(found) == 1 else None


def _other_names(s: State, player: int, option: Option) -> list[str]:
    """A pick by each side that the player knows, with or without the letter of whose card it is."""
    verb, *whose, _ = option.text.lower().split()
    card = option.card
    if verb != "pick" or card is None or s.at[card].kind == "path":
        return []
    sides = [s.rabbits[card].text] if knows_rabbit(s, player, card) else []
    sides += [s.weapons[card].text] if knows_weapon(s, player, card) else []
    names = [*sides, "/".join(sides)]
    return [" ".join([verb, *letter, name]) for letter in ([], whose) for name in names]


def normalise(s: State, typed: str) -> str:
    """Typed text in the form that legal moves have: any case, spacing and order will do."""
    verb, *words = typed.lower().replace(",", " ").split() or [""]
    known = mode_of(s).definitions
    words = [w.upper() if re.fullmatch(r"[a-z][0-9]*", w) and w not in known else w for w in words]
    if verb not in ("use", "super", "charge"):
        return " ".join([verb, *words])
    slots = sorted((w for w in words if SLOT.fullmatch(w)), key=lambda w: (w[0], int(w[1:])))
    rest = [word for word in words if not SLOT.fullmatch(word)]
    if verb == "use" and all(re.fullmatch(r"\w+-[0-9]{1,3}(#[0-9]+)?", word) for word in rest):
        rest.sort(key=lambda word: (split_side(word.partition("#")[0])[::-1], word))
    player = s.question.player if s.question else s.turn
    implied = LETTERS[player] if not s.seating.shared else slots[0][0] if slots else ""
    if verb != "use" and rest == [implied]:
        rest = []
    return " ".join([verb, *rest, *slots])


def describe(s: State, option: Option) -> MoveInfo:
    assert s.question
    verb, uses, zone = option.text.partition(" ")[0], option.uses, option.zone
    cards: tuple[int, ...] = () if option.card is None else (option.card,)
    weapons: tuple[int, ...] = ()
    robot = path = player = None
    if isinstance(uses, Context) and uses.on_card:
        cards = (uses.holder,)
    elif isinstance(uses, Context) and uses.ability.home == "robot":
        robot = uses.holder
    elif zone and verb == "charge":
        robot = zone.seat
    elif zone:
        path, player = (zone.seat, None) if zone.kind == "path" else (None, zone.seat)
    if isinstance(uses, Declaration):
        cards, robot = tuple([s.zones[uses.path][slot] for slot in uses.slots]), uses.robot
        weapons = kept(s, uses.weapons, lambda s: declare(scratch(s), uses).weapons)
    alike = tuple([kept(s, (verb, card), _alike, verb, card) for card in (*weapons, *cards)])
    free, guess = turns.is_free(option), _guess(s, s.question, option)
    meaning = _meaning(s, s.question, option, (*weapons, *cards))
    info = MoveInfo(
        option.text, "", verb, cards, weapons, alike, robot, path, player, free, guess, **meaning
    )
    return worded(info, "label", label_text(english(s), info))


def _guess(s: State, q: Question, option: Option) -> str | None:
    if not isinstance(q.step, Guess):
        return None
    return q.step.choices(mode_of(s).setting.words)[int(option.text.split()[1]) - 1]


def _face(s: State, card: int) -> tuple[str, ...]:
    """The sides by which the decider knows a card."""
    assert s.question
    zone, weapon = s.at[card], s.weapons[card].text
    if s.weapon_up[card]:
        return (weapon,)
    if zone.pile or s.is_side_card(card):
        known = weapon and knows_weapon(s, s.question.player, card)
        return (rabbit_side(s, card, s.question.player), *[weapon] * bool(known))
    if zone is HANDS[s.question.player] and s.question.kind != "order" and weapon:
        both = kept(s, "both sides", lambda s: any("/" in text for text in answers(s)))
        return (s.rabbits[card].text, weapon) if both else (weapon,)
    return (s.rabbits[card].text,)


def _alike(s: State, verb: str, card: int) -> tuple[int, ...]:
    """The cards that would do as well as this one: those like it that no other move names."""
    assert s.question
    zone = s.at[card]
    if s.question.kind == "order" or zone.kind == "path":
        return (card,)
    return tuple(
        sorted({card, *kept(s, (verb, zone), _unlisted, verb, zone).get(_looks(s, card), ())})
    )


def _looks(s: State, card: int) -> object:
    assert s.question
    back = s.at[card].kind in ("burrow", "supply") and knows_weapon(s, s.question.player, card)
    return (
        _face(s, card),
        likeness(scratch(s), card) if s.counters or s.grants else None,
        back and s.weapons[card],
    )


def _unlisted(s: State, verb: str, zone: Zone) -> dict[object, list[int]]:
    assert s.question
    named = {option.card for option in turns.options(s) if option.text.startswith(verb)}
    found: dict[object, list[int]] = {}
    for card in s.zones[zone]:
        if card not in named and (s.weapon_up[card] or knows_rabbit(s, s.question.player, card)):
            found.setdefault(_looks(s, card), []).append(card)
    return found


def _meaning(s: State, q: Question, option: Option, cards: tuple[int, ...]) -> dict[str, Any]:
    """The fields that a move's label is made from."""
    (verb, _, rest), uses = option.text.partition(" "), option.uses
    if isinstance(uses, Context):
        return _use(s, uses, cards)
    if verb == "option" and q.ctx and isinstance(q.step, OneOf):
        return {
            "source": source_id(s, q.ctx.ability),
            "ability": printed_index(s, q.ctx.ability),
            "gives": option_steps(s, q, q.step.one_of[int(rest) - 1]),
        }
    if isinstance(uses, Declaration):
        return {"purpose": "attack", "mentions": _mentions(s, cards)}
    picks = q.kind == "pick"
    if verb not in ("pick", "send"):
        return {"purpose": purpose(q)} if picks else {}
    return {
        "purpose": purpose(q),
        "mentions": (_in_full(s, q.player, cards[0]),) if picks and cards else _mentions(s, cards),
        "place": place_of(option.zone) if option.zone else None,
    }


def _use(s: State, ctx: Context, cards: tuple[int, ...]) -> dict[str, Any]:
    ability = ctx.ability
    offers = {one.uses.ability for one in answers(s).values() if isinstance(one.uses, Context)}
    several = any(other.definition is ability.definition for other in offers - {ability})
    side = ability_side(s, ability, ctx.holder)
    named = (Mention((side,)),) if cards and side else ()
    return {
        "purpose": "play" if ability.home == "hand" else "use",
        "mentions": _mentions(s, cards) if ability.topic in ACTION_TOPICS else named,
        "source": giver_id(ability.definition),
        "side": side,
        "ability": printed_index(s, ability),
        "gives": use_steps(s, ctx) if several else None,
    }


def _mentions(s: State, cards: tuple[int, ...]) -> tuple[Mention, ...]:
    return tuple([kept(s, ("mention", card), _mention, card) for card in cards])


def _mention(
    s: State, card: int, sides: tuple[str, ...] = (), place: Place | None = None
) -> Mention:
    """Off a path, its counters and grants tell it from its twins."""
    sides, holder = sides or _face(s, card), Holder("card", card)
    if s.at[card].kind == "path":
        return _plain_mention(sides, slot(s, card))
    if not (s.counters or s.grants or place):
        return _plain_mention(sides)
    counters = [Counter(*held, card, None) for held in s.counters.get(holder, {}).items()]
    grants = [giver_id(grant.definition) for grant in s.grants if grant.holder == holder]
    return Mention(sides, None, place, tuple(counters), tuple(grants))


def _in_full(s: State, player: int, card: int) -> Mention:
    """A card that is picked. Unless it is the player's own: with its back, and where it lies."""
    zone, weapon = s.at[card], s.weapons[card].text
    if zone is HANDS[player]:
        return _mention(s, card)
    back = weapon and knows_weapon(s, player, card) and not s.weapon_up[card]
    place = place_of(zone) if zone.kind in ("hand", "area", "pile") else None
    return _mention(s, card, (upper_side(s, card, player), *[weapon] * bool(back)), place)
