"""Every bot follows the plan on a card."""

import pytest

import rabbitz_rules as rr
from rabbitz_rules import bots

BASE = rr.load_rules()
ONE, SAW = "normal-1/saw-2", "normal-2/saw-2"
ROLL = [{"roll": 2}]
POWER = {"use_when": "action", "do": [{"move": {"from": "rival_path", "to": "discard"}}]}
OFFER = {"when": "turn_start", "do": [{"may": [{"drain": "my_robot"}]}]}
CHOICE = {"when": "turn_start", "do": [{"one_of": [[{"roll": 2}], [{"drain": "my_robot"}]]}]}
TWO = {"when": "after_attack", "only_if": {"count": "weapons_used", "at_least": 2}, "do": ROLL}


def pilot(plan, *abilities):
    return BASE.extend({"robots": {"broccoli": {"abilities": list(abilities), "plan": plan}}})


def moves(rules, bot="random", robots=("broccoli", "carrot")):
    """What some bots of a kind do at the first player's first decision."""
    table = {"paths": [[ONE], [ONE]], "hands": [[SAW, SAW], []], "burrow": [SAW] * 6}
    game = rr.Game.from_position({**table, "robots": list(robots)}, rules, seed=0)
    while any(ability.trigger == "turn_start" for ability in rules.robots["broccoli"].abilities):
        game.play("pass")
        if game.decision.kind != "action":
            break
    seat = game.seat(game.decision.player)
    return {str(bots.make(bot, seed).choose(seat)) for seed in range(8)}


@pytest.mark.parametrize("bot", ["random", "greedy", "search:2", "tests.bots.test_plans:First"])
def test_each_kind_of_bot_follows_a_plan(bot):
    assert moves(pilot([{"always": "pass"}]), bot) == {"pass"}


class First:
    def choose(self, seat):
        return seat.legal_moves()[0]


@pytest.mark.parametrize(
    ("plan", "abilities", "start"),
    [
        ([{"always": "use"}], [POWER], "play broccoli"),
        ([{"always": "super_attack"}], [], "super"),
        ([{"always": "attack"}, {"never": "super_attack"}], [], "use saw-2"),
        ([{"always": "accept"}], [OFFER], "accept"),
        ([{"never": "accept"}], [OFFER], "decline"),
        ([{"always": "option 2"}], [CHOICE], "option 2"),
        ([{"always": "set_off"}], [TWO], "use saw-2 saw-2"),
    ],
)
def test_each_kind_of_move_can_be_planned(plan, abilities, start):
    assert all(move.startswith(start) for move in moves(pilot(plan, *abilities)))


@pytest.mark.parametrize(
    ("condition", "passes"),
    [
        ({"only_if": {"count": "burrow", "at_least": 6}}, True),
        ({"only_if": {"count": "burrow", "at_least": 7}}, False),
        ({"unless": {"count": "my_hand", "at_least": 2}}, False),
        ({"unless": {"during": "final_round"}}, True),
    ],
)
def test_a_line_counts_only_under_its_conditions(condition, passes):
    assert (moves(pilot([{"always": "pass", **condition}]), "greedy") == {"pass"}) == passes


def test_a_plan_binds_only_the_cards_holder_and_never_leaves_no_move():
    assert moves(pilot([{"always": "pass"}]), "greedy", ("carrot", "broccoli")) != {"pass"}
    assert moves(pilot([{"always": "pass"}, {"never": "pass"}])) == {"pass"}


def test_a_plan_changes_no_rule():
    plain, planned = (rr.Game(rules, seed=1) for rules in (BASE, pilot([{"always": "pass"}])))
    assert [*map(str, plain.legal_moves())] == [*map(str, planned.legal_moves())]


def test_a_plan_lapses_with_the_abilities_that_it_was_written_for():
    rules = pilot([{"always": "use"}], POWER)
    assert not rules.extend({"robots": {"broccoli": {"abilities": []}}}).robots["broccoli"].plan


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ({"always": "pas"}, "Did you mean 'pass'"),
        ({"always": "pass", "never": "charge"}, "only one"),
        ({"always": "use", "ability": 2}, "no ability 2"),
        ({"always": "pass", "ability": 1}, "does not go with"),
    ],
)
def test_a_line_that_makes_no_sense_is_refused(line, message):
    with pytest.raises(rr.RulesError, match=message):
        pilot([line], POWER)


def test_a_line_that_can_do_nothing_gets_a_warning():
    assert "never offers the move 'accept'" in str(pilot([{"always": "accept"}], POWER).warnings[0])


def test_greedy_uses_its_weapons_before_a_last_pass_that_brings_a_bonus():
    bonus = {
        "when": "turn_end",
        "do": [{"move": {"take": 2, "from": "my_orchard", "to": "discard"}}],
    }
    table = {
        "paths": [[ONE, ONE], []],
        "orchards": [[SAW] * 3, []],
        "robots": ["broccoli", "carrot"],
        "final_round": True,
    }
    game = rr.Game.from_position(table, pilot([], bonus), seed=0)
    assert str(bots.make("greedy", 0).choose(game.seat(0))).startswith("super")
