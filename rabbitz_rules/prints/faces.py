"""What one side of a card says."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from ..errors import SetupError, suggest
from ..game.views import catalog
from ..rules.base import SIDE_PATTERN, split_side
from ..rules.loading import load_rules
from ..rules.models import Rules
from .art import Art

Mark = Literal["", "initial", "token", "discharged"]

_KIND_NAMES = {
    "rabbits": "RabbitZ",
    "weapons": "Weapon",
    "gadgets": "Gadget",
    "robots": "Robot",
    "house_rules": "House rule",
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
    def title(self) -> str:
        return self.name if self.strength is None else f"{self.name} {self.strength}"

    @property
    def caption(self) -> str:
        """The words at the foot of the card."""
        mark = self.mark or ("charged" if self.family == "robots" else "")
        parts = (_KIND_NAMES.get(self.kind), mark.capitalize())
        return " · ".join(filter(None, parts)) if self.english else ""

    @property
    def spoken(self) -> str:
        """The face for a screen reader."""
        return " ".join([". ".join(filter(None, (self.title, self.caption))) + ".", *self.text])


BACK = Face("plain-back", "back", "RabbitZ & Robots")


class Faces:
    """The faces of a rule set, in one mode and language."""

    def __init__(self, rules: Rules, mode: str | None = None, lang: str | None = None) -> None:
        self.rules, self.lang = rules, lang
        self.entries = catalog(rules, mode)
        self.english = not lang or re.split("[-_]", lang.lower())[0] == "en"
        self.unusable_art: dict[str, str] = {}  # a sentence for each id that has been asked for
        self._art: dict[str, Art | None] = {}

    def face(self, side: str, mark: Mark = "") -> Face:
        if not (isinstance(side, str) and re.fullmatch(SIDE_PATTERN, side)):
            raise SetupError(f"Name a face as in 'saw-2' or 'portal', not {side!r:.60}.")
        card, strength = split_side(side)
        if card not in self.entries:
            raise SetupError(f"There is no card {card!r}. {suggest(card, self.entries)}")
        entry = self.entries[card]
        face = Face(
            card,
            entry.family,
            entry.name,
            strength,
            text=entry.text,
            mark=mark,
            english=self.english,
        )
        return self._with_robot_strength(face) if entry.family == "robots" else face

    def limits(self) -> Face | None:
        """A reminder of the limits that differ from the printed game's, if any does."""
        ours, usual = self.rules.limits.to_dict(), load_rules().limits.to_dict()
        text = tuple(
            f"{words}: {ours[limit]}, not {usual[limit]}."
            for limit, words in _LIMITS.items()
            if ours[limit] != usual[limit]
        )
        return Face("changed-limits", "limits", "Changed limits", text=text) if text else None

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
        return replace(pilot, strength=strength + bonus, bonus=bonus)
