"""What the manual promises of the words and a scenario cannot say: who sees what, and chance."""

from collections import Counter

import pytest

import rabbitz_rules as rr
from tests.support.playing import ROOT

BURROW, ANSWERS, GRANTS, NUMBERS = (
    rr.load_rules(ROOT / f"tests/scenarios/words-{name}.yaml")
    for name in ("burrow", "answers", "grants", "numbers")
)
THREE = ["normal-1/saw-2", "normal-2/portal", "normal-3/shield"]


def played(rules, gadgets, *moves, rival=(), seed=0, hide_reactions=False, **position):
    """A game of two in which player 0 held the gadgets, after the moves."""
    hands = [[f"normal-1/{weapon}" for weapon in hand] for hand in (gadgets, rival)]
    game = rr.Game.from_position(
        {"hands": hands, **position}, rules, seed=seed, hide_reactions=hide_reactions
    )
    for move in moves:
        game.play(move)
    return game


def known(game, player):
    return game.view(player), game.events(player)


def burrows(game, player):
    """The Burrows that a player thinks possible."""
    return {tuple(game.sample(player, seed).position()["burrow"]) for seed in range(30)}


def test_a_look_shows_the_looker_both_sides_and_nobody_else_anything():
    other = [THREE[0], "normal-2/shield", "normal-3/portal"]
    one, two = (played(BURROW, ["glance"], "play glance", burrow=b) for b in (THREE, other))
    assert known(one, 0) != known(two, 0)
    assert known(one, 1) == known(two, 1) and known(one, None) == known(two, None)


def test_a_sample_keeps_what_the_player_has_looked_at():
    game = played(BURROW, ["glance"], "play glance", burrow=THREE)
    assert burrows(game, 0) == {tuple(THREE)}
    assert len(burrows(game, 1)) > 1


def test_a_shuffle_forgets_who_saw_what():
    game = played(BURROW, ["glance", "whisk"], "play glance", "play whisk", burrow=THREE)
    assert len(burrows(game, 0)) > 1


def test_a_shuffle_gives_every_order_and_the_same_one_for_a_seed():
    def order(seed):
        game = played(BURROW, ["whisk"], "play whisk", burrow=THREE, seed=seed)
        return tuple(game.position()["burrow"])

    assert len({order(seed) for seed in range(60)}) == 6
    assert order(1) == order(1)


def test_others_learn_only_the_new_top_of_a_reordered_burrow():
    rules = rr.load_rules("allotments")
    first, second = (f"pick {card}" for card in THREE[:2])
    one = played(rules, ["periscope"], "play periscope", first, second, burrow=THREE)
    two = played(rules, ["periscope"], "play periscope", second, first, burrow=THREE)
    assert one.position()["burrow"] != two.position()["burrow"]
    assert known(one, 1) == known(two, 1)


def test_a_die_is_fair_and_rolled_in_the_open():
    games = [played(NUMBERS, ["dice"], "play dice", seed=seed) for seed in range(180)]
    faces = Counter(game.position()["counters"]["A"]["first"] for game in games)
    assert sorted(faces) == [1, 2, 3, 4, 5, 6] and min(faces.values()) > 15
    assert [event.type for event in games[0].events()].count("rolled") == 2


def test_a_sample_keeps_the_rolls_that_everyone_saw():
    game = played(NUMBERS, ["dice"], "play dice", burrow=THREE)
    assert all(known(game.sample(1, seed), 1) == known(game, 1) for seed in range(10))


@pytest.mark.parametrize(
    ("move", "answer"),
    [
        ("play bomb", "jammer"),
        ("play bomb", "magpie"),
        ("super A1", "smoke"),
        ("super A1", "pardon"),
    ],
)
def test_hide_reactions_hides_who_holds_an_answer(move, answer):
    games = [
        played(ANSWERS, ["bomb"], move, rival=[held], paths=[THREE[:1], []], hide_reactions=True)
        for held in (answer, "saw-2")
    ]
    while games[0].decision.kind != "action":
        assert known(games[0], 0) == known(games[1], 0)
        for game in games:
            game.play("decline")
    assert known(games[0], 0) == known(games[1], 0)


def test_grants_are_public():
    game = played(GRANTS, ["forever"], "play forever")
    assert len(game.view().grants) == 1 and game.view(1).grants == game.view(0).grants


def test_a_position_carries_grants_with_what_they_remember():
    game = played(GRANTS, ["time_bomb"], "play time_bomb", "pick A2", paths=[THREE, []])
    copy = rr.Game.from_position(game.position(), GRANTS)
    for each in (game, copy):
        each.play("pass")
    assert copy.position() == game.position()
    assert copy.position()["paths"][0] == [THREE[0], THREE[2]]


def test_a_position_carries_the_round_and_what_has_happened_this_turn():
    moves = "pass", "pass", "play coffee"
    game = played(NUMBERS, ["coffee", "coffee"], *moves, robots=["radish", "onion"], burrow=THREE)
    copy = rr.Game.from_position(game.position(), NUMBERS)
    copy.play("play coffee")
    assert copy.view().round == 2 and copy.position()["counters"]["A"]["first"] == 2


def test_a_card_has_words_of_its_own():
    rules = rr.parse_rules("""
        extends: base
        weapons:
          portal:
            text: Send it away.
            flavour: Mind the gap.
            art: no/such/picture.png
            translations: {es: {name: Portal mágico, text: Envíalo lejos., flavour: Cuidado.}}
    """)
    entry = rr.catalog(rules)["portal"]
    assert (entry.text, entry.flavour) == (("Send it away.",), "Mind the gap.")
    assert entry.to_dict()["translations"]["es"]["name"] == "Portal mágico"
    assert not rules.warnings and not rules.art


def test_the_cards_command_shows_the_generated_text_beside_the_authors(rabbitz, tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: base\nweapons: {machine_gun: {text: Rat-a-tat.}}")
    _, printed = rabbitz("cards", "mine.yaml")
    assert "Rat-a-tat." in printed and "cannot hit Strong RabbitZ" in printed
