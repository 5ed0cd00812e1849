"""What a study is to play. A game depends only on the schedule and its own number."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from numbers import Integral
from typing import NamedTuple

from ... import bots
from ...errors import EffectLoop, SetupError
from ...game.game import Game
from ...game.insight import mix
from ...rules.loading import Rules, load_rules, rules_from_json
from ...rules.models import find_mode


class Seating(NamedTuple):
    """How one game is dealt, and who plays it."""

    seed: int
    robots: tuple[str, ...]  # by path
    bots: tuple[str, ...]  # by player


@dataclass(frozen=True)
class Schedule:
    """All that a worker needs. Each deal is played once for each side, which is a rule set."""

    texts: tuple[str, ...]  # each side's rules, as JSON
    seeds: tuple[int, ...]  # each side's seed
    mode: str
    players: int
    bots: tuple[str, ...]
    keep: int
    ranks: bool  # the weapon sides are shuffled among the cards, and each player's luck is noted

    @property
    def sides(self) -> range:
        return range(len(self.texts))

    def rules(self, side: int) -> Rules:
        return rules_from_json(self.texts[side])

    def with_rules(self, rule_sets: Mapping[int, Rules]) -> "Schedule":
        """The same games, with other rules for some sides."""
        texts = dict(enumerate(self.texts)) | {n: _text(rules) for n, rules in rule_sets.items()}
        return replace(self, texts=tuple(texts.values()))

    def seating(self, side: int, number: int) -> Seating:
        rules, seed = self.rules(side), mix(self.seeds[side], number)
        # In each block of as many games as there are pilots, every pilot takes every seat once.
        block, first = divmod(number, len(rules.robots))
        pilots = sorted(rules.robots, key=lambda pilot: mix(self.seeds[side], block, pilot))
        paths = rules.modes[self.mode].paths or self.players
        # The bots move round by lot. If they took turns too, one would keep its pilot for a block.
        shift = mix(seed, "bots") % self.players
        robots = tuple((pilots * 2)[first : first + paths])
        return Seating(seed, robots, self.bots[shift:] + self.bots[:shift])


def _text(rules: Rules) -> str:
    return json.dumps(rules.to_dict())


def whole(name: str, value: object, least: int | None = None) -> int:
    """An argument as a plain `int`, which may have been one of NumPy's."""
    if not isinstance(value, Integral) or isinstance(value, bool):
        raise SetupError(f"'{name}' must be a whole number, not {value!r:.60}.")
    if least is not None and int(value) < least:
        raise SetupError(f"'{name}' must be at least {least}, not {value}.")
    return int(value)


def checked_rules(rules: Rules | None) -> Rules:
    if not isinstance(rules, Rules | None):
        raise SetupError(f"Rules must come from load_rules or parse_rules, not be {rules!r:.60}.")
    return rules or load_rules()


def make_schedule(
    rule_sets: Sequence[Rules | None],
    seeds: Sequence[int],
    mode: str | None,
    players: int | None,
    bot: str | Sequence[str],
    keep: int,
    *,
    ranks: bool = False,
) -> Schedule:
    """Check a study's arguments before any game is played."""
    names, sides = _bot_names(bot), [checked_rules(rules) for rules in rule_sets]
    mode = find_mode(sides[0], mode)
    if players is None:
        players = len(names) if len(names) > 1 else sides[0].modes[mode].players.at_least
    players = whole("players", players)
    for rules in sides:
        with suppress(EffectLoop):  # which is reported with the games
            Game(rules, mode=mode, players=players, seed=0)
    if len(names) not in (1, players):
        raise SetupError(f"Name one bot for all seats, or {players}: one for each.")
    return Schedule(
        texts=tuple(map(_text, sides)),
        seeds=tuple(whole("seed", seed) % 2**64 for seed in seeds),
        mode=mode,
        players=players,
        bots=names * (players // len(names)),
        keep=whole("keep", keep, 0),
        ranks=ranks,
    )


def _bot_names(bot: str | Sequence[str]) -> tuple[str, ...]:
    names = tuple(bot) if isinstance(bot, Iterable) and not isinstance(bot, str) else (bot,)
    for name in names:
        if not isinstance(name, str):
            raise SetupError(
                "A study makes new bots for each game, so give a name such as 'greedy' or"
                f" 'my_module:MyBot', not {name!r:.80}."
            )
        bots.make(name, 0)
    return names
