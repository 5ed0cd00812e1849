"""The pages for look-up leave out no option, field or kind of event."""

import re
from dataclasses import fields
from typing import get_args

import pytest
import typer.main

import rabbitz_rules as rr
from rabbitz_rules import cli, prints
from rabbitz_rules.game.base.records import DecisionKind, MoveInfo, Purpose, Why
from rabbitz_rules.rules.scenario import Position
from tests.support.playing import ROOT

COMMANDS = typer.main.get_command(cli.app).commands


def words_of(page):
    """Every word that a page sets as code, with a flag's dashes."""
    code = re.findall(r"```.*?```|`[^`]+`", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)
    return set(re.findall(r"[\w-]+", " ".join(code)))


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_of_a_command_is_listed(name):
    listed = words_of("table.md" if name == "table" else "commands.md")
    options = [p.opts for p in COMMANDS[name].params if p.opts[0].startswith("-")]
    assert name in listed and [flags for flags in options if listed.isdisjoint(flags)] == []


def test_the_api_page_has_every_field_and_word():
    records = rr.View, rr.Stats, rr.Card, rr.Decision, rr.Result, rr.Entry, rr.Place, MoveInfo
    wanted = {field.name for record in records for field in fields(record)}
    wanted |= {word for words in (DecisionKind, Purpose, Why) for word in get_args(words)}
    assert {*wanted, *Position.model_fields, *prints.__all__} - words_of("api.md") == set()


def test_the_embedding_page_has_every_event():
    assert {event.__name__ for event in get_args(rr.Event)} - words_of("embedding.md") == set()
