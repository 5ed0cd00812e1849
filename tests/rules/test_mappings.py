"""Rules made in Python, from a mapping or by extending others."""

import pickle
from fractions import Fraction
from types import MappingProxyType

import pytest
import yaml

import rabbitz_rules as rr
from rabbitz_rules.rules.bundled import bundled

BASE = rr.load_rules()
LOOP = {}
LOOP["again"] = LOOP


@pytest.mark.parametrize("name", sorted({*bundled()} - {"modes"}))
def test_a_mapping_gives_the_rules_that_its_file_does(name):
    rules = rr.load_rules(name)
    assert rr.parse_rules(rules.to_dict()) == rules == rules.extend({})


@pytest.mark.parametrize("name", ["tool-shed", "deep-burrow", "ace-pilots", "plasma-path"])
def test_extending_gives_what_a_file_that_extends_does(name):
    changes = yaml.safe_load(bundled()[name].read_text("utf-8"))
    del changes["extends"]
    extended = BASE.extend(changes)
    assert extended == rr.load_rules(name) and not extended.warnings


def test_extending_keeps_the_name_and_tests_and_leaves_the_original():
    shed = pickle.loads(pickle.dumps(rr.load_rules("tool-shed")))
    changed = shed.extend({"limits": {"hand_limit": 5}}).extend({"robots": {"onion": None}})
    assert (changed.name, changed.tests, changed.limits.hand_limit) == (shed.name, shed.tests, 5)
    assert "onion" not in changed.robots and shed == rr.load_rules("tool-shed")


def test_python_values_are_read_as_a_file_would_spell_them():
    changes = {
        "limits": MappingProxyType({"hand_limit": Fraction(5), "draws": 2.0}),
        "rabbits": {"normal": {"abilities": BASE.rabbits["jumper"].abilities}},
        "meta": {1: (0.5, True)},
    }
    rules = BASE.extend(changes)
    assert (rules.limits.hand_limit, rules.limits.draws, rules.meta) == (5, 2, {"1": [0.5, True]})
    assert rules.rabbits["normal"].abilities == BASE.rabbits["jumper"].abilities


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"limits": {"hand_limt": 5}}, "Did you mean 'hand_limit'? (at limits.hand_limt)"),
        ({"deck": {"add": [{"rabbit": "nrmal-1", "weapon": None}]}}, "(at deck.add[0].rabbit)"),
        ({"weapons": {"saw": None}}, "'saw' is"),
        ({"meta": {1, 2}}, "not this set. (at meta)"),
        ({"meta": float("nan")}, "finite"),
        ({"meta": 10**5000}, "20 digits"),
        ({"meta": {(1, 2): 3}}, "key"),
        ({"meta": LOOP}, "40 levels"),
        ({"meta": [[0] * 400] * 400}, "100,000"),
        ({"meta": ["x" * 100_000] * 100}, "5 MB"),
        ({"extends": "other.yaml"}, "extend"),
    ],
)
def test_a_mapping_gets_the_checks_of_a_file(changes, words):
    for load in (BASE.extend, lambda changes: rr.parse_rules({"extends": "base", **changes})):
        with pytest.raises(rr.RulesError) as caught:
            load(changes)
        assert words in str(caught.value)


def test_a_warning_keeps_its_line_until_it_is_mended():
    rules = rr.parse_rules("extends: base\nrabbits: {mole: {}}")
    assert rules.warnings and rules.extend({}).warnings == rules.warnings
    assert not rules.extend({"deck": {"add": [{"rabbit": "mole-1", "weapon": "saw-2"}]}}).warnings
