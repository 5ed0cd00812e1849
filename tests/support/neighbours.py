"""The abilities that differ from a given one in a single key, word or number."""

from rabbitz_rules.words.language import reference

from .inventing.scope import COUNTERS, RABBITS, WEAPONS

_LEXICONS = {name: [word.spelling for word in words] for name, words in reference().items()}
# For each key that may be left out: a key that it can stand beside, and its values.
_OPTIONAL = {
    "actor": ({"when", "use_when", "happened", "forbid", "allow"}, ["me", "rival", "anyone"]),
    "by": ({"when", "use_when", "forbid", "allow"}, ["this", "robot", "weapon"]),
    "card": ({"when", "use_when"}, [{"is": "this"}, {"is": "normal"}]),
    "in": ({"when", "use_when", "change", "forbid", "allow"}, ["area", "orchard", "discard"]),
    "of": ({"change", "forbid", "allow"}, ["this", "my_path", "this_path", "all_paths", "my_hand"]),
    "once_per": ({"when", "use_when"}, ["turn", "game"]),
    "chooser": ({"for", "may"}, ["them"]),
    "take": ({"from"}, [2, "all", "any_number"]),
    "pick": ({"from"}, ["top", "random", "strongest", "weakest"]),
    "put": ({"to"}, ["robot_end", "top", "bottom"]),
    "up": ({"to"}, ["rabbit", "weapon"]),
    "where": ({"from", "count", "of"}, [{"is": "normal"}]),
    "until": ({"abilities"}, ["turn_end", "next_turn_start", "next_turn_end", "used"]),
}
# Words that can stand in each other's place, as keys or as values.
_ALIKE = [
    *_LEXICONS.values(),
    *(values for _, values in _OPTIONAL.values()),
    ["at_least", "at_most", "exactly"],
    ["add", "set"],
    ["plus", "minus", "times", "divided_by", "capped_at", "raised_to"],
    ["with_most", "with_least"],
    ["forward", "back"],
    ["robot_end", "burrow_end"],
    ["strength", "points", "power"],
    ["my_turn", "final_round", "game_end"],
    RABBITS + WEAPONS,
    COUNTERS,
]


def _others(word):
    return sorted({w for words in _ALIKE if word in words for w in words if isinstance(w, str)})


def neighbours(node):
    """Each way to change one thing in a part of a rule file. Many of them are not valid."""
    if isinstance(node, dict):
        yield from _of_map(node)
    elif isinstance(node, list):
        for index, item in enumerate(node):
            yield node[:index] + node[index + 1 :]
            yield from ([*node[:index], new, *node[index + 1 :]] for new in neighbours(item))
    elif isinstance(node, str):
        yield from (word for word in _others(node) if word != node)
    elif not isinstance(node, bool):
        yield from (node - 1, node + 1)


def _of_map(node):
    for key, value in node.items():
        rest = {other: inner for other, inner in node.items() if other != key}
        yield rest
        yield from ({word: value} | rest for word in _others(key) if word not in node)
        yield from (node | {key: new} for new in neighbours(value))
    for key, (beside, values) in _OPTIONAL.items():
        if key not in node and beside & node.keys():
            yield from (node | {key: value} for value in values)
