"""What the page says about a position: why not, what passing costs, and who won and why."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..engine.zones import LETTERS
from ..errors import EffectLoop
from ..game.base.records import Card, Result, View
from ..game.game import Game, Seat
from ..game.telling.views import catalog
from ..rules.base import split_side
from ..rules.models import Mode
from ..words.base.english import counted, listed


def why_not(seat: Seat, handles: Sequence[int], robot: int | None) -> str | None:
    """The refusal of the action that these cards and this Robot would make, if it is refused."""
    view = seat.view()
    if view.viewer is None or not (view.decision and view.decision.player == view.viewer):
        return None
    held = [c.weapon for c in view.hands[view.viewer] if c.handle in handles and c.weapon]
    slots = [
        f"{LETTERS[path]}{slot}"
        for path, cards in enumerate(view.paths)
        for slot, card in enumerate(cards, 1)
        if card.handle in handles
    ]
    if robot is not None:
        words = ["super", LETTERS[robot], *slots]
    elif len(held) == 1 and split_side(held[0])[1] is None:
        words = ["play", held[0]]
    else:
        words = ["use", *held, *slots]
    if words[0] != "play" and not (slots and (held or robot is not None)):
        return None
    refusal = seat.why_not(" ".join(words))
    if refusal and refusal.code in ("wrong_moment", "not_offered"):
        return "That does not answer this question."  # the refusal lists moves as they are typed
    return refusal.message if refusal else None


def cost_of_passing(seat: Seat) -> str | None:
    """What a final pass would let into the Orchard. It is tried on a sample, to betray nothing."""
    if not (seat.view().final_round and "pass" in seat.legal_moves()):
        return None
    trial = seat.sample(0)
    since = len(trial.events())
    try:
        trial.play("pass")
    except EffectLoop:
        return None
    moved = [event for event in trial.events(since=since) if event.type == "moved"]
    swept = {event.card.handle: event.card for event in moved if event.reason == "sweep"}
    if not swept:
        return "Passing ends your final turn."
    names = ", ".join(_name(trial, card) for card in swept.values())
    orchard = "the Orchard" if seat.view().cooperative else "your Orchard"
    return f"Passing lets {counted(len(swept), 'card')} into {orchard}: {names}."


def _name(game: Game, card: Card) -> str:
    name, strength = split_side(str(card.rabbit))
    return f"{catalog(game.rules)[name].name} {strength}"


class Standing(NamedTuple):
    """How one side has done: a player, a team, or all who cooperate."""

    name: str
    points: int
    cards: int
    won: bool
    out: bool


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
        why += f" {cause.name}: {' '.join(cause.text)}"
    headline = _headline(game.rules.modes[view.mode], view, result)
    return {"headline": headline, "why": why, "rows": [row._asdict() for row in rows]}


def _headline(mode: Mode, view: View, result: Result) -> str:
    if result.band:
        return next(f"{band.name}." for band in mode.bands if band.id == result.band)
    if not result.winners:
        return "Nobody wins."
    names = listed(view.names[player] for player in result.winners)
    return f"{names} {'wins' if len(result.winners) == 1 else 'win'}."


def _standings(view: View, result: Result) -> Iterator[Standing]:
    players = tuple(range(len(view.names)))
    for side in [players] if view.cooperative else view.teams or [(one,) for one in players]:
        orchards = [0] if view.cooperative else side
        yield Standing(
            name=listed(view.names[player] for player in side),
            points=sum(result.points[orchard] for orchard in orchards),
            cards=sum(len(view.orchards[orchard]) for orchard in orchards),
            won=side[0] in result.winners,
            out=side[0] in view.out,
        )


def _why_this_band(mode: Mode, points: int) -> str:
    said = f"The Orchard let in {counted(points, 'point')}."
    better = [band for band in mode.bands if band.at_most is not None and band.at_most < points]
    if not better:
        return said
    return f"{said} With {better[-1].at_most} at most, it would have been “{better[-1].name}”."


def _why_this_order(rows: list[Standing], result: Result) -> str:
    best, runner_up = rows[0], rows[:2][-1]
    if result.reason == "points":
        against = f" against {runner_up.points}" if rows[1:] else ""
        return f"The fewest points win: {best.points}{against}."
    tie = f"There is a tie on the fewest points, {best.points}."
    if result.reason == "cards":
        cards = f"{best.cards} against {runner_up.cards}"
        return f"{tie} Then the fewest cards in the Orchard win: {cards}."
    return f"{tie} The fewest cards are tied too, at {best.cards}, so the win is shared."
