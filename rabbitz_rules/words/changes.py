"""The passive `change`, which alters a stat."""

from typing import Self

from pydantic import model_validator

from ..engine import abilities as engine
from ..engine.live import register
from .arithmetic import Amount, Signed, amount_text, check_amount, reckon
from .english import counted
from .grammar import ABILITIES
from .passives import OTHERS, Passive
from .players import MyRobot
from .setting import Build, Scope, Voice
from .shapes import key, needs
from .stats import AnyStat, Subject
from .triggers import by_text
from .zones import ZONES


@ABILITIES.add("change")
class Change(Passive):
    """A passive: `add` to a stat, or `set` it. Sets come before adds, and both read printed values."""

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

    def _more(self, voice: Voice, noun: str, countable: bool = False) -> str:
        """How much it adds, as in `2 more strength`."""
        amount, each = self.amount, ""
        if isinstance(amount, Amount):
            factor = amount.operations.get("times", 1)
            if amount.operations.keys() - {"times"} or not isinstance(factor, int):
                return f"extra {noun}{'s' * countable} equal to {amount.text(voice)}"
            each, amount = f" for each {amount.word.each(voice)}", factor
        word = "more" if amount >= 0 else "fewer" if countable else "less"
        return f"{abs(amount)} {word} {noun}{'s' * (countable and abs(amount) != 1)}{each}"

    def claim(self, voice: Voice) -> str:
        stat, value = self.change, amount_text(voice, self.amount)
        if stat.of_player:
            return self._claim_of_player(voice, value)
        cards, several = self.covered(voice, "and")
        if stat == "points":
            worth = f"{cards} {'are' if several else 'is'} worth"
            if self.set is None:
                return f"{worth} {self._more(voice, 'point', countable=True)}"
            return f"{worth} {counted(self.set, 'point') if isinstance(self.set, int) else f'as many points as {value}'}"
        has = f"{cards} {'have' if several else 'has'}"
        if self.set is None:
            return f"{has} {self._more(voice, 'strength')}"
        return f"{has} strength {'' if isinstance(self.set, int) else 'equal to '}{value}"

    def _claim_of_player(self, voice: Voice, value: str) -> str:
        stat, voice = self.change, voice.but(you=OTHERS.get(self.of or "", "you"))
        if voice.setting.shared and self.of == "all_paths":
            voice = voice.but(family="house_rules")
        path = (
            "every path"
            if voice.setting.shared and voice.family not in ("rabbits", "robots")
            else ZONES.term("my_path").text(voice)
        )
        attacks = voice.my("attacks") + (
            f" with {by_text(voice, self.by, attack=True, several=True)}" if self.by else ""
        )
        attacks = voice.my("super attacks") if self.by == "robot" else attacks
        owner = {
            "robot_strength": f"{MyRobot().text(voice)} has",
            "attack_strength": f"{attacks} have",
        }.get(stat)
        if owner:
            return f"{owner} {self._more(voice, 'strength') if self.set is None else f'strength {value}'}"
        if stat == "path_length":
            return f"{path} has {self._more(voice, 'space', countable=True) if self.set is None else counted(self.set, 'space') if isinstance(self.set, int) else f'as many spaces as {value}'}"
        if self.set is None and stat == "score":
            return f"{voice.you} score{'s' * (voice.you != 'you')} {self._more(voice, 'point', countable=True)}"
        if stat == "draws" and self.set == 0:
            return f"{voice.you} draw{'s' * (voice.you != 'you')} nothing in Phase 1"
        if self.set is not None:
            return f"{voice.my(stat.noun)} is {value}"
        if isinstance(self.add, int):
            return (
                f"{voice.my(stat.noun)} is {abs(self.add)} {'lower' if self.add < 0 else 'higher'}"
            )
        return f"{voice.my(stat.noun)} goes up by {value}"

    def compile(self, build: Build, index: int) -> None:
        ability = self._compile(build, index)
        ability.change, ability.sets = reckon(build, self.amount), self.set is not None
        register(build.mode, ability, granted=build.granted)
