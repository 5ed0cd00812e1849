"""The part of a game that lies before its oldest state in memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..engine.state import State
from . import history
from .events import AnyEvent
from .save_format import Played


def _no_events(viewer: int | None) -> Sequence[AnyEvent]:
    return ()


@dataclass(slots=True)
class Past:
    """Shared by a game and its clones, and never changed."""

    names: tuple[str, ...]
    seed: int
    events: Callable[[int | None], Sequence[AnyEvent]] = _no_events
    start: State | None = None  # in a loaded game: the first table, and the moves from it
    moves: tuple[Played, ...] = ()


def all_events(s: State, past: Past, viewer: int | None, since: int = 0) -> list[AnyEvent]:
    earlier = past.events(viewer)
    found, first = list(earlier[since:]), len(earlier)
    for state in history.line(s):
        after = first + history.count(state)
        if after > since:
            found += history.events(state, past.names, viewer, first)[max(0, since - first) :]
        first = after
    return found


def events_before(start: State, past: Past, viewer: int | None) -> Sequence[AnyEvent]:
    """The events up to a checkpoint, short of the last one, which resuming from it gives again."""
    return all_events(start, past, viewer)[:-1] if start.before else past.events(viewer)


def played(s: State, after: State | None = None) -> tuple[Played, ...]:
    """The moves in memory that led to `s`, or only those made from `after` on."""
    states = [x for x in history.line(s) if x.move and (not after or x.count > after.count)]
    return tuple((state.move, history.lots(state)) for state in states)
