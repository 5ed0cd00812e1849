"""The strategies themselves: what they invent loads, fires, and leaves no word out."""

import json
import re
from collections import Counter
from contextlib import suppress

from hypothesis import given, settings

import rabbitz_rules as rr
from tests.support.inventing import drafts, trials
from tests.support.playing import ROOT
from tests.support.traits import maps_in


def test_nine_in_ten_invented_files_load():
    loaded = Counter()

    @settings(max_examples=50, derandomize=True)
    @given(drafts())
    def load(variant):
        try:
            loaded[bool(variant.rules)] += 1
        except rr.RulesError:
            loaded[False] += 1

    load()
    assert loaded[True] >= 0.9 * loaded.total()


def test_many_invented_abilities_fire():
    fired = Counter()

    @settings(max_examples=60, derandomize=True)
    @given(trials())
    def play(trial):
        variant, plans = trial
        used = set()
        for plan in list(dict.fromkeys(plans))[:5]:
            if game := plan.start(variant.rules):
                with suppress(rr.EffectLoop):
                    for move in plan.moves(game):
                        game.play(move)
                used |= {(e.source, e.ability) for e in game.events() if e.type == "ability_used"}
        fired.update(ability in used for ability in variant.triggered)

    play()
    # About a third fire, but so few examples scatter from a fifth to a half.
    assert fired[True] >= 0.15 * fired.total()


def words_under(schema, part, visited):
    """The keys and fixed values that a part of the schema allows, at any depth."""
    for found in maps_in(part):
        yield from found.get("properties", ())
        yield from found.get("enum", [found.get("const")])
        if (name := found.get("$ref", "").rpartition("/")[2]) and name not in visited:
            visited.add(name)
            yield from words_under(schema, schema["$defs"][name], visited)


def test_the_strategies_name_every_word_of_the_language():
    schema = json.loads((ROOT / "schemas/rules.schema.json").read_text("utf-8"))
    abilities = schema["$defs"]["Definition"]["properties"]["abilities"]
    words = {word for word in words_under(schema, abilities, set()) if isinstance(word, str)}
    source = "".join(f.read_text("utf-8") for f in (ROOT / "tests/support/inventing").glob("*.py"))
    named = {a or b for a, b in re.findall(r'"(\w+)"|(\w+?)_?=', source)}
    assert {"move", "robot_end"} < words and not words - named
