"""The rules' schema in the real yaml-language-server, which `make test-editor` installs."""

import re
import subprocess

import pytest

from rabbitz_rules.rules.bundled import SCHEMAS, bundled
from tests.editor.language_server import Editor

ABILITY = "extends: base\nweapons:\n  saw:\n    abilities:\n      - "
STEP = f"{ABILITY}when: turn_start\n        do:\n          - "


@pytest.fixture(scope="module")
def editor():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["yaml-language-server", "--stdio"], **pipes) as server:
        try:
            yield Editor(server, SCHEMAS / "rules.schema.json")
        finally:
            server.kill()


@pytest.mark.parametrize(
    ("text", "slip"),
    [
        (STEP + "chrage: my_robot", "chrage"),
        (STEP + "charge: my_robt", "my_robt"),
        (STEP + "move: {from: burrow, to: discard, cuont: 2}", "cuont"),
        (STEP + "may: [chrage: my_robot]", "chrage"),
        (STEP + "{repaet: 2, do: [act_again]}", "repaet"),
        (STEP + "act_agian", "act_agian"),
        (ABILITY + "{wehn: turn_start, do: [act_again]}", "wehn"),
        (ABILITY + "{change: draws, add: 1, only_fi: {}}", "only_fi"),
    ],
)
def test_a_slip_is_underlined_and_nothing_else(editor, text, slip):
    assert {marked for marked, _ in editor.complaints(text)} == {slip}


@pytest.mark.parametrize("name", bundled())
def test_a_bundled_file_gets_no_complaint(editor, name):
    text = re.sub("# yaml-language-server:.*", "", bundled()[name].read_text("utf-8"))
    assert editor.complaints(text) == []


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (STEP, {"charge", "move", "act_again"}),
        (STEP + "ch", {"charge"}),
        (STEP + "charge: ", {"my_robot"}),
        (STEP + "move:\n              ", {"from", "to"}),
        (STEP + "move:\n              from: ", {"burrow", "my_hand"}),
        (ABILITY, {"when", "change", "forbid"}),
        (ABILITY + "when: ", {"turn_start"}),
        (ABILITY + "when: enters\n        ", {"do", "only_if"}),
        ("extends: ", {"base", "tool-shed"}),
        ("extends:\n  - ", {"base", "tool-shed"}),
    ],
)
def test_completions_are_words_with_their_meanings(editor, text, wanted):
    offered = editor.completions(text)
    assert wanted <= {label for label, _ in offered}
    assert [label for label, meaning in offered if re.search("[A-Z]", label) or not meaning] == []
