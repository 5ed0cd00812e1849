"""Run every example in the README and the manual, page by page.

A block whose first line is a comment such as `# mine.yaml` is written to that file. Any other YAML
is read as a variant of `base`. Studies are cut down to a few games, so their output is not checked.
The reference's examples are single abilities, which test_reference.py runs.
"""

import io
import json
import re
import shlex
from pathlib import Path

import pytest

import rabbitz_rules as rr
from rabbitz_rules import bots, lab
from rabbitz_rules.cli.rpc import server as rpc
from tests.docs import reference
from tests.support.playing import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
WITH_EXAMPLES = [
    p for p in PAGES if BLOCK.search(p.read_text("utf-8")) and p not in reference.PAGES
]


def page_id(page):
    return page.relative_to(ROOT).as_posix()


def check_rules(rules):
    assert not rules.warnings
    assert [outcome.differences for outcome in lab.run_scenarios(rules) if not outcome.passed] == []


def check_console(block, rabbitz):
    for command, shown in re.findall(r"^\$ rabbitz (.*)\n((?:[^$].*\n|\n)*)", block, re.MULTILINE):
        quick = re.sub(r"--games \d+", "--games 2 --jobs 1", command)
        code, printed = rabbitz(*shlex.split(quick))
        assert code == 0, printed
        if quick == command:
            assert set(shown.splitlines()) <= set(printed.splitlines())


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=page_id)
def test_the_examples_run(page, rabbitz):
    names = {}
    for language, block in BLOCK.findall(page.read_text("utf-8")):
        if file := re.match(r"# (\w+\.\w+)(, continued)?\n", block):
            with Path(file[1]).open("a" if file[2] else "w") as out:
                out.write(block)
        if language == "yaml":
            text = block if "extends:" in block else f"extends: base\n{block}"
            check_rules(rr.load_rules(Path(file[1])) if file else rr.parse_rules(text))
        elif language == "python":
            exec(block, names)
        elif language == "console":
            check_console(block, rabbitz)
        elif language == "json":
            rpc.serve(io.BytesIO(block.encode()), replies := io.BytesIO())
            assert all("result" in json.loads(line) for line in replies.getvalue().splitlines())
        else:
            assert language in ("sh", "text", "py")  # py: a part of a source file


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_the_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_api_page_has_every_public_name_and_refusal_code():
    page = (ROOT / "docs/api.md").read_text("utf-8")
    source = "".join(
        file.read_text("utf-8") for file in (ROOT / "rabbitz_rules/game").rglob("*.py")
    )
    codes = re.findall(r'(?:IllegalMove|refusal)\(\s*"(\w+)"', source)
    members = [name for name in vars(rr.Game) if not name.startswith("_")]
    wanted = {*rr.__all__, *bots.__all__, *lab.__all__, *members, *codes}
    assert len(codes) > 20 and wanted - set(re.findall(r"\w+", page)) == set()
