from collections import Counter

import pytest

import rabbitz_rules as rr
from rabbitz_rules import lab
from rabbitz_rules.lab.studies.varying import varied
from tests.support.planted.known import KNOWN

BASE = rr.load_rules()


def test_each_value_is_played_on_the_deals_of_a_simulation():
    study = lab.sweep(BASE, "limits.robot_strength", [4, 1], games=30, bot="random", seed=5)
    usual, weak = study.settings
    assert usual.simulation == lab.simulate(BASE, games=30, bot="random", seed=5)
    assert not usual.changed and "points" in [figure.measure for figure in weak.changed]
    seeds = Counter((row["game"], row["seed"], row["pilot"]) for row in study.rows)
    assert set(seeds.values()) == {2} and {row["value"] for row in study.rows} == {4, 1}


def test_a_cards_number_gives_its_worth_at_each_value():
    study = lab.sweep(KNOWN, "weapons.medal.abilities[0].add", [-1, -3], games=200, bot="random")
    worths = [setting.figures[0] for setting in study.settings]
    assert [worth.value for worth in worths] == pytest.approx([0.8, 2.4], abs=0.4)
    assert worths[1] in study.settings[1].changed and not study.caveats


def test_too_few_games_for_a_worth_say_how_many_it_takes():
    study = lab.sweep(KNOWN, "weapons.medal.abilities[0].add", [-1], games=2, bot="random")
    assert "worth" not in [figure.measure for figure in study.settings[0].figures]
    assert "worth needs at least" in study.caveats[0] and "needs at least" in study._repr_html_()


@pytest.mark.parametrize(
    ("path", "caveat"),
    [
        ("modes.solo.paths", "'normal' may not use this number"),
        ("rabbits.infiltrator.strength", "'normal' may not use this number"),
        ("weapons.portal.count", "The deck has 52 to 53 cards"),
    ],
)
def test_a_sweep_says_what_else_explains_its_rows(path, caveat):
    assert caveat in lab.sweep(BASE, path, [2, 3], games=2, bot="random").caveats[-1]


def copies(rules, side):
    return Counter(getattr(card, side) for card in rules.deck for _ in range(card.count))


@pytest.mark.parametrize(
    ("path", "value", "side", "gained", "lost"),
    [
        ("weapons.portal.copies", 6, "weapon", {"portal": 2}, {}),
        ("weapons.portal.copies", 0, "weapon", {}, {"portal": 4}),
        ("weapons.saw.copies", 10, "weapon", {}, {"saw-2": 6}),
        ("weapons.saw.strength", 3, "weapon", {"saw-3": 18}, {"saw-2": 18}),
        ("rabbits.glutton-2.strength", 3, "rabbit", {"glutton-3": 2}, {"glutton-2": 2}),
        ("deck.normal-2/shield.count", 3, "weapon", {"shield": 2}, {}),
    ],
)
def test_a_cards_strength_and_copies_can_be_varied(path, value, side, gained, lost):
    before, after = copies(BASE, side), copies(varied(BASE, path, value), side)
    assert (after - before, before - after) == (gained, lost)


def test_tokens_and_shuffled_in_cards_can_be_varied():
    rules = BASE.extend({"rabbits": {"kit": {}}, "supply": {"kit-1": 6}})
    assert varied(rules, "rabbits.kit.strength", 2).supply == {"kit-2": 6}
    assert varied(rules, "supply.kit-1", 2).supply == {"kit-1": 2}
    solo = varied(rules, "rabbits.infiltrator.strength", 2).modes["solo"]
    assert solo.shuffle_in == ("infiltrator-2",) * 2


def test_a_number_that_the_file_leaves_out_can_be_varied():
    rules = varied(BASE, "rabbits.jumper.abilities.0.do.0.move.take", 2)
    assert rules.rabbits["jumper"].abilities == rules.rabbits["double_jumper"].abilities


@pytest.mark.parametrize(
    ("vary", "hint"),
    [
        ("limits.robot_strenght=3,4", "Did you mean 'robot_strength'?"),
        ("limits.robot_strength=3,400", "cannot be set to 400"),
        ("weapons.sow.copies=1", "Did you mean 'saw'?"),
        ("weapons.portal.strength=1", "is a gadget"),
        ("weapons.portal.copies=-1", "from 0 to"),
        ("rabbits.double_jumper.take=1", "rabbits.double_jumper.abilities.0.do.0.move.take"),
        ("deck.add.0.count=1", "deck.normal-2/shield.count"),
        ("robot_strength=3,4", "whole path: limits.robot_strength."),
        ("saw.strength=1,2", "whole path: weapons.saw.strength."),
        ("name=1", "not a number"),
        ("limits.draws=1,1", "different values"),
        ("limits.draws", "as in limits.robot_strength=3,4,5"),
    ],
)
def test_a_sweep_that_cannot_run_says_what_would(rabbitz, vary, hint):
    code, printed = rabbitz("sweep", "--vary", vary)
    assert code == 1 and hint in printed


def test_a_sweep_says_which_values_are_fair_and_marks_the_one_in_the_file():
    """Stones cost their strength, and the old ones have from 1 to 4."""
    brute = {"rabbit": "brute-3", "weapon": "ribbon-1", "count": 2}
    rules = KNOWN.extend({"rabbits": {"brute": {}}, "deck": {"add": [brute]}})
    study = lab.sweep(
        rules,
        "rabbits.brute.strength",
        [2, 3, 12],
        against=KNOWN,
        players=3,
        games=100,
        bot="random",
    )
    assert "is fair at 2 and 3; too harmful at 12." in study.verdict
    low, high = study.old_range
    assert study.as_written == 3 and high - low == pytest.approx(3, abs=1)
    page = study._repr_html_()
    assert "3 (as written)" in page and "fewer points are better" not in page.lower()


def test_noise_is_not_drawn_as_a_trend():
    study = lab.sweep(BASE, "limits.robot_strength", [4, 1], games=30, bot="random", seed=5)
    titles = [chart.title for chart in study._layout().charts]
    assert "Points" in titles and "First player wins: no change beyond noise" in titles
