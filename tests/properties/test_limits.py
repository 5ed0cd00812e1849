"""Path length and hand limit are what the rule file makes them, whatever changes them."""

from hypothesis import given, settings

from tests.support.invariants import Referee
from tests.support.limit_rules import limit_trials
from tests.support.reporting import reported


@settings(max_examples=settings.default.max_examples * 2)
@given(limit_trials())
def test_cards_overflow_and_are_discarded_exactly_when_there_is_no_room(trial):
    variant, plans = trial
    for plan in plans:
        with reported(variant, plan) as moves:
            game = plan.start(variant.rules)
            referee = Referee(game, None, modelled=True)
            for move in plan.moves(game):
                moves.append(move.text)
                assert referee.play(move), "these rules cannot loop"
