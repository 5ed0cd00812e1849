"""What users stored and wrote with release 1.1.0 keeps working. Never regenerate these samples."""

import json

import rabbitz_rules as rr
from rabbitz_rules import lab
from rabbitz_rules.game.storage.save_format import unpacked
from tests.game.test_saves import SAMPLES, without_additions
from tests.support.playing import play_on
from tests.test_architecture import surface

SAVE = (SAMPLES / "save-2.json").read_text("utf-8")


def test_the_format_2_save_opens_in_the_middle_of_its_effect():
    game = rr.Game.from_json(SAVE)
    assert (game.notice, game.decision.player, game.decision.source) == (None, 1, "dibber")
    assert game.legal_moves() == ["option 1", "option 2"]
    assert play_on(game).over


def test_the_format_2_save_keeps_all_that_is_on_the_table():
    game = rr.Game.from_json(SAVE)
    view = game.view(1)
    assert view.names == ("Ann", "Ben", "Cy") and view.stats.points == (17, 1, 13)
    assert [(held.counter, held.count, held.card, held.player) for held in view.counters] == [
        ("sprout", 1, 39, None),
        ("rain", 6, None, None),
        ("rain", 3, None, 2),
    ]
    assert [(grant.source, grant.player) for grant in view.grants] == [("downpour", 0)]
    assert [[card.weapon for card in area] for area in view.areas] == [["trellis"], [], []]
    assert (view.stats.robot_strength, view.stats.path_length) == ((6, 4, 4), (4, 3, 3))
    assert [card.rabbit for card in view.paths[1]] == ["normal-1", "kit-1", "immortal-3"]
    assert len(view.supply) == 3
    assert [(seen.depth, seen.card.weapon) for seen in view.looked] == [
        (0, "machine_gun-3"),
        (1, "shield"),
        (22, "shield"),
    ]
    assert game.view(0).looked == ()


def test_the_format_2_save_keeps_its_whole_past():
    game = rr.Game.from_json(SAVE)
    events = game.events()
    stored = [json.loads(line)[0] for line in unpacked(json.loads(SAVE)["events"]).splitlines()]
    assert len(stored) > 250
    for old, event in zip(stored, events, strict=False):
        assert without_additions(event.to_dict(), old) == old
    assert [event.result for event in events if event.type == "rolled"] == [3, 6]
    assert game.rewinds == (59,) and len(game.moves) == 57
    for _ in range(57):
        game.undo()
    assert game.moves == [] and game.view().counters == ()


def test_the_rule_file_with_the_words_of_1_1_and_its_scenarios_open_whole():
    rules = rr.load_rules(SAMPLES / "rules-2.yaml")
    assert [outcome.passed for outcome in lab.run_scenarios(rules)] == [True] * 9
    assert rules.rabbits["seedling"].text == "It grows on each of your turns."


def test_the_surface_that_1_1_added_is_still_there():
    """Each line of surface-1.1.txt is a name, parameter, flag or method that 1.1.0 added."""
    added = set((SAMPLES / "surface-1.1.txt").read_text("utf-8").split())
    assert added and added - surface() == set()
