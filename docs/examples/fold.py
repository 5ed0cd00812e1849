"""Keep a view up to date from events alone, as a client that animates them does."""

from copy import copy
from typing import Any

Json = dict[str, Any]

# These can change without an event of their own, so the event that closes a move states them whole.
RESTATED = ("stats", "counters", "grants", "looked", "piles", "order")


def fold(view: Json, event: Json) -> Json:
    """The view after an event. Both are as `to_dict` gives them, and neither is changed."""
    view = {key: copy(value) for key, value in view.items()}
    match event["type"]:
        case "turn_started":
            view.update(turn=event["player"], final_round=event["final_round"])
            view["round"] = event["round"] or view["round"]  # an old save's events have none
        case "moved":
            _move(view, event)
        case "ability_used" if event["card"]:  # a card that acts from a hand shows its weapon
            _show(view, [event["card"]])
        case "looked" | "revealed":
            _show(view, event["cards"])
        case "shuffled":
            view["burrow_top"] = event["burrow_top"]
        case "robot_flipped":
            view["charged"][event["path"]] = event["charged"]
        case "passed" if event["final_round"]:
            view["finished"] = sorted({*view["finished"], event["player"]})
        case "lost":
            view["out"] = sorted([*view["out"], event["player"]])
        case "asked":
            view.update({key: event[key] for key in RESTATED})
            view.update(decision=event["decision"], turn=event["turn"])
        case "ended":
            view.update({key: event[key] for key in RESTATED})
            view.update(decision=None, turn=None, result=event["result"])
    return view


def _move(view: Json, event: Json) -> None:
    card = event["card"]
    if event["origin"]["zone"] == "burrow":
        view.update(burrow=view["burrow"] - 1, burrow_top=event["burrow_top"])
    elif event["origin"]["zone"] != "pile":
        origin = _pile(view, event["origin"])
        origin[:] = [other for other in origin if other["handle"] != card["handle"]]
    if event["to"]["zone"] == "burrow":
        view.update(burrow=view["burrow"] + 1, burrow_top=event["burrow_top"])
    elif event["to"]["zone"] != "pile":
        _pile(view, event["to"]).insert(event["slot"], card)


def _show(view: Json, cards: list[Json]) -> None:
    """Note what the viewer now knows of some cards that stay where they are."""
    shown = {card["handle"]: card for card in cards}
    for key in ("hands", "paths", "orchards", "areas"):
        view[key] = [[shown.get(card["handle"], card) for card in pile] for pile in view[key]]
    for key in ("discard", "supply", "lifted"):
        view[key] = [shown.get(card["handle"], card) for card in view[key]]
    if top := view["burrow_top"]:
        view["burrow_top"] = shown.get(top["handle"], top)


def _pile(view: Json, place: Json) -> list[Json]:
    """A zone's list of cards, which the old view no longer shares."""
    zone, seat = place["zone"], place["seat"]
    holder, key = (view, zone) if seat is None else (view[zone + "s"], seat)
    pile = holder[key] = list(holder[key])
    return pile
