"""The compiled build beside the source. `make test-compiled` builds it and runs this."""

import hashlib
from importlib.machinery import EXTENSION_SUFFIXES

import rabbitz_rules as rr
from rabbitz_rules import lab
from rabbitz_rules.engine import turns
from tests.support.playing import EXPANSIONS, MODES, ROOT, play_on, run_python


def is_compiled():
    return turns.__file__.endswith(tuple(EXTENSION_SUFFIXES))


def digests():
    """Of a study in every mode, and of a random game with each file of scenarios."""
    everything = rr.parse_rules({"extends": [*EXPANSIONS, "moonlit-fair", "allotments"]})
    results = [
        lab.simulate(everything, mode=mode, players=players, games=1).to_dict()
        for mode, players in MODES
    ]
    for file in sorted((ROOT / "tests/scenarios").glob("*.yaml")):
        game = play_on(rr.Game(rr.load_rules(file), mode="normal", seed=1), 100)
        results.append([game.events(0), game.sample(1, 1).view(1)])
    return [hashlib.sha256(repr(result).encode()).hexdigest() for result in results]


def test_the_same_seeds_give_the_same_games():
    script = "from tests.compiled.test_same_games import *; print(is_compiled(), *digests())"
    assert is_compiled()
    assert run_python(script).split() == ["False", *digests()]
