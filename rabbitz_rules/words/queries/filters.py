"""Filters: the words that say which cards are meant."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Discriminator, Field, Tag, model_validator

from ...engine import marks
from ...engine.abilities import Context, Holder
from ...engine.knowledge import may_read_rabbit, may_read_weapon
from ...engine.stack import recall, spend
from ...engine.state import State
from ...errors import suggest
from ..base import sight
from ..base.claims import Terms, both, either
from ..base.english import agreeing, an, listed, plural
from ..base.grammar import Fits
from ..base.setting import CHOSEN, Build, Scope, Vocabulary, Voice
from ..base.shapes import AS_MAP, AS_NUMBER, Count, Id, Ids, key, many, needs
from ..base.word import Reads
from ..nouns.named_cards import This
from ..nouns.zones import Zone
from .amount_word import Amount, Tally, amount_text, check_amount, reckon
from .condition_word import Bounded
from .filter_word import FILTERS, FilterWord, Where

_ONE_IS_NO_LIST = AfterValidator(
    lambda names: names[0] if len(many(names)) == 1 and isinstance(names, tuple) else names
)


@FILTERS.add("is")
class Is(FilterWord):
    """The card has this id or tag, is `this`, is what was `guessed`, or fits any of a list."""

    reads = Reads.NOTHING
    is_: Annotated[Ids, _ONE_IS_NO_LIST] = key(
        "An id, a tag or 'this'; in a list, any of them.", alias="is"
    )

    def reading(self) -> Reads:
        reads = Reads.PAYMENT if "this" in many(self.is_) else self.reads
        return reads | Reads.MEMORY if "guessed" in many(self.is_) else reads

    def _is_guess(self, words: Vocabulary) -> bool:
        """A card that is called `guessed` keeps that name."""
        return "guessed" in many(self.is_) and "guessed" not in words.names

    def check(self, scope: Scope, zone: Zone) -> None:
        words, names = scope.words, many(self.is_)
        for here, name in scope.each(self.is_):
            if name == "this":
                This().check(here)
            elif name == "guessed" and self._is_guess(words):
                if not scope.guesses:
                    here.refuse("Nothing has been guessed. Put a 'guess' step before this.")
                elif {*scope.guesses} & words.weapons - words.rabbits and not zone.shows_weapons(
                    scope
                ):
                    here.refuse("The guess may be a weapon, and this would read a hidden side.")
                names += scope.guesses
            elif name in words.side_cards:
                continue
            elif (
                name in words.weapons
                and name not in words.rabbits
                and not zone.shows_weapons(scope)
            ):
                here.refuse(f"'{name}' is a weapon, and this filter would read a hidden side.")
            elif name not in words.rabbits and name not in words.weapons:
                hint = suggest(name, sorted(words.rabbits | words.weapons | words.side_cards))
                here.refuse(f"No card has the id or tag '{name}'. {hint}")
        if "this" not in names and words.dealt.isdisjoint(names):
            scope.never("the deck has no such card")
        elif zone.kind == "supply" and words.tokens.isdisjoint(names):
            scope.never("the supply has no such token")

    def noun(self, voice: Voice, noun: str, several: bool, joined: str) -> str:
        names = [name for word in many(self.is_) for name in self._names(voice, word, several)]
        return listed(names + ["this card"] * ("this" in many(self.is_)), joined)

    def _names(self, voice: Voice, word: str, several: bool) -> list[str]:
        if word == "guessed" and self._is_guess(voice.setting.words):
            return [f"{'cards' if several else 'card'} of the kind named"]
        return [] if word == "this" else voice.names(word, several)

    def predicate(self, voice: Voice, several: bool, denied: bool) -> Terms:
        names = self.noun(voice, "", several, "or")
        what = names if several or self.is_ == "this" else an(names)
        if self.is_ == "guessed" and self._is_guess(voice.setting.words):
            what = "of the kind named"
        elif self.is_ == CHOSEN:
            what = "of the chosen kind"
        return f"{agreeing('be', several)}{' not' * denied} {what}"

    def text(self, voice: Voice, several: bool) -> str:
        return ""

    def compile(self, build: Build, zone: Zone | None) -> Fits:
        written, guess = frozenset(many(self.is_)), self._is_guess(build.setting.words)
        itself = "this" in written
        armed = guess or not written.isdisjoint(build.setting.words.weapons)

        def fits(s: State, ctx: Context, card: int) -> bool:
            names = written | {recall(s, ctx).guess} if guess else written
            if itself and card == ctx.card:
                return True
            if not names.isdisjoint(s.rabbits[card].definition.goes_by) and may_read_rabbit(
                s, ctx, card
            ):
                return True
            named = armed and not names.isdisjoint(s.weapons[card].definition.goes_by)
            return named and may_read_weapon(s, ctx, card)

        return fits


class Range(Bounded):
    """A range of numbers, both ends included."""

    model_config = needs("at_least", "at_most", "exactly")

    @model_validator(mode="after")
    def _has_an_end(self) -> Self:
        if not self.bounds:
            raise ValueError("Give 'at_least', 'at_most' or both.")
        return self


def _sort_of_strength(value: Any) -> str:
    if isinstance(value, dict):
        return "<map>" if value and value.keys().isdisjoint(Range.model_fields) else "<range>"
    return (
        "<range>"
        if isinstance(value, Range)
        else "<map>"
        if isinstance(value, Amount)
        else "<number>"
    )


Wanted = Annotated[
    Annotated[Count, AS_NUMBER] | Annotated[Range, Tag("<range>")] | Annotated[Tally, AS_MAP],
    Discriminator(_sort_of_strength),
]


def _within(build: Build, wanted: int | Range | Amount) -> Fits:
    """Whether a number is one that is wanted."""
    if isinstance(wanted, Range):
        return wanted.compile_bounds(build)
    exact = reckon(build, wanted)
    return lambda s, ctx, number: number == exact(s, ctx)


_COMPARED = {  # by the bound, and what is added to the other card's strength and taken from it
    "at_most +0 -1": "weaker than",
    "at_most +0 -0": "no stronger than",
    "at_least +1 -0": "stronger than",
    "at_least +0 -0": "at least as strong as",
    "exactly +0 -0": "exactly as strong as",
    "exactly +1 -0": "exactly 1 stronger than",
    "exactly +0 -1": "exactly 1 weaker than",
}


@FILTERS.add("strength")
class Strength(FilterWord):
    """The RabbitZ has this strength, or one within `at_least` and `at_most`."""

    reads = Reads.NOTHING
    strength: Wanted = key("The RabbitZ side's strength: an amount, or bounds.")

    def check(self, scope: Scope, zone: Zone) -> None:
        if isinstance(self.strength, Range):
            self.strength.check_bounds(scope)
        check_amount(scope, self.strength)

    @property
    def is_long(self) -> bool:
        wanted = self.strength
        return not (wanted.plain_bounds() if isinstance(wanted, Range) else isinstance(wanted, int))

    def _wanted(self, voice: Voice) -> str:
        wanted, noun = self.strength, "RabbitZ strength" if voice.two_sided else "strength"
        noun = "printed " * voice.printed + noun
        if not isinstance(wanted, Range):
            value = amount_text(voice, wanted)
            return f"a {noun} equal to {value}" if self.is_long else f"{noun} {value}"
        return f"{'a ' * self.is_long}{noun} {wanted.bounds_text(voice)}"

    def text(self, voice: Voice, several: bool) -> str:
        if self.is_long:
            return f" that {self.predicate(voice, several, False)}"
        return f" of {self._wanted(voice)}"

    def predicate(self, voice: Voice, several: bool, denied: bool) -> Terms:
        if compared := self._compared(voice):
            return f"{agreeing('be', several)}{' not' * denied} {compared}"
        has = f"{agreeing('do', several)} not have" if denied else agreeing("have", several)
        return f"{has} {self._wanted(voice)}"

    def _compared(self, voice: Voice) -> str:
        """As in `weaker than this card`, if it is measured against the strength of one other."""
        wanted = self.strength
        (name, end), *more = (
            wanted.bounds if isinstance(wanted, Range) else {"exactly": wanted}
        ).items()
        if more or voice.printed or voice.two_sided or not isinstance(end, Amount):
            return ""
        written = end.to_dict()
        zone, gap = getattr(end, "of", None), (written.pop("plus", 0), written.pop("minus", 0))
        if (
            written == {"total": "strength", "of": zone}
            and isinstance(zone, Zone)
            and zone.is_one(voice)
        ):
            phrase = _COMPARED.get(f"{name} +{gap[0]} -{gap[1]}")
            return f"{phrase} {zone.text(voice.beside_others())}" if phrase else ""
        return ""

    def compile(self, build: Build, zone: Zone | None) -> Fits:
        read = zone.strength if zone else sight.strength
        within = _within(build, self.strength)

        def fits(s: State, ctx: Context, card: int) -> bool:
            number = read(s, ctx, card)
            known = number or (not s.weapon_up[card] and may_read_rabbit(s, ctx, card))
            return bool(known) and not s.is_side_card(card) and within(s, ctx, number)

        return fits


@FILTERS.add("power")
class Power(FilterWord):
    """The weapon has this strength, or one within `at_least` and `at_most`. A gadget has 0."""

    reads = Reads.NOTHING
    power: Wanted = key("The weapon side's strength: an amount, or bounds.")

    def check(self, scope: Scope, zone: Zone) -> None:
        if not zone.shows_weapons(scope):
            scope.refuse("'power' is on the weapon side, and this filter would read a hidden side.")
        if isinstance(self.power, Range):
            self.power.check_bounds(scope)
        check_amount(scope, self.power)

    @property
    def is_long(self) -> bool:
        """So it is if it plainly lets gadgets in, which must be said."""
        ends = self.power.plain_bounds() if isinstance(self.power, Range) else None
        return self.power == 0 or bool(ends and (ends[0] or 0) <= 0 <= (ends[1] or 0))

    def _wanted(self, voice: Voice) -> str:
        power = self.power
        value = power.bounds_text(voice) if isinstance(power, Range) else amount_text(voice, power)
        return f"{'printed ' * voice.printed}weapon strength {value}"

    def text(self, voice: Voice, several: bool) -> str:
        if self.is_long:
            return f" that {self.predicate(voice, several, False)}"
        return f" of {self._wanted(voice)}"

    def predicate(self, voice: Voice, several: bool, denied: bool) -> Terms:
        be = agreeing("be", several) + " not" * denied
        gadget = f"{be} {'gadgets' if several else 'a gadget'}" * self.is_long
        return (both if denied else either)([gadget, f"{be} of {self._wanted(voice)}"])

    def compile(self, build: Build, zone: Zone | None) -> Fits:
        within = _within(build, self.power)

        def fits(s: State, ctx: Context, card: int) -> bool:
            is_read = bool(s.weapons[card].text) and may_read_weapon(s, ctx, card)
            return is_read and within(s, ctx, sight.power(s, ctx, card))

        return fits


@FILTERS.add("any_of")
class AnyOf(FilterWord):
    """The card fits at least one filter of this list."""

    reads = Reads.NOTHING
    any_of: Annotated[tuple[Where, ...], Field(min_length=1)] = key(
        "The card fits at least one of these filters."
    )

    def check(self, scope: Scope, zone: Zone) -> None:
        for here, one in scope.each(self.any_of):
            one.check(here, zone)

    @property
    def is_long(self) -> bool:
        return True

    def text(self, voice: Voice, several: bool) -> str:
        return f" that {self.predicate(voice, several, False)}"

    def predicate(self, voice: Voice, several: bool, denied: bool) -> Terms:
        parts = (one.predicate(voice, several, denied) for one in self.any_of)
        return both(parts) if denied else either(parts)

    def compile(self, build: Build, zone: Zone | None) -> Fits:
        tests = [one.compile(build, zone) for one in self.any_of]

        def fits(s: State, ctx: Context, card: int) -> bool:
            spend(s, len(tests), ctx.ability)
            return any(test(s, ctx, card) for test in tests)

        return fits


@FILTERS.add("face_up")
class FaceUp(FilterWord):
    """The card lies with this side up."""

    reads = Reads.NOTHING
    face_up: Literal["rabbit", "weapon"] = key("The side that lies up.")

    def check(self, scope: Scope, zone: Zone) -> None:
        if zone.kind not in (None, "discard", "area"):
            scope.refuse("Only cards in the discard pile or in an area can lie either way up.")

    @property
    def _side(self) -> str:
        return "RabbitZ" if self.face_up == "rabbit" else "weapon"

    def text(self, voice: Voice, several: bool) -> str:
        return f" lying {self._side} side up"

    def predicate(self, voice: Voice, several: bool, denied: bool) -> Terms:
        return f"{agreeing('be', several)}{' not' * denied} {self._side} side up"

    def compile(self, build: Build, zone: Zone | None) -> Fits:
        wanted = self.face_up == "weapon"
        return lambda s, ctx, card: s.weapon_up[card] == wanted


@FILTERS.add("has")
class Has(FilterWord):
    """The card has at least one of this counter."""

    reads = Reads.PAYMENT
    has: Id = key("A counter, of which the card has at least one.")

    def check(self, scope: Scope, zone: Zone) -> None:
        scope.need_counter(self.has)
        if self.has in scope.words.counters and self.has not in scope.words.marked:
            scope.never(f"no 'mark' step gives '{self.has}'")

    def text(self, voice: Voice, several: bool) -> str:
        return f" with {an(voice.counter(self.has))}"

    def predicate(self, voice: Voice, several: bool, denied: bool) -> Terms:
        noun = voice.counter(self.has)
        return f"{agreeing('have', several)} {f'no {plural(noun)}' if denied else an(noun)}"

    def compile(self, build: Build, zone: Zone | None) -> Fits:
        return lambda s, ctx, card: self.has in marks.counters(s, ctx, Holder("card", card))


@FILTERS.add("not")
class Not(FilterWord):
    """The card does not fit this filter."""

    reads = Reads.NOTHING
    not_: Where = key("The card does not fit this filter.", alias="not")

    def check(self, scope: Scope, zone: Zone) -> None:
        self.not_.check(scope.quiet(), zone)

    @property
    def is_long(self) -> bool:
        return self.not_.to_dict() != {"is": "this"}

    def noun(self, voice: Voice, noun: str, several: bool, joined: str) -> str:
        return noun if self.is_long else f"other {noun}"

    def text(self, voice: Voice, several: bool) -> str:
        return f" that {self.predicate(voice, several, False)}" if self.is_long else ""

    def predicate(self, voice: Voice, several: bool, denied: bool) -> Terms:
        return self.not_.predicate(voice, several, not denied)

    def compile(self, build: Build, zone: Zone | None) -> Fits:
        excluded = self.not_.compile(build, zone)
        return lambda s, ctx, card: not excluded(s, ctx, card)
