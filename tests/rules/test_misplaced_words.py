"""A word that means nothing where it stands is refused, and an idle ability gets a warning.

Each case marks the one spot that is wrong as `<wrong|right>`. With the right half the file must
load without a warning, so no case can pass for some other reason.
"""

import re
from pathlib import Path

import pytest
import yaml

import rabbitz_rules as rr

CASES = yaml.safe_load(Path(__file__).with_name("misplaced-words.yaml").read_text("utf-8"))
FILE = """\
extends: base
counters: {{fuse: {{name: Fuse}}}}
supply: {{normal-1/saw-2: 2}}
deck: {{add: [{cards}]}}
{family}:
  probe:
    abilities:
      - {{when: turn_end, do: [mark: {{counter: fuse, of: my_path, add: 1}}]}}
      - {ability}
"""
LINE = 9
CARDS = {
    "rabbits": "{rabbit: probe-2, weapon: saw-2}",
    "weapons": "{rabbit: normal-2, weapon: probe-2}",
}
SPOT = re.compile(r"<(.*?)\|(.*?)>")


def halves(text):
    """The wrong text and the right one."""
    assert SPOT.search(text)
    return SPOT.sub(r"\1", text), SPOT.sub(r"\2", text)


def written(case):
    family = case.get("under", "weapons")
    ability = case.get("ability") or f"{{use_when: action, do: [{case['steps']}]}}"
    return FILE.format(family=family, ability=ability, cards=CARDS.get(family, ""))


@pytest.mark.parametrize("case", CASES["refused"].values(), ids=CASES["refused"])
def test_a_word_that_means_nothing_is_refused_with_the_reason(case):
    wrong, right = halves(written(case))
    assert rr.parse_rules(right).warnings == ()
    with pytest.raises(rr.RulesError) as refusal:
        rr.parse_rules(wrong)
    (problem,) = refusal.value.problems
    assert problem.line == LINE and case["says"] in problem.message


@pytest.mark.parametrize("case", CASES["idle"].values(), ids=CASES["idle"])
def test_an_ability_that_can_never_do_anything_gets_a_warning(case):
    wrong, right = halves(written(case))
    assert rr.parse_rules(right).warnings == ()
    (warning,) = rr.parse_rules(wrong).warnings
    assert warning.line == LINE and case["says"] in warning.message


def test_a_counter_that_nothing_gives_gets_a_warning():
    ability = "{when: turn_end, do: [eliminate: {from: my_path, where: {has: dent}}]}"
    text = written({"under": "robots", "ability": ability}).replace("{fuse:", "{dent: {}, fuse:")
    (warning,) = rr.parse_rules(text).warnings
    assert warning.line == LINE and "mark" in warning.message


MODE = "modes: {{pairs: {{{}, phase_1: [move: {{from: burrow, to: my_path}}]}}}}"


@pytest.mark.parametrize(
    ("section", "reason"),
    [
        (MODE.format("players: {at_least: <3|4>, at_most: <3|4>}, teams: 2"), "teams"),
        (MODE.format("players: {at_least: 4, at_most: 4}, teams: <1|2>"), "2"),
        ("modes: {coop: {<teams: 2|name: Together>}}", "teams"),
        ("supply: {<nromal|normal>-1: 2}", "Did you mean 'normal'"),
        ("supply: {normal-1/<sow|saw>-2: 2}", "Did you mean 'saw'"),
        ("supply: {normal<|-1>: 2}", "normal-"),
    ],
)
def test_faulty_teams_and_tokens_are_refused(section, reason):
    wrong, right = halves(f"extends: base\n{section}")
    assert rr.parse_rules(right).warnings == ()
    with pytest.raises(rr.RulesError) as refusal:
        rr.parse_rules(wrong)
    (problem,) = refusal.value.problems
    assert problem.line == 2 and reason in problem.message
