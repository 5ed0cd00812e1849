"""The one window on the engine that bots and studies have.

It shows hidden sides. So a bot looks through it only at a sample, and never at the real game.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from ..engine import log
from ..engine.abilities import BLANK, NO_CARD, Ability, Context, Family, Grant, Holder, Side
from ..engine.attacks import USES, Declaration, carry_out
from ..engine.chance import below, mix, roll, shuffle
from ..engine.knowledge import EVERYONE, has_shown_rabbit
from ..engine.modifiers import limit, score
from ..engine.naming import face_text
from ..engine.order import advance
from ..engine.scoring import winners
from ..engine.state import Budget, Option, State
from ..engine.turns import PASS, after, is_free, options, resume
from ..engine.zones import BURROW, DISCARD, LIFTED, SUPPLY
from ..rules.compiling import CompiledMode, mode_of
from .game import Game
from .storage.folding import first_root, whole_line
from .storage.past import Earlier, Origin
from .telling.moves import Move
from .telling.views import scratch

# For a bot: a table, the moves there, the table after one, and what can be read off it.
__all__ = [
    "BLANK",
    "BURROW",
    "DISCARD",
    "LIFTED",
    "PASS",
    "SUPPLY",
    "USES",
    "Ability",
    "Budget",
    "CompiledMode",
    "Context",
    "Dealt",
    "Declaration",
    "Fact",
    "Family",
    "Grant",
    "Holder",
    "Option",
    "Side",
    "State",
    "Transcript",
    "after",
    "after_free_hit",
    "below",
    "decider",
    "face_text",
    "first_roll",
    "has_shown_rabbit",
    "is_charge",
    "is_free",
    "limit",
    "mix",
    "mode_of",
    "moves_before",
    "options",
    "roll",
    "rules_have_plans",
    "score",
    "scratch",
    "set_off_by",
    "table_of",
    "transcript",
    "winners",
    "with_dice",
    "with_weapons_shuffled",
]  # fmt: skip


class Dealt(NamedTuple):
    """One card of the game."""

    rabbit: str  # as in normal-2
    weapon: str | None
    start: str  # where the deal put it: burrow, path, box, supply or pile


class Fact(NamedTuple):
    """One thing that happened.

    turn     `player` begins a turn, whose `reason` is "final" in the final round.
    due      `player` is to have the next turn, as things stand when someone is next asked.
    asked    `player` has to decide, while `card` lies on top of the Burrow.
    moved    `card` goes to `zone`, which is `player`'s, for `reason` (as in the event).
    wielded  `player` attacks with the weapon `card`.
    hit      `player` attacks the RabbitZ `card`.
    ability  `player` uses an ability of the definition `source`, on `card` if it is a card's.
    offered  `player` could use an ability of `source`, whether or not they then do.
    looked   `player` sees both sides of `card` where it lies. With None, all see its RabbitZ.
    """

    type: Literal["turn", "due", "asked", "moved", "wielded", "hit", "ability", "offered", "looked"]
    player: int | None
    card: int | None = None  # an index into `Transcript.cards`, which no shuffle changes
    zone: str = ""
    reason: str = ""
    source: str = ""
    ability: int = 0  # which of the abilities printed on `source`, counted from 1


class Transcript(NamedTuple):
    """A game from its deal on, with nothing hidden and nothing put into words."""

    cards: list[Dealt]
    facts: list[Fact]


def table_of(game: Game) -> State:
    """The game's present state. It must not be changed: `after` gives the next one."""
    return game._state


def decider(game: Game) -> int | None:
    """`game.decision.player`, without the cost of wording the question."""
    question = game._state.question
    return question.player if question else None


def moves_before(move: Move) -> int | None:
    """How many moves came before a newly listed one, which everyone knows."""
    return move._source.moves_made if isinstance(move._source, State) else None


def rules_have_plans(move: Move) -> bool:
    """Whether any card carries a plan, in the rules that a newly listed move is from."""
    return isinstance(move._source, State) and bool(mode_of(move._source).plans)


def after_free_hit(s: State, player: int, card: int) -> State:
    """The table if a player's Robot could hit a card now, as the one action of a new turn."""
    table, path = scratch(s), s.at[card]
    table.stack, table.turn, table.actions, table.extra_actions = [], player, 1, 0
    table.used_once = tuple(use for use in s.used_once if use.once_per == "game")
    robot = (s.seating.path[player] or path).seat
    hit = Declaration(player, robot, (), path, (s.zones[path].index(card),))
    return after(table, Option("", carry_out, (hit,)), (), Budget(table.budget.left, one_turn=True))


def set_off_by(s: State, option: Option) -> list[Ability]:
    """The decider's abilities that a move sets off, before the next question or the next turn."""
    assert s.question
    then = after(s, option, (), Budget(s.budget.left, one_turn=True))
    used = [entry for entry in then.log if isinstance(entry, log.Used)]
    return [entry.ability for entry in used if entry.player == s.question.player]


def first_roll(s: State, since: State) -> log.Rolled | None:
    """The first die that was cast on the way to a state."""
    found = None
    while s is not since and s.before:
        if s.lots:
            found = next((entry for entry in s.log if isinstance(entry, log.Rolled)), found)
        s = s.before
    return found


def is_charge(action: Option) -> bool:
    """Of the actions, only a Charge names a path and uses nothing."""
    return bool(action.zone and not action.uses)


def transcript(game: Game) -> Transcript:
    """All that has happened so far in a game that began with a deal."""
    root, facts = first_root(game._origin), list[Fact]()
    dealt = dict(enumerate(range(len(root.at))))  # the card that each handle stands for
    changed = False  # whether the turns have ever left their usual order
    for s in whole_line(game._origin, game._state):
        if s.move and isinstance(laid := s.move.uses, Context) and laid.ability.face_down:
            # The log, which players read, does not name a card that is laid face down.
            facts.append(_about(s, laid.ability, Fact("ability", laid.me, dealt[laid.holder])))
        for entry in s.log:
            if isinstance(entry, log.Shuffled):
                dealt |= {
                    new: dealt[old] for new, old in zip(entry.fresh, entry.order, strict=True)
                }
            elif type(entry) is log.TurnsChanged:
                changed = True
            facts += _facts(s, entry, dealt)
        if s.question:
            top = dealt[s.zones[BURROW][0]] if s.zones[BURROW] else None
            if changed:
                facts.append(Fact("due", advance(s.copy())))
            facts.append(Fact("asked", s.question.player, top))
            for option in options(s):
                if isinstance(ctx := option.uses, Context):
                    facts.append(_about(s, ctx.ability, Fact("offered", ctx.me)))
    faces = zip(root.rabbits, root.weapons, root.at, strict=True)
    return Transcript([Dealt(r.text, w.text or None, zone.kind) for r, w, zone in faces], facts)


def _facts(s: State, entry: log.Entry, dealt: dict[int, int]) -> Sequence[Fact]:
    match entry:
        case log.Moved(card=card, to=zone):
            drawn = entry.ability is s.mode.phase_1 and entry.reason == "ability"
            owned = (
                zone.pile.each if zone.pile else zone.kind in ("path", "hand", "orchard", "area")
            )
            seat = zone.seat if owned else None
            moved = Fact(
                "moved", seat, dealt[card], zone.kind, "phase_1" if drawn else entry.reason
            )
            seen = zone.pile and entry.weapon_audience
            return [moved, Fact("looked", s.owner(zone), dealt[card])] if seen else [moved]
        case log.TurnStarted(player=player):
            return [Fact("turn", player, reason="final" if entry.final else "")]
        case log.Attacked(player=player):
            wielded = [Fact("wielded", player, dealt[card]) for card in entry.weapons]
            return wielded + [Fact("hit", player, dealt[card]) for card in entry.targets]
        case log.Used(player=player, card=card):
            used = Fact("ability", player, None if card == NO_CARD else dealt[card])
            return [_about(s, entry.ability, used)]
        case log.Looked(player=player):
            return [Fact("looked", player, dealt[card]) for card in entry.cards]
        case log.Revealed():
            pairs = zip(entry.cards, entry.weapon_audience, strict=True)
            return [
                Fact("looked", s.turn if who == EVERYONE else None, dealt[c]) for c, who in pairs
            ]
    return ()


def _about(s: State, ability: Ability, fact: Fact) -> Fact:
    source = ability.definition.id
    printed = mode_of(s).definitions.get(source) is ability.definition
    return fact._replace(source=source, ability=ability.index + 1 if printed else 0)


def _restarted(game: Game, root: State) -> Game:
    return Game._at(Origin(game.seed, root, Earlier()), resume(root))


def with_dice(game: Game, rolls: Sequence[int]) -> Game:
    """A new game over again, with its first rolls fixed."""
    root = game._origin.root.copy()
    root.dice = tuple(rolls)
    return _restarted(game, root)


def with_weapons_shuffled(game: Game) -> Game:
    """A new game's deal over again, with the weapon sides shuffled among the deck's cards.

    One-sided cards and tokens stay as they are. In its samples too, a RabbitZ side tells nothing
    of the weapon on its back, or else bots could choose the weapons that they win.
    """
    root = game._origin.root.copy()
    weapons = list(root.weapons)
    cards = [card for card in range(root.deal.packs[1].stop) if weapons[card] is not BLANK]
    backs = [weapons[card] for card in cards]
    shuffle(roll(game.seed)[1], backs)
    for card, back in zip(cards, backs, strict=True):
        weapons[card] = back
    root.weapons, root.deal = tuple(weapons), replace(root.deal, loose_backs=True)
    return _restarted(game, root)
