"""Strategies for steps."""

from functools import cache

from hypothesis import strategies as st

from .readings import amounts, conditions, filters, tallies
from .scope import CARDS, HANDS, OPEN_ZONES, ORCHARDS, PATHS, keys, merged, mostly, weighted, words

DESTINATIONS = ["discard", *(z for z in PATHS if z != "reach"), "each_path", *HANDS, *ORCHARDS]


def picks(scope, *zones):
    return scope.among(*zones).flatmap(lambda zone: _picks_from(scope, zone))


@cache
def _picks_from(scope, zone):
    source, many = {"from": st.just(zone)}, words("all") | amounts(scope)
    if zone == "burrow":
        return keys(source, take=mostly(amounts(scope), many))
    narrowing = {"where": filters(scope, zone), "max_total_strength": amounts(scope)}
    return mostly(
        keys(source, take=many | words("any_number"), **narrowing),
        keys(source | {"pick": words("top", "random")}, take=many, **narrowing),
    )


def _destination(zone):
    on_a_path = zone in [*PATHS, "each_path"]
    return keys({"to": st.just(zone)}, put=words("robot_end") if on_a_path else None)


def _deeds(scope):
    """The steps that hold no other steps."""
    source = picks(scope, "my_path", "burrow", "burrow", "my_hand", *OPEN_ZONES)
    move = keys({"move": merged(source, scope.among(*DESTINATIONS).flatmap(_destination))})
    robot = scope.among("my_robot", "their_robot")
    found = [
        keys({"drain": robot}) | keys({"charge": robot}),
        *[move] * 4,
        keys({"eliminate": picks(scope, *PATHS, *CARDS)}),
    ]
    if scope.trigger not in ("setup", "turn_end"):
        found.append(words("act_again"))
    return found


@st.composite
def _loops(draw, scope):
    loop = {"for": draw(words("each_rival", "one_rival", "next_player", "each_player"))}
    least = None if loop["for"] == "next_player" else tallies(scope.inside(them=True))
    loop |= draw(keys(with_least=least, chooser=words("them")))
    mine = "my_hand" if scope.own_hand == "my_hand" else None
    inner = scope.inside(them=True, own_hand="their_hand" if "chooser" in loop else mine)
    return loop | {"do": draw(steps(inner))}


def _flows(scope):
    """The steps that hold other steps."""
    inner = steps(scope.inside())
    return [
        keys({"may": inner}, else_=inner),
        keys({"if": conditions(scope), "then": inner}, else_=inner),
        *[_loops(scope)] * 2,
    ]


@cache
def _step(scope):
    return weighted(*_deeds(scope), *(_flows(scope) if scope.depth < 2 else []))


@cache
def steps(scope):
    return st.lists(st.deferred(lambda: _step(scope)), min_size=1, max_size=2 if scope.depth else 3)
