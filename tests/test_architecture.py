import ast
import inspect
import subprocess
import sys

from typer.main import get_command

import rabbitz_rules as rr
from rabbitz_rules import bots, lab
from rabbitz_rules.cli import app
from rabbitz_rules.cli.rpc import server as rpc
from tests.support.playing import EVERYTHING, ROOT

PACKAGE = ROOT / "rabbitz_rules"


def test_the_engine_and_the_bots_name_no_card_and_no_mode():
    sections = ("modes", "rabbits", "weapons", "robots", "house_rules")
    names = {name for section in sections for name in getattr(EVERYTHING, section)}
    for file in [*PACKAGE.glob("engine/*.py"), *PACKAGE.glob("bots/*.py")]:
        nodes = ast.walk(ast.parse(file.read_text("utf-8")))
        assert not names & {node.value for node in nodes if isinstance(node, ast.Constant)}, file


def test_bots_and_the_lab_touch_no_private_part_of_a_game():
    for file in [*PACKAGE.glob("bots/*.py"), *PACKAGE.glob("lab/**/*.py")]:
        nodes = ast.walk(ast.parse(file.read_text("utf-8")))
        assert not {node.attr for node in nodes if isinstance(node, ast.Attribute)} & {
            *rr.Game.__slots__
        }, file


def test_importing_the_library_loads_no_front_end():
    code = "import sys, rabbitz_rules; rabbitz_rules.Game(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "rabbitz_rules.engine" in loaded
    assert not {"typer", "rich", "jinja2", "matplotlib", "numpy", "starlette", "typst"} & set(
        loaded.split()
    )


def surface():
    found = set()
    for module in (rr, bots, lab):
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            members = {path: thing}
            if inspect.isclass(thing):
                members |= {f"{path}.{n}": getattr(thing, n) for n in vars(thing) if n[0] != "_"}
            for full, member in members.items():
                found.add(full)
                if inspect.isfunction(member) or inspect.ismethod(member) or member is rr.Game:
                    found |= {f"{full}({p})" for p in inspect.signature(member).parameters}
    for name, command in get_command(app).commands.items():
        found |= {f"rabbitz-{name}({flag})" for option in command.params for flag in option.opts}
    for name, method in rpc.method_table().items():
        found |= {f"rpc-{name}({p})" for p in inspect.signature(method).parameters}
    return found


def test_the_released_surface_is_still_there():
    """Each line of surface.txt is a name, parameter, flag or method that was released."""
    released = set((ROOT / "tests/samples/surface.txt").read_text().split())
    assert released and released - surface() == set()
