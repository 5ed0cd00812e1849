"""The passives `forbid` and `allow`, which say what may be done."""

from typing import ClassVar, Literal

from ...engine import abilities as engine
from ...engine.live import register
from ..base.clauses import Clause, Form
from ..base.english import agreeing
from ..base.grammar import ABILITIES, Fits
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.shapes import key
from ..nouns.players import MyRobot
from ..nouns.stats import AnyDeed, Subject
from ..nouns.zones import AnyZone
from ..queries.filter_word import FILTERS, cards_text
from ..queries.triggers import AnyTrigger, abilities_text, by_text
from .passives import Passive

_OWNERS = {  # of the Robots that a zone stands for: one of them, and all
    "rival_path": ("any rival", "your rivals"),
    "partner_path": ("your partner", "your partner"),
    "all_paths": ("any player", "players"),
}


class Ruling(Passive):
    """A passive about what may be done."""

    allows: ClassVar[bool]
    deed: AnyDeed
    to: AnyZone | None = key("For 'move': only moves to this zone.", None)
    for_trigger: AnyTrigger | None = key(
        "For 'activate': only abilities with this trigger.", None, alias="trigger"
    )
    actor: Literal["rival"] | None = key("It binds my rivals, and nobody else.", None)

    def binds_all(self, family: engine.Family) -> bool:
        """A ban on moves to my own zone guards it from everyone."""
        return bool(self.to and self.to.whose == "my") or super().binds_all(family)

    @property
    def subject(self) -> Subject:
        return self.deed

    def usual_zone(self, family: engine.Family) -> str | None:
        if family != "rabbits" or self.in_ or self.to:
            return None
        return "my_hand" if self.deed == "play" else "this_path"

    def check(self, scope: Scope) -> None:
        super().check(scope)
        if self.to and (self.deed != "move" or not self.to.takes_cards):
            scope.at("to").refuse("'to' goes only with 'move', and names a place for cards.")
        elif self.to:
            self.to.check(scope.at("to"))
        if self.for_trigger and self.deed != "activate":
            scope.at("trigger").refuse("'trigger' goes only with 'activate'.")
        if self.actor and self.deed.of_player:
            scope.at("actor").refuse("For the rivals' Robots, write 'of: rival_path'.")
        zone, names = self.zone(scope.family), {*self.where.names} if self.where else set()
        weapons = names and names <= scope.words.weapons - scope.words.rabbits
        own_weapon = zone == "this" and scope.family == "weapons"
        if self.deed == "activate" and (weapons or own_weapon):
            scope.never(
                f"'activate' is about RabbitZ. For cards in a hand, write '{self.spelling}: play'"
            )

    def is_idle(self, setting: ModeSetting) -> bool:
        no_goal = bool(self.to and self.to.is_empty(setting))
        return no_goal or bool(self.actor and setting.shared) or super().is_idle(setting)

    def clauses(self, voice: Voice) -> list[Clause]:
        several = {"count": "targets", "at_least": 2}
        if self.to_dict() == {"forbid": "hit", "by": "this", "only_if": several}:
            text = f"{self._itself(voice)} hits only one RabbitZ at a time"
            return [Clause(text, Form.STATEMENT)]
        if self.to_dict() == {"forbid": "hit", "by": "this"} and not voice.granted:
            return [Clause(f"{self._itself(voice)} cannot be used in an attack", Form.STATEMENT)]
        return super().clauses(voice)

    def note(self, voice: Voice) -> str:
        silences = self.deed == "activate" and not (self.allows or self.for_trigger or self.by)
        return "abilities that are always on still apply" if silences else ""

    def _itself(self, voice: Voice) -> str:
        return {"robots": "this Robot", "house_rules": "this rule"}.get(voice.family, voice.this)

    def claim(self, voice: Voice) -> str:
        deed, can = self.deed, "can" if self.allows else "cannot"
        if deed.of_player:
            return self._claim_of_robot(voice)
        (cards, several), zone = self.covered(voice), self.zone(voice.family)
        anyone = self.binds_all(voice.family)
        by = by_text(voice, self.by, attack=deed in ("hit", "reach"), several=True)
        for_whom = "" if anyone or self.is_everyones(voice) else f" for {voice.you}"
        goal = f" to {self.to.text(voice)}" if self.to else ""
        verb = "send" if self.to and self.to.kind == "path" else deed.verb
        if self.actor:
            what = f"the {self._abilities(voice)} of {cards}" if self.for_trigger else cards + goal
            return f"{voice.my('rivals')} {can} {verb} {what}{by and f' with {by}'}"
        if self.to:
            subject = f"{cards} {can} be moved" if anyone else f"{voice.you} {can} {verb} {cards}"
            return f"{subject}{goal}{by and f' by {by}'}"
        if self.for_trigger:
            terms = for_whom + (by and f", if eliminated by {by}")
            abilities = f"{'their' if several else 'its'} {self._abilities(voice)}"
            return f"{cards} {can} activate {abilities}{terms}"
        if deed == "activate":
            does = "can always" if self.allows else f"{agreeing('do', several)} not"
            if by and several:
                return f"{cards} eliminated by {by} {does} activate their abilities"
            when = f" when eliminated by {by}" if by else for_whom
            return f"{cards} {does} activate {'their' if several else 'its'} abilities{when}"
        if deed == "play" and zone in (None, "my_hand"):
            return f"{voice.you} {can} play {cards_text(voice, self.where, 'card', True)}"
        cards += " on any path" if deed == "reach" and not zone else ""
        spared = getattr(self.where, "not_", None)
        only = spared and self.where and len(self.where.words(FILTERS)) == 1 and not zone
        if self.by == "this" and only and not self.allows and deed in ("hit", "eliminate"):
            fitting = cards_text(voice, spared, "RabbitZ", True, joined="and")
            return f"{self._itself(voice)} can {deed.verb} only {fitting}"
        if self.by == "this" and several:
            return f"{self._itself(voice)} {can} {deed.verb} {cards}"
        if not anyone:
            return f"{voice.you} {can} {deed.verb} {cards}{by and f' with {by}'}"
        by = by or ("abilities" if deed == "move" else "")
        return f"{cards} {can} be {deed.done}{by and f' by {by}'}"

    def _abilities(self, voice: Voice) -> str:
        assert self.for_trigger
        return abilities_text(voice, self.for_trigger)

    def _claim_of_robot(self, voice: Voice) -> str:
        everywhere = voice.setting.shared and (self.of == "all_paths" or not voice.has_path)
        anyone, who = _OWNERS.get(self.of or "", (voice.you, voice.you))
        robot = "any Robot" if everywhere else MyRobot().text(voice.but(you=anyone))
        if self.deed == "charge":
            if self.allows:
                return f"nothing can stop {robot} from being charged"
            return f"nothing can charge {robot}"
        action = f"{who} {'can always' if self.allows else 'cannot'} take the Charge action"
        return f"{action} for {robot}" if voice.setting.shared else action

    def compile(self, build: Build, index: int) -> None:
        ability = self._compile(build, index)
        ability.allows, ability.binds_rivals = self.allows, bool(self.actor)
        if to := self.to:
            ability.narrowed = lambda s, ctx, zone: zone in to.places(s, ctx)
        elif trigger := self.for_trigger:
            ability.narrowed = lambda s, ctx, moment: moment == trigger
        register(build.mode, ability, granted=build.granted, about_deed=not self.deed.of_player)


@ABILITIES.add("forbid")
class Forbid(Ruling):
    """A passive that forbids a deed."""

    allows = False
    deed: AnyDeed = key("The deed that is forbidden.", alias="forbid")
    except_by: Literal["two_weapons"] | None = key(
        "For 'hit' and 'eliminate': an attack with two weapons may do it all the same.", None
    )

    def check(self, scope: Scope) -> None:
        super().check(scope)
        if self.except_by and self.deed not in ("hit", "eliminate"):
            scope.at("except_by").refuse("'except_by' goes only with 'hit' and 'eliminate'.")

    def claim(self, voice: Voice) -> str:
        return super().claim(voice) + ", except by an attack with two weapons" * bool(
            self.except_by
        )

    def exemptions(self) -> list[Fits]:
        return [lambda s, ctx, card: not _is_pair(ctx.attack)] if self.except_by else []


def _is_pair(attack: engine.Attack | None) -> bool:
    """Whether two weapons are being judged. Once their attack is made, the deeds are others'."""
    return attack is not None and attack.strengths is None and len(attack.weapons) > 1


@ABILITIES.add("allow")
class Allow(Ruling):
    """A passive that allows a deed. An allow beats a forbid of the same deed."""

    allows = True
    deed: AnyDeed = key("The deed that is allowed.", alias="allow")
