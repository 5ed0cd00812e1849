"""What cards and grants are worth that a table's plain numbers do not show.

Most of it is found by trying the thing out on a small table, once for each mode.
"""

from collections.abc import Callable, Mapping
from math import inf
from typing import Any

from ..errors import RabbitzError
from ..game.game import Game
from ..game.insight import (
    BLANK,
    BURROW,
    PASS,
    CompiledMode,
    Grant,
    Side,
    State,
    after,
    limit,
    options,
    score,
    table_of,
    winners,
)
from ..words.base.word import words_in
from ..words.steps.move import Move
from ..words.steps.turn import Lose

RIVAL_OUT = 5.0  # for each player who has lost
UNTRIED = 0.5  # for laying a card of which a trial shows nothing, since its maker saw a use
STATS = {"robot_strength": 0.5, "hand_limit": 0.3, "path_length": 1.5}  # for one more, for good
HORIZON = 10  # the most rounds that a trial lasts
_FOR_GOOD = 3  # rounds
_ROUNDS = 5  # in which a loss is seen coming
Lead = Callable[[State], float]


def _stock(mode: CompiledMode) -> list[str]:
    """Some ordinary cards."""
    return [
        f"{rabbit.text}/{weapon.text}" for rabbit, weapon in mode.initials if weapon is not BLANK
    ]


def _table(mode: CompiledMode, **position: Any) -> State:
    table = {"mode": mode.id, **position}
    return table_of(Game.from_position(table, mode.rules, seed=0, hide_reactions=False))


def _fewest(mode: CompiledMode) -> int:
    low, teams = mode.written.players.at_least, mode.teams or 1
    return low + -low % teams


def _passing(s: State, turns: int) -> State:
    """The table after some turns in which everyone passes, and takes whatever is offered."""
    for _ in range(20 * turns):
        if not s.question or (s.question.kind == "action" and (turns := turns - 1) < 0):
            break
        s = after(s, PASS if s.question.kind == "action" else options(s)[0])
    return s


def _paths(mode: CompiledMode, side: Side, behind: int = 0) -> list[list[str]]:
    """Paths that are empty but for the first, which has this RabbitZ and some cards behind it."""
    ordinary = _stock(mode)[0]
    others: list[list[str]] = [[]] * ((mode.shared_paths or _fewest(mode)) - 1)
    return [[*[ordinary] * behind, f"{side.text}/{ordinary.partition('/')[2]}"], *others]


def points(mode: CompiledMode, side: Side) -> int:
    """Let a RabbitZ walk into a stocked Orchard, and see what that does to the score."""
    stock, players = _stock(mode), _fewest(mode)
    try:
        paths = _paths(mode, side)
        s = _table(
            mode,
            paths=paths,
            orchards=[stock, *([] if mode.shared_paths else paths[1:])],
            final_round=True,
            finished=list(range(1, players)),
        )
        end = _passing(s, 3)
        return side.number if end.ending else score(end, 0) - score(s, 0)
    except (RabbitzError, IndexError):
        return side.number


def deadly(mode: CompiledMode) -> set[str]:
    """The kinds of RabbitZ that can make a player lose."""
    kinds = mode.rules.rabbits.items()
    return {id for id, kind in kinds if any(isinstance(w, Lose) for w in words_in(kind.abilities))}


def rounds_to_loss(mode: CompiledMode, side: Side, slot: int, held: Mapping[str, int]) -> float:
    """How long a player lasts who leaves this RabbitZ alone, with the counters that it holds."""
    slot = min(slot, mode.limits["path_length"] - 1)
    try:
        s = _table(
            mode,
            paths=_paths(mode, side, behind=slot),
            burrow=_stock(mode)[:1] * 60,
            counters={f"A{slot + 1}": dict(held)} if held else {},
        )
        end = _passing(s, _ROUNDS * _fewest(mode) + 1)
    except (RabbitzError, IndexError):
        return inf
    lost = 0 in end.seating.out or (end.ending and 0 not in winners(end))
    return max(end.round - 1, 1) if lost else inf


def draws(mode: CompiledMode) -> int:
    """How many cards a turn takes from the Burrow."""
    try:
        s = _table(mode, burrow=_stock(mode)[:1] * 60)
        return max(1, len(s.zones[BURROW]) - len(_passing(s, 1).zones[BURROW]))
    except RabbitzError:
        return 1


def _trial(mode: CompiledMode, lead: Lead, rounds: int, lasts: bool, **extra: Any) -> float:
    """How much better the first player fares with something on the table, until the game ends.

    That is after this many more turns of theirs, of which the last is in the final round.
    """
    # One middling card throughout, or a skipped draw would change who gets the weak ones.
    ordinary, players = _stock(mode), _fewest(mode)
    card, room = ordinary[len(ordinary) // 2 :][:1], mode.limits["path_length"] - 1
    table = {
        "paths": [card * room] * (mode.shared_paths or players),
        "hands": [card] * players,
        "burrow": card * ((rounds - 1) * players * draws(mode)),
        "final_round": not rounds,
    }
    try:
        plain, changed = _table(mode, **table), _table(mode, **table, **extra)
        gains = [lead(_passing(s, (rounds + 3) * players)) - lead(s) for s in (plain, changed)]
        stats = sum(
            worth * (limit(changed, stat, 0) - limit(plain, stat, 0))
            for stat, worth in STATS.items()
        )
    except RabbitzError:
        return 0.0
    return round(gains[1] - gains[0] + stats * (min(1.0, rounds / _FOR_GOOD) if lasts else 0.3), 6)


def laid(mode: CompiledMode, side: Side, lead: Lead, rounds: int, in_hand: float) -> float:
    """What a card is worth to the player before whom it lies. `in_hand` is a gadget's worth."""
    abilities, stock = side.definition.abilities, _stock(mode)
    if not stock or not any(ability.home == "area" for ability in abilities):
        return 0.0
    rabbit, _, weapon = stock[0].partition("/")
    up = "weapon" if side.definition.family == "weapons" else "rabbit"
    card = {
        "card": f"{rabbit}/{side.text}" if up == "weapon" else f"{side.text}/{weapon}",
        "up": up,
    }
    others: list[list[str]] = [[]] * (0 if mode.shared_paths else _fewest(mode) - 1)
    gain = _trial(mode, lead, rounds, True, areas=[[card], *others])
    if not gain and rounds < HORIZON and _trial(mode, lead, HORIZON, True, areas=[[card], *others]):
        return 0.0  # the game will be over before it does anything
    steps = [
        word.move
        for a in abilities
        for word in words_in(a.written)
        if isinstance(word, Move) and word.lays_this
    ]
    if gain < 0 or any(step.to == "their_area" for step in steps):
        return min(gain, -in_hand - UNTRIED) if gain <= 0 else gain
    return max(gain, in_hand + UNTRIED)


def piled(mode: CompiledMode, pile: str, card: str, lead: Lead) -> float:
    """What a card is worth to the player in whose pile it lies."""
    if not _stock(mode):
        return 0.0
    others: list[list[str]] = [[]] * (_fewest(mode) - 1)
    return _trial(mode, lead, _FOR_GOOD, True, piles={pile: [[card], *others]})


def granted(mode: CompiledMode, grant: Grant, lead: Lead, rounds: int) -> float:
    """What a grant is worth to the player who holds it. One for this turn shows in its moves."""
    if "turn_end" in grant.until:
        return 0.0
    given = {"step": grant.terms.key, "to": "A", "until": sorted(grant.until)}
    return _trial(mode, lead, rounds, not grant.until, grants=[given])


def burden(grant: Grant) -> float:
    """How much harder a grant makes a RabbitZ to be rid of."""
    adds = [
        getattr(a.written, "add", None) for a in grant.definition.abilities if a.topic == "strength"
    ]
    return 0.3 * sum(add for add in adds if isinstance(add, int))
