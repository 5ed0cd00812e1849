"""Every command, in an environment that has the lowest versions that pyproject.toml allows.

It needs nothing of that environment but the package, its extras, pytest and Hypothesis.
"""

import json
import re
import subprocess
import sys
import tomllib
from importlib.metadata import version
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from rabbitz_rules.cli import app

ROOT = Path(__file__).parents[2]
RABBITZ = [sys.executable, "-m", "rabbitz_rules"]
STUDY = "--games=4 --jobs=1 --bot=random --html=report.html --csv=rows.csv --force"
RUNS = {
    "check mine.yaml": "mine.yaml",
    "test mine.yaml": "pass",
    "cards moonlit-fair": "Portal",
    "play --seats=Ann,greedy --seed=1 --save=game.json --profile=ann.json": "Achievement",
    f"replay {ROOT / 'tests/samples/save-1.json'}": "Burrow",
    "profile ben.json --claim=rabbitz_gift": "[x] RabbitZ Gift",
    "translate fr.po": "Wrote fr.po",
    "play --seats=greedy,greedy --seed=1 --lang=es": "Madriguera",
    "new other.yaml": "Wrote other.yaml",
    "print mine.yaml --changed -o deck.html": "deck.html",
    "print mine.yaml --changed -o deck.pdf": "deck.pdf",
    "export mine.yaml --changed --to=png": "Wrote",
    "export mine.yaml --changed --to=tts": "Wrote",
    "export mine.yaml --to=csv": "Wrote 1 file",
    f"simulate {STUDY}": "report.html",
    f"compare base mine.yaml {STUDY}": "report.html",
    f"rank mine.yaml {STUDY}": "report.html",
    f"sweep --vary=limits.robot_strength=3,4 {STUDY}": "report.html",
}


def run(folder, *arguments, typed="1\n" * 400):
    done = subprocess.run(
        [*RABBITZ, *arguments], cwd=folder, input=typed, capture_output=True, text=True
    )
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    run(made := tmp_path_factory.mktemp("designs"), "new", "mine.yaml")
    return made


def test_the_lowest_versions_are_the_installed_ones():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    tried = "env", "print", "report", "table"
    extras = [project["optional-dependencies"][name] for name in tried]
    for needed in map(Requirement, sum(extras, project["dependencies"])):
        (floor,) = (limit.version for limit in needed.specifier if limit.operator == ">=")
        assert Version(version(needed.name)) == Version(floor), needed


def test_every_command_is_run_here_and_has_clean_help(rabbitz):
    names = {command.name for command in app.registered_commands}
    assert {line.split()[0] for line in RUNS} | {"table", "rpc"} == names
    for name in names:
        code, printed = rabbitz(name, "--help")
        assert code == 0 and f"Usage: rabbitz {name}" in printed and "\\[" not in printed


@pytest.mark.parametrize("line", RUNS)
def test_a_command_does_its_work(folder, line):
    assert RUNS[line] in run(folder, *line.split())


def test_rpc_describes_itself_and_deals(folder):
    batch = [{"jsonrpc": "2.0", "id": 1, "method": name} for name in ("rpc.discover", "game.new")]
    described, dealt = json.loads(run(folder, "rpc", typed=json.dumps(batch)))
    assert described["result"]["methods"] and dealt["result"]["decision"]["kind"] == "action"


def test_the_table_serves_every_page_and_takes_a_move(folder):
    def fetch(url, body=None):
        data = None if body is None else json.dumps(body).encode()
        with build_opener(ProxyHandler({})).open(url, data) as answer:
            return answer.read().decode()

    flags = "mine.yaml", "--port=0", "--seats=Ann,Ben", "--seed=1", "--save=table.json"
    with subprocess.Popen(
        [*RABBITZ, "table", *flags], cwd=folder, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            *seats, _, host = (next(server.stdout).split()[-1] for _ in range(4))
            for page in (host, host + "design", seats[0]):
                files = re.findall(r'"(/static/[\w.]+)"', fetch(page))
                assert files and all(fetch(host.rsplit("/", 2)[0] + file) for file in files)
            assert all(fetch(host + route) for route in ("lobby", "review", "proofs", "sheet"))
            asked = json.loads(fetch(seats[0] + "state"))["view"]["decision"]
            seat = seats[asked["player"]]
            assert all(fetch(seat + r) for r in ("guide", "catalog", "card?face=saw-2", "hint"))
            fetch(seat + "move", {"move": "pass", "at": asked["id"]})
            assert "passes" in fetch(seat + "state")
        finally:
            server.kill()
