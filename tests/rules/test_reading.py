"""Files as people really save and mistype them."""

import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rabbitz_rules as rr
from rabbitz_rules.rules.bundled import bundled

FILES = Path(__file__).with_name("files")
CLEAN = (FILES / "clean.yaml").read_text()


def problems(text):
    with pytest.raises(rr.RulesError) as caught:
        rr.parse_rules(text)
    return caught.value.problems


@pytest.mark.parametrize("name", ["notepad", "powershell", "anchor", "zero-padded"])
def test_a_file_loads_like_the_clean_one(name):
    assert rr.load_rules(FILES / f"{name}.yaml") == rr.load_rules(FILES / "clean.yaml")


@pytest.mark.parametrize(
    ("name", "line", "word"),
    [
        ("forgotten-dash", 16, "twice"),
        ("colon-in-name", 6, "quote"),
        ("apostrophe", 6, "apostrophe"),
        ("tab", 6, "tab"),
        ("misspelt-key", 7, "did you mean 'abilities'"),
        ("misspelt-zone", 10, "did you mean 'burrow'"),
        ("unknown-card", 16, "did you mean 'lantern'"),
        ("true-for-number", 15, "number"),
        ("no-space-after-colon", 10, "space"),
    ],
)
def test_a_mistake_is_named_at_its_line(name, line, word):
    file = FILES / f"{name}.yaml"
    with pytest.raises(rr.RulesError) as caught:
        rr.load_rules(file)
    first = caught.value.problems[0]
    assert (first.file, first.line) == (str(file), line)
    assert word in first.message.lower()
    assert first.excerpt == file.read_text().splitlines()[line - 1]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("  ", "\u00a0\u00a0"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-32"),
        f"# café\n{CLEAN}".encode("cp1252"),
        f"```yaml\n{CLEAN}```\n",
        f"---\n{CLEAN}...\n",
    ],
)
def test_odd_but_clear_ways_of_saving_load_alike(saved):
    assert rr.parse_rules(saved) == rr.parse_rules(CLEAN)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("", "empty"),
        ("# nothing\n", "empty"),
        (CLEAN.replace("extends: base", "extends: \u201cbase\u201d"), "quote"),
        (CLEAN.replace("    abilities", "     abilities"), "indent"),
        (CLEAN.replace("    abilities", "  abilities"), "indent"),
        (CLEAN.replace("when:", "When:"), "lower case"),
        (CLEAN.replace("burrow", "Burrow"), "lower case"),
        (f"<<<<<<< ours\n{CLEAN}=======\n>>>>>>> theirs\n", "conflict"),
        (f"{CLEAN}---\n{CLEAN}", "document"),
        ("extends: base\nname: *nowhere", "&nowhere"),
        ("extends: base\nmeta: !!python/object:os.system x", "tag"),
        ("name: Mine\nrabbits: {x: {}}", "extends: base"),
        ("format: 2\nextends: base", "upgrade"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "text"),
    ],
)
def test_a_file_that_cannot_load_gets_its_cause(text, word):
    assert word in " ".join(problem.message for problem in problems(text)).lower()


def test_scalars_are_read_as_editors_show_them():
    meta = rr.parse_rules("extends: base\nmeta: [no, 010, 1:30, 2026-01-01, true]").meta
    assert meta == ["no", 10, "1:30", "2026-01-01", True]


def test_all_problems_come_at_once():
    text = (
        CLEAN.replace("burrow", "burow").replace("saw-2", "sow-2").replace("format: 1", "limit: 1")
    )
    assert [problem.line for problem in problems(text)] == [1, 10, 14]


BOMB = "meta:\n  a0: &a0 [x, x]\n" + "".join(
    f"  a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30)
)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("#" * 1_000_001, "1 MB"),
        ("meta: " + "[" * 41 + "]" * 41, "40 levels"),
        (BOMB, "100,000"),
        ("deck: {add: [{rabbit: normal-1, weapon: saw-2, count: 4990}]}", "5,000"),
        ("limits: {path_length: 11}", "limit is 10"),
    ],
    ids=["size", "depth", "nodes", "cards", "path"],
)
def test_limits_are_stated_when_passed(text, word):
    assert word in problems(f"extends: base\n{text}")[0].message


def test_a_problem_cannot_steer_a_terminal():
    shown = str(rr.RulesError(problems('extends: base\n"\\e[2J": 1')))
    assert "[2J" in shown and "\x1b" not in shown


SOURCES = [CLEAN, *(bundled()[name].read_text("utf-8") for name in ("tool-shed", "ace-pilots"))]
BITS = [*":-[]{},#&*!|>'\"\n\t 0", "null", "true", "this", "<<: ", "- ", "99999999999", "\u2014"]


@settings(max_examples=300)
@given(st.integers(0, 2**32), st.text(max_size=3))
def test_a_mutated_file_loads_or_raises_rules_error(seed, noise):
    rng = random.Random(seed)
    text = rng.choice(SOURCES).partition("\ntests:")[0]
    for _ in range(rng.randint(1, 3)):
        at, words = rng.randrange(len(text)), text.split()
        end = at + rng.choice([0, 1, 5, 60])
        edits = [
            text[:at] + rng.choice([*BITS, noise, ""]) + text[end:],
            text.replace(rng.choice(words), rng.choice([*words, *BITS]), 1),
        ]
        text = rng.choice(edits)
    try:
        assert rr.catalog(rr.parse_rules(text))
    except rr.RulesError as error:
        found = error.problems
    else:
        return
    assert found and all(problem.line >= 1 and problem.column >= 1 for problem in found)
    assert not any(word in p.message for p in found for word in ("pydantic", "Input should"))
