"""How to play, written from the rules in force, so that a variant is taught as it is played."""

from collections import Counter
from gettext import ngettext
from typing import Any, NamedTuple

from ...engine.attacks import USES
from ...game.base.records import View
from ...game.telling.views import catalog
from ...prints.faces import Face, Faces
from ...prints.lettering import prose
from ...prints.piles import about
from ...rules.base import split_side
from ...rules.loading import Rules
from ...rules.models import Definition, Mode, definitions
from ...rules.text import phase_1_text
from ...words.base.english import listed


class Lesson(NamedTuple):
    title: str
    lines: list[str]


def guide(rules: Rules, view: View, lang: str | None) -> dict[str, Any]:
    """All that a page says of the rules. It fills in '{n}' with a card's strength."""
    mode, faces = rules.modes[view.mode], Faces(rules, view.mode, lang)
    return {
        "title": f"{rules.name} · {mode.name}",
        "goal": _goal(mode),
        "turn": "Each turn they advance, and you take one action.",
        "lessons": [lesson._asdict() for lesson in _lessons(rules, view.mode) if lesson.lines],
        "basics": {
            "rabbits": "It has no ability. An attack of strength {n} or more eliminates it.",
            "weapons": "It attacks with strength {n}."
            if USES in rules.counters
            else "Discard it to attack with strength {n}.",
            "charged": "Super attack: it eliminates RabbitZ whose strength adds up to {n} at most,"
            " and is then discharged.",
            "discharged": "Once it is charged, it can make a super attack of strength {n}.",
        },
        "cards": {
            name: _card(faces.face(name), definition) for _, name, definition in definitions(rules)
        },
        "piles": {name: about(pile) for name, pile in rules.piles.items()},
        "counters": {name: counter.name for name, counter in rules.counters.items()},
        "supply": bool(rules.supply),
        "house_rules": list(rules.house_rules),
    }


def _card(face: Face, definition: Definition) -> dict[str, Any]:
    """`piles` are those in which it works."""
    homes = [ability.to_dict().get("in") for ability in definition.abilities]
    piles = [home["pile"] for home in homes if isinstance(home, dict)]
    words = {"name": face.name, "text": face.text, "badge": face.badge}
    return {"id": face.id, "family": face.family, "piles": piles, **words}


def _goal(mode: Mode) -> str:
    if mode.cooperative:
        return "Keep the RabbitZ out of the Orchard. The fewer points get in, the better."
    return "Keep the RabbitZ out of your Orchard. The fewest points win."


def _lessons(rules: Rules, mode_id: str) -> list[Lesson]:
    mode, entries = rules.modes[mode_id], catalog(rules, mode_id)
    house = [f"{entries[rule].name}: {prose(entries[rule].text)}" for rule in rules.house_rules]
    return [
        Lesson("The goal", [_goal(mode), *_scoring(mode)]),
        Lesson(mode.name, _about_the_mode(rules, mode_id)),
        Lesson("1. The RabbitZ advance", _advance(rules, mode_id)),
        Lesson("2. Take one action", _actions(rules, mode)),
        Lesson("The final round", _final_round(mode)),
        Lesson("House rules", house),
        Lesson("Piles", [about(pile) for pile in rules.piles.values()]),
        Lesson("On the table", _extras(rules)),
    ]


def _about_the_mode(rules: Rules, mode_id: str) -> list[str]:
    mode, entries, lines = rules.modes[mode_id], catalog(rules, mode_id), []
    if mode.cooperative:
        sentence = ngettext(
            "There is {n} path with its Robot, and one Orchard.",
            "There are {n} paths, each with its Robot, and one Orchard.",
            mode.paths or 1,
        )
        lines.append(sentence.format(n=mode.paths))
        lines.append("There are no rivals, so what would go to a rival's path is discarded.")
    for card, copies in Counter(split_side(side)[0] for side in mode.shuffle_in).items():
        sentence = ngettext(
            "The Burrow holds {n} extra card, {name}.",
            "The Burrow holds {n} extra cards, each of them {name}.",
            copies,
        )
        entry = entries[card]
        lines.append(prose([sentence.format(n=copies, name=entry.name), *entry.text]))
    return lines


def _extras(rules: Rules) -> list[str]:
    lines = ["Where a card, a pilot or a house rule says otherwise, it comes before these rules."]
    if rules.counters:
        sentence = "A red marker is a counter ({names}). The cards say what it does."
        lines.append(sentence.format(names=listed(c.name for c in rules.counters.values())))
    if USES in rules.counters:
        sentence = "On a weapon that can attack several times, {counter} counts its attacks so far."
        lines.append(sentence.format(counter=rules.counters[USES].name))
    if rules.supply:
        lines.append("The supply holds tokens, which cards bring into the game.")
    abilities = (one for _, _, definition in definitions(rules) for one in definition.abilities)
    if any(ability.to_dict().get("use_when") == "free_action" for ability in abilities):
        lines.append("A free action does not use up your action. Take it before that, or after.")
    return lines


def _scoring(mode: Mode) -> list[str]:
    lines = ["A RabbitZ that gets in counts its strength as points."]
    if mode.teams:
        sentence = (
            "You play in {n} teams, as the numbers by the names show. A team adds up its points,"
            " and on a tie its cards. Your partners are not your rivals."
        )
        return [*lines, sentence.format(n=mode.teams)]
    if not mode.cooperative:
        return [*lines, "On a tie, whoever has the fewest cards in their Orchard wins."]
    for band in mode.bands:
        if band.at_most is None:
            sentence = "More: {band}."
        elif band.at_most == 0:
            sentence = "No points: {band}."
        else:
            sentence = ngettext(
                "Up to {n} point: {band}.", "Up to {n} points: {band}.", band.at_most
            )
        lines.append(sentence.format(n=band.at_most, band=band.name))
    return lines


def _advance(rules: Rules, mode_id: str) -> list[str]:
    draws, spaces, lines = rules.limits.draws, rules.limits.path_length or 0, []
    if steps := phase_1_text(rules, mode_id):
        sentence = "As your turn begins, {steps}."
        if draws != 1:
            sentence = "As your turn begins, {steps}. This happens {n} times."
        lines.append(sentence.format(steps=steps, n=draws))
    length = ngettext("A path has {n} space.", "A path has {n} spaces.", spaces).format(n=spaces)
    push = "When one card too many enters, the card nearest the Robot is pushed into the Orchard."
    return [*lines, f"{length} {push}"]


_SUPER_ATTACK = {  # by whether the mode is cooperative, and whether all paths are within reach
    (False, False): "Super attack: discharge your Robot to eliminate RabbitZ on your path whose"
    " strength adds up to {n} at most.",
    (False, True): "Super attack: discharge your Robot to eliminate RabbitZ on any one path whose"
    " strength adds up to {n} at most.",
    (True, False): "Super attack: discharge a Robot to eliminate RabbitZ on its own path whose"
    " strength adds up to {n} at most.",
    (True, True): "Super attack: discharge a Robot to eliminate RabbitZ on any one path whose"
    " strength adds up to {n} at most.",
}
_WEAPONS = {  # by whether all paths are within reach
    False: "Use weapons: discard one weapon to eliminate RabbitZ on your path up to its strength,"
    " or two weapons together against a single RabbitZ.",
    True: "Use weapons: discard one weapon to eliminate RabbitZ on any one path up to its strength,"
    " or two weapons together against a single RabbitZ.",
}
_OTHER_ACTIONS = {  # by whether the mode is cooperative
    False: "Or charge your Robot, play a card that says it is an action, or pass.",
    True: "Or charge a Robot, play a card that says it is an action, or pass.",
}


def _actions(rules: Rules, mode: Mode) -> list[str]:
    far, limit = mode.reach == "all_paths", rules.limits.hand_limit or 0
    keep = ngettext(
        "You keep {n} card at most when your turn ends.",
        "You keep {n} cards at most when your turn ends.",
        limit,
    )
    gain = "A RabbitZ that you eliminate goes into your hand, turned over to its weapon."
    return [
        _SUPER_ATTACK[mode.cooperative, far].format(n=rules.limits.robot_strength),
        _WEAPONS[far or mode.cooperative],
        _OTHER_ACTIONS[mode.cooperative],
        "A card that you play from your hand is discarded, unless it says to lay it.",
        f"{gain} {keep.format(n=limit)}",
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
