"""A card never shows a text for other rules than those in force."""

import pytest

import rabbitz_rules as rr


def portal(**keys):
    return rr.load_rules().extend({"weapons": {"portal": keys}})


def shown(rules, mode, card="portal"):
    entry = rr.catalog(rules, mode)[card]
    return entry.text, entry.translations


def test_a_plain_text_is_left_out_where_the_card_works_otherwise():
    rules = portal(text="Send.", translations={"es": {"name": "Puerta", "text": "Envía."}})
    assert shown(rules, "normal") == (("Send.",), {"es": {"name": "Puerta", "text": "Envía."}})
    text, translations = shown(rules, "solo")
    assert "iscard" in text[0] and translations == {"es": {"name": "Puerta"}}


def test_texts_are_given_by_mode_or_by_tag():
    texts = {"normal": "Send.", "cooperative": "Discard.", "coop_hard": "Hard."}
    rules = portal(text=texts, translations={"es": {"text": {"solo": "Descarta."}}})
    assert shown(rules, "normal") == (("Send.",), {"es": {}})
    assert shown(rules, "solo") == (("Discard.",), {"es": {"text": "Descarta."}})
    assert shown(rules, "coop_hard")[0] == ("Hard.",)
    assert rr.Game.from_json(rr.Game(rules).to_json()).rules.weapons["portal"].text == texts


def test_a_card_of_some_modes_only_has_its_text_there():
    rules = rr.load_rules().extend({"rabbits": {"infiltrator": {"text": "A friend."}}})
    assert shown(rules, "solo", "infiltrator")[0] == ("A friend.",)


@pytest.mark.parametrize("key", ["abilities", "add_abilities"])
def test_an_inherited_text_lapses_with_the_abilities_that_it_was_about(key):
    rules = portal(text="Send.", translations={"es": {"name": "Puerta", "text": "Envía."}})
    ability = {"use_when": "action", "do": [{"charge": "my_robot"}]}
    text, translations = shown(rules.extend({"weapons": {"portal": {key: [ability]}}}), "normal")
    assert "harge your Robot" in text[-1] and translations == {"es": {"name": "Puerta"}}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"text": {"sollo": "Discard."}}, "Did you mean 'solo'"),
        ({"translations": {"es": {"name": {"solo": "Puerta"}}}}, "Only 'text'"),
    ],
)
def test_a_mistake_in_a_text_by_mode_is_named(keys, message):
    with pytest.raises(rr.RulesError, match=message):
        portal(**keys)
