"""The terminal and the prints show no English when they are asked for another language."""

import re

import pytest

import rabbitz_rules as rr
from rabbitz_rules.prints import print_sheet
from tests.support import pseudo


@pytest.fixture(autouse=True)
def _made_up_language(tmp_path, monkeypatch):
    pseudo.install(tmp_path, monkeypatch)


@pytest.mark.parametrize(
    ("rules", "flags"),
    [("garden-party", "--seats=human,random"), ("allotments", "--mode=coop --seats=human,human")],
)
def test_a_whole_game_shows_no_english(rabbitz, tmp_path, rules, flags):
    flags = [*flags.split(), "--seed=1", f"--lang={pseudo.CODE}", "--profile=2.json"]
    typed = "\n?\ncards\n99\nhola\n" + "1\n" * 900
    code, printed = rabbitz("play", pseudo.shortened(rules, tmp_path), *flags, typed=typed)
    assert code == 0 and rr.Profile.from_json((tmp_path / "2.json").read_text()).earned
    assert pseudo.english_in(printed) == set()


def test_the_commands_are_typed_in_spanish_and_errors_are_told_in_it(rabbitz):
    typed = "pista\nsuper A3\n1\ndeshacer\nguardar mia.json\nsalir\n"
    code, printed = rabbitz("play", "--lang=es", "--seed=3", typed=typed)
    assert code == 0 and "Pista: " in printed and "No hay ninguna carta en A3." in printed
    assert "Se deshace tu última jugada" in printed
    assert "Para continuarla: rabbitz play --resume mia.json --lang es" in printed
    assert "Empieza el turno de Jugador A." in rabbitz("replay", "mia.json", "--lang=es")[1]
    assert rabbitz("play", "--lang=es", "--save=mia.json") == (
        1,
        "«mia.json» ya existe. Elige otro nombre.\n",
    )
    assert "Regalo RabbitZ" in rabbitz("profile", "yo.json", "--claim=rabbitz_gift", "--lang=es")[1]
    assert "no translation into 'sp'" in rabbitz("play", "--lang=sp")[1]


@pytest.mark.parametrize("name", ["garden-party", "allotments"])
def test_a_sheet_and_its_leaflet_show_no_english(name):
    html = print_sheet(rr.load_rules(name), changed_from=rr.load_rules(), lang=pseudo.CODE)
    words = re.sub(r"<style>.*?</style>|<[^>]*>|&\w+;", " ", html, flags=re.DOTALL)
    assert len(words.split()) > 500
    drawn = {"RabbitZ", "Robots", "Fo", "z"}  # a plain back, a pile's monogram, and snoring
    assert pseudo.english_in(words) <= drawn
