"""Faults that the property tests have found, each as small as it would go."""

import rabbitz_rules as rr


def test_a_table_without_cards_can_be_sampled():
    game = rr.Game.from_position({"paths": [[], []]})
    assert game.sample(0, seed=1).view(0) == game.view(0)


def test_a_rabbit_that_has_never_moved_answers_its_own_overflow():
    rules = rr.parse_rules("""
        extends: base
        rabbits:
          normal:
            abilities: [{when: about_to_enter, zone: my_orchard, do: [drain: my_robot]}]
    """)
    position = {"paths": [[], ["normal-1/saw-2"] * 3], "burrow": ["jumper-2/saw-2"]}
    game = rr.Game.from_position(position, rules)
    game.play("pass")
    assert (game.view().charged, game.view().stats.points) == ((True, False), (0, 1))
