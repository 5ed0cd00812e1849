"""Faults that the property tests have found, each as small as it would go."""

import pytest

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


@pytest.mark.parametrize(
    "steps",
    [
        "[drain: my_robot]",
        "[mark: {counter: fuse, of: this, add: 1}]",
        "[grant: {to: this, until: turn_end, abilities: [{change: hand_limit, add: 1}]}]",
    ],
)
def test_a_weapon_that_acts_from_the_discard_pile_keeps_its_rabbit_hidden(steps):
    rules = rr.parse_rules(f"""
        extends: base
        counters: {{fuse: {{name: Fuse}}}}
        weapons: {{saw: {{abilities: [{{in: discard, when: after_pass, do: {steps}}}]}}}}
    """)

    def seen(rabbit):
        discard = [{"card": f"{rabbit}/saw-2", "up": "weapon"}]
        game = rr.Game.from_position({"discard": discard}, rules, seed=1)
        game.play("pass")
        return game.events()

    assert "ability_used" in [event.type for event in seen("normal-1")]
    assert seen("normal-1") == seen("jumper-2")


def test_nobody_is_offered_a_card_of_the_burrow_that_they_have_not_seen():
    rules = rr.parse_rules("""
        extends: base
        robots:
          carrot:
            abilities:
              - when: after_pass
                do:
                  - look: {from: burrow, take: 3}
                  - {for: one_rival, chooser: them, do: [move: {from: those, to: my_hand}]}
    """)
    game = rr.Game.from_position({"burrow": ["normal-1/saw-2", "strong-4/saw-2"]}, rules)
    game.play("pass")
    known = [glimpse.card.rabbit for glimpse in game.view(1).looked]
    assert "pick strong-4/saw-2" in game.seat(1).legal_moves() and "strong-4" in known


def test_a_choice_among_named_cards_works_with_hidden_reactions():
    steps = [{"choose": {"from": "targets"}}, {"look": {"from": "burrow"}}]
    normal = {"abilities": [{"when": "about_to_be_eliminated", "do": steps}]}
    rules = rr.load_rules().extend({"rabbits": {"normal": normal}})
    table = {"paths": [["normal-1/saw-2"], []], "hands": [["jumper-2/saw-2"] * 2, []]}
    game = rr.Game.from_position(table, rules, hide_reactions=True)
    game.play("super A1")
    assert game.view(0).paths[0] == ()


def test_a_sample_gives_no_back_to_a_one_sided_token():
    rules = rr.parse_rules("extends: base\nsupply: {normal-1: 2}")
    game = rr.Game.from_position({"paths": [["normal-1/saw-3"], []]}, rules)
    assert all(game.sample(0, n).position()["supply"] == ["normal-1"] * 2 for n in range(9))


def test_an_option_that_does_nothing_in_this_mode_has_a_label():
    rules = rr.parse_rules("""
extends: base
house_rules:
  spy:
    abilities:
      - when: after_pass
        do:
          - choose: {from: my_hand}
          - one_of: [[look: {from: rival_hand}, reveal: {from: those}], [drain: my_robot]]
""")
    position = {"mode": "solo", "hands": [["normal-1/saw-2"]], "burrow": ["normal-1/saw-2"] * 4}
    game = rr.Game.from_position(position, rules)
    game.play("pass")
    assert game.legal_moves()[0].label == "Option 1"
