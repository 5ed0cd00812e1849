"""The step `resolve`, which takes another card's steps."""

from collections.abc import Sequence

from ...engine.abilities import Ability, Context, Effect, Memory
from ...engine.happenings import start
from ...engine.knowledge import may_read_rabbit, may_read_weapon
from ...engine.listeners import on_each_path
from ...engine.live import LAID, grants_of
from ...engine.state import State
from ..base.grammar import STEPS, Step
from ..base.setting import Build, Scope, Voice
from ..base.shapes import Model, key
from ..base.word import Reads
from ..nouns.zones import AnyZone
from ..queries.amounts import each_card
from ..queries.filter_word import Where, cards_in, proviso
from ..queries.triggers import AnyTrigger, Trigger, Watch
from .sequences import SimpleEffect


class Borrowing(Model):
    """Whose steps to take."""

    trigger: AnyTrigger = key("The trigger whose steps are taken.")
    of: AnyZone = key("The cards that have them.")
    where: Where | None = key("Only the cards that fit this filter.", None)


def _is_lent(ability: Ability, trigger: Trigger) -> bool:
    """Not what a card does from an area or a pile, nor what a RabbitZ does about other cards."""
    if getattr(ability.written, "trigger", None) != trigger or ability.home in LAID:
        return False
    watches = ability.definition.family == "rabbits" and trigger.about_rabbit
    return ability.own or ability.others_only or not watches


@STEPS.add("resolve")
class Resolve(Step):
    """Take the steps that other cards have for a trigger, as this card's, obeying `only_if`.

    It reads the sides that I see. Inside another `resolve` it does nothing.
    """

    reads = Reads.ANYTHING  # as the borrowed steps may
    resolve: Borrowing = key("Take the steps that some cards have for a trigger, as this card's.")

    def check(self, scope: Scope) -> Scope:
        here, zone = scope.at("resolve"), self.resolve.of
        zone.check(here.at("of"))
        if zone.kind == "burrow":
            here.at("of").refuse("This would read hidden cards in the Burrow.")
        elif self.resolve.where:
            self.resolve.where.check(here.at("where"), zone)
        return scope

    def text(self, voice: Voice) -> str:
        zone, where = self.resolve.of, self.resolve.where
        moment = Watch().moment_text(voice.but(this="it", you="you"), self.resolve.trigger, True)
        cards = each_card(voice, zone, where)
        return f'copy the "{moment}" abilities of {cards}{proviso(voice, zone, where)}'

    def compile(self, build: Build) -> Effect:
        cards, trigger = cards_in(build, self.resolve.of, self.resolve.where), self.resolve.trigger

        def borrowed(s: State, ctx: Context) -> Sequence[tuple[Ability, Context]]:
            if ctx.borrowed:
                return []
            found = []
            for card in cards(s, ctx):
                sides = [s.rabbits[card]] * may_read_rabbit(s, ctx, card)
                sides += [s.weapons[card]] * may_read_weapon(s, ctx, card)
                held = [side.definition for side in sides]
                families = [definition.family for definition in held]
                given = (grant.definition for grant in grants_of(s, card))
                held += [definition for definition in given if definition.family in families]
                for ability in (one for definition in held for one in definition.abilities):
                    if _is_lent(ability, trigger):
                        found.append((ability, own := ctx.copy()))
                        own.borrowed, own.memory = True, Memory()
            return found

        def usable_ways(s: State, ability: Ability, ctx: Context) -> list[Context]:
            every = on_each_path(s, ctx, ability)
            return [way for way in every if not ability.only_if or ability.only_if(s, way)]

        def take(s: State, ability: Ability, ctx: Context) -> None:
            if usable := usable_ways(s, ability, ctx):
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
