import re

import pytest

import rabbitz_rules as rr
from rabbitz_rules.lab.scenarios.runner import run_scenario
from rabbitz_rules.lab.studies.changes import changes
from tests.support.playing import ROOT, play_on

EXPANSIONS = [
    "deep-burrow",
    "tool-shed",
    "ace-pilots",
    "moonlit-fair",
    "allotments",
    "garden-party",
]
FILES = [*sorted(ROOT.glob("tests/scenarios/*.yaml")), *sorted(ROOT.glob("data/variants/*.yaml"))]
RULES = {file.stem: rr.load_rules(file) for file in FILES}
CASES = [
    pytest.param(rules, test, id=f"{name}: {test.name}")
    for name, rules in RULES.items()
    for test in rules.tests
]


@pytest.mark.parametrize(("rules", "test"), CASES)
def test_scenario(rules, test):
    outcome = run_scenario(rules, test)
    assert outcome.passed, "\n".join([*outcome.differences, *outcome.trace])


@pytest.mark.parametrize("name", RULES)
def test_cards_that_work_get_no_warning(name):
    assert [str(warning) for warning in RULES[name].warnings] == []


def test_every_ruling_has_a_test_named_for_it():
    rulings = set(re.findall(r"\*\*R(\d+)\b", (ROOT / "docs/rules.md").read_text("utf-8")))
    names = " ".join(file.read_text("utf-8") for file in [*FILES, *ROOT.glob("tests/**/*.py")])
    assert len(rulings) == 37
    assert rulings == set(re.findall(r"(?:name: R|def test_r)(\d+)", names))


@pytest.mark.parametrize("expansion", EXPANSIONS)
def test_each_card_of_an_expansion_has_scenarios_and_one_in_solo(expansion):
    base, rules = rr.load_rules(), RULES[expansion]
    cards = [
        getattr(rules, section)[name]
        for section, name in changes(base, rules).definitions
        if section in ("robots", "house_rules")
        or (section in ("rabbits", "weapons") and name not in getattr(base, section))
    ]
    assert cards
    for card in cards:
        title = card.name.split(": ")[-1]
        own = [test for test in rules.tests if test.name.startswith(title)]
        modes = {(test.position and test.position.mode) or test.mode or "normal" for test in own}
        assert "normal" in modes and modes & {"solo", "solo_hard"}, title


def test_the_expansions_combine_and_play_to_the_end_in_every_mode():
    rules = rr.parse_rules(f"extends: {EXPANSIONS}")
    assert rules.warnings == () and "partners" in rules.modes
    assert [
        mode for mode in rules.modes if not play_on(rr.Game(rules, mode=mode, seed=1)).over
    ] == []
