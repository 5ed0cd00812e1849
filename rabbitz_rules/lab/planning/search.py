"""Search for each card's best plan: first among plain habits, and then around the best of those."""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import NamedTuple

from ...game.insight import Family, mix
from ...rules.compiling import compiled
from ...rules.loading import Rules
from ...rules.plans import ORDINARY, Plan
from ...words.base.word import words_in
from ...words.queries.counters import CounterOf
from ...words.steps.turn import Lose, Win
from ..runs.schedule import Schedule
from ..runs.workers import Workers
from .habits import Habits, Way
from .race import Heat, race
from .tryouts import Scores, Tryout, try_out

EFFORT = 100_000  # decisions, which is about 1,300 games of three players
_CROWDING = 0.55  # each card gets the effort divided by this power of their number
_MOST = 70_000  # for any one card, so that a small study stays within a minute
_FIRST_SHARE = 0.55  # of a card's effort, for the plain habits
_SURE, _LIKELY = 2.0, 1.3  # standard errors of gain, to have a plan at all and to refine one
_NOTABLE = 0.1  # of the gain so far, for a plan to grow longer
_CONTROL = 5_000  # decisions, to see whether a habit helps without the card
_ANYONE = "any_player_at_all"  # a house rule that does nothing, to try habits without the card

Search = Generator[Heat, list[Scores], None]


class Subject(NamedTuple):
    """A card in one of a study's rule sets."""

    side: int
    family: Family
    card: str


def decides_games(rules: Rules, family: str, card: str) -> bool:
    """Whether a card can win or lose a game outright, whatever the points."""
    abilities = getattr(rules, family)[card].abilities
    return any(isinstance(word, Win | Lose) for word in words_in(abilities))


class Seeker:
    """The search for one card's plan. `plan` is the best so far."""

    def __init__(self, schedule: Schedule, subject: Subject) -> None:
        side, self._family, card = subject
        rules = schedule.rules(side)
        self._habits = Habits(compiled(rules, schedule.mode), self._family, card)
        apart = replace(schedule, seeds=tuple(mix(seed, "plans") for seed in schedule.seeds))
        self._tryout = Tryout(apart, side, card, decides_games(rules, self._family, card))
        self._levers = [*self._habits.own_levers, *self._habits.ordinary_levers]
        self._way, self._deals, self._left = self._habits.written, count(), 0.0
        self._gained = 0.0

    @property
    def plan(self) -> Plan:
        return self._habits.plan(self._way)

    @property
    def has_choices(self) -> bool:
        return bool(self._levers or self._way)

    def search(self, effort: float) -> Search:
        self._left = effort
        yield from self._try(self._habits.first_ways(self._levers), _FIRST_SHARE, _SURE)
        improved = bool(self._way)
        for share in (0.6, 1.0):
            if improved and self._left > effort / 10:
                before = self._way
                yield from self._try(self._habits.ways_near(before, self._levers), share, _LIKELY)
                improved = self._way != before

    def _try(self, ways: Sequence[Way], share: float, errors: float) -> Search:
        """Race some ways against the best so far, and take the winner if it is ahead by enough."""
        by_plan = {self.plan: self._way}
        for way in ways:
            by_plan.setdefault(self._habits.plan(way), way)
        plans = list(by_plan)
        best, gain, spent = yield from race(self._tryout, plans, share * self._left, self._deals)
        self._left -= spent
        is_longer = len(plans[best]) > len(self.plan)
        if gain.value <= max(errors * gain.error, is_longer * _NOTABLE * self._gained):
            return
        new = tuple(line for line in plans[best] if line not in self.plan)
        if (yield from self._helps_anyone(new, gain.value)):
            self._levers = [one for one in self._levers if one.moves not in ORDINARY]
            own = [way for way in ways if way.keys() <= {*self._levers, *self._way}]
            yield from self._try([way for way in own if way != by_plan[plans[best]]], share, errors)
        else:
            self._way = by_plan[plans[best]]
            self._gained += gain.value

    def _helps_anyone(self, lines: Plan, gain: float) -> Generator[Heat, list[Scores], bool]:
        """Whether some ordinary moves are just better play, which is no merit of the card."""
        ordinary = lines and all(line.moves in ORDINARY for line in lines)
        counts = any(isinstance(word, CounterOf) for word in words_in(lines))
        if not ordinary or counts or self._family == "house_rules":
            return False
        schedule, side, _, by_wins = self._tryout
        rules = schedule.rules(side).extend({"house_rules": {_ANYONE: {}}})
        anyone = Tryout(schedule.with_rules({side: rules}), side, _ANYONE, by_wins)
        _, theirs, spent = yield from race(anyone, [(), lines], _CONTROL, self._deals)
        self._left -= spent
        return theirs.value > gain / 2


def seek(
    seekers: Sequence[Seeker], share: float, workers: Workers, stop: Callable[[], bool]
) -> bool:
    """Run the searches side by side, with a share of the usual effort. False if it was stopped."""
    effort = share * min(EFFORT / max(len(seekers), 1) ** _CROWDING, _MOST)
    searches = [seeker.search(effort) for seeker in seekers]
    heats = {search: heat for search in searches if (heat := next(search, None))}
    while heats:
        found: dict[tuple[int, int], Scores] = {}
        for key, scores in workers.results(_pieces(list(heats.values()))):
            found[key] = scores
            if stop():
                return False
        for number, (search, heat) in enumerate(list(heats.items())):
            try:
                heats[search] = search.send([found[number, deal] for deal in heat.deals])
            except StopIteration:
                del heats[search]
    return True


def _pieces(heats: Sequence[Heat]) -> Iterator[Callable[[], tuple[tuple[int, int], Scores]]]:
    for number, (tryout, plans, deals) in enumerate(heats):
        for deal in deals:
            yield partial(_play, number, tryout, plans, deal)


def _play(
    heat: int, tryout: Tryout, plans: Sequence[Plan], deal: int
) -> tuple[tuple[int, int], Scores]:
    return (heat, deal), try_out(tryout, plans, deal)
