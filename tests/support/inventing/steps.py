"""Strategies for steps."""

from dataclasses import replace
from functools import cache
from itertools import chain

from hypothesis import strategies as st

from .readings import COUNTER, amounts, conditions, filters, holders, tallies
from .scope import (
    AREAS,
    CARDS,
    HANDS,
    OPEN_ZONES,
    ORCHARDS,
    PATHS,
    Scope,
    keys,
    merged,
    mostly,
    weighted,
    words,
)

DESTINATIONS = ["discard", *(z for z in PATHS if z != "reach"), "each_path", *HANDS, *ORCHARDS]
DESTINATIONS += [*AREAS, "supply", "burrow", "burrow", "my_path"]
CANCELLABLE = ["about_to_play", "about_to_attack", "about_to_be_eliminated"]
ENDS = words("turn_end", "used", "next_turn_start", "next_turn_end", ["used", "next_turn_end"])


def picks(scope, *zones):
    return scope.among(*zones).flatmap(lambda zone: _picks_from(scope, zone))


@cache
def _picks_from(scope, zone):
    source, many = {"from": st.just(zone)}, words("all") | amounts(scope)
    if zone == "burrow":
        return keys(source, take=mostly(amounts(scope), many))
    narrowing = {"where": filters(scope, zone), "max_total_strength": amounts(scope)}
    picker = words("top", "random", "strongest", "weakest")
    return mostly(
        keys(source, take=many | words("any_number"), **narrowing),
        keys(source | {"pick": picker}, take=many, **narrowing),
    )


def _destination(zone):
    ends = dict.fromkeys([*PATHS, "each_path"], words("robot_end"))
    ends["burrow"] = words("bottom", "top")
    place = st.just({"to": zone})
    return mostly(place, keys({"to": st.just(zone), "put": ends[zone]})) if zone in ends else place


def _takings(scope):
    """The steps that pick cards, after which there is a `those`."""
    usual = ["my_path", "burrow", "my_hand", "all_paths"] * 2
    target = scope.among(*DESTINATIONS).flatmap(_destination)
    halves = picks(scope, *PATHS, *HANDS, *OPEN_ZONES)
    return weighted(
        *[keys({"move": merged(picks(scope, *usual, *OPEN_ZONES), target)})] * 6,
        *[keys({"eliminate": picks(scope, *PATHS, *CARDS)})] * 2,
        keys({"swap": st.lists(halves, min_size=2, max_size=2)}),
    )


@st.composite
def _grants(draw, scope):
    from .abilities import abilities  # abilities hold steps, and this step holds abilities

    grant = draw(holders(scope, "to"))
    families = {"me": "house_rules", "them": "house_rules", "this": scope.family}
    families |= {"my_hand": "weapons", "my_area": "weapons"}
    family = families.get(grant["to"], "rabbits")
    inner = Scope(
        scope.owner, family, those=scope.those, rolled=scope.rolled, depth=scope.depth + 1
    )
    if draw(st.booleans()):
        grant["until"] = draw(ENDS)
    return {"grant": grant | {"abilities": [draw(abilities(inner))]}}


def _deeds(scope):
    """The steps that hold no other steps."""
    robot, player = scope.among("my_robot", "their_robot"), scope.among("me", "them")
    size = mostly(keys({"add": amounts(scope) | words(1, -1)}), keys({"set": amounts(scope)}))
    mark = merged(keys({"counter": COUNTER}), holders(scope, "of", "game"), size)
    copied = keys({"trigger": words("eliminated", "drawn", "action", "enters", "turn_start")})
    seen = ["all_paths", "those", "that", "my_hand", "discard", "my_orchard"]
    found = [
        keys({"drain": robot}) | keys({"charge": robot}),
        *[_takings(scope)] * 6,
        *[keys({"mark": mark})] * 2,
        weighted(
            st.just({"shuffle": "burrow"}),
            keys({"resolve": merged(copied, keys({"of": scope.among(*seen)}))}),
            st.one_of(keys({"lose": player}), keys({"win": player}), words("end_game")),
        ),
    ]
    if scope.trigger not in ("setup", "turn_end"):
        found.append(words("act_again") | keys({"attack": words("any", "robot", "weapon")}))
    if scope.trigger in CANCELLABLE:
        found += [words("cancel")] * 5
    if scope.knows("this"):
        found.append(st.just({"move": {"from": "this", "to": "my_area"}}))
    return found


@st.composite
def _loops(draw, scope):
    who = ["each_rival", "one_rival", "each_player"] * 2 + ["next_player", "actor", "each_partner"]
    loop = {"for": draw(words(*who))}
    if loop["for"] not in ("next_player", "actor"):
        measure = tallies(scope.inside(them=True))
        loop |= draw(keys(with_least=measure) | keys(with_most=measure))
    loop |= draw(keys(chooser=words("them")))
    mine = "my_hand" if scope.own_hand == "my_hand" else None
    inner = scope.inside(them=True, own_hand="their_hand" if "chooser" in loop else mine)
    return loop | {"do": draw(steps(inner))}


def _flows(scope):
    """The steps that hold other steps."""
    inner = steps(scope.inside())
    return [
        keys({"may": inner}, else_=inner),
        keys({"if": conditions(scope), "then": inner}, else_=inner),
        keys({"one_of": st.lists(inner, min_size=2, max_size=3)}),
        keys({"repeat": amounts(scope), "do": inner}),
        *[_loops(scope)] * 2,
        *[_grants(scope)] * 3,
    ]


@cache
def _step(scope):
    return weighted(*_deeds(scope), *(_flows(scope) if scope.depth < 2 else []))


@cache
def _phrase(scope):
    """One step, or a step that leaves something to remember and then some that may read it."""

    def then(first, **memory):
        readers = st.deferred(lambda: _step(replace(scope, **memory)))
        return st.builds(lambda a, b: [a, *b], first, st.lists(readers, min_size=1, max_size=2))

    peeks = keys({"from": words("burrow"), "take": words(2, 3, "all")}) | picks(scope, *HANDS)
    return weighted(
        *[_step(scope).map(lambda step: [step])] * 8,
        then(_takings(scope), those="picked"),
        then(keys({"choose": picks(scope, *PATHS, *OPEN_ZONES)}), those="picked"),
        then(keys({"look": peeks}), those="looked_at"),
        then(keys({"roll": words(2, 6)}), rolled=True),
    )


@cache
def steps(scope):
    phrases = st.lists(
        st.deferred(lambda: _phrase(scope)), min_size=1, max_size=1 if scope.depth else 2
    )
    return phrases.map(lambda some: list(chain.from_iterable(some)))
