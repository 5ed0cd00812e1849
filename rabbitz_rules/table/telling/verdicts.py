"""Who won, and why."""

from collections.abc import Iterator
from gettext import ngettext
from typing import Any, NamedTuple

from ...game.base.records import Result, View
from ...game.game import Game
from ...game.telling.views import catalog
from ...prints.lettering import prose
from ...rules.models import Mode
from ...words.base.english import listed


class Standing(NamedTuple):
    """How one side has done: a player, a team, or all who cooperate."""

    name: str
    points: int
    cards: int
    won: bool
    out: bool
    orchards: tuple[int, ...]


def verdict(game: Game) -> dict[str, Any] | None:
    """Who won, why, and each side's points and cards, the best first."""
    view = game.view()
    if not (result := view.result):
        return None
    rows = sorted(_standings(view, result), key=lambda r: (not r.won, r.out, r.points, r.cards))
    if result.reason == "band":
        why = _why_this_band(game.rules.modes[view.mode], result.points[0])
    elif result.reason in ("points", "cards", "tie"):
        why = _why_this_order([row for row in rows if not row.out], result)
    else:
        why = "The points do not count."
    if cause := catalog(game.rules, view.mode).get(result.source or ""):
        why += f" {cause.name}: {prose(cause.text)}"
    headline = _headline(game.rules.modes[view.mode], view, result)
    return {"headline": headline, "why": why, "rows": [row._asdict() for row in rows]}


def _headline(mode: Mode, view: View, result: Result) -> str:
    if result.band:
        return next(f"{band.name}." for band in mode.bands if band.id == result.band)
    if not result.winners:
        return "Nobody wins."
    names = listed(view.names[player] for player in result.winners)
    return ngettext("{names} wins.", "{names} win.", len(result.winners)).format(names=names)


def _standings(view: View, result: Result) -> Iterator[Standing]:
    players = tuple(range(len(view.names)))
    for side in [players] if view.cooperative else view.teams or [(one,) for one in players]:
        orchards = (0,) if view.cooperative else side
        yield Standing(
            name=listed(view.names[player] for player in side),
            points=sum(result.points[orchard] for orchard in orchards),
            cards=sum(len(view.orchards[orchard]) for orchard in orchards),
            won=side[0] in result.winners,
            out=side[0] in view.out,
            orchards=orchards,
        )


def _why_this_band(mode: Mode, points: int) -> str:
    sentence = ngettext("The Orchard let in {n} point.", "The Orchard let in {n} points.", points)
    said = sentence.format(n=points)
    better = [band for band in mode.bands if band.at_most is not None and band.at_most < points]
    if not better:
        return said
    missed = "With {most} at most, it would have been “{band}”."
    return f"{said} {missed.format(most=better[-1].at_most, band=better[-1].name)}"


def _why_this_order(rows: list[Standing], result: Result) -> str:
    if result.reason == "cards":
        sentence = (
            "There is a tie on the fewest points, {best.points}. Then the fewest cards in the"
            " Orchard win: {best.cards} against {next.cards}."
        )
    elif result.reason == "tie":
        sentence = (
            "There is a tie on the fewest points, {best.points}. The fewest cards are tied too,"
            " at {best.cards}, so the win is shared."
        )
    elif rows[1:]:
        sentence = "The fewest points win: {best.points} against {next.points}."
    else:
        sentence = "The fewest points win: {best.points}."
    return sentence.format(best=rows[0], next=rows[:2][-1])
