"""Conditions: the words for what is true or false of the table, beside an amount with bounds."""

from typing import Annotated

from pydantic import Field

from ...engine.abilities import Context
from ...engine.stack import spend
from ...engine.state import State
from ...errors import suggest
from ..base.claims import Terms, both, either
from ..base.grammar import Holds
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.shapes import Ids, key, many
from ..base.word import Reads
from ..nouns.players import AnyRobot
from .condition_word import (
    CONDITIONS,
    Conditions,
    ConditionWord,
    check_conditions,
    compile_conditions,
    conditions_text,
    settled,
)


@CONDITIONS.add("charged")
class Charged(ConditionWord):
    """This Robot is charged."""

    reads = Reads.NOTHING
    charged: AnyRobot = key("This Robot is charged.")

    def check(self, scope: Scope) -> None:
        self.charged.check(scope)

    def text(self, voice: Voice, denied: bool) -> Terms:
        if denied:
            return f"{self.charged.text(voice, 'some')} is discharged"
        return f"{self.charged.text(voice)} is charged"

    def compile(self, build: Build) -> Holds:
        return lambda s, ctx: all(s.charged[path.seat] for path in self.charged.paths(s, ctx))


@CONDITIONS.add("during")
class During(ConditionWord):
    """It is the `final_round`, `my_turn`, the `game_end`, this mode, or a mode with this tag.

    `game_end` holds once play is over, and so for the final scores. The bundled modes have the
    tags `cooperative`, `solo` and `coop`.
    """

    reads = Reads.NOTHING
    during: Ids = key("'final_round', 'my_turn', 'game_end', a mode or its tag; in a list, any.")

    def _times(self, setting: ModeSetting) -> list[str]:
        """What it names other than modes. A mode called `my_turn` or `game_end` keeps its name."""
        times = {"final_round"} | ({"my_turn", "game_end"} - setting.words.modes)
        return [name for name in many(self.during) if name in times]

    def check(self, scope: Scope) -> None:
        known = ["final_round", "my_turn", "game_end", *sorted(scope.words.modes)]
        for here, name in scope.each(self.during):
            if name not in known:
                here.refuse(f"No mode has the id or tag '{name}'. {suggest(name, known)}")

    def settled(self, setting: ModeSetting) -> bool | None:
        if not setting.goes_by.isdisjoint(many(self.during)):
            return True
        return None if self._times(setting) else False

    def text(self, voice: Voice, denied: bool) -> Terms:
        phrases = {
            "final_round": "the final round",
            "my_turn": voice.my("turn"),
            "game_end": "the end of the game",
        }
        times = [phrases[name] for name in self._times(voice.setting)]
        return f"it is {'not ' * denied}{' or '.join(times)}"

    def compile(self, build: Build) -> Holds:
        always, times = self.settled(build.setting) is True, self._times(build.setting)
        final, mine = "final_round" in times, "my_turn" in times

        def holds(s: State, ctx: Context) -> bool:
            return always or (final and s.final_round) or (mine and s.turn == ctx.me)

        if "game_end" in times:
            return lambda s, ctx: s.closing or s.over or holds(s, ctx)
        return holds


@CONDITIONS.add("not")
class Not(ConditionWord):
    """This condition does not hold."""

    reads = Reads.NOTHING
    not_: Conditions = key("This condition does not hold.", alias="not")

    def check(self, scope: Scope) -> None:
        check_conditions(scope.quiet(), self.not_)

    def settled(self, setting: ModeSetting) -> bool | None:
        inner = settled(setting, self.not_)
        return None if inner is None else not inner

    def text(self, voice: Voice, denied: bool) -> Terms:
        return conditions_text(voice, self.not_, not denied)

    def compile(self, build: Build) -> Holds:
        excluded = compile_conditions(build, self.not_)
        return lambda s, ctx: not excluded(s, ctx)


@CONDITIONS.add("any_of")
class AnyOf(ConditionWord):
    """At least one condition of this list holds."""

    reads = Reads.NOTHING
    any_of: Annotated[tuple[Conditions, ...], Field(min_length=1)] = key(
        "At least one of these conditions holds."
    )

    def check(self, scope: Scope) -> None:
        for here, condition in scope.each(self.any_of):
            check_conditions(here, condition)

    def settled(self, setting: ModeSetting) -> bool | None:
        parts = [settled(setting, condition) for condition in self.any_of]
        return True if True in parts else None if None in parts else False

    def text(self, voice: Voice, denied: bool) -> Terms:
        undecided = [one for one in self.any_of if settled(voice.setting, one) is None]
        clauses = [conditions_text(voice, condition, denied) for condition in undecided]
        return both(clauses) if denied else either(clauses)

    def compile(self, build: Build) -> Holds:
        tests = [compile_conditions(build, condition) for condition in self.any_of]

        def holds(s: State, ctx: Context) -> bool:
            spend(s, len(tests), ctx.ability)
            return any(test(s, ctx) for test in tests)

        return holds
