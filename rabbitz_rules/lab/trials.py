"""Play numbered games between bots. A game depends on its number and the plan, and on no more."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from time import perf_counter
from typing import Literal

from .. import bots
from ..engine.chance import mix, shuffle
from ..errors import EffectLoop, SetupError
from ..game import options
from ..game.game import Game
from ..game.past import line_to
from ..game.records import Record, doc
from ..rules.loading import rules_from_json
from ..rules.models import Rules
from .measures import Counts, Key, measure
from .statistics import ZERO, Sums, added, sums_of

_DECISIONS_PER_CARD = 40  # ten times what the longest games with the printed cards need


@dataclass(frozen=True, slots=True)
class Failure(Record):
    """A game that did not finish. The figures leave it out."""

    game: int = doc("Its number in the study, from 0.")
    side: int = doc("0, or 1 for the second rule set of a comparison.")
    kind: Literal["loop", "unfinished", "bot"] = doc("A loop, the decision cap, or a bot's fault.")
    message: str = doc("What went wrong.")
    seed: str = doc("The seed of its deal.")
    robots: tuple[str, ...] = doc("Its Robots.")
    move: str | None = doc("The move that sets off the loop, or that the bot tried.")
    save: str | None = doc("The game just before. Null if the deal itself loops.")


@dataclass(frozen=True)
class Plan:
    """All that a worker needs, the rules included."""

    rules: tuple[str, ...]  # one or two, as JSON
    seeds: tuple[int, ...]
    mode: str
    players: int
    bots: tuple[str, ...]
    keep: int


@dataclass
class Tally:
    games: int = 0  # that finished, under every rule set
    failed: int = 0
    faults: Counter[int] = field(default_factory=Counter)  # per rule set
    sums: dict[Key, Sums] = field(default_factory=dict)
    failures: list[Failure] = field(default_factory=list)
    seconds: float = 0.0

    def merged(self, other: "Tally", keep: int) -> "Tally":
        sums = {key: added(self.sums.get(key, ZERO), more) for key, more in other.sums.items()}
        failures = sorted(self.failures + other.failures, key=lambda f: (f.game, f.side))
        games, failed = self.games + other.games, self.failed + other.failed
        return Tally(games, failed, self.faults + other.faults, self.sums | sums, failures[:keep])


def make_plan(
    rule_sets: Sequence[Rules | None],
    seeds: Sequence[int],
    mode: str | None,
    players: int | None,
    bot: str | Sequence[str],
    keep: int,
) -> Plan:
    names = (bot,) if isinstance(bot, str) else tuple(bot)
    if players is None and len(names) > 1:
        players = len(names)
    books = []
    for rules in rule_sets:
        books.append(book := options.checked_book(rules, mode))
        mode, players = book.mode_id, options.checked_players(book, players)
        try:
            Game(book.rules, mode=mode, players=players, seed=0)
        except EffectLoop:
            continue  # it is reported with the games
    assert mode and players
    if len(names) not in (1, players):
        raise SetupError(f"Name one bot for all seats, or {players}: one for each.")
    if not options.is_int(keep) or keep < 0:
        raise SetupError(f"'keep' is a number of saves, not {keep!r}.")
    for name in names:
        bots.make(name, 0)
    texts = tuple(json.dumps(book.rules.to_dict()) for book in books)
    seeds = tuple(options.checked_seed(seed) for seed in seeds)
    return Plan(texts, seeds, mode, players, names * (players // len(names)), keep)


def play_batch(plan: Plan, numbers: range) -> Tally:
    tally, start = Tally(), perf_counter()
    rule_sets = [rules_from_json(text) for text in plan.rules]
    for number in numbers:
        sides = [_play(plan, side, rules, number) for side, rules in enumerate(rule_sets)]
        counts = [side for side in sides if not isinstance(side, Failure)]
        if len(counts) < len(sides):
            tally.failed += 1
            tally.failures += [side for side in sides if isinstance(side, Failure)]
            tally.faults.update(side.side for side in sides if isinstance(side, Failure))
            del tally.failures[plan.keep :]
            continue
        tally.games += 1
        first, second = counts[0], counts[1] if counts[1:] else {}
        for key in first.keys() | second.keys():
            sums = sums_of(*first.get(key, (0, 0)), *second.get(key, (0, 0)))
            tally.sums[key] = added(tally.sums.get(key, ZERO), sums)
    tally.seconds = perf_counter() - start
    return tally


def is_new(rules: Rules, group: str, subject: str) -> bool:
    """Whether a card or Robot is unknown to the rules."""
    known = getattr(rules, group, None)
    return known is not None and subject not in known


def _play(plan: Plan, side: int, rules: Rules, number: int) -> Counts | Failure:
    seed, pilots = mix(plan.seeds[side], number), list(rules.robots)
    # In each block of as many games as there are pilots, every pilot takes every seat once.
    block, turn = divmod(number, len(pilots))
    shuffle(mix(plan.seeds[side], block, 1), pilots)
    robots = tuple((pilots * 2)[turn : turn + (rules.modes[plan.mode].paths or plan.players)])
    names = [plan.bots[(seat + number) % plan.players] for seat in range(plan.players)]
    game, move = None, None
    kind: Literal["loop", "unfinished", "bot"] = "unfinished"
    try:
        game = Game(rules, mode=plan.mode, players=plan.players, seed=seed, robots=robots)
        seats = [(bots.make(name, mix(seed, n)), game.seat(n)) for n, name in enumerate(names)]
        for _ in range(cap := 500 + _DECISIONS_PER_CARD * len(game._state.at)):
            if not (question := game._state.question):
                break
            bot, seat = seats[question.player]
            move = None
            game.play(move := bot.choose(seat))
    except EffectLoop as error:
        kind, message = "loop", str(error)
    except Exception as error:  # a user's bot may raise anything, and the study goes on
        kind, message = "bot", f"A bot failed: {error!r}"
    else:
        line = line_to(game._moment)
        if game.over:
            return measure(line, names)
        busy = sorted({e[1].rule.kind.id for s in line[-50:] for e in s.log if e[0] == "ability"})
        message = f"The game was not over after {cap} decisions."
        message += f" Abilities used at the end: {', '.join(busy)}." * bool(busy)
    tried = None if move is None or kind == "unfinished" else str(move)
    save = game.to_json() if game else None
    return Failure(number, side, kind, message, str(seed), robots, tried, save)
