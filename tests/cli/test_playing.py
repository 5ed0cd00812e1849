import json
import re
import signal
import subprocess
from pathlib import Path

import pytest

import rabbitz_rules as rr
from tests.support.playing import ENV, LOOPING, ROOT, play_on

FIRST_MOVES = "1\n" * 400


@pytest.mark.parametrize("mode", rr.load_rules().modes)
def test_a_person_plays_a_whole_game_and_leaves_no_file(rabbitz, mode, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    code, printed = rabbitz("play", "--mode", mode, "--seed=1", typed=FIRST_MOVES)
    assert code == 0 and re.search(r"\d+ negative points?\b", printed)
    assert all(line.endswith("│") for line in printed.splitlines() if line.startswith("│"))
    assert "discharge " not in printed and not list(Path().iterdir())


def test_bots_alone_play_a_narrated_game(rabbitz):
    code, printed = rabbitz("play", "tool-shed", "--seats=greedy,random,search:2", "--seed=1")
    assert (
        code == 0 and "Random B's turn begins." in printed and " with " in printed.split("\n\n")[-1]
    )


def test_help_hint_cards_and_mistakes_leave_the_game_as_it_was(rabbitz):
    typed = "?\nhint\ncards\n99\ncharge\nundo\nquit\n"
    code, printed = rabbitz("play", "--seats=Ann,Ben", "--seed=3", typed="\n" + typed)
    for words in ("take back", "Hint: ", "numbered 1 to", "already charged", "no move to undo"):
        assert words in printed
    assert code == 0 and not list(Path().iterdir())


def test_people_at_one_keyboard_see_only_their_own_hands(rabbitz):
    printed = rabbitz("play", "--seats=Ann,Ben", "--seed=1", typed=FIRST_MOVES)[1]
    screens = re.split(r"Pass the keyboard to (\w+), then press Enter", printed)[1:]
    assert len(screens) > 20
    for name, screen in zip(screens[::2], screens[1::2], strict=True):
        other = "Ann" if name == "Ben" else "Ben"
        assert f"{name}'s hand: " in screen or "You have no answer" in screen
        assert f"{other}'s hand: " not in screen
        assert not re.search(f"eliminated and goes to {other}'s hand as", screen)


def test_end_of_input_saves_and_the_game_resumes_with_its_bots(rabbitz):
    straight = rabbitz(
        "play", "--seats=Ann,Ben", "--seed=2", "--save=whole.json", typed=FIRST_MOVES
    )
    assert straight[0] == 0 and rr.Game.from_json(Path("whole.json").read_text()).over
    Path("rabbitz-save.json").write_text("precious")
    code, printed = rabbitz("play", "--seed=2", typed="1\n1\n")
    assert code == 0 and "--resume rabbitz-save-2.json" in printed
    assert Path("rabbitz-save.json").read_text() == "precious"
    printed = rabbitz("play", "--resume=rabbitz-save-2.json", typed=FIRST_MOVES)[1]
    assert "Pass the keyboard" not in printed
    assert rr.Game.from_json(Path("rabbitz-save-2.json").read_text()).over


def test_undo_takes_back_the_bots_moves_too_and_save_spares_other_files(rabbitz):
    Path("other.json").write_text("precious")
    typed = "save a.json\n1\nundo\nsave other.json\nsave b.json\n"
    assert "already exists" in rabbitz("play", "--seed=2", typed=typed)[1]
    assert Path("a.json").read_text() == Path("b.json").read_text()
    assert Path("other.json").read_text() == "precious"


def resume(rabbitz, typed, *flags, ann="portal", ben="saw-2", rules=None):
    """Play on from Ann's turn. Gives all that is printed, and the moves that stand."""
    table = {
        "hands": [[f"normal-1/{ann}"], [f"normal-1/{ben}"]],
        "paths": [["normal-2/saw-2", "normal-1/saw-2"], []],
        "burrow": ["normal-1/saw-2", "normal-2/saw-2", "normal-3/saw-2"] * 2,
    }
    game = rr.Game.from_position(table, rr.load_rules(rules or "base"), names=["Ann", "Ben"])
    Path("game.json").write_text(game.to_json())
    printed = rabbitz("play", "--resume=game.json", *flags, typed=typed)[1]
    return printed, [move.text for move in rr.Game.from_json(Path("game.json").read_text()).moves]


@pytest.mark.parametrize(("flags", "hidden"), [([], True), (["--no-hide-reactions"], False)])
def test_reactions_are_hidden_unless_that_is_turned_off(rabbitz, flags, hidden):
    rabbitz("play", "--save=game.json", *flags)
    assert json.loads(Path("game.json").read_text())["hide_reactions"] is hidden


def test_only_someone_with_an_answer_is_asked_and_no_declining_is_told(rabbitz):
    printed, moves = resume(rabbitz, "\npass\n\n")
    assert moves == ["pass", "decline"] and "decline" not in printed.lower()
    printed, moves = resume(rabbitz, "\npass\n\ndecline\n", ben="shield")
    assert moves == ["pass", "decline"] and "play shield" in printed and "declines" not in printed


def test_the_keyboard_goes_round_alike_whoever_holds_a_shield(rabbitz):
    for ben in ("shield", "saw-2"):
        printed, _ = resume(rabbitz, "\nplay portal\npick A1\n", ben=ben)
        assert re.findall(r"Pass the keyboard to (\w+)", printed) == ["Ann", "Ben"]


@pytest.mark.parametrize(("answer", "left"), [("n", ["play periscope"]), ("y", [])])
def test_a_look_is_taken_back_only_if_the_others_agree(rabbitz, answer, left):
    typed = f"\nplay periscope\nundo\n{answer}\n"
    printed, moves = resume(rabbitz, typed, ann="periscope", rules="allotments")
    assert "Ben, do you agree?" in printed and moves == left


def test_a_fair_take_back_and_one_among_bots_need_no_consent(rabbitz):
    typed = "\nplay periscope\n1\nundo\n"  # the cards are seen before the first is placed
    printed, moves = resume(rabbitz, typed, ann="periscope", rules="allotments")
    assert "is taken back" in printed and "agree" not in printed and moves == ["play periscope"]
    printed, moves = resume(rabbitz, "pass\nundo\n", "--seats=Ann,greedy")
    assert "is taken back" in printed and "agree" not in printed and moves == []


@pytest.mark.parametrize(
    ("flag", "said"), [("--no-hide-reactions", "not dealt with"), ("--seats=Cy,Ben", "has Ann")]
)
def test_a_flag_that_disagrees_with_the_save_is_refused(rabbitz, flag, said):
    printed, moves = resume(rabbitz, "\npass\n", flag)
    assert said in printed and moves == []


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP])
def test_ctrl_c_or_a_closed_terminal_loses_no_game(tmp_path, stop):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(
        ["rabbitz", "play", "--seed=2"],
        cwd=tmp_path,
        env=ENV,
        text=True,
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),
        **pipes,
    ) as process:
        print("pass\n?", file=process.stdin, flush=True)
        next(line for line in process.stdout if "save and leave" in line)
        process.send_signal(stop)
        # Python holds back a signal that comes just before a read, until the read ends. So end it.
        assert "Traceback" not in process.communicate()[0] and process.returncode == 130
    events = rr.Game.from_json((tmp_path / "rabbitz-save.json").read_text()).events()
    assert "Player A passes." in map(str, events)


def test_a_signal_cannot_cut_off_the_last_save(rabbitz, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: signal.raise_signal(signal.SIGINT))
    assert "Saved." in rabbitz("play", "--seed=2", typed="pass\nquit\n")[1]
    assert not rr.Game.from_json(Path("rabbitz-save.json").read_text()).over


def test_a_long_line_of_the_log_goes_on_further_in(rabbitz, monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    printed = rabbitz("play", "--seats=greedy,greedy", "--seed=1")[1]
    log = [line for line in printed.splitlines() if line.startswith(" ")]
    assert {len(line) - len(line.lstrip()) for line in log} == {2, 4} and max(map(len, log)) <= 50
    assert not re.search(r"^[a-z]", printed, re.MULTILINE)


def test_a_loop_is_explained_and_play_goes_on(rabbitz):
    Path("loop.yaml").write_text(LOOPING)
    code, printed = rabbitz(
        "play", "loop.yaml", "--seats=Ann,Ben", "--seed=1", typed="\npass\nquit\n"
    )
    assert code == 0 and "never come to an end: ping" in printed


def test_a_profile_keeps_achievements_and_a_damaged_one_is_left_alone(rabbitz):
    printed = rabbitz("play", "--seed=1", "--profile=me.json", typed=FIRST_MOVES)[1]
    assert "Achievement: Robot Pilot" in printed
    printed = rabbitz("profile", "me.json", "--claim=rabbitz_gift")[1]
    assert (
        "[x] Robot Pilot" in printed and "[x] RabbitZ Gift" in printed and "[ ] Legend" in printed
    )
    Path("me.json").write_text("{")
    assert rabbitz("play", "--profile=me.json")[0] == 1 and Path("me.json").read_text() == "{"


def test_replay_tells_every_event_once(rabbitz):
    game = play_on(rr.Game(seed=1))
    Path("game.json").write_text(game.to_json())
    code, printed = rabbitz("replay", "game.json", "--player=1")
    told = [line.strip() for line in printed.splitlines() if line.endswith(".")]
    assert code == 0 and told == [
        event.text for event in game.events(1) if event.type not in ("asked", "declined")
    ]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["play", "--players=6"], "2 to 5"),
        (["play", "--players=3", "--seats=Ann,Ben"], "--seats"),
        (["play", "--resume=none.json"], "cannot be read"),
        (["play", "--resume=none.json", "--seed=1"], "its own"),
        (["play", "none.yaml"], "no file"),
        (["play", "--seats=Ann,gredy"], "Did you mean 'greedy'"),
        (["play", ROOT / "tests/samples/save-1.json"], "--resume"),
        (["cards", "glutton"], "--yaml glutton"),
        (["replay", "."], "cannot be read"),
        (["test", "base"], "no 'tests'"),
        (["print", "--paper=a5"], "paper"),
        (["new", "nowhere/mine.yaml"], "folder"),
    ],
)
def test_a_wrong_request_gets_one_clear_line(rabbitz, arguments, words):
    code, printed = rabbitz(*arguments)
    assert code == 1 and words in printed and printed.count("\n") == 1
