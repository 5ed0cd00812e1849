"""Every word has a model, a behaviour, a text and a line in the manual, or is refused."""

import re
from typing import Literal, get_args, get_origin

import pytest
from pydantic import BaseModel, ValidationError
from rabbitz_rules.rules.phrases import Voice

import rabbitz_rules as rr
from rabbitz_rules.rules import language as lang
from rabbitz_rules.rules.base import keys_of, words_in
from rabbitz_rules.rules.models import definitions
from rabbitz_rules.rules.text import sentence
from tests.support.inventing import ABILITY
from tests.support.playing import EVERYTHING, ROOT

MANUAL = (ROOT / "docs/language.md").read_text("utf-8")
TESTED = [
    EVERYTHING,
    rr.load_rules("plasma-path"),
    rr.load_rules(ROOT / "tests/scenarios/language.yaml"),
]


def literals(annotation):
    if get_origin(annotation) is Literal:
        yield from get_args(annotation)
    for argument in get_args(annotation):
        yield from literals(argument)


MODELS = [m for m in vars(lang).values() if isinstance(m, type) and issubclass(m, BaseModel)]
WORDS = {key for model in MODELS for key in keys_of(model)}
WORDS |= {
    w for m in MODELS for field in m.model_fields.values() for w in literals(field.annotation)
}


def test_the_manual_and_the_models_have_the_same_words():
    assert len(WORDS) > 90
    assert WORDS - set(re.findall(r"`(\w+)[`:]", MANUAL)) == set()
    tables = MANUAL.partition("## Abilities")[2].partition("## Deck")[0]
    listed = {
        w
        for cell in re.findall(r"^\| (`.*?) \|", tables, re.M)
        for w in re.findall(r"`(\w+)`", cell)
    }
    assert listed - WORDS == set()


def test_every_word_is_on_a_card_whose_behaviour_scenarios_test():
    abilities = [d.abilities for rules in TESTED for _, _, d in definitions(rules)]
    assert WORDS - set(words_in(tuple(abilities))) == set()


def spots(node, trail=()):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield (*trail, key), child
        if isinstance(child, dict | list):
            yield from spots(child, (*trail, key))


def texts(rules, family, data):
    """An ability's text in each sort of mode, or None if it is not valid."""
    try:
        ability = ABILITY.validate_python(data)
    except ValidationError:
        return None
    return [sentence(Voice(rules, mode, family), ability) for mode in ("normal", "hunter", "solo")]


def test_every_key_of_an_ability_shows_in_its_text():
    silent, spoken = set(), set()
    for rules in TESTED:
        for family, _, definition in definitions(rules):
            for ability in definition.abilities:
                whole = texts(rules, family, ability.to_dict())
                for trail, _ in spots(ability.to_dict()):
                    cut = node = ability.to_dict()
                    for key in trail[:-1]:
                        node = node[key]
                    del node[trail[-1]]
                    (silent if texts(rules, family, cut) == whole else spoken).add(trail[-1])
    assert {key for key in silent - spoken if isinstance(key, str)} == set()
    assert spoken >= {key for model in MODELS for key in keys_of(model)}


@pytest.mark.parametrize(
    ("card", "mode", "text"),
    [
        (
            "strong",
            "normal",
            "When you eliminate it, send every RabbitZ on your path to a rival's path.",
        ),
        ("strong", "solo", "When you eliminate it, discard every RabbitZ on its path."),
        (
            "glutton",
            "normal",
            "When you eliminate it, take a random card from a rival's hand into your hand.",
        ),
        ("machine_gun", "normal", "It cannot hit Strong RabbitZ."),
        ("war_drummer", "normal", "Other RabbitZ on its path have +1 strength."),
        ("envious_hare", "solo", "This ability does nothing in this mode."),
    ],
)
def test_text_is_right_for_the_mode(card, mode, text):
    assert rr.catalog(EVERYTHING, mode)[card].text == (text,)


def saw(ability):
    return f"weapons: {{saw: {{abilities: [{ability}]}}}}"


@pytest.mark.parametrize(
    ("ability", "mode", "text"),
    [
        (
            "{use_when: action, only_if: {not: {charged: my_robot}}, do: [act_again]}",
            "solo",
            "if any Robot is discharged",
        ),
        (
            "{use_when: action, do: [{if: {charged: my_robot}, then: [act_again]}]}",
            "normal",
            "to do this: if your Robot is charged",
        ),
        ("{change: points, set: 0}", "normal", "RabbitZ in your Orchard are worth 0 points."),
    ],
)
def test_awkward_abilities_still_read_truly(ability, mode, text):
    assert text in rr.catalog(rr.parse_rules(f"extends: base\n{saw(ability)}"), mode)["saw"].text[0]


def loaded(family, ability):
    return rr.parse_rules(f"extends: base\n{family}: {{x: {{abilities: [{ability}]}}}}")


@pytest.mark.parametrize(
    ("family", "ability", "reason"),
    [
        ("robots", "{when: turn_start, do: [move: {from: that, to: discard}]}", "card trigger"),
        ("robots", "{when: turn_start, do: [drain: their_robot]}", "'for' step"),
        ("robots", "{when: turn_start, do: [move: {from: this, to: discard}]}", "not on one"),
        ("robots", "{when: turn_start, do: [move: {from: targets, to: discard}]}", "attack"),
        ("robots", "{when: action, do: [act_again]}", "use_when"),
        ("robots", "{when: setup, do: [move: {from: my_path, to: burrow}]}", "never return"),
        ("robots", "{when: setup, do: [eliminate: {from: my_hand}]}", "on a path"),
        (
            "robots",
            "{when: setup, do: [move: {from: burrow, where: {is: normal}, to: discard}]}",
            "hidden",
        ),
        (
            "robots",
            "{when: setup, do: [move: {from: rival_hand, where: {is: saw}, to: discard}]}",
            "hidden",
        ),
        ("rabbits", "{forbid: hit, where: {is: shield}}", "hidden"),
        ("rabbits", "{forbid: hit, where: {strength: '<3'}}", "at_most"),
        ("robots", "{when: setup, do: [draw: 1]}", "from: burrow"),
        ("robots", "{when: setup, do: [move: {from: burrow, count: 2, to: discard}]}", "'take'"),
        ("robots", "{when: setup, do: [move: {from: rival_orchard, to: discard}]}", "one_rival"),
        ("rabbits", "{forbid: hit, where: {is: leeder}}", "Did you mean 'leader'"),
        ("rabbits", "{change: strength, add: 1, of: my_hand}", "only on paths"),
        ("weapons", "{change: hand_limit, add: 1, where: {is: normal}}", "belongs to a player"),
    ],
)
def test_a_word_that_means_nothing_where_it_stands_is_refused(family, ability, reason):
    with pytest.raises(rr.RulesError, match=reason):
        loaded(family, ability)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("rabbits: {x: {}}", "not in the deck"),
        ("name: Bunny #2", "#"),
        ("rabbits: {zombie: {}}", "did you mean 'zombie_bunny'"),
        (saw("{allow: hit, by: this, where: {is: immortal}}"), "allow: eliminate"),
        (saw("{allow: hit, by: this, of: all_paths}"), "allow: reach"),
        (saw("{when: enters, do: [may: [eliminate: {from: that}]]}"), "use_when"),
        ("robots: {raddish: {}}", "Did you mean 'radish'"),
        (saw("{change: power, add: 2, where: {is: strong}}"), "count: targets"),
        (saw("{use_when: action, do: [move: {from: discard, to: my_hand}]}"), "take itself"),
        (
            saw("{use_when: action, do: [move: {take: 2, from: my_hand, to: discard}, act_again]}"),
            "full price",
        ),
        (
            "weapons: {saw: {abilities: [{when: setup, do: [charge: my_robot]}]}}",
            "never fire",
        ),
        (
            "rabbits: {immortal: {add_abilities: [{when: eliminated, do: [act_again]}]}}",
            "never fire",
        ),
    ],
)
def test_a_doubtful_file_loads_with_a_warning(text, words):
    (warning,) = rr.parse_rules(f"extends: base\n{text}").warnings
    assert warning.line == 2 and words in warning.message
