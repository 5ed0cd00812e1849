"""The abilities that hold for as long as their card is in play: `change`, `forbid` and `allow`."""

from typing import Annotated, ClassVar, Self

from pydantic import model_validator

from ..engine import abilities as engine
from ..engine.live import register
from ..engine.state import State
from .english import counted
from .grammar import (
    ABILITIES,
    FILTERS,
    Amount,
    Conditions,
    Fits,
    Signed,
    Where,
    all_of,
    amount_text,
    cards_text,
    check_amount,
    check_conditions,
    compile_conditions,
    conditions_text,
    one_card,
    reckon,
    settled,
)
from .homes import Homed
from .players import MY_ROBOT, MyRobot, Robot
from .setting import Build, Scope, Voice
from .shapes import Ids, key, many, needs
from .stats import AnyDeed, AnyStat, Subject
from .triggers import by_text, check_by
from .word import Reads, terms
from .zones import ZONES, That, WeaponsUsed, Zone

_OTHERS = {"rival_path": "each rival", "partner_path": "your partner", "all_paths": "every player"}


class Passive(Homed):
    """An ability that holds for as long as its card is in play."""

    reads = Reads.NOTHING
    of: Annotated[Zone | Robot, terms(ZONES, MY_ROBOT)] | None = key(
        "The zone whose cards it covers.", None
    )
    where: Where | None = key("Only the cards that fit this filter.", None)
    only_if: Conditions | None = key("It holds only while this does.", None)
    by: Ids | None = key("Only if done by 'this', 'robot', 'weapon', an id or a tag.", None)

    @property
    def subject(self) -> Subject:
        raise NotImplementedError

    def usual_zone(self, family: engine.Family) -> str | None:
        """What it covers if `of` is left out. None is anywhere."""
        raise NotImplementedError

    def claim(self, voice: Voice) -> str:
        """What it says, without its condition."""
        raise NotImplementedError

    def zone(self, family: engine.Family) -> Zone | None:
        """The zone whose cards it covers, once its default is filled in."""
        if self.of:
            return self.of if isinstance(self.of, Zone) else None
        name = "this" if self.where and self.where.is_this else self.usual_zone(family)
        return ZONES.term(name) if name else None

    def check(self, scope: Scope) -> None:
        subject, zone = self.subject, self.zone(scope.family)
        self.check_home(scope)
        if subject.of_player:
            self._check_seat(scope)
        elif self.of in ("burrow", "my_robot"):
            scope.at("of").refuse(f"A passive about '{subject}' cannot cover '{self.of}'.")
        elif (
            zone and subject.kinds and zone.kind not in subject.kinds and zone not in subject.cards
        ):
            scope.at("of").refuse(f"{subject.only_there}, so 'of: {zone}' means nothing.")
        elif (
            zone == "this"
            and subject.kinds
            and scope.family in ("rabbits", "weapons")
            and scope.family != subject.side
        ):
            scope.at("of").refuse(
                f"'{subject}' is about the other side of a card than this ability's."
            )
        elif self.where:
            seen = WeaponsUsed("weapons_used") if subject.holders_only else zone or That("that")
            self.where.check(scope.at("where"), seen)
        if self.of:
            self.of.check(scope.at("of"))
        if self.by and not subject.takes_by:
            scope.at("by").refuse(f"'by' means nothing for '{subject}'.")
        else:
            check_by(scope.at("by"), self.by, attack=subject in ("hit", "attack_strength"))
        check_conditions(scope.at("only_if"), self.only_if)
        if zone != "this":
            self.check_waiting(scope, self.only_if)

    def _check_seat(self, scope: Scope) -> None:
        subject = self.subject
        if self.of and self.of not in (*subject.own_zones, *_OTHERS):
            cure = "Leave 'of' out for my own, or write 'rival_path' or 'all_paths' for others'."
            scope.at("of").refuse(f"'{subject}' belongs to a player, not to a card. {cure}")
        if self.where:
            scope.at("where").refuse(f"'{subject}' belongs to a player, so 'where' means nothing.")

    def text(self, voice: Voice) -> str:
        holds = settled(voice.setting, self.only_if)
        if holds is False or (isinstance(self.of, Zone) and self.of.is_empty(voice.setting)):
            return ""
        text = self.claim(voice)
        if holds is None:
            guard = conditions_text(voice, self.only_if)
            text += (
                " during the final round" if guard == "it is the final round" else f" while {guard}"
            )
        says_where = self.zone(voice.family) == "this" and self.in_ == "orchard"
        home = (
            self.home_text(voice)
            if (self.in_ and not says_where) or (self.subject.of_player and self.by != "this")
            else ""
        )
        return f"{home}, {text}" if home else text

    def covered(self, voice: Voice, joined: str = "or") -> tuple[str, bool]:
        """The cards that it covers, and whether they are several."""
        zone, where = self.zone(voice.family), self.where
        if zone == "this":
            plain = not where or (where.is_this and len(where.words(FILTERS)) == 1)
            return voice.this if plain else f"{voice.this}, as {one_card(voice, where)},", False
        if zone == "those" and not where:
            return voice.those, voice.those != "that card"
        if voice.setting.shared and zone == "my_path" and voice.family not in ("rabbits", "robots"):
            zone = ZONES.term("all_paths")
        within = zone.within(voice) if zone else ""
        if zone in ("targets", "weapons_used") and voice.family != "rabbits":
            mine = "its attack" if voice.id in voice.setting.words.armed else "your attacks"
            within = within.replace("the attack", mine)
        if (
            zone == "this_path"
            and where
            and getattr(getattr(where, "next_to", None), "is_this", False)
        ):
            within = ""
        noun = {"power": "weapon", "play": "card"}.get(
            self.subject, zone.noun() if zone else "RabbitZ"
        )
        return cards_text(voice, where, noun, True).replace(
            " or ", f" {joined} ", bool(where and where.names)
        ) + within, True

    def _compile(self, build: Build, index: int) -> engine.Ability:
        family, subject = build.definition.family, self.subject
        ability = self.compiled(build, index, str(subject), self.by)
        zone, tests = self.zone(family), list[Fits]()
        if subject.of_player:
            tests.append(self._covers_seat)
        else:
            ability.own = zone == "this" and family in ("rabbits", "weapons")
            tests += [zone.holds] if zone and not ability.own else []
            tests += [self.where.compile(build, zone)] if self.where else []
            stands = ability.home == "path"
            guards = zone and (
                zone.whose == "my" or zone in ("this", "this_path", "those") or subject == "play"
            )
            ability.binds_all = bool(stands or guards)
            attacked = zone == "this_path" and family != "robots"
            ability.of_attack = not stands and (zone in ("targets", "weapons_used") or attacked)
        if self.only_if:
            holds = compile_conditions(build, self.only_if)
            tests.append(lambda s, ctx, what: holds(s, ctx))
        ability.covers = all_of(tests)
        return ability

    def _covers_seat(self, s: State, ctx: engine.Context, seat: int) -> bool:
        if self.of == "rival_path":
            return seat in s.seating.rivals[ctx.me]
        if self.of == "partner_path":
            return not s.seating.shared and seat in s.seating.partners[ctx.me]
        if self.of == "all_paths":
            return True
        if s.seating.shared:
            return not (self.subject.of_path and ctx.path) or ctx.path is s.seating.paths[seat]
        return seat == ctx.me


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
        stat, voice = self.change, voice.but(you=_OTHERS.get(self.of or "", "you"))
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
            who = _OTHERS.get(self.of or "", "you")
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
