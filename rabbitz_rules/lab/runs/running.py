"""Play a schedule's games in batches, until their number or the time is reached."""

import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from math import inf
from numbers import Real
from time import monotonic
from typing import NamedTuple

from ...errors import SetupError
from .schedule import Schedule, whole
from .trials import Tally, play_batch
from .workers import Workers

USUAL_GAMES = 1000
_BATCH_SECONDS = 0.4


class Budget(NamedTuple):
    """A study ends at whichever of these it reaches first."""

    games: int
    seconds: float
    began: float

    def spent(self) -> float:
        """The seconds so far."""
        return monotonic() - self.began

    def is_past(self, share: float = 1.0) -> bool:
        """Whether this share of the time has gone."""
        return self.spent() > share * self.seconds


def budget(games: int | None, minutes: float | None) -> Budget:
    if minutes is None:
        return Budget(USUAL_GAMES if games is None else whole("games", games, 1), inf, monotonic())
    if isinstance(minutes, bool) or not (isinstance(minutes, Real) and 0 < float(minutes) < inf):
        raise SetupError(f"'minutes' must be a number above 0, not {minutes!r:.60}.")
    most = sys.maxsize if games is None else whole("games", games, 1)
    return Budget(most, 60 * float(minutes), monotonic())


def run(schedule: Schedule, limit: Budget, workers: Workers) -> Generator[Tally, None, None]:
    """Batches as they finish. When time is up, those under way finish too, and leave no gap."""
    size = 1

    def batches() -> Iterator[Callable[[], Tally]]:
        start = 0
        while start < limit.games and not (start and limit.is_past()):
            fair_share = (limit.games - start) // (2 * workers.count) + 1
            numbers = range(start, start + min(size, fair_share))
            start = numbers.stop
            yield partial(play_batch, schedule, numbers)

    with closing(workers.results(batches())) as parts:
        for part in parts:
            size = max(1, int(_BATCH_SECONDS * part.deals / max(part.seconds, 1e-3)))
            yield part
