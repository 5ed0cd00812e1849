"""Invented cards keep the invariants, in every mode."""

import json
from functools import lru_cache

from hypothesis import given, settings

import rabbitz_rules as rr
from tests.support.invariants import Referee, after, check_moves, check_position, has_position
from tests.support.inventing import chosen, trials, variants
from tests.support.playing import transcript
from tests.support.reporting import reported
from tests.support.twins import TRIED, check_sample


def stops(variant, plan, moves):
    """Play a game under a referee. Give a copy at each decision, with the move made there."""
    if not (game := plan.start(variant.rules)):
        return []
    referee, found = Referee(game, plan.viewer), []
    for move in plan.moves(game):
        found.append((game.clone(), move))
        moves.append(move.text)
        if not referee.play(move):
            return found
    return [*found, (game, chosen(game, 0) if game.decision else None)]


def check_save(game, move):
    loaded = rr.Game.from_json(game.to_json())
    assert transcript(loaded) == transcript(game)
    if move and (later := after(game, move.text)):
        loaded.play(move.text)
        assert loaded.events() == later.events()


@lru_cache(maxsize=1000)  # Hypothesis varies one game of a trial, and keeps the rest
def check_game(variant, plan):
    with reported(variant, plan) as moves:
        found = stops(variant, plan, moves)
        met = {*TRIED, *moves}
        # The dearer checks are made at one action, and at one decision inside an effect.
        actions = [n for n, (game, _) in enumerate(found) if has_position(game)]
        others = [n for n in range(len(found)) if n not in actions]
        probes = [some[plan.probe % len(some)] for some in (actions, others) if some]
        for number in sorted(probes, reverse=True):
            del moves[number:]
            game, move = found[number]
            check_moves(game, met)
            check_sample(game, plan.viewer or 0, plan.seed)
            if has_position(game):
                check_position(game, move)
            if number == probes[plan.probe % len(probes)] and plan.choices[0] % 4 == 0:
                check_save(game, move)


@settings(max_examples=settings.default.max_examples // 2)
@given(trials())
def test_invented_cards_keep_the_invariants(trial):
    variant, plans = trial
    for plan in plans:
        check_game(variant, plan)


@settings(max_examples=settings.default.max_examples // 2)
@given(variants())
def test_invented_cards_read_as_sentences_and_load_again_as_written_back(variant):
    for mode in ("normal", "hunter", "solo"):
        for entry in rr.catalog(variant.rules, mode).values():
            assert all(text[0].isupper() and text.endswith((".", '."')) for text in entry.text)
    assert rr.parse_rules(json.dumps(variant.rules.to_dict())) == variant.rules
