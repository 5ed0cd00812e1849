"""Following the plans that cards carry. A plan narrows the moves, and a bot chooses among them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Protocol, cast

from ..errors import EffectLoop
from ..game.game import Seat
from ..game.insight import (
    PASS,
    Ability,
    Context,
    Declaration,
    Option,
    State,
    is_charge,
    mode_of,
    options,
    rules_have_plans,
    scratch,
    set_off_by,
    table_of,
)
from ..game.telling.moves import Move
from ..rules.base import split_side
from ..rules.plans import ORDINARY, CompiledHabit
from .shortlist import LONG_TURN

Plans = Mapping[str, Sequence[CompiledHabit]]  # by the id of each one's card


class Bot(Protocol):
    def choose(self, seat: Seat) -> Move | str:
        """One of `seat.legal_moves()`."""
        ...


class FollowingPlans:
    """Any bot, offered only the moves that the plans of its cards leave."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._unplanned: Seat | None = None  # a seat whose rules have no plans

    def choose(self, seat: Seat) -> Move | str:
        if seat is not self._unplanned and (moves := seat.legal_moves())[1:]:
            if rules_have_plans(moves[0]):
                s = table_of(seat.sample(0))
                seat = offering(seat, planned(s, mode_of(s).plans))
            else:
                self._unplanned = seat
        return self._bot.choose(seat)

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "_bot"), name)


class _Offering:
    """A seat that lists only some of the legal moves."""

    def __init__(self, seat: Seat, texts: set[str]) -> None:
        self._seat, self._texts = seat, texts

    def legal_moves(self) -> list[Move]:
        return [move for move in self._seat.legal_moves() if move.text in self._texts]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._seat, name)


def offering(seat: Seat, allowed: Sequence[Option]) -> Seat:
    if len(allowed) == len(seat.legal_moves()):
        return seat
    return cast(Seat, _Offering(seat, {option.text for option in allowed}))


def planned(s: State, plans: Plans) -> Sequence[Option]:
    """The answers that the plans leave. They lapse in a long turn, or it might never end."""
    left = options(s)
    if s.actions + s.free_actions >= LONG_TURN:
        return left
    table = scratch(s)
    for card, plan in plans.items():
        for habit in plan:
            meant = [
                option
                for option in left
                if any(
                    habit.counts(table, _reading(s, habit, holder))
                    for holder in _holders_of(s, option, card, habit)
                )
            ]
            kept = meant if habit.written.always else [one for one in left if one not in meant]
            left = kept or left
    return left


def holders(s: State, card: str, player: int) -> list[int]:
    """The copies of a card that are a player's: their handles, a pilot's paths, or the player."""
    seats, definition = s.seating, mode_of(s).definitions[card]
    paths = [path for path in seats.paths if seats.path[player] in (path, None)]
    if definition.family == "house_rules":
        return [player]
    if definition.family == "robots":
        return [path.seat for path in paths if s.deal.robots[path.seat] is definition]
    zones = [*paths, seats.hands[player], seats.area[player]]
    if any(ability.home == "orchard" for ability in definition.abilities):
        zones.append(seats.orchard[player])
    found = [c for zone in zones for c in s.zones[zone] if s.side_up(c).definition is definition]
    piled = (card for pile in s.mode.piles.values() for card in s.zones[pile.of(player)])
    found += [c for c in piled if any(side.definition is definition for side in s.face(c))]
    lasting = [g for g in s.grants if g.definition.id == card and g.holder == ("player", player)]
    return found + [grant.card for grant in lasting]


def _holders_of(s: State, option: Option, card: str, habit: CompiledHabit) -> Sequence[int]:
    """The copies of a card for which a move is of the kind that a line of its plan is about."""
    q, kind, uses = s.question, habit.written.moves, option.uses
    assert q
    if kind in ORDINARY:
        return holders(s, card, q.player) if _is_ordinary(s, option, kind) else ()
    if kind == "set_off":
        mine = holders(s, card, q.player)
        return mine if mine and _sets_off(s, option, habit) else ()
    if isinstance(uses, Declaration):
        if kind == "hit":
            targets = [s.zones[uses.path][slot] for slot in uses.slots]
            return [target for target in targets if s.rabbits[target].definition.id == card]
        wielded = {split_side(name.partition("#")[0])[0] for name in uses.weapons}
        used = kind == "use" and not habit.written.ability and card in wielded
        return holders(s, card, q.player) if used else ()
    ctx = uses if kind == "use" else q.ctx if option.text == kind else None
    if not isinstance(ctx, Context) or ctx.me != q.player:  # a rival does not follow my plan
        return ()
    if not any(ctx.ability.written is ability for ability in habit.within):
        return ()
    if ctx.grant:
        return holders(s, card, q.player) or [ctx.card]
    return [ctx.holder]


def _sets_off(s: State, option: Option, habit: CompiledHabit) -> bool:
    written = [ability.written for ability in _foreseen(s, option) if not ability.optional]
    return any(one is other for one in written for other in habit.within)


@lru_cache(maxsize=256)  # since many plans are tried on one table
def _foreseen(s: State, option: Option) -> Sequence[Ability]:
    try:
        return set_off_by(s, option)
    except EffectLoop:
        return ()


def _is_ordinary(s: State, option: Option, kind: str) -> bool:
    if isinstance(attack := option.uses, Declaration):
        return kind in ("attack", "weapon_attack" if attack.weapons else "super_attack")
    if kind == "charge":
        return bool(s.question and s.question.kind == "action") and is_charge(option)
    return kind == "pass" and option is PASS


def _reading(s: State, habit: CompiledHabit, holder: int) -> Context:
    """What the words of a line's conditions refer to."""
    assert s.question
    me, family = s.question.player, habit.reader.definition.family
    here = s.at[holder] if family == "rabbits" and s.at[holder].kind == "path" else None
    path = s.seating.all_paths[holder] if family == "robots" else s.seating.path[me] or here
    return Context(habit.reader, holder, me, path, here)
