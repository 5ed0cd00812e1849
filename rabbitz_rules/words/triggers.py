"""Triggers: the moments that an ability can wait for, and the keys that narrow them."""

from typing import Annotated, ClassVar, Literal

from ..errors import suggest
from .english import an, listed, plural
from .grammar import Holds, all_of
from .named import That
from .setting import Build, Scope, Voice
from .shapes import Ids, Model, key, many
from .where import Where, one_card
from .word import Family, Reads, Term, terms
from .zones import AnyZone, MyPath, Zone


class Trigger(Term):
    """A moment. Its `phrase` has gaps for who acts, for the card, and for the zone."""

    reads = Reads.NOTHING
    phrase: ClassVar[str]
    about_card: ClassVar[bool] = False
    about_rabbit: ClassVar[bool] = False  # so a RabbitZ watches itself, unless it says otherwise
    entering: ClassVar[bool] = False
    takes_by: ClassVar[bool] = False  # and then `targets` and `weapons_used` have a meaning
    cancellable: ClassVar[bool] = False
    actor: ClassVar[str | None] = None  # what `actor` means if it is left out
    in_final_round: ClassVar[bool] = True

    def text(self, who: str, card: str, place: str, by: str) -> str:
        verb = "" if who == "you" else "s"
        whose = "your" if who == "you" else f"{who}'s"
        gaps = {"who": who, "whose": whose, "s": verb, "es": verb and "es", "card": card}
        return self.phrase.format(**gaps, place=place) + (by and f" with {by}")


TRIGGERS = Family[Trigger]("trigger")
AnyTrigger = Annotated[Trigger, terms(TRIGGERS)]


@TRIGGERS.add("setup")
class Setup(Trigger):
    """Before the first turn, for each player in turn order."""

    phrase, in_final_round = "after setup", False


@TRIGGERS.add("turn_start")
class TurnStart(Trigger):
    """At the start of my turn, before Phase 1."""

    phrase = "at the start of {whose} turn"


@TRIGGERS.add("turn_end")
class TurnEnd(Trigger):
    """At the end of my turn, before the hand limit."""

    phrase = "at the end of {whose} turn"


@TRIGGERS.add("action")
class Action(Trigger):
    """As my action; only with `use_when`. End with `act_again` for one that costs no action."""

    phrase = "as your action"


class OfAttack(Trigger):
    takes_by = True

    def text(self, who: str, card: str, place: str, by: str) -> str:
        if by == "a super attack":
            return f"{self.phrase.split()[0]} {who} make{'s' * (who != 'you')} a super attack"
        return super().text(who, card, place, by)


@TRIGGERS.add("about_to_attack")
class AboutToAttack(OfAttack):
    """An attack is declared and paid for. Targets that then leave the path drop out of it."""

    phrase, cancellable, actor = "when {who} attack{s}", True, "me"


@TRIGGERS.add("after_attack")
class AfterAttack(OfAttack):
    """After my attack and all that it set off."""

    phrase = "after {who} attack{s}"


@TRIGGERS.add("after_charge")
class AfterCharge(Trigger):
    """After I take the Charge action."""

    phrase, in_final_round = "after {who} take{s} the Charge action", False


@TRIGGERS.add("charged")
class Charged(Trigger):
    """A Robot has been charged, in any way."""

    phrase, actor = "when {who} charge{s} a Robot", "me"


@TRIGGERS.add("after_pass")
class AfterPass(Trigger):
    """After I pass."""

    phrase = "after {who} pass{es}"


@TRIGGERS.add("about_to_play")
class AboutToPlay(Trigger):
    """A card has been played from a hand and paid for, and its steps are next. It is `that`."""

    phrase, about_card, cancellable, actor = "when {who} play{s} {card}", True, True, "me"


@TRIGGERS.add("after_play")
class AfterPlay(Trigger):
    """A card has been played from a hand, and its steps are done. It is `that`."""

    phrase, about_card, actor = "after {who} play{s} {card}", True, "me"


class OfRabbit(Trigger):
    about_card = about_rabbit = True


@TRIGGERS.add("drawn")
class Drawn(OfRabbit):
    """A card has left the Burrow and landed, anywhere but in a hand."""

    phrase, in_final_round = "when {who} draw{s} {card}", False


@TRIGGERS.add("about_to_be_eliminated")
class AboutToBeEliminated(OfRabbit):
    """A card is about to be eliminated, in any way and in the final round too. Moving it spares it."""

    phrase, takes_by, cancellable, actor = "when {who} would eliminate {card}", True, True, "me"


@TRIGGERS.add("eliminated")
class Eliminated(OfRabbit):
    """I have eliminated a card, which is in my hand by now. This is off in the final round."""

    phrase, takes_by, in_final_round = "when {who} eliminate{s} {card}", True, False


class OfEntry(OfRabbit):
    entering = True


@TRIGGERS.add("about_to_enter")
class AboutToEnter(OfEntry):
    """A card is about to enter `zone`, a path or an Orchard. Moving it replaces the entry."""

    phrase = "when {card} is about to enter {place}"


@TRIGGERS.add("enters")
class Enters(OfEntry):
    """A card has entered `zone`, and any overflow has resolved."""

    phrase = "when {card} enters {place}"


def check_by(scope: Scope, by: Ids | None, *, attack: bool) -> None:
    words = scope.words
    for here, name in scope.each(by):
        rabbit = name in words.rabbits and name not in words.weapons and name not in words.others
        if name not in ("this", "robot", "weapon") and name not in words.names:
            known = ["this", "robot", "weapon", *sorted(words.names)]
            here.refuse(f"Nothing has the id or tag '{name}'. {suggest(name, known)}")
        elif attack and (rabbit or (name == "this" and scope.family in ("rabbits", "house_rules"))):
            here.refuse(f"Only weapons and Robots attack, and '{name}' is neither.")


def by_text(voice: Voice, by: Ids | None, *, attack: bool, several: bool = False) -> str:
    """What `by` names."""
    mine = {"robots": "this Robot", "house_rules": "this rule"}.get(voice.family, "this card")
    kinds = {"robot": ["super attack" if attack else "Robot"], "weapon": ["weapon"]}
    names = []
    for word in many(by):
        found = kinds.get(word) or voice.names(word)
        names += [mine] if word == "this" else [plural(n) if several else an(n) for n in found]
    return listed(names, "or") if names else ""


class Watch(Model):
    """The keys that narrow a trigger."""

    zone: AnyZone | None = key("The zone that is entered; 'my_path' if left out.", None)
    from_: AnyZone | None = key("The zone that the entering card comes from.", None, alias="from")
    card: Where | None = key("Which cards set it off.", None)
    by: Ids | None = key("Only if done by 'this', 'robot', 'weapon', an id or a tag.", None)
    actor: Literal["me", "rival", "anyone"] | None = key(
        "Whose doing it must be. With this, 'my' is always the ability's owner.", None
    )

    @property
    def entered(self) -> Zone:
        return self.zone or MyPath("my_path")

    def topic(self, trigger: Trigger) -> str:
        """What the engine announces it as."""
        return f"{trigger} {self.entered.kind}" if trigger.entering else str(trigger)

    def check_keys(self, scope: Scope, trigger: Trigger, own: bool) -> None:
        zone, here = self.entered, scope.at("zone")
        if self.zone and not trigger.entering:
            here.refuse("'zone' goes only with 'about_to_enter' and 'enters'.")
        elif not zone.takes_cards or zone in ("burrow", "each_path"):
            here.refuse(f"No card enters '{zone}'. Name a path, hand, Orchard, area or 'discard'.")
        elif trigger == "about_to_enter" and zone.kind not in ("path", "orchard"):
            here.refuse("Only entering a path or an Orchard can be replaced. Use 'enters'.")
        elif own and zone.whose in ("rival", "partner"):
            here.refuse("For a RabbitZ itself, the zone that it enters is 'my_' zone.")
        else:
            zone.check(here)
        if self.from_ and not trigger.entering:
            scope.at("from").refuse("'from' goes only with 'about_to_enter' and 'enters'.")
        elif self.from_ and not self.from_.takes_cards:
            scope.at("from").refuse(f"'{self.from_}' names cards, not a place that they come from.")
        elif self.from_:
            self.from_.check(scope.at("from"))
        if self.card and not trigger.about_card:
            scope.at("card").refuse(
                f"'{trigger}' is not about a card, so 'card' means nothing here."
            )
        elif self.card:
            played = not trigger.about_rabbit
            self.card.check(
                scope.at("card", sees_that=played), zone if trigger.entering else That("that")
            )
            names = set(self.card.names) - scope.words.rabbits
            if played and names and names <= scope.words.weapons - scope.words.playable:
                scope.at("card").never(
                    "an attack is not a play. For that, write 'by' with 'about_to_attack'"
                )
        if self.by and not trigger.takes_by:
            scope.at("by").refuse("'by' goes only with the triggers of attacks and eliminations.")
        check_by(scope.at("by"), self.by, attack=isinstance(trigger, OfAttack))

    def moment_text(self, voice: Voice, trigger: Trigger, own: bool) -> str:
        zone = self.entered
        noun = zone.noun() if trigger.entering else "RabbitZ" if trigger.about_rabbit else "card"
        card = one_card(voice, self.card, noun) if self.card or not own else "it"
        place = zone.text(voice)
        if zone.kind == "area":
            place = f"the area in {place}"
        elif (
            voice.setting.shared
            and zone.kind == "path"
            and (own or voice.family not in ("rabbits", "robots"))
        ):
            place = "a path"
        by = by_text(voice, self.by, attack=isinstance(trigger, OfAttack))
        if own and trigger == "about_to_be_eliminated" and not self.actor:
            return f"when {card} would be eliminated" + (by and f" by {by}")
        who = {"rival": "a rival", "anyone": "any player"}.get(self.actor or "", "you")
        text = trigger.text(who, card, place, by)
        if self.from_:
            text += f" from {self.from_.text(voice)}"
        if trigger.entering and self.actor in ("me", "rival"):
            text += f" because of {who}"
        return text

    def compile_terms(self, build: Build, trigger: Trigger, own: bool) -> Holds | None:
        """Whether a happening fits `from`, `card` and `actor`."""
        tests: list[Holds] = []
        actor = self.actor or (None if own else trigger.actor)
        if actor == "me":
            tests.append(lambda s, ctx: ctx.happening.actor == ctx.me)
        elif actor == "rival":
            tests.append(lambda s, ctx: ctx.happening.actor in s.seating.rivals[ctx.me])
        if origin := self.from_:
            tests.append(lambda s, ctx: ctx.happening.origin in origin.places(s, ctx))
        if self.card:
            fits = self.card.compile(build, None)
            tests.append(lambda s, ctx: fits(s, ctx, ctx.happening.card))
        return all_of(tests) if tests else None
