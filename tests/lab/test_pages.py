import os
import re
import subprocess
import sys

import pytest

import rabbitz_rules as rr
from rabbitz_rules import lab
from rabbitz_rules.cli.commands import studies
from tests.game.prototypes import ONE, X, gadget, played
from tests.support.playing import ROOT, play_on

BASE = rr.load_rules()
MARKUP = rr.parse_rules("""
extends: base
name: <script>alert(1)</script> $x^$
weapons: {saw: {name: <img src=x onerror=alert(1)> $x^$, tags: [sharp]}}
""")
QUICK = {"bot": "random", "players": 5, "games": 30}


@pytest.mark.parametrize(
    ("study", "charts"),
    [
        (lambda: lab.compare(BASE, MARKUP, **QUICK), 5),
        (lambda: lab.rank(MARKUP, **QUICK), 3),
        (lambda: lab.sweep(MARKUP, "limits.draws", [1, 2], games=2, bot="random"), 3),
    ],
    ids=["compare", "rank", "sweep"],
)
def test_reports_and_notebooks_escape_names_and_need_no_other_file(study, charts):
    result = study()
    report = lab.html_report(result)
    assert report.count("data:image/svg+xml") == charts and len(repr(result)) < 160
    for page in (report, result._repr_html_()):
        assert "<table" in page and "&lt;script" in page
        assert "<img src=x" not in page and "<script" not in page
        assert not re.search(r'(src|href)="(?!data:|#)', page)


def test_a_notebook_shows_counters_grants_the_winner_and_a_cards_text():
    steps = "mark: {counter: c, of: my_path, add: 2}, mark: {counter: c, of: game, add: 3}"
    rules = gadget(steps + ", grant: {to: me, abilities: [{change: hand_limit, add: 1}]}")
    game = played(rules, "play x", paths=[[ONE], []], hands=[[X], []])
    for words in ("</span>2 c", "The game has", "3 c", "hand limit", "Discard pile"):
        assert words in game._repr_html_()
    winner = play_on(game).view().names[game.result.winners[0]]
    assert f"Won by: {winner}" in game._repr_html_()
    assert "Portal</b><br>Play as your action" in rr.catalog(rules)["portal"]._repr_html_()
    assert repr(rules.weapons["portal"]) == "<Definition 'Portal': 1 ability>"


def test_a_study_refuses_a_progress_or_a_file_that_cannot_serve(rabbitz):
    with pytest.raises(rr.SetupError, match="'progress' is a function"):
        lab.simulate(games=1, progress=True)
    assert "need a file's name" in rabbitz("simulate", "--games=1", "--csv=-")[1]


def test_a_study_writes_its_files_though_nobody_reads_what_it_prints(tmp_path):
    (file := tmp_path / "rows.csv").write_text("old")
    command = "simulate", "--games=2", "--bot=random", "--jobs=1", f"--csv={file}", "--force"
    reading, writing = os.pipe()
    os.close(reading)
    subprocess.run([sys.executable, "-m", "rabbitz_rules", *command], stdout=writing, cwd=ROOT)
    os.close(writing)
    assert file.read_text().startswith("rules,game")


def test_a_save_that_cannot_be_kept_costs_the_study_nothing_else(rabbitz, tmp_path, monkeypatch):
    monkeypatch.setattr(studies, "unused", lambda *_: tmp_path / "no" / "such" / "folder")
    file = tmp_path / "rows.csv"
    _, printed = rabbitz("simulate", "--games=1", f"--bot={__name__}:Broken", f"--csv={file}")
    assert "Its save cannot be written" in printed and file.exists()


class Broken:
    def choose(self, seat):
        return "no such move"
