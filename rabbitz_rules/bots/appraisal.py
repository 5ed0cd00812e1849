"""What cards, grants and counters are worth that a table's plain numbers do not show.

Most of it is found by trying the thing out on a small table, once for each mode.
"""

from collections.abc import Callable, Iterator, Mapping
from math import inf
from typing import Any

from ..errors import RabbitzError
from ..game.game import Game
from ..game.insight import (
    BLANK,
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
from ..rules.models import definitions
from ..words.base.word import words_in
from ..words.queries.condition_word import Condition
from ..words.steps.mark import Mark
from ..words.steps.move import Move
from ..words.steps.turn import Lose, Win

RIVAL_OUT = 5.0  # for each player who has lost
TOWARDS_THE_END = 1.5  # for a counter on the way to a win, or to a loss
TO_SPEND = 0.4  # for a counter that pays for something
UNTRIED = 0.5  # for laying a card of which a trial shows nothing, since its maker saw a use
STATS = {"robot_strength": 0.5, "hand_limit": 0.3, "path_length": 1.5}  # for one more, for good
_TURNS = 3  # each player's, in a trial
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


def _trial(mode: CompiledMode, lead: Lead, lasts: bool, **extra: Any) -> float:
    """How much better the first player fares over some turns with something on the table."""
    # One middling card throughout, or a skipped draw would change who gets the weak ones.
    ordinary, players = _stock(mode), _fewest(mode)
    stock = ordinary[len(ordinary) // 2 :][:1] * 60
    room = mode.limits["path_length"] - 1
    table = {
        "paths": [stock[:room]] * (mode.shared_paths or players),
        "hands": [stock[:1]] * players,
        "burrow": stock,
    }
    try:
        plain, changed = _table(mode, **table), _table(mode, **table, **extra)
        gains = [lead(_passing(s, _TURNS * players + 1)) - lead(s) for s in (plain, changed)]
        stats = sum(
            worth * (limit(changed, stat, 0) - limit(plain, stat, 0))
            for stat, worth in STATS.items()
        )
    except RabbitzError:
        return 0.0
    return gains[1] - gains[0] + stats * (1.0 if lasts else 0.3)


def laid(mode: CompiledMode, side: Side, lead: Lead, in_hand: float) -> float:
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
    gain = _trial(mode, lead, True, areas=[[card], *others])
    steps = [
        word.move
        for a in abilities
        for word in words_in(a.written)
        if isinstance(word, Move) and word.lays_this
    ]
    if gain < 0 or any(step.to == "their_area" for step in steps):
        return min(gain, -in_hand - UNTRIED) if gain <= 0 else gain
    return max(gain, in_hand + UNTRIED)


def granted(mode: CompiledMode, grant: Grant, lead: Lead) -> float:
    """What a grant is worth to the player who holds it. One for this turn shows in its moves."""
    if "turn_end" in grant.until:
        return 0.0
    given = {"step": grant.terms.key, "to": "A", "until": sorted(grant.until)}
    return _trial(mode, lead, not grant.until, grants=[given])


def burden(grant: Grant) -> float:
    """How much harder a grant makes a RabbitZ to be rid of."""
    adds = [
        getattr(a.written, "add", None) for a in grant.definition.abilities if a.topic == "strength"
    ]
    return 0.3 * sum(add for add in adds if isinstance(add, int))


def counters(mode: CompiledMode) -> dict[str, float]:
    """What one more of each counter is worth: some lead to a win or a loss, and some are spent."""
    found: dict[str, float] = {}
    abilities = [ability for *_, d in definitions(mode.rules) for ability in d.abilities]
    for ability in abilities if mode.rules.counters else ():
        words = list(words_in(ability))
        for mark in (word.mark for word in words if isinstance(word, Mark)):
            if (
                mark.of == "me"
                and isinstance(mark.add, int)
                and mark.add < 0
                and ability.spelling == "use_when"
            ):
                found.setdefault(mark.counter, TO_SPEND)
        ending = sum(isinstance(word, Win) - isinstance(word, Lose) for word in words)
        for condition in _conditions(ability) if ending else ():
            if counter := getattr(condition, "counter", None):
                towards = 1 if condition.at_least is not None or condition.exactly else -1
                found[counter] = TOWARDS_THE_END * towards * (1 if ending > 0 else -1)
    return found


def _conditions(value: object) -> Iterator[Condition]:
    if isinstance(value, Condition):
        yield value
    elif isinstance(value, tuple) or hasattr(value, "model_dump"):
        for inner in value if isinstance(value, tuple) else vars(value).values():
            yield from _conditions(inner)
