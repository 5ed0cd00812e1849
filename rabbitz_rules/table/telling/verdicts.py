"""Who won, and why."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ...game.base.records import Result, View
from ...game.game import Game
from ...game.wording.speaker import Speaker
from ...prints.lettering import prose


class Standing(NamedTuple):
    """How one side has done: a player, a team, or all who cooperate."""

    name: str
    points: int
    cards: int
    won: bool
    out: bool
    orchards: tuple[int, ...]


def verdict(w: Speaker, game: Game) -> dict[str, Any] | None:
    """Who won, why, and each side's points and cards, the best first."""
    view = game.view()
    if not (result := view.result):
        return None
    rows = sorted(_standings(w, view, result), key=lambda r: (not r.won, r.out, r.points, r.cards))
    if result.reason == "band":
        why = _why_this_band(w, result.points[0])
    elif result.reason in ("points", "cards", "tie"):
        why = _why_this_order(w, [row for row in rows if not row.out], result)
    else:
        why = w.tell("The points do not count.")
    if result.source and result.source in w.cards:
        name, text, _ = w.words(result.source)
        why += f" {name}: {prose(text)}"
    return {"headline": _headline(w, result), "why": why, "rows": [row._asdict() for row in rows]}


def _headline(w: Speaker, result: Result) -> str:
    if result.band:
        return f"{w.band(result.band)}."
    if not result.winners:
        return w.tell("Nobody wins.")
    names = w.listed(w.players[player] for player in result.winners)
    return w.count("{names} wins.", "{names} win.", len(result.winners), names=names)


def _standings(w: Speaker, view: View, result: Result) -> Iterator[Standing]:
    players = tuple(range(len(view.names)))
    for side in [players] if view.cooperative else view.teams or [(one,) for one in players]:
        orchards = (0,) if view.cooperative else side
        yield Standing(
            name=w.listed(w.players[player] for player in side),
            points=sum(result.points[orchard] for orchard in orchards),
            cards=sum(len(view.orchards[orchard]) for orchard in orchards),
            won=side[0] in result.winners,
            out=side[0] in view.out,
            orchards=orchards,
        )


def _why_this_band(w: Speaker, points: int) -> str:
    said = w.count("The Orchard let in {n} point.", "The Orchard let in {n} points.", points)
    better = [band for band in w.way.bands if band.at_most is not None and band.at_most < points]
    if not better:
        return said
    gaps = {"most": better[-1].at_most, "band": w.band(better[-1].id)}
    return f"{said} " + w.tell("With {most} at most, it would have been “{band}”.", **gaps)


def _why_this_order(w: Speaker, rows: list[Standing], result: Result) -> str:
    best, second = rows[0], rows[:2][-1]
    gaps = {"points": best.points, "cards": best.cards}
    if result.reason == "cards":
        return w.tell(
            "There is a tie on the fewest points, {points}. Then the fewest cards in the Orchard"
            " win: {cards} against {next}.",
            next=second.cards,
            **gaps,
        )
    if result.reason == "tie":
        return w.tell(
            "There is a tie on the fewest points, {points}. The fewest cards are tied too, at"
            " {cards}, so the win is shared.",
            **gaps,
        )
    return w.tell(
        "The fewest points win: {points} against {next}."
        if rows[1:]
        else "The fewest points win: {points}.",
        next=second.points,
        **gaps,
    )
