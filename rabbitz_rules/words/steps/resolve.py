"""The steps that use another card: `resolve`, `activate` and `play`."""

from collections.abc import Sequence
from typing import Any, ClassVar, Literal

from pydantic import model_validator

from ...engine import knowledge
from ...engine.abilities import Ability, Context, Effect, Grant, Happening, Memory
from ...engine.choosing import Picked, Picking
from ...engine.happenings import log_use, offers, start
from ...engine.knowledge import may_read_rabbit, may_read_weapon, may_recall_rabbit
from ...engine.listeners import is_held, is_silenced, on_each_path, watchers
from ...engine.live import LAID, grants_of, is_blank
from ...engine.stack import ask
from ...engine.state import Option, Question, State
from ..base.english import owned
from ..base.grammar import STEPS, Extent, Step
from ..base.setting import Build, Scope, Voice
from ..base.shapes import Model, key
from ..base.word import Reads
from ..nouns.zones import AnyZone
from ..queries.amounts import each_card
from ..queries.filter_word import Where, cards_in, proviso
from ..queries.triggers import AnyTrigger, Trigger, abilities_text
from .picks import Pick, PickingStep
from .sequences import SimpleEffect


class Borrowing(Model):
    """Whose steps to take."""

    trigger: AnyTrigger = key("The trigger whose steps are taken.")
    of: AnyZone = key("The cards that have them.")
    where: Where | None = key("Only the cards that fit this filter.", None)
    side: Literal["rabbit"] | None = key(
        "For 'those': only their RabbitZ sides, even if they have been turned over since.", None
    )


def _is_lent(ability: Ability, trigger: Trigger) -> bool:
    """Not what a card does from an area or a pile, nor what a RabbitZ does about other cards."""
    piled = ability.home.startswith("pile") and ability.definition.family != "side_cards"
    if getattr(ability.written, "trigger", None) != trigger or ability.home in LAID or piled:
        return False
    watches = ability.definition.family == "rabbits" and trigger.about_rabbit
    return ability.own or ability.others_only or not watches


def _lent_by(
    s: State, ctx: Context, card: int, wanted: Borrowing
) -> list[tuple[Ability, Grant | None]]:
    """A card's abilities for a trigger, on the sides that the chooser sees or recalls."""
    if wanted.side:
        sides = [s.rabbits[card]] * may_recall_rabbit(s, ctx, card)
    else:
        sides = [s.rabbits[card]] * may_read_rabbit(s, ctx, card)
        sides += [s.weapons[card]] * may_read_weapon(s, ctx, card)
    families = [side.definition.family for side in sides]
    found: list[tuple[Ability, Grant | None]] = []
    for side in () if is_blank(s, card) else sides:
        found += [(ability, None) for ability in side.definition.abilities]
    for grant in grants_of(s, card):
        if grant.definition.family in families:
            found += [(ability, grant) for ability in grant.definition.abilities]
    return [pair for pair in found if _is_lent(pair[0], wanted.trigger)]


class Using(Step):
    """A step that takes the steps which other cards have for a trigger."""

    reads = Reads.ANYTHING  # as the borrowed steps may
    verb: ClassVar[str]

    @property
    def wanted(self) -> Borrowing:
        found: Borrowing = getattr(self, self.spelling)
        return found

    def check(self, scope: Scope) -> Scope:
        here, zone = scope.at(self.spelling), self.wanted.of
        zone.check(here.at("of"))
        if self.wanted.side and zone != "those":
            here.at("side").refuse(
                "'side' goes only with 'of: those'. Pick the cards with 'choose'."
            )
        if zone.is_stacked(scope.words):
            here.at("of").refuse(f"This would read hidden cards in {zone.stack}.")
        elif self.wanted.where:
            self.wanted.where.check(here.at("where"), zone)
        return scope

    def text(self, voice: Voice) -> str:
        zone, where = self.wanted.of, self.wanted.where
        cards = each_card(voice, zone, where)
        abilities = owned(cards, abilities_text(voice, self.wanted.trigger))
        if self.wanted.side:
            abilities += " from its RabbitZ side, whichever side is up"
        return f"{self.verb} {abilities}{proviso(voice, zone, where)}"

    def extent(self, voice: Voice) -> Extent:
        return Extent.SOME

    def context(
        self, s: State, ctx: Context, card: int, ability: Ability, grant: Grant | None
    ) -> Context | None:
        """What the words of one of a card's abilities refer to, if its steps are to be taken."""
        raise NotImplementedError

    def announce(self, s: State, ctx: Context) -> None:
        """Tell the players whose steps are taken, if they are not this card's."""

    def compile(self, build: Build) -> Effect:
        wanted = self.wanted
        cards = cards_in(build, wanted.of, wanted.where)

        def borrowed(s: State, ctx: Context) -> Sequence[tuple[Ability, Context]]:
            found = []
            for card in cards(s, ctx):
                for ability, grant in _lent_by(s, ctx, card, wanted):
                    if own := self.context(s, ctx, card, ability, grant):
                        found.append((ability, own))
            return found

        def usable_ways(s: State, ability: Ability, ctx: Context) -> list[Context]:
            every = on_each_path(s, ctx, ability)
            return [way for way in every if not ability.only_if or ability.only_if(s, way)]

        def take(s: State, ability: Ability, ctx: Context) -> None:
            if usable := usable_ways(s, ability, ctx):
                self.announce(s, usable[0])
                start(s, usable, ability)

        def can_act(s: State, ctx: Context) -> bool:
            return any(
                ability.effect and ability.effect.can_act(s, way)
                for ability, own in borrowed(s, ctx)
                for way in usable_ways(s, ability, own)
            )

        def run(s: State, ctx: Context) -> None:
            s.stack += [(take, pair) for pair in reversed(borrowed(s, ctx))]

        return SimpleEffect(run, can_act)


@STEPS.add("resolve")
class Resolve(Using):
    """Take the steps that other cards have for a trigger, as this card's, obeying `only_if`.

    It reads the sides that I see now, unless it has `side`. Inside
    another `resolve` it does nothing.
    """

    verb = "copy"
    resolve: Borrowing = key("Take the steps that some cards have for a trigger, as this card's.")

    def context(
        self, s: State, ctx: Context, card: int, ability: Ability, grant: Grant | None
    ) -> Context | None:
        if ctx.borrowed:
            return None
        own = ctx.copy()
        own.borrowed, own.memory = True, Memory()
        return own


@STEPS.add("activate")
class Activate(Using):
    """As `resolve`, but the steps are each card's own, so `this` is that card.

    `forbid: activate` stops it. A card is not activated again by the steps that it leads to.
    """

    verb = "activate"
    activate: Borrowing = key("Have some cards take the steps that they have for a trigger.")

    def context(
        self, s: State, ctx: Context, card: int, ability: Ability, grant: Grant | None
    ) -> Context | None:
        zone, me = s.at[card], ctx.me
        h = Happening(str(self.activate.trigger), me, me, card, zone)
        is_rabbit = ability.definition.family == "rabbits"
        if card in ctx.activated or (is_rabbit and is_silenced(s, card, h, me)):
            return None
        h.topic = "activated"  # nothing has really happened, so there is nothing to cancel
        here = zone if zone.kind == "path" else ctx.here
        own = Context(ability, card, me, s.seating.path[me] or here or ctx.path, here, grant, h)
        own.borrowed, own.activated = ctx.borrowed, (*ctx.activated, card)
        return own

    def announce(self, s: State, ctx: Context) -> None:
        knowledge.show_source(s, ctx)
        log_use(s, ctx)


class Playable(Pick):
    """Which cards may be played."""

    from_: AnyZone = key(
        "Where they are; 'my_hand' if left out.", "my_hand", alias="from", validate_default=True
    )


@STEPS.add("play")
class Play(PickingStep):
    """Pick a gadget in my hand that could be my action, and play it now. It costs no action."""

    reads = Reads.PAYMENT | Reads.HIDDEN
    play: Playable = key("Play a gadget from my hand now, at no cost in actions.")

    @model_validator(mode="before")
    @classmethod
    def _from_word(cls, value: Any) -> Any:
        return {"play": {}} if value == "play" else value

    def check(self, scope: Scope) -> Scope:
        self.play.check(scope.at("play"))
        if self.play.from_ != scope.chooser and self.play.from_.kind is not None:
            scope.at("play", "from").refuse("Cards are played from the hand of whoever chooses.")
        return self.play.remembered(scope, seen=True)

    def text(self, voice: Voice) -> str:
        pick = self.play
        if pick.from_.is_one(voice):
            return f"play {pick.text(voice)} at once if it is a gadget{pick.proviso(voice)}"
        if pick.take == 1 and not (pick.where or pick.pick):
            return f"play a gadget{pick.from_.within(voice)} at once"
        return f"play {pick.text(voice)} at once, as a gadget"

    def compile(self, build: Build) -> Effect:
        return _Playing(self, build)


class _Playing(Picking):
    def __init__(self, step: Play, build: Build) -> None:
        super().__init__(step.play.compile(build), step, "play")
        self.by_weapon = self.choosy = True

    def _plays(self, s: State, ctx: Context, card: int) -> list[Option]:
        if card in ctx.activated:
            return []
        player = ctx.chooser
        actions = watchers(s, Happening("action", player, player)).get(player, [])
        mine = [one for one in actions if is_held(s, one) and one.holder == card]
        for one in mine:
            one.activated = (*ctx.activated, card)
        return offers(s, mine, None)

    def admits(self, s: State, ctx: Context, card: int) -> bool:
        return bool(self._plays(s, ctx, card))

    def finish(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        for card in reversed(cards):
            s.then(self._play, ctx, card)

    def _play(self, s: State, ctx: Context, card: int) -> None:
        ask(s, Question(ctx.chooser, "option", "play", ctx, self.step), self._plays(s, ctx, card))
