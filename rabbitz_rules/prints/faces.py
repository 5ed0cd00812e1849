"""What one side of a card says."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..errors import SetupError, suggest
from ..game.wording.language import language
from ..game.wording.speaker import Speaker
from ..messages import templates
from ..rules.art import Unusable
from ..rules.base import SIDE_PATTERN, split_side
from ..rules.loading import Rules, load_rules
from ..rules.models import CARD_FAMILIES
from .art import Art, read_art

Mark = Literal["", "initial", "token", "discharged"]

_KIND_NAMES = templates(
    {
        "rabbits": "RabbitZ",
        "weapons": "Weapon",
        "gadgets": "Gadget",
        "robots": "Robot",
        "house_rules": "House rule",
        "side_cards": "Side card",
    }
)
_MARKS = templates(
    {"initial": "Initial", "token": "Token", "charged": "Charged", "discharged": "Discharged"}
)
_LIMITS = templates(
    {
        "path_length": "Spaces on a path: {new}, not {old}.",
        "hand_limit": "Hand limit: {new}, not {old}.",
        "robot_strength": "Robot strength: {new}, not {old}.",
        "draws": "Draws in a turn: {new}, not {old}.",
    }
)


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
    caption: str = ""  # the words at the foot of the card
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
        self.speaker = Speaker(language(lang or "en"), rules, mode)
        self.rules, self.mode, self.lang = rules, self.speaker.mode, lang
        self.entries = self.speaker.cards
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
        name, text, flavour = self.speaker.words(card)
        face = Face(
            card,
            next(family for family in CARD_FAMILIES if card in getattr(self.rules, family)),
            " ".join(name.split()),
            strength,
            text=_paragraphs("\n".join(text)),
            flavour="\n".join(_paragraphs(flavour or "")),
            mark=mark,
            art=self._art_of(card),
            badge=self.entries[card].badge or "",
        )
        face = replace(face, caption=self._caption(face))
        return self._with_robot_strength(face) if face.family == "robots" else face

    def _caption(self, face: Face) -> str:
        """In a language that only the cards have, symbols alone stand for it."""
        w, mark = self.speaker, face.mark or ("charged" if face.family == "robots" else "")
        parts = [_KIND_NAMES[face.kind], *([_MARKS[mark]] if mark else [])]
        spoken = w.language.is_english or all(part in w.language.messages for part in parts)
        return " · ".join(map(w.tell, parts)) if spoken else ""

    def back(self, piles: Sequence[str]) -> Face:
        """The back of the side cards of some piles. It goes by the first."""
        if unknown := [pile for pile in piles if pile not in self.rules.piles]:
            hint = suggest(unknown[0], self.rules.piles)
            raise SetupError(f"There is no pile {unknown[0]!r:.60}. {hint}")
        name = " · ".join(" ".join(self.speaker.named("piles", pile).split()) for pile in piles)
        return Face(f"{piles[0]}-back", "pile_backs", name)

    @property
    def words(self) -> str:
        """All that a designer may have written on any face or back."""
        faces = [*map(self.face, self.entries), *(self.back([pile]) for pile in self.rules.piles)]
        return " ".join(face.words for face in faces)

    def limits(self) -> Face | None:
        """A reminder of the limits that differ from the printed game's, if any does."""
        ours, usual = self.rules.limits.to_dict(), load_rules().limits.to_dict()
        text = tuple(
            self.speaker.tell(sentence, new=ours[limit], old=usual[limit])
            for limit, sentence in _LIMITS.items()
            if ours[limit] != usual[limit]
        )
        name = self.speaker.tell("Changed limits")
        return Face("changed-limits", "limits", name, text=text) if text else None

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


def _paragraphs(prose: str) -> tuple[str, ...]:
    """The lines that say something, each with single spaces between its words."""
    return tuple(re.sub(" +", " ", line).strip() for line in prose.splitlines() if line.strip())
