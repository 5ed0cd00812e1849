"""The abilities that take steps at some moment: `when` and `use_when`."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar, Literal

from ...engine import abilities as engine
from ...engine.live import register
from ...engine.state import State
from ..base.claims import Claim, Terms
from ..base.clauses import Clause, Form, offer
from ..base.grammar import ABILITIES, LARGEST, Ability, Extent, Steps
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.shapes import key, many
from ..base.word import Reads, mentions, reads_of, words_in
from ..nouns.piles import Pile
from ..nouns.zones import AllPaths, MyPath, Places
from ..queries.condition_word import (
    Conditions,
    check_conditions,
    compile_conditions,
    conditions_text,
    settled,
)
from ..queries.triggers import AnyTrigger, Watch
from ..steps.cards import Choose
from ..steps.flow import May
from ..steps.for_players import For
from ..steps.move import Move
from ..steps.passing import PassOn
from ..steps.sequences import Offer, are_idle, check_steps, clauses_of, clauses_on_offer, extent_of
from ..steps.turn import ActAgain, Cancel
from .homes import LocatedAbility

_OWN_PATHS = Ability, PassOn  # inside these, "my path" is not the one that a player chooses


class Triggered(LocatedAbility, Watch):
    """An ability that takes steps at some moment."""

    reads = Reads.NOTHING
    optional: ClassVar[bool]
    only_if: Conditions | None = key("It works only while this holds.", None)
    once_per: Literal["turn", "game"] | None = key(
        "This ability works only once in this time.", None
    )
    do: Steps = key("The steps, in order.")
    trigger: AnyTrigger

    def reading(self) -> Reads:
        return Reads.PAYMENT if "this" in many(self.by) else self.reads

    def watches_itself(self, family: engine.Family) -> bool:
        """Whether it is about its own RabbitZ alone, or about its own side card leaving."""
        if family == "side_cards":
            return self.trigger == "leaves" and bool(self.card and self.card.is_this)
        return (
            family == "rabbits"
            and self.trigger.about_rabbit
            and (not self.card or self.card.is_this)
        )

    def is_parting(self, family: engine.Family) -> bool:
        """Whether it is about its own weapon leaving the hand."""
        itself = family == "weapons" and not self.in_ and bool(self.card and self.card.is_this)
        return itself and self.trigger == "leaves"

    def check(self, scope: Scope) -> None:
        trigger, own = self.trigger, self.watches_itself(scope.family)
        scope = scope.at(
            trigger=trigger,
            has_that=trigger.about_card,
            sees_that=trigger.about_card and not trigger.about_rabbit,
            in_attack=trigger.takes_by,
            cancellable=trigger.cancellable,
            highest_roll=LARGEST if trigger == "rolled" else scope.highest_roll,
        )
        if trigger in engine.ACTION_TOPICS and not self.optional:
            scope.at("when").refuse(
                f"An action is the player's choice: write 'use_when: {trigger}'."
            )
        if self.optional and isinstance(self.in_, Pile) and self.in_.is_stacked(scope.words):
            scope.at("in").refuse("Nobody sees this pile, so nobody can choose to use its cards.")
        self.check_home(scope)
        self.check_keys(scope, trigger, own)
        in_hand = scope.family == "weapons" and not self.in_
        if (
            in_hand
            and trigger.about_card
            and self.card
            and self.card.is_this
            and self.zone != "my_hand"
        ):
            scope.at("card").refuse("A weapon works only in a hand, and its side is hidden here.")
        elif self.optional and self.is_parting(scope.family):
            scope.at("use_when").refuse("A card that has left cannot be played. Write 'when'.")
        check_steps(scope.at("do"), self.do)
        check_conditions(scope.at("only_if"), self.only_if)
        self._check_moment(scope, own)
        self._check_traps(scope, own)

    def _check_moment(self, scope: Scope, own: bool) -> None:
        """Warn of a moment that never comes."""
        trigger = self.trigger
        if scope.family == "weapons" and trigger == "setup":
            scope.never("hands are empty at setup")
        if trigger == "game_start" and scope.family in ("rabbits", "robots") and not self.actor:
            scope.doubt("This works for the first player alone. For any, add 'actor: anyone'.")
        final = any(getattr(one, "during", None) == "final_round" for one in many(self.only_if))
        if final and not trigger.in_final_round:
            scope.never(f"'{trigger}' does not happen in the final round")
        if trigger in engine.ACTION_TOPICS and self.actor == "rival":
            scope.at("actor").never(
                "an action is always your own. To answer a rival's, use 'about_to_play'"
            )
        if (
            own
            and self.in_
            and not (
                trigger in ("enters", "leaves") and self.in_ in (self.entered.kind, self.entered)
            )
        ):
            scope.never(
                "a RabbitZ watches itself. To watch other cards, add 'card: {not: {is: this}}'"
            )
        elif own and not self.in_ and self.entered.kind == "area":
            scope.never("only abilities with 'in: area' work in an area")
        if not own:
            self.check_waiting(scope, self.only_if)

    def _check_traps(self, scope: Scope, own: bool) -> None:
        """Warn of valid abilities that seldom do what their authors mean."""
        first, in_hand = self.do[0], scope.family == "weapons" and not self.in_
        if in_hand and not self.optional and isinstance(first, May) and not self.by:
            scope.doubt("This shows the card before its holder chooses. Write 'use_when'.")
        everyone = isinstance(first, For) and first.for_ == "each_player"
        if scope.family == "house_rules" and self.trigger == "setup" and everyone:
            scope.doubt("Every player has this rule already, so 'each_player' repeats it.")
        mine = not self.actor and self.trigger in ("about_to_play", "about_to_attack")
        if mine and self.optional and isinstance(first, Cancel) and not self.do[1:]:
            scope.doubt("This cancels only your own moves. For a rival's, add 'actor: rival'.")
        if isinstance(self.do[-1], Choose):
            scope.at("do", len(self.do) - 1).never("no step after it uses 'those'")
        if (
            self.actor == "rival"
            and self.trigger in ("turn_start", "after_charge", "after_pass")
            and isinstance(self.do[-1], ActAgain)
        ):
            scope.at("do", len(self.do) - 1).never("'act_again' does nothing on a rival's turn")
        unchecked = not (self.optional or self.once_per or self.only_if or self.from_ or self.actor)
        for index, step in enumerate(self.do):
            if not isinstance(step, Move):
                continue
            move, here = step.move, scope.at("do", index, "move")
            bounces = (
                move.from_ in (("this", "that") if own else ("that",)) and move.to == "rival_path"
            )
            if (
                bounces
                and unchecked
                and self.trigger.entering
                and self.entered.kind == "path"
                and (own or scope.family == "house_rules")
                and not move.where
            ):
                here.doubt(
                    "The card is sent on from every path, for ever. Add 'once_per' or 'from'."
                )
            any_weapon = not move.where or move.where.to_dict() == {"face_up": "weapon"}
            if self.optional and in_hand and move.from_ == "discard" and any_weapon:
                cure = "'not: {is: this}' under 'where'"
                here.doubt(f"This card is discarded first, so it can take itself. Add {cure}.")

    @property
    def lays_its_card(self) -> bool:
        return any(isinstance(word, Move) and word.lays_this for word in words_in(self.do, Ability))

    def speaking(self, voice: Voice) -> Voice:
        """The voice of its steps."""
        trigger, own = self.trigger, self.watches_itself(voice.family)
        voice, lies_in = super().speaking(voice), self.card_kind(trigger)
        if voice.family == "weapons" or (trigger.about_card and not own):
            that = f"that {self.noun(trigger)}"
            voice = voice.beside_others().but(that=that)
        laid = bool(self.in_) and not own
        enters_path = trigger.entering and self.entered.kind == "path"
        return voice.but(
            laid=laid,
            this_kind=lies_in if own else voice.this_kind,
            that_kind=lies_in,
            at_end=trigger == "game_end",
            path="that path" if enters_path and not voice.but(laid=laid).has_path else "",
            cancel=trigger.cancel.format(that=voice.that),
            actor={"rival": "that rival", "anyone": "that player"}.get(
                self.actor or "", voice.actor
            ),
            turned_away=(("this", "that") if own else ("that",)) if trigger.replaceable else (),
        )

    def is_idle(self, setting: ModeSetting) -> bool:
        is_never = self.actor == "rival" and self.trigger in engine.ACTION_TOPICS
        is_never |= not self.can_come(setting) or settled(setting, self.only_if) is False
        return is_never or are_idle(setting, self.do)

    def clauses(self, voice: Voice) -> list[Clause]:
        if self.is_idle(voice.setting):
            return []
        voice = self.speaking(voice)
        moment, body = self._moment(voice), self._body(voice)
        if not body:
            return []
        guard = conditions_text(voice, self.only_if)
        if self.optional and voice.family == "weapons" and not (self.in_ or self.by == "this"):
            terms = f", but only if {guard}" if guard else ""
            once = f"this works only once per {self.once_per}" if self.once_per else ""
            return [Clause(f"play {moment}{terms}", Form.STANDING, note=once), *body]
        body, note = self._offered(voice, body), self._note(voice)
        body = [Clause(f"if {guard}", Form.FORK, body)] if guard else body
        if self.trigger.for_all and self._is_repeated(voice) and self.actor in (None, "me"):
            body = [Clause("each player in turn does this", Form.HEADING, body)]
        home = self._home_text(voice)
        if self.once_per:
            is_my_turn = self.trigger == "free_action" and self.once_per == "turn"
            moment = f"once {moment}" if is_my_turn else f"once per {self.once_per}, {moment}"
        moment = f"while {home}, {moment}" if home else moment
        return [Clause(moment, Form.MOMENT, body, note=note)]

    def _moment(self, voice: Voice) -> str:
        trigger = self.trigger
        if trigger.for_one and self._is_anyones(voice):
            return trigger.for_one
        moment = self.moment_text(voice, trigger, self.watches_itself(voice.family))
        may_be_anothers = (trigger.entering or self.actor == "anyone") and not trigger.for_all
        if may_be_anothers and self.waits_its_turn(voice):
            return (
                f"in {voice.my('turn')}, {moment}"
                if trigger not in engine.ACTION_TOPICS
                else moment
            )
        return moment

    def _is_anyones(self, voice: Voice) -> bool:
        """For a moment that comes for one player: whether it does not matter which."""
        if self.actor == "anyone" or voice.setting.alone:
            return True
        stranger = voice.but(you="someone", they="you", their_choice=True)
        said = [(conditions_text(v, self.only_if), self._body(v)) for v in (voice, stranger)]
        return not self.actor and self.is_everyones(voice) and said[0] == said[1]

    def _is_repeated(self, voice: Voice) -> bool:
        """Whether several players have it."""
        return self.is_everyones(voice) and not voice.setting.alone

    def _offered(self, voice: Voice, body: list[Clause]) -> list[Clause]:
        """An action is a choice, without its being said."""
        if not self.optional or self.trigger == "action":
            return body
        goes_on = self.trigger == "free_action" or len(self.do) == 2
        prepares = extent_of(voice, self.do) is Extent.PREPARES
        return offer(body, "you", to_the_end=prepares and goes_on)

    def _note(self, voice: Voice) -> str:
        """A ruling that its sentences would not lead a reader to expect."""
        trigger, others = self.trigger, self.actor in ("anyone", "rival")
        if voice.family == "side_cards" and not self.in_:
            return "this works only when another ability activates it"
        if trigger.for_all and others and not voice.setting.alone:
            who = "rival" if self.actor == "rival" else "player"
            everyone = ", and every player has this rule" * self._is_repeated(voice)
            return f"this happens once for each {who}{everyone}"
        hears_all = others or (
            trigger.entering and not self.actor and not self._watches_mine(voice)
        )
        if hears_all and self._is_repeated(voice) and not voice.setting.shared:
            return "every player has this rule, and follows it in turn"
        is_short = Extent.COUNTED in extent_of(voice, self.do) and not self.do[1:]
        return "do as much of this as you can" if self.optional and is_short else ""

    def _watches_mine(self, voice: Voice) -> bool:
        """Whether the zone that it watches is one of which each player has their own."""
        zone = self.entered
        if self.watches_itself(voice.family):
            return True
        return (
            voice.setting.words.piles[zone.id].each
            if isinstance(zone, Pile)
            else zone.whose == "my"
        )

    def _home_text(self, voice: Voice) -> Terms:
        if self.watches_itself(voice.family) and (self.trigger.entering or not self.in_):
            return "" if not self.in_ or self.in_ == self.entered else self.home_text(voice)
        if self.in_:
            return self.home_text(voice)
        if self.by == "this" or self.is_parting(voice.family):
            return ""
        if voice.family == "rabbits" and self.card and not self.is_for_owner(self.trigger):
            return Claim(voice.this, "is on any path")  # and "you" is whoever sets it off
        return self.home_text(voice)

    def _body(self, voice: Voice) -> list[Clause]:
        """Its steps. Where paths are shared, one that they speak of twice is chosen first."""
        named, told = voice.but(path="that path"), clauses_on_offer if self.optional else clauses_of
        if not voice.setting.shared or voice.has_path or voice.path:
            return told(voice, self.do)
        if mentions(self.only_if, "my_path"):
            return told(named, self.do)
        body = told(voice, self.do)
        paths = [word for word in words_in(self.do, _OWN_PATHS) if isinstance(word, MyPath)]
        if len(paths) > 1 or any(clause.governs for clause in clauses_of(voice, self.do)):
            chosen = told(named, self.do)
            return body if chosen == body else [Clause("choose a path", closes=True), *chosen]
        return body

    def as_granted(self, voice: Voice, until: tuple[str, ...], lasts: str) -> Clause | None:
        plain = not (self.optional or self.only_if or self.once_per or self.is_idle(voice.setting))
        voice = self.speaking(voice)
        if not (plain and voice.you == "you" and self._body(voice)):
            return None
        moment = ", ".join(filter(None, (lasts, self._moment(voice))))
        if until == ("used",) and not (self.trigger.for_all or self.waits_its_turn(voice)):
            moment = self.trigger.next_time.format(
                event=self.event_text(voice, self.trigger, False)
            )
        return Clause(moment, Form.LATER, self._body(voice), note=self._note(voice))

    def as_ability(self, build: Build, index: int) -> engine.Ability:
        """The engine's ability, which nothing listens with yet."""
        definition, trigger, reads = build.definition, self.trigger, reads_of(self)
        own = self.watches_itself(definition.family)
        ability = self.compiled(build, index, self.topic(trigger), self.by)
        ability.own, ability.optional, ability.once_per = own, self.optional, self.once_per
        offered = Offer(build, self.do)
        ability.effect, ability.is_open = offered.steps, offered.is_open
        ability.take = offered.take if self.optional else offered.steps.run
        ability.only_if = compile_conditions(build, self.only_if) if self.only_if else None
        ability.concerns = self.compile_terms(build, trigger, own)
        ability.watched_zones = self._zones(own)
        ability.parting = self.is_parting(definition.family) and not build.granted
        ability.for_owner = self.is_for_owner(trigger)
        mentions_path = mentions(self, "my_path", "their_path", but_for=_OWN_PATHS)
        ability.needs_path = build.setting.shared and mentions_path
        ability.changed_by_payment, ability.lays = Reads.PAYMENT in reads, self.lays_its_card
        if pile := self._face_down_pile(build):
            ability.face_down = lambda s, ctx: pile.places(s, ctx)[0]
        return ability

    def _face_down_pile(self, build: Build) -> Pile | None:
        """The hidden pile that a gadget goes to, if that is all that playing it does."""
        step, played = (
            self.do[0] if self.do else None,
            self.optional and build.definition.family == "weapons",
        )
        if not (played and isinstance(step, Move)) or self.in_ or self.do[1:] or build.granted:
            return None
        to = step.move.to
        is_plain = step.move.to_dict().keys() == {"from", "to"} and step.move.from_ == "this"
        if is_plain and isinstance(to, Pile) and to.seen_by(build.setting.words) != "everyone":
            return to
        return None

    def compile(self, build: Build, index: int) -> None:
        definition, trigger, ability = build.definition, self.trigger, self.as_ability(build, index)
        offers = [
            other
            for other in definition.abilities
            if other.optional and other.home == ability.home and other is not ability
            and (getattr(other.written, "trigger", None) == trigger
                 or {other.topic, ability.topic} == {*engine.ACTION_TOPICS})
        ]  # fmt: skip
        ability.suffix = f"#{len(offers) + 1}" if offers else ""
        definition.asks_where_it_stood |= trigger == "eliminated" and Reads.LAYOUT in reads_of(self)
        register(build.mode, ability, granted=build.granted)
        names = set(self.card.names if self.card else ())
        if (
            ability.home == "path"
            and trigger.about_rabbit
            and not ability.own
            and names & {"this", *definition.goes_by}
        ):
            # It names its own kind, and so must also answer for this card after it has left.
            register(
                build.mode,
                replace(ability, own=True, watched_zones=self._zones(True)),
                granted=build.granted,
            )
            ability.others_only = True

    def _zones(self, own: bool) -> Callable[[State, engine.Context], Places] | None:
        """The zones whose entry it waits for. A RabbitZ's own path is whichever it enters."""
        if not self.trigger.entering:
            return None
        return (AllPaths() if own and self.entered.kind == "path" else self.entered).places


@ABILITIES.add("when")
class When(Triggered):
    """At a trigger, take the steps under `do`, as far as they can be done."""

    optional = False
    trigger: AnyTrigger = key("The moment when it fires.", alias="when")


@ABILITIES.add("use_when")
class UseWhen(Triggered):
    """As `when`, if the owner wishes and the first step can do something.

    A card in a hand is discarded first, unless its steps lay it in an area.
    """

    optional = True
    trigger: AnyTrigger = key(
        "The moment when it is offered. A card in hand is discarded first.", alias="use_when"
    )
