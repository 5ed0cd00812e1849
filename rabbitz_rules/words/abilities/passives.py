"""What the abilities share that hold for as long as their card is in play."""

from typing import Annotated

from ...engine import abilities as engine
from ...engine.state import State
from ..base.claims import Claim, Terms, both, is_about
from ..base.clauses import Clause, Form
from ..base.grammar import Fits, all_of
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.shapes import Ids, key, many
from ..base.word import Reads, mentions, terms, words_in
from ..nouns.named_cards import That, WeaponsUsed
from ..nouns.players import MY_ROBOT, Robot
from ..nouns.stats import Subject
from ..nouns.zones import ZONES, Zone
from ..queries.amount_word import AmountWord
from ..queries.condition_word import (
    Conditions,
    check_conditions,
    compile_conditions,
    conditions_text,
    settled,
)
from ..queries.filter_word import Where, cards_text
from ..queries.triggers import check_by
from .homes import LocatedAbility

_OF_ATTACK = ("targets", "weapons_used", "this_path")
OTHERS = {"rival_path": "each rival", "partner_path": "your partner", "all_paths": "every player"}


class Passive(LocatedAbility):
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
        if self.of and self.of not in (*subject.own_zones, *OTHERS):
            cure = "Leave 'of' out for my own, or write 'rival_path' or 'all_paths' for others'."
            scope.at("of").refuse(f"'{subject}' belongs to a player, not to a card. {cure}")
        if self.where:
            scope.at("where").refuse(f"'{subject}' belongs to a player, so 'where' means nothing.")

    def note(self, voice: Voice) -> str:
        """A ruling that its claim would not lead a reader to expect."""
        return ""

    def is_idle(self, setting: ModeSetting) -> bool:
        nowhere = isinstance(self.of, Zone) and self.of.is_empty(setting)
        return nowhere or settled(setting, self.only_if) is False

    def clauses(self, voice: Voice) -> list[Clause]:
        if self.is_idle(voice.setting):
            return []
        rest = tuple(one for one in many(self.only_if) if one.to_dict() != {"during": "game_end"})
        if rest != many(self.only_if) and "game_end" not in voice.setting.words.modes:
            then = self.model_copy(update={"only_if": rest or None}).clauses(voice.but(at_end=True))
            return [Clause("at the end of the game", Form.MOMENT, then)]
        voice, conditional = self.speaking(voice), settled(voice.setting, self.only_if) is None
        opening = self._opening(voice) if conditional and not self._guard(voice, False) else ""
        if not opening:
            if conditional and not is_about(self._guard(voice, True), voice.this):
                voice = voice.beside_others()
            guard = self._guard(voice, conditional)
            of_attack = mentions(self.only_if, "targets", "weapons_used") or self.by == "this"
            opening = f"{'if' if of_attack or voice.at_end else 'while'} {guard}" if guard else ""
        claim = Clause(self.claim(voice), Form.STATEMENT, note=self.note(voice))
        return [Clause(opening, Form.MOMENT, [claim]) if opening else claim]

    def _opening(self, voice: Voice) -> str:
        """A short phrase that says all of its condition, if there is one."""
        conditions = [condition.to_dict() for condition in many(self.only_if)]
        if conditions == [{"during": "final_round"}]:
            return "in the final round"
        alone = [[{"count": "weapons_used", bound: 1}] for bound in ("exactly", "at_most")]
        is_weapon = voice.this == "it" and voice.id in voice.setting.words.armed
        return "used alone" if is_weapon and conditions in alone else ""

    def _guard(self, voice: Voice, conditional: bool) -> Terms:
        """All that must be so for it to hold."""
        zone, terms = self.zone(voice.family), [self.home_terms(voice)]
        if zone and zone.is_one(voice) and self.where and self.where.to_dict() != {"is": "this"}:
            terms.append(Claim(zone.text(voice), str(self.where.predicate(voice))))
        terms += [conditions_text(voice, self.only_if)] if conditional else []
        return both(terms)

    def home_terms(self, voice: Voice) -> Terms:
        """What its card's place has to do with it, unless that goes without saying."""
        if self._home_is_plain(voice):
            return ""
        scores = self.subject == "score" or (self.subject == "points" and bool(self.in_))
        waits = self.waits_its_turn(voice) and not (voice.granted or scores)
        return both([self.home_text(voice), f"it is {voice.my('turn')}" * waits])

    def _home_is_plain(self, voice: Voice) -> bool:
        """Whether it goes without saying where its card must be."""
        zone = self.zone(voice.family)
        if voice.family == "rabbits":
            return not self.in_ and zone in ("this", "this_path") and not self.subject.of_player
        wielded = voice.id in voice.setting.words.armed and zone in _OF_ATTACK
        return not self.in_ and (zone == "this" or self.by == "this" or wielded)

    def as_granted(self, voice: Voice, until: tuple[str, ...], lasts: str) -> Clause | None:
        reads = any(isinstance(word, Zone | AmountWord) for word in words_in(self))
        if self.is_idle(voice.setting) or self.only_if or (reads and voice.you != "you"):
            return None
        parts = [self.claim(self.speaking(voice)), lasts]
        if self.where or any(isinstance(word, AmountWord) for word in words_in(self)):
            text = ", ".join(filter(None, reversed(parts)))  # at the end it would mislead
        else:
            text = " ".join(filter(None, parts))
        return Clause(text, Form.STANDING, note=self.note(voice))

    def exemptions(self) -> list[Fits]:
        """Further tests that a card must pass to be covered."""
        return []

    def binds_all(self, family: engine.Family) -> bool:
        """Whether it binds every player, and not only its owner."""
        zone = self.zone(family)
        guards = zone and (
            zone.whose == "my" or zone in ("this", "this_path", "those") or self.subject == "play"
        )
        return bool(guards or (family == "rabbits" and not self.in_))

    def covered(self, voice: Voice, joined: str = "or") -> tuple[str, bool]:
        """The cards that it covers, and whether they are several."""
        zone, where = self.zone(voice.family), self.where
        if zone and (zone.is_one(voice) or (zone == "those" and not where)):
            return zone.text(voice), not zone.is_one(voice)
        if voice.setting.shared and zone == "my_path" and not voice.has_path:
            zone = ZONES.term("all_paths")
        if voice.family != "rabbits":
            armed = voice.family == "weapons" and voice.id in voice.setting.words.armed
            voice = voice.but(attack="its attack" if armed else voice.my("attacks"))
        noun = zone.noun(voice) if zone else "RabbitZ"
        noun = {"power": "weapon", "uses": "weapon", "play": "card"}.get(self.subject, noun)
        place = zone.within(voice, every=joined == "and" or zone.whose == "rival") if zone else ""
        return cards_text(voice, where, noun, True, zone=zone, place=place, joined=joined), True

    def _compile(self, build: Build, index: int) -> engine.Ability:
        family, subject = build.definition.family, self.subject
        ability = self.compiled(build, index, str(subject), self.by)
        ability.only_holder_meets = subject.holders_only
        zone, tests = self.zone(family), self.exemptions()
        if subject.of_player:
            tests.append(self._covers_seat)
        else:
            ability.own = zone == "this" and family in engine.ON_CARDS
            tests += [zone.holds] if zone and not ability.own else []
            tests += [self.where.compile(build, zone)] if self.where else []
            stands = ability.home == "path"
            ability.binds_all = self.binds_all(family)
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
        if s.seating.shared and not (ctx.grant and self.subject in ("hand_limit", "draws")):
            return not (self.subject.of_path and ctx.path) or ctx.path is s.seating.paths[seat]
        return seat == ctx.me
