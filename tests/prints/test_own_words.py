"""What a designer adds to a card: text, flavour, translations and tokens."""

from pathlib import Path

import pytest
from pypdf import PdfReader

import rabbitz_rules as rr
from rabbitz_rules.prints import card_svg
from rabbitz_rules.prints.deck import Deck

BASE = rr.load_rules()
OWL = """\
extends: base
rabbits:
  owl:
    name: Owl
    text: "It hoots.\\n\\nTwice,  loudly."
    flavour: Never asleep.
    translations:
      es: {name: Búho, text: Ulula., flavour: Nunca duerme.}
      es-MX: {name: Tecolote}
      de: {name: Eule}
deck: {add: [{rabbit: owl-2, weapon: null}]}
"""


@pytest.mark.parametrize(
    ("lang", "name", "text", "flavour", "caption", "warned"),
    [
        (None, "Owl", ("It hoots.", "Twice, loudly."), "Never asleep.", "RabbitZ", False),
        ("en-GB", "Owl", ("It hoots.", "Twice, loudly."), "Never asleep.", "RabbitZ", False),
        ("es", "Búho", ("Ulula.",), "Nunca duerme.", "RabbitZ", False),
        ("es-AR", "Búho", ("Ulula.",), "Nunca duerme.", "RabbitZ", False),
        ("ES_mx", "Tecolote", ("Ulula.",), "Nunca duerme.", "RabbitZ", False),
        ("de", "Eule", ("It hoots.", "Twice, loudly."), "Never asleep.", "", True),
    ],
)
def test_a_card_speaks_the_language_that_is_asked_for(lang, name, text, flavour, caption, warned):
    rules = rr.parse_rules(OWL)
    deck = Deck.of(rules, lang=lang, changed_from=BASE)
    (face,) = deck.faces
    assert (face.name, face.text, face.flavour, face.caption) == (name, text, flavour, caption)
    assert [warning.endswith("their own: owl.") for warning in deck.warnings] == [True] * warned
    svg = card_svg(rules, "owl-2", lang=lang)
    assert all(f">{words}</text>" in svg for words in (name, *text, flavour))


def test_lang_reaches_the_pdf_and_a_language_that_no_card_has_is_refused(rabbitz):
    Path("owl.yaml").write_text(OWL, "utf-8")
    assert rabbitz("print", "owl.yaml", "--changed", "--lang=es", "-o", "a.pdf")[0] == 0
    text = PdfReader("a.pdf").pages[2].extract_text()
    assert "Búho" in text and "Nunca duerme." in text and "Owl" not in text
    code, printed = rabbitz("print", "owl.yaml", "--lang=fr")
    assert code == 1 and "translation into 'fr'" in printed and "en, es, es-MX, de" in printed
    assert ">Owl<" in card_svg(rr.parse_rules(OWL), "owl-2", lang="fr")


def test_every_token_prints_and_is_marked_on_both_sides():
    rules = rr.parse_rules("extends: base\nsupply: {jumper-1: 3, normal-1/saw-2: 2}")
    cards = Deck.of(rules, changed_from=BASE).cards
    assert [(card.pile, card.front.key, card.back and card.back.key) for card in cards] == [
        *[("supply", "jumper-1.token", None)] * 3,
        *[("supply", "normal-1.token", "saw-2.token")] * 2,
    ]
