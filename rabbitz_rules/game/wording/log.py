"""Events and results in words. Each is told from its own fields, with no memory of the others."""

from collections.abc import Callable
from typing import Any

from ...engine.zones import seating
from ...messages import templates
from ...words.base.english import capital
from ..base import events as ev
from ..base.records import Card, Grant, Place, Result
from .speaker import Speaker

_TURNS = templates(  # by whether it is a final turn, and whether it is an extra one
    {
        (False, False): "{name}'s turn begins.",
        (True, False): "{name}'s final turn begins.",
        (False, True): "{name}'s extra turn begins.",
        (True, True): "{name}'s final extra turn begins.",
    }
)
_TURN_CHANGES = templates(
    {
        "extra": "{name} will take an extra turn.",
        "skip": "{name} will miss a turn.",
        "missed": "{name} misses a turn.",
        "reverse": "The order of play is reversed.",
    }
)
_USES = templates(
    {
        "played": "{name} plays {card}.",
        "used": "{name} uses {card}.",
        "fired": "{card} activates.",
        "in_vain": "{card} has no effect.",
    }
)
_CANCELLED = templates(
    {
        "attack": "The attack is cancelled.",
        "play": "{card} is cancelled.",
        "elimination": "{card} is not eliminated.",
    }
)
_ATTACKS = templates(  # by what attacks, and whether the path is named
    {
        ("weapons", False): "{name} attacks {targets} with {weapons}.",
        ("weapons", True): "{name} attacks {targets} on {path} with {weapons}.",
        ("own_robot", False): "{name} attacks {targets} with a super attack.",
        ("own_robot", True): "{name} attacks {targets} on {path} with a super attack.",
        ("robot", True): "{name} attacks {targets} on {path} with the super attack of {robot}.",
    }
)


def event_text(w: Speaker, event: ev.Event) -> str:
    return _TELLERS[event.type](w, event)


def grant_words(w: Speaker, grant: Grant) -> dict[str, str]:
    """A grant's `text` and `lasts`."""
    lasts = w.lasts(grant.until, grant.timer or 0, grant.player is not None)
    return {"text": w.quote(grant.source, grant.text), "lasts": lasts}


def _moved(w: Speaker, e: ev.Moved) -> str:
    card = e.card
    return w.tell(
        _movement(e),
        card=w.side(card.weapon if card.up == "weapon" else card.rabbit),
        weapon=card.weapon and w.side(card.weapon),
        origin=w.place(e.origin),
        to=w.place(e.to),
        n=e.slot + 1,
    )


def _movement(e: ev.Moved) -> str:
    to, reason = e.to.zone, e.reason
    stays = to == e.origin.zone and (e.to.seat, e.to.pile) == (e.origin.seat, e.origin.pile)
    if reason == "shift":
        return templates("{card} moves to place {n} of {to}.")
    if to == "lifted" and reason == "swap":
        return templates("{card} is taken from {origin} for a swap.")
    if to == "lifted":
        return templates("{card} leaves {origin}.")
    if to == "discard" and e.card.up == "weapon":
        over = reason == "hand_limit"
        return templates(
            "{card} is discarded over the hand limit." if over else "{card} is discarded."
        )
    if reason == "overflow":
        return templates("{card} is pushed into {to}.")
    if to == "burrow":
        return templates(
            "{card} goes under the Burrow." if e.slot else "{card} goes on top of the Burrow."
        )
    if stays and to == "path":
        return templates(
            "{card} moves to the Robot end of {to}."
            if e.slot
            else "{card} moves to the start of {to}."
        )
    if to == "area":
        return templates("{card} is laid in {to}.")
    return _arrival(e, travels=not stays and e.origin.zone != "lifted")


def _arrival(e: ev.Moved, travels: bool) -> str:
    if e.to.zone in ("path", "orchard") and e.reason == "swap":
        return templates(
            "{card} is swapped into {to} from {origin}."
            if travels
            else "{card} is swapped into {to}."
        )
    if e.to.zone in ("path", "orchard"):
        return templates("{card} enters {to} from {origin}." if travels else "{card} enters {to}.")
    turned = e.card.weapon and e.to.zone in ("hand", "pile")
    if e.reason == "eliminated":
        return templates(
            "{card} is eliminated and goes to {to} as {weapon}."
            if turned
            else "{card} is eliminated and goes to {to}."
        )
    if travels:
        return templates(
            "{card} goes from {origin} to {to} as {weapon}."
            if turned
            else "{card} goes from {origin} to {to}."
        )
    return templates("{card} goes to {to} as {weapon}." if turned else "{card} goes to {to}.")


def _flipped(w: Speaker, e: ev.RobotFlipped) -> str:
    robot = w.robot(e.path)
    return w.tell("{robot} is charged." if e.charged else "{robot} is discharged.", robot=robot)


def _attacked(w: Speaker, e: ev.Attacked) -> str:
    shared = w.way.cooperative
    arms = "weapons" if e.robot is None else "robot" if shared else "own_robot"
    return w.tell(
        _ATTACKS[arms, shared or e.path != e.player],
        name=w.players[e.player],
        targets=w.sides(e.target_sides),
        weapons=e.weapon_sides and w.sides(e.weapon_sides),
        path=w.place(Place("path", e.path)),
        robot=e.robot is not None and w.robot(e.robot),
    )


def _used(w: Speaker, e: ev.AbilityUsed) -> str:
    return w.tell(_USES[e.how or "fired"], name=w.players[e.player], card=w.source(e.side))


def _rolled(w: Speaker, e: ev.Rolled) -> str:
    return w.tell(
        "{name} rolls {roll}."
        if e.sides == 6
        else "{name} rolls {roll} on a die numbered 1 to {sides}.",
        name=w.players[e.player],
        roll=e.result,
        sides=e.sides,
    )


def _roll_adjusted(w: Speaker, e: ev.RollAdjusted) -> str:
    name, before = w.players[e.player], e.result - e.change
    return w.tell(
        "{name}'s roll changes from {before} to {roll}.", name=name, before=before, roll=e.result
    )


def _faces(w: Speaker, cards: tuple[Card, ...]) -> str:
    return ", ".join(
        w.side(card.rabbit) + (f" / {w.side(card.weapon)}" if card.weapon else "") for card in cards
    )


def _looked(w: Speaker, e: ev.Looked) -> str:
    gaps = {"name": w.players[e.player], "place": w.place(e.place)}
    if not e.own:
        return w.count(
            "{name} looks at a card in {place}.",
            "{name} looks at {n:words} cards in {place}.",
            len(e.cards),
            **gaps,
        )
    return w.count(
        "{name} looks at a card in {place}: {cards}.",
        "{name} looks at {n:words} cards in {place}: {cards}.",
        len(e.cards),
        cards=_faces(w, e.cards),
        **gaps,
    )


def _revealed(w: Speaker, e: ev.Revealed) -> str:
    return w.count(
        "Everyone sees a card in {place}: {cards}.",
        "Everyone sees {n:words} cards in {place}: {cards}.",
        len(e.cards),
        place=w.place(e.place),
        cards=_faces(w, e.cards),
    )


def _shuffled(w: Speaker, e: ev.Shuffled) -> str:
    if e.player is None:
        place = w.place(e.place or Place("burrow", None))
        return w.tell("{place:capital} is shuffled.", place=place)
    return w.count(
        "{name} moves a card within the Burrow.",
        "{name} moves {n:words} cards within the Burrow.",
        e.count,
        name=w.players[e.player],
    )


def _holder(w: Speaker, side: str | None, player: int | None) -> str:
    if side:
        return w.side(side)
    return w.tell("The table") if player is None else w.players[player]


def _marked(w: Speaker, e: ev.Marked) -> str:
    n, holder = abs(e.change), _holder(w, e.side, e.player)
    gaps = {"holder": holder, "counter": w.named("counters", e.counter), "total": e.count}
    if e.count == e.change:
        return w.count(
            "{holder} gains {counter:an} counter.",
            "{holder} gains {n:words} {counter} counters.",
            n,
            **gaps,
        )
    if e.change > 0:
        return w.count(
            "{holder} gains {counter:an} counter, and now has {total:words}.",
            "{holder} gains {n:words} {counter} counters, and now has {total:words}.",
            n,
            **gaps,
        )
    if e.count:
        return w.count(
            "{holder} loses {counter:an} counter, and now has {total:words}.",
            "{holder} loses {n:words} {counter} counters, and now has {total:words}.",
            n,
            **gaps,
        )
    return w.count(
        "{holder} loses {counter:an} counter, and now has none.",
        "{holder} loses {n:words} {counter} counters, and now has none.",
        n,
        **gaps,
    )


def _granted(w: Speaker, e: ev.Granted) -> str:
    return w.tell(
        '{source} affects {holder} {lasts}: "{text}"',
        source=w.name(e.source),
        holder=_holder(w, e.side, e.grant.player),
        **grant_words(w, e.grant),
    )


def _grant_ended(w: Speaker, e: ev.GrantEnded) -> str:
    holder = _holder(w, e.side, e.player)
    return w.tell(
        "The effect of {source} on {holder} ends.", source=w.name(e.source), holder=holder
    )


def result_text(w: Speaker, end: Result) -> str:
    if not (end.source or end.reason == "ability"):
        return _verdict(w, end)
    return f"{w.tell('{source} ends the game.', source=w.name(end.source))} {_verdict(w, end)}"


def _verdict(w: Speaker, end: Result) -> str:
    if end.band:
        band = capital(w.band(end.band))
        return f"{band}: {_score(w, end.points[0])}." if end.reason == "band" else f"{band}."
    if not end.winners:
        return w.tell("Nobody wins.")
    n, names = len(end.winners), w.listed(w.players[player] for player in end.winners)
    team = seating(len(w.players), w.way.paths or 0, w.way.teams or 0, ()).team[end.winners[0]]
    shared = n > 1 and end.winners != team
    if end.reason == "ability":
        if shared:
            return w.tell("{names} share the win.", names=names)
        return w.count("{names} wins.", "{names} win.", n, names=names)
    if end.reason == "last_left":
        if shared:
            return w.tell("{names} share the win, since everyone else is out.", names=names)
        return w.count(
            "{names} wins, since everyone else is out.",
            "{names} win, since everyone else is out.",
            n,
            names=names,
        )
    gaps = {"names": names, "score": _score(w, sum(end.points[player] for player in team))}
    if shared:
        return w.tell("{names} share the win with {score}.", **gaps)
    if end.reason == "cards":
        return w.count(
            "{names} wins with {score}, breaking the tie with fewer RabbitZ in the Orchard.",
            "{names} win with {score}, breaking the tie with fewer RabbitZ in the Orchard.",
            n,
            **gaps,
        )
    return w.count("{names} wins with {score}.", "{names} win with {score}.", n, **gaps)


def _score(w: Speaker, points: int) -> str:
    if points < 0:
        return w.tell("a score of {points}", points=points)
    return w.count("{n} negative point", "{n} negative points", points)


_TELLERS: dict[str, Callable[[Speaker, Any], str]] = {
    "turn_started": lambda w, e: w.tell(_TURNS[e.final_round, e.extra], name=w.players[e.player]),
    "turns_changed": lambda w, e: w.tell(_TURN_CHANGES[e.change], name=w.players[e.player or 0]),
    "moved": _moved,
    "robot_flipped": _flipped,
    "attacked": _attacked,
    "ability_used": _used,
    "passed": lambda w, e: w.tell("{name} passes.", name=w.players[e.player]),
    "declined": lambda w, e: w.tell("{name} declines.", name=w.players[e.player]),
    "rolled": _rolled,
    "roll_adjusted": _roll_adjusted,
    "looked": _looked,
    "revealed": _revealed,
    "shuffled": _shuffled,
    "guessed": lambda w, e: w.tell(
        "{name} names {guess}.", name=w.players[e.player], guess=w.guess(e.guess)
    ),
    "marked": _marked,
    "granted": _granted,
    "grant_ended": _grant_ended,
    "cancelled": lambda w, e: w.tell(_CANCELLED[e.what], card=w.side(e.side)),
    "lost": lambda w, e: w.tell("{name} is out of the game.", name=w.players[e.player]),
    "asked": lambda w, e: w.tell("{name} must decide.", name=w.players[e.decision.player]),
    "ended": lambda w, e: result_text(w, e.result),
}
