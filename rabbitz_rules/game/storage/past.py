"""A game's past: where its line of states begins, and the events from before that."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter

from ...engine.state import State
from ...errors import SaveError
from ..base.events import Event
from ..telling import history
from .older import Completion, is_older

TaggedEvent = Annotated[Event, Field(discriminator="type")]
Viewer = int | None


class Played(NamedTuple):
    """A move that was made."""

    player: int
    text: str


class Rewind(NamedTuple):
    """An undo, by the number of events after it and before it."""

    kept: int
    had: int


class Step(NamedTuple):
    """A move with all that a replay needs."""

    player: int
    text: str
    lots: tuple[int, ...]


def step_to(s: State) -> Step:
    assert s.move and s.before and s.before.question
    return Step(s.before.question.player, s.move.text, s.lots)


def line_to(s: State, first: State | None = None) -> list[State]:
    """The states that led to this one, from `first` or else from as far back as they go."""
    line = [s]
    while line[-1] is not first and line[-1].before:
        line.append(line[-1].before)
    return line[::-1]


def checkpoint(s: State) -> State | None:
    """The last state with no effect under way. None if there has been none since the deal."""
    state: State | None = s
    while state and state.question and state.question.kind != "action":
        state = state.before
    return state


class Earlier:
    """The events from before a line of states. By default there are none."""

    def events(self, viewer: Viewer, since: int, until: int) -> Sequence[Event]:
        return ()

    def journal(self, players: int, until: int) -> bytes:
        """As a save keeps them."""
        return journal([self.events(viewer, 0, until) for viewer in (None, *range(players))])


def journal(told: Sequence[Sequence[Event]]) -> bytes:
    """A line for each event: a spectator's, then by player those that differ from it."""
    lines = []
    for public, *private in zip(*told, strict=True):
        others = {str(n): event.to_dict() for n, event in enumerate(private) if event != public}
        lines.append(json.dumps([public.to_dict(), others], separators=(",", ":")) + "\n")
    return "".join(lines).encode()


@cache
def _event_reader() -> TypeAdapter[Event]:
    return TypeAdapter(TaggedEvent)


class Stored(Earlier):
    """The events of a save. They are read only when someone wants them."""

    def __init__(
        self, journal: bytes, faces: Sequence[str] = (), names: Sequence[str] = ()
    ) -> None:
        self.lines = journal.splitlines(keepends=True)
        self._deal = faces, names
        self._completed: dict[Viewer, list[Event]] = {}

    def events(self, viewer: Viewer, since: int, until: int) -> Sequence[Event]:
        if viewer not in self._completed:
            if not any(map(is_older, events := self._read(viewer, since, until))):
                return events
            whole = self._read(viewer, 0, len(self.lines))
            self._completed[viewer] = list(Completion(*self._deal, viewer).of(whole))
        return self._completed[viewer][since:until]

    def _read(self, viewer: Viewer, since: int, until: int) -> Sequence[Event]:
        try:
            pairs = map(json.loads, self.lines[since:until])
            return [
                _event_reader().validate_python(own.get(str(viewer), public))
                for public, own in pairs
            ]
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise SaveError("The save is damaged: its events cannot be read.") from None

    def journal(self, players: int, until: int) -> bytes:
        return b"".join(self.lines[:until])


@dataclass(slots=True)
class Origin:
    """Where a game's line begins. Shared by the game and its clones, and never changed."""

    seed: int
    root: State  # a deal, a position or a checkpoint
    earlier: Earlier
    start: State | None = None  # if loaded or folded: the first table, and the moves to the root
    steps: tuple[Step, ...] = ()

    def events(self, s: State, viewer: Viewer, since: int = 0) -> list[Event]:
        """The events up to a state of this line."""
        found = (
            list(self.earlier.events(viewer, since, self.root.events_before))
            if since < self.root.events_before
            else []
        )
        for state in reversed(list(_back_to(s, since))):
            found += history.events(state, viewer)[max(0, since - state.events_before) :]
        return found


def _back_to(s: State | None, since: int) -> Iterator[State]:
    while s and s.event_count > since:
        yield s
        s = s.before


class Witnessed(Earlier):
    """For a sample: the real game's events as its player saw them. Others get a spectator's."""

    def __init__(self, origin: Origin, s: State, player: Viewer) -> None:
        self._origin, self._state, self._player = origin, s, player

    def events(self, viewer: Viewer, since: int, until: int) -> Sequence[Event]:
        seen = self._origin.events(self._state, viewer if viewer == self._player else None, since)
        return seen[: max(0, until - since)]
