import inspect
import io
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft7Validator

import rabbitz_rules as rr
from rabbitz_rules.cli.rpc import server as rpc
from tests.support.playing import LOOPING, ROOT, shield_chain


def talk(*lines):
    sink = io.BytesIO()
    rpc.serve(
        io.BytesIO(
            b"\n".join(x if isinstance(x, bytes) else json.dumps(x).encode() for x in lines)
        ),
        sink,
    )
    return [json.loads(line) for line in sink.getvalue().splitlines()]


def ask(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


def results(*requests):
    return [reply["result"] for reply in talk(*requests)]


def test_several_games_run_at_once_and_match_the_library():
    variant = "extends: tool-shed\nlimits: {hand_limit: 2}"
    game = rr.Game(rr.parse_rules(variant), seed=2**64 - 1)
    game.play("pass")
    one, two, _, view, events, moves, save, position, catalog, other = results(
        ask("game.new", seed=1),
        ask("game.new", rules=variant, seed=str(2**64 - 1)),
        ask("game.play", game=2, move="pass"),
        ask("game.view", game=2.0, player=0.0),
        ask("game.events", game=2, player=0, since=2),
        ask("game.legal_moves", game=2),
        ask("game.save", game=2),
        ask("game.position", game=2),
        ask("game.catalog", game=2),
        ask("game.view", game=1),
    )
    assert (one["game"], two["game"], other) == (1, 2, rr.Game(seed=1).view().to_dict())
    assert (view, save, position) == (game.view(0).to_dict(), game.to_json(), game.position())
    assert events == [event.to_dict() for event in game.events(0, 2)]
    assert moves == [move.to_dict() for move in game.legal_moves()]
    assert catalog["harpoon"]["name"] == "Harpoon"


def test_games_can_be_loaded_copied_sampled_undone_and_closed():
    game = shield_chain()
    loaded, clone, sample, refusal, move, undone, closed, started, checked = results(
        ask("game.load", save=game.to_json()),
        ask("game.clone", game=1),
        ask("game.sample", game=1, player=0, seed=1),
        ask("game.why_not", game=1, move="decline", player=0),
        ask("bot.choose", game=1, bot="search:2", seed=1),
        ask("game.undo", game=2),
        ask("game.close", game=1),
        ask("game.from_position", position={"turn": None}),
        ask("rules.check", rules="extends: bse"),
    )
    assert loaded["decision"] == clone["decision"] == sample["decision"] == game.decision.to_dict()
    assert (refusal["code"], undone["decision"]["kind"], closed) == ("wrong_player", "action", None)
    assert move in game.legal_moves() and started["result"]["winners"] == [0, 1]
    assert "Did you mean 'base'" in checked["problems"][0]["message"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (b"{", -32700),
        (b"\xff\xfe", -32700),
        (b"[" * 100_000, -32700),
        (b'{"jsonrpc": "2.0", "id": NaN, "method": "game.new"}', -32700),
        (b'{"jsonrpc": "2.0", "id": 1e999, "method": "game.new"}', -32700),
        (b" " * rpc.MAX_LINE + b"{}", -32600),
        ([], -32600),
        ([1] * (rpc.MAX_BATCH + 1), -32600),
        (ask("game.new", names=[1] * 100_000), -32600),
        (7, -32600),
        ({"id": 1, "method": "game.new"}, -32600),
        (ask("game.new") | {"params": 3}, -32600),
        (ask("game.new") | {"id": []}, -32600),
        (ask("_game"), -32601),
        (ask("game.view"), -32602),
        (ask("game.view", game="1"), -32602),
        (ask("game.new", players=True), -32602),
        (ask("game.new", self=1), -32602),
        (ask("game.play", game=1, move="charge"), -32001),
        (ask("game.new", rules="extends: ./secret.yaml"), -32002),
        (ask("game.view", game=9), -32003),
        (ask("bot.choose", game=1, bot="os:getcwd"), -32003),
        (ask("game.load", save="{}"), -32004),
        (ask("game.new", rules=LOOPING.replace("after_pass", "setup")), -32005),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_line_gets_its_code_and_the_server_goes_on(line, code):
    _, bad, good = talk(ask("game.new"), line, ask("game.view", game=1))
    assert bad["error"]["code"] == code and "result" in good


def test_a_host_gets_facts_moves_and_a_fair_take_back():
    position = {"paths": [["normal-3/saw-2", "normal-2/saw-2"], []], "charged": [True, False]}
    _, weak, _, moves, unfair, fair, rewinds = talk(
        ask("game.from_position", position=position | {"turn": 0}),
        ask("game.play", game=1, move="super A1 A2"),
        ask("game.play", game=1, move="pass"),
        ask("game.moves", game=1),
        ask("game.undo", game=1, player=1),
        ask("game.undo", game=1, player=0),
        ask("game.rewinds", game=1),
    )
    assert weak["error"]["data"]["facts"] == {"cards": [0, 1], "needed": 5, "strength": 4}
    assert moves["result"] == [{"player": 0, "text": "pass"}]
    assert unfair["error"]["data"]["code"] == "not_your_move"
    assert fair["result"]["decision"]["player"] == 0 and rewinds["result"] == [1]


def test_rules_are_a_bundled_name_a_text_or_an_object():
    named, misspelt, data = results(
        ask("rules.check", rules="tool-shed"),
        ask("rules.check", rules="tool-shd"),
        ask("rules.check", rules={"extends": "base", "limits": {"draws": 0}}),
    )
    assert named == {"problems": [], "warnings": []}
    assert "Did you mean 'tool-shed'?" in misspelt["problems"][0]["message"]
    assert "limits.draws" in data["problems"][0]["message"]
    assert (
        "Did you mean 'tool-shed'?"
        in talk(ask("game.new", rules="tool-shd"))[0]["error"]["message"]
    )


def test_every_method_takes_and_gives_what_the_discovered_document_says():
    requests = [
        ask("rpc.discover"),
        ask("game.new", rules="tool-shed", seed="1", names=["Ann", "Ben"]),
        ask("game.load", save=shield_chain().to_json()),
        ask("game.from_position", position={"turn": None}),
        ask("rules.check", rules="extends: bse"),
        ask("game.sample", game=1, player=None),
        ask("game.play", game=1, move="pass"),
        ask("game.why_not", game=1, move="fly"),
        ask("bot.choose", game=1),
        *(ask(f"game.{name}", game=1) for name in ("clone", "catalog", "view", "events", "save")),
        *(ask(f"game.{name}", game=1) for name in ("rules", "moves", "legal_moves")),
        ask("game.names", game=1, lang="es"),
        ask("languages.list"),
        *(ask(f"game.{name}", game=1) for name in ("undo", "rewinds", "position", "close")),
    ]
    answers = results(*requests)
    document = answers[0]
    methods = {method["name"]: method for method in document["methods"]}
    assert methods.keys() == {request["method"] for request in requests}

    def fits(value, described):
        schema = described["schema"] | {"components": document["components"]}
        return Draft7Validator(schema).is_valid(value)

    for request, answer in zip(requests, answers, strict=True):
        method, given = methods[request["method"]], request["params"]
        assert fits(answer, method["result"]) and not fits(0.5, method["result"])
        for param in method["params"]:
            assert param["description"]
            assert (
                fits(given[param["name"]], param)
                if param["name"] in given
                else not param["required"]
            )


def test_a_game_opens_in_the_language_that_is_asked_for():
    refused, *opened = talk(
        ask("game.new", lang="xx"),
        ask("game.new", seed=1, lang="es"),
        ask("game.from_position", position={}, lang="es"),
        ask("game.load", save=rr.Game(seed=1).to_json(), lang="es"),
        ask("game.clone", game=1, lang="es"),
        ask("game.sample", game=1, player=0, lang="es"),
    )
    assert refused["error"]["data"]["type"] == "SetupError"
    assert [reply["result"]["game"] for reply in opened] == [1, 2, 3, 4, 5]
    assert {reply["result"]["decision"]["prompt"] for reply in opened} == {"Elige una acción."}


def test_notifications_get_no_reply_and_batches_get_one():
    silent = {"jsonrpc": "2.0", "method": "game.new"}
    (batch,) = talk(
        silent, b"", [silent], [ask("game.view") | {"id": "x", "params": [2]}, silent, 1]
    )
    assert [(reply["id"], "result" in reply) for reply in batch] == [("x", True), (None, False)]


def test_a_notification_gets_no_reply_however_large():
    silent = {"jsonrpc": "2.0", "method": "game.new"}
    many, long = {"names": [1] * 100_000}, {"rules": "#" * rpc.MAX_LINE}
    assert talk(silent | {"params": many}, silent | {"params": long}, [silent] * 1001) == []
    (refused,) = talk(silent | {"params": long, "id": 1})
    assert refused["error"]["code"] == -32600


def test_reactions_are_hidden_unless_that_is_turned_off():
    table = {"position": {"charged": [True, True]}}
    replies = results(
        ask("game.new"),
        ask("game.from_position", **table),
        ask("game.new", hide_reactions=False),
        *(ask("game.save", game=number) for number in (1, 2, 3)),
    )
    assert [json.loads(save)["hide_reactions"] for save in replies[3:]] == [True, True, False]


(DOCUMENT,) = results(ask("rpc.discover"))


def listed_codes(name):
    (method,) = (method for method in DOCUMENT["methods"] if method["name"] == name)
    errors = DOCUMENT["components"]["errors"]
    return {errors[error["$ref"].rpartition("/")[2]]["code"] for error in method["errors"]}


def test_the_document_lists_errors_and_speaks_draft_7():
    def keywords(schema):
        yield from schema
        inner = [*schema.get("properties", {}).values(), *schema.get("anyOf", ())]
        for key in ("items", "additionalProperties"):
            inner += schema[key] if isinstance(schema.get(key), list) else [schema.get(key)]
        yield from (word for one in inner if isinstance(one, dict) for word in keywords(one))

    used = {word for one in DOCUMENT["components"]["schemas"].values() for word in keywords(one)}
    assert "additionalItems" in used and used <= Draft7Validator.META_SCHEMA["properties"].keys()
    assert listed_codes("game.play") == {-32001, -32003, -32005}


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3)
    ),
    max_leaves=4,
)
TABLE = rpc.method_table()


@given(st.data())
def test_no_parameters_cause_an_error_that_the_document_does_not_list(data):
    requests = [ask("game.new")]
    for name, method in TABLE.items():
        known = inspect.signature(method).parameters
        if not known:
            continue
        params = data.draw(st.dictionaries(st.sampled_from([*known]), JSON, max_size=2))
        requests.append(ask(name, **({"game": 1} if "game" in known else {}) | params))
    for request, reply in zip(requests, talk(*requests), strict=True):
        if "error" in reply:
            assert reply["error"]["code"] in {-32602, *listed_codes(request["method"])}


def test_the_manual_lists_every_method_with_its_parameters():
    rows = re.findall(
        r"^\| `(\w+\.\w+)` \| (.*?) \|", (ROOT / "docs/rpc.md").read_text("utf-8"), re.M
    )
    listed = {name: re.findall(r"`(\w+)`", params) for name, params in rows}
    assert listed == {
        name: list(inspect.signature(method).parameters) for name, method in TABLE.items()
    }
