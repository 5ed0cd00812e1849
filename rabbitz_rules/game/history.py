"""Turn the engine's log into events, when someone asks for them."""

from collections.abc import Iterator
from typing import Any

from ..engine.state import AREA, BURROW, DISCARD, HAND, LIFTED, ORCHARD, PATH, Attack, Ctx, State
from ..rules.phrases import capital, listed
from . import events as ev
from .views import card_view, decision, result, sees, stats
from .wording import rabbit_name, robot_name, source_id, source_name, weapon_name, zone_name

_ZONES: dict[int, ev.ZoneName] = {
    BURROW: "burrow",
    DISCARD: "discard",
    LIFTED: "lifted",
    PATH: "path",
    HAND: "hand",
    ORCHARD: "orchard",
}


def checkpoint(s: State) -> State:
    """The last state with no effect under way: an action decision, the end, or a fresh deal."""
    while s.before:
        s = s.before
    return s


def lots(s: State) -> tuple[int, ...]:
    """The cards that were drawn by lot in the move that led to `s`."""
    return tuple(entry[1] for entry in s.log if entry[0] == "lot")


def count(s: State) -> int:
    """How many events the move that led to `s` has."""
    return len(s.log) - len(lots(s)) + 1


def events(s: State, viewer: int | None, first: int) -> tuple[ev.Event, ...]:
    """The events of the move that led to `s`, numbered from `first`."""
    memo = s.memo = s.memo or {}
    if (viewer, first) not in memo:
        memo[viewer, first] = tuple(_events(s, viewer, first))
    found: tuple[ev.Event, ...] = memo[viewer, first]
    return found


def _events(s: State, viewer: int | None, first: int) -> Iterator[ev.Event]:
    entries = [entry for entry in s.log if entry[0] != "lot"]
    for index, entry in enumerate(entries, first):
        yield _event(s, viewer, index, entry)
    index = first + len(entries)
    if s.question:
        asked = decision(s, s.question, viewer)
        text = f"{s.deal.names[asked.player]} must decide."
        yield ev.Asked("asked", index, text, asked, s.turn, stats(s, viewer))
    else:
        yield ev.Ended("ended", index, _verdict(s), result(s), stats(s, viewer))


def _event(s: State, viewer: int | None, n: int, entry: tuple[Any, ...]) -> ev.Event:
    match entry:
        case ("turn", player, final):
            text = f"{s.deal.names[player]}'s {'final ' * final}turn begins."
            return ev.TurnStarted("turn_started", n, text, player, final)
        case ("moved", *details):
            return _moved(s, viewer, n, *details)
        case ("robot", path, charged, ctx):
            text = f"{robot_name(s, path)} is {'' if charged else 'dis'}charged."
            return ev.RobotFlipped("robot_flipped", n, text, path, charged, source_id(s, ctx))
        case ("attacked", attack):
            return _attacked(s, n, attack)
        case ("ability", ctx, known):
            rule, name = ctx.rule, source_name(s, ctx)
            text = f"{s.deal.names[ctx.me]} plays {name}." if rule.optional else f"{name} acts."
            card = card_view(s, viewer, ctx.card, known) if ctx.card >= 0 else None
            return ev.AbilityUsed("ability_used", n, text, ctx.me, rule.kind.id, rule.index, card)
        case ("passed", player, final):
            return ev.Passed("passed", n, f"{s.deal.names[player]} passes.", player, final)
    return ev.Declined("declined", n, f"{s.deal.names[entry[1]]} declines.", entry[1])


def _attacked(s: State, n: int, attack: Attack) -> ev.Attacked:
    _, holder, player = attack.agents[0]
    arms = " and ".join(weapon_name(s, card) for card in attack.weapons)
    if not arms:
        arms = f"{robot_name(s, holder)}'s" if s.book.cooperative else "a"
        arms += " super attack"
    *first, last = [rabbit_name(s, card) for card in attack.targets]
    hit = f"{', '.join(first)} and {last}" if first else last
    if s.book.cooperative or attack.zone != PATH + player:
        hit += f" on {zone_name(s, attack.zone)}"
    text, robot = (
        f"{s.deal.names[player]} hits {hit} with {arms}.",
        None if attack.weapons else holder,
    )
    path, targets = attack.zone - PATH, tuple(attack.targets)
    return ev.Attacked("attacked", n, text, player, path, robot, attack.weapons, targets)


def _moved(
    s: State,
    viewer: int | None,
    n: int,
    card: int,
    origin: int,
    zone: int,
    slot: int,
    known: int,
    reason: ev.Reason,
    ctx: Ctx | None,
) -> ev.Moved:
    seen = card_view(s, viewer, card, known)
    reason = "phase_1" if ctx and ctx.rule is s.book.phase_1 else reason
    name, to = rabbit_name(s, card), zone_name(s, zone)
    if seen.up == "weapon":
        text = f"{weapon_name(s, card)} is discarded"
        text += " over the hand limit" * (reason == "hand_limit")
    elif zone == LIFTED:
        text = f"{name} leaves {zone_name(s, origin)}"
    elif reason == "overflow":
        text = f"{name} is pushed into {to}"
    else:
        verb = "enters" if AREA[zone] in (PATH, ORCHARD) else "goes to"
        via = f" from {zone_name(s, origin)}" if origin not in (LIFTED, zone) else ""
        text = f"{name} {verb} {to}{via}" if verb == "enters" else f"{name} goes{via} to {to}"
        if reason == "eliminated":
            text = f"{name} is eliminated and goes to {to}"
        if AREA[zone] == HAND and sees(viewer, known):
            text += f" as {weapon_name(s, card)}"
    top = card_view(s, viewer, card + 1, 0) if origin == BURROW and card + 1 < len(s.at) else None
    where = _place(origin), _place(zone)
    return ev.Moved("moved", n, f"{text}.", seen, *where, slot, reason, source_id(s, ctx), top)


def _place(zone: int) -> ev.Place:
    return ev.Place(_ZONES[AREA[zone]], zone - AREA[zone] if zone >= PATH else None)


def _verdict(s: State) -> str:
    end = result(s)
    fewest = min(end.points)
    points = f"{fewest} point{'s' * (fewest != 1)}"
    if end.band:
        band = next(band.name for band in s.book.mode.bands if band.id == end.band)
        return f"{capital(band)}: {points}."
    who = listed(s.deal.names[player] for player in end.winners)
    return f"{who} {'wins' if len(end.winners) == 1 else 'share the win'} with {points}."
