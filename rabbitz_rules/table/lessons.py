"""How to play, written from the rules in force, so that a variant is taught as it is played."""

from typing import Any, NamedTuple

from ..game.base.records import View
from ..game.telling.views import catalog
from ..prints.faces import Faces
from ..rules.loading import Rules
from ..rules.models import Mode
from ..rules.text import phase_1_text
from ..words.base.english import counted, listed


class Lesson(NamedTuple):
    title: str
    lines: list[str]


def guide(rules: Rules, view: View, lang: str | None) -> dict[str, Any]:
    """All that a page says of the rules. It fills in '{n}' with a card's strength."""
    mode, faces = rules.modes[view.mode], Faces(rules, view.mode, lang)
    cards = [faces.face(name) for name in faces.entries]
    return {
        "title": f"{rules.name} · {mode.name}",
        "goal": _goal(mode),
        "turn": "Each turn they advance, and you take one action.",
        "lessons": [lesson._asdict() for lesson in _lessons(rules, view.mode) if lesson.lines],
        "basics": {
            "rabbits": "It has no ability. An attack of strength {n} or more eliminates it.",
            "weapons": "Discard it to attack with strength {n}.",
            "charged": "Super attack: it eliminates RabbitZ whose strength adds up to {n} at most,"
            " and is then discharged.",
            "discharged": "Once it is charged, it can make a super attack of strength {n}.",
        },
        "cards": {
            f.id: {"id": f.id, "name": f.name, "family": f.family, "text": f.text} for f in cards
        },
        "counters": {name: counter.name for name, counter in rules.counters.items()},
        "supply": bool(rules.supply),
        "house_rules": list(rules.house_rules),
    }


def _goal(mode: Mode) -> str:
    if mode.cooperative:
        return "Keep the RabbitZ out of the Orchard. The fewer points get in, the better."
    return "Keep the RabbitZ out of your Orchard. The fewest points win."


def _lessons(rules: Rules, mode_id: str) -> list[Lesson]:
    mode, entries = rules.modes[mode_id], catalog(rules, mode_id)
    house = [f"{entries[rule].name}: {' '.join(entries[rule].text)}" for rule in rules.house_rules]
    return [
        Lesson("The goal", [_goal(mode), *_scoring(mode)]),
        Lesson("1. The RabbitZ advance", _advance(rules, mode_id)),
        Lesson("2. Take one action", _actions(rules, mode)),
        Lesson("The final round", _final_round(mode)),
        Lesson("House rules", house),
        Lesson("On the table", _extras(rules)),
    ]


def _extras(rules: Rules) -> list[str]:
    lines = ["Where a card, a pilot or a house rule says otherwise, it comes before these rules."]
    if rules.counters:
        names = listed(counter.name for counter in rules.counters.values())
        lines.append(f"A red marker is a counter ({names}). The cards say what it does.")
    if rules.supply:
        lines.append("The supply holds tokens, which cards bring into the game.")
    return lines


def _scoring(mode: Mode) -> list[str]:
    lines = ["A RabbitZ that gets in counts its strength as points."]
    if mode.teams:
        return [
            *lines,
            f"You play in {mode.teams} teams, as the numbers by the names show. A team adds up its"
            " points, and on a tie its cards. Your partners are not your rivals.",
        ]
    if not mode.cooperative:
        return [*lines, "On a tie, whoever has the fewest cards in their Orchard wins."]
    for band in mode.bands:
        most = band.at_most
        reach = "More" if most is None else f"{'Up to ' * bool(most)}{counted(most, 'point')}"
        lines.append(f"{reach}: {band.name}.")
    return lines


def _advance(rules: Rules, mode_id: str) -> list[str]:
    limits = rules.limits
    steps = phase_1_text(rules, mode_id)
    often = "" if limits.draws == 1 else f" This happens {limits.draws} times."
    return [
        *([f"As your turn begins, {steps}.{often}"] if steps else []),
        f"A path has {counted(limits.path_length or 0, 'space')}. When one card too many enters,"
        " the card nearest the Robot is pushed into the Orchard.",
    ]


def _actions(rules: Rules, mode: Mode) -> list[str]:
    limits, far = rules.limits, mode.reach == "all_paths"
    robot = "a Robot" if mode.cooperative else "your Robot"
    robot_reach = "any one path" if far else "its own path" if mode.cooperative else "your path"
    weapon_reach = "any one path" if far or mode.cooperative else "your path"
    return [
        f"Super attack: discharge {robot} to eliminate RabbitZ on {robot_reach} whose strength"
        f" adds up to {limits.robot_strength} at most.",
        f"Use weapons: discard one weapon to eliminate RabbitZ on {weapon_reach} up to its"
        " strength, or two weapons together against a single RabbitZ.",
        f"Or charge {robot}, play a card that says it is an action, or pass.",
        "A card that you play from your hand is discarded, unless it says to lay it.",
        "A RabbitZ that you eliminate goes into your hand, turned over to its weapon. You keep"
        f" {counted(limits.hand_limit or 0, 'card')} at most when your turn ends.",
    ]


def _final_round(mode: Mode) -> list[str]:
    sweep = (
        "After the last pass, all that is left on the paths enters the Orchard."
        if mode.cooperative
        else "When you pass, all that is left on your path enters your Orchard."
    )
    return [
        "Once the Burrow is empty, everyone has a final turn with any number of actions, but no"
        " charging. Eliminated RabbitZ are discarded, and their abilities stay off.",
        sweep,
    ]
