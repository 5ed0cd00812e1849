import io
import json
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

import rabbitz_rules as rr
from rabbitz_rules.cli import app
from tests.support.playing import ENV, LOOPING


def test_new_writes_a_variant_that_runs_and_never_overwrites(rabbitz):
    assert rabbitz("new", "night: owl.yaml")[0] == 0
    assert rabbitz("check", "night: owl.yaml") == (
        0,
        "night: owl.yaml is valid: 57 cards, 1 test.\n",
    )
    assert "1 passed, 0 failed" in rabbitz("test", "night: owl.yaml")[1]
    Path("mine.yaml").write_text("precious")
    code, printed = rabbitz("new", "mine.yaml")
    assert (code, Path("mine.yaml").read_text()) == (1, "precious") and "already exists" in printed


def test_a_new_file_finds_its_schema_on_any_computer(rabbitz):
    rabbitz("new", "mine.yaml")
    assert Path("mine.yaml").read_text().splitlines()[0].endswith("$schema=./rabbitz.schema.json")
    Path("friend").mkdir()
    sent = Path(shutil.copy("mine.yaml", "friend"))
    assert f"rabbitz new --schema {sent}" in rabbitz("check", sent)[1]
    Path("friend/rabbitz.schema.json").write_text("{}")
    rabbitz("new", "friend/other.yaml")
    assert "another release" in rabbitz("check", sent)[1]
    assert rabbitz("new", "--schema", sent)[0] == 0 and "schema" not in rabbitz("check", sent)[1]
    assert sent.read_text() == Path("mine.yaml").read_text()


def test_inherited_tests_are_counted_and_run_with_the_changed_rules(rabbitz):
    rabbitz("new", "mine.yaml")
    Path("more.yaml").write_text("extends: mine.yaml\nrabbits: {sparky: {abilities: []}}")
    assert "0 tests and 1 inherited" in rabbitz("check", "more.yaml")[1]
    assert "It inherits 1 test, which --inherited runs." in rabbitz("test", "more.yaml")[1]
    code, printed = rabbitz("test", "more.yaml", "--inherited")
    assert code == 1 and printed.startswith("mine.yaml\nFAIL") and "0 passed, 1 failed" in printed


def test_help_shows_no_type_beside_a_flag(rabbitz):
    for command in [[], *([command.name] for command in app.registered_commands)]:
        code, printed = rabbitz(*command, "--help")
        assert code == 0 and "--help" in printed and "bool" not in printed


def test_a_change_that_this_mode_does_not_show_names_its_modes(rabbitz):
    assert "It changes in: partners." in rabbitz("cards", "allotments", "--changed")[1]
    assert "changes in:" not in rabbitz("cards", "allotments", "--changed", "--mode=partners")[1]


def test_a_cards_yaml_is_spelled_as_the_manual_does(rabbitz):
    printed = rabbitz("cards", "moonlit-fair", "--yaml", "junk_mortar")[1]
    assert "then: [cancel]" in printed and "{total: roll, plus: 3}" in printed


def test_a_swap_is_shown_as_one_line(rabbitz):
    Path("mine.yaml").write_text("""
        extends: base
        deck:
          remove: [{rabbit: strong-4, weapon: shield}]
          swap:
            - {rabbit: mega_queen, becomes: {rabbit: normal-9}}
            - {rabbit: normal-9, becomes: {weapon: saw-9}}
          add: [{rabbit: normal-8, weapon: shield, count: 2}]
    """)
    assert rabbitz("cards", "mine.yaml", "--changed")[1].splitlines()[-3:] == [
        "  1 x mega_queen-4/plasma_cannon-4 -> normal-9/saw-9",
        "  -1 strong-4/shield",
        "  +2 normal-8/shield",
    ]


def test_a_cards_yaml_is_utf_8_and_loads_back_whatever_its_text(rabbitz, monkeypatch):
    meta = [
        "\u201cHop!\u201d",
        "Pr\u00eat\u00a0?",
        "089",
        "tRue",
        "1e-7",
        "\x1b[2J\u202e\U000e0041",
    ]
    data = {"extends": "base", "rabbits": {"normal": {"name": "\u0141ukasz", "meta": meta}}}
    Path("mine.json").write_text(json.dumps(data))
    with monkeypatch.context() as patch:
        patch.setattr("sys.stdout", pipe := io.TextIOWrapper(io.BytesIO(), encoding="cp1252"))
        rabbitz("cards", "mine.json", "--yaml=normal")
    written = pipe.buffer.getvalue().decode()
    copied = rr.parse_rules(f"extends: base\n{written}")
    assert copied == rr.parse_rules(data) and not copied.warnings
    assert "\u0141ukasz" in written and "".join(written.splitlines()).isprintable()


def test_check_prints_each_problem_with_its_place_and_line(rabbitz):
    Path("bad.yaml").write_text("extends: base\nlimits: {hand_limt: 5}\n")
    code, printed = rabbitz("check", "bad.yaml")
    assert code == 1
    assert printed.splitlines() == [
        "bad.yaml:2:10: There is no key 'hand_limt' here. Did you mean 'hand_limit'?",
        "    limits: {hand_limt: 5}",
        "             ^",
    ]


def test_a_warning_does_not_fail_the_check(rabbitz):
    Path("mine.yaml").write_text("extends: base\nrabbits: {x: {}}")
    code, printed = rabbitz("check", "mine.yaml")
    assert code == 0 and printed.startswith("mine.yaml:2:")


def test_a_failing_test_shows_the_difference_and_a_trace(rabbitz):
    rabbitz("new", "mine.yaml")
    Path("mine.yaml").write_text(Path("mine.yaml").read_text().replace("- charge:", "- drain:"))
    code, printed = rabbitz("test", "mine.yaml")
    assert code == 1 and "found [false, true]" in printed and "> super A1\n" in printed


def test_cards_shows_text_copies_json_and_changes(rabbitz):
    printed = rabbitz("cards")[1]
    assert (
        "reconstruction" in printed and "4 x strong-4" in printed and "cannot hit Strong" in printed
    )
    assert (
        json.loads(rabbitz("cards", "tool-shed", "--json")[1])
        == rr.load_rules("tool-shed").to_dict()
    )
    assert (
        "- It cannot hit RabbitZ Leaders." in rabbitz("cards", "plasma-neighbours", "--changed")[1]
    )


@pytest.mark.parametrize(
    "card", ["glutton", "shield", "pulse_bomb", "ransom_note", "spare_battery"]
)
def test_a_cards_yaml_can_be_copied_into_a_variant(rabbitz, card):
    copied = rr.parse_rules("extends: base\n" + rabbitz("cards", "tool-shed", "--yaml", card)[1])
    assert rr.catalog(copied)[card] == rr.catalog(rr.load_rules("tool-shed"))[card]


def test_a_designers_text_stays_text_in_a_terminal(rabbitz):
    Path("mine.yaml").write_text(
        'extends: base\ndescription: "\\e[2J"\nweapons: {saw: {name: "[/bold] :cat:"}}'
    )
    for command in (["cards"], ["cards", "--changed"], ["simulate", "--games=2", "--jobs=1"]):
        code, printed = rabbitz(*command, "mine.yaml")
        assert code == 0 and "[/bold] :cat:" in printed and "\x1b" not in printed


def test_output_files_are_never_replaced_unasked(rabbitz):
    assert "base-cards.html" in rabbitz("print")[1] and "base-cards-2.html" in rabbitz("print")[1]
    study = [
        "compare",
        "base",
        "ace-pilots",
        "--games=30",
        "--bot=random",
        "--no-plans",
        "--html=base-cards.html",
    ]
    assert rabbitz(*study)[0] == rabbitz("print", "-o", "base-cards.html")[0] == 1
    code, printed = rabbitz(*study, "--force")
    assert (
        code == 0 and "noise" in printed and "What changed" in Path("base-cards.html").read_text()
    )
    assert sorted(file.name for file in Path().iterdir()) == [
        "base-cards-2.html",
        "base-cards.html",
    ]


def test_simulate_writes_a_save_for_a_looping_game(rabbitz):
    Path("loop.yaml").write_text(LOOPING)
    printed = rabbitz("simulate", "loop.yaml", "--games=1", "--bot=random")[1]
    assert "1 game did not finish" in printed and "rabbitz-failures/game-0.json" in printed
    assert not rr.Game.from_json(Path("rabbitz-failures/game-0.json").read_text()).over


def test_json_is_the_same_on_one_process_on_two_and_on_dask(rabbitz):
    from distributed import LocalCluster

    rabbitz("new", "mine.yaml")
    command = ["rabbitz", "simulate", "mine.yaml", "--games=30", "--bot=random", "--json"]
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with LocalCluster(
        host="127.0.0.1", scheduler_kwargs={"dashboard": False}, **options
    ) as cluster:
        ways = ["--jobs=1", "--jobs=2", f"--scheduler={cluster.scheduler_address}"]
        outputs = {subprocess.check_output([*command, way], env=ENV) for way in ways}
        assert cluster.scheduler.n_tasks > 1
    assert len(outputs) == 1 and json.loads(outputs.pop())["games"] == 30


BOT = """
import os, signal, time

def ctrl_c():
    os.killpg(0, signal.SIGINT)  # to the study's own process group, as a terminal would

def stuck():
    ctrl_c()
    while True:
        time.sleep(0.01)

def twice():
    try:
        stuck()
    finally:
        time.sleep(0.3)  # by now the study waits for this worker to end
        ctrl_c()

class Bot:
    calls = 0

    def choose(self, seat):
        Bot.calls += 1
        if Bot.calls == 1000 and not os.path.exists("sent"):
            open("sent", "x").close()
            %s
        return seat.legal_moves()[0]
"""


@pytest.mark.parametrize("deed", ["ctrl_c()", "stuck()", "twice()"])
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_the_results_so_far(tmp_path, jobs, deed):
    (tmp_path / "mine.py").write_text(BOT % deed)
    done = subprocess.run(
        ["rabbitz", "simulate", "--games=1000000", "--bot=mine:Bot", f"--jobs={jobs}", "--json"],
        cwd=tmp_path,
        env=ENV,
        capture_output=True,
        start_new_session=True,
    )
    study = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (130, b"")
    assert study["interrupted"] and study["games"] > 0


def test_ctrl_c_cannot_cut_off_the_printing_of_results(rabbitz, monkeypatch):
    def printed(study):
        signal.raise_signal(signal.SIGINT)
        return {"games": study.games}

    monkeypatch.setattr("rabbitz_rules.lab.Simulation.to_dict", printed)
    assert json.loads(rabbitz("simulate", "--games=2", "--jobs=1", "--json")[1]) == {"games": 2}


def test_a_dead_worker_is_named_and_the_results_so_far_are_kept(tmp_path):
    (tmp_path / "mine.py").write_text(BOT % "os._exit(9)")
    command = ["rabbitz", "simulate", "--games=1000000", "--bot=mine:Bot", "--jobs=2", "--json"]
    done = subprocess.run(command, cwd=tmp_path, env=ENV, capture_output=True, text=True)
    assert done.returncode == 1 and done.stderr.startswith("A worker died")
    assert json.loads(done.stdout)["games"] > 0
