"""The filters that test where a card stands on its path."""

from typing import ClassVar, Literal

from ...engine.abilities import Context
from ...engine.stack import spend
from ...engine.state import State
from ..base import sight
from ..base.grammar import Fits
from ..base.setting import Build, Scope, Voice
from ..base.shapes import key
from ..base.word import Reads
from ..nouns.zones import AllPaths, Zone
from .filter_word import FILTERS, FilterWord, Where, one_card


class OnPath(FilterWord):
    """A test of where a card stands. In an attack, that is where it stood when it was declared."""

    reads = Reads.LAYOUT

    def check(self, scope: Scope, zone: Zone) -> None:
        if zone.kind not in (None, "path") or zone == "weapons_used":
            scope.refuse(f"'{self.spelling}' needs a path, and '{zone}' is not one.")


@FILTERS.add("at")
class At(OnPath):
    """The card is at the `robot_end` or at the `burrow_end` of its path."""

    at: Literal["robot_end", "burrow_end"] = key(
        "The card is the last one on its path, or the first."
    )

    def text(self, voice: Voice, several: bool) -> str:
        return f" at the {'Robot' if self.at == 'robot_end' else 'Burrow'} end"

    def place(self, voice: Voice, zone: Zone) -> str:
        return f"{self.text(voice, False)} of {zone.text(voice)}" if zone.kind == "path" else ""

    def compile(self, build: Build, zone: Zone | None) -> Fits:
        end = slice(-1, None) if self.at == "robot_end" else slice(1)
        return lambda s, ctx, card: card in sight.row(s, ctx, card)[end]


class Beside(OnPath):
    """A test of the card's neighbours."""

    offsets: ClassVar[tuple[int, ...]]  # of the neighbours that count, towards the Robot
    phrase: ClassVar[str]

    @property
    def neighbour(self) -> Where:
        found: Where = getattr(self, self.spelling)
        return found

    def check(self, scope: Scope, zone: Zone) -> None:
        super().check(scope, zone)
        self.neighbour.check(scope, AllPaths("all_paths"))

    def text(self, voice: Voice, several: bool) -> str:
        return f" {self.phrase} {one_card(voice, self.neighbour)}"

    def place(self, voice: Voice, zone: Zone) -> str:
        return self.text(voice, False) if zone == "this_path" and self.neighbour.is_this else ""

    def compile(self, build: Build, zone: Zone | None) -> Fits:
        is_neighbour, offsets = self.neighbour.compile(build, None), self.offsets

        def fits(s: State, ctx: Context, card: int) -> bool:
            row = sight.row(s, ctx, card)
            if not row:
                return False
            for offset in offsets:
                spend(s, 1, ctx.ability)
                slot = row.index(card) + offset
                if 0 <= slot < len(row) and is_neighbour(s, ctx, row[slot]):
                    return True
            return False

        return fits


@FILTERS.add("next_to")
class NextTo(Beside):
    """The card is right beside one that fits this filter."""

    offsets, phrase = (-1, 1), "next to"
    next_to: Where = key("A card right beside it on its path fits this filter.")


@FILTERS.add("ahead_of")
class AheadOf(Beside):
    """The card is right beside one that fits this filter, and nearer the Robot."""

    offsets, phrase = (-1,), "directly ahead of"
    ahead_of: Where = key("The card right behind it, towards the Burrow, fits this filter.")


@FILTERS.add("behind")
class Behind(Beside):
    """The card is right beside one that fits this filter, and nearer the Burrow."""

    offsets, phrase = (1,), "directly behind"
    behind: Where = key("The card right ahead of it, towards the Robot, fits this filter.")
