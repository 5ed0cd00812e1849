"""Play numbered games between bots, and tally them in a form that adds up in any order."""

import gc
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import perf_counter

from ... import bots
from ...errors import EffectLoop
from ...game.game import Game
from ...game.insight import decider, mix, transcript, with_weapons_shuffled
from ...rules.loading import Rules
from .failures import Cause, Failure, why_unfinished
from .finished import Finished
from .luck import luck, stock
from .measures import Counts, Key, acting, measure
from .rows import Row, packed, rows_of
from .schedule import Schedule, Seating
from .statistics import ZERO, Sums, added, sums_of
from .usage import Use, count_uses

_DECISIONS_PER_CARD = 40  # ten times what the longest games with the printed cards need


@dataclass
class SideTally:
    """What happened under one rule set. The first is the baseline in the others' sums."""

    sums: dict[Key, Sums] = field(default_factory=dict)
    luck: dict[int, Sequence[float]] = field(default_factory=dict)  # by game
    uses: Counter[Use] = field(default_factory=Counter)
    decided: int = 0  # games that a card's `win` or `lose` decided, and not the points
    failed: int = 0
    first_failure: Failure | None = None

    def add(self, other: "SideTally") -> None:
        for key, more in other.sums.items():
            self.sums[key] = added(self.sums.get(key, ZERO), more)
        self.luck |= other.luck
        self.uses.update(other.uses)
        self.decided += other.decided
        self.failed += other.failed
        firsts = filter(None, (self.first_failure, other.first_failure))
        self.first_failure = min(firsts, key=lambda failure: failure.game, default=None)

    def count(self, baseline: Counts, own: Counts) -> None:
        for key in baseline.keys() | own.keys():
            sums = sums_of(*baseline.get(key, (0, 0)), *own.get(key, (0, 0)))
            self.sums[key] = added(self.sums.get(key, ZERO), sums)


@dataclass
class Tally:
    """A deal counts only if it finished under every rule set."""

    games: int = 0
    dropped: int = 0
    sides: dict[int, SideTally] = field(default_factory=lambda: defaultdict(SideTally))
    failures: list[Failure] = field(default_factory=list)
    rows: dict[int, bytes] = field(default_factory=dict)  # by the first game of each batch
    seconds: float = 0.0
    interrupted: bool = False

    @property
    def deals(self) -> int:
        return self.games + self.dropped

    def add(self, other: "Tally", keep: int) -> None:
        self.games += other.games
        self.dropped += other.dropped
        for side, more in other.sides.items():
            self.sides[side].add(more)
        failures = sorted(self.failures + other.failures, key=lambda f: (f.game, f.side))
        self.failures = failures[:keep]
        self.rows |= other.rows


def play_batch(schedule: Schedule, numbers: range) -> Tally:
    tally, rows, start = Tally(), list[Row](), perf_counter()
    actors = [acting(schedule.rules(side)) for side in schedule.sides]
    faces = [stock(schedule.rules(side), schedule.mode, schedule.bots) for side in schedule.sides]
    for number in numbers:
        with without_gc():
            played = [_play(schedule, side, number) for side in schedule.sides]
        games = [game for game in played if isinstance(game, Finished)]
        if failures := [game for game in played if isinstance(game, Failure)]:
            sides = {f.side: SideTally(failed=1, first_failure=f) for f in failures}
            tally.add(Tally(dropped=1, sides=sides, failures=failures), schedule.keep)
            continue
        tally.games += 1
        counts = [measure(game, actors[side]) for side, game in enumerate(games)]
        for side, game in enumerate(games):
            tally.sides[side].count(counts[0] if side else {}, counts[side])
            tally.sides[side].uses.update(count_uses(game))
            tally.sides[side].decided += game.result.reason in ("ability", "last_left")
            rows += rows_of(game, number, side)
            if schedule.ranks:
                teams = luck(game, faces[side])
                flat = (x for team in teams for x in (team.lead, team.win, *team.got, *team.chance))
                tally.sides[side].luck[number] = array("d", flat)
    tally.rows[numbers.start] = packed(rows)
    tally.seconds = perf_counter() - start
    return tally


@contextmanager
def without_gc() -> Iterator[None]:
    """A game makes many objects and next to no cycles, so the search for them can wait."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def most_decisions(rules: Rules) -> int:
    return 500 + _DECISIONS_PER_CARD * sum(card.count for card in rules.deck)


def dealt(schedule: Schedule, side: int, seating: Seating) -> Game:
    """A study's game. Nobody watches it, so it need not hide reactions."""
    game = Game(
        schedule.rules(side),
        mode=schedule.mode,
        players=schedule.players,
        seed=seating.seed,
        robots=seating.robots,
        hide_reactions=False,
    )
    return with_weapons_shuffled(game) if schedule.ranks else game


def _play(schedule: Schedule, side: int, number: int) -> Finished | Failure:
    rules, seating = schedule.rules(side), schedule.seating(side, number)
    seed, robots, names = seating
    cap = most_decisions(rules)
    game, move, decisions = None, None, 0
    cause: Cause
    try:
        game = dealt(schedule, side, seating)
        seats = [(bots.make(name, mix(seed, n)), game.seat(n)) for n, name in enumerate(names)]
        while decisions < cap and (player := decider(game)) is not None:
            bot, seat = seats[player]
            move = None
            game.play(move := bot.choose(seat))
            decisions += 1
    except EffectLoop as error:
        cause, message = "loop", str(error)
    except (Exception, SystemExit) as error:  # a user's bot may do anything, and the study goes on
        cause, message = "bot", f"A bot failed: {error!r}"
    else:
        if result := game.result:
            return Finished(
                rules.modes[schedule.mode], seating, transcript(game), result, decisions
            )
        cause, message, move = "unfinished", why_unfinished(game, decisions), None
    tried, save = None if move is None else str(move), game.to_json() if game else None
    return Failure(number, side, cause, message, str(seed), robots, tried, save)
