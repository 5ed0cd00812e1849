"""Strategies for the words that read the table: filters, amounts and conditions."""

from functools import cache

from hypothesis import strategies as st

from .scope import CARDS, OPEN_ZONES, PATHS, RABBITS, WEAPONS, keys, merged, mostly, words

NUMBERS = words(1, 2, 3)


@cache
def filters(scope, zone):
    names = RABBITS + WEAPONS * scope.shows_weapons(zone) + ["this"] * scope.knows("this")
    name = st.sampled_from(names)
    bounds = keys({"at_most": words(2, 3)}, at_least=words(1, 2)) | keys({"at_least": NUMBERS})
    tests = {
        "is": mostly(name, st.lists(name, min_size=2, max_size=2, unique=True)),
        "strength": NUMBERS | bounds,
    }
    if zone in PATHS + CARDS:
        tests["at"] = words("robot_end")
    if zone in [*CARDS, "discard", "weapons_used"]:
        tests["face_up"] = words("rabbit", "weapon")
    if scope.depth < 3:
        tests["not"] = st.deferred(lambda: filters(scope.inside(), zone))
        if zone in PATHS + CARDS:
            tests["next_to"] = st.deferred(lambda: filters(scope.inside(), "all_paths"))
    one = st.one_of([keys({word: value}) for word, value in tests.items()])
    return mostly(one, merged(one, one))


def cards_in(scope, key, zones):
    """A zone under `key`, perhaps narrowed by `where`."""
    return scope.among(*zones).flatmap(lambda zone: _narrowed(scope, key, zone))


@cache
def _narrowed(scope, key, zone):
    return keys({key: st.just(zone)}, where=filters(scope, zone))


@cache
def tallies(scope):
    """Numbers read from the table."""
    return st.one_of(
        cards_in(scope, "count", OPEN_ZONES),
        keys({"count": words("paths", "burrow")}),
        merged(keys({"total": words("strength", "points")}), cards_in(scope, "of", OPEN_ZONES)),
    )


@cache
def amounts(scope):
    return mostly(NUMBERS, tallies(scope))


@cache
def conditions(scope):
    bound = keys({"at_least": amounts(scope)}) | keys({"at_most": amounts(scope)})
    kinds = [
        keys({"charged": scope.among("my_robot", "their_robot")}),
        merged(tallies(scope), bound),
        keys({"during": words("final_round", "normal", "cooperative", ["hunter", "solo"])}),
    ]
    if scope.depth < 3:
        kinds.append(keys({"not": st.deferred(lambda: conditions(scope.inside()))}))
    one = st.one_of(kinds)
    return mostly(one, st.lists(one, min_size=1, max_size=2))
