"""The step `mark`, which changes counters."""

from typing import Self

from pydantic import model_validator

from ...engine import marks
from ...engine.abilities import Context, Effect, Holder
from ...engine.stack import spend
from ...engine.state import State
from ..base.clauses import Clause
from ..base.english import owned, plural
from ..base.grammar import LARGEST, STEPS, Extent, Step
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.shapes import Id, Model, key, needs
from ..base.word import Reads
from ..nouns.players import PLAYERS
from ..nouns.zones import Zone
from ..queries.amount_word import Signed, amount_text, check_amount, quantity, reckon, signed
from ..queries.amounts import each_card
from ..queries.counters import check_holders, holders
from ..queries.filter_word import Where, proviso
from ..queries.measures import Owner


class Marking(Model):
    """Which counters change, and how."""

    model_config = needs("add", "set", only_one=True)
    counter: Id = key("A counter that is declared under 'counters'.")
    of: Owner = key("Who has it: 'me', 'them', 'game', or each card of a zone.")
    where: Where | None = key("Only the cards that fit this filter.", None)
    add: Signed | None = key("Add this many; a negative number takes some away.", None)
    set: Signed | None = key("Make it this many.", None)

    @model_validator(mode="after")
    def _adds_or_sets(self) -> Self:
        if (self.add is None) == (self.set is None):
            raise ValueError("'mark' needs 'add' or 'set', and only one of them.")
        return self


@STEPS.add("mark")
class Mark(Step):
    """Change the counters of a player, of the game or of cards. They never go below 0."""

    reads = Reads.PAYMENT
    mark: Marking = key("Add counters, take some away, or set their number.")

    def check(self, scope: Scope) -> Scope:
        mark, here = self.mark, scope.at("mark")
        here.at("counter").need_counter(mark.counter)
        check_holders(here, "of", mark.of, mark.where)
        check_amount(here.at("add"), mark.add)
        check_amount(here.at("set"), mark.set)
        if mark.add == 0:
            here.at("add").never("it adds 0")
        return scope

    def is_idle(self, setting: ModeSetting) -> bool:
        return isinstance(self.mark.of, Zone) and self.mark.of.is_empty(setting)

    def extent(self, voice: Voice) -> Extent:
        of, add = self.mark.of, self.mark.add
        is_one = not isinstance(of, Zone) or (of.single and not self.mark.where)
        if add is None or not is_one:
            return Extent.SOME
        taken, size = signed(add)
        if not taken:
            return Extent.SURE if isinstance(size, int) else Extent.SOME
        extent = Extent.ONE if size == 1 else Extent.COUNTED
        own = ("them",) if voice.their_choice else ("me", "this")
        return extent | Extent.PRICE if of in own else extent

    def clauses(self, voice: Voice) -> list[Clause]:
        mark, of, noun = self.mark, self.mark.of, voice.counter(self.mark.counter)
        who = each_card(voice, of, mark.where) if isinstance(of, Zone) else of.text(voice)
        player, terms = of in PLAYERS.words, proviso(voice, of, mark.where)
        if mark.add is not None:
            taken, size = signed(mark.add)
            counters, tail = quantity(voice, size, noun)
        elif mark.set:
            held = owned(who, plural(noun)) if player else f"the {plural(noun)} on {who}"
            return [
                Clause(f"set {held} to {amount_text(voice, mark.set)}{terms}", closes=bool(terms))
            ]
        else:
            taken, counters, tail = True, f"all {plural(noun)}", ""
        if player:
            return [voice.tell(who, "lose" if taken else "gain", counters + tail)]
        text = f"remove {counters} from {who}" if taken else f"put {counters} on {who}"
        return [Clause(text + tail + terms, closes=bool(terms))]

    def compile(self, build: Build) -> Effect:
        return _Marking(self.mark, build)


class _Marking(Effect):
    def __init__(self, mark: Marking, build: Build) -> None:
        self.counter, self.adds = mark.counter, mark.add is not None
        self.holders = holders(build, mark.of, mark.where)
        self.amount = reckon(build, mark.add if mark.add is not None else mark.set or 0)

    def _changes(self, s: State, ctx: Context) -> list[tuple[Holder, int, int]]:
        """Each holder, with what it has and what it would have if that could go below 0."""
        number, changes = self.amount(s, ctx), []
        for holder in self.holders(s, ctx):
            now = s.counters.get(holder, {}).get(self.counter, 0)
            changes.append((holder, now, min(now + number if self.adds else number, LARGEST)))
        return changes

    def can_act(self, s: State, ctx: Context) -> bool:
        spend(s, 1, ctx.ability)
        return any(max(new, 0) != now for _, now, new in self._changes(s, ctx))

    def can_act_in_full(self, s: State, ctx: Context) -> bool:
        return self.can_act(s, ctx) and all(new >= 0 for *_, new in self._changes(s, ctx))

    def run(self, s: State, ctx: Context) -> None:
        for holder, _, new in self._changes(s, ctx):
            marks.mark(s, holder, self.counter, max(new, 0), ctx.ability)

    def spends_own(self, s: State, ctx: Context, player: int) -> bool:
        """A player's own are those on them, and those on the card whose ability they use."""
        own = [Holder("player", player)]
        if player == ctx.me:
            own.append(Holder("card", ctx.card))
        found = self.holders(s, ctx)
        return self.adds and len(found) == 1 and found[0] in own and self.amount(s, ctx) < 0

    def rehearse(self, trial: State, ctx: Context) -> None:
        self.run(trial, ctx)
