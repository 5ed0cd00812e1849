"""Turn the engine's log into events, when someone asks for them."""

from collections.abc import Callable
from typing import Any, cast

from ...engine import log
from ...engine.abilities import NO_CARD
from ...engine.knowledge import includes, rabbit_audience
from ...engine.state import State
from ..base import events as ev
from ..base.records import Card, worded
from ..wording.log import event_text
from . import views
from .naming import ability_side, english, giver_id, holder_side, place_of, rabbit_side, source_id
from .views import card_view

Viewer = int | None
_WITH_CARDS = {log.Moved, log.Used, log.Looked, log.Shuffled, log.Revealed}  # all others are public


def events(s: State, viewer: Viewer) -> tuple[ev.Event, ...]:
    """The events of the move that led to a state, and the question or result that it ends in."""
    return views.kept(s, ("events", viewer), _events, viewer)


def _events(s: State, viewer: Viewer) -> tuple[ev.Event, ...]:
    found = []
    for n, entry in enumerate(s.log, s.events_before):
        # Viewers who know the same of an entry are told it by the same event.
        sight: object = viewer if type(entry) in _WITH_CARDS else None
        if type(entry) is log.Moved and not (s.mode.piles and s.is_side_card(entry.card)):
            sight = (
                includes(entry.weapon_audience, viewer),
                includes(entry.top_weapon_audience, viewer),
            )
        found.append(views.kept(s, (n, sight), _event, viewer, n, entry))
    index = s.events_before + len(found)
    table = (
        views.stats(s, viewer),
        views.counters(s),
        views.grants(s),
        views.looked(s, viewer),
        views.named_piles(s, viewer),
        views.turn_order(s),
    )
    last: ev.Event
    if s.question:
        last = ev.Asked("asked", index, "", views.decision(s, s.question, viewer), s.turn, *table)
    else:
        last = ev.Ended("ended", index, "", views.result(s), *table)
    return *found, worded(last, "text", event_text(english(s), last))


def _event(s: State, viewer: Viewer, n: int, entry: log.Entry) -> ev.Event:
    """Each is made without its text, which is then told from its other fields."""
    event = _MAKERS[type(entry)](s, viewer, n, entry)
    return worded(event, "text", event_text(english(s), event))


def _top(s: State, viewer: Viewer, e: log.Moved | log.Shuffled) -> Card | None:
    return None if e.top == NO_CARD else card_view(s, viewer, e.top, e.top_weapon_audience)


def _turn_started(s: State, viewer: Viewer, n: int, e: log.TurnStarted) -> ev.Event:
    return ev.TurnStarted("turn_started", n, "", e.player, e.final, e.round, e.extra)


def _moved(s: State, viewer: Viewer, n: int, e: log.Moved) -> ev.Event:
    reason = cast(
        ev.Reason, "phase_1" if e.ability is s.mode.phase_1 and e.reason == "ability" else e.reason
    )
    card = card_view(s, viewer, e.card, e.weapon_audience, e.weapon_up, e.rabbit_audience)
    places, source = (place_of(e.origin), place_of(e.to)), source_id(s, e.ability)
    return ev.Moved("moved", n, "", card, *places, e.slot, reason, source, _top(s, viewer, e))


def _flipped(s: State, viewer: Viewer, n: int, e: log.Flipped) -> ev.Event:
    return ev.RobotFlipped("robot_flipped", n, "", e.path, e.charged, source_id(s, e.ability))


def _attacked(s: State, viewer: Viewer, n: int, e: log.Attacked) -> ev.Event:
    arms = tuple([s.weapons[card].text for card in e.weapons])
    hit = tuple([rabbit_side(s, card) for card in e.targets])
    return ev.Attacked(
        "attacked", n, "", e.player, e.path.seat, e.robot, e.weapons, e.targets, arms, hit
    )


def _used(s: State, viewer: Viewer, n: int, e: log.Used) -> ev.Event:
    ability, card = e.ability, None
    how: Any = "in_vain" if e.in_vain else "fired"
    if ability.optional:
        how = "played" if ability.home == "hand" else "used"
    if e.card != NO_CARD:
        card = card_view(
            s, viewer, e.card, e.weapon_audience, e.weapon_up, rabbit_audience(s, e.card)
        )
    source, side = ability.definition.id, ability_side(s, ability, e.card)
    return ev.AbilityUsed("ability_used", n, "", e.player, source, ability.index, card, side, how)


def _passed(s: State, viewer: Viewer, n: int, e: log.Passed) -> ev.Event:
    return ev.Passed("passed", n, "", e.player, e.final)


def _declined(s: State, viewer: Viewer, n: int, e: log.Declined) -> ev.Event:
    return ev.Declined("declined", n, "", e.player)


def _rolled(s: State, viewer: Viewer, n: int, e: log.Rolled) -> ev.Event:
    return ev.Rolled("rolled", n, "", e.player, e.sides, e.result, source_id(s, e.ability))


def _looked(s: State, viewer: Viewer, n: int, e: log.Looked) -> ev.Event:
    seen = zip(e.cards, e.weapon_audience, e.rabbit_audience, strict=True)
    cards = tuple(
        card_view(s, viewer, card, weapon, False, rabbit) for card, weapon, rabbit in seen
    )
    source, own = source_id(s, e.ability), viewer == e.player
    return ev.Looked("looked", n, "", e.player, place_of(e.zone), cards, source, own)


def _shuffled(s: State, viewer: Viewer, n: int, e: log.Shuffled) -> ev.Event:
    top, source = _top(s, viewer, e), source_id(s, e.ability)
    if not e.pile:
        return ev.Shuffled("shuffled", n, "", e.player, e.moved, top, source)
    seen = zip(e.fresh, e.audiences, strict=True)
    cards = tuple(card_view(s, viewer, c, back, False, front) for c, (front, back) in seen)
    return ev.Shuffled("shuffled", n, "", None, e.moved, top, source, place_of(e.pile), cards)


def _revealed(s: State, viewer: Viewer, n: int, e: log.Revealed) -> ev.Event:
    seen = zip(e.cards, e.weapon_audience, e.weapon_up, strict=True)
    cards = tuple(card_view(s, viewer, card, audience, up) for card, audience, up in seen)
    return ev.Revealed("revealed", n, "", place_of(e.zone), cards, source_id(s, e.ability))


def _guessed(s: State, viewer: Viewer, n: int, e: log.Guessed) -> ev.Event:
    return ev.Guessed("guessed", n, "", e.player, e.word, source_id(s, e.ability))


def _roll_adjusted(s: State, viewer: Viewer, n: int, e: log.RollAdjusted) -> ev.Event:
    change, source = e.after - e.before, source_id(s, e.ability)
    return ev.RollAdjusted("roll_adjusted", n, "", e.player, e.after, change, source)


def _turns_changed(s: State, viewer: Viewer, n: int, e: log.TurnsChanged) -> ev.Event:
    change, source = cast(Any, e.change), source_id(s, e.ability)
    return ev.TurnsChanged("turns_changed", n, "", change, e.player, source)


def _marked(s: State, viewer: Viewer, n: int, e: log.Marked) -> ev.Event:
    change, holder = e.after - e.before, views.holding(e.holder)
    source, side = source_id(s, e.ability), holder_side(s, e.holder)
    return ev.Marked("marked", n, "", e.counter, e.after, change, *holder, source, side)


def _granted(s: State, viewer: Viewer, n: int, e: log.Granted) -> ev.Event:
    source, side = giver_id(e.terms.forms[e.family]), holder_side(s, e.holder)
    return ev.Granted("granted", n, "", views.grant_view(s, e), source, side)


def _grant_ended(s: State, viewer: Viewer, n: int, e: log.GrantEnded) -> ev.Event:
    holder, side = views.holding(e.holder), holder_side(s, e.holder)
    return ev.GrantEnded("grant_ended", n, "", e.serial, giver_id(e.source), *holder, side)


def _cancelled(s: State, viewer: Viewer, n: int, e: log.Cancelled) -> ev.Event:
    source = source_id(s, e.ability)
    if e.topic == "about_to_attack":
        return ev.Cancelled("cancelled", n, "", "attack", e.player, None, source)
    if e.topic == "about_to_play":
        side = s.weapons[e.card].text or s.rabbits[e.card].text
        return ev.Cancelled("cancelled", n, "", "play", e.player, e.card, source, side)
    side = rabbit_side(s, e.card)
    return ev.Cancelled("cancelled", n, "", "elimination", e.player, e.card, source, side)


def _lost(s: State, viewer: Viewer, n: int, e: log.Lost) -> ev.Event:
    return ev.Lost("lost", n, "", e.player, source_id(s, e.ability))


_MAKERS: dict[type, Callable[[State, Viewer, int, Any], ev.Event]] = {
    log.TurnStarted: _turn_started,
    log.Moved: _moved,
    log.Flipped: _flipped,
    log.Attacked: _attacked,
    log.Used: _used,
    log.Passed: _passed,
    log.Declined: _declined,
    log.Rolled: _rolled,
    log.Looked: _looked,
    log.Shuffled: _shuffled,
    log.Marked: _marked,
    log.Granted: _granted,
    log.GrantEnded: _grant_ended,
    log.Cancelled: _cancelled,
    log.Lost: _lost,
    log.Revealed: _revealed,
    log.Guessed: _guessed,
    log.RollAdjusted: _roll_adjusted,
    log.TurnsChanged: _turns_changed,
}
