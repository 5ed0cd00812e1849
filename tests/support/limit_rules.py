"""Strategies for rules that change path length and hand limit, and for crowded games of them.

They draw only what the model in `limits.py` knows.
"""

from hypothesis import strategies as st

from .inventing import Plan, Variant
from .inventing.scope import words

HOMES = [  # who has a passive, and where it works
    ("custom", {}),
    ("carrot", {}),
    ("normal", {}),
    ("saw", {}),
    ("jumper", {"in": "orchard"}),
    ("saw", {"in": "area"}),
]
GIVERS = {  # who makes a grant, and when
    "portal": {"use_when": "action"},
    "jumper": {"when": "enters"},
    "carrot": {"when": "turn_start"},
    "custom": {"when": "after_attack"},
}
# So that cards are laid and counters change while a game goes on.
CHORES = [
    ("custom", {"use_when": "action", "do": [{"move": {"from": "my_hand", "to": "my_area"}}]}),
    ("custom", {"when": "after_pass", "do": [{"mark": {"counter": "fuse", "of": "me", "add": 1}}]}),
]
RABBITS = ["normal-1", "jumper-2", "normal-2", "leader-2", "strong-4", "explosive-2", "glutton-2"]
WEAPONS = ["saw-2", "portal", "saw-3", "shield", "machine_gun-3"]
FACES = words(*(f"{rabbit}/{weapon}" for rabbit in RABBITS for weapon in WEAPONS))
TABLES = words(("normal", 2), ("normal", 3), ("hunter", 2), ("hunter", 4), ("solo", 1), ("coop", 2))

READINGS = words(
    {"count": "my_hand"},
    {"count": "my_path"},
    {"count": "my_orchard"},
    {"counter": "fuse", "of": "me"},
    {"count": "burrow", "divided_by": 4},
    {"total": "strength", "of": "my_path", "divided_by": 3},
)
SUMS = words({}, {"times": -1}, {"minus": 2}, {"capped_at": 2})
AMOUNTS = st.builds(dict.__or__, READINGS, SUMS)
BOUNDS = st.dictionaries(words("at_least", "at_most"), words(1, 2, 3), min_size=1, max_size=1)
FACTS = st.builds(dict.__or__, READINGS, BOUNDS) | st.fixed_dictionaries(
    {"during": words("my_turn", "final_round", "cooperative")}
)
CONDITIONS = FACTS | st.fixed_dictionaries({"not": FACTS})


@st.composite
def _passives(draw, sets, house_rule=False):
    """`sets` has the one number that each stat may be set to, since two sets have no order."""
    stat = draw(words(*sets))
    whose = draw(words({}, {}, {"of": "rival_path"}, {"of": "all_paths"}))
    sizes = [{"add": 1}, {"add": -1}, {"add": 2}, {"add": -2}, {"set": sets[stat]}]
    # A house rule that covers others counts once, so no one player's table decides its amount.
    read = not (house_rule and whose) and draw(words(False, False, True))
    size = {"add": draw(AMOUNTS)} if read else draw(words(*sizes))
    guard = {"only_if": draw(CONDITIONS)} if draw(words(False, False, True)) else {}
    return {"change": stat} | size | whose | guard


@st.composite
def _grants(draw, sets):
    to = draw(words("me", "them", "my_path", "my_hand"))
    until = draw(words("turn_end", "next_turn_end", "next_turn_start", None))
    terms = {"to": to, "abilities": [draw(_passives(sets))]} | ({"until": until} if until else {})
    return {"for": "next_player", "do": [{"grant": terms}]} if to == "them" else {"grant": terms}


@st.composite
def _variants(draw):
    numbers = st.fixed_dictionaries(
        {"path_length": st.integers(1, 5), "hand_limit": st.integers(0, 5)}
    )
    limits, sets, added = draw(numbers), draw(numbers), []
    for owner, home in draw(st.lists(words(*HOMES), min_size=1, max_size=5)):
        added.append((owner, home | draw(_passives(sets, house_rule=owner == "custom"))))
    for owner in draw(st.lists(words(*GIVERS), unique=True, max_size=2)):
        added.append((owner, GIVERS[owner] | {"do": [draw(_grants(sets))]}))
    return Variant(added + CHORES, {"limits": limits})


@st.composite
def _plans(draw):
    mode, players = draw(TABLES)
    shared = mode in ("solo", "coop")
    paths, orchards = (3, 1) if shared else (players, players)

    def piles(count, fewest, most):
        pile = st.lists(FACES, min_size=fewest, max_size=most)
        return draw(st.lists(pile, min_size=count, max_size=count))

    position = {
        "mode": mode,
        "robots": draw(st.permutations(["carrot", "onion", "radish", "broccoli"][:paths])),
        "turn": draw(st.integers(0, players - 1)),
        "paths": piles(paths, 1, 1),  # one card fits under any passive
        "hands": piles(players, 2, 6),
        "orchards": piles(orchards, 0, 1),
        "areas": piles(orchards, 0, 1),
        "burrow": piles(1, 12, 20)[0],
    }
    choices = draw(st.binary(min_size=8, max_size=32))
    return Plan(mode, players, position, hide_reactions=draw(st.booleans()), choices=choices)


def limit_trials():
    """A variant and some games of it."""
    return st.tuples(_variants(), st.lists(_plans(), min_size=2, max_size=3))
