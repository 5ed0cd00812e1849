"""The passives `forbid` and `allow`, which say what may be done."""

from typing import ClassVar

from ..engine import abilities as engine
from ..engine.live import register
from .grammar import ABILITIES
from .passives import OTHERS, Passive
from .players import MyRobot
from .setting import Build, Scope, Voice
from .shapes import key, many
from .stats import AnyDeed, Subject
from .triggers import by_text


class Ruling(Passive):
    """A passive about what may be done."""

    allows: ClassVar[bool]
    deed: AnyDeed

    @property
    def subject(self) -> Subject:
        return self.deed

    def usual_zone(self, family: engine.Family) -> str | None:
        if family != "rabbits" or self.in_:
            return None
        return "my_hand" if self.deed == "play" else "this_path"

    def check(self, scope: Scope) -> None:
        super().check(scope)
        zone, names = self.zone(scope.family), {*self.where.names} if self.where else set()
        weapons = names and names <= scope.words.weapons - scope.words.rabbits
        own_weapon = zone == "this" and scope.family == "weapons"
        if self.deed == "activate" and (weapons or own_weapon):
            scope.never(
                f"'activate' is about RabbitZ. For cards in a hand, write '{self.spelling}: play'"
            )

    def text(self, voice: Voice) -> str:
        one_at_a_time = [c.to_dict() for c in many(self.only_if)] == [
            {"count": "targets", "at_least": 2}
        ]
        if (
            one_at_a_time
            and self.deed == "hit"
            and self.by == "this"
            and not (self.allows or self.of or self.where)
        ):
            return "it hits only one RabbitZ at a time"
        return super().text(voice)

    def claim(self, voice: Voice) -> str:
        deed, can = self.deed, "can" if self.allows else "cannot"
        if deed.of_player:
            who = OTHERS.get(self.of or "", "you")
            if deed == "charge":
                return f"{MyRobot().text(voice.but(you=who), 'a')} {can} be charged in any way"
            shared = voice.setting.shared and who == "you"
            who = {"each rival": "your rivals", "every player": "players"}.get(who, who)
            return (
                f"{who} {can} take the Charge action"
                + f" for {MyRobot().text(voice, 'any')}" * shared
            )
        cards, several = self.covered(voice)
        zone = self.zone(voice.family)
        anyone = voice.family in ("rabbits", "house_rules") or zone in (
            "this",
            "this_path",
            "targets",
            "those",
        )
        anyone |= bool(zone and (zone.whose == "my" or deed == "play"))
        by = by_text(voice, self.by, attack=deed in ("hit", "reach"), several=True)
        if deed == "activate":
            killer = f" eliminated by {by}" if by else "" if anyone else " acting for you"
            if not several:
                return f"it {can} activate its abilities{killer and f' when{killer}'}"
            return f"{cards}{killer} {can} activate their abilities"
        if deed == "reach" and zone is None:
            cards += " on any path"
        if self.by == "this" and several:
            return f"{'it' if by == 'this card' else by} {can} {deed.verb} {cards}"
        if not anyone:
            return f"you {can} {deed.verb} {cards}{by and f' with {by}'}"
        return f"{cards} {can} be {deed.done}{by and f' by {by}'}"

    def compile(self, build: Build, index: int) -> None:
        ability = self._compile(build, index)
        ability.allows = self.allows
        register(build.mode, ability, granted=build.granted, about_deed=not self.deed.of_player)


@ABILITIES.add("forbid")
class Forbid(Ruling):
    """A passive that forbids a deed."""

    allows = False
    deed: AnyDeed = key("The deed that is forbidden.", alias="forbid")


@ABILITIES.add("allow")
class Allow(Ruling):
    """A passive that allows a deed. An allow beats a forbid of the same deed."""

    allows = True
    deed: AnyDeed = key("The deed that is allowed.", alias="allow")
