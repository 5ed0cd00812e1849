from collections import Counter

import pytest

import rabbitz_rules as rr
from rabbitz_rules import bots
from rabbitz_rules.game.insight import decider, transcript, with_weapons_shuffled

RULES = rr.load_rules("tool-shed")


def played(game):
    bot = bots.make("random", 1)
    while (player := decider(game)) is not None:
        assert player == game.decision.player
        game.play(bot.choose(game.seat(player)))
    return game


@pytest.mark.parametrize("deal", [lambda game: game, with_weapons_shuffled])
def test_a_transcript_tells_what_the_events_tell(deal):
    game = played(deal(rr.Game(RULES, players=3, seed=4)))
    cards, facts = transcript(game)
    events = game.events()

    def both(fact, event):
        return [f for f in facts if f.type == fact], [e for e in events if e.type == event]

    ours, theirs = both("moved", "moved")
    assert [(cards[f.card].rabbit, f.zone, f.player, f.reason) for f in ours] == [
        (e.card.rabbit, e.to.zone, e.to.seat, e.reason) for e in theirs
    ]
    assert all(
        e.card.weapon in (None, cards[f.card].weapon) for f, e in zip(ours, theirs, strict=True)
    )
    ours, theirs = both("turn", "turn_started")
    assert [f.player for f in ours] == [e.player for e in theirs]
    ours, theirs = both("asked", "asked")
    assert [f.player for f in ours] == [e.decision.player for e in theirs]
    assert cards[ours[0].card].start == "burrow" and ours[-1].card is None
    ours, theirs = both("ability", "ability_used")
    assert [(f.player, f.source) for f in ours] == [(e.player, e.source) for e in theirs]
    for fact, part in (("hit", "targets"), ("wielded", "weapons")):
        ours, theirs = both(fact, "attacked")
        assert [f.player for f in ours] == [e.player for e in theirs for _ in getattr(e, part)]
    assert Counter(card.start for card in cards) == {"burrow": 49, "path": 3, "box": 2}


def test_shuffled_weapons_leave_the_rest_of_the_deal_alone():
    game = rr.Game(RULES, mode="solo", seed=4)
    before, after = transcript(game).cards, transcript(with_weapons_shuffled(game)).cards
    assert [card.rabbit for card in before] == [card.rabbit for card in after]
    assert Counter(card.weapon for card in before) == Counter(card.weapon for card in after)
    assert sum(old != new for old, new in zip(before, after, strict=True)) > 30
    assert {card.weapon for card in after if card.rabbit == "infiltrator-4"} == {None}


def test_a_sample_does_not_know_how_the_weapons_were_shuffled():
    seat = with_weapons_shuffled(rr.Game(RULES, seed=4)).seat(0)
    burrows = [seat.sample(seed).position()["burrow"] for seed in range(30)]
    assert len({card for burrow in burrows for card in burrow if "mega_queen" in card}) > 5


def test_a_game_with_shuffled_weapons_can_be_saved():
    game = played(with_weapons_shuffled(rr.Game(RULES, seed=4)))
    opened = rr.Game.from_json(game.to_json())
    assert opened.position() == game.position()
    opened.undo()
    assert not opened.over
