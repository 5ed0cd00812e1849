"""The answers that are worth playing out: all but those that another does for less."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from ..game.insight import (
    LIFTED,
    PASS,
    Ability,
    CompiledMode,
    Context,
    Declaration,
    Option,
    State,
    is_charge,
    options,
)
from ..words.base.word import words_in
from ..words.nouns.zones import Zone
from ..words.queries.conditions import Charged
from ..words.steps.move import Move
from ..words.steps.turn import ActAgain
from .judgement import worth

MOST = 40  # answers that are tried
LONG_TURN = 12  # actions, after which a turn is brought to its end
_APART = {
    "setup",
    "game_start",
    "action",
    "free_action",
    "after_charge",
    "after_pass",
    "charged",
}  # no attack sets these off
_ARRIVALS = {"drawn", "enters path", "enters orchard"}  # nor a target's own, of these
_OF_WEAPONS = ("my_hand", "their_hand", "rival_hand", "discard", "weapons_used")
_OF_CHARGING = ("after_pass", "after_charge", "charged")


def shortlist(s: State, every: Sequence[Option], plays: bool = True) -> Sequence[Option]:
    """Leave out an attack whose targets cheaper weapons hit, and a pass where one could charge.

    Without `plays`, or late in a long turn, abilities are left out too: they may be free for ever.
    """
    if s.question and s.question.purpose == "free_action":
        return every if plays and s.free_actions < LONG_TURN else every[-1:]
    if not s.question or s.question.kind not in ("action", "attack"):
        return every[:MOST]
    thrift, kept, prices = _thrift(s.mode), dict[object, Option](), dict[object, float]()
    weapons_matter, plays = (
        thrift.weapons_matter(s),
        plays and s.actions + s.free_actions < LONG_TURN,
    )
    for option in every:
        uses = option.uses
        if isinstance(uses, Declaration) and not (weapons_matter or thrift.targets_heed(s, uses)):
            acting, price = thrift.price(uses.weapons)
            aim = uses.path, uses.slots, uses.robot, acting
            if aim not in kept or price < prices[aim]:
                kept[aim], prices[aim] = option, price
        elif option is PASS:
            if not (any(map(is_charge, every[-2:])) and thrift.charging_is_free(s)):
                kept[option] = option
        elif plays or not isinstance(uses, Context):
            kept[option] = option
    found = list(kept.values())
    return (
        found
        if len(found) <= MOST
        else nlargest(MOST, found, key=lambda option: _promise(s, option))
    )


def _promise(s: State, option: Option) -> float:
    """A first guess, for where there are too many attacks to try."""
    declared = option.uses
    if not isinstance(declared, Declaration):
        return 1e9
    return (
        sum(s.rabbits[s.zones[declared.path][slot]].number for slot in declared.slots)
        - len(declared.weapons) / 2
    )


def likeliest(s: State, player: int, plays: bool) -> Sequence[Option]:
    """A shorter list, for a choice that a player only foresees.

    One sample cannot tell what another hand holds, so it is taken to have no answer. The least of
    a hand is given up, a free action is taken, and a card for a rival goes to the fullest path.
    """
    every, q = options(s), s.question
    assert q
    if q.kind == "react" and q.player != player and not q.ctx:
        return every[-1:]
    if q.kind == "react" and q.ctx and q.ctx.ability in _thrift(s.mode).boons:
        return every[:1]
    if q.purpose == "guess":
        return every[:1]  # to try them all on one sample would be to know the answer
    if q.kind == "player" and q.purpose == "take":
        return every[:1]
    if (
        q.kind in ("discard", "pick")
        and _gives_up_a_card(s, every)
        and not _thrift(s.mode).weapons_matter(s)
    ):
        return [min(every, key=lambda option: worth(s.weapons[option.card or 0]))]
    if q.kind == "send":
        first = [option for option in every if option.card == every[0].card]
        if all(o.zone and o.zone.seat in s.seating.rivals[q.player] for o in first):
            return [max(first, key=lambda option: len(s.zones[option.zone or LIFTED]))]
        return first
    return shortlist(s, every, plays)


def _gives_up_a_card(s: State, every: Sequence[Option]) -> bool:
    """Whether the decider must part with a card of their hand, and only its worth matters."""
    q = s.question
    assert q
    hand = s.seating.hands[q.player]
    parts = q.purpose in ("discard", "take", "give") and not (q.ctx and q.ctx.ability.remembers)
    return parts and all(option.card is not None and s.at[option.card] is hand for option in every)


class Price(NamedTuple):
    """What an attack spends."""

    acting: tuple[str, ...]  # the weapons that do more than hit, for which no other will do
    worth: float  # of the rest


class _Thrift:
    """Which of a mode's abilities may be a reason to spend more."""

    def __init__(self, mode: CompiledMode) -> None:
        self._mode = mode
        forms = [form for terms in mode.grant_terms.values() for form in terms.forms.values()]
        every = [a for d in (*mode.definitions.values(), *forms) for a in d.abilities]
        self._heeding = {a for a in (*every, mode.phase_1) if _heeds_weapons(a)}
        self._topics = {ability.topic for ability in self._heeding if not ability.own}
        self._kinds = {a.definition for a in self._heeding if a.own and a.topic not in _ARRIVALS}
        reading = [
            a for a in every if any(isinstance(word, Charged) for word in words_in(a.written))
        ]
        self._reads_charge = any(ability.topic != "action" for ability in reading)
        self.boons = {
            a
            for a in every
            if all(isinstance(step, ActAgain) for step in getattr(a.written, "do", ()))
        }
        self._prices: dict[tuple[str, ...], Price] = {}

    def weapons_matter(self, s: State) -> bool:
        """Whether an ability in force could care which weapons are spent."""
        if s.mode.phase_1 in self._heeding:
            return True
        return any(
            ctx.ability in self._heeding for topic in self._topics for ctx in s.live.get(topic, ())
        )

    def charging_is_free(self, s: State) -> bool:
        heard = (ctx for topic in _OF_CHARGING for ctx in s.live.get(topic, ()))
        return not self._reads_charge and not any(
            ctx.me == s.turn or ctx.ability.for_owner for ctx in heard
        )

    def targets_heed(self, s: State, attack: Declaration) -> bool:
        """Whether a target's own ability could care which weapons are spent."""
        path = s.zones[attack.path]
        return any(s.rabbits[path[slot]].definition in self._kinds for slot in attack.slots)

    def price(self, weapons: tuple[str, ...]) -> Price:
        if weapons not in self._prices:
            acting = tuple(name for name in weapons if self._does_more_than_hit(name))
            plain = [self._mode.side(name) for name in weapons if name not in acting]
            self._prices[weapons] = Price(acting, sum(map(worth, plain)))
        return self._prices[weapons]

    def _does_more_than_hit(self, weapon: str) -> bool:
        """So may a copy that carries a counter or a grant, which has a number after its name."""
        return "#" in weapon or any(
            (ability.effect or ability.topic in ("activate", "move"))
            and ability.topic not in _APART
            for ability in self._mode.side(weapon).definition.abilities
        )


def _heeds_weapons(ability: Ability) -> bool:
    if ability.topic in _APART or not (
        ability.effect or ability.topic in ("score", "points", "activate")
    ):
        return False
    entering = ability.topic.endswith(("hand", "discard"))
    return entering or bool(ability.by - {"weapon", "robot"}) or _reads_weapons(ability)


def _reads_weapons(ability: Ability) -> bool:
    """Whether it names a place where weapons lie, for more than to put a card there."""
    words = list(words_in(ability.written))
    goals = [word.move.to for word in words if isinstance(word, Move)]
    named = [word for word in words if isinstance(word, Zone) and word in _OF_WEAPONS]
    return len(named) > sum(goal in _OF_WEAPONS for goal in goals)


_thrift = lru_cache(maxsize=64)(_Thrift)
