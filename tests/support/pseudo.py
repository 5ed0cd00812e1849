"""A made-up language with no small Latin letter, in which any English stands out."""

import json
import re
from functools import cache
from io import BytesIO

from babel.messages.pofile import write_po

import rabbitz_rules as rr
from rabbitz_rules.cli.catalogue import collected
from rabbitz_rules.game.wording.language import JOINS, OWN_FOLDER

CODE = "xx"
_LETTERS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβçδéφγħíĵκλμñóπθρšτúνωχýž")

messages = cache(collected)


def _garbled(english):
    parts = re.split(r"\{(\w+)(?::\w+)?\}", english)
    return "".join(f"{{{p}}}" if n % 2 else p.translate(_LETTERS) for n, p in enumerate(parts))


@cache
def _file():
    catalog = type(messages())(fuzzy=False)
    for entry in messages():
        if entry.id and (entry.context, entry.id) != JOINS:
            text = tuple(map(_garbled, entry.id)) if entry.pluralizable else _garbled(entry.id)
            catalog.add(entry.id, text, context=entry.context)
    write_po(written := BytesIO(), catalog)
    return written.getvalue()


def install(folder, monkeypatch):
    (folder / f"{CODE}.po").write_bytes(_file())
    monkeypatch.setenv(OWN_FOLDER, str(folder))


def shortened(name, folder):
    """A rule file with a bundled expansion's own cards alone, for a quick game."""
    usual = {card.text for card in rr.load_rules().deck if not card.initial}
    cards = [card.to_dict() for card in rr.load_rules(name).deck if card.text not in usual]
    file = folder / "1.yaml"
    file.write_text(json.dumps({"extends": name, "name": "1", "deck": {"only": cards}}))
    return file


def english_in(text):
    return set(re.findall(r"[A-Za-z]*[a-z][A-Za-z]*", text)) - {"x"}  # as in 2 x Kit
