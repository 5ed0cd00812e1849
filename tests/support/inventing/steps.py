"""Strategies for steps."""

from dataclasses import replace
from itertools import chain

from hypothesis import strategies as st

from .readings import COUNTER, amounts, conditions, filters, holders, tallies
from .scope import (
    AREAS,
    CARDS,
    DECK,
    HANDS,
    OPEN_ZONES,
    ORCHARDS,
    PATHS,
    PILES,
    Scope,
    keys,
    lazily,
    merged,
    mostly,
    weighted,
    words,
)

DESTINATIONS = ["discard", *(z for z in PATHS if z != "reach"), "each_path", *HANDS, *ORCHARDS]
DESTINATIONS += [*AREAS, "supply", "burrow", "burrow", "my_path", *PILES, DECK]
CANCELLABLE = ["about_to_play", "about_to_attack", "about_to_be_eliminated"]
ENDS = words("turn_end", "used", "next_turn_start", "next_turn_end", ["used", "next_turn_end"])


def picks(scope, *zones):
    return scope.among(*zones).flatmap(lambda zone: _picks_from(scope, zone))


@lazily
def _picks_from(scope, zone):
    source, many = {"from": st.just(zone)}, words("all") | amounts(scope)
    if zone in ("burrow", DECK):
        return keys(source, take=mostly(amounts(scope), many))
    narrowing = {"where": filters(scope, zone), "max_total_strength": amounts(scope)}
    picker = words("top", "random", "strongest", "weakest")
    return mostly(
        keys(source, take=many | words("any_number"), **narrowing),
        keys(source | {"pick": picker}, take=many, **narrowing),
    )


@lazily
def _destination(zone):
    ends = dict.fromkeys([*PATHS, "each_path"], words("robot_end"))
    ends |= dict.fromkeys(["burrow", DECK, *PILES], words("bottom", "top"))
    if zone in AREAS:
        return keys({"to": st.just(zone)}, up=words("rabbit", "weapon"))
    place = st.just({"to": zone})
    return mostly(place, keys({"to": st.just(zone), "put": ends[zone]})) if zone in ends else place


@lazily
def _takings(scope):
    """The steps that pick cards, after which there is a `those`."""
    usual = ["my_path", "burrow", "my_hand", "all_paths"] * 2 + [DECK]
    target = scope.among(*DESTINATIONS).flatmap(_destination)
    halves = picks(scope, *PATHS, *HANDS, *OPEN_ZONES)
    return weighted(
        *[keys({"move": merged(picks(scope, *usual, *OPEN_ZONES), target)})] * 6,
        *[keys({"eliminate": picks(scope, *PATHS, *CARDS)})] * 2,
        keys(
            {"swap": st.tuples(halves, halves | picks(scope, "burrow", DECK)).map(list)},
            to=words("discard"),
        ),
        keys(
            {
                "shift": merged(
                    picks(scope, *PATHS, *CARDS),
                    keys({"forward": words(1, 2)}) | keys({"back": words(1)}),
                )
            }
        ),
        keys(
            {
                "reveal": merged(
                    picks(scope, "burrow", DECK, *HANDS, *OPEN_ZONES), keys(side=words("rabbit"))
                )
            }
        ),
    )


@st.composite
def _grants(draw, scope):
    from .abilities import abilities  # abilities hold steps, and this step holds abilities

    grant = draw(holders(scope, "to"))
    families = {"me": "house_rules", "them": "house_rules", "this": scope.family}
    families |= {"my_hand": "weapons", "my_area": "weapons"}
    family = families.get(grant["to"], "rabbits").replace("side_cards", "rabbits")
    inner = Scope(
        scope.owner, family, those=scope.those, rolled=scope.rolled, depth=scope.depth + 1
    )
    if draw(st.booleans()):
        grant["until"] = draw(ENDS)
    if family != "house_rules" and grant["to"] not in ("me", "them"):
        grant |= draw(keys(blank=st.just(True)))
    return {"grant": grant | {"abilities": [draw(abilities(inner))]}}


def _flips(scope):
    robot = scope.among("my_robot", "their_robot")
    return keys({"drain": robot}) | keys({"charge": robot})


def _marks(scope):
    size = mostly(keys({"add": amounts(scope) | words(1, -1)}), keys({"set": amounts(scope)}))
    return keys({"mark": merged(keys({"counter": COUNTER}), holders(scope, "of", "game"), size)})


def _passings(scope):
    passed = picks(replace(scope, own_hand="my_hand"), "my_path", "my_hand", "pile traps")
    return keys({"pass_on": merged(passed, keys({"to": words("next_player", "previous_player")}))})


def _upheavals(scope):
    player = scope.among("me", "them")
    copied = words("eliminated", "drawn", "action", "enters", "turn_start")
    seen = scope.among("all_paths", "those", "that", "my_hand", "discard", "my_orchard")
    return weighted(
        keys({"shuffle": words("burrow", "burrow", DECK, *PILES[:2])}),
        keys({"activate": keys({"trigger": copied, "of": seen})}),
        st.one_of(keys({"extra_turn": player}), keys({"skip_turn": player}), words("reverse")),
        _passings(scope),
        keys({"play": keys({"from": words(scope.own_hand or "those")})}),
        keys({"resolve": keys({"trigger": copied, "of": seen}).flatmap(_perhaps_recalled)}),
        st.one_of(keys({"lose": player}), keys({"win": player}), words("end_game")),
    )


def _perhaps_recalled(borrowing):
    return words(
        borrowing, borrowing | {"side": "rabbit"} if borrowing["of"] == "those" else borrowing
    )


def _actions(scope):
    return words("act_again") | keys({"attack": words("any", "robot", "weapon")})


def _cancels(scope):
    return words("cancel")


def _dice_tricks(scope):
    return words("reroll") | keys({"adjust_roll": words(2, -2)})


def _layings(scope):
    return keys(
        {"move": keys({"from": words("this"), "to": words("my_area", "my_area", "pile traps")})}
    )


@st.composite
def _loops(draw, scope):
    who = ["each_rival", "one_rival", "each_player"] * 2 + ["next_player", "actor", "each_partner"]
    who += ["previous_player"]
    loop = {"for": draw(words(*who))}
    if loop["for"] not in ("next_player", "previous_player", "actor"):
        measure = tallies(scope.inside(them=True))
        loop |= draw(keys(with_least=measure) | keys(with_most=measure))
    loop |= draw(keys(chooser=words("them")))
    mine = "my_hand" if scope.own_hand == "my_hand" else None
    inner = scope.inside(them=True, own_hand="their_hand" if "chooser" in loop else mine)
    return loop | {"do": draw(steps(inner))}


def _branches(scope):
    inner = steps(scope.inside())
    return st.one_of(
        keys({"may": inner}, else_=inner, chooser=words("them") if scope.them else None),
        keys({"if": conditions(scope), "then": inner}, else_=inner),
        keys({"one_of": st.lists(inner, min_size=2, max_size=3)}),
        keys({"repeat": amounts(scope), "do": inner}),
    )


@st.composite
def _step(draw, scope):
    nests = scope.depth < 2
    weights = {
        _flips: 1,
        _takings: 6,
        _marks: 2,
        _upheavals: 4,
        _actions: scope.trigger not in ("setup", "game_start", "turn_end", "game_end"),
        _dice_tricks: 8 * (scope.trigger == "rolled"),
        _cancels: 5 * (scope.trigger in CANCELLABLE),
        _layings: scope.knows("this"),
        _branches: 4 * nests,
        _loops: 2 * nests,
        _grants: 3 * nests,
    }
    kind = draw(st.sampled_from([kind for kind, weight in weights.items() for _ in range(weight)]))
    return draw(kind(scope))


@st.composite
def _phrase(draw, scope):
    """One step, or a step that leaves something to remember and then some that may read it."""
    match draw(words(*["alone"] * 10, "take", "choose", "look", "roll", "guess", "bet", "pass")):
        case "alone":
            return [draw(_step(scope))]
        case "take":
            first, scope = _takings(scope), replace(scope, those="picked")
        case "choose":
            first = keys({"choose": picks(scope, *PATHS, *OPEN_ZONES)})
            scope = replace(scope, those="picked")
        case "look":
            top = keys({"from": words("burrow", "burrow", DECK), "take": words(2, 3, "all")})
            first = keys({"look": top | picks(scope, *HANDS)})
            scope = replace(scope, those="looked_at")
        case "roll":
            first = keys({"roll": words(2, 6, {"dice": 2, "sides": 3})})
            scope = replace(scope, rolled=True)
        case "guess":
            first = keys({"guess": words(["normal", "jumper"], "rabbit")})
            scope = replace(scope, guessed=True)
        case "bet":
            shown = keys({"reveal": picks(scope, "burrow", DECK, *HANDS)})
            named, scope = (
                draw(words("weapon", ["saw", "portal"])),
                replace(scope, those="looked_at"),
            )
            won = {"from": "those", "where": {"is": "guessed"}, "to": "my_hand"}
            return [{"guess": named}, draw(shown), {"move": won}, draw(_step(scope))]
        case "pass":
            first, scope = _passings(scope), replace(scope, those="picked")
    return [draw(first), *draw(st.lists(_step(scope), min_size=1, max_size=2))]


@lazily
def steps(scope):
    phrases = st.lists(_phrase(scope), min_size=1, max_size=1 if scope.depth else 2)
    return phrases.map(lambda some: list(chain.from_iterable(some)))
