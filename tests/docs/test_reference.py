"""The reference has every word, as its class describes it, with an example that works."""

import re

import pytest
from pydantic import TypeAdapter

import rabbitz_rules as rr
from rabbitz_rules.words.language import AnyAbility
from tests.docs.reference import PAGES, SECTION, TABLES, current, examples
from tests.support.playing import play_on

SECTIONS = dict(found for page in PAGES for found in SECTION.findall(page.read_text("utf-8")))


def words(text):
    return set(re.findall(r"\w+", text))


def spellings(schema):
    """Every key and every fixed value that a JSON Schema allows."""
    if isinstance(schema, dict):
        yield from [*schema.get("properties", ()), *schema.get("enum", ()), schema.get("const")]
    for inner in schema.values() if isinstance(schema, dict) else schema:
        if isinstance(inner, dict | list):
            yield from spellings(inner)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_is_current_and_its_examples_can_be_played(page):
    text, rules = current(page)
    assert page.read_text("utf-8") == text, "Run `python -m tests.docs.reference`."
    assert [str(warning) for warning in rules.warnings] == []
    assert play_on(rr.Game(rules, mode="teams", seed=1)).over


@pytest.mark.parametrize("name", TABLES)
def test_each_word_of_a_table_is_in_an_example_below_it(name):
    shown = examples(SECTIONS[name])
    assert set(TABLES[name]) - words(" ".join(example.source for example in shown)) == set()
    assert [example.word for example in shown if example.word not in words(example.source)] == []


def test_every_key_and_value_of_the_language_is_in_an_example():
    language = {w for w in spellings(TypeAdapter(AnyAbility).json_schema()) if isinstance(w, str)}
    shown = [example.source for block in SECTIONS.values() for example in examples(block)]
    assert len(language) > 150 and language - words(" ".join(shown)) == set()
