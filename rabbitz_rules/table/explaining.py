"""What the page says about a position: why not, what passing costs, and who won and why."""

from collections.abc import Sequence
from typing import Any

from ..errors import EffectLoop
from ..game.game import Game, Seat
from ..game.records import Card, View
from ..game.views import catalog
from ..rules.base import split_side
from ..words.english import listed
from .lessons import counted
from .seating import LETTERS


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


def verdict(game: Game) -> dict[str, Any] | None:
    """Who won, why, and each Orchard's points and cards, the best first."""
    view = game.view()
    if not (result := view.result):
        return None
    owners = [listed(view.names, "and")] if view.cooperative else view.names
    rows = [
        {"name": name, "points": points, "cards": len(cards), "won": seat in result.winners}
        for seat, (name, points, cards) in enumerate(
            zip(owners, result.points, view.orchards, strict=True)
        )
    ]
    return {
        "headline": game.events()[-1].text,
        "why": _why_this_band(game, view) if view.cooperative else _why_these_winners(view),
        "rows": sorted(rows, key=lambda row: (not row["won"], row["points"], row["cards"])),
    }


def _why_this_band(game: Game, view: View) -> str:
    assert view.result
    bands, points = game.rules.modes[view.mode].bands, view.result.points[0]
    said = f"The Orchard let in {counted(points, 'point')}."
    better = [band for band in bands if band.at_most is not None and band.at_most < points]
    if not better:
        return said
    return f"{said} With {better[-1].at_most} at most, it would have been “{better[-1].name}”."


def _why_these_winners(view: View) -> str:
    assert view.result
    winners, points = view.result.winners, view.result.points
    best, fewest = points[winners[0]], len(view.orchards[winners[0]])
    level = [seat for seat, score in enumerate(points) if score == best]
    if len(level) == 1:
        runner_up = min(score for score in points if score != best)
        return f"The fewest points win: {best} against {runner_up}."
    tie = f"{listed([view.names[seat] for seat in level], 'and')} tie on the fewest points, {best}."
    if beaten := [len(view.orchards[seat]) for seat in level if seat not in winners]:
        return f"{tie} Then the fewest cards in the Orchard win: {fewest} against {min(beaten)}."
    return f"{tie} They tie on the fewest cards too, {fewest}, so they share the win."
