"""A game's history. It is played again from the moves when someone asks for it, and then kept."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..engine import turns
from ..engine.state import State
from . import history
from .events import Event
from .save_format import Played


def _no_events(viewer: int | None) -> Sequence[Event]:
    return ()


@dataclass(slots=True)
class Past:
    """Shared by a game and its clones, and never changed."""

    names: tuple[str, ...]
    seed: int
    root: State  # a deal, a position or a checkpoint
    line: tuple[State, ...]  # the decisions from there on, as far as they have been asked for
    earlier: Callable[[int | None], Sequence[Event]] = _no_events  # the events before the root
    start: State | None = None  # in a loaded game: the first table, and the moves to the root
    moves: tuple[Played, ...] = ()

    def up_to(self, s: State) -> "Past":
        """The past whose line ends at this state."""
        missing, trail, moves = s.count - self.line[-1].count, s.trail, []
        if missing <= 0:
            return replace(self, line=self.line[:missing]) if missing else self
        for _ in range(missing):
            trail, text = trail
            moves.append(text)
        line = list(self.line)
        for text in reversed(moves[1:]):
            line.append(turns.play(line[-1], text))
        return replace(self, line=(*line, s))

    def events(self, viewer: int | None, since: int = 0) -> list[Event]:
        earlier = self.earlier(viewer)
        found, first = list(earlier[since:]), len(earlier)
        for state in self.line:
            after = first + history.count(state)
            if after > since:
                found += history.events(state, self.names, viewer, first)[max(0, since - first) :]
            first = after
        return found

    def events_before(self, point: State, viewer: int | None) -> Sequence[Event]:
        """The events up to a checkpoint, short of the last, which resuming from it gives again."""
        return self.up_to(point).events(viewer)[:-1] if point.opened else self.earlier(viewer)

    def played(self) -> tuple[Played, ...]:
        return tuple((state.trail[1], history.lots(state)) for state in self.line[1:])
