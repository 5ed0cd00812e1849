"""Keep a view up to date from events alone, as a client that animates them does."""

from copy import copy
from typing import Any

Json = dict[str, Any]


def fold(view: Json, event: Json) -> Json:
    """The view after an event. Both are as `to_dict` gives them, and neither is changed."""
    view = {key: copy(value) for key, value in view.items()}
    match event["type"]:
        case "turn_started":
            view.update(turn=event["player"], final_round=event["final_round"])
        case "moved":
            card = event["card"]
            if event["origin"]["zone"] == "burrow":
                view.update(burrow=view["burrow"] - 1, burrow_top=event["burrow_top"])
            else:
                origin = _pile(view, event["origin"])
                origin[:] = [other for other in origin if other["handle"] != card["handle"]]
            _pile(view, event["to"]).insert(event["slot"], card)
        case "ability_used" if event["card"]:  # a card that acts from a hand shows its weapon
            shown = {event["card"]["handle"]: event["card"]}
            view["hands"] = [[shown.get(c["handle"], c) for c in hand] for hand in view["hands"]]
        case "robot_flipped":
            view["charged"][event["path"]] = event["charged"]
        case "passed" if event["final_round"]:
            view["finished"] = sorted({*view["finished"], event["player"]})
        case "asked":
            view.update(decision=event["decision"], turn=event["turn"], stats=event["stats"])
        case "ended":
            view.update(decision=None, turn=None, result=event["result"], stats=event["stats"])
    return view


def _pile(view: Json, place: Json) -> list[Json]:
    """A zone's list of cards, which the old view no longer shares."""
    zone, seat = place["zone"], place["seat"]
    holder, key = (view, zone) if seat is None else (view[zone + "s"], seat)
    pile = holder[key] = list(holder[key])
    return pile
