"""One catalogue words the game, from data alone, and its Spanish is whole."""

import json
import pickle
import random

import pytest

import rabbitz_rules as rr
from rabbitz_rules.game.wording.language import OWN_FOLDER, language, read_catalog
from rabbitz_rules.rules.bundled import DATA, bundled
from tests.cli.test_rpc import ask, talk
from tests.game.prototypes import FOUR, ONE, THREE, TWO, X, gadget, played
from tests.game.test_saves import SAMPLES
from tests.support import pseudo
from tests.support.playing import play_on, run_python, shield_chain

VARIANTS = [name for name in bundled() if name != "modes" and not name.startswith("plasma")]
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n'


@pytest.fixture
def own_file(tmp_path, monkeypatch):
    monkeypatch.setenv(OWN_FOLDER, str(tmp_path))
    return lambda name, text: (tmp_path / name).write_text(f"{HEADER}\n{text}", "utf-8")


def spanish(game):
    """The prompt, and then each move's label."""
    return [game.wording("es").say(one) for one in (game.decision, *game.legal_moves())]


@pytest.mark.parametrize("file", sorted((DATA / "languages").iterdir()), ids=lambda f: f.name)
def test_a_bundled_language_has_every_message_and_card_and_nothing_else(file):
    """Reading the file checks its gaps."""
    found, catalog = language(file.stem), read_catalog(file)
    given = {*found.about, *((None, english) for english in found.messages)}
    wanted = {(m.context, m.id[0] if m.pluralizable else m.id) for m in pseudo.messages() if m.id}
    assert len(wanted) > 600
    assert wanted - given == {("grammar", "(none)")}, "run `make languages`, and translate these"
    assert given - wanted == set() and not catalog.obsolete, "delete these"


@pytest.mark.parametrize("name", VARIANTS)
def test_whole_games_show_no_english(name, tmp_path, monkeypatch):
    pseudo.install(tmp_path, monkeypatch)
    rules, rng, said = rr.load_rules(name), random.Random(1), []
    for mode in rules.modes:
        cards = rr.catalog(rules, mode, pseudo.CODE).values()
        said += [text for card in cards for text in (card.name, *card.text, card.flavour or "")]
    for mode in ("normal", "coop"):
        game = rr.Game(rules, mode=mode, seed=2)
        wording = game.wording(pseudo.CODE)
        while not game.over:
            said += map(wording.say, [game.decision, *game.legal_moves(), *game.view().grants])
            game.play(rng.choice(game.legal_moves()))
        said += map(wording.say, [*game.events(0), game.result, game.why_not("pass")])
    assert pseudo.english_in(" ".join(said)) == set()


def test_spanish_contracts_and_agrees():
    game = played(None, paths=[[FOUR], []], hands=[["normal-1/portal"], ["normal-1/shield"]])
    game = rr.Game.from_position(game.position(), names=["Ana", "Inés"])
    game.play("play portal")
    assert spanish(game) == [
        "RabbitZ Normal 4 está a punto de entrar en el camino de Inés. ¿Quieres jugar una carta?"
        " Si no, entrará.",
        "Jugar Escudo",
        "No, gracias",
    ]
    assert "RabbitZ Normal 4 sale del camino de Ana." in map(game.wording("es").say, game.events())
    tie = rr.Game.from_position({"turn": None}, names=["Ana", "Inés"])
    assert tie.wording("es").say(tie.result).startswith("Ana e Inés comparten la victoria con 0 ")


def test_spanish_chooses_a_person_with_a_preposition():
    table = {"paths": [["glutton-2/saw-2"], [], []], "hands": [[], [ONE], [TWO]]}
    game = rr.Game.from_position(table, names=["Ana", "Bea", "Cai"])
    game.play("super A1")
    assert spanish(game)[1:] == ["Elegir a Bea", "Elegir a Cai"]


def test_a_card_has_the_spanish_of_its_mode_and_loses_it_with_its_rules():
    def portal(rules, mode):
        entry = rr.catalog(rules, mode, "es_MX")["portal"]
        return " ".join(entry.text)

    base = rr.load_rules()
    assert "al de un rival" in portal(base, "normal") and "Descarta" in portal(base, "solo")
    ability = {"use_when": "action", "do": [{"charge": "my_robot"}]}
    changed = base.extend({"weapons": {"portal": {"abilities": [ability]}}})
    assert portal(changed, "normal") == rr.catalog(changed)["portal"].text[0]


def test_a_prompt_quotes_a_designers_translation_and_else_the_generated_steps():
    rules = gadget("one_of: [[act_again], [move: {from: my_path, to: discard}]]")
    game = played(rules, "play x", paths=[[ONE], []], hands=[[X], []])
    assert spanish(game)[1:] == [move.label for move in game.legal_moves()]
    text = "Elige: (1) juega otra vez; o (2) descarta un RabbitZ."
    words = {"translations": {"es": {"name": "Chisme", "text": text}}}
    game = played(
        rules.extend({"weapons": {"x": words}}), "play x", paths=[[ONE], []], hands=[[X], []]
    )
    assert spanish(game) == [
        f"Chisme: «{text}» ¿Qué eliges?",
        "Juega otra vez",
        "Descarta un RabbitZ",
    ]


def test_a_reaction_says_what_is_about_to_happen_and_where():
    moment = shield_chain().decision.moment
    assert (moment.trigger, moment.side) == ("about_to_enter", "normal-4")
    assert moment.place == rr.Place("path", 1)


def test_a_pick_gives_its_limits_to_the_decider():
    rules = gadget("move: {from: my_path, take: any_number, max_total_strength: 5, to: discard}")
    game = played(rules, "play x", "pick A2", paths=[[ONE, TWO, THREE], []], hands=[[X], []])
    assert game.decision.limits.to_dict() == {"cards": None, "strength": 5 - 2, "may_stop": True}
    assert game.view(1).decision.limits is None
    rules = gadget("move: {from: my_path, take: 2, to: discard}")
    game = played(rules, "play x", paths=[[ONE, TWO, THREE], []], hands=[[X], []])
    assert game.decision.limits.to_dict() == {"cards": 2, "strength": None, "may_stop": False}


def test_an_offer_and_an_option_say_what_they_give_and_cost():
    discard = {"move": {"from": "my_path", "to": "discard"}}
    table = {"paths": [[ONE], []], "hands": [[X], []]}
    offer = played(gadget(f"{{may: [{discard}], else: [drain: my_robot]}}"), "play x", **table)
    assert offer.decision.gives.steps == (discard,)
    assert offer.decision.to_dict()["costs"]["steps"] == [{"drain": "my_robot"}]
    choice = played(gadget(f"one_of: [[{discard}], [drain: my_robot]]"), "play x", **table)
    assert [move.gives.steps for move in choice.legal_moves()] == [
        (discard,),
        ({"drain": "my_robot"},),
    ]


def test_an_attack_says_which_cards_it_hit():
    game = played(None, "use saw-2 A2", paths=[[ONE, TWO], []], hands=[["normal-3/saw-2"], []])
    (attack,) = [event for event in game.events(1) if event.type == "attacked"]
    assert (attack.weapon_sides, attack.target_sides) == (("saw-2",), ("normal-2",))


@pytest.mark.parametrize("viewer", [None, 0, 1, 2])
def test_the_events_of_an_old_save_are_worded_as_its_release_worded_them(viewer):
    game = rr.Game.from_json((SAMPLES / "save-2.json").read_text("utf-8"))
    events = game.events(viewer)
    assert [game.wording("en").say(event) for event in events] == [event.text for event in events]
    assert game.events(viewer, since=200) == events[200:]


@pytest.mark.parametrize("name", ["save-1.json", "save-2.json"])
def test_an_old_save_reads_in_another_language(name):
    game = play_on(rr.Game.from_json((SAMPLES / name).read_text("utf-8")), 3)
    wording = rr.Game.from_json(game.to_json()).wording("es")
    for event in rr.Game.from_json(game.to_json()).events(0):
        told = wording.to_dict(event)
        assert told["text"] != event.text and "boca abajo" not in told["text"]
        assert event.type != "asked" or told["decision"]["prompt"] != event.decision.prompt


def test_a_refusal_is_worded_after_a_pickle_and_quotes_the_translated_rule():
    game = played(
        None, paths=[["leader-2/saw-2", ONE], []], hands=[["normal-1/plasma_cannon-3"], []]
    )
    refusal = pickle.loads(pickle.dumps(game.why_not("use plasma_cannon-3 A2")))
    assert (
        game.seat(1)
        .wording("es")
        .say(refusal)
        .endswith(
            "Cañón de Plasma dice: «No puede golpear a los RabbitZ que estén al lado de un RabbitZ"
            " Líder.»"
        )
    )


def test_rpc_answers_in_the_language_of_each_request():
    _, view, moves, refused, events, english, unknown = talk(
        ask("game.from_position", position={"paths": [[FOUR], []]}),
        ask("game.view", game=1, lang="es"),
        ask("game.legal_moves", game=1, lang="es"),
        ask("game.play", game=1, move="super A2", lang="es"),
        ask("game.events", game=1, lang="es"),
        ask("game.events", game=1),
        ask("game.play", game=1, move="pass", lang="zz"),
    )
    assert view["result"]["names"] == ["Jugador A", "Jugador B"]
    assert [move["label"] for move in moves["result"]][-1] == "Pasar"
    assert refused["error"]["message"] == "No hay ninguna carta en A2."
    assert events["result"][-1]["text"] == "Le toca decidir a Jugador A."
    assert english["result"][-1]["text"] == "Player A must decide."
    assert "no translation into 'zz'" in json.dumps(unknown["error"])


def test_a_file_of_ones_own_adds_a_language_or_rewords_one(own_file):
    own_file("fr.po", 'msgid "English"\nmsgstr "Français"\n\nmsgid "Pass"\nmsgstr "Passer"\n')
    own_file("es.po", 'msgid "Pass"\nmsgstr "Paso"\n\n#, fuzzy\nmsgid "Accept"\nmsgstr "Vale"\n')
    game = rr.Game.from_position({})
    assert rr.languages() == {"en": "English", "es": "Español", "fr": "Français"}
    assert game.wording("fr").say(game.legal_moves()[0]) == "Passer"
    assert game.wording("fr").say(game.decision) == game.decision.prompt
    assert spanish(game)[0].startswith("Elige") and spanish(game)[1] == "Paso"
    assert language("es").messages["Accept"] == ("Aceptar",)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('msgid "{name} passes."\nmsgstr "{nom} passe."', r"fr.po:4: .* gaps of its .*\{name\}"),
        ('msgid "{name} passes."\nmsgstr "{name:an} passe."', "only ':capital'"),
        ('msgctxt "grammar"\nmsgid "(none)"\nmsgstr "de le"', "Write a contraction"),
        ("Passer", "cannot be read"),
    ],
)
def test_a_faulty_file_is_refused_with_its_place(own_file, text, said):
    own_file("fr.po", text)
    with pytest.raises(rr.SetupError, match=said):
        rr.Game().wording("fr")


def test_translate_starts_a_file_and_keeps_what_is_in_it(rabbitz, tmp_path, monkeypatch):
    monkeypatch.setattr("rabbitz_rules.cli.catalogue._bundled", lambda: ())
    (tmp_path / "mine.yaml").write_text("extends: base\ncounters: {rain: {name: Rain}}")
    assert rabbitz("translate", "fr.po", "mine.yaml")[0] == 0
    file = tmp_path / "fr.po"
    file.write_text(
        file.read_text("utf-8").replace('"Rain"\nmsgstr ""', '"Rain"\nmsgstr "Pluie"'), "utf-8"
    )
    assert rabbitz("translate", "fr.po")[0] == rabbitz("translate", "fr.po", "mine.yaml")[0] == 0
    monkeypatch.setenv(OWN_FOLDER, str(tmp_path))
    names = rr.Game(rr.load_rules(tmp_path / "mine.yaml")).wording("fr").names
    assert names["counters"] == {"rain": "Pluie"}
    assert "as in fr.po" in rabbitz("translate", "mine.yaml")[1]


def test_english_needs_no_catalogue():
    script = "import sys, rabbitz_rules as rr; rr.Game().events(); print('babel' in sys.modules)"
    assert run_python(script) == "False\n"
