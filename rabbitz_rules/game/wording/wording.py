"""The public way to put anything that a game gives out into a language."""

from typing import Any, Protocol

from ...errors import RabbitzError, SetupError, message_of
from ..base import events as ev
from ..base.records import Decision, Grant, MoveInfo, Record, Result, View
from .log import event_text, grant_words, result_text
from .questions import label_text, prompt_text
from .speaker import SECTIONS, Speaker


class AnyMove(Protocol):
    @property
    def _info(self) -> MoveInfo: ...


class Wording:
    """Says what one game gives out, in one language. It knows no secret, and never goes stale.

    >>> from rabbitz_rules import Game
    >>> game = Game.from_position({"paths": [["normal-3/saw-2"], []]})
    >>> spanish = game.wording("es")
    >>> spanish.say(game.legal_moves()[0])
    'Superataque contra RabbitZ Normal 3 (A1)'
    """

    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker

    def say(self, thing: Decision | AnyMove | ev.Event | Grant | Result | RabbitzError) -> str:
        """A decision's prompt, a move's label, or an event, grant, result or error in words."""
        w = self.speaker
        match thing:
            case ev.BaseEvent():
                return event_text(w, thing)
            case Decision():
                return prompt_text(w, thing)
            case Result():
                return result_text(w, thing)
            case Grant():
                return grant_words(w, thing)["text"]
            case RabbitzError():
                return w.retell(message_of(thing))
        if not hasattr(thing, "_info"):
            wanted = "a decision, a move, an event, a grant, a result or an error"
            raise SetupError(f"Only {wanted} can be said, and not {thing!r:.60}.")
        return label_text(w, thing._info)

    def to_dict(self, thing: Record | AnyMove) -> dict[str, Any]:
        """Its `to_dict()`, with every prompt, label and text in the language."""
        record, w = thing if isinstance(thing, Record) else thing._info, self.speaker
        data = record.to_dict()
        if not w.language.tags:
            return data
        match record:
            case MoveInfo():
                data["label"] = label_text(w, record)
            case Decision():
                data["prompt"] = prompt_text(w, record)
            case Grant():
                data |= grant_words(w, record)
            case ev.BaseEvent():
                data["text"] = event_text(w, record)  # type: ignore[arg-type]
            case View():
                data["names"] = list(w.players)
        for key in data.keys() & {"decision", "grant"}:
            data[key] = data[key] and self.to_dict(getattr(record, key))
        if isinstance(record, View | ev.Asked | ev.Ended):
            data["grants"] = [self.to_dict(grant) for grant in record.grants]
            for pile in data["piles"]:
                pile["name"] = w.named("piles", pile["id"])
        return data

    @property
    def names(self) -> dict[str, Any]:
        """The `players` in order, and by id the `modes`, `bands`, `piles`, `counters` and
        `achievements`."""
        w = self.speaker
        return {
            "players": list(w.players),
            "bands": {band.id: w.band(band.id) for band in w.way.bands},
            **{s: {id: w.named(s, id) for id in getattr(w.rules, s)} for s in SECTIONS},
        }
