"""The printed cards keep the rulebook's rules, in any deck and under any limits."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

import rabbitz_rules as rr
from tests.support.invariants import Referee, all_cards
from tests.support.inventing import chosen
from tests.support.playing import MODES

BASE = rr.load_rules()
CARDS = st.fixed_dictionaries(
    {
        "rabbit": st.sampled_from(sorted({card.rabbit for card in BASE.deck} | {"explosive-1"})),
        "weapon": st.sampled_from(sorted({card.weapon for card in BASE.deck})),
        "count": st.integers(1, 4),
    }
)
LIMITS = st.fixed_dictionaries(
    {
        "path_length": st.integers(1, 6),
        "hand_limit": st.integers(0, 6),
        "robot_strength": st.integers(0, 7),
        "draws": st.integers(1, 2),
    }
)
BARRED = {"machine_gun": {"strong"}, "rocket_launcher": {"jumper", "double_jumper"}}


def kind(side):
    return side.partition("-")[0]


def check_weapons(view, move):
    cards = {card.handle: card for card in all_cards(view)}
    for weapon in (kind(cards[handle].weapon) for handle in move["weapons"]):
        path = view.paths[move["path"]]
        for slot in (n for n, card in enumerate(path) if card.handle in move["cards"]):
            near = [kind(card.rabbit) for card in path[max(0, slot - 1) : slot + 2]]
            assert kind(path[slot].rabbit) not in BARRED.get(weapon, ())
            assert weapon != "plasma_cannon" or "leader" not in near


@settings(max_examples=settings.default.max_examples // 2)
@given(st.sampled_from(MODES), st.lists(CARDS, min_size=4, max_size=16), LIMITS, st.randoms())
def test_a_game_ends_and_no_weapon_hits_what_it_cannot(table, deck, limits, rng):
    initials = [card.to_dict() for card in BASE.deck if card.initial]
    variant = {"extends": "base", "limits": limits, "deck": {"only": initials + deck}}
    rules = rr.parse_rules(json.dumps(variant))
    game = rr.Game(rules, mode=table[0], players=table[1], seed=rng.getrandbits(64))
    referee = Referee(game, None)
    for _ in range(40 * referee.total):
        if game.over:
            break
        view = game.view(game.decision.player)
        for move in game.legal_moves():
            check_weapons(view, move.to_dict())
        events = referee.play(chosen(game, rng.randrange(256)))
        assert events, "the printed cards cannot loop"
        for event in events:
            if event.type == "moved" and event.reason == "eliminated":
                assert kind(event.card.rabbit) != "immortal"
    assert game.over
