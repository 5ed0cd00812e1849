"""What one side of a card says."""

import re
from collections import ChainMap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..errors import SetupError, suggest
from ..game.telling.views import catalog
from ..rules.art import Unusable
from ..rules.base import SIDE_PATTERN, split_side
from ..rules.loading import Rules, load_rules
from ..rules.models import find_mode
from .art import Art, read_art

Mark = Literal["", "initial", "token", "discharged"]

_KIND_NAMES = {
    "rabbits": "RabbitZ",
    "weapons": "Weapon",
    "gadgets": "Gadget",
    "robots": "Robot",
    "house_rules": "House rule",
    "side_cards": "Side card",
}
_LIMITS = {
    "path_length": "Spaces on a path",
    "hand_limit": "Hand limit",
    "robot_strength": "Robot strength",
    "draws": "Draws in a turn",
}


@dataclass(frozen=True)
class Face:
    """One side of a card. Faces that are equal look the same."""

    id: str
    family: str
    name: str
    strength: int | None = None
    bonus: int = 0  # how much of a Robot's strength its pilot's text adds
    text: tuple[str, ...] = ()
    flavour: str = ""
    mark: Mark = ""
    art: Art | None = None
    english: bool = True  # in any other language, symbols alone stand for the caption
    expansion: str = ""  # the letters that mark a printed card as new
    badge: str = ""  # what is printed in place of its strength

    @property
    def kind(self) -> str:
        """The family, except that weapons without a strength are gadgets."""
        return "gadgets" if self.family == "weapons" and self.strength is None else self.family

    @property
    def side(self) -> str:
        """The face as decks and moves spell it: `saw-2`, `portal` or `carrot`."""
        numbered = self.family != "robots" and self.strength is not None
        return f"{self.id}-{self.strength}" if numbered else self.id

    @property
    def key(self) -> str:
        """A name that no other face has, and that a file can take."""
        return f"{self.side}.{self.mark}" if self.mark else self.side

    @property
    def number(self) -> str:
        """What its badge shows. A face without a strength has none."""
        return "" if self.strength is None else self.badge or str(self.strength)

    @property
    def title(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name

    @property
    def caption(self) -> str:
        """The words at the foot of the card."""
        mark = self.mark or ("charged" if self.family == "robots" else "")
        parts = (_KIND_NAMES.get(self.kind), mark.capitalize())
        return " · ".join(filter(None, parts)) if self.english else ""

    @property
    def words(self) -> str:
        """All that a designer may have written on it."""
        return " ".join([self.name, *self.text, self.flavour, self.expansion, self.badge])

    @property
    def spoken(self) -> str:
        """The face for a screen reader."""
        return " ".join([". ".join(filter(None, (self.title, self.caption))) + ".", *self.text])


BACK = Face("plain-back", "back", "RabbitZ & Robots")


class Faces:
    """The faces of a rule set, in one mode and language."""

    def __init__(self, rules: Rules, mode: str | None = None, lang: str | None = None) -> None:
        self.rules = rules
        self.mode, self.lang = find_mode(rules, mode), lang
        self.entries = catalog(rules, mode)
        self.languages = _with_fallback(lang or "en")
        self.english = self.languages[-1] == "en"
        self.unusable_art: dict[str, str] = {}  # why, if a file was spoilt since it was loaded
        self._art: dict[str, Art | None] = {}

    def in_mode(self, mode: str) -> "Faces":
        """The same cards in a mode. If the rules lack it, that is their first mode."""
        return Faces(self.rules, mode if mode in self.rules.modes else None, self.lang)

    def face(self, side: str, mark: Mark = "") -> Face:
        if not (isinstance(side, str) and re.fullmatch(SIDE_PATTERN, side)):
            raise SetupError(f"Name a face as in 'saw-2' or 'portal', not {side!r:.60}.")
        card, strength = split_side(side)
        if card not in self.entries:
            raise SetupError(f"There is no card {card!r}. {suggest(card, self.entries)}")
        entry = self.entries[card]
        words = self._own_words(card) | self.translation(card)
        face = Face(
            card,
            entry.family,
            " ".join(words["name"].split()),
            strength,
            text=_paragraphs(words["text"]),
            flavour="\n".join(_paragraphs(words["flavour"])),
            mark=mark,
            art=self._art_of(card),
            english=self.english,
            badge=entry.badge or "",
        )
        return self._with_robot_strength(face) if entry.family == "robots" else face

    def back(self, piles: Sequence[str]) -> Face:
        """The back of the side cards of some piles. It goes by the first."""
        if unknown := [pile for pile in piles if pile not in self.rules.piles]:
            hint = suggest(unknown[0], self.rules.piles)
            raise SetupError(f"There is no pile {unknown[0]!r:.60}. {hint}")
        name = " · ".join(" ".join(self.rules.piles[pile].name.split()) for pile in piles)
        return Face(f"{piles[0]}-back", "pile_backs", name)

    @property
    def words(self) -> str:
        """All that a designer may have written on any face or back."""
        faces = [*map(self.face, self.entries), *(self.back([pile]) for pile in self.rules.piles)]
        return " ".join(face.words for face in faces)

    def translation(self, card: str) -> dict[str, str]:
        """Whichever of its name, text and flavour a card has in the language."""
        given = self.entries[card].translations or {}
        by_tag = {_with_fallback(lang)[0]: words for lang, words in given.items()}
        return dict(ChainMap(*(by_tag.get(tag, {}) for tag in self.languages)))

    def is_translated(self, card: str) -> bool:
        """Whether the card shows no words but those of the language."""
        needed = {part for part, words in self._own_words(card).items() if words}
        return self.english or needed <= self.translation(card).keys()

    def limits(self) -> Face | None:
        """A reminder of the limits that differ from the printed game's, if any does."""
        ours, usual = self.rules.limits.to_dict(), load_rules().limits.to_dict()
        text = tuple(
            f"{words}: {ours[limit]}, not {usual[limit]}."
            for limit, words in _LIMITS.items()
            if ours[limit] != usual[limit]
        )
        return Face("changed-limits", "limits", "Changed limits", text=text) if text else None

    def _own_words(self, card: str) -> dict[str, str]:
        entry = self.entries[card]
        return {"name": entry.name, "text": "\n".join(entry.text), "flavour": entry.flavour or ""}

    def _art_of(self, card: str) -> Art | None:
        if card in self.rules.art and card not in self._art:
            path, self._art[card] = self.rules.art[card], None
            try:
                self._art[card] = read_art(path)
            except Unusable as cause:
                self.unusable_art[card] = f"The art of '{card}' is not used: '{path.name}' {cause}."
        return self._art.get(card)

    def _with_robot_strength(self, pilot: Face) -> Face:
        """The badge counts what a pilot always does to its Robot, but no bonus that can end."""
        strength, bonus = self.rules.limits.robot_strength or 0, 0
        for ability in self.rules.robots[pilot.id].to_dict().get("abilities", ()):
            match ability:
                case {"change": "robot_strength", "set": int(number), **more} if not more:
                    strength = number
                case {"change": "robot_strength", "add": int(number), **more} if not more:
                    bonus += number
        bonus = max(bonus, -strength)
        return replace(pilot, strength=strength + bonus, bonus=0 if pilot.badge else bonus)


def check_language(rules: Rules, lang: str | None) -> None:
    """Refuse a language that no card has, which is most likely a slip."""
    faces = Faces(rules, lang=lang)
    if not (faces.english or any(map(faces.translation, faces.entries))):
        known = (tag for entry in faces.entries.values() for tag in entry.translations or ())
        raise SetupError(f"No card has a translation into {lang!r}. {suggest(lang, known)}")


def _with_fallback(lang: str) -> list[str]:
    """`es_MX` as es-mx, and then es."""
    tag = lang.lower().replace("_", "-")
    return [tag, tag.partition("-")[0]]


def _paragraphs(prose: str) -> tuple[str, ...]:
    """The lines that say something, each with single spaces between its words."""
    return tuple(re.sub(" +", " ", line).strip() for line in prose.splitlines() if line.strip())
