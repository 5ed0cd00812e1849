"""Turn the engine's log into events, when someone asks for them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, cast

from ...engine import log
from ...engine.abilities import NO_CARD
from ...engine.knowledge import includes, rabbit_audience
from ...engine.state import State
from ...engine.zones import BURROW, DISCARD, LIFTED, Zone
from ...rules.compiling import mode_of
from ...words.base.english import capital, counted, listed, some, spelled
from ...words.base.setting import Voice
from ...words.steps.luck import guess_name
from ..base import events as ev
from ..base.records import Card
from . import views
from .views import card_view
from .wording import (
    HIDDEN_CARD,
    ability_name,
    holder_name,
    names_of,
    rabbit_name,
    robot_name,
    side_name,
    source_id,
    weapon_name,
    zone_name,
)

Viewer = int | None


def events(s: State, viewer: Viewer) -> tuple[ev.Event, ...]:
    """The events of the move that led to a state, and the question or result that it ends in."""
    return views.kept(s, ("events", viewer), _events, viewer)


def _events(s: State, viewer: Viewer) -> tuple[ev.Event, ...]:
    found = []
    for n, entry in enumerate(s.log, s.events_before):
        # Viewers who know the same of an entry are told it by the same event.
        sight = (
            (includes(entry.weapon_audience, viewer), includes(entry.top_weapon_audience, viewer))
            if type(entry) is log.Moved and not (s.mode.piles and s.is_side_card(entry.card))
            else viewer
        )
        found.append(views.kept(s, (n, sight), _TELLERS[type(entry)], viewer, n, entry))
    index = s.events_before + len(found)
    table = (
        views.stats(s, viewer),
        views.counters(s),
        views.grants(s),
        views.looked(s, viewer),
        views.named_piles(s, viewer),
        views.turn_order(s),
    )
    if s.question:
        asked = views.decision(s, s.question, viewer)
        text = f"{s.deal.names[asked.player]} must decide."
        return *found, ev.Asked("asked", index, text, asked, s.turn, *table)
    return *found, ev.Ended("ended", index, _verdict(s), views.result(s), *table)


@lru_cache(maxsize=256)
def _place(zone: Zone) -> ev.Place:
    if zone.pile:
        return ev.Place("pile", zone.seat if zone.pile.each else None, zone.pile.id)
    seated = zone.kind in ("path", "hand", "orchard", "area")
    return ev.Place(cast(ev.ZoneName, zone.kind), zone.seat if seated else None)


def _top(s: State, viewer: Viewer, e: log.Moved | log.Shuffled) -> Card | None:
    return None if e.top == NO_CARD else card_view(s, viewer, e.top, e.top_weapon_audience)


def _turn_started(s: State, viewer: Viewer, n: int, e: log.TurnStarted) -> ev.Event:
    text = f"{s.deal.names[e.player]}'s {'final ' * e.final}{'extra ' * e.extra}turn begins."
    return ev.TurnStarted("turn_started", n, text, e.player, e.final, e.round, e.extra)


def _moved(s: State, viewer: Viewer, n: int, e: log.Moved) -> ev.Event:
    reason = cast(
        ev.Reason, "phase_1" if e.ability is s.mode.phase_1 and e.reason == "ability" else e.reason
    )
    card = card_view(s, viewer, e.card, e.weapon_audience, e.weapon_up, e.rabbit_audience)
    text, places = f"{_movement(s, viewer, e)}.", (_place(e.origin), _place(e.to))
    return ev.Moved(
        "moved", n, text, card, *places, e.slot, reason, source_id(s, e.ability), _top(s, viewer, e)
    )


def _movement(s: State, viewer: Viewer, e: log.Moved) -> str:
    name = weapon_name(s, e.card) if e.weapon_up else rabbit_name(s, e.card)
    origin, to = zone_name(s, e.origin), zone_name(s, e.to)
    if s.is_side_card(e.card):
        name = side_name(s.rabbits[e.card]) if includes(e.rabbit_audience, viewer) else HIDDEN_CARD
    if e.reason == "shift":
        return f"{name} moves to place {e.slot + 1} of {to}"
    if e.to is LIFTED and e.reason == "swap":
        return f"{name} is taken from {origin} for a swap"
    if e.to is LIFTED:
        return f"{name} leaves {origin}"
    if e.to is DISCARD and e.weapon_up:
        return f"{name} is discarded" + " over the hand limit" * (e.reason == "hand_limit")
    if e.reason == "overflow":
        return f"{name} is pushed into {to}"
    if e.to is BURROW:
        return f"{name} goes {'under' if e.slot else 'on top of'} the Burrow"
    if e.origin is e.to and e.to.kind == "path":
        return f"{name} moves to the {'Robot end' if e.slot else 'start'} of {to}"
    if e.to.kind == "area":
        return f"{name} is laid in {to}"
    via = f" from {origin}" if e.origin not in (LIFTED, e.to) else ""
    if e.to.kind in ("path", "orchard"):
        return f"{name} {'is swapped into' if e.reason == 'swap' else 'enters'} {to}{via}"
    text = (
        f"{name} is eliminated and goes to {to}"
        if e.reason == "eliminated"
        else f"{name} goes{via} to {to}"
    )
    held = (
        e.to.kind in ("hand", "pile")
        and weapon_name(s, e.card)
        and includes(e.weapon_audience, viewer)
    )
    return f"{text} as {weapon_name(s, e.card)}" if held else text


def _flipped(s: State, viewer: Viewer, n: int, e: log.Flipped) -> ev.Event:
    text = f"{robot_name(s, e.path)} is {'' if e.charged else 'dis'}charged."
    return ev.RobotFlipped("robot_flipped", n, text, e.path, e.charged, source_id(s, e.ability))


def _attacked(s: State, viewer: Viewer, n: int, e: log.Attacked) -> ev.Event:
    arms = " and ".join(weapon_name(s, card) for card in e.weapons)
    if e.robot is not None:
        arms = (
            f"the super attack of {robot_name(s, e.robot)}"
            if s.seating.shared
            else "a super attack"
        )
    hit = names_of(s, e.targets)
    if e.path is not s.seating.path[e.player]:
        hit += f" on {zone_name(s, e.path)}"
    text = f"{s.deal.names[e.player]} attacks {hit} with {arms}."
    return ev.Attacked("attacked", n, text, e.player, e.path.seat, e.robot, e.weapons, e.targets)


def _used(s: State, viewer: Viewer, n: int, e: log.Used) -> ev.Event:
    ability, name = e.ability, ability_name(s, e.ability, e.card)
    text = f"{name} {'has no effect' if e.in_vain else 'activates'}."
    if ability.optional:
        text = f"{s.deal.names[e.player]} {'plays' if ability.home == 'hand' else 'uses'} {name}."
    card = None
    if e.card != NO_CARD:
        card = card_view(
            s, viewer, e.card, e.weapon_audience, e.weapon_up, rabbit_audience(s, e.card)
        )
    return ev.AbilityUsed(
        "ability_used", n, text, e.player, ability.definition.id, ability.index, card
    )


def _passed(s: State, viewer: Viewer, n: int, e: log.Passed) -> ev.Event:
    return ev.Passed("passed", n, f"{s.deal.names[e.player]} passes.", e.player, e.final)


def _declined(s: State, viewer: Viewer, n: int, e: log.Declined) -> ev.Event:
    return ev.Declined("declined", n, f"{s.deal.names[e.player]} declines.", e.player)


def _rolled(s: State, viewer: Viewer, n: int, e: log.Rolled) -> ev.Event:
    die = "" if e.sides == 6 else f" on a die numbered 1 to {e.sides}"
    text = f"{s.deal.names[e.player]} rolls {e.result}{die}."
    return ev.Rolled("rolled", n, text, e.player, e.sides, e.result, source_id(s, e.ability))


def _looked(s: State, viewer: Viewer, n: int, e: log.Looked) -> ev.Event:
    seen = zip(e.cards, e.weapon_audience, e.rabbit_audience, strict=True)
    cards = tuple(
        card_view(s, viewer, card, weapon, False, rabbit) for card, weapon, rabbit in seen
    )
    text = f"{s.deal.names[e.player]} looks at {some(len(cards), 'card')} in {zone_name(s, e.zone)}"
    if viewer == e.player:
        faces = (
            " / ".join(filter(None, (rabbit_name(s, c, viewer), weapon_name(s, c))))
            for c in e.cards
        )
        text += f": {', '.join(faces)}"
    return ev.Looked(
        "looked", n, f"{text}.", e.player, _place(e.zone), cards, source_id(s, e.ability)
    )


def _shuffled(s: State, viewer: Viewer, n: int, e: log.Shuffled) -> ev.Event:
    if e.pile:
        seen = zip(e.fresh, e.audiences, strict=True)
        cards = tuple(card_view(s, viewer, c, back, False, front) for c, (front, back) in seen)
        text, source = f"{capital(zone_name(s, e.pile))} is shuffled.", source_id(s, e.ability)
        top = _top(s, viewer, e)
        return ev.Shuffled("shuffled", n, text, None, e.moved, top, source, _place(e.pile), cards)
    text = "The Burrow is shuffled."
    if e.player is not None:
        text = f"{s.deal.names[e.player]} moves {some(e.moved, 'card')} within the Burrow."
    return ev.Shuffled(
        "shuffled", n, text, e.player, e.moved, _top(s, viewer, e), source_id(s, e.ability)
    )


def _revealed(s: State, viewer: Viewer, n: int, e: log.Revealed) -> ev.Event:
    seen = zip(e.cards, e.weapon_audience, e.weapon_up, strict=True)
    cards = tuple(card_view(s, viewer, card, audience, up) for card, audience, up in seen)
    faces = [
        rabbit_name(s, card.handle) + (f" / {weapon_name(s, card.handle)}" if card.weapon else "")
        for card in cards
    ]
    text = (
        f"Everyone sees {some(len(cards), 'card')} in {zone_name(s, e.zone)}: {', '.join(faces)}."
    )
    return ev.Revealed("revealed", n, text, _place(e.zone), cards, source_id(s, e.ability))


def _guessed(s: State, viewer: Viewer, n: int, e: log.Guessed) -> ev.Event:
    name = guess_name(Voice(mode_of(s).setting, "house_rules"), e.word)
    text = f"{s.deal.names[e.player]} names {name}."
    return ev.Guessed("guessed", n, text, e.player, e.word, source_id(s, e.ability))


def _roll_adjusted(s: State, viewer: Viewer, n: int, e: log.RollAdjusted) -> ev.Event:
    text = f"{s.deal.names[e.player]}'s roll changes from {e.before} to {e.after}."
    change, source = e.after - e.before, source_id(s, e.ability)
    return ev.RollAdjusted("roll_adjusted", n, text, e.player, e.after, change, source)


_TURN_CHANGES = {
    "extra": "{player} will take an extra turn.",
    "skip": "{player} will miss a turn.",
    "missed": "{player} misses a turn.",
    "reverse": "The order of play is reversed.",
}


def _turns_changed(s: State, viewer: Viewer, n: int, e: log.TurnsChanged) -> ev.Event:
    text = _TURN_CHANGES[e.change].format(player=s.deal.names[e.player or 0])
    change, source = cast(Any, e.change), source_id(s, e.ability)
    return ev.TurnsChanged("turns_changed", n, text, change, e.player, source)


def _marked(s: State, viewer: Viewer, n: int, e: log.Marked) -> ev.Event:
    noun, change = f"{mode_of(s).rules.counters[e.counter].name} counter", e.after - e.before
    text = (
        f"{holder_name(s, e.holder)} {'gains' if change > 0 else 'loses'} {some(abs(change), noun)}"
    )
    text += f", and now has {spelled(e.after) if e.after else 'none'}." if e.before else "."
    holder = views.holding(e.holder)
    return ev.Marked(
        "marked", n, text, e.counter, e.after, change, *holder, source_id(s, e.ability)
    )


def _granted(s: State, viewer: Viewer, n: int, e: log.Granted) -> ev.Event:
    grant, source = views.grant_view(s, e), e.terms.forms[e.family].name
    text = f'{source} affects {holder_name(s, e.holder)} {grant.lasts}: "{grant.text}"'
    return ev.Granted("granted", n, text, grant)


def _grant_ended(s: State, viewer: Viewer, n: int, e: log.GrantEnded) -> ev.Event:
    text = f"The effect of {e.source.name} on {holder_name(s, e.holder)} ends."
    return ev.GrantEnded("grant_ended", n, text, e.serial)


def _cancelled(s: State, viewer: Viewer, n: int, e: log.Cancelled) -> ev.Event:
    source = source_id(s, e.ability)
    if e.topic == "about_to_attack":
        return ev.Cancelled(
            "cancelled", n, "The attack is cancelled.", "attack", e.player, None, source
        )
    if e.topic == "about_to_play":
        text = f"{weapon_name(s, e.card)} is cancelled."
        return ev.Cancelled("cancelled", n, text, "play", e.player, e.card, source)
    text = f"{rabbit_name(s, e.card)} is not eliminated."
    return ev.Cancelled("cancelled", n, text, "elimination", e.player, e.card, source)


def _lost(s: State, viewer: Viewer, n: int, e: log.Lost) -> ev.Event:
    return ev.Lost(
        "lost",
        n,
        f"{s.deal.names[e.player]} is out of the game.",
        e.player,
        source_id(s, e.ability),
    )


_TELLERS: dict[type, Callable[[State, Viewer, int, Any], ev.Event]] = {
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


def _score(points: int) -> str:
    return counted(points, "negative point") if points >= 0 else f"a score of {points}"


def _verdict(s: State) -> str:
    end, mode = views.result(s), mode_of(s)
    cause = mode.definitions[end.source].name if end.source in mode.definitions else "Phase 1"
    opening = f"{cause} ends the game. " if end.source or end.reason == "ability" else ""
    if end.band:
        band = capital(next(band.name for band in mode.written.bands if band.id == end.band))
        points = f": {_score(end.points[0])}" * (end.reason == "band")
        return f"{opening}{band}{points}."
    if not end.winners:
        return f"{opening}Nobody wins."
    who = listed(s.deal.names[player] for player in end.winners)
    team = s.seating.team[end.winners[0]]
    wins = "wins" if len(end.winners) == 1 else "win" if end.winners == team else "share the win"
    points = _score(sum(end.points[player] for player in team))
    how = {
        "ability": "",
        "last_left": ", since everyone else is out",
        "cards": f" with {points}, breaking the tie with fewer RabbitZ in the Orchard",
    }.get(end.reason or "", f" with {points}")
    return f"{opening}{who} {wins}{how}."
