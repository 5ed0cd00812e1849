"""Write and open saves. A save is its past events, a checkpoint, and the few moves since."""

import json
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

from pydantic import ValidationError

from ...engine import turns
from ...engine.chance import MASK
from ...engine.knowledge import hides_reactions
from ...engine.naming import face_text
from ...engine.state import Deal, State
from ...errors import EffectLoop, RulesError, SaveError, SetupError, printable
from ...rules.compiling import CompiledMode, mode_of
from ...rules.loading import rules_from_json
from ..base import options
from ..telling.moves import answers
from .past import Origin, Rewind, Step, Stored, checkpoint, journal, line_to, step_to
from .positions import checked_faces
from .save_format import SAVE_FORMAT, FirstSave, Save, packed, unpacked
from .snapshots import restore, snapshot
from .stored import faulty, read_stored

_ESTIMATED = {"round": 0, "last": 0}  # a save of format 1 does not hold these
_MANY = 1 << 40  # more events than any game has


class Opened(NamedTuple):
    origin: Origin
    state: State
    notice: str | None = None  # why it had to step back
    rewinds: tuple[Rewind, ...] = ()


def to_json(origin: Origin, s: State, rewinds: Sequence[Rewind]) -> str:
    root, point, deal = origin.root, checkpoint(s), s.deal
    steps = [step_to(state) for state in line_to(s)[1:]]
    settled, events = (
        point.moves_made - root.moves_made if point else 0,
        origin.earlier.journal(len(deal.names), root.events_before),
    )
    if point:  # the last event is its question, which opening the save asks again
        events += journal(
            [
                origin.events(point, viewer, root.events_before)[:-1]
                for viewer in (None, *range(len(deal.names)))
            ]
        )
    body = {
        "format": SAVE_FORMAT,
        "mode": s.mode.id,
        "names": deal.names,
        "robots": [robot.id for robot in deal.robots],
        "hide_reactions": hides_reactions(s),
        "seed": str(origin.seed),
        "cards": [face_text(s, card) for card in range(deal.card_count)],
        "packs": [(pack.start, pack.stop) for pack in deal.packs],
        "checkpoint": snapshot(point or root),
        "since": steps[settled:],
        "start": snapshot(origin.start or root),
        "moves": [*origin.steps, *steps[:settled]],
        "rewinds": rewinds,
        "rules": _packed_rules(mode_of(s)),
        "events": packed(events),
    }
    return sealed(body)


@lru_cache(maxsize=16)
def _packed_rules(mode: CompiledMode) -> str:
    return packed(json.dumps(mode.rules.to_dict(), separators=(",", ":")).encode())


def sealed(body: dict[str, Any]) -> str:
    return json.dumps({"format": None, "checksum": _checksum(body), **body}, separators=(",", ":"))


def _checksum(body: dict[str, Any]) -> str:
    return sha256(json.dumps(body, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def from_json(text: str | bytes) -> Opened:
    data = read_stored(text, "save", SAVE_FORMAT)
    if "checksum" not in data:
        raise SaveError("This is not a save: it has no checksum.")
    try:
        if data["checksum"] != _checksum({k: v for k, v in data.items() if k != "checksum"}):
            raise SaveError("The save was edited or damaged: its checksum does not match.")
        save = (
            FirstSave.model_validate(data).migrated()
            if data["format"] == 1
            else Save.model_validate(data)
        )
        origin = _origin(save)
        first = turns.resume(origin.root)
    except ValidationError as error:
        raise faulty("save", error) from None
    except (RulesError, SetupError, EffectLoop, ValueError, RecursionError) as error:
        raise SaveError(f"The save is damaged: {error}") from None
    rewinds = tuple(Rewind(*rewind) for rewind in save.rewinds)
    if s := _replay(first, [Step(*step) for step in save.since]):
        return Opened(origin, s, None, rewinds)
    dropped = ", ".join(printable(text) for _, text, _ in save.since)
    notice = f"Play resumes before these moves, which no longer replay: {dropped}."
    return Opened(origin, first, notice, (*rewinds, Rewind(first.event_count, _MANY)))


def _origin(save: Save) -> Origin:
    mode = options.checked_mode(rules_from_json(unpacked(save.rules).decode()), save.mode)
    players = options.checked_players(mode, len(save.names))
    robots = options.checked_robots(mode, save.robots, mode.shared_paths or players)
    faces, ends = checked_faces(mode, save.cards), [0, *(high for _, high in save.packs)]
    if (
        [low for low, _ in save.packs] != ends[:-1]
        or ends != sorted(ends)
        or ends[1:][-1:] != [len(faces)]
    ):
        raise SetupError("its packs do not hold every card once.")
    packs = tuple(range(*pack) for pack in save.packs)
    deal = Deal(options.checked_names(save.names, players), robots, packs, save.hide_reactions)
    root = restore(mode, deal, faces, save.checkpoint)
    stored = Stored(unpacked(save.events), save.cards, save.names)
    root.events_before = len(stored.lines)
    start = restore(mode, deal, faces, save.start) if save.start else None
    return Origin(
        int(save.seed) & MASK, root, stored, start, tuple(Step(*step) for step in save.moves)
    )


def _replay(s: State, steps: Sequence[Step]) -> State | None:
    """Where the moves lead, unless they no longer replay."""
    try:
        for step in steps:
            while step.text not in answers(s) and _only_hides(s):
                s = turns.after(s, turns.options(s)[0], s.fixed_lots)
            if not (option := answers(s).get(step.text)):
                return None
            s = turns.after(s, option, step.lots)
    except EffectLoop:
        return None
    return s


def _only_hides(s: State) -> bool:
    """Whether a question has one answer, so that a save which never met it has lost nothing."""
    return bool(s.question and s.question.kind != "action") and len(turns.options(s)) == 1


def rewound(origin: Origin) -> Opened | None:
    """A loaded game from its first table to its checkpoint, if its moves still lead there."""
    if not origin.start:
        return None
    start = origin.start.copy()
    start.fixed_lots = origin.start.fixed_lots
    try:
        s = _replay(turns.resume(start), origin.steps)
    except EffectLoop:
        return None
    if not s or snapshot(s) | _ESTIMATED != snapshot(origin.root) | _ESTIMATED:
        return None
    # The events from before the first table.
    before = max(0, origin.root.events_before - s.events_before - len(s.log))
    for state in (start, *line_to(s)):
        state.events_before += before
    return Opened(Origin(origin.seed, start, origin.earlier), s)
