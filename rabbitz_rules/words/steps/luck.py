"""The steps of dice and guesses: `roll`, `adjust_roll`, `reroll` and `guess`."""

from typing import Annotated, Any, Literal

from pydantic import Discriminator, Field, Tag

from ...engine import dice, log
from ...engine.abilities import Context, Effect, Throw
from ...engine.stack import ask, recall, remember
from ...engine.state import Option, Question, State
from ...errors import suggest
from ..base.english import capital, listed, spelled
from ..base.grammar import LARGEST, STEPS, Extent, Step
from ..base.setting import Build, Scope, Vocabulary, Voice
from ..base.shapes import AS_LIST, AS_MAP, AS_NUMBER, AS_WORD, Count, Id, Model, by_shape, key
from ..base.word import Reads
from ..queries.amount_word import (
    Amount,
    Signed,
    Tally,
    Unsigned,
    amount_text,
    check_amount,
    reckon,
    signed,
)
from .sequences import BareStep, SimpleEffect, Yes


class Dice(Model):
    """Several dice that are thrown together."""

    dice: Unsigned = key("How many dice.")
    sides: Unsigned = key("How many sides each has; 6 if left out.", 6)


def _sort_of_roll(value: Any) -> str:
    if isinstance(value, Dice) or (isinstance(value, dict) and value.keys() & Dice.model_fields):
        return "<dice>"
    return "<map>" if isinstance(value, dict | Amount) else "<number>"


@STEPS.add("roll")
class Roll(Step):
    """Roll a die with this many sides, or `dice` with `sides`. `{total: roll}` is their sum."""

    reads, remembers = Reads.NOTHING, True
    roll: Annotated[
        Annotated[Count, AS_NUMBER] | Annotated[Dice, Tag("<dice>")] | Annotated[Tally, AS_MAP],
        Discriminator(_sort_of_roll),
    ] = key("Roll a die with this many sides, or several, as in {dice: 2, sides: 6}.")

    @property
    def thrown(self) -> Dice:
        roll = self.roll
        return roll if isinstance(roll, Dice) else Dice.model_construct(dice=1, sides=roll)

    def check(self, scope: Scope) -> Scope:
        number, sides, here = self.thrown.dice, self.thrown.sides, scope.at("roll")
        check_amount(here.at("dice"), number)
        check_amount(here.at("sides") if isinstance(self.roll, Dice) else here, sides)
        if sides == 0:
            here.refuse("A die needs at least one side.")
        if number == 0:
            here.at("dice").refuse("Roll at least one die.")
        highest = LARGEST
        if isinstance(number, int) and isinstance(sides, int) and not scope.words.adjusts_rolls:
            highest = number * sides
        return scope.at(highest_roll=max(highest, scope.highest_roll, 1))

    def extent(self, voice: Voice) -> Extent:
        return Extent.PREPARES

    def text(self, voice: Voice) -> str:
        number, sides = self.thrown.dice, self.thrown.sides
        if isinstance(sides, int):
            faces = "" if sides == 6 else f" numbered 1 to {sides}"
        else:
            faces = f" numbered from 1 to {amount_text(voice, sides)}"
        if isinstance(number, int):
            return f"roll {'a die' if number == 1 else f'{spelled(number)} dice'}{faces}"
        return f"roll as many dice{faces} as {number.text(voice)}"

    def compile(self, build: Build) -> Effect:
        number, sides = reckon(build, self.thrown.dice), reckon(build, self.thrown.sides)

        def run(s: State, ctx: Context) -> None:
            dice.roll(s, Throw(ctx, max(0, number(s, ctx)), max(1, sides(s, ctx))))

        return SimpleEffect(run)


def _check_answers_a_roll(scope: Scope, word: str) -> None:
    if scope.trigger != "rolled":
        scope.refuse(f"'{word}' goes only with the trigger 'rolled'.")


@STEPS.add("adjust_roll")
class AdjustRoll(Step):
    """Under `rolled`: add this amount to the result, which never goes below 0."""

    reads = Reads.NOTHING
    adjust_roll: Signed = key("Add this to the roll; a negative number takes some off.")

    def check(self, scope: Scope) -> Scope:
        _check_answers_a_roll(scope, self.spelling)
        check_amount(scope.at("adjust_roll"), self.adjust_roll)
        return scope

    def text(self, voice: Voice) -> str:
        less, size = signed(self.adjust_roll)
        amount = amount_text(voice, size)
        return f"take {amount} off the roll" if less else f"add {amount} to the roll"

    def compile(self, build: Build) -> Effect:
        amount = reckon(build, self.adjust_roll)

        def run(s: State, ctx: Context) -> None:
            if throw := ctx.happening.throw:
                dice.adjust(s, throw, amount(s, ctx), ctx.ability)

        return SimpleEffect(run, lambda s, ctx: bool(ctx.happening.throw))


@STEPS.add("reroll")
class Reroll(BareStep):
    """Under `rolled`: all the dice are thrown again, which does not set `rolled` off again."""

    reads = Reads.NOTHING
    reroll: Yes = key("Throw the dice again.")

    def check(self, scope: Scope) -> Scope:
        _check_answers_a_roll(scope, self.spelling)
        return scope

    def text(self, voice: Voice) -> str:
        return "have the dice rolled again"

    def compile(self, build: Build) -> Effect:
        def run(s: State, ctx: Context) -> None:
            if throw := ctx.happening.throw:
                dice.cast(s, throw, ctx.ability)

        return SimpleEffect(run, lambda s, ctx: bool(ctx.happening.throw))


@STEPS.add("guess")
class Guess(Step):
    """Name one of these ids or tags aloud, with `option N`. `is: guessed` then means that one."""

    reads, remembers = Reads.NOTHING, True
    guess: Annotated[
        Annotated[tuple[Id, ...], Field(min_length=1), AS_LIST]
        | Annotated[Literal["weapon", "rabbit"], AS_WORD],
        by_shape(list=AS_LIST, other=AS_WORD),
    ] = key("The ids or tags, of which the player names one; or any 'weapon' or any 'rabbit'.")

    def choices(self, words: Vocabulary) -> tuple[str, ...]:
        """What may be named, in the order of the options."""
        return words.kinds[self.guess] if isinstance(self.guess, str) else self.guess

    def check(self, scope: Scope) -> Scope:
        known = scope.words.rabbits | scope.words.weapons | scope.words.side_cards
        for here, name in scope.at("guess").each(self.choices(scope.words)):
            if name not in known:
                here.refuse(f"No card has the id or tag '{name}'. {suggest(name, sorted(known))}")
        return scope.at(guesses=self.choices(scope.words))

    def extent(self, voice: Voice) -> Extent:
        return Extent.PREPARES

    def text(self, voice: Voice) -> str:
        if isinstance(self.guess, str):
            return "name a weapon or gadget" if self.guess == "weapon" else "name a kind of RabbitZ"
        names = (guess_name(voice, word) for word in self.guess)
        return f"name {listed(names, 'or')}"

    def compile(self, build: Build) -> Effect:
        choices = self.choices(build.setting.words)

        def name(s: State, ctx: Context, word: str) -> None:
            remember(s, ctx, recall(s, ctx)._replace(guess=word))
            s.log.append(log.Guessed(ctx.chooser, word, ctx.ability))

        def run(s: State, ctx: Context) -> None:
            options = [
                Option(f"option {n}", name, (ctx, word)) for n, word in enumerate(choices, 1)
            ]
            ask(s, Question(ctx.chooser, "option", "guess", ctx, self), options)

        return SimpleEffect(run)


def guess_name(voice: Voice, word: str) -> str:
    """A card's name, or a tag that several share."""
    first, *others = voice.names(word)
    return capital(word.replace("_", " ")) if others else first
