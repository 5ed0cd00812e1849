"""Rules and environments for these tests."""

import rabbitz_rules as rr
from rabbitz_rules.env import env
from rabbitz_rules.rules.bundled import bundled

PLAYABLE = {name: rr.load_rules(name) for name in bundled() if name != "modes"}  # it has no deck


def started(*arguments, seed=1, **options):
    table = env(*arguments, **options)
    table.reset(seed=seed)
    return table
