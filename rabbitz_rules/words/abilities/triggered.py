"""The abilities that take steps at some moment: `when` and `use_when`."""

from collections.abc import Callable
from dataclasses import replace

from ...engine import abilities as engine
from ...engine.live import register
from ...engine.state import State
from ..base.grammar import ABILITIES, LARGEST, Ability
from ..base.setting import Build, Scope
from ..base.shapes import key, many
from ..base.word import Reads, mentions, reads_of, words_in
from ..nouns.piles import Pile
from ..nouns.zones import AllPaths, Places
from ..queries.condition_word import (
    check_conditions,
    compile_conditions,
)
from ..queries.triggers import AnyTrigger
from ..steps.cards import Choose
from ..steps.flow import May
from ..steps.for_players import For
from ..steps.move import Move
from ..steps.sequences import Offer, check_steps
from ..steps.turn import ActAgain, Cancel
from .triggered_text import OWN_PATHS, TriggeredText


class Triggered(TriggeredText):
    """An ability that takes steps at some moment."""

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
        build.mode.names_victims |= mentions(self, "victims")
        ability.concerns = self.compile_terms(build, trigger, own)
        ability.watched_zones = self._zones(own)
        ability.parting = self.is_parting(definition.family) and not build.granted
        ability.for_owner = self.is_for_owner(trigger)
        mentions_path = mentions(self, "my_path", "their_path", but_for=OWN_PATHS)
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
        """The zones that it watches. A RabbitZ's own path is whichever it enters."""
        if not (zone := self.watched(self.trigger)):
            return None
        return (
            AllPaths() if own and self.trigger.entering and zone.kind == "path" else zone
        ).places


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
