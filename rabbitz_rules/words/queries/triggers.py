"""Triggers: the moments that an ability can wait for, and the keys that narrow them."""

from typing import Annotated, ClassVar, Literal

from ...errors import suggest
from ..base.english import agreeing, an, listed, owned, plural
from ..base.grammar import Holds, all_of
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.shapes import Ids, Model, key, many
from ..base.word import Lexicon, Reads, Term, terms
from ..nouns.named_cards import That
from ..nouns.zones import AnyZone, MyPath, Zone
from .filter_word import Where, one_card


class Trigger(Term):
    """A moment. Its phrases have gaps for who acts, for the card, and for the zone."""

    reads = Reads.NOTHING
    opener: ClassVar[str] = "when {event}"
    event: ClassVar[str]
    past: ClassVar[str]  # how `happened` speaks of it
    prompt: ClassVar[str]  # what a player who may answer it is told; see `prompts.moment_names`
    if_declined: ClassVar[str] = ""  # what follows if nobody answers, for what is still to come
    cancel: ClassVar[str] = "cancel that card, which stays spent"  # the step `cancel` under it
    replaceable: ClassVar[bool] = False  # moving its card takes its place
    shows: ClassVar[Literal["rabbit", "weapon"] | None] = None  # this side of its card, to all
    about_card: ClassVar[bool] = False
    about_rabbit: ClassVar[bool] = False  # so a RabbitZ watches itself, unless it says otherwise
    entering: ClassVar[bool] = False
    eliminating: ClassVar[bool] = False  # so `from` is the path that its card is taken from
    takes_by: ClassVar[bool] = False  # and then `targets` and `weapons_used` have a meaning
    cancellable: ClassVar[bool] = False
    actor: ClassVar[str | None] = None  # what `actor` means if it is left out
    in_final_round: ClassVar[bool] = True
    card_kind: ClassVar[str | None] = None  # of the zone where its card is by then
    lapses: ClassVar[bool] = False  # the deed is done in the final round too, but goes unheard
    for_all: ClassVar[bool] = False  # it is one moment at the table, and comes for each player
    for_one: ClassVar[str] = ""  # or it comes for one player alone, and this is what all call it
    next_time: ClassVar[str] = "the next time {event}"
    abilities: ClassVar[str] = ""  # what other cards call them, if not by their opening words


TRIGGERS = Lexicon[Trigger]("trigger", needs=("event", "past", "prompt"))
AnyTrigger = Annotated[Trigger, terms(TRIGGERS)]


@TRIGGERS.add("setup")
class Setup(Trigger):
    """Before the first turn, for each player in turn order."""

    opener, for_all = "after setup", True
    event, past = "the game is set up", "the game {it_has} been set up"
    prompt = "The game is set up."
    in_final_round = False


@TRIGGERS.add("game_start")
class GameStart(Trigger):
    """Once, after everyone's `setup` and before the first turn. It is the first player's moment."""

    opener, for_one = "before the first turn, if it is {turn}", "before the first turn"
    event, past = "the game begins", "the game {it_has} begun"
    prompt = "The game is about to begin."
    in_final_round = False


@TRIGGERS.add("turn_start")
class TurnStart(Trigger):
    """At the start of my turn, before Phase 1."""

    opener = "at the start of {turn}"
    event, past = "{turn} starts", "{turn} {it_has} started"
    prompt = "{who}'s turn begins."


@TRIGGERS.add("turn_end")
class TurnEnd(Trigger):
    """At the end of my turn, before the hand limit."""

    opener = "at the end of {turn}"
    event, past = "{turn} ends", "{turn} {it_has} ended"
    prompt = "{who}'s turn is ending."


@TRIGGERS.add("action")
class Action(Trigger):
    """As my action; only with `use_when`."""

    opener = "as your action"
    event, past = "{who} take{s} an action", "{who} {has} taken an action"
    prompt = "{who} may act."


@TRIGGERS.add("free_action")
class FreeAction(Trigger):
    """Beside my actions, without using one, and again after the last; only with `use_when`."""

    opener = "in your turn, without using an action"
    event, past = "{who} take{s} a free action", "{who} {has} taken a free action"
    prompt = "{who} may still take a free action."
    if_declined = "the turn will end"


@TRIGGERS.add("round_start")
class RoundStart(Trigger):
    """Before the `turn_start` that opens a round. Its actor is the player whose turn that is."""

    opener, for_one = "when {turn} opens a round", "at the start of each round"
    event, past = "{who} open{s} a round", "{who} {has} opened a round"
    prompt = "{who} opens a new round."


@TRIGGERS.add("game_end")
class GameEnd(Trigger):
    """For each player in turn order, when play is over and before the scores decide."""

    opener, for_all = "at the end of the game", True
    event, past = "the game ends", "the game {it_has} ended"
    prompt = "Play is over, and the scores are about to decide."


@TRIGGERS.add("rolled")
class Rolled(Trigger):
    """Dice have been rolled, and the steps that read them are next. Its actor is who rolled."""

    event, past = "{who} roll{s}", "{who} {has} rolled"
    prompt = "{who} has rolled {roll}."
    if_declined = "the roll will stand"
    actor = "me"


class OfAttack(Trigger):
    takes_by = True


@TRIGGERS.add("about_to_attack")
class AboutToAttack(OfAttack):
    """An attack is declared and paid for. Targets that then leave the path are not hit."""

    event, past = "{who} declare{s} {attack}", "{who} {has} declared {attack}"
    prompt = "{who} attacks {targets}."
    if_declined = "the attack will go ahead"
    cancel = "cancel the attack, whose weapons or charge stay spent"
    cancellable, actor = True, "me"


@TRIGGERS.add("after_attack")
class AfterAttack(OfAttack):
    """After my attack and all that it set off."""

    opener, next_time = "after {event}", "after the next time {event}"
    event, past = "{who} {attacks}", "{who} {has} {attacked}"
    prompt = "{who} has attacked."


@TRIGGERS.add("after_charge")
class AfterCharge(Trigger):
    """After I take the Charge action."""

    opener = "after {event}"
    event, past = "{who} take{s} the Charge action", "{who} {has} taken the Charge action"
    prompt = "{who} has taken the Charge action."
    in_final_round = False


@TRIGGERS.add("charged")
class Charged(Trigger):
    """A Robot has been charged, in any way."""

    event, past = "{who} charge{s} a Robot", "{who} {has} charged a Robot"
    prompt = "{robot} has been charged."
    actor = "me"


@TRIGGERS.add("after_pass")
class AfterPass(Trigger):
    """After I pass."""

    opener = "after {event}"
    event, past = "{who} pass{es}", "{who} {has} passed"
    prompt = "{who} has passed."


@TRIGGERS.add("about_to_play")
class AboutToPlay(Trigger):
    """A card has been played from a hand and paid for, and its steps are next. It is `that`."""

    event, past = "{who} play{s} {card}", "{who} {has} begun to play {card}"
    prompt = "{who} plays {weapon}."
    if_declined = "{weapon} will take effect"
    shows, card_kind = "weapon", "discard"
    about_card, cancellable, actor = True, True, "me"


@TRIGGERS.add("after_play")
class AfterPlay(Trigger):
    """A card has been played from a hand, and its steps are done. It is `that`."""

    opener, next_time = "after {event}", "after the next time {event}"
    event, past = "{who} play{s} {card}", "{who} {has} already played {card}"
    prompt = "{who} has played {weapon}."
    shows, card_kind = "weapon", "discard"
    about_card, actor = True, "me"


class OfRabbit(Trigger):
    about_card = about_rabbit = True
    shows = "rabbit"


@TRIGGERS.add("drawn")
class Drawn(OfRabbit):
    """A card has left the Burrow and landed, but not in a hand or a pile.

    In an area a RabbitZ's own abilities are off, so there only other cards hear of it.
    """

    opener, next_time = "after {event}", "after the next time {event}"
    event, past = "{who} draw{s} {card}", "{who} {has} drawn {card}"
    prompt = "{rabbit} has left the Burrow."
    abilities = "abilities for being drawn from the Burrow"
    card_kind = "path"
    in_final_round = False


@TRIGGERS.add("about_to_be_eliminated")
class AboutToBeEliminated(OfRabbit):
    """A card is about to be eliminated, in any way and in any round. Moving it spares it."""

    event, past = "{who} would eliminate {card}{by}", "{who} {has} tried to eliminate {card}{by}"
    prompt = "{who} is about to eliminate {rabbit}."
    if_declined = "it will be eliminated"
    cancel, replaceable, card_kind = "spare {that}", True, "path"
    eliminating, takes_by, cancellable, actor = True, True, True, "me"


@TRIGGERS.add("eliminated")
class Eliminated(OfRabbit):
    """I have eliminated a card, which is in my hand by now. This is off in the final round."""

    event, past = "{who} eliminate{s} {card}{by}", "{who} {has} eliminated {card}{by}"
    prompt = "{who} has eliminated {rabbit}."
    card_kind, eliminating = "hand", True
    takes_by, in_final_round, lapses = True, False, True


class OfEntry(OfRabbit):
    entering = True


@TRIGGERS.add("about_to_enter")
class AboutToEnter(OfEntry):
    """A card is about to enter `zone`, a path or an Orchard. Moving it replaces the entry."""

    event, past = "{card} is about to enter {place}", "{card} {it_has} been about to enter {place}"
    prompt = "{rabbit} is about to enter {zone}."
    if_declined = "it will enter"
    replaceable = True


@TRIGGERS.add("enters")
class Enters(OfEntry):
    """A card has entered `zone`, and any overflow has resolved."""

    event, past = "{card} enters {place}", "{card} {it_has} entered {place}"
    prompt = "{card} has entered {zone}."


@TRIGGERS.add("leaves")
class Leaves(OfEntry):
    """A card has left `zone`, and has landed somewhere else. Its actor is the active player."""

    event, past = "{card} leaves {place}", "{card} {it_has} left {place}"
    prompt = "{card} has left {zone}."


def sides_shown() -> dict[str, str]:
    """For each topic, the side of its card that everyone sees. Of entries, only a path's count."""
    return {
        f"{name} path" if trigger.entering else name: trigger.shows
        for name, trigger in TRIGGERS.words.items()
        if trigger.shows
    }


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
    kinds = {"robot": ["Robot"], "weapon": ["weapon", "gadget"]}
    if attack:
        kinds = {"robot": ["super attack"], "weapon": ["weapon"]}
    names = []
    for word in many(by):
        found = kinds.get(word) or voice.names(word)
        names += [mine] if word == "this" else [plural(n) if several else an(n) for n in found]
    return listed(names, "or") if names else ""


class Watch(Model):
    """The keys that narrow a trigger."""

    zone: AnyZone | None = key("The zone that is entered or left; 'my_path' if left out.", None)
    from_: AnyZone | None = key(
        "The zone that a card enters from, or the path that it is eliminated on.",
        None,
        alias="from",
    )
    card: Where | None = key("Which cards set it off.", None)
    by: Ids | None = key("Only if done by 'this', 'robot', 'weapon', an id or a tag.", None)
    actor: Literal["me", "rival", "anyone"] | None = key(
        "Whose doing it must be. With this, 'my' is always the ability's owner.", None
    )

    @property
    def entered(self) -> Zone:
        return self.zone or MyPath("my_path")

    def watched(self, trigger: Trigger) -> Zone | None:
        """Where it must happen, if that matters."""
        return self.entered if trigger.entering else self.from_

    def topic(self, trigger: Trigger) -> str:
        """What the engine announces it as."""
        return f"{trigger} {self.entered.kind}" if trigger.entering else str(trigger)

    def is_for_owner(self, trigger: Trigger) -> bool:
        """Whether it hears every player's moments, with "my" always meaning its owner."""
        return bool(trigger.entering or self.actor or trigger.actor)

    def check_keys(self, scope: Scope, trigger: Trigger, own: bool) -> None:
        zone, here = self.entered, scope.at("zone")
        if self.zone and not trigger.entering:
            here.refuse("'zone' goes only with 'about_to_enter', 'enters' and 'leaves'.")
        elif not zone.takes_cards or zone in ("burrow", "each_path"):
            here.refuse(f"No card enters '{zone}'. Name a path, hand, Orchard, area or 'discard'.")
        elif trigger == "about_to_enter" and zone.kind not in ("path", "orchard"):
            here.refuse("Only entering a path or an Orchard can be replaced. Use 'enters'.")
        elif own and zone.whose in ("rival", "partner"):
            here.refuse("For a RabbitZ itself, the zone that it enters is 'my_' zone.")
        else:
            zone.check(here)
        if self.from_ and trigger == "leaves":
            scope.at("from").refuse("For the zone that a card leaves, write 'zone', not 'from'.")
        elif self.from_ and not (trigger.entering or trigger.eliminating):
            scope.at("from").refuse(
                "'from' goes only with the triggers of entries and eliminations."
            )
        elif self.from_ and trigger.eliminating and self.from_.kind != "path":
            scope.at("from").refuse("Only RabbitZ on a path can be eliminated. Name a path.")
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

    def can_come(self, setting: ModeSetting) -> bool:
        """Whether a mode has the players and the places that it names."""
        places = (self.entered, *many(self.from_))
        no_rivals = self.actor == "rival" and setting.shared
        return not (no_rivals or any(zone.is_empty(setting) for zone in places))

    def noun(self, trigger: Trigger) -> str:
        """What the card that sets it off is called."""
        on_show = not trigger.entering or self.entered.kind in ("path", "orchard")
        return "RabbitZ" if trigger.about_rabbit and on_show else "card"

    def card_kind(self, trigger: Trigger) -> str | None:
        """The kind of zone that the card which sets it off is in, if that is sure."""
        if trigger in ("enters", "about_to_enter"):
            return self.entered.kind
        return trigger.card_kind

    def moment_text(self, voice: Voice, trigger: Trigger, own: bool) -> str:
        """When it comes, as in `after you pass`."""
        event = self.event_text(voice, trigger, own)
        return trigger.opener.format(event=event, turn=owned(self._who(voice), "turn"))

    def event_text(
        self, voice: Voice, trigger: Trigger, own: bool, past: bool = False, denied: bool = False
    ) -> str:
        """What happens, as in `you pass` or `you have not passed`."""
        zone, who = self.entered, self._who(voice)
        card = (
            one_card(voice, self.card, self.noun(trigger)) if self.card or not own else voice.this
        )
        any_path = voice.setting.shared and zone.kind == "path" and (own or not voice.has_path)
        place = "a path" if any_path else zone.text(voice)
        place += f" from {self.from_.text(voice)}" if self.from_ else ""
        there = ""
        if trigger.eliminating and self.from_:
            is_mine = self.from_ == "my_path" and not (past and voice.path)
            there = " on a path" if any_path and is_mine else self.from_.within(voice)
        by = by_text(voice, self.by, attack=isinstance(trigger, OfAttack))
        phrase = trigger.past if past else trigger.event
        if own and trigger == "about_to_be_eliminated" and not self.actor:
            return f"{card} would be eliminated{there}{by and f' by {by}'}"
        if trigger == "leaves" and self.actor in ("me", "rival"):
            phrase += " in {turn}"
        elif trigger.entering and self.actor in ("me", "rival"):
            phrase = self._caused(trigger, past)
        elif own and self.actor == "me" and not (voice.setting.shared or self.from_ == "my_path"):
            phrase += f" on {voice.my('own path')}"
        if trigger.lapses and not (own or past):  # the rulebook says so of a RabbitZ's own
            phrase += " before the final round"
        by, plain, robot = by and f" with {by}", who == "you", self.by == "robot"
        return phrase.format(
            who=who,
            s="" if plain else "s",
            es="" if plain else "es",
            has=agreeing("have", plain) + " not" * denied,
            it_has="has" + " not" * denied,
            turn=owned(who, "turn"),
            attack="a super attack" if robot else f"an attack{by}",
            attacks=agreeing("make", plain) + " a super attack"
            if robot
            else agreeing("attack", plain) + by,
            attacked="made a super attack" if robot else f"attacked{by}",
            card=card + there,
            place=place,
            by=by,
        )

    def _who(self, voice: Voice) -> str:
        return {"rival": "a rival", "anyone": "any player"}.get(self.actor or "", voice.you)

    def _caused(self, trigger: Trigger, past: bool) -> str:
        """The phrase for an entry that is somebody's doing."""
        sent = self.actor == "rival" and self.entered.kind == "path"
        verb, done, to = ("send", "sent", "to") if sent else ("cause", "caused", "to enter")
        verb = f"{verb}{{s}}" if trigger == "enters" else f"would {verb}"
        return " ".join(["{who}", "{has} " + done if past else verb, "{card}", to, "{place}"])

    def compile_terms(self, build: Build, trigger: Trigger, own: bool) -> Holds | None:
        """Whether a happening fits `from`, `card` and `actor`."""
        tests: list[Holds] = []
        actor = self.actor or (None if own else trigger.actor)
        if actor == "me":
            tests.append(lambda s, ctx: ctx.happening.actor == ctx.me)
        elif actor == "rival":
            tests.append(lambda s, ctx: ctx.happening.actor in s.seating.rivals[ctx.me])
        if trigger.entering and (origin := self.from_):
            tests.append(lambda s, ctx: ctx.happening.origin in origin.places(s, ctx))
        if self.card:
            fits = self.card.compile(build, None)
            tests.append(lambda s, ctx: fits(s, ctx, ctx.happening.card))
        return all_of(tests) if tests else None


def abilities_text(voice: Voice, trigger: Trigger) -> str:
    """Another card's abilities for a trigger, as in `"after you pass" abilities`."""
    moment = Watch().moment_text(voice.but(this="it", you="you"), trigger, own=True)
    return trigger.abilities or f'"{moment}" abilities'
