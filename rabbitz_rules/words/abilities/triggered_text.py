"""The keys of an ability that takes steps at some moment, and how they read on its card."""

from typing import ClassVar, Literal

from ...engine import abilities as engine
from ..base.claims import Claim, Terms, both
from ..base.clauses import Clause, Form, offer
from ..base.grammar import Ability, Extent, Steps
from ..base.setting import ModeSetting, Voice
from ..base.shapes import key, many
from ..base.word import Reads, mentions, words_in
from ..nouns.piles import Pile
from ..nouns.zones import MyPath
from ..queries.condition_word import Conditions, conditions_text, settled
from ..queries.triggers import AnyTrigger, Watch
from ..steps.passing import PassOn
from ..steps.sequences import are_idle, clauses_of, clauses_on_offer, extent_of
from .homes import LocatedAbility

OWN_PATHS = Ability, PassOn  # inside these, "my path" is not the one that a player chooses


class TriggeredText(LocatedAbility, Watch):
    """What such an ability says. `Triggered` adds how it is checked and what it does."""

    reads = Reads.NOTHING
    optional: ClassVar[bool]
    only_if: Conditions | None = key("It works only while this holds.", None)
    once_per: Literal["turn", "game"] | None = key("This ability works once in this time.", None)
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

    def speaking(self, voice: Voice) -> Voice:
        """The voice of its steps."""
        trigger, own = self.trigger, self.watches_itself(voice.family)
        voice, lies_in = super().speaking(voice), self.card_kind(trigger)
        if voice.family == "weapons" or (trigger.about_card and not own):
            that = f"that {self.noun(trigger)}"
            voice = voice.beside_others().but(that=that)
        laid = bool(self.in_) and not own
        on_path = (zone := self.watched(trigger)) and zone.kind == "path"
        return voice.but(
            laid=laid,
            this_kind=lies_in if own else voice.this_kind,
            that_kind=lies_in,
            at_end=trigger == "game_end",
            path="that path" if on_path and not voice.but(laid=laid).has_path else "",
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
        voice = self.speaking(voice)
        if self.is_idle(voice.setting) or not (body := self._body(voice)):
            return []
        moment, guard = self._moment(voice), conditions_text(voice, self.only_if)
        if self.optional and voice.family == "weapons" and not (self.in_ or self.by == "this"):
            terms = f", but only if {guard}" if guard else ""
            once = f"this works only once per {self.once_per}" if self.once_per else ""
            return [Clause(f"play {moment}{terms}", Form.STANDING, note=once), *body]
        body, home = self._offered(voice, body), self._home_text(voice)
        if guard and voice.family == "rabbits":  # one "if" says both
            guard, home = both([home, guard]), ""
        if guard:
            body = [Clause(f"if {guard}", Form.FORK, body)]
        if self.trigger.for_all and self._is_repeated(voice) and self.actor in (None, "me"):
            body = [Clause("each player in turn does this", Form.HEADING, body)]
        if self._is_first_players(voice) and not self._is_anyones(voice):
            moment = self.trigger.for_one
            body = [Clause("the first player does this", Form.HEADING, body)]
        if self.once_per:
            is_my_turn = self.trigger == "free_action" and self.once_per == "turn"
            moment = f"once {moment}" if is_my_turn else f"once per {self.once_per}, {moment}"
        if home:
            moment = f"while {home}, {moment}"
        return [Clause(moment, Form.MOMENT, body, note=self._note(voice))]

    def as_granted(self, voice: Voice, until: tuple[str, ...], lasts: str) -> Clause | None:
        plain = not (self.optional or self.only_if or self.once_per or self.is_idle(voice.setting))
        voice, trigger = self.speaking(voice), self.trigger
        if not (plain and voice.you == "you" and (body := self._body(voice))):
            return None
        if until == ("used",) and not trigger.for_all:
            event = self.event_text(voice, trigger, False)
            moment = self._in_my_turn(voice) + trigger.next_time.format(event=event)
        else:
            moment = ", ".join(filter(None, (lasts, self._moment(voice))))
        return Clause(moment, Form.LATER, body, note=self._note(voice))

    def _moment(self, voice: Voice) -> str:
        if self.trigger.for_one and self._is_anyones(voice):
            return self.trigger.for_one
        own = self.watches_itself(voice.family)
        return self._in_my_turn(voice) + self.moment_text(voice, self.trigger, own)

    def _in_my_turn(self, voice: Voice) -> str:
        """For a moment that can come in a partner's turn, when this ability is not at work."""
        trigger = self.trigger
        in_a_turn = not (trigger.for_all or trigger in engine.ACTION_TOPICS)
        may_be_anothers = in_a_turn and (trigger.entering or self.actor == "anyone")
        return f"in {voice.my('turn')}, " if may_be_anothers and self.waits_its_turn(voice) else ""

    def _is_anyones(self, voice: Voice) -> bool:
        """For a moment that comes for one player: whether it does not matter which.

        A house rule is anyone's if it reads the same as an order to someone other than its owner.
        """
        if self.actor == "anyone" or voice.setting.alone:
            return True
        stranger = voice.but(you="someone", they="you", their_choice=True)
        said = [(conditions_text(one, self.only_if), self._body(one)) for one in (voice, stranger)]
        return not self.actor and self.is_everyones(voice) and said[0] == said[1]

    def _is_first_players(self, voice: Voice) -> bool:
        """Whether every player has it, and yet it comes only for the one who begins."""
        return self.trigger == "game_start" and not self.actor and self.is_everyones(voice)

    def _is_repeated(self, voice: Voice) -> bool:
        """Whether several players have it."""
        return self.is_everyones(voice) and not voice.setting.alone

    def _home_text(self, voice: Voice) -> Terms:
        if self.watches_itself(voice.family) and (not self.in_ or self.in_ == self.entered):
            return ""
        if not self.in_ and (self.by == "this" or self.is_parting(voice.family)):
            return ""
        if self._serves_whoever_acts(voice):
            return Claim(voice.this, "is on any path")
        return self.home_text(voice)

    def _serves_whoever_acts(self, voice: Voice) -> bool:
        """Whether it is a RabbitZ that watches others, and so says "you" to whoever sets it off."""
        watches = voice.family == "rabbits" and not (self.in_ or self.watches_itself(voice.family))
        return watches and bool(self.card) and not self.is_for_owner(self.trigger)

    def _body(self, voice: Voice) -> list[Clause]:
        """Its steps. Where paths are shared, one that they speak of twice is chosen first."""
        named, told = voice.but(path="that path"), clauses_on_offer if self.optional else clauses_of
        if not voice.setting.shared or voice.has_path or voice.path:
            return told(voice, self.do)
        if mentions(self.only_if, "my_path"):
            return told(named, self.do)
        body = told(voice, self.do)
        paths = [word for word in words_in(self.do, OWN_PATHS) if isinstance(word, MyPath)]
        nests = any(c.governs and c.form is not Form.LATER for c in clauses_of(voice, self.do))
        if (paths[1:] or nests) and (chosen := told(named, self.do)) != body:
            return [Clause("choose a path", closes=True), *chosen]
        return body

    def _offered(self, voice: Voice, body: list[Clause]) -> list[Clause]:
        """An action is a choice, without its being said."""
        if not self.optional or self.trigger == "action":
            return body
        goes_on = self.trigger == "free_action" or len(self.do) == 2
        prepares = extent_of(voice, self.do) is Extent.PREPARES
        return offer(body, "you", to_the_end=prepares and goes_on)

    def _note(self, voice: Voice) -> str:
        """A ruling that its sentences would not lead a reader to expect."""
        others, repeated = self.actor in ("anyone", "rival"), self._is_repeated(voice)
        if voice.family == "side_cards" and not self.in_:
            return "this works only when another ability activates it"
        if self.trigger.for_all and others and not voice.setting.alone:
            who = "rival" if self.actor == "rival" else "player"
            return f"this happens once for each {who}" + ", and every player has it" * repeated
        if repeated and not voice.setting.shared and (others or self._watches_all(voice)):
            return "every player has this rule, and follows it in turn"
        if self._serves_whoever_acts(voice) and not voice.setting.shared:
            return "this goes for every player"
        is_short = Extent.COUNTED in extent_of(voice, self.do) and not self.do[1:]
        return "do as much of this as you can" if self.optional and is_short else ""

    def _watches_all(self, voice: Voice) -> bool:
        """Whether it waits for cards to enter or leave a zone that is not its player's own."""
        zone = self.entered
        if not self.trigger.entering or self.actor or self.watches_itself(voice.family):
            return False
        if isinstance(zone, Pile):
            return not voice.setting.words.piles[zone.id].each
        return zone.whose != "my"
