"""Short ways to try invented cards: the weapon `x`, the RabbitZ `odd`, a house rule `custom`."""

import rabbitz_rules as rr

ONE, TWO, THREE, FOUR = (f"normal-{strength}/saw-2" for strength in range(1, 5))
X, PORTAL, SHIELD = "normal-1/x", "normal-1/portal", "normal-1/shield"
IDS = {"weapons": "x", "rabbits": "odd", "house_rules": "custom"}
LAY = "{use_when: action, do: [move: {from: this, to: my_area}]}"


def variant(more="", **abilities):
    """The base rules with a counter `c`, and these abilities on each section's invented card."""
    lines = [f"{key}: {{{IDS[key]}: {{abilities: [{text}]}}}}" for key, text in abilities.items()]
    return rr.parse_rules("\n".join(["extends: base", "counters: {c: {}}", *lines, more]))


def gadget(steps, more=""):
    """Rules in which `x` is played as an action."""
    return variant(more, weapons=f"{{use_when: action, do: [{steps}]}}")


def played(rules, *moves, hide_reactions=False, **position):
    """The game after some moves from a position, which by default has a plain Burrow."""
    position = {"burrow": [ONE] * 8, **position}
    game = rr.Game.from_position(position, rules, seed=1, hide_reactions=hide_reactions)
    for move in moves:
        game.play(move)
    return game


def counts(game):
    """The number of counters on each thing that has any."""
    return [counter.count for counter in game.view().counters]
