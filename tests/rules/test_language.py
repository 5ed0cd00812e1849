"""Every word is one class with a check, a text and a behaviour, and is tested on some card."""

import pytest

import rabbitz_rules as rr
from rabbitz_rules.rules.bundled import bundled
from rabbitz_rules.rules.models import definitions
from rabbitz_rules.words.base.word import words_in
from rabbitz_rules.words.language import LEXICONS
from tests.support.playing import ROOT, run_python

WORDS = {word for some in LEXICONS.values() for family in some for word in family.words.values()}


def test_every_word_is_on_a_card_whose_behaviour_scenarios_test():
    files = [*bundled().keys() - {"modes"}, *ROOT.glob("tests/scenarios/*.yaml")]
    abilities = [d.abilities for file in files for _, _, d in definitions(rr.load_rules(file))]
    assert len(WORDS) > 100
    assert WORDS - {type(word) for word in words_in(tuple(abilities))} == set()


WITH_A_NEW_WORD = """
import rabbitz_rules as rr
from rabbitz_rules.words.queries import path_filters
exec(WORD, vars(path_filters))
saw = {"abilities": [{"forbid": "hit", "by": "this", "where": {"alone": True}}]}
rules = rr.parse_rules({"extends": "base", "weapons": {"saw": saw}})
print(*rr.catalog(rules)["saw"].text)
for path in (["normal-1/saw-2"], ["normal-1/saw-2", "normal-4/saw-2"]):
    position = {"paths": [path, []], "hands": [["normal-1/saw-2"], []]}
    print("use saw-2 A1" in rr.Game.from_position(position, rules).legal_moves())
"""


def test_the_word_that_the_architecture_page_adds_works_from_its_one_class():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    word = page.partition("## Adding a word")[2].split("```py\n")[1].partition("```")[0]
    printed = run_python(WITH_A_NEW_WORD.replace("WORD", repr(word)))
    assert printed.splitlines() == ["It cannot hit RabbitZ alone on a path.", "False", "True"]


def saw(ability):
    return f"weapons: {{saw: {{abilities: [{ability}]}}}}"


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
