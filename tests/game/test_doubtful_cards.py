"""Cards that load but cannot do what their author meant get a warning."""

import pytest

from tests.game.prototypes import variant
from tests.rules.test_misplaced_words import halves

CHARGE = "charge: my_robot"
FROST = "grant: {{to: me, until: <{}|next_turn_end>, abilities: [{{change: draws, set: 0}}]}}"
CASES = {
    "a counter that nothing gives": (
        f"{{when: turn_start, only_if: {{counter: c, of: me, at_least: 1}}, do: [{CHARGE}]}}"
        "<|, {when: turn_end, do: [mark: {counter: c, of: me, add: 1}]}>",
        "mark",
    ),
    "an extra action on a rival's turn": (
        "{when: turn_start, actor: <rival|me>, do: [act_again]}",
        "turn",
    ),
    "a choice that nothing uses": (
        "{use_when: action, do: [choose: {from: my_path}<|, eliminate: {from: those}>]}",
        "those",
    ),
    "no draws until the end of this turn": (
        f"{{use_when: action, do: [{FROST.format('turn_end')}]}}",
        "next_turn_end",
    ),
    "no draws until the next turn starts": (
        f"{{use_when: action, do: [{FROST.format('next_turn_start')}]}}",
        "next_turn_end",
    ),
    "a face that the die lacks": (
        "{when: turn_end, do: [roll: 6, {if: {total: roll, at_least: <7|6>}, then: [win: me]}]}",
        "at most 6",
    ),
    "cancelling only one's own cards": (
        "{use_when: about_to_play, <|actor: rival, >do: [cancel]}",
        "actor: rival",
    ),
}


@pytest.mark.parametrize(("abilities", "says"), CASES.values(), ids=CASES)
def test_a_doubtful_ability_is_warned_of_with_the_word_that_would_work(abilities, says):
    wrong, right = halves(abilities)
    assert variant(house_rules=right).warnings == ()
    (warning,) = variant(house_rules=wrong).warnings
    assert warning.line == 3 and says in warning.message
