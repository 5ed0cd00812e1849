import json

import pytest
import yaml
from hypothesis import given
from jsonschema import Draft202012Validator

import rabbitz_rules as rr
from rabbitz_rules import lab
from rabbitz_rules.cli.schemas import generated
from rabbitz_rules.lab.schema_files import MODELS
from rabbitz_rules.rules.bundled import SCHEMAS, bundled
from tests.support import inventing
from tests.support.playing import LOOPING, ROOT, games, play_on

STORED = {name: json.loads((SCHEMAS / f"{name}.schema.json").read_text()) for name in MODELS}
CHECK = {name: Draft202012Validator(stored) for name, stored in STORED.items()}


def fields(node):
    if isinstance(node, dict):
        yield from node.get("properties", {}).items()
    for child in (
        node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    ):
        yield from fields(child)


def test_the_stored_files_are_the_generated_ones():
    stored = {file.name: json.loads(file.read_text()) for file in SCHEMAS.glob("*.json")}
    assert stored == generated(), "run `make schemas`"


@pytest.mark.parametrize("name", MODELS)
def test_a_schema_describes_every_field(name):
    Draft202012Validator.check_schema(STORED[name])
    assert [key for key, field in fields(STORED[name]) if not field.get("description")] == []


@pytest.mark.parametrize("file", [*bundled().values(), *(ROOT / "tests/scenarios").iterdir()])
def test_schema_and_loader_accept_the_projects_own_files(file):
    CHECK["rules"].validate(yaml.safe_load(file.read_text("utf-8")))
    assert not rr.load_rules("base" if file.stem == "modes" else file).warnings


@given(inventing.variants())
def test_schema_and_loader_accept_invented_files(variant):
    CHECK["rules"].validate(variant.file)
    CHECK["rules"].validate(variant.rules.to_dict())


def ability(text):
    return f"house_rules: {{x: {{abilities: [{text}]}}}}"


@pytest.mark.parametrize(
    "text",
    [
        "format: 2",
        "colour: red",
        "name: 7",
        "limits: {path_length: 11}",
        "limits: {hand_limit: true}",
        "limits: {hand_limit: '4'}",
        "rabbits: {Bad: {}}",
        "rabbits: {x: {abilites: []}}",
        "deck: {add: [{rabbit: normal, weapon: saw-2}]}",
        "deck: {add: [{rabbit: normal-1}]}",
        "deck: {add: [{rabbit: normal-1, weapon: saw-2, count: 0}]}",
        "deck: {remove: [{rabbit: normal, count: most}]}",
        "tests: [{moves: [pass]}]",
        ability("{when: never, do: [act_again]}"),
        ability("{when: turn_start}"),
        ability("{when: turn_start, do: []}"),
        ability("{when: turn_start, do: [act_again: false]}"),
        ability("{when: turn_start, do: [move: {from: burow, to: discard}]}"),
        ability("{when: turn_start, do: [move: {from: burrow}]}"),
        ability("{when: turn_start, use_when: action, do: [act_again]}"),
        ability("{change: draws}"),
        ability("{change: draws, add: 1, set: 1}"),
        ability("{forbid: hit, where: {strength: {}}}"),
        ability("{forbid: hit, only_if: {}}"),
        ability("{change: draws, add: {count: paths, total: points}}"),
    ],
)
def test_schema_and_loader_refuse_the_same_files(text):
    text = f"extends: base\n{text}"
    assert not CHECK["rules"].is_valid(yaml.safe_load(text))
    with pytest.raises(rr.RulesError):
        rr.parse_rules(text)


def as_json(record):
    data = record.to_dict()
    assert json.loads(json.dumps(data)) == data
    return data


@given(games())
def test_all_that_a_game_gives_out_passes_its_schema(game):
    CHECK["view"].validate(as_json(game.view(0)))
    for event in game.events(0)[-12:]:
        CHECK["event"].validate(as_json(event))
    for move in game.legal_moves():
        CHECK["move"].validate(as_json(move))
    if game.decision:
        CHECK["decision"].validate(as_json(game.decision))
    if game.over or game.decision.kind == "action":
        CHECK["position"].validate(game.position())


def with_later_fields(data):
    if isinstance(data, dict):
        return {key: with_later_fields(value) for key, value in data.items()} | {"later": 1}
    return [with_later_fields(item) for item in data] if isinstance(data, list) else data


def test_the_schemas_accept_what_a_later_release_may_add():
    game = rr.Game(seed=1)
    moved = next(event for event in game.events() if event.type == "moved").to_dict()
    later = {"type": "teleported", "index": 7, "text": "Zap."}
    for event in (later, with_later_fields(moved), moved | {"reason": "magic"}):
        CHECK["event"].validate(event)
    CHECK["decision"].validate(game.decision.to_dict() | {"kind": "bid", "later": 1})
    CHECK["move"].validate(with_later_fields(game.legal_moves()[0].to_dict()))
    CHECK["view"].validate(with_later_fields(game.view(0).to_dict()))
    CHECK["save"].validate(json.loads(game.to_json()) | {"later": 1})


def test_a_known_event_must_still_have_its_fields():
    assert not CHECK["event"].is_valid({"type": "moved", "index": 7, "text": "Zap."})
    assert not CHECK["event"].is_valid({"type": "teleported"})


def test_saves_profiles_catalogs_and_studies_pass_their_schemas():
    rules, profile = rr.load_rules(), rr.Profile()
    game = play_on(rr.Game(seed=1))
    profile.record(game, 0)
    CHECK["save"].validate(json.loads(game.to_json()))
    CHECK["profile"].validate(json.loads(profile.to_json()))
    for entry in rr.catalog(rules).values():
        CHECK["entry"].validate(as_json(entry))
    CHECK["simulation"].validate(
        as_json(lab.simulate(rr.parse_rules(LOOPING), games=2, bot="random"))
    )
    CHECK["comparison"].validate(as_json(lab.compare(rules, rules, games=30, bot="random")))
