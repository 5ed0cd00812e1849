"""Asking a player, asking chance, and the one budget that keeps every call short."""

from collections.abc import Sequence

from ..errors import EffectLoop
from . import log
from .abilities import Ability, Context, Memory
from .chance import below
from .state import Budget, Option, Question, State, Work

# A unit of work is about what it takes to look at one card.
MAX_WORK, WORK_PER_CARD, WORK_PER_STEP = 300_000, 120, 10
WORK_PER_LOOK = 5  # for each card, which is logged and then told to every viewer
MAX_SHUFFLED = 300_000  # cards, in all the shuffles of one game
MAX_QUESTIONS = 300  # between two actions, and one more for each card


def refill(s: State) -> None:
    """Give a new call its budget."""
    s.budget = Budget(MAX_WORK + WORK_PER_CARD * s.deal.card_count)


def spend(s: State, units: int, ability: Ability | None = None) -> None:
    s.budget.left -= units
    if s.budget.left < 0:
        raise loop_error(s, ability)


def loop_error(s: State, ability: Ability | None = None, moves: int = 0) -> EffectLoop:
    """The error that names the abilities at work in this move, and in some `moves` before."""
    if s.question and not moves:  # no move is being played: the table is only being read
        return EffectLoop([ability.definition.id] if ability else [])
    entries, past = s.log[len(s.log) // 2 :], s
    for _ in range(moves):
        past = past.before or past
        entries += past.log
    used = [entry.ability for entry in entries if isinstance(entry, log.Used)]
    last = [entry.ability for entry in s.log if isinstance(entry, log.Used)][-1:]
    names = {one.definition.id for one in used or ([ability] if ability else last)}
    return EffectLoop(sorted(names) or [s.mode.id])


def ask(s: State, question: Question, options: Sequence[Option], always: bool = False) -> None:
    """Stop for an answer, unless there is only one. A player who is out gives the last."""
    if question.player in s.seating.out:
        options, always = options[-1:], False
    if len(options) > 1 or always:
        s.question, s.options = question, options
    elif options:
        s.stack.append((options[0].work, options[0].arguments))


def decline(player: int, instead: Work | None = None, *arguments: object) -> Option:
    return Option("decline", _declined, (player, instead, arguments))


def _declined(s: State, player: int, instead: Work | None, arguments: tuple[object, ...]) -> None:
    s.log.append(log.Declined(player))
    if instead:
        s.stack.append((instead, arguments))


def draw_lot(s: State, among: Sequence[int], fixed: int | None = None) -> int:
    """One of these numbers by chance. A replay gives what chance gave the first time."""
    s.seed, index = below(s.seed, len(among))
    wanted = s.fixed_lots[0] if s.fixed_lots else fixed
    drawn = wanted if wanted is not None and wanted in among else among[index]
    s.fixed_lots, s.lots = s.fixed_lots[1:], (*s.lots, drawn)
    return drawn


def recall(s: State, ctx: Context) -> Memory:
    """What an ability has last picked and rolled."""
    return s.memories.get(ctx) or ctx.memory or (ctx.grant.memory if ctx.grant else Memory())


def remember(s: State, ctx: Context, memory: Memory) -> None:
    spend(s, len(s.memories) // 8, ctx.ability)
    s.memories = {**s.memories, ctx: memory}
