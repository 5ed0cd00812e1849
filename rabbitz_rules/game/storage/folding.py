"""Keep a long game's memory in step with its length.

Every state has tables as long as the deck, so a large deck cannot keep them all. From time to time
the past is folded into a stretch, which keeps only its moves. A stretch is played again when
someone wants its events, or undoes a move of it.
"""

from collections.abc import Iterator, Sequence

from ...engine import turns
from ...engine.state import State
from ..base.events import Event
from ..telling.moves import answers
from .past import Earlier, Origin, Step, Stored, Viewer, journal, line_to, step_to

MAX_KEPT = 100_000  # cards, summed over the states that are kept whole
MIN_STRETCH = 32  # moves


class Stretch:
    """Some moves that have been folded away. Its events run from `first` up to `end`."""

    def __init__(self, root: State, steps: Sequence[Step], end: int) -> None:
        self.root: State | None = root  # only the first and the latest stretches keep theirs
        self.steps, self.first, self.end = steps, root.events_before, end
        self.told: Stored | None = None  # its events, once someone has wanted them


class Folded(Earlier):
    """The events of some stretches, and those of the origin from which the first one began."""

    def __init__(self, origin: Origin, stretches: tuple[Stretch, ...]) -> None:
        self.origin, self.stretches = origin, stretches

    def replays(self, wanted: int) -> Iterator[tuple[Stretch, State, State]]:
        """Each stretch from this index on, with its root and its last state."""
        roots = [stretch.root for stretch in self.stretches[: wanted + 1]]
        start, root = next((n, one) for n, one in reversed(list(enumerate(roots))) if one)
        for index, stretch in enumerate(self.stretches[start:], start):
            s = turns.resume(root)
            for step in stretch.steps:
                s = turns.after(s, answers(s)[step.text], step.lots)
            if index >= wanted:
                yield stretch, root, s
            root = _root_at(s)

    def _told(self, since: int, until: int) -> Iterator[tuple[Stretch, Stored]]:
        """The stretches that have events in this range, each with its events."""
        replays = None
        for index, stretch in enumerate(self.stretches):
            if stretch.end <= since or stretch.first >= until:
                continue
            while not stretch.told:
                replays = replays or self.replays(index)
                played, root, s = next(replays)
                played.told = played.told or _events_of(root, s)
            yield stretch, stretch.told

    def events(self, viewer: Viewer, since: int, until: int) -> Sequence[Event]:
        found = list(self.origin.earlier.events(viewer, since, min(until, self.stretches[0].first)))
        for stretch, told in self._told(since, until):
            found += told.events(viewer, max(0, since - stretch.first), until - stretch.first)
        return found

    def journal(self, players: int, until: int) -> bytes:
        parts = [self.origin.earlier.journal(players, min(until, self.stretches[0].first))]
        parts += [told.journal(players, until - one.first) for one, told in self._told(0, until)]
        return b"".join(parts)


def _events_of(root: State, s: State) -> Stored:
    """A stretch's events but for the last question, which the next stretch asks again."""
    line, viewers = Origin(0, root, Earlier()), (None, *range(s.seating.count))
    return Stored(journal([line.events(s, viewer, root.events_before)[:-1] for viewer in viewers]))


def _root_at(s: State) -> State:
    root = s.copy()
    root.events_before += len(s.log)
    return root


def _origin_after(first: Origin, stretches: tuple[Stretch, ...], root: State) -> Origin:
    if not stretches:
        return first
    steps = (*first.steps, *(step for stretch in stretches for step in stretch.steps))
    return Origin(first.seed, root, Folded(first, stretches), first.start or first.root, steps)


def is_due(origin: Origin, s: State) -> bool:
    """Whether the line is long enough to fold, and has no effect under way."""
    moves = s.moves_made - origin.root.moves_made
    if moves * len(s.at) < MAX_KEPT or moves < MIN_STRETCH:
        return False
    return s.question is turns.ACTIONS[s.turn]


def fold(origin: Origin, s: State) -> tuple[Origin, State]:
    """The same game, on a line that begins at its present state."""
    past = origin.earlier if isinstance(origin.earlier, Folded) else Folded(origin, ())
    if len(past.stretches) > 2:
        past.stretches[-2].root = None
    root = _root_at(s)
    steps = tuple(step_to(state) for state in line_to(s)[1:])
    stretches = (*past.stretches, Stretch(origin.root, steps, root.events_before))
    return _origin_after(past.origin, stretches, root), turns.resume(root)


def unfold(origin: Origin, s: State) -> tuple[Origin, State]:
    """The same game, with a state before the present one if the last stretch has it."""
    past = origin.earlier
    if s.before or not isinstance(past, Folded):
        return origin, s
    _, root, last = next(past.replays(len(past.stretches) - 1))
    return _origin_after(past.origin, past.stretches[:-1], root), last


def first_root(origin: Origin) -> State:
    """Where the line began before it was folded."""
    return origin.earlier.origin.root if isinstance(origin.earlier, Folded) else origin.root


def whole_line(origin: Origin, s: State) -> Iterator[State]:
    """Every state since `first_root`. Each stretch's last state is the next one's first."""
    repeated = 0
    if isinstance(origin.earlier, Folded):
        for _, _, last in origin.earlier.replays(0):
            yield from line_to(last)[repeated:]
            repeated = 1
    yield from line_to(s)[repeated:]
