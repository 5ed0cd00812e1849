"""Write and open saves."""

import json
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from pydantic import ValidationError

from ..engine import scoring, turns
from ..engine.book import Book
from ..engine.chance import MASK
from ..engine.state import (
    BOX,
    DISCARD,
    EVERYONE,
    HAND,
    ORCHARD,
    PATH,
    SPECTATOR,
    WEAPON_UP,
    Deal,
    State,
)
from ..errors import EffectLoop, RulesError, SaveError, SetupError, printable
from ..rules.loading import rules_from_json
from . import history, options
from .events import Event
from .past import Line, Origin
from .positions import checked_faces, face_text, spent_rule
from .save_format import SAVE_FORMAT, Played, Save, Snapshot


def to_json(origin: Origin, line: Line) -> str:
    s, played = line[-1], tuple((state.move, history.lots(state)) for state in line[1:])
    point, deal = history.checkpoint(s), s.deal
    settled, public = point.count - origin.root.count, origin.settled_events(line, None)
    body = {
        "format": SAVE_FORMAT,
        "rules": json.dumps(s.book.rules.to_dict(), separators=(",", ":")),
        "mode": s.book.mode_id,
        "names": deal.names,
        "robots": [kind.id for kind in deal.robots],
        "hide_reactions": deal.hide_reactions,
        "seed": str(origin.seed),
        "cards": [face_text(s, card) for card in range(len(s.at))],
        "packs": [(pack.start, pack.stop) for pack in deal.packs],
        "piles": [(pile.start, pile.stop) for pile in deal.piles],
        "checkpoint": _snapshot(point),
        "since": played[settled:],
        "events": [event.to_dict() for event in public],
        "private": [
            [e.to_dict() for e in origin.settled_events(line, player) if e != public[e.index]]
            for player in range(deal.players)
        ],
        "start": _snapshot(origin.start or origin.root),
        "moves": origin.moves + played[:settled],
    }
    return sealed(body)


def sealed(body: dict[str, Any]) -> str:
    return json.dumps({"format": None, "checksum": _checksum(body), **body}, separators=(",", ":"))


def _checksum(body: dict[str, Any]) -> str:
    return sha256(json.dumps(body, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def _snapshot(s: State) -> dict[str, Any]:
    known, players = list(enumerate(s.known)), range(s.deal.players)
    private = [(card, bits) for card, bits in known if bits and not bits & SPECTATOR]
    return {
        "moves_made": s.count,
        "opened": s.opened,
        "turn": None if s.over else s.turn,
        "paths": [s.zones[PATH + path] for path in s.paths],
        "hands": [s.zones[HAND + player] for player in players],
        "orchards": scoring.orchards(s),
        "discard": s.zones[DISCARD],
        "box": s.zones[BOX],
        "seen_by": [(card, [p for p in players if bits >> p & 1]) for card, bits in private],
        "shown": [card for card, bits in known if bits & SPECTATOR],
        "weapon_up": [card for card, bits in known if bits & WEAPON_UP],
        "buried": sorted(s.buried),
        "charged": s.charged,
        "final_round": s.final,
        "finished": s.finished,
        "used": [{"source": r.kind.id, "ability": r.index, "holder": h} for r, h in s.spent],
        "extra_actions": s.extra,
        "chance": str(s.seed),
    }


def read_stored(text: str | bytes, what: str, newest: int) -> dict[str, Any]:
    """The JSON of a save or a profile, if this release knows its format."""
    if not isinstance(text, str | bytes):
        raise SaveError(f"A {what} is JSON text, not {type(text).__name__}.")
    if not text.strip():
        raise SaveError(f"The {what} is empty.")
    try:
        data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError) as error:
        raise SaveError(f"The {what} is truncated or is not JSON: {error}.") from None
    if not isinstance(data, dict) or not options.is_int(data.get("format")) or data["format"] < 1:
        raise SaveError(f"This is not a {what}: it has no format number.")
    if data["format"] > newest:
        raise SaveError(
            f"The {what} has format {data['format']}, which is newer than this release's"
            f" {newest}. Upgrade rabbitz-rules."
        )
    return data


def faulty(what: str, error: ValidationError) -> SaveError:
    where = ".".join(map(str, error.errors()[0]["loc"]))
    return SaveError(printable(f"The {what} is damaged: '{where:.80}' is missing or wrong."))


def from_json(text: str | bytes) -> tuple[Origin, Line, str | None]:
    """The game, and a notice if the moves since its checkpoint had to be dropped."""
    data = read_stored(text, "save", SAVE_FORMAT)
    if "checksum" not in data:
        raise SaveError("This is not a save: it has no checksum.")
    if data["checksum"] != _checksum({k: v for k, v in data.items() if k != "checksum"}):
        raise SaveError("The save was edited or damaged: its checksum does not match.")
    try:
        save = Save.model_validate(data)
        book = options.checked_book(rules_from_json(save.rules), save.mode)
        deal = _deal(book, save)
        root = _restore(book, deal, save.checkpoint)
        start = _restore(book, deal, save.start) if save.start else None
        first, events = turns.resume(root), _stored_events(save)
        origin = Origin(int(save.seed) & MASK, root, events, start, save.moves)
    except ValidationError as error:
        raise faulty("save", error) from None
    except (RulesError, SetupError, EffectLoop, ValueError, RecursionError) as error:
        raise SaveError(f"The save is damaged: {error}") from None
    if line := _replay(first, save.since):
        return origin, line, None
    dropped = ", ".join(printable(text) for text, _ in save.since)
    return origin, [first], f"Play resumes before these moves, which no longer replay: {dropped}."


def _deal(book: Book, save: Save) -> Deal:
    players = options.checked_players(book, len(save.names))
    robots = options.checked_robots(book, save.robots, book.mode.paths or players)
    rabbits, weapons = checked_faces(book, save.cards)
    packs, piles = (tuple(range(*ends) for ends in some) for some in (save.packs, save.piles))
    if [card for pack in packs for card in pack] != list(range(len(rabbits))):
        raise SetupError("its packs do not hold every card once.")
    names = options.checked_names(save.names, players)
    return Deal(players, names, robots, rabbits, weapons, packs, piles, save.hide_reactions)


def _restore(book: Book, deal: Deal, shot: Snapshot) -> State:
    zones = {DISCARD: shot.discard, BOX: shot.box}
    for area, piles in ((PATH, shot.paths), (HAND, shot.hands), (ORCHARD, shot.orchards)):
        zones |= {area + seat: cards for seat, cards in enumerate(piles)}
    out = sorted(card for cards in zones.values() for card in cards)
    marked = [*dict(shot.seen_by), *shot.shown, *shot.weapon_up, *shot.buried]
    if out != list(range(len(deal.rabbits))[: len(out)]) or not {*marked} <= {*out}:
        raise SetupError("its cards are not each in one place.")
    sizes = len(shot.paths), len(shot.charged), len(shot.hands), len(shot.orchards)
    paths, players = len(deal.robots), deal.players
    if sizes != (paths, paths, players, 1 if book.cooperative else players):
        raise SetupError("its table does not fit its players.")
    if max([shot.turn or 0, *shot.finished]) >= players:
        raise SetupError("it names a player who is not in the game.")
    s = State(book, deal, zones, int(shot.chance) & MASK)
    for card, viewers in shot.seen_by:
        s.known[card] = sum(1 << player for player in set(viewers))
    for card in shot.shown:
        s.known[card] = EVERYONE
    for card in shot.weapon_up:
        s.known[card] |= WEAPON_UP
    s.count, s.opened, s.over, s.turn = (
        shot.moves_made,
        shot.opened,
        shot.turn is None,
        shot.turn or 0,
    )
    s.buried, s.charged, s.extra = frozenset(shot.buried), list(shot.charged), shot.extra_actions
    s.final, s.finished = shot.final_round, shot.finished
    s.spent = tuple((spent_rule(s, use), use.holder) for use in shot.used)
    return s


def _stored_events(save: Save) -> Any:
    if len(save.private) != len(save.names):
        raise SetupError("its events do not fit its players.")

    def events(viewer: int | None) -> Sequence[Event]:
        own = {} if viewer is None else {event.index: event for event in save.private[viewer]}
        return [own.get(event.index, event) for event in save.events]

    return events


def _replay(first: State, moves: Sequence[Played]) -> Line:
    """The decisions that the moves lead through, or none if they no longer replay."""
    line = [first]
    try:
        for text, lots in moves:
            if not (choice := line[-1].answers.get(text)):
                return ()
            line.append(turns.play(line[-1], choice, lots))
    except EffectLoop:
        return ()
    return line


def rewound(origin: Origin) -> tuple[Origin, Line] | None:
    """A loaded game from its first table to its checkpoint, if its moves still lead there."""
    try:
        line = _replay(turns.resume(origin.start), origin.moves) if origin.start else ()
    except EffectLoop:
        return None
    if not origin.start or not line or _snapshot(line[-1]) != _snapshot(origin.root):
        return None
    rebuilt = sum(map(history.count, line)) - 1

    def earlier(viewer: int | None) -> Sequence[Event]:
        stored = origin.earlier(viewer)
        return stored[: max(0, len(stored) - rebuilt)]

    return Origin(origin.seed, origin.start, earlier), line
