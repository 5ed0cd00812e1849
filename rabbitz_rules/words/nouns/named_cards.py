"""The zones that name certain cards, wherever those are by now."""

from collections.abc import Sequence

from ...engine import zones as table
from ...engine.abilities import NO_CARD, Context
from ...engine.stack import recall, spend
from ...engine.state import State
from ..base import sight
from ..base.setting import Scope, Voice
from ..base.word import Reads
from .zones import ZONES, Zone


class Cards(Zone):
    """Certain cards, wherever they are by now."""

    takes_cards = False

    def named(self, s: State, ctx: Context) -> Sequence[int]:
        raise NotImplementedError

    def cards(self, s: State, ctx: Context) -> Sequence[int]:
        named = self.named(s, ctx)
        spend(s, 1 + len(named), ctx.ability)
        return [card for card in named if card != NO_CARD and s.at[card] is not table.GONE]

    def holds(self, s: State, ctx: Context, card: int) -> bool:
        return card in self.named(s, ctx)

    def within(self, voice: Voice, every: bool = False) -> str:
        return f" among {self.text(voice)}"

    def noun(self, voice: Voice) -> str:
        return "RabbitZ"


@ZONES.add("this")
class This(Cards):
    """This card. In a grant to a player, it is the card that gave the grant."""

    single, reads = True, Reads.PAYMENT

    def check(self, scope: Scope) -> None:
        if not scope.on_card:
            scope.refuse("'this' is a card, and this ability is not on one.")

    def shows_weapons(self, scope: Scope) -> bool:
        return scope.family == "weapons"

    def named(self, s: State, ctx: Context) -> Sequence[int]:
        return (ctx.card,)

    def text(self, voice: Voice) -> str:
        return voice.this

    def lies_in(self, voice: Voice) -> str | None:
        return voice.this_kind


@ZONES.add("that")
class That(Cards):
    """The card that set off the trigger."""

    single, reads = True, Reads.NOTHING

    def check(self, scope: Scope) -> None:
        if not scope.has_that:
            scope.refuse("'that' is the card that set off a card trigger, and there is none here.")

    def shows_weapons(self, scope: Scope) -> bool:
        return scope.sees_that

    def named(self, s: State, ctx: Context) -> Sequence[int]:
        return (ctx.happening.card,)

    def text(self, voice: Voice) -> str:
        return voice.that

    def lies_in(self, voice: Voice) -> str | None:
        return voice.that_kind


@ZONES.add("those")
class Those(Cards):
    """The cards that this ability's latest picking step took.

    Amounts read their strength as it was then, and filters read it as it is now.
    """

    reads = Reads.MEMORY

    @property
    def may_be_private(self) -> bool:
        return True

    def check(self, scope: Scope) -> None:
        if not scope.those:
            scope.refuse("'those' is what an earlier step picked, and there is none. Add 'choose'.")

    def shows_weapons(self, scope: Scope) -> bool:
        return not scope.those or scope.those.weapons_seen

    def named(self, s: State, ctx: Context) -> Sequence[int]:
        return list(recall(s, ctx).those)

    def counted(self, s: State, ctx: Context) -> Sequence[int]:
        return self.named(s, ctx)  # also those that have since been shuffled away

    def strength_then(self, s: State, ctx: Context, card: int) -> int:
        return recall(s, ctx).those[card]

    def text(self, voice: Voice) -> str:
        return "it" if voice.just_one and voice.just_named else voice.those

    def lies_in(self, voice: Voice) -> str | None:
        return voice.those_kind

    def is_one(self, voice: Voice) -> bool:
        return voice.just_one

    def noun(self, voice: Voice) -> str:
        return "RabbitZ" if voice.those_kind in ("path", "orchard") else "card"


class OfAttack(Cards):
    def check(self, scope: Scope) -> None:
        if not scope.in_attack:
            scope.refuse(
                f"'{self}' belongs to an attack: use it with 'after_attack' or 'eliminated'."
            )


@ZONES.add("targets")
class Targets(OfAttack):
    """The cards that the attack was declared against, spared or not, with their strength then."""

    reads = Reads.NOTHING

    def named(self, s: State, ctx: Context) -> Sequence[int]:
        return ctx.attack.targets if ctx.attack else ()

    def strength(self, s: State, ctx: Context, card: int) -> int:
        declared = ctx.attack and not ctx.ability.change and ctx.attack.strengths
        return declared[card] if declared and card in declared else sight.strength(s, ctx, card)

    def text(self, voice: Voice) -> str:
        return "the attack's targets"

    def within(self, voice: Voice, every: bool = False) -> str:
        return f" targeted by {voice.attack}"


@ZONES.add("victims")
class Victims(Targets):
    """Under `after_attack`: the targets that it has really eliminated, in the final round too."""

    def check(self, scope: Scope) -> None:
        if scope.trigger != "after_attack":
            scope.refuse("'victims' are known only under 'after_attack'. Elsewhere, use 'targets'.")

    def named(self, s: State, ctx: Context) -> Sequence[int]:
        return ctx.happening.victims

    def text(self, voice: Voice) -> str:
        return "the RabbitZ that the attack eliminated"

    def within(self, voice: Voice, every: bool = False) -> str:
        return " eliminated by the attack"


@ZONES.add("weapons_used")
class WeaponsUsed(OfAttack):
    """The weapons that the attack is made with, also during all that it sets off."""

    reads = Reads.NOTHING

    def shows_weapons(self, scope: Scope) -> bool:
        return True

    def named(self, s: State, ctx: Context) -> Sequence[int]:
        return ctx.attack.weapons if ctx.attack else ()

    def noun(self, voice: Voice) -> str:
        return "weapon"

    def lies_in(self, voice: Voice) -> str | None:
        return "discard"

    def text(self, voice: Voice) -> str:
        return "the attack's weapons"

    def within(self, voice: Voice, every: bool = False) -> str:
        return f" used in {voice.attack}"
