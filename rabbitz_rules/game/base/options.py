"""Check what a game is asked to start with."""

import secrets
from collections.abc import Sequence
from numbers import Integral
from operator import methodcaller

from ...engine.abilities import Definition
from ...engine.chance import MASK
from ...engine.zones import LETTERS
from ...errors import SetupError, suggest
from ...messages import Message, joined, message
from ...rules.compiling import CompiledMode, compiled
from ...rules.loading import Rules, load_rules
from ...rules.models import find_mode
from ...words.base.english import listed

_DEFAULT_NAMES = tuple(f"Player {letter}" for letter in LETTERS)


def is_int(value: object) -> bool:
    """Whether it is a whole number, Python's or NumPy's."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def checked_mode(rules: Rules | None, mode: str | None) -> CompiledMode:
    if rules is None:
        rules = load_rules()
    if not isinstance(rules, Rules):
        raise SetupError(f"'rules' must come from load_rules or parse_rules, not be {rules!r:.60}.")
    return compiled(rules, find_mode(rules, mode))


def checked_players(mode: CompiledMode, players: int | None) -> int:
    low, high = mode.written.players.at_least, mode.written.players.at_most
    counts = [count for count in range(low, high + 1) if count % (mode.teams or 1) == 0]
    if players is None:
        players = counts[0]
    if not is_int(players) or players not in counts:
        gaps = {"mode": mode.id, "players": f"{players!r:.60}", "n": high}
        if high == 1:
            raise SetupError(message("Mode '{mode}' takes 1 player, not {players}.", **gaps))
        if mode.teams or low == high:
            numbers = [str(count) for count in counts]
            gaps["n"] = Message(listed(numbers, "or"), methodcaller("listed", numbers, True))
            raise SetupError(message("Mode '{mode}' takes {n} players, not {players}.", **gaps))
        raise SetupError(
            message(
                "Mode '{mode}' takes {fewest} to {n} players, not {players}.", fewest=low, **gaps
            )
        )
    paths = mode.shared_paths or players
    if paths > len(mode.robots):
        raise SetupError(
            message(
                "{n} paths need {n} Robots; there are {robots}.", n=paths, robots=len(mode.robots)
            )
        )
    return int(players)


def checked_seed(seed: int | None) -> int:
    if seed is None:
        return secrets.randbits(64)
    if not is_int(seed):
        raise SetupError(f"A seed is a whole number, not {seed!r:.60}.")
    return int(seed) & MASK


def checked_robots(mode: CompiledMode, robots: Sequence[str], paths: int) -> tuple[Definition, ...]:
    if not isinstance(robots, list | tuple) or len(robots) != paths:
        raise SetupError(f"'robots' needs a list of {paths} ids, one for each path.")
    for name in robots:
        if not isinstance(name, str) or name not in mode.rules.robots:
            unknown = message("There is no Robot {id}.", id=f"{name!r:.60}")
            raise SetupError(joined(unknown, suggest(name, mode.rules.robots)))
        if robots.count(name) > 1:
            raise SetupError(message("The Robot '{id}' can defend only one path.", id=name))
    return tuple(mode.definitions[name] for name in robots)


def checked_names(names: Sequence[str] | None, players: int) -> tuple[str, ...]:
    if names is None:
        return _DEFAULT_NAMES[:players]
    if not isinstance(names, list | tuple) or len(names) != players:
        raise SetupError(f"'names' needs a list of {players} names, one for each player.")
    for name in names:
        if not (isinstance(name, str) and name.strip() and name.isprintable() and len(name) <= 60):
            raise SetupError(
                message("A name is 1 to 60 printable characters, not {name}.", name=f"{name!r:.70}")
            )
        if names.count(name) > 1:
            raise SetupError(message("Two players are called '{name}'.", name=name))
    return tuple(names)
