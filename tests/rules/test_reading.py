"""Files as people really save and mistype them."""

import json
import random
from pathlib import Path

import pytest
import yaml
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
        (CLEAN.replace("when:", "wh\u200ben:"), "invisible"),
        (CLEAN.replace("burrow", "burrow\u2060"), "invisible"),
        (CLEAN.replace("    abilities", "\u200b    abilities"), "invisible"),
        (CLEAN.replace("burrow", "\u2018burrow\u2019"), "curly"),
        (CLEAN.replace("burrow", "Burrow"), "lower case"),
        (f"<<<<<<< ours\n{CLEAN}=======\n>>>>>>> theirs\n", "conflict"),
        (f"{CLEAN}---\n{CLEAN}", "document"),
        ("extends: base\nname: *nowhere", "&nowhere"),
        ("extends: base\nmeta: !!python/object:os.system x", "tag"),
        ("name: Mine\nrabbits: {x: {}}", "extends: base"),
        ("format: 2\nextends: base", "upgrade"),
        ('{\n\t"extends": "base" "name": "A"\n}', "comma"),
        ('// mine\n{\n\t"extends": "base"\n}', "comment"),
        ("extends: base\nlimits: {draws: 1\nname: A", "never closed"),
        (b"# nothing yet\n", "empty"),
        (b"extends: base\nname: A\0", "u+0000"),
        (CLEAN.encode("utf-16")[:-1], "encoding"),
        (CLEAN.encode("utf-16-le"), "save it as utf-8"),
        (CLEAN.encode("utf-16-be"), "save it as utf-8"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "text"),
    ],
)
def test_a_file_that_cannot_load_gets_its_cause(text, word):
    assert word in " ".join(problem.message for problem in problems(text)).lower()


def test_scalars_are_read_as_editors_show_them():
    meta = rr.parse_rules("extends: base\nmeta: [no, 010, 1:30, 2026-01-01, true]").meta
    assert meta == ["no", 10, "1:30", "2026-01-01", True]


TEXTS = [
    "Who Goes There?",
    "Saw\u2122",
    "Pr\u00eat\u00a0?",
    "\u201cHop!\u201d",
    "Zauber\u00adhase",
    "\u0141ukasz \U0001f430",
    "\u514e\u3000\u30ed\u30dc" * 20,
    "\u00e9" * 30,
    "\u00bd\u00d7\u00be \u20ac\u2122\u2026" * 9,
    " ".join(["tr\u00e8s\u202f! long"] * 12),
]
WRITERS = {
    "block": lambda data: yaml.safe_dump(data, allow_unicode=True),
    "flow": lambda data: yaml.safe_dump(data, allow_unicode=True, default_flow_style=True),
    "literal": lambda data: yaml.safe_dump(data, allow_unicode=True, default_style="|"),
    "escaped": lambda data: yaml.safe_dump(data, canonical=True),
    "json": lambda data: json.dumps(data, separators=(",", ":"), ensure_ascii=False),
    "json-with-tabs": lambda data: json.dumps(data, indent="\t"),
}


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_what_another_tool_writes_loads_alike(write):
    meta = [*TEXTS, 1e-7, 0.5, -3, True, None, "null", "5"]
    data = {"extends": "base", "meta": meta, "rabbits": {"normal": {"name": TEXTS[1]}}}
    rules = rr.parse_rules(write(data))
    assert rules.meta == meta and rules == rr.parse_rules(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_no_text_is_mistaken_for_another_encoding(encoding):
    for text in [
        text for text in TEXTS if text.encode(encoding, "ignore").decode(encoding) == text
    ]:
        for end in ("", "\n"):  # an even and an odd number of bytes
            rules = rr.parse_rules(f'extends: base\nmeta: "{text}"{end}'.encode(encoding))
            assert rules.meta == text
            warned = encoding == "cp1252" and not text.isascii()
            assert [warning.line for warning in rules.warnings] == [2] * warned


@pytest.mark.parametrize(
    ("typed", "meta"),
    [
        ("{name: Who Goes There?}", {"name": "Who Goes There?"}),
        ("{do:[x], b:}", {"do": ["x"], "b": None}),
        ("{a:\t1}", {"a": 1}),
        ('{a:\u00a0&x\u00a0"b\u00a0c",\u00a0d:\u00a0*x}', {"a": "b\u00a0c", "d": "b\u00a0c"}),
        ("|\u00a0# note\n\u00a0\u00a0a\u00a0b\n", "a\u00a0b\n"),
        ("[\U0001f430,\u00a0a\u00a0b,\u00a01e5]", ["\U0001f430", "a\u00a0b", "1e5"]),
    ],
)
def test_typed_text_is_kept_and_its_layout_forgiven(typed, meta):
    assert rr.parse_rules(f"extends: base\nmeta: {typed}").meta == meta


def test_curly_quotes_around_a_name_are_kept_with_a_warning():
    rules = rr.parse_rules("extends: base\nname: \u201cMine\u201d")
    assert rules.name == "\u201cMine\u201d" and "curly" in rules.warnings[0].message


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("description: {}", "description"),
        ("weapons:\n  saw:\n    text: {}", "text"),
        ("weapons:\n  saw:\n    flavour: {}", "flavour"),
        ("weapons:\n  saw:\n    translations:\n      es:\n        text: {}", "text"),
    ],
)
def test_prose_that_a_comment_cuts_short_gets_a_warning(line, key):
    def warnings(typed):
        return rr.parse_rules("extends: base\n" + line.format(typed)).warnings

    (warning,) = warnings("Take card #1 and discard it")
    assert f"the {key} is just 'Take card'" in warning.message
    assert warning.line == line.count("\n") + 2
    assert not warnings('"Take card #1"') and not warnings("Take a card  # to be shortened")


def test_a_mistake_is_found_past_a_line_that_only_one_parser_reads():
    for line in ("meta: {a: Who?}", "meta: {a:[b]}"):
        assert problems(f"extends: base\n{line}\nname: A: B\n")[0].line == 3


@pytest.mark.parametrize("section", ["limits", "rabbits"])
def test_only_the_first_hundred_problems_are_worked_out(section):
    found = problems(f"extends: base\n{section}:\n" + "".join(f"  k{n}:\n" for n in range(3000)))
    assert len(found) == 101 and "more problems" in found[-1].message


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
        (f"meta: [&a {'x' * 100_000}{', *a' * 50}]", "5 MB"),
        ("meta: [{a:},\u00a0" + "[" * 900_000, "40 levels"),
        ("deck: {add: [{rabbit: normal-1, weapon: saw-2, count: 4990}]}", "5,000"),
        ("limits: {path_length: 11}", "limit is 10"),
    ],
    ids=["size", "depth", "nodes", "text", "depth-in-pasted-text", "cards", "path"],
)
def test_limits_are_stated_when_passed(text, word):
    assert word in problems(f"extends: base\n{text}")[0].message


def test_a_problem_cannot_steer_a_terminal():
    shown = str(rr.RulesError(problems('extends: base\n"\\e[2J": 1')))
    assert "[2J" in shown and "\x1b" not in shown


SOURCES = [CLEAN, *(bundled()[name].read_text("utf-8") for name in ("tool-shed", "ace-pilots"))]
BITS = [*":-[]{},#&*!|>'\"\n\t 0", "null", "true", "this", "<<: ", "- ", "99999999999", "\u2014"]


@settings(max_examples=100)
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
