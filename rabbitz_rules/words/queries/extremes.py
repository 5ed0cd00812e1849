"""The amounts that compare players: `most` and `least`."""

from collections.abc import Hashable
from typing import Annotated, Any, ClassVar

from ...engine.abilities import Context
from ...engine.stack import WORK_PER_STEP, recall, spend
from ...engine.state import State
from ..base.grammar import Reckon
from ..base.setting import Build, Scope, Voice
from ..base.shapes import key
from ..base.word import Reads, terms
from ..nouns.players import GROUPS, Group
from .amount_word import AMOUNTS, Amount, AmountWord, Holding, Tally


class Extreme(AmountWord):
    """One number made from an amount for each of some players."""

    reads = Reads.NOTHING
    combine: ClassVar[Any]
    adjective: ClassVar[str]
    among: Annotated[Group, terms(GROUPS)] = key("Which players, as under 'for'.")

    @property
    def amount(self) -> Amount:
        found: Amount = getattr(self, f"{self.spelling}_")
        return found

    def check(self, scope: Scope) -> None:
        if self.among.chosen:
            scope.refuse(f"'{self.spelling}' needs some players, as in 'among: each_rival'.")
        else:
            self.among.check(scope.at("among"))
        self.amount.check(scope.at(self.spelling, them=True))

    def text(self, voice: Voice) -> str:
        if self.among.is_empty(voice.setting):
            return "0"
        if self.among.just_one:
            return self.amount.text(voice.but(they=self.among.text(voice)))
        if held := self._holding(voice.but(they="they")):
            most = "most" if self.spelling == "most" else "fewest"
            return f"the {most} {held.things} that any one {self.among.noun} has{held.place}"
        amount = self.amount.text(voice.but(they=f"that {self.among.noun}"))
        return f"the {self.adjective} result, for any one {self.among.noun}, of {amount}"

    def _holding(self, voice: Voice) -> Holding | None:
        """What it compares, if that is simply how many of something each player has."""
        held = None if self.amount.operations else self.amount.word.holding(voice)
        return held if held and not held.is_mine else None

    def holders(self, voice: Voice, sort: Hashable, to_beat: bool) -> str:
        held = self._holding(voice)
        if not held or held.sort != sort or self.among.is_empty(voice.setting):
            return ""
        if self.among.just_one:
            return self.among.text(voice)
        return f"{'every' if to_beat == (self.spelling == 'most') else 'some'} {self.among.noun}"

    def compile(self, build: Build) -> Reckon:
        among, read, combine = self.among, self.amount.compile(build), type(self).combine

        def extreme(s: State, ctx: Context) -> int:
            one, numbers = ctx.copy(), []
            one.memory = recall(s, ctx)
            for one.them in among.players(s, ctx):
                spend(s, WORK_PER_STEP, ctx.ability)
                numbers.append(read(s, one))
            return int(combine(numbers, default=0))

        return extreme


@AMOUNTS.add("most")
class Most(Extreme):
    """The highest of an amount `among` some players, who are `them` in it; 0 if there are none."""

    combine, adjective = max, "highest"
    most_: Tally = key("The highest of this amount over the players under 'among'.", alias="most")


@AMOUNTS.add("least")
class Least(Extreme):
    """The lowest of an amount `among` some players, who are `them` in it; 0 if there are none."""

    combine, adjective = min, "lowest"
    least_: Tally = key("The lowest of this amount over the players under 'among'.", alias="least")
