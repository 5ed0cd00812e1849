"""A card says how many cards and players it concerns, and leaves out only what does nothing."""

import pytest

import rabbitz_rules as rr
from tests.game.prototypes import gadget


def text(steps, mode="normal"):
    return " ".join(rr.catalog(gadget(steps), mode)["x"].text)


@pytest.mark.parametrize(("take", "cards"), [(1, "the chosen card"), (2, "the chosen cards")])
def test_a_grant_speaks_of_as_many_cards_as_were_chosen(take, cards):
    later = "{when: turn_start, do: [eliminate: {take: all, from: those}]}"
    steps = f"choose: {{take: {take}, from: my_path}}, grant: {{to: me, abilities: [{later}]}}"
    assert f"eliminate {cards}." in text(steps)


def test_a_swap_with_all_paths_says_so():
    steps = "swap: [{take: all, from: my_orchard}, {take: all, from: all_paths}]"
    assert "with all those on all paths." in text(steps)


@pytest.mark.parametrize(
    ("pick", "words"),
    [
        ("{take: all, from: rival_path}", "Swap your path with a rival's path."),
        ("{take: all, from: rival_hand}", "with all those in a rival's hand."),
        ("{take: all, from: rival_path, where: {is: normal}}", "RabbitZ on a rival's path."),
    ],
)
def test_a_swap_with_a_rivals_whole_zone_speaks_of_one_rival(pick, words):
    assert words in text(f"swap: [{{take: all, from: my_path}}, {pick}]")


def test_a_step_without_rivals_does_not_hide_the_steps_beside_it():
    both = "move: {from: rival_path, to: discard}, move: {from: burrow, to: discard}"
    assert "discard the top card of the Burrow" in text(f"{{repeat: 2, do: [{both}]}}", "solo")


@pytest.mark.parametrize(("zone", "works"), [("my_area", False), ("my_orchard", True)])
def test_granted_points_count_in_an_orchard_and_are_warned_of_in_an_area(zone, works):
    rules = gadget(f"grant: {{to: {zone}, abilities: [{{change: points, add: 1}}]}}")
    warned = any("does not work where these cards lie" in str(one) for one in rules.warnings)
    assert warned != works
