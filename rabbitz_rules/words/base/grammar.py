"""What a step and an ability are, and the functions that words compile to.

Each sort of word has a lexicon, which the other files fill. The types that fields use are made from
the lexicons when a file is first validated.
"""

from collections.abc import Callable
from enum import Flag, auto
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import Field

from ...engine.abilities import Context, Effect
from ...engine.stack import spend
from ...engine.state import State
from .clauses import Clause, paragraph
from .setting import Build, ModeSetting, Scope, Voice
from .word import Keyword, Lexicon

Fits = Callable[[State, Context, int], bool]
Reckon = Callable[[State, Context], int]
Holds = Callable[[State, Context], bool]
Test = TypeVar("Test", Fits, Holds)
LARGEST = 1_000_000  # no amount goes beyond this, either way


def all_of(tests: list[Test]) -> Test:
    if len(tests) == 1:
        return tests[0]

    def holds(s: State, ctx: Context, *card: Any) -> bool:
        spend(s, len(tests) // 2, ctx.ability)
        for test in tests:
            if not test(s, ctx, *card):
                return False
        return True

    return holds


class Extent(Flag):
    """How a step can fall short, which the text must tell if an offer hangs on it."""

    SURE = 0
    PREPARES = auto()  # it is done for the sake of the steps after it
    ONE = auto()  # it is done or it is not
    SOME = auto()  # it does whatever there is to do
    COUNTED = auto()  # it does so many things, or fewer
    PRICE = auto()  # it spends the hand or the counters of whoever chooses


class Step(Keyword):
    """One thing that an ability does."""

    remembers: ClassVar[bool] = False  # it leaves `those` or a roll for later steps
    ends_game: ClassVar[bool] = False
    names_cards: ClassVar[bool] = False  # the next step can call the card that it took "it"

    def check(self, scope: Scope) -> Scope:
        """Report what is wrong, and give what the steps after it can refer to."""
        return scope

    def is_idle(self, setting: ModeSetting) -> bool:
        """Whether the mode leaves it nothing to do, so that the card is read without it."""
        return False

    def text(self, voice: Voice) -> str:
        """An order to the player, as in `charge your Robot`."""
        raise NotImplementedError

    def clauses(self, voice: Voice) -> list[Clause]:
        """A step that is not one plain order has this in place of `text`."""
        return [Clause(self.text(voice))]

    def extent(self, voice: Voice) -> Extent:
        return Extent.SURE

    def after(self, voice: Voice) -> Voice:
        """The voice of the steps that follow it."""
        return voice

    def compile(self, build: Build) -> Effect:
        raise NotImplementedError


STEPS = Lexicon[Step]("step")
AnyStep = Annotated[Step, STEPS.by_key()]
Steps = Annotated[tuple[AnyStep, ...], Field(min_length=1)]


class Ability(Keyword):
    """One ability of a card, a pilot or a house rule."""

    def check(self, scope: Scope) -> None:
        raise NotImplementedError

    def clauses(self, voice: Voice) -> list[Clause]:
        """What it says, which is nothing if the mode leaves it nothing to do."""
        raise NotImplementedError

    def text(self, voice: Voice) -> str:
        """Its text without the first capital and the last full stop."""
        return paragraph(self.clauses(voice))

    def as_granted(self, voice: Voice, until: tuple[str, ...], lasts: str) -> Clause | None:
        """A clause that gives it to the player `voice.you`, if it need not be quoted."""
        return None

    def as_trait(self, voice: Voice) -> str:
        """What is said of a card that is given it, if it need not be quoted: `has strength 1`."""
        return ""

    def compile(self, build: Build, index: int) -> None:
        """Add it to the definition that is being built."""
        raise NotImplementedError


ABILITIES = Lexicon[Ability]("ability")
AnyAbility = Annotated[Ability, ABILITIES.by_key()]
