"""Games for tests to start from."""

import os
import random
import subprocess
import sys
from pathlib import Path

from hypothesis import strategies as st

import rabbitz_rules as rr

ROOT = Path(__file__).parents[2]
MODES = [("normal", n) for n in range(2, 6)] + [("hunter", n) for n in range(2, 6)]
MODES += [("solo", 1), ("solo_hard", 1), ("coop", 2), ("coop_hard", 2)]
EXPANSIONS = ["deep-burrow", "tool-shed", "ace-pilots"]
VARIANTS = [*EXPANSIONS, "plasma-leader", "plasma-neighbours", "plasma-path"]
EVERYTHING = rr.parse_rules(f"extends: {EXPANSIONS}")
RULE_SETS = [rr.load_rules(), EVERYTHING, *map(rr.load_rules, VARIANTS)]
# For child processes: the `rabbitz` and `python` that belong to the Python that runs the tests.
ENV = {
    **os.environ,
    "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
}

# Passing sets off an endless chain.
LOOPING = """
extends: base
house_rules:
  ping:
    abilities:
      - {when: after_pass, do: [move: {take: all, from: my_path, to: discard}]}
      - {when: enters, zone: discard, do: [move: {from: that, to: my_orchard}]}
      - {when: enters, zone: my_orchard, do: [move: {from: that, to: discard}]}
"""
# No turn ever ends.
ENDLESS = """
extends: base
house_rules:
  again:
    abilities: [{when: after_pass, do: [act_again]}, {when: after_attack, do: [act_again]},
                {when: after_charge, do: [act_again]}, {forbid: move, by: weapon}]
"""


def run_python(script):
    """What a script prints in an interpreter of its own."""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 0, done.stderr
    return done.stdout


def play_on(game, moves=10_000, seed=0):
    """Make random moves, and give the game."""
    rng = random.Random(seed)
    for _ in range(moves):
        if game.over:
            break
        game.play(rng.choice(game.legal_moves()))
    return game


def transcript(game):
    viewers = [None, *range(len(game.view().names))]
    return [(game.view(v), game.events(v)) for v in viewers], [
        m.to_dict() for m in game.legal_moves()
    ]


def shield_chain(**options):
    """Player 1 is asked about a Shield, and player 0 holds one too."""
    position = {
        "paths": [["normal-4/saw-2"], ["normal-1/saw-2"]],
        "hands": [["normal-3/portal", "normal-2/shield"], ["normal-3/shield", "normal-3/saw-2"]],
        "burrow": ["normal-3/machine_gun-3", "leader-2/saw-2", "normal-3/plasma_cannon-4"],
    }
    game = rr.Game.from_position(position, seed=1, **options)
    game.play("play portal")
    return game


@st.composite
def games(draw, hide_reactions=None):
    """A game of any shipped rules and mode, at any decision."""
    mode, players = draw(st.sampled_from(MODES))
    rules = draw(st.sampled_from([*RULE_SETS, RULE_SETS[0], EVERYTHING, EVERYTHING]))
    hidden = draw(st.booleans()) if hide_reactions is None else hide_reactions
    seed = draw(st.integers(0, 2**64 - 1))
    game = rr.Game(rules, mode=mode, players=players, seed=seed, hide_reactions=hidden)
    return play_on(game, random.Random(seed).randrange(110), seed)
