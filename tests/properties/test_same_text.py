"""Two abilities with the same text play alike, so that the text is all that a table needs."""

import copy
from collections import Counter
from contextlib import suppress

import pytest
import yaml
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

import rabbitz_rules as rr
from rabbitz_rules.rules.text import setting
from rabbitz_rules.words.base.setting import Voice
from rabbitz_rules.words.language import AnyAbility, sentence
from rabbitz_rules.words.steps.turn import Drain
from tests.support.inventing import Plan, Variant, chosen, trials
from tests.support.inventing.neighbours import neighbours
from tests.support.inventing.scope import OWNERS, written

ABILITY = TypeAdapter(AnyAbility)


def text_of(rules, mode, owner, ability):
    return sentence(Voice(setting(rules, mode), OWNERS[owner], owner), ability)


def lookalikes(variant, mode):
    """Each change of one ability that loads and leaves its text in a mode as it was."""
    rules, places = variant.rules, Counter()
    for owner, invented in variant.added:
        ability, place = ABILITY.validate_python(written(invented)), places[owner]
        text = text_of(rules, mode, owner, ability)
        places[owner] += 1
        for changed in neighbours(written(invented)) if text else ():
            # Wording takes for granted what the checks refuse, so it may fail on such a change.
            with suppress(ValidationError, AssertionError):
                other = ABILITY.validate_python(changed)
                if other != ability and text_of(rules, mode, owner, other) == text:
                    file = copy.deepcopy(variant.file)
                    file[OWNERS[owner]][owner]["add_abilities"][place] = changed
                    pair = yaml.safe_dump([written(invented), changed], default_flow_style=None)
                    yield file, f"In {mode}, on {owner}, these both read: {text}\n{pair}"


def course(plan, rules):
    """All that can be done and seen at each decision of a game."""
    found = []
    with suppress(rr.EffectLoop):
        game = plan.start(rules)
        for number in plan.numbers() if game else ():
            view, moves = game.view(), [move.text for move in game.legal_moves()]
            table = view.paths, view.hands, view.orchards, view.areas, view.discard, view.piles
            rest = view.burrow, view.charged, view.counters, view.stats, view.order, view.result
            found.append((view.decision and view.decision.player, moves, table, rest))
            if game.over:
                break
            game.play(chosen(game, number))
    return found


def compare(variant, plans, some=list):
    """Play twin games for `some` of the lookalikes, and count the pairs."""
    mode, pairs = plans[0].mode, 0
    courses = {plan: course(plan, variant.rules) for plan in plans if plan.mode == mode}
    for file, report in some(lookalikes(variant, mode)):
        with suppress(rr.RulesError):
            rules = rr.parse_rules(file)
            pairs += 1
            for plan, expected in courses.items():
                assert course(plan, rules) == expected, f"{report}They differ in {plan}"
    return pairs


def test_abilities_with_the_same_text_play_alike():
    pairs = []

    # The report is one pair of abilities, so there is little to gain by shrinking.
    @settings(max_examples=settings.default.max_examples // 2, phases=[Phase.generate])
    @given(trials(tables=2), st.randoms(use_true_random=True))
    def check(trial, rng):
        def some(found):
            return sorted(found, key=lambda _: rng.random())[:4]

        pairs.append(compare(*trial, some))

    check()
    assert sum(pairs) >= len(pairs)


def test_a_text_that_hides_a_difference_is_found(monkeypatch):
    monkeypatch.setattr(Drain, "text", lambda step, voice: f"charge {step.drain.text(voice)}")
    variant = Variant([("carrot", {"when": "turn_start", "do": [{"drain": "my_robot"}]})])
    with pytest.raises(AssertionError, match="both read: At the start of your turn, charge your"):
        compare(variant, [Plan("normal", 2)])
