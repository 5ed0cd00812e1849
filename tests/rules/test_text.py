"""Card text, prompts, labels, refusals and the log read as they would be printed."""

import re
from pathlib import Path

import pytest
import yaml
from hypothesis import Phase, given, settings
from pydantic import TypeAdapter, ValidationError

import rabbitz_rules as rr
from rabbitz_rules.rules.models import definitions
from rabbitz_rules.rules.text import card_text, setting
from rabbitz_rules.words.base.setting import Voice
from rabbitz_rules.words.language import AnyAbility, sentence
from tests.support.inventing import variants
from tests.support.playing import EXPANSIONS, ROOT

BUNDLED = rr.parse_rules({"extends": [*EXPANSIONS, "allotments", "moonlit-fair"]})
WORDING = yaml.safe_load(Path(__file__).with_name("wording.yaml").read_text("utf-8"))
ABILITY = TypeAdapter(AnyAbility)
SLIPS = re.compile(
    r"[_{}\[\]()]|\bNone\b|\S  |\.\.|,,| [,.;:]|\b(a|the|to|of|if|then) \1\b|\b[Aa] [aeio]|;"
    r"|\b(you|they) (is|has|gains|loses|wins)\b|\b(you|they|it)'s|\bpower\b"
)


@pytest.mark.parametrize(("card", "text"), WORDING["bundled"].items())
def test_a_bundled_card_reads_truly_in_its_mode(card, text):
    card, _, mode = card.partition(" in ")
    assert " ".join(card_text(BUNDLED, card, mode or None)) == text


@pytest.mark.parametrize("case", WORDING["invented"], ids=lambda case: case["text"][:60])
def test_an_awkward_ability_reads_as_one_would_say_it(case):
    family = next(family for family in ("rabbits", "weapons", "robots") if family in case)
    voice = Voice(setting(BUNDLED, case.get("mode", "normal")), family, "saw")
    assert sentence(voice, ABILITY.validate_python(case[family])) == case["text"]


@settings(max_examples=12, phases=[Phase.generate])
@given(variants())
def test_invented_cards_are_told_in_whole_sentences(variant):
    for card in dict(variant.added):
        for mode in variant.rules.modes:
            for text in card_text(variant.rules, card, mode):
                assert text[0].isupper() and text.endswith(".")
                assert not SLIPS.search(text)


def keys_in(node, trail=()):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(key, str):
            yield *trail, key
        if isinstance(child, dict | list):
            yield from keys_in(child, (*trail, key))


def without(ability, trail):
    """The ability less one key, or None if that is not an ability."""
    cut = node = ability.to_dict()
    for key in trail[:-1]:
        node = node[key]
    del node[trail[-1]]
    try:
        return ABILITY.validate_python(cut)
    except ValidationError:
        return None


def test_every_key_of_an_ability_shows_in_its_text():
    files = sorted((ROOT / "tests/scenarios").glob("words-[ancfgp]*.yaml"))
    silent, spoken = set(), set()
    for rules in (BUNDLED, *map(rr.load_rules, files)):
        settings = [setting(rules, mode) for mode in ("normal", "solo")]
        for family, name, definition in definitions(rules):
            voices = [Voice(one, family, name) for one in settings]
            for ability in definition.abilities:
                for trail in keys_in(ability.to_dict()):
                    # A measure without its zone is refused later, by the checks.
                    cut = trail[-1] not in spoken and without(ability, trail)
                    if cut and not (trail[-1] == "of" and trail[:-1]):
                        same = all(cut.text(voice) == ability.text(voice) for voice in voices)
                        (silent if same else spoken).add(trail[-1])
    assert silent - spoken == set()
    assert spoken >= {"actor", "by", "chooser", "in", "once_per", "put", "until", "capped_at"}


def played(position, *moves):
    game = rr.Game.from_position(
        position, BUNDLED, names=["Ann", "Ben", "Cat"], seed=0, hide_reactions=False
    )
    for move in moves:
        game.play(move)
    return game


def table(path=(), hand=(), **more):
    return {"paths": [list(path), [], []], "hands": [list(hand), HAND, HAND], **more}


HAND = ["normal-1/saw-2", "normal-2/saw-3"]


def test_an_offer_is_put_to_the_one_who_gives_with_the_price_of_declining():
    game = played(table(hand=["normal-1/ransom_note"]), "play ransom_note", "pick B")
    assert game.decision.prompt == (
        "Ransom Note: will you give a card from your hand to Ann?"
        " If you decline, you must send the top card of the Burrow to your path."
    )
    game.play("accept")
    assert [move.label for move in game.legal_moves()] == [
        "Give Mechanical Saw 2",
        "Give Mechanical Saw 3",
    ]


@pytest.mark.parametrize(
    ("path", "prompt"),
    [
        (["glutton-2/saw-2"], "steal a random card from a rival's hand. Which rival?"),
        (["jumper-2/saw-2"], "send the top card of the Burrow to a rival's path. Where to?"),
        (
            ["mimic-2/saw-2", "jumper-2/saw-2", "glutton-2/saw-2"],
            'choose a RabbitZ on any path, then copy its "when you eliminate it" abilities.'
            " Which card?",
        ),
    ],
)
def test_a_prompt_says_what_the_choice_is_for(path, prompt):
    assert played(table(path, burrow=HAND), "super A1").decision.prompt.partition(": ")[2] == prompt


def test_a_prompt_does_not_betray_how_many_hidden_cards_were_picked():
    saws = {"from": "my_hand", "where": {"is": "saw"}, "take": "all"}
    discard = {"move": {"from": "those", "take": "all", "to": "discard"}}
    ability = {"when": "after_pass", "do": [{"choose": saws}, {"may": [discard]}]}
    rules = rr.load_rules().extend({"house_rules": {"rust": {"abilities": [ability]}}})
    for other in ("normal-2/saw-3", "normal-2/portal"):
        game = rr.Game.from_position(
            table(hand=["normal-1/saw-2", other], burrow=HAND), rules, hide_reactions=False
        )
        game.play("pass")
        assert game.view(1).decision.prompt == (
            "Rust: will you discard those cards? Declining costs nothing."
        )


def log(game):
    return [event.text for event in game.events(0)]


def test_the_log_says_when_an_ability_comes_to_nothing():
    game = played({"paths": [["glutton-3/saw-2"], [], []]}, "super A1")
    assert "Glutton RabbitZ 3 has no effect." in log(game)


def test_a_move_along_a_path_is_not_told_as_entering_it():
    position = {"paths": [[], ["normal-1/saw-2"], []], "burrow": ["digger-2/saw-2"]}
    assert "Digger 2 moves to the Robot end of Ben's path." in log(played(position, "pass"))


def test_a_refusal_quotes_the_card_that_forbids_the_move():
    game = played(table(["normal-1/saw-2", "bodyguard-3/saw-2"]))
    assert game.why_not("super A1").message == (
        "A super attack cannot hit this Normal RabbitZ."
        ' Bodyguard says: "RabbitZ next to it that are not Bodyguards cannot be hit."'
    )
