"""How to play, written from the rules in force, so that a variant is taught as it is played."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ...engine.attacks import USES
from ...game.wording.speaker import Speaker
from ...messages import templates
from ...prints.faces import Face, Faces
from ...prints.lettering import prose
from ...prints.piles import about
from ...rules.base import split_side
from ...rules.loading import Rules
from ...rules.models import Definition

_BASICS = templates(  # the page translates these, and fills in a card's strength
    {
        "rabbits": "It has no ability. An attack of strength {n} or more eliminates it.",
        "weapons": "Discard it to attack with strength {n}.",
        "charged": "Super attack: it eliminates RabbitZ whose strength adds up to {n} at most,"
        " and is then discharged.",
        "discharged": "Once it is charged, it can make a super attack of strength {n}.",
    }
)
_WITH_USES = templates({"weapons": "It attacks with strength {n}."})
_SUPER_ATTACK = templates(
    {  # by whether the mode is cooperative, and whether all paths are within reach
        (False, False): "Super attack: discharge your Robot to eliminate RabbitZ on your path whose"
        " strength adds up to {n} at most.",
        (
            False,
            True,
        ): "Super attack: discharge your Robot to eliminate RabbitZ on any one path whose"
        " strength adds up to {n} at most.",
        (True, False): "Super attack: discharge a Robot to eliminate RabbitZ on its own path whose"
        " strength adds up to {n} at most.",
        (True, True): "Super attack: discharge a Robot to eliminate RabbitZ on any one path whose"
        " strength adds up to {n} at most.",
    }
)
_WEAPONS = templates(
    {  # by whether all paths are within reach
        False: "Use weapons: discard one weapon to eliminate RabbitZ on your path up to its"
        " strength, or two weapons together against a single RabbitZ.",
        True: "Use weapons: discard one weapon to eliminate RabbitZ on any one path up to its"
        " strength, or two weapons together against a single RabbitZ.",
    }
)
_OTHER_ACTIONS = templates(
    {  # by whether the mode is cooperative
        False: "Or charge your Robot, play a card that says it is an action, or pass.",
        True: "Or charge a Robot, play a card that says it is an action, or pass.",
    }
)


def guide(w: Speaker, rules: Rules) -> dict[str, Any]:
    """All that a page says of the rules."""
    faces = Faces(rules, w.mode, w.language.code)
    return {
        "title": f"{w.title()} · {w.named('modes', w.mode)}",
        "goal": _goal(w),
        "turn": w.tell("Each turn they advance, and you take one action."),
        "lessons": [{"title": title, "lines": lines} for title, lines in _lessons(w) if lines],
        "basics": _BASICS | _WITH_USES if USES in rules.counters else _BASICS,
        "cards": {name: _card(faces.face(name), card) for name, card in w.cards.items()},
        "piles": {name: about(w, name) for name in rules.piles},
        "counters": {name: w.named("counters", name) for name in rules.counters},
        "supply": bool(rules.supply),
        "house_rules": list(rules.house_rules),
    }


def _card(face: Face, definition: Definition) -> dict[str, Any]:
    """`piles` are those in which it works."""
    homes = [ability.to_dict().get("in") for ability in definition.abilities]
    piles = [home["pile"] for home in homes if isinstance(home, dict)]
    words = {"name": face.name, "text": face.text, "badge": face.badge}
    return {"id": face.id, "family": face.family, "piles": piles, **words}


def _goal(w: Speaker) -> str:
    return w.tell(
        "Keep the RabbitZ out of the Orchard. The fewer points get in, the better."
        if w.way.cooperative
        else "Keep the RabbitZ out of your Orchard. The fewest points win."
    )


def _lessons(w: Speaker) -> list[tuple[str, list[str]]]:
    house = [f"{name}: {prose(text)}" for name, text, _ in map(w.words, w.rules.house_rules)]
    return [
        (w.tell("The goal"), [_goal(w), *_scoring(w)]),
        (w.named("modes", w.mode), [*_about_the_mode(w)]),
        (w.tell("1. The RabbitZ advance"), [*_advance(w)]),
        (w.tell("2. Take one action"), _actions(w)),
        (w.tell("The final round"), _final_round(w)),
        (w.tell("House rules"), house),
        (w.tell("Piles"), [about(w, pile) for pile in w.rules.piles]),
        (w.tell("On the table"), [*_extras(w)]),
    ]


def _about_the_mode(w: Speaker) -> Iterator[str]:
    if w.way.cooperative:
        yield w.count(
            "There is {n} path with its Robot, and one Orchard.",
            "There are {n} paths, each with its Robot, and one Orchard.",
            w.way.paths or 1,
        )
        yield w.tell("There are no rivals, so what would go to a rival's path is discarded.")
    for card, copies in Counter(split_side(side)[0] for side in w.way.shuffle_in).items():
        name, text, _ = w.words(card)
        holds = w.count(
            "The Burrow holds {n} extra card, {name}.",
            "The Burrow holds {n} extra cards, each of them {name}.",
            copies,
            name=name,
        )
        yield prose([holds, *text])


def _extras(w: Speaker) -> Iterator[str]:
    yield w.tell(
        "Where a card, a pilot or a house rule says otherwise, it comes before these rules."
    )
    if w.rules.counters:
        names = w.listed(w.named("counters", counter) for counter in w.rules.counters)
        yield w.tell(
            "A red marker is a counter ({names}). The cards say what it does.", names=names
        )
    if w.rules.supply:
        yield w.tell("The supply holds tokens, which cards bring into the game.")
    abilities = (one for definition in w.cards.values() for one in definition.abilities)
    if any(ability.to_dict().get("use_when") == "free_action" for ability in abilities):
        yield w.tell("A free action does not use up your action. Take it before that, or after.")


def _scoring(w: Speaker) -> Iterator[str]:
    yield w.tell("A RabbitZ that gets in counts its strength as points.")
    if w.way.teams:
        yield w.tell(
            "You play in {n} teams, as the numbers by the names show. A team adds up its points,"
            " and on a tie its cards. Your partners are not your rivals.",
            n=w.way.teams,
        )
    elif not w.way.cooperative:
        yield w.tell("On a tie, whoever has the fewest cards in their Orchard wins.")
    for band in w.way.bands:
        name, most = w.band(band.id), band.at_most
        if most:
            yield w.count("Up to {n} point: {band}.", "Up to {n} points: {band}.", most, band=name)
        else:
            yield w.tell("More: {band}." if most is None else "No points: {band}.", band=name)


def _advance(w: Speaker) -> Iterator[str]:
    limits = w.rules.limits
    if steps := w.phase_1():
        yield w.count(
            "As your turn begins, {steps}.",
            "As your turn begins, {steps}. This happens {n} times.",
            limits.draws or 1,
            steps=steps,
        )
    yield w.retell(
        w.count("A path has {n} space.", "A path has {n} spaces.", limits.path_length or 0),
        w.tell(
            "When one card too many enters, the card nearest the Robot is pushed into the Orchard."
        ),
    )


def _actions(w: Speaker) -> list[str]:
    far, shared, limits = w.way.reach == "all_paths", w.way.cooperative, w.rules.limits
    keep = w.count(
        "You keep {n} card at most when your turn ends.",
        "You keep {n} cards at most when your turn ends.",
        limits.hand_limit or 0,
    )
    gain = w.tell("A RabbitZ that you eliminate goes into your hand, turned over to its weapon.")
    return [
        w.tell(_SUPER_ATTACK[shared, far], n=limits.robot_strength),
        w.tell(_WEAPONS[far or shared]),
        w.tell(_OTHER_ACTIONS[shared]),
        w.tell("A card that you play from your hand is discarded, unless it says to lay it."),
        f"{gain} {keep}",
    ]


def _final_round(w: Speaker) -> list[str]:
    return [
        w.tell(
            "Once the Burrow is empty, everyone has a final turn with any number of actions, but no"
            " charging. Eliminated RabbitZ are discarded, and their abilities stay off."
        ),
        w.tell(
            "After the last pass, all that is left on the paths enters the Orchard."
            if w.way.cooperative
            else "When you pass, all that is left on your path enters your Orchard."
        ),
    ]
