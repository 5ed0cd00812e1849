"""The amount `happened`, which counts a trigger's moments in this turn."""

from ...engine.abilities import Context
from ...engine.live import is_named
from ...engine.stack import recall, spend
from ...engine.state import State
from ..base.claims import Terms
from ..base.english import times
from ..base.grammar import Reckon
from ..base.setting import Build, Scope, Voice
from ..base.shapes import key, many
from ..base.word import Reads
from .amount_word import AMOUNTS, AmountWord
from .triggers import AnyTrigger, Watch


@AMOUNTS.add("happened")
class Happened(AmountWord, Watch):
    """How often a trigger's moment has come this turn, the present one included.

    It takes the trigger's own keys: `zone`, `from`, `card`, `by` and `actor`. A trigger that is
    off in the final round, as `eliminated` is, counts nothing then.
    """

    reads = Reads.PAYMENT
    happened: AnyTrigger = key("Count this trigger's moments in this turn.")

    def check(self, scope: Scope) -> None:
        self.check_keys(scope.quiet(), self.happened, own=False)

    def _event(self, voice: Voice, often: str = "", denied: bool = False) -> str:
        event = self.event_text(voice, self.happened, own=False, past=True, denied=denied)
        return f"{event}{often} this turn{' outside the final round' * self.happened.lapses}"

    def text(self, voice: Voice) -> str:
        return f"the number of times {self._event(voice)}" if self.can_come(voice.setting) else "0"

    def each(self, voice: Voice) -> str:
        return f"time {self._event(voice)}"

    def comparison(self, voice: Voice, low: int | None, high: int | None) -> Terms:
        if high == 0 and not low:
            return self._event(voice, denied=True)
        if low and high is not None and low != high:
            return ""
        bound = "at least" if high is None else "exactly" if low else "no more than"
        often = "" if (low, high) == (1, None) else f" {bound} {times(high or low or 0)}"
        return self._event(voice, often)

    def compile(self, build: Build) -> Reckon:
        trigger, topic, by = self.happened, self.topic(self.happened), frozenset(many(self.by))
        build.mode.counted.add(topic)
        build.mode.topics.add(topic)
        build.mode.watched.add(topic)
        build.mode.hears_leaving |= trigger == "leaves"
        own = build.definition.family == "rabbits" and bool(self.card and self.card.is_this)
        fits = self.compile_terms(build, trigger, own)
        anyones, watched = own or self.is_for_owner(trigger), self.watched(trigger)

        def counts(s: State, ctx: Context) -> bool:
            h = ctx.happening
            if watched and h.zone not in watched.places(s, ctx):
                return False
            if not (anyones or h.player == ctx.me):
                return False
            named = any(is_named(s, ctx, agent, by, "this" in by) for agent in h.agents)
            return (named or not by) and (not fits or fits(s, ctx))

        def count(s: State, ctx: Context) -> int:
            spend(s, len(s.history), ctx.ability)
            then, number = ctx.copy(), 0
            then.memory = recall(s, ctx)
            for then.happening in s.history:
                number += then.happening.topic == topic and counts(s, then)
            return number

        return count
