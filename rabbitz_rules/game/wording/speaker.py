"""What a language calls the cards, players and places of one game."""

import re
from collections import ChainMap
from collections.abc import Collection, Sequence
from functools import cached_property
from operator import methodcaller
from typing import NamedTuple

from ...engine.zones import LETTERS
from ...errors import SetupError, suggest
from ...messages import Message, templates
from ...rules.base import SIDE_PATTERN, split_side
from ...rules.models import Definition, MergedRules, definitions, find_mode
from ...rules.text import card_text, own_text, phase_1_text, translations
from ..base.records import HIDDEN, Place
from .language import Language, Teller, language, languages, tags_of

SECTIONS = ("modes", "piles", "counters", "achievements")  # of what has a name and no text
GUARDIAN = templates("Guardian")  # the first person at a table, until they give a name
_USUAL_NAMES = templates(
    {
        "Player": "Player {letter}",
        "Bot": "Bot {letter}",
        "Random": "Random {letter}",
        "Greedy": "Greedy {letter}",
        "Search": "Search {letter}",
    }
)
_COMMON_PLACES = templates(
    {
        "burrow": "the Burrow",
        "discard": "the discard pile",
        "supply": "the supply",
        "lifted": "the table",
    }
)
_SHARED_PLACES = templates(
    {"path": "path {letter}", "orchard": "the Orchard", "area": "the play area"}
)
_OWNED_PLACES = templates(
    {
        "path": "{name}'s path",
        "hand": "{name}'s hand",
        "orchard": "{name}'s Orchard",
        "area": "{name}'s play area",
    }
)
_ENDS = templates(
    {
        "used": "until this effect has been used",
        "turn_end": "until the end of this turn",
        "next_turn_start": "until the start of {name}'s next turn",
        "next_turn_end": "until the end of {name}'s next turn",
    }
)


class Words(NamedTuple):
    """What is written on a card."""

    name: str
    text: tuple[str, ...]
    flavour: str | None


def checked_language(rules: MergedRules, code: str | None) -> Language:
    """Refuse a language that has neither a file nor a card, which is most likely a slip."""
    found = language(code)
    if code is not None and not (found.messages or found.about):
        known = [*languages(), *(tag for *_, d in definitions(rules) for tag in d.translations)]
        if {tags_of(tag)[0] for tag in known}.isdisjoint(found.tags):
            raise SetupError(f"There is no translation into {code!r}. {suggest(code, known)}")
    return found


class Speaker(Teller):
    """Speaks a language about one mode of some rules, and about the players if there are any."""

    def __init__(
        self,
        language: Language,
        rules: MergedRules,
        mode: str | None = None,
        names: Sequence[str] = (),
    ) -> None:
        super().__init__(language)
        self.rules, self.mode = rules, find_mode(rules, mode)
        self.way = rules.modes[self.mode]
        self.players = tuple(map(self.person, names))
        self._sides: dict[str | None, str] = {}
        self._places: dict[tuple[object, ...], str] = {}

    def later(self, method: str, *arguments: object) -> Message:
        """What one of these methods says, for a gap in a `Message`."""
        return Message(getattr(self, method)(*arguments), methodcaller(method, *arguments))

    # Names.

    def own(self, id: str, english: str) -> str:
        """A name or a text that the rules give to what has this id."""
        return self.language.about.get((id, english), english)

    def title(self) -> str:
        return self.own("rules", self.rules.name)

    def named(self, section: str, id: str) -> str:
        """The name of a mode, a pile, a counter or an achievement."""
        return self.own(id, getattr(self.rules, section)[id].name)

    def band(self, id: str) -> str:
        return self.own(id, next(band.name for band in self.way.bands if band.id == id))

    def name(self, card: str | None) -> str:
        """Of a card, a Robot or a house rule. What has an ability but no id is Phase 1."""
        if card is None or card not in self.cards:
            return self.tell("Phase 1")
        return self._given(card).get("name") or self.own(card, self.cards[card].name)

    def side(self, side: str | None) -> str:
        """`saw-2` as `Mechanical Saw 2`."""
        if side not in self._sides:
            if side is None or side == HIDDEN:
                return self.tell("A face-down card")
            card, number = split_side(side)
            shown = number and (self.cards[card].badge or number)
            self._sides[side] = f"{self.name(card)} {shown}" if shown else self.name(card)
        return self._sides[side]

    def source(self, side: str | None) -> str:
        """What has an ability, by its side or its id."""
        return self.side(side) if side else self.name(None)

    def sides(self, sides: Sequence[str]) -> str:
        return self.listed(map(self.side, sides))

    def typed(self, text: str) -> str:
        """A side as it is typed in a move. Its id is English, so other languages give its name."""
        known = re.fullmatch(SIDE_PATTERN, text) and split_side(text)[0] in self.cards
        return self.side(text) if known and self.language.about else text

    def guess(self, word: str) -> str:
        """A card's name, or a tag that several share."""
        cards = [card for card, d in self.cards.items() if word == card or word in d.tags]
        return self.name(cards[0]) if len(cards) == 1 else self.own(word, word.replace("_", " "))

    def person(self, name: str) -> str:
        """A name is its owner's, unless it is one that the library has made up."""
        if name == GUARDIAN:
            return self.tell(GUARDIAN)
        kind, _, letter = name.partition(" ")
        usual = kind in _USUAL_NAMES and len(letter) == 1 and letter in LETTERS
        return self.tell(_USUAL_NAMES[kind], letter=letter) if usual else name

    def player(self, player: int) -> str:
        return self.players[player]

    def place(self, place: Place) -> str:
        if (key := (place.zone, place.seat, place.pile)) not in self._places:
            self._places[key] = self._place(place)
        return self._places[key]

    def _place(self, place: Place) -> str:
        zone, seat = place.zone, place.seat or 0
        if place.pile:
            pile = self.named("piles", place.pile)
            if place.seat is None:
                return self.tell("the {pile} pile", pile=pile)
            return self.tell("{name}'s {pile} pile", name=self.players[seat], pile=pile)
        if zone in _COMMON_PLACES:
            return self.tell(_COMMON_PLACES[zone])
        if self.way.cooperative and zone in _SHARED_PLACES:
            return self.tell(_SHARED_PLACES[zone], letter=LETTERS[seat])
        return self.tell(_OWNED_PLACES[zone], name=self.players[seat])

    def robot(self, path: int) -> str:
        if self.way.cooperative:
            return self.tell("Robot {letter}", letter=LETTERS[path])
        return self.tell("{name}'s Robot", name=self.players[path])

    def lasts(self, until: Collection[str], timer: int, on_player: bool) -> str:
        """How long a grant lasts. `timer` is the player whose turns are counted."""
        if not until:
            return self.tell("for the rest of the game" if on_player else "for good")
        if set(until) == {"turn_end"}:
            return self.tell("this turn")
        ends = [self.tell(_ENDS[end], name=self.players[timer]) for end in _ENDS if end in until]
        return self.listed(ends, either=True)

    # Card text.

    def words(self, card: str) -> Words:
        """Whatever a card has in the language, and the rest as it is written."""
        given, written = self._given(card), self.written(card)
        text = tuple(self.own(card, line) for line in written.text)
        return Words(
            self.name(card),
            _lines(given["text"]) if "text" in given else text,
            given.get("flavour", written.flavour and self.own(card, written.flavour)),
        )

    def written(self, card: str) -> Words:
        """Its author's text, or else a generated sentence for each ability."""
        own, definition = own_text(self.rules, card, self.mode), self.cards[card]
        text = card_text(self.rules, card, self.mode) if own is None else _lines(own)
        return Words(definition.name, text, definition.flavour)

    def is_translated(self, card: str) -> bool:
        """Whether the card shows no words but those of the language."""
        name, text, flavour = self.written(card)
        parts = {"name": [name], "text": text, "flavour": [flavour] if flavour else []}
        return self.language.is_english or all(
            part in self._given(card) or all((card, line) in self.language.about for line in lines)
            for part, lines in parts.items()
        )

    def phase_1(self) -> str:
        return self.own(self.mode, phase_1_text(self.rules, self.mode))

    def translated(self, card: str | None, english: str, ability: int | None = None) -> str | None:
        """What stands for some English that was made from a card's steps, if anything does.

        That is the translation of these very words, or of their ability, or of the whole card.
        """
        about = self.language.about
        if not self.language.tags:
            return None
        if card is None or card not in self.cards:
            whole = phase_1_text(self.rules, self.mode)
            return about.get((self.mode, english)) or about.get((self.mode, whole))
        if "text" in (given := self._given(card)):
            return " ".join(_lines(given["text"]))
        if found := about.get((card, english)):
            return found
        lines = self.written(card).text
        if ability is not None and own_text(self.rules, card, self.mode) is None:
            lines = lines[ability : ability + 1]
        if lines and all((card, line) in about for line in lines):
            return " ".join(about[card, line] for line in lines)
        return None

    def quote(self, card: str | None, english: str) -> str:
        return self.translated(card, english) or english

    @cached_property
    def cards(self) -> dict[str, Definition]:
        return {card: definition for _, card, definition in definitions(self.rules)}

    def _given(self, card: str) -> dict[str, str]:
        """Whichever of its name, text and flavour a card's author has translated."""
        if not (self.language.tags and self.cards[card].translations):
            return {}
        given = translations(self.rules, card, self.mode)
        by_tag = {tags_of(code)[0]: words for code, words in given.items()}
        return dict(ChainMap(*(by_tag.get(tag, {}) for tag in self.language.tags)))


def _lines(text: str) -> tuple[str, ...]:
    return tuple(filter(None, text.splitlines()))
