"""Strategies for whole abilities."""

from dataclasses import replace
from functools import cache

from hypothesis import strategies as st

from .readings import amounts, conditions, filters
from .scope import (
    ATTACK_TRIGGERS,
    CARD_TRIGGERS,
    HANDS,
    ORCHARDS,
    PATHS,
    RARELY,
    keys,
    merged,
    mostly,
    weighted,
    words,
)
from .steps import steps

TURN_TRIGGERS = ["turn_start", "action", "turn_end", "after_attack", "after_charge", "after_pass"]
AT_SETUP = ["custom", "normal", "carrot"]  # the owners that are on the table by then
OF_PLAYERS = ["hand_limit", "path_length", "robot_strength", "draws", "charge_action"]
OF_CARDS = {  # the zones that each stat or deed can cover
    "strength": [*PATHS, "targets"],
    "power": [*HANDS, "weapons_used"],
    "points": ORCHARDS,
    "hit": PATHS,
    "reach": PATHS,
    "eliminate": [*PATHS, "targets"],
    "move": [*PATHS, *HANDS, *ORCHARDS, "discard"],
    "activate": [*PATHS, *HANDS, "targets"],
}
STATS = ["strength", "power", "points", "hand_limit", "path_length", "robot_strength", "draws"]
DEEDS = ["hit", "eliminate", "move", "reach", "activate", "charge_action"]


def _doers(scope, *, attacking):
    """What may stand under `by`."""
    itself = scope.owner in ("saw", "carrot") or not (attacking or scope.owner == "portal")
    others = [] if attacking else ["portal", "jumper"]
    return words("robot", "weapon", "saw", ["robot", "saw"], *others, *["this"] * itself)


def _entered(scope):
    zones = ["my_path", "my_orchard", "all_paths"]
    if scope.family != "rabbits":
        zones.append("rival_path")
    return zones + ["my_hand", "discard"] * (scope.trigger == "enters")


@st.composite
def _triggered(draw, scope):
    triggers = TURN_TRIGGERS + CARD_TRIGGERS * 2 + ["action"] * 3
    triggers += ["setup"] * (scope.owner in AT_SETUP)
    trigger = draw(st.sampled_from(triggers))
    scope = replace(scope, trigger=trigger)
    head = "use_when" if trigger == "action" else draw(words("when", "when", "use_when"))
    found = {head: trigger}
    zone = "that"
    if trigger in ("enters", "about_to_enter"):
        zone = draw(st.sampled_from(_entered(scope)))
        found |= {"zone": zone} if zone != "my_path" else {}
    if trigger in CARD_TRIGGERS and draw(RARELY):
        fit = draw(filters(scope, zone))
        hidden = scope.family == "weapons" and fit.get("is") == "this" and zone != "my_hand"
        found |= {} if hidden else {"card": fit}
    doers = _doers(scope, attacking=trigger == "after_attack")
    extras = keys(by=doers if trigger in ATTACK_TRIGGERS else None, once_per=words("turn", "game"))
    return found | draw(extras) | draw(_guards(scope)) | {"do": draw(steps(scope))}


def _guards(scope):
    return keys(only_if=conditions(scope))


@st.composite
def _coverage(draw, scope, word):
    """The `of` and `where` of a passive about a stat or a deed."""
    if word in OF_PLAYERS:
        return draw(keys(of=words("all_paths", "rival_path")))
    own_side = "weapons" if word == "power" else "rabbits"
    zones = OF_CARDS[word] + ["this"] * (scope.family == own_side)
    zone = draw(scope.among(*zones))
    if draw(RARELY):
        return {"of": zone, "where": draw(filters(scope, zone))}
    return {"of": zone} if draw(st.booleans()) else {}


@st.composite
def _changes(draw, scope):
    stat = draw(st.sampled_from(STATS))
    size = mostly(keys({"add": amounts(scope) | words(-1, -2)}), keys({"set": amounts(scope)}))
    return {"change": stat} | draw(merged(size, _coverage(scope, stat), _guards(scope)))


@st.composite
def _rulings(draw, scope):
    deed = draw(st.sampled_from(DEEDS))
    doers = None if deed in OF_PLAYERS else _doers(scope, attacking=deed == "hit")
    rest = merged(_coverage(scope, deed), keys(by=doers), _guards(scope))
    return {draw(words("forbid", "forbid", "allow")): deed} | draw(rest)


@cache
def abilities(scope):
    return weighted(*[_triggered(scope)] * 5, _changes(scope), _rulings(scope))
