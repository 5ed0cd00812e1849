"""The plans that are worth trying for a card. They come from its words, and never from its name.

A lever is one kind of decision, such as whether to use the card's second ability. A way to play the
card sets some of its levers, each to a line or two of a plan, and leaves the rest to the bot.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from ...game.insight import CompiledMode, Family
from ...rules.loading import Rules
from ...rules.plans import ORDINARY, Habit, Plan, choices_in
from ...rules.text import ability_texts
from ...words.abilities.triggered import Triggered, When
from ...words.base.grammar import Ability
from ...words.base.word import words_in
from ...words.nouns.piles import Pile
from ...words.nouns.zones import Zone
from ...words.queries.amount_word import AmountWord
from ...words.queries.amounts import CountOf
from ...words.queries.condition_word import Condition
from ...words.queries.conditions import Charged
from ...words.steps.mark import Mark

Test = Mapping[str, Any]  # a condition, as a rule file spells it
FINAL: Test = {"during": "final_round"}
# The triggers that come whatever a player does, and those that no earlier move can bear on.
_UNBIDDEN = ("setup", "game_start", "turn_start", "drawn", "round_start", "game_end")
_UNFED = ("setup", "game_start", "action", "free_action")
# The levels at which a number that a card cares about may be a reason to act. The first is tried
# from the start, and the others once the card has shown that a plan helps it.
_COUNTER_LEVELS = (4, 2, 6, 9)
_PILE_LEVELS = (2, 1, 3, 5)
_ZONE_LEVELS = {
    "my_path": (3, 2),
    "my_hand": (3, 1, 2, 4),
    "my_orchard": (4, 2, 6),
    "my_area": (2, 1),
    "discard": (10, 20),
}


class Lever(NamedTuple):
    moves: str  # as in a line of a plan; empty for the whole plan that the designer wrote
    ability: int | None = None

    def line(self, verb: str, **conditions: Test | None) -> Habit:
        return Habit.model_validate({verb: self.moves, "ability": self.ability, **conditions})

    def exactly(self, test: Test) -> Plan:
        """Always while something holds, and never at any other time."""
        return self.line("always", only_if=test), self.line("never")

    def not_before(self, test: Test) -> Plan:
        """Never until something holds, and then as the bot judges best."""
        return (self.line("never", unless=test),)


WRITTEN = Lever("")
Way = Mapping[Lever, Plan]


class Gauge(NamedTuple):
    """A number that a card reads or changes, and the levels of it to try."""

    amount: Test
    levels: tuple[int, ...]
    is_named: bool  # the card itself names the first level

    def reaches(self, level: int) -> Test:
        return {**self.amount, "at_least": level}

    def is_below(self, level: int) -> Test:
        return {**self.amount, "at_most": level - 1}


def abilities_in_force(rules: Rules, mode: str, family: Family, card: str) -> dict[int, Ability]:
    """A card's abilities that can do something in a mode, by their numbers from 1."""
    abilities, texts = getattr(rules, family)[card].abilities, ability_texts(rules, card, mode)
    pairs = enumerate(zip(abilities, texts, strict=True), 1)
    return {number: ability for number, (ability, text) in pairs if text}


class Habits:
    """The ways to play one card."""

    def __init__(self, mode: CompiledMode, family: Family, card: str) -> None:
        definition = getattr(mode.rules, family)[card]
        self._abilities = abilities_in_force(mode.rules, mode.id, family, card)
        self._words = list(words_in(tuple(self._abilities.values())))
        self._family, self._armed = family, card in mode.setting.words.armed
        self._burrow = len(mode.burrow)
        self.written: Way = {WRITTEN: definition.plan} if definition.plan else {}

    @cached_property
    def own_levers(self) -> list[Lever]:
        """Later abilities come first, since they tend to spend what the earlier ones gather."""
        found = [
            Lever(moves, number)
            for number, ability in reversed(self._abilities.items())
            for moves in choices_in(ability)
            if moves != "set_off" or self._can_be_courted(ability)
        ]
        kinds = [lever.moves for lever in found]
        if not self._armed:
            plain = {kind for kind in kinds if kinds.count(kind) == 1} - {"set_off"}
            found = [Lever(one.moves) if one.moves in plain else one for one in found]
        elif self._is_fed or any(isinstance(word, Triggered) for word in self._words):
            found.append(Lever("use"))
        if self._family == "rabbits" and self._abilities:
            found.append(Lever("hit"))
        return found

    def _can_be_courted(self, ability: Ability) -> bool:
        """Whether its holder's choice of move could decide that it is set off."""
        if not isinstance(ability, When) or ability.watches_itself(self._family):
            return False
        if ability.trigger == "turn_end":
            return bool(ability.only_if)
        return ability.trigger not in _UNBIDDEN

    @cached_property
    def ordinary_levers(self) -> list[Lever]:
        return [Lever(moves) for moves in ORDINARY] if self._is_fed else []

    @property
    def _is_fed(self) -> bool:
        """Whether what its holder does with their turns could bear on it."""
        for word in self._words:
            if isinstance(word, AmountWord | Charged):
                return True
            if not isinstance(word, Triggered) or word.watches_itself(self._family):
                continue
            played = self._family == "weapons" and word.optional and not word.in_
            if not (played or word.by == "this" or word.trigger in _UNFED):
                return True
        return False

    @cached_property
    def _gauges(self) -> list[Gauge]:
        named: dict[tuple[tuple[str, str], ...], list[int]] = {}
        for word in self._words:
            if amount := self._amount_of(word):
                named.setdefault(tuple(amount.items()), []).extend(_levels_in(word))
        gauges = []
        for keys, levels in named.items():
            read: dict[str, Any] = dict(keys)
            usual = _ZONE_LEVELS.get(read.get("count", ""), _COUNTER_LEVELS)
            if isinstance(pile := read.get("count"), Pile):
                read["count"], usual = pile.to_map(), _PILE_LEVELS
            gauges.append(Gauge(read, tuple(dict.fromkeys([*levels, *usual])), bool(levels)))
        return gauges

    def _amount_of(self, word: object) -> dict[str, str] | None:
        """The number that a word reads or changes, if a plan can read it too."""
        if isinstance(word, Condition) and word.bounds:
            word = word.word
        word = word.mark if isinstance(word, Mark) else word
        if isinstance(word, CountOf):
            word = None if word.where else word.count
        if isinstance(word, Pile):
            return None if word.is_theirs else {"count": word}
        if isinstance(word, Zone):
            zone = "my_path" if word == "this_path" else str(word)
            return {"count": zone} if zone in _ZONE_LEVELS else None
        if counter := getattr(word, "counter", None):
            of = str(getattr(word, "of", None))
            return {"counter": counter, "of": of} if of in ("me", "game", "this") else None
        return None

    def _late(self, share: float) -> Test:
        return {"count": "burrow", "at_most": int(self._burrow * share)}

    def _early(self, share: float) -> Test:
        return {"count": "burrow", "at_least": int(self._burrow * share) + 1}

    def _plain_settings(self, lever: Lever) -> Iterator[Plan]:
        if lever.moves in ORDINARY:
            for verb in ("always",) if lever.moves == "pass" else ("always", "never"):
                yield (lever.line(verb, unless=FINAL),)
            for gauge in self._gauges:
                if gauge.is_named:
                    verb = "never" if lever.moves == "attack" else "always"
                    yield (lever.line(verb, only_if=gauge.is_below(gauge.levels[0])),)
            return
        yield from ((lever.line("always"),), (lever.line("never"),))
        if lever.moves == "set_off":
            return
        yield from (lever.not_before(FINAL), lever.exactly(FINAL))
        yield from (lever.exactly(self._late(1 / 4)), lever.exactly(self._early(1 / 4)))
        for gauge in self._gauges:
            yield lever.exactly(gauge.reaches(gauge.levels[0]))
            if gauge.is_named or "counter" in gauge.amount:
                yield lever.exactly(gauge.is_below(gauge.levels[0]))

    def _fine_settings(self, lever: Lever, now: Plan) -> Iterator[Plan]:
        tests = [self._early(share) for share in (0, 1 / 8, 3 / 8, 1 / 2, 3 / 4)]
        tests += [self._late(share) for share in (1 / 16, 1 / 8, 1 / 2)]
        for gauge in self._gauges:
            for level in gauge.levels:
                tests += [gauge.reaches(level), gauge.is_below(level)]
        if lever.moves in (*ORDINARY, "set_off"):
            verb = "always" if now[0].always else "never"
            yield from ((lever.line(verb, only_if=test),) for test in (None, *tests))
        else:
            yield from map(lever.exactly, tests)
            yield from (lever.not_before(self._late(share)) for share in (1 / 8, 1 / 4, 1 / 2))

    def first_ways(self, levers: list[Lever]) -> list[Way]:
        """Each lever's plain settings: alone, and with the card's other abilities feeding it.

        Gathering and spending pay only together, so neither would be found by itself.
        """
        alone = [{lever: plan} for lever in levers for plan in self._plain_settings(lever)]
        uses = [lever for lever in self.own_levers if lever.moves == "use"]
        feeding: list[Way] = [{lever: (lever.line("always"),) for lever in uses}]
        for gauge in self._gauges:
            if gauge.is_named:
                short = gauge.is_below(gauge.levels[0])
                feeding.append({lever: lever.exactly(short) for lever in uses})
        own = [way for way in alone if way.keys() <= {*self.own_levers}]
        return [{}, *alone, *({**others, **way} for others in feeding for way in own)]

    def ways_near(self, way: Way, levers: list[Lever]) -> list[Way]:
        """The ways that differ in one lever, the simplest first."""
        found: list[Way] = [{one: way[one] for one in way if one != lever} for lever in way]
        for lever in levers:
            found += [{**way, lever: plan} for plan in self._plain_settings(lever)]
            if lever in way:
                found += [{**way, lever: plan} for plan in self._fine_settings(lever, way[lever])]
        return found

    def plan(self, way: Way) -> Plan:
        order = [*self.own_levers, *self.ordinary_levers, WRITTEN]
        return tuple(line for lever in order for line in way.get(lever, ()))


def _levels_in(word: object) -> list[int]:
    """The levels at which a condition turns, or what a price comes to."""
    if isinstance(word, Condition) and (ends := word.plain_bounds()):
        low, high = ends
        return [level for level in (low, None if high is None else high + 1) if level and level > 0]
    if isinstance(word, Mark) and isinstance(word.mark.add, int) and word.mark.add < 0:
        return [-word.mark.add]
    return []
