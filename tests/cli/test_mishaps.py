"""Full disks, lost folders, closed streams and sudden ends."""

import errno
import io
import itertools
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from rich.console import Console

import rabbitz_rules as rr
from rabbitz_rules.cli.terminal.keeping import SaveFile, insist
from tests.support import browser
from tests.support.playing import ENV

WATCHER = """
import pathlib, rabbitz_rules as rr

class Bot:
    def choose(self, seat):
        saved = rr.Game.from_json(pathlib.Path("game.json").read_text())
        assert saved.events(seat.view().viewer) == seat.events()
        return seat.legal_moves()[0]
"""


def saved(path):
    return rr.Game.from_json(Path(path).read_text())


@pytest.fixture
def typing(rabbitz, monkeypatch, tmp_path):
    """Answer each prompt with what a function makes of it."""
    (tmp_path / "temp").mkdir()
    (tmp_path / "stick").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temp"))
    return lambda answer: monkeypatch.setattr(Console, "input", lambda _, text: answer(str(text)))


@pytest.mark.parametrize("first", ["Ann", "random"])
def test_the_save_holds_every_move_before_a_bot_starts_to_think(rabbitz, first):
    Path("watcher.py").write_text(WATCHER)
    arguments = f"--seats={first},watcher:Bot", "--seed=1", "--save=game.json"
    code, printed = rabbitz("play", *arguments, typed="1\n" * 5)
    assert code == 0 and "Bot B's turn" in printed and saved("game.json").over == (first != "Ann")


def test_a_full_disk_is_told_once_and_the_game_is_saved_elsewhere(rabbitz, typing, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def script():
        with monkeypatch.context() as patch:
            patch.setattr("os.fsync", full)
            yield from ("1", "1", "1", "quit")
        yield '"other game.json"'

    lines = script()
    typing(lambda _: next(lines))
    code, printed = rabbitz("play", "--seed=1", "--save=game.json")
    assert code == 0 and printed.count("goes on unsaved") == 1 and '"other game.json"' in printed
    assert len(saved("other game.json").events()) > len(saved("game.json").events())
    assert not list(Path().glob(".*"))


@pytest.mark.parametrize("answer", ["me.json", None])
def test_achievements_outlive_the_profiles_folder(rabbitz, typing, answer):
    def play(prompt):
        shutil.rmtree("stick", ignore_errors=True)
        if "another file" not in prompt:
            return "1"
        if answer is None:
            raise EOFError
        return answer

    rabbitz("profile", "stick/me.json", "--claim=rabbitz_gift")
    typing(play)
    code, printed = rabbitz("play", "--seed=1", "--profile=stick/me.json")
    kept = Path(printed.partition("is now in ")[2].strip(".\n"))
    assert code == 0 and kept.name == (answer or "profile.json")
    assert {"rabbitz_gift", "robot_pilot"} <= {*rr.Profile.from_json(kept.read_text()).earned}


def test_a_game_outlives_its_folder_and_its_terminal(tmp_path, monkeypatch):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EIO, "the terminal is closed")

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    file = SaveFile(Console(file=Closed()), tmp_path / "gone/game.json")
    insist(file, lambda path: file.save(rr.Game(seed=1), path), "save.json", file.out.input)
    (save,) = tmp_path.glob("*/save.json")
    assert saved(save).seed == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a POSIX shell")
@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("rabbitz check >/dev/full", "Input or output has failed: No space left on device.\n"),
        ("rabbitz play --seed=1 <&- >&-", ""),
        ("rabbitz rpc 0>/dev/null", "Input or output has failed: Bad file descriptor.\n"),
        ("rabbitz check | true", ""),
    ],
)
def test_a_failing_stream_gets_a_line_or_silence(tmp_path, command, complaint):
    done = subprocess.run(["sh", "-c", command], cwd=tmp_path, env=ENV, capture_output=True)
    assert done.stderr.decode() == complaint


def test_a_closed_pipe_on_windows_gets_silence(tmp_path):
    script = """
import errno, io, sys
from rabbitz_rules.cli import main

class Closed(io.TextIOWrapper):
    def write(self, text):
        raise OSError(errno.EINVAL, "Invalid argument")

sys.stdout = Closed(sys.stdout.detach())
main(["cards"])
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_save_is_open_in_one_place_and_a_killed_process_is_in_nobodys_way(rabbitz, tmp_path):
    Path("link.json").symlink_to("game.json")
    with browser.command("--seats=Ann,Ben", "--seed=1", "--save", tmp_path / "game.json"):
        before = Path("game.json").read_text()
        for second in ("play --resume=game.json", "table --port=0 --save=link.json"):
            code, printed = rabbitz(*second.split(), typed="\npass\n")
            assert code == 1 and "is open elsewhere" in printed
        assert Path("game.json").read_text() == before
    Path(".game.json.tmp").write_text("half a sa")
    assert rabbitz("play", "--resume=game.json", typed="\npass\n")[0] == 0
    assert len(saved("game.json").moves) == 1 and not list(Path().glob(".*"))


def test_a_game_holds_the_file_that_it_last_saved_to(rabbitz, typing):
    def script():
        yield "save b.json"
        for name in ("a.json", "b.json"):
            words = [sys.executable, "-m", "rabbitz_rules", "play", "--resume", name]
            done = subprocess.run(words, input="", capture_output=True, text=True)
            refused.append("is open elsewhere" in done.stderr)
        yield "quit"

    lines, refused = script(), []
    typing(lambda _: next(lines))
    assert rabbitz("play", "--seed=1", "--save=a.json")[0] == 0 and refused == [False, True]


@pytest.mark.parametrize(("call", "works"), [("fsync", 1), ("replace", 1), ("replace", 2)])
def test_an_export_that_fails_half_way_changes_nothing(rabbitz, monkeypatch, call, works):
    real, calls = getattr(os, call), itertools.count()

    def failing(*arguments):
        if next(calls) == works:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(*arguments)

    old = {"a.png": b"old a", "c.png": b"old c"}
    Path("out").mkdir()
    for name, content in old.items():
        Path("out", name).write_bytes(content)
    new = dict.fromkeys(["a.png", "b.png", "c.png"], b"new")
    monkeypatch.setattr("rabbitz_rules.cli.commands.export.images", lambda _: new)
    monkeypatch.setattr(os, call, failing)
    for expected, files in ((1, old), (0, new)):
        assert rabbitz("export", "--to=png", "-o", "out", "--force")[0] == expected
        assert {file.name: file.read_bytes() for file in Path("out").iterdir()} == files
