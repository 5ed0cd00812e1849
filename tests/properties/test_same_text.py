"""Two abilities with the same text play alike, so that the text is all that a table needs."""

import copy
import json
from collections import Counter
from contextlib import suppress
from itertools import islice
from random import Random

import pytest
import yaml
from hypothesis import Phase, given, settings
from pydantic import TypeAdapter, ValidationError

import rabbitz_rules as rr
from rabbitz_rules.rules.text import setting
from rabbitz_rules.words.base.setting import Voice
from rabbitz_rules.words.language import AnyAbility, sentence
from rabbitz_rules.words.steps.turn import Drain
from tests.support.inventing import Plan, Variant, chosen, trials
from tests.support.inventing.scope import OWNERS, written
from tests.support.neighbours import neighbours

ABILITY = TypeAdapter(AnyAbility)


def changes(variant):
    """Each invented ability with its place on its card, beside each of its neighbours."""
    places = Counter()
    for owner, invented in variant.added:
        for changed in neighbours(written(invented)):
            yield owner, places[owner], written(invented), changed
        places[owner] += 1


def is_known(rules, mode, *abilities):
    """Without rivals both of these discard, but their moves name a card of a hand differently."""
    spelled = {
        json.dumps(one).replace('"to": "rival_path"', '"to": "discard"') for one in abilities
    }
    return rules.modes[mode].cooperative and len(spelled) == 1


def lookalikes(variant, mode, tried):
    """The rules for each change that loads, and leaves the text in a mode as it was."""
    for owner, place, invented, changed in tried:
        if is_known(variant.rules, mode, invented, changed):
            continue
        # Wording takes for granted what the checks refuse, so it may fail on such a change.
        with suppress(ValidationError, AssertionError, rr.RulesError):
            other, ability = ABILITY.validate_python(changed), ABILITY.validate_python(invented)
            voice = Voice(setting(variant.rules, mode), OWNERS[owner], owner)
            text = sentence(voice, other)
            if other != ability and text and text == sentence(voice, ability):
                file = copy.deepcopy(variant.file)
                file[OWNERS[owner]][owner]["add_abilities"][place] = changed
                pair = yaml.safe_dump([invented, changed], default_flow_style=None)
                yield rr.parse_rules(file), f"In {mode}, on {owner}, both read: {text}\n{pair}"


def course(plan, rules):
    """All that can be done and seen at each choice of a game. One answer is no choice."""
    found = []
    with suppress(rr.EffectLoop):
        game = plan.start(rules)
        for number in plan.numbers() if game else ():
            for _ in range(20):
                if len(forced := game.legal_moves()) == 1:
                    game.play(forced[0])
            view, moves = game.view(), [move.text for move in game.legal_moves()]
            table = view.paths, view.hands, view.orchards, view.areas, view.discard, view.piles
            rest = view.burrow, view.charged, view.counters, view.stats, view.order, view.result
            found.append((view.decision and view.decision.player, moves, table, rest))
            if game.over:
                break
            game.play(chosen(game, number))
    return found


def compare(variant, plans, tried):
    """Play twin games for the first few lookalikes among some changes, and count those pairs."""
    mode, pairs = plans[0].mode, 0
    plans = [plan for plan in dict.fromkeys(plans) if plan.mode == mode][:3]
    for rules, report in islice(lookalikes(variant, mode, tried), 3):
        pairs += 1
        for plan in plans:
            assert course(plan, rules) == course(plan, variant.rules), f"{report}See {plan}"
    return pairs


def test_abilities_with_the_same_text_play_alike():
    pairs = []

    # The report is one pair of abilities, so there is little to gain by shrinking.
    @settings(max_examples=max(10, settings.default.max_examples // 6), phases=[Phase.generate])
    @given(trials(tables=1))
    def check(trial):
        variant, plans = trial
        tried = list(changes(variant))
        Random(variant.text).shuffle(tried)
        pairs.append(compare(variant, plans, tried[:150]))

    check()
    assert sum(pairs) >= len(pairs)


def test_a_text_that_hides_a_difference_is_found(monkeypatch):
    monkeypatch.setattr(Drain, "text", lambda step, voice: f"charge {step.drain.text(voice)}")
    variant = Variant([("carrot", {"when": "turn_start", "do": [{"drain": "my_robot"}]})])
    with pytest.raises(AssertionError, match="both read: At the start of your turn, charge your"):
        compare(variant, [Plan("normal", 2)], changes(variant))
