"""Strategies for the words that read the table: filters, amounts and conditions."""

from hypothesis import strategies as st

from .scope import (
    CARDS,
    COUNTERS,
    OPEN_ZONES,
    PATHS,
    RABBITS,
    WEAPONS,
    keys,
    lazily,
    merged,
    mostly,
    weighted,
    words,
)

NUMBERS = words(1, 2, 3)
COUNTER = words(*COUNTERS)
PLAYER_STATS = ["score", "hand_limit", "path_length", "robot_strength", "draws"]
TIMES = ["my_turn", "final_round", "game_end"]
MOMENTS = ["after_attack", "after_play", "eliminated", "enters", "drawn", "charged", "after_pass"]
MOMENTS += ["leaves", "rolled", "free_action"]


def _bounds(number):
    return st.one_of([keys({word: number}) for word in ("at_most", "at_least", "exactly")])


@lazily
def filters(scope, zone):
    names = RABBITS + WEAPONS * scope.shows_weapons(zone) + ["this"] * scope.knows("this")
    names += ["omen"] * ("pile" in zone) + ["guessed"] * 4 * scope.guessed
    name = st.sampled_from(names)
    number = amounts(scope.inside())
    between = keys({"at_least": words(1, 2), "at_most": words(2, 3)})
    tests = {
        "is": mostly(name, st.lists(name, min_size=2, max_size=2, unique=True)),
        "strength": st.one_of(number, _bounds(number), between),
        "has": COUNTER,
    }
    if scope.shows_weapons(zone):
        tests["power"] = st.one_of(number, _bounds(number))
    if zone in PATHS + CARDS:
        tests["at"] = words("robot_end", "burrow_end")
    if zone in [*CARDS, "discard", "weapons_used"]:
        tests["face_up"] = words("rabbit", "weapon")
    if scope.depth < 3:
        tests["not"] = filters(scope.inside(), zone)
        tests["any_of"] = st.lists(tests["not"], min_size=2, max_size=2)
        if zone in PATHS + CARDS:
            neighbour = filters(scope.inside(), "all_paths")
            tests |= {"next_to": neighbour, "ahead_of": neighbour, "behind": neighbour}
    each = [keys({word: value}) for word, value in tests.items()]
    one = weighted(*each, *each[:2] * 2)
    return mostly(one, merged(one, one))


def cards_in(scope, key, zones):
    """A zone under `key`, perhaps narrowed by `where`."""
    return scope.among(*zones).flatmap(lambda zone: _narrowed(scope, key, zone))


@lazily
def _narrowed(scope, key, zone):
    is_zone = zone not in ("me", "them", "game")
    return keys({key: st.just(zone)}, where=filters(scope, zone) if is_zone else None)


def holders(scope, key, *others):
    """A player, or a zone's cards, to have counters or be granted abilities."""
    zones = ["me", "this", "them", *others] * 3 + ["that", "those", "my_hand", "discard"]
    return cards_in(scope, key, [*zones, "my_path", "all_paths", "my_orchard", "my_area"])


@st.composite
def _card_sums(draw, scope):
    cards = draw(cards_in(scope, "of", OPEN_ZONES))
    stats = ["strength", "points"] + ["power"] * scope.shows_weapons(cards["of"])
    return {draw(words("total", "highest", "lowest")): draw(words(*stats))} | cards


@lazily
def tallies(scope):
    """Numbers read from the table, perhaps with some arithmetic."""
    kinds = [
        *[cards_in(scope, "count", OPEN_ZONES), _card_sums(scope)] * 2,
        keys({"count": words("paths", "burrow", "players", "rounds")}),
        merged(keys({"counter": COUNTER}), holders(scope, "of", "game")),
        keys({"happened": words(*MOMENTS)}, actor=words("anyone", "rival", "me")),
    ]
    if scope.trigger:
        kinds.append(keys({"stat": words(*PLAYER_STATS)}, of=scope.among("me", "them")))
    if scope.depth < 3:
        each, among = tallies(scope.inside(them=True)), words("each_rival", "each_player")
        kinds.append(keys({"most": each, "among": among}) | keys({"least": each, "among": among}))
    if scope.rolled:
        kinds += [st.just({"total": "roll"})] * len(kinds)
    operand = amounts(scope.inside()) | words(0, -1)
    sums = keys(
        times=operand,
        divided_by=operand,
        plus=operand,
        minus=operand,
        capped_at=operand,
        raised_to=operand,
    )
    return mostly(weighted(*kinds), merged(weighted(*kinds), sums))


@lazily
def amounts(scope):
    if scope.depth > 3:
        return NUMBERS
    read = tallies(scope)
    return NUMBERS | read if scope.rolled or scope.those else mostly(NUMBERS, read)


@lazily
def _condition(scope):
    kinds = [
        keys({"charged": scope.among("my_robot", "their_robot")}),
        *[merged(tallies(scope), _bounds(amounts(scope)))] * 2,
        keys({"during": words(*TIMES, "normal", "cooperative", ["hunter", "solo"])}),
    ]
    if scope.depth < 3:
        kinds.append(keys({"not": conditions(scope.inside())}))
        either = st.lists(_condition(scope.inside()), min_size=2, max_size=2)
        kinds.append(keys({"any_of": either}))
    return weighted(*kinds)


@lazily
def conditions(scope):
    one = _condition(scope)
    return mostly(one, st.lists(one, min_size=1, max_size=2))
