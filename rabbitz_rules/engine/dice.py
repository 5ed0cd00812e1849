"""Dice: throwing them, and changing what they have come to."""

from . import log
from .abilities import Ability, Happening, Throw
from .happenings import announce
from .listeners import is_heard
from .stack import WORK_PER_STEP, draw_lot, recall, remember, spend
from .state import State


def roll(s: State, throw: Throw) -> None:
    """Throw the dice, and let abilities answer before the steps go on."""
    cast(s, throw, throw.ctx.ability)
    if is_heard(s, "rolled"):
        h = Happening("rolled", throw.ctx.chooser, throw.ctx.chooser)
        h.throw = throw
        s.then(announce, h)


def cast(s: State, throw: Throw, ability: Ability) -> None:
    """Throw each die. Their sum replaces whatever result there was."""
    total = 0
    spend(s, WORK_PER_STEP * (throw.dice - 1), ability)
    for _ in range(throw.dice):
        face = draw_lot(s, range(1, throw.sides + 1), s.dice[0] if s.dice else None)
        s.dice, total = s.dice[1:], total + face
        s.log.append(log.Rolled(throw.ctx.chooser, throw.sides, face, ability))
    remember(s, throw.ctx, recall(s, throw.ctx)._replace(roll=total))


def adjust(s: State, throw: Throw, amount: int, ability: Ability) -> None:
    """A result never goes below 0."""
    memory = recall(s, throw.ctx)
    result = max(0, memory.roll + amount)
    remember(s, throw.ctx, memory._replace(roll=result))
    s.log.append(log.RollAdjusted(throw.ctx.chooser, memory.roll, result, ability))
