import re

import pytest

import rabbitz_rules as rr
from rabbitz_rules.lab.changes import changes
from rabbitz_rules.lab.scenarios import run_scenario
from tests.support.playing import EXPANSIONS, ROOT, VARIANTS

FILES = [*sorted((ROOT / "tests/scenarios").glob("*.yaml")), *VARIANTS]
CASES = [(rules, test) for rules in map(rr.load_rules, FILES) for test in rules.tests]


@pytest.mark.parametrize(("rules", "test"), CASES, ids=[test.name for _, test in CASES])
def test_scenario(rules, test):
    outcome = run_scenario(rules, test)
    assert outcome.passed, "\n".join([*outcome.differences, *outcome.trace])


def test_every_ruling_has_a_test_named_for_it():
    rulings = set(re.findall(r"\*\*R(\d+)\b", (ROOT / "docs/rules.md").read_text("utf-8")))
    names = " ".join(
        file.read_text("utf-8") for file in [*FILES[:3], *(ROOT / "tests").rglob("*.py")]
    )
    assert len(rulings) == 37
    assert rulings == set(re.findall(r"(?:name: R|def test_r)(\d+)", names))


def test_each_of_the_19_expansion_cards_has_scenarios_and_one_in_solo():
    cards = 0
    for rules in map(rr.load_rules, EXPANSIONS):
        for section, name in changes(rr.load_rules(), rules).definitions:
            title = getattr(rules, section)[name].name.split(": ")[-1]
            own = [test for test in rules.tests if test.name.startswith(title)]
            modes = {
                (test.position and test.position.mode) or test.mode or "normal" for test in own
            }
            assert "normal" in modes and modes & {"solo", "solo_hard"}, title
            cards += 1
    assert cards == 19
