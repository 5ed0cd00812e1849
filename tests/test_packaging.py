"""Build and install the package as a user would, and play outside the checkout."""

import shutil
import subprocess
import sys

import pytest

from tests.support.playing import ROOT

PLAY = """
import pathlib, sys
sys.path.insert(0, sys.argv[1])
import rabbitz_rules as rr
from rabbitz_rules import bots, cli, lab
from rabbitz_rules.rules.bundled import SCHEMAS

assert rr.__file__.startswith(sys.argv[1]) and str(SCHEMAS).startswith(sys.argv[1])
assert (SCHEMAS / "rules.schema.json").exists()
assert pathlib.Path(rr.__file__).with_name("py.typed").exists()
assert "Harpoon" in lab.print_sheet(rr.load_rules("tool-shed"))
for mode in rr.load_rules().modes:
    game, bot = rr.Game(mode=mode, seed=1), bots.make("random", 1)
    while not game.over:
        game.play(bot.choose(game.seat(game.decision.player)))
    print(mode)
cli.main(["new", "mine.yaml"])
"""


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def a_wheel_from_the_sdist(source):
    run(sys.executable, "-m", "build", "--no-isolation", cwd=source)  # sdist first, then its wheel
    return next(source.glob("dist/*.whl"))


def a_git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    identity = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("packaged", [a_wheel_from_the_sdist, a_git_url])
def test_every_mode_plays_from_an_installed_copy(packaged, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "build", "dist")
    )
    pip = sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"
    run(*pip, "--target", site, packaged(source), cwd=tmp_path)
    shutil.rmtree(source)
    printed = run(sys.executable, "-c", PLAY, site, cwd=tmp_path).split()
    assert printed[:6] == ["normal", "hunter", "solo", "coop", "solo_hard", "coop_hard"]
    assert "$defs" in (tmp_path / "rabbitz.schema.json").read_text()
    assert (site / "bin/rabbitz").exists()
