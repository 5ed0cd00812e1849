"""Nothing that a player is given may depend on what that player cannot know."""

import pickle
from dataclasses import replace
from functools import lru_cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rabbitz_rules as rr
from rabbitz_rules import bots
from tests.game.prototypes import ONE, PORTAL, SHIELD, played, variant
from tests.support.invariants import has_position
from tests.support.inventing import chosen, trials
from tests.support.playing import games
from tests.support.reporting import reported
from tests.support.twins import Twins, all_for, twin_position, twin_rules, undo_verdict

EXCHANGES = st.lists(st.integers(0, 255), min_size=1, max_size=4).map(tuple)


def decisions(twins, numbers, moves):
    """Play on for as long as the twins must look alike, and stop at each decision."""
    alike = twins.agree()
    for number in numbers:
        if alike:
            yield
        if not alike or twins.game.over:
            break
        move = chosen(twins.game, number)
        moves.append(move.text)
        alike = twins.play(move)


@lru_cache(maxsize=1000)  # Hypothesis varies one game of a trial, and keeps the rest
def check_twins(variant, plan, exchanges):
    player, rules = plan.viewer or 0, variant.rules
    if plan.position:
        position = twin_position(plan.position, player, exchanges, rules)
        other = replace(plan, position=position, seed=plan.seed ^ plan.probe % 2)
        remark = f"the position {position} with seed {other.seed}"
    else:
        other, rules = plan, twin_rules(rules, exchanges)
        remark = f"the deck as {[card.text for card in rules.deck]}"
    with reported(variant, plan, f"# For player {player}, its twin has {remark}.") as moves:
        game, twin = plan.start(variant.rules), other.start(rules)
        if game and twin:
            twins = Twins(game, twin, player)
            for _ in decisions(twins, plan.numbers(), moves):
                twins.check(samples=bool(plan.position) and len(moves) % 6 == plan.probe % 6)


@settings(max_examples=settings.default.max_examples // 2)
@given(trials(hide_reactions=True, tables=2), EXCHANGES)
def test_twin_games_of_invented_cards_look_the_same_to_the_player(trial, exchanges):
    variant, plans = trial
    for plan in plans:
        check_twins(variant, plan, exchanges)


@given(games(), EXCHANGES, st.binary(min_size=12, max_size=12), st.data())
def test_twin_games_of_the_bundled_cards_look_the_same(game, exchanges, numbers, data):
    while not has_position(game):
        game.play(game.decision.default)
    player = data.draw(st.integers(0, len(game.view().names) - 1))
    starts = game.position(), twin_position(game.position(), player, exchanges, game.rules)
    pair = [
        rr.Game.from_position(start, game.rules, seed=seed, hide_reactions=True)
        for seed, start in enumerate(starts)
    ]
    twins, moves = Twins(*pair, player), []
    for _ in decisions(twins, numbers, moves):
        twins.check(samples=False)
        seats = [one.seat(player) for one in (twins.game, twins.twin)]
        if len(moves) == numbers[0] % 6 and all_for(seats[0]) == all_for(seats[1]):
            assert pickle.dumps(seats[0]) == pickle.dumps(seats[1])
            if seats[0].legal_moves():
                assert len({bots.make("greedy", 1).choose(seat) for seat in seats}) == 1


SHIELDS = "from: my_hand, where: {is: shield}"
COUNT = "{count: my_hand, where: {is: shield}}"
DISCARD = f"move: {{{SHIELDS}, to: discard}}"
# For each step that can hang on a hidden side, a use of it that works only with a Shield in hand.
# A Shield is never an action, so `play` needs a Portal.
NEEDS_A_SHIELD = {
    "move": DISCARD,
    "choose": f"choose: {{{SHIELDS}}}, mark: {{counter: c, of: those, add: 1}}",
    "look": f"look: {{{SHIELDS}}}",
    "swap": f"swap: [{{{SHIELDS}}}, {{from: my_path}}]",
    "eliminate": f"eliminate: {{from: my_path, take: {COUNT}}}",
    "mark": f"mark: {{counter: c, of: me, add: {COUNT}}}",
    "grant": "grant: {to: my_hand, where: {is: shield}, abilities: [{forbid: move, of: this}]}",
    "resolve": "resolve: {trigger: about_to_enter, of: my_hand}",
    "activate": "activate: {trigger: about_to_enter, of: my_hand}",
    "reveal": f"reveal: {{{SHIELDS}}}",
    "pass_on": f"pass_on: {{{SHIELDS}, to: next_player}}",
    "shift": f"shift: {{from: my_path, forward: {COUNT}}}",
    "power": "move: {from: my_hand, where: {power: 0}, to: discard}",
    "any_of": "move: {from: my_hand, where: {any_of: [{is: shield}, {strength: 9}]}, to: discard}",
    "most": f"{{repeat: {{most: {COUNT}, among: each_player}}, do: [drain: my_robot]}}",
    "play": "play: {from: my_hand}",
    "attack": "attack: weapon",
    "if": "{if: {count: my_hand, where: {is: shield}, at_least: 1}, then: [drain: my_robot]}",
    "may": f"may: [{DISCARD}]",
    "one_of": f"one_of: [[{DISCARD}]]",
    "repeat": f"{{repeat: {COUNT}, do: [drain: my_robot]}}",
    "for": f"{{for: each_rival, do: [{DISCARD}]}}",
}
OFFERS = [
    "{use_when: after_charge, do: [%s]}",
    "{when: after_charge, do: [may: [%s]]}",
    "{when: after_charge, do: [one_of: [[%s], [act_again]]]}",
    "{use_when: after_charge, actor: rival, do: [%s]}",
]


@pytest.mark.parametrize("offer", OFFERS)
@pytest.mark.parametrize("word", NEEDS_A_SHIELD)
def test_who_is_offered_a_step_does_not_show_what_they_hold(word, offer):
    rules = variant(house_rules=offer % NEEDS_A_SHIELD[word])
    holder, table = int("rival" in offer), {"paths": [[ONE] * 2] * 2, "charged": [False, True]}
    seen = []
    for card in (PORTAL if word == "play" else SHIELD, ONE):
        hands = [[card] if seat == holder else [] for seat in range(2)]
        game = played(rules, "charge", hide_reactions=True, hands=hands, **table)
        assert game.decision.player == holder and game.decision.kind != "action"
        seen.append((game.events(1 - holder), undo_verdict(game, 0)))
    assert seen[0] == seen[1]
