"""A game's history. It is played again from the moves when someone asks for it, and then kept."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..engine import turns
from ..engine.state import State
from . import history
from .events import Event
from .save_format import Played

# A point in a game: the moment before it, the move since, and its record once there is one.
# It is a bare list because every move makes one.
Moment = list[Any]
_BEFORE, _MOVE, _RECORD = range(3)
Line = Sequence[State]  # the records of a game's decisions, in order


def moment_after(line: Line) -> Moment:
    moment: Moment = []  # what lies before the first
    for s in line:
        moment = [moment, s.move, s]
    return moment


def previous(moment: Moment) -> Moment:
    """Empty for a game's first moment."""
    before: Moment = moment[_BEFORE]
    return before


def record(moment: Moment) -> State:
    """The state at a moment, with the log of the move that led there."""
    missing = []
    while not moment[_RECORD]:
        missing.append(moment)
        moment = moment[_BEFORE]
    s: State = moment[_RECORD]
    for moment in reversed(missing):
        s = moment[_RECORD] = turns.play(s, s.answers[moment[_MOVE]])
    return s


def line_to(moment: Moment) -> Line:
    line = [record(moment)]
    while moment := moment[_BEFORE]:
        line.append(moment[_RECORD])
    return line[::-1]


def _no_events(viewer: int | None) -> Sequence[Event]:
    return ()


@dataclass(slots=True)
class Origin:
    """Where a game's line begins. Shared by the game and its clones, and never changed."""

    seed: int
    root: State  # a deal, a position or a checkpoint
    earlier: Callable[[int | None], Sequence[Event]] = _no_events  # the events before the root
    start: State | None = None  # in a loaded game: the first table, and the moves to the root
    moves: tuple[Played, ...] = ()

    def events(self, line: Line, viewer: int | None, since: int = 0) -> list[Event]:
        earlier = self.earlier(viewer)
        found, first = list(earlier[since:]), len(earlier)
        for state in line:
            after = first + history.count(state)
            if after > since:
                found += history.events(state, viewer, first)[max(0, since - first) :]
            first = after
        return found

    def settled_events(self, line: Line, viewer: int | None) -> Sequence[Event]:
        """The events up to the last checkpoint, but for the one that resuming gives again."""
        point = history.checkpoint(line[-1])
        if not point.opened:
            return self.earlier(viewer)
        return self.events(line[: point.count - self.root.count + 1], viewer)[:-1]
