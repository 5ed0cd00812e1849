"""Strategies for whole abilities."""

from dataclasses import replace

from hypothesis import strategies as st

from .readings import amounts, conditions, filters
from .scope import (
    AREAS,
    ATTACK_TRIGGERS,
    DECK,
    HANDS,
    ORCHARDS,
    OWNERS,
    PATHS,
    PILES,
    PLAY_TRIGGERS,
    RABBIT_TRIGGERS,
    RARELY,
    keys,
    lazily,
    merged,
    mostly,
    weighted,
    words,
)
from .steps import steps

TURN_TRIGGERS = ["turn_start", "action", "turn_end", "after_attack", "after_charge", "after_pass"]
TURN_TRIGGERS += ["about_to_attack", "charged", "free_action", "round_start"]
CARD_TRIGGERS = RABBIT_TRIGGERS + PLAY_TRIGGERS
AT_SETUP = ["custom", "normal", "carrot"]  # the owners that are on the table by then
OF_PLAYERS = ["hand_limit", "path_length", "robot_strength", "draws", "score", "attack_strength"]
OF_PLAYERS += ["charge_action", "charge"]
OF_CARDS = {  # the zones that each stat or deed can cover
    "strength": [*PATHS, "targets"],
    "power": [*HANDS, "weapons_used"],
    "uses": HANDS,
    "points": ORCHARDS,
    "hit": PATHS,
    "reach": PATHS,
    "eliminate": [*PATHS, "targets"],
    "move": [*PATHS, *HANDS, *ORCHARDS, *AREAS, "discard"],
    "play": HANDS,
    "activate": [*PATHS, *HANDS, "targets"],
}
STATS = ["strength", "power", "points", "hand_limit", "path_length", "robot_strength", "draws"]
STATS += ["score", "attack_strength", "uses"]
DEEDS = ["hit", "eliminate", "move", "reach", "activate", "charge_action", "charge", "play"]


def _doers(scope, *, attacking):
    """What may stand under `by`."""
    itself = scope.owner in ("saw", "carrot") or not (
        attacking or scope.owner in ("portal", "omen")
    )
    itself &= scope.family == OWNERS[scope.owner]
    others = [] if attacking else ["portal", "jumper"]
    return words("robot", "weapon", "saw", ["robot", "saw"], *others, *["this"] * itself)


def _entered(scope):
    zones = ["my_path", "my_orchard", "all_paths"]
    if scope.family != "rabbits":
        zones.append("rival_path")
    return zones + ["my_hand", "discard", "my_area", *PILES[:2]] * (
        scope.trigger != "about_to_enter"
    )


@st.composite
def _triggered(draw, scope):
    triggers = TURN_TRIGGERS + CARD_TRIGGERS * 2 + ["action"] * 3
    triggers = triggers * 2 + ["game_end", "rolled"]
    triggers += ["setup", "setup", "game_start"] * (scope.owner in AT_SETUP and not scope.depth)
    trigger = draw(st.sampled_from(triggers))
    scope = replace(scope, trigger=trigger, rolled=scope.rolled or trigger == "rolled")
    head = "use_when" if trigger.endswith("action") else draw(words("when", "when", "use_when"))
    found = {head: trigger}
    zone = "that"
    if trigger in ("enters", "about_to_enter", "leaves"):
        zone = draw(st.sampled_from(_entered(scope)))
        found |= {"zone": zone} if zone != "my_path" else {}
    if trigger in ("enters", "about_to_enter"):
        found |= draw(keys(from_=words("burrow", "all_paths", "rival_path", "my_hand", "supply")))
    elif trigger.endswith("eliminated"):
        found |= draw(keys(from_=words("my_path", "rival_path")))
    if trigger in CARD_TRIGGERS and draw(RARELY):
        fit = draw(filters(scope, zone))
        hidden = scope.family == "weapons" and fit.get("is") == "this" and zone != "my_hand"
        found |= {} if hidden else {"card": fit}
    elif (head, trigger, zone, scope.family) == ("when", "leaves", "my_hand", "weapons"):
        found |= draw(words({}, {"card": {"is": "this"}}))
    doers = _doers(scope, attacking=trigger.endswith("_attack"))
    extras = keys(by=doers if trigger in ATTACK_TRIGGERS else None, once_per=words("turn", "game"))
    if trigger not in ("action", "free_action", "setup") and draw(words(False, False, True)):
        found["actor"] = draw(words("anyone", "rival", "me"))
    return found | draw(extras) | draw(_guards(scope)) | {"do": draw(steps(scope))}


@lazily
def _guards(scope):
    return keys(only_if=conditions(scope))


@st.composite
def _coverage(draw, scope, word):
    """The `of` and `where` of a passive about a stat or a deed."""
    if word in OF_PLAYERS:
        return draw(keys(of=words("all_paths", "rival_path")))
    own_side = "weapons" if word in ("power", "uses") else "rabbits"
    zones = OF_CARDS[word] + ["this"] * (scope.family == own_side)
    zone = draw(scope.among(*zones))
    if draw(RARELY):
        return {"of": zone, "where": draw(filters(scope, zone))}
    return {"of": zone} if draw(st.booleans()) else {}


@st.composite
def _changes(draw, scope):
    stat = draw(st.sampled_from(STATS))
    size = mostly(keys({"add": amounts(scope) | words(-1, -2)}), keys({"set": amounts(scope)}))
    doers = keys(by=_doers(scope, attacking=True) if stat == "attack_strength" else None)
    return {"change": stat} | draw(merged(size, _coverage(scope, stat), doers, _guards(scope)))


@st.composite
def _rulings(draw, scope):
    deed = draw(st.sampled_from(DEEDS))
    doers = None if deed in [*OF_PLAYERS, "play"] else _doers(scope, attacking=deed == "hit")
    narrowing = keys(
        to=words("my_path", "rival_path", "discard", "my_hand") if deed == "move" else None,
        trigger=words("drawn", "eliminated") if deed == "activate" else None,
        actor=None if deed in OF_PLAYERS else words("rival"),
    )
    rest = merged(_coverage(scope, deed), keys(by=doers), narrowing, _guards(scope))
    head = draw(words("forbid", "forbid", "allow"))
    if head == "forbid" and deed in ("hit", "eliminate"):
        rest = merged(rest, keys(except_by=words("two_weapons")))
    return {head: deed} | draw(rest)


@lazily
def abilities(scope):
    kinds = weighted(
        *[_triggered(scope)] * 5, *[_changes(scope)] * (1 + 3 * bool(scope.depth)), _rulings(scope)
    )
    if scope.family == "side_cards":
        homes = keys({"in": words(*PILES[:2] * 2, DECK)})
        return merged(homes, kinds).filter(lambda a: a["in"] != DECK or "use_when" not in a)
    homes = {
        "rabbits": words("orchard", "discard", "area", *PILES[:2]),
        "weapons": words("area", "discard", *PILES[:2]),
    }
    return merged(keys(in_=homes.get(scope.family)), kinds)
