"""Give the events of older saves the fields that their wording is now made from."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ...rules.base import split_side
from ..base import events as ev
from ..base.records import Card, Grant

_HOW = {" plays ": "played", " uses ": "used", " has no effect.": "in_vain"}


def is_older(event: ev.Event) -> bool:
    match event:
        case ev.Attacked(target_sides=()) | ev.AbilityUsed(how=None) | ev.Looked(own=None):
            return True
        case ev.Marked() | ev.Cancelled():
            return event.card is not None and event.side is None
        case ev.Granted():
            return event.grant.timer is None
        case ev.Asked():
            return any(grant.timer is None for grant in event.grants)
    return isinstance(event, ev.GrantEnded) and event.card is None and event.player is None


class Completion:
    """Follows one viewer's events from the first, and remembers what each said of a card.

    A card of which they have said nothing is as it was dealt. Only sides that the stored text names
    are filled in, so the viewer learns nothing new.
    """

    def __init__(self, faces: Sequence[str], names: Sequence[str], viewer: int | None) -> None:
        self.names, self.viewer = names, viewer
        sides = [face.partition("/") for face in faces]
        self.rabbits = {card: rabbit for card, (rabbit, _, _) in enumerate(sides)}
        self.weapons = {card: weapon for card, (_, _, weapon) in enumerate(sides)}
        self.weapon_up: dict[int, bool] = {}
        self.grants: dict[int, tuple[Grant, str | None]] = {}  # each with its source

    def of(self, events: Iterable[ev.Event]) -> Iterator[ev.Event]:
        for event in events:
            for card in (getattr(event, "card", None), *getattr(event, "cards", ())):
                if isinstance(card, Card):
                    self._note(card)
            yield replace(event, **self._lacking(event)) if is_older(event) else event

    def _note(self, card: Card) -> None:
        self.weapon_up[card.handle] = card.up == "weapon"
        for known, side in ((self.rabbits, card.rabbit), (self.weapons, card.weapon)):
            if side:
                known[card.handle] = side

    def _upper(self, card: int | None) -> str | None:
        if card is None:
            return None
        return (self.weapons if self.weapon_up.get(card) else self.rabbits).get(card)

    def _lacking(self, e: ev.Event) -> dict[str, Any]:
        match e:
            case ev.Attacked():
                return {
                    "weapon_sides": tuple(map(self.weapons.get, e.weapons)),
                    "target_sides": tuple(map(self.rabbits.get, e.targets)),
                }
            case ev.AbilityUsed():
                told = e.text.removeprefix(self.names[e.player])
                hows = (how for w, how in _HOW.items() if told.startswith(w) or told.endswith(w))
                return {"side": self._user(e), "how": next(hows, "fired")}
            case ev.Looked():
                return {"own": self.viewer == e.player}
            case ev.Marked():
                return {"side": self._upper(e.card)}
            case ev.Cancelled(card=int(card)):
                return {"side": (self.weapons if e.what == "play" else self.rabbits).get(card)}
            case ev.Granted(grant=grant):
                source = None if e.text.startswith("Phase 1 ") else grant.source
                self.grants[grant.id] = grant, source
                side = self._upper(grant.card)
                return {"grant": self._timed(grant), "source": source, "side": side}
            case ev.Asked():
                self.grants = {grant.id: (grant, grant.source) for grant in e.grants} | self.grants
                return {"grants": tuple(map(self._timed, e.grants))}
            case ev.GrantEnded() if e.id in self.grants:
                grant, source = self.grants[e.id]
                side = self._upper(grant.card)
                return {"source": source, "card": grant.card, "player": grant.player, "side": side}
        return {}

    def _user(self, e: ev.AbilityUsed) -> str | None:
        """An ability that is on neither side of its card was granted to it."""
        if not e.card:
            return e.source
        sides = [side for side in (e.card.rabbit, e.card.weapon) if side]
        printed = [side for side in sides if split_side(side)[0] == e.source]
        return printed[0] if printed else e.source if e.card.up == "weapon" else e.card.rabbit

    def _timed(self, grant: Grant) -> Grant:
        """Only its English says whose turns are counted."""
        named = [name for name in self.names if f" of {name}" in grant.lasts]
        timer = self.names.index(max(named, key=len)) if named else grant.player or 0
        return replace(grant, timer=timer)
