import csv
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import rabbitz_rules as rr
from rabbitz_rules import bots, lab
from tests.support.planted.known import KNOWN
from tests.support.playing import ENDLESS, LOOPING

BASE = rr.load_rules()
DRAW = {"move": {"from": "burrow", "to": "my_path"}}


def test_figures_add_up_and_lie_in_their_intervals():
    study = lab.simulate(games=50, players=3, bot="random")
    for group, measure in (("order", "wins"), ("scores", "share")):
        shares = [f.value for f in study.figures if (f.group, f.measure) == (group, measure)]
        assert sum(shares) == pytest.approx(1, abs=1e-3)
    assert all(f.low <= f.value <= f.high for f in study.figures)
    assert {f.games for f in study.figures if f.group == "robots"} == {30}
    assert study.figure("rabbits", "immortal", "eliminated").value == 0
    assert study.figure("rabbits", "immortal", "orchard").value == 1
    assert study.figure("rabbits", "leader", "used").value == 1
    assert study.never_used == ()


def test_a_solo_study_has_bands():
    study = lab.simulate(mode="solo", games=10, bot="random")
    bands = [f.subject for f in study.figures if f.group == "bands"]
    assert bands == ["legend", "victory", "damaged", "destroyed"]


def test_a_card_that_was_never_used_is_named():
    study = lab.simulate(rr.load_rules("tool-shed"), mode="solo", games=30, bot="random")
    assert study.never_used == ("Ransom Note",)


def test_a_looping_game_comes_with_a_save_that_reproduces_it():
    rare = LOOPING.replace(
        "when: after_pass,", "when: after_charge, only_if: {count: burrow, at_most: 2},"
    )
    rare = rare.replace(
        "zone: discard,",
        "zone: discard, only_if: {count: burrow, at_most: 2}, card: {is: mega_queen},",
    )
    rare = rare.replace(
        "zone: my_orchard,",
        "zone: my_orchard, only_if: {count: burrow, at_most: 2}, card: {is: mega_queen},",
    )
    study = lab.simulate(rr.parse_rules(rare), games=12, bot="random", keep=2)
    assert (
        study.games + study.failed == 12 and study.games > study.failed >= len(study.failures) == 2
    )
    for failure in study.failures:
        with pytest.raises(rr.EffectLoop):
            rr.Game.from_json(failure.save).play(failure.move)


def test_a_game_that_never_ends_is_cut_off_and_saved():
    (failure,) = lab.simulate(rr.parse_rules(ENDLESS), games=1, bot="random").failures
    assert failure.kind == "unfinished" and not rr.Game.from_json(failure.save).over
    assert "one turn never ended" in failure.message and failure.message.endswith("used: again.")


def test_an_unfinished_game_says_why_even_if_no_save_is_kept(rabbitz):
    idle = {"normal": {"phase_1": [{"if": {"count": "burrow", "at_least": 99}, "then": [DRAW]}]}}
    Path("idle.yaml").write_text(json.dumps(KNOWN.to_dict() | {"modes": idle}))
    code, printed = rabbitz("simulate", "idle.yaml", "--games=1", "--keep=0", "--bot=random")
    assert code == 1 and "because the Burrow never ran out" in printed


class Faulty:
    def choose(self, seat):
        return "dance"


def test_a_faulty_bot_is_reported():
    study = lab.simulate(games=2, bot="tests.lab.test_studies:Faulty")
    assert [(failure.kind, failure.move) for failure in study.failures] == [("bot", "dance")] * 2


@pytest.mark.parametrize(
    "options",
    [
        {"games": 0},
        {"jobs": 0},
        {"players": 9},
        {"minutes": 0},
        {"minutes": float("nan")},
        {"games": 2.5},
        {"rules": "base"},
        {"bot": []},
        {"bot": bots.make("greedy")},
        {"bot": [bots.make("greedy"), "random"]},
        {"bot": "clever"},
        {"players": 3, "bot": ["random", "greedy"]},
    ],
)
def test_a_study_that_cannot_run_is_refused_at_once(options):
    with pytest.raises(rr.SetupError):
        lab.simulate(**options)


def test_numpy_integers_are_numbers():
    numbers = {"games": 3, "players": 3, "seed": 7, "keep": 1, "jobs": 1}
    study = lab.simulate(bot="random", **{name: np.int64(n) for name, n in numbers.items()})
    assert json.dumps(study.to_dict()) == json.dumps(
        lab.simulate(bot="random", **numbers).to_dict()
    )


def test_a_mistyped_figure_is_none_or_an_error_with_a_suggestion():
    study = lab.simulate(games=2, bot="random")
    assert study.figure("weapons", "sow", "held") is None
    for key, hint in (
        (("weapon", "saw", "held"), "weapons"),
        (("weapons", "sow", "held"), "saw"),
        (("weapons", "saw", "helt"), "held"),
    ):
        with pytest.raises(rr.SetupError, match=f"Did you mean '{hint}'"):
            study.figure(*key, strict=True)


def test_the_rows_give_the_figures_again():
    study = lab.simulate(games=20, players=3, bot=["random", "random", "greedy"])
    rows = pickle.loads(pickle.dumps(study)).rows
    assert [(row["game"], row["seat"]) for row in rows] == [divmod(n, 3) for n in range(60)]
    for column, group, subject in (("order", "order", 1), ("bot", "bots", "greedy")):
        own = [row for row in rows if row[column] == subject]
        for name, measure in (("lead", "lead"), ("win", "wins")):
            figure = study.figure(group, str(subject), measure)
            assert np.mean([row[name] for row in own]) == pytest.approx(figure.value, abs=1e-4)


def test_a_csv_file_has_the_rows_and_its_text_stays_text(rabbitz):
    Path("mine.yaml").write_text("""{extends: base, name: '=1+1, "two"'}""")
    command = "compare", "base", "mine.yaml", "--games=3", "--bot=random", "--jobs=1", "--csv=a.csv"
    assert rabbitz(*command)[0] == 0 and "already exists" in rabbitz(*command)[1]
    rows = list(csv.DictReader(Path("a.csv").read_text().splitlines()))
    assert [row["rules"] for row in rows] == ([BASE.name] * 2 + ['\'=1+1, "two"'] * 2) * 3
    assert sum(float(row["lead"]) for row in rows) == 0


def test_a_narrow_terminal_breaks_no_name_and_no_number(rabbitz, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    printed = rabbitz("simulate", "--games=3", "--bot=random", "--jobs=1")[1]
    assert {"Explosive", "Immortal", "Mechanical"} <= set(printed.split()) and "…" not in printed


def test_a_few_like_games_give_no_interval():
    turns = lab.simulate(KNOWN, games=3, bot="random").figure("game", "", "turns")
    assert turns.low is turns.high is None


def test_a_study_has_a_short_repr():
    study = lab.simulate(games=2, bot="random")
    details = "2 games, normal, 2 players, random bots, seed 0"
    assert repr(study) == f"<Simulation 'RabbitZ & Robots': {details}>"
