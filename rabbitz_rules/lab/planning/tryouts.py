"""Play one deal under several plans for a card. They share one game until their moves differ."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...bots.greedy import GreedyBot
from ...bots.plans import holders, offering, planned
from ...errors import RabbitzError
from ...game.game import Game
from ...game.insight import BURROW, CompiledMode, Option, State, mix, mode_of, options, table_of
from ...rules.plans import Plan
from ..runs.finished import fortune
from ..runs.schedule import Schedule
from ..runs.trials import dealt, most_decisions, without_gc

_LOST = -100.0  # the score of a plan under which the game cannot be finished
_WIN = 4.0  # in points of lead
_WIN_OUTRIGHT, _LITTLE_LEAD = 30.0, 2.0


class Tryout(NamedTuple):
    """Which card is tried, and under which rules."""

    schedule: Schedule
    side: int
    card: str
    by_wins: bool  # it can decide the game, so that points say little


class Scores(NamedTuple):
    """How the card's first holder fared in one deal."""

    by_plan: tuple[float, ...]  # empty if nobody came to hold it
    decisions: int  # what it cost


class _Branch(NamedTuple):
    game: Game
    plans: list[int]  # those that have all made these moves
    holder: int | None


def try_out(tryout: Tryout, plans: Sequence[Plan], deal: int) -> Scores:
    """Everyone plays as `greedy` does, and the card's first holder follows each plan in turn."""
    schedule, side, card, _ = tryout
    seating = schedule.seating(side, deal)
    if card in schedule.rules(side).robots and card not in seating.robots:
        seating = seating._replace(robots=(card, *seating.robots[1:]))
    try:
        with without_gc():
            return _Tree(tryout, plans, seating.seed).play(dealt(schedule, side, seating))
    except RabbitzError:  # the game fails with no plan at all, which the study will report
        return Scores((), most_decisions(schedule.rules(side)))


class _Tree:
    def __init__(self, tryout: Tryout, plans: Sequence[Plan], seed: int) -> None:
        self._tryout, self._plans, self._seed = tryout, plans, seed
        self._most = most_decisions(tryout.schedule.rules(tryout.side))
        self._decisions = 0

    def play(self, game: Game) -> Scores:
        scores = [_LOST] * len(self._plans)
        branches = [_Branch(game, list(range(len(self._plans))), None)]
        while branches:
            game, plans, holder = branch = branches.pop()
            s = table_of(game)
            if s.question and s.moves_made < self._most:
                branches += self._grown(branch, s, s.question.player)
            elif holder is None:
                return Scores((), self._decisions)
            elif game.over:
                for plan in plans:
                    scores[plan] = self._score(game, holder)
        return Scores(tuple(scores), self._decisions)

    def _grown(self, branch: _Branch, s: State, player: int) -> list[_Branch]:
        """The branches after one more move."""
        game, plans, holder = branch
        card, mode = self._tryout.card, mode_of(s)
        if holder is None and holders(s, card, player):
            holder = player
        others = {other: plan for other, plan in mode.plans.items() if other != card}
        by_choice: dict[tuple[Option, ...], list[int]] = {}
        if holder is not None and player in s.seating.team[holder]:
            for plan in plans:
                allowed = planned(s, {card: _compiled(mode, card, self._plans[plan]), **others})
                by_choice.setdefault(tuple(allowed), []).append(plan)
        else:
            by_choice[tuple(planned(s, others) if others else options(s))] = plans
        by_move: dict[str, list[int]] = {}
        for allowed, some in by_choice.items():
            by_move.setdefault(self._move(game, s, player, allowed), []).extend(some)
        grown = []
        for move, some in by_move.items():
            try:
                (then := game.clone()).play(move)
            except RabbitzError:
                continue
            grown.append(_Branch(then, some, holder))
        return grown

    def _move(self, game: Game, s: State, player: int, allowed: Sequence[Option]) -> str:
        """The bot's luck hangs on the table alone, so an idle move changes no later one."""
        self._decisions += 1
        if len(allowed) == 1:
            return allowed[0].text
        bot = GreedyBot(mix(self._seed, player, len(s.zones[BURROW])))
        return bot.choose(offering(game.seat(player), allowed)).text

    def _score(self, game: Game, holder: int) -> float:
        assert game.result
        lead, win = fortune(game.result, len(table_of(game).seating.teams), holder)
        if self._tryout.by_wins:
            return _WIN_OUTRIGHT * win + max(-_LITTLE_LEAD, min(lead / 3, _LITTLE_LEAD))
        return lead + _WIN * win


_compiled = lru_cache(maxsize=1024)(CompiledMode.plan)
