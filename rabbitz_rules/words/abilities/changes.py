"""The passive `change`, which alters a stat."""

from typing import Self

from pydantic import model_validator

from ...engine import abilities as engine
from ...engine.live import register
from ..base.claims import Claim, Terms
from ..base.english import acts, agreeing, plural, spelled
from ..base.grammar import ABILITIES
from ..base.setting import Build, Scope, Voice
from ..base.shapes import key, needs
from ..nouns.players import MyRobot
from ..nouns.stats import AnyStat, Subject
from ..nouns.zones import MyPath
from ..queries.amount_word import Amount, Signed, amount_text, check_amount, reckon, signed
from ..queries.triggers import by_text
from .passives import OTHERS, Passive


@ABILITIES.add("change")
class Change(Passive):
    """A passive: `add` to a stat, or `set` it. Sets come first, and both read printed values."""

    model_config = needs("add", "set", only_one=True)
    change: AnyStat = key("The stat to change.")
    add: Signed | None = key("Add this; a negative number lowers the stat.", None)
    set: Signed | None = key("Replace the stat with this.", None)

    @model_validator(mode="after")
    def _adds_or_sets(self) -> Self:
        if (self.add is None) == (self.set is None):
            raise ValueError("'change' needs 'add' or 'set', and only one of them.")
        return self

    @property
    def subject(self) -> Subject:
        return self.change

    @property
    def amount(self) -> int | Amount:
        return self.add or 0 if self.set is None else self.set

    def usual_zone(self, family: engine.Family) -> str | None:
        stat = self.change
        itself = family == stat.side and not self.where and self.in_ in (None, *stat.kinds)
        return "this" if stat.home and itself else stat.home

    def check(self, scope: Scope) -> None:
        super().check(scope)
        check_amount(scope.at("add"), self.add)
        check_amount(scope.at("set"), self.set)
        if self.add == 0:
            scope.at("add").never("it adds 0")
        named = {*self.where.names} if self.where else {*()}
        if self.change == "power" and named and named <= scope.words.rabbits - scope.words.weapons:
            cure = f"only_if: {{count: targets, where: {{is: {min(named)}}}, at_least: 1}}"
            scope.at("where").doubt(
                f"This picks weapons by the RabbitZ on their backs. For a target, write '{cure}'."
            )

    def _value(self, voice: Voice, noun: str) -> str:
        """What its subject has, as in `2 more strength` and `four spaces`."""
        less, size = signed(self.amount) if self.set is None else (False, self.set)
        mass, each = noun == "strength", ""
        nouns, more = noun if mass else plural(noun), "less" if mass else "fewer"
        if isinstance(size, Amount) and self.set is not None:
            return f"{nouns if mass else f'a number of {nouns}'} equal to {size.text(voice)}"
        if isinstance(size, Amount):
            if not (rate := size.rate(voice)):
                change = f"{more} {nouns} by" if less else f"extra {nouns} equal to"
                return f"{change} {size.text(voice)}"
            size, each = rate[0], f" for each {rate[1]}"
        number = spelled(size) if noun in ("space", "time") else size
        noun = noun if size == 1 else nouns
        if self.set is not None:
            return f"strength {size}" if mass else f"{number} {noun}"
        return f"{number} {more if less else 'more'} {noun}{each}"

    def _worth(self, voice: Voice) -> str:
        noun = "point" if isinstance(self.set, int) and self.set < 0 else "negative point"
        return f"worth {self._value(voice, noun)}"

    def claim(self, voice: Voice) -> str:
        if self.change.of_player:
            return self._claim_of_player(voice.but(you=OTHERS.get(self.of or "", voice.you)))
        cards, several = self.covered(voice, "and")
        if self.change == "uses":
            return f"{cards} can attack {self._value(voice, 'time')} before being discarded"
        if self.change == "points":
            return f"{cards} {agreeing('be', several)} {self._worth(voice)}"
        return f"{cards} {agreeing('have', several)} {self._value(voice, 'strength')}"

    def speaking(self, voice: Voice) -> Voice:
        attack = {"robot_strength": "super attack", "attack_strength": "attack"}.get(self.change)
        if attack and self.of not in OTHERS:
            voice = voice.but(attack=voice.my(attack))
        return super().speaking(voice).but(printed=True)

    def home_terms(self, voice: Voice) -> Terms:
        """A RabbitZ's own strength is not its value in an Orchard."""
        if self.change == "strength" and self.zone(voice.family) == "this" and not self.in_:
            return super().home_terms(voice) or Claim(voice.this, "is on a path")
        return super().home_terms(voice)

    def note(self, voice: Voice) -> str:
        shared = voice.setting.shared and not voice.setting.alone and self.is_everyones(voice)
        adds_up = shared and self.change == "score" and self.set is None and not self.in_
        return "this counts once for each player" if adds_up else ""

    def _claim_of_player(self, voice: Voice) -> str:
        everywhere = voice.setting.shared and (self.of == "all_paths" or not voice.has_path)
        match self.change:
            case "robot_strength":
                robot = "every Robot" if everywhere else MyRobot().text(voice)
                return f"{robot} has {self._value(voice, 'strength')}"
            case "attack_strength":
                by = by_text(voice, self.by, attack=True, several=True)
                attacks = (
                    "super attacks" if self.by == "robot" else f"attacks{by and f' with {by}'}"
                )
                return f"{voice.my(attacks)} have {self._value(voice, 'strength')}"
            case "path_length":
                path = "every path" if everywhere else MyPath().text(voice)
                return f"{path} has {self._value(voice, 'space')}"
            case "score":
                return f"{acts(voice.you, 'have')} {self._value(voice, 'negative point')}"
            case "draws" if self.set == 0:
                return f"{acts(voice.you, 'draw')} nothing in Phase 1"
            case "draws":
                return f"{acts(voice.you, 'resolve')} Phase 1 {self._value(voice, 'time')}"
        limit, (less, size) = voice.my(self.change.noun), signed(self.amount)
        if self.set is not None:
            return f"{limit} is {amount_text(voice, self.set)}"
        if isinstance(size, Amount) and (rate := size.rate(voice)):
            return f"{limit} is {rate[0]} {'lower' if less else 'higher'} for each {rate[1]}"
        return f"{limit} is {'reduced' if less else 'increased'} by {amount_text(voice, size)}"

    def as_trait(self, voice: Voice) -> str:
        own = self.zone(voice.family) == "this" and not (self.where or self.only_if or self.in_)
        if not own or self.change == "uses" or not isinstance(self.amount, int):
            return ""
        if self.change == "points":
            return f"is {self._worth(voice)}"
        if self.set is not None:
            return f"has strength {self.set}"
        return f"{'loses' if self.amount < 0 else 'gains'} {abs(self.amount)} strength"

    def compile(self, build: Build, index: int) -> None:
        ability = self._compile(build, index)
        ability.change, ability.sets = reckon(build, self.amount), self.set is not None
        if not (isinstance(self.add, int) and self.add >= 0):
            build.mode.lowered.add(ability.topic)
        register(build.mode, ability, granted=build.granted)
