"""Rewrite the generated parts of docs/reference: `python -m tests.docs.reference`.

A line `<!-- words: NAME -->` is followed by the table of that name, made from the words' own
docstrings, and then by a block of examples. The examples are written by hand, but the card text
in the comment above each is generated.
"""

import re
import textwrap
from typing import NamedTuple

import yaml

import rabbitz_rules as rr
from rabbitz_rules.words import language
from rabbitz_rules.words.base import grammar
from rabbitz_rules.words.queries import amount_word, condition_word
from tests.support.playing import ROOT

PAGES = sorted((ROOT / "docs/reference").glob("*.md"))
SECTION = re.compile(r"^<!-- words: (.*?) -->\n.*?^```yaml\n(.*?)^```\n", re.MULTILINE | re.DOTALL)
EXAMPLE = re.compile(r"^# `(\w+)`, on an? ([\w ]+):.*\n(?:#.*\n)*((?:[- ].*\n)+)", re.MULTILINE)
FAMILIES = {
    "RabbitZ": "rabbits",
    "weapon": "weapons",
    "pilot": "robots",
    "house rule": "house_rules",
}
# What the examples take for granted: a kind of counter that gets used, tokens, a pile and teams.
FRAME = """
extends: base
counters: {fuse: {name: Fuse}}
supply: {normal-1: 4}
piles: {cage: {}}
modes:
  teams:
    players: {at_least: 4, at_most: 4}
    teams: 2
    phase_1: [move: {from: burrow, to: my_path}]
house_rules:
  sparks: {abilities: [{when: after_pass, do: [mark: {counter: fuse, of: my_path, add: 1}]}]}
"""
WORDS = language.reference()


def keys(model):
    return {field.alias or name: field.description for name, field in model.model_fields.items()}


def keys_under(step):
    return keys(grammar.STEPS.words[step].model_fields[step].annotation)


def keys_beside(family, spelling):
    (word,) = (word for word in WORDS[family] if word.spelling == spelling)
    return {key: meaning for key, meaning in word.keys.items() if key != spelling}


TABLES = {
    **{family: {word.spelling: word.meaning for word in words} for family, words in WORDS.items()},
    "keys of a trigger": keys_beside("abilities", "when"),
    "keys of a passive": keys_beside("abilities", "change"),
    "keys of for": keys_beside("steps", "for"),
    "keys of a pick": keys_under("move"),
    "keys of mark": keys_under("mark"),
    "keys of grant": keys_under("grant"),
    "keys of resolve": keys_under("resolve"),
    "arithmetic": keys(amount_word.Amount),
    "bounds": keys(condition_word.Bounded),
}


class Example(NamedTuple):
    word: str
    holder: str  # a key of FAMILIES
    source: str  # a YAML list of one ability


def examples(block):
    return [Example(*found) for found in EXAMPLE.findall(block)]


def rules_with(shown):
    """Rules in which each example is the one ability of a card, `example_0` and so on."""
    file = yaml.safe_load(FRAME) | {"deck": {"add": []}}
    for number, example in enumerate(shown):
        family, name = FAMILIES[example.holder], f"example_{number}"
        file.setdefault(family, {})[name] = {"abilities": yaml.safe_load(example.source)}
        if family in ("rabbits", "weapons"):
            card = {"rabbit": "normal-2", "weapon": "saw-2", family[:-1]: f"{name}-2"}
            file["deck"]["add"].append(card)
    return rr.parse_rules(file)


def table(name):
    rows = [
        (f"`{word}`", re.sub(r"'(\w[\w ]*)'(?!\w)", r"`\1`", meaning))
        for word, meaning in TABLES[name].items()
    ]
    return "| word | meaning |\n|---|---|\n" + "".join(f"| {a} | {b} |\n" for a, b in rows)


def current(page):
    """A page's text with its generated parts as they should be, and its examples as rules."""
    text = page.read_text("utf-8")
    shown = examples(text)
    rules = rules_with(shown)
    cards = rr.catalog(rules, "teams")

    def commented(example):
        (reads,) = cards[f"example_{shown.index(example)}"].text
        comment = f"`{example.word}`, on a {example.holder}: {reads}"
        lines = (line for part in comment.splitlines() for line in textwrap.wrap(part, 98))
        return "".join(f"# {line}\n" for line in lines) + example.source

    def section(found):
        block = "\n".join(map(commented, examples(found[2])))
        return f"<!-- words: {found[1]} -->\n\n{table(found[1])}\n```yaml\n{block}```\n"

    return SECTION.sub(section, text), rules


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(current(page)[0], "utf-8")
