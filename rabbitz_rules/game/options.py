"""Check what a game is asked to start with."""

import secrets
from collections.abc import Sequence

from ..engine.book import Book, book_for
from ..engine.chance import MASK
from ..engine.kinds import Kind
from ..engine.state import LETTERS
from ..errors import SetupError, suggest
from ..rules.loading import load_rules
from ..rules.models import Rules, find_mode

_DEFAULT_NAMES = tuple(f"Player {letter}" for letter in LETTERS)


def is_int(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def checked_book(rules: Rules | None, mode: str | None) -> Book:
    if rules is None:
        rules = load_rules()
    if not isinstance(rules, Rules):
        raise SetupError(f"'rules' must come from load_rules or parse_rules, not be {rules!r:.60}.")
    return book_for(rules, find_mode(rules, mode))


def checked_players(book: Book, players: int | None) -> int:
    low, high = book.mode.players.at_least, book.mode.players.at_most
    if players is None:
        players = low
    if not is_int(players) or not low <= players <= high:
        takes = f"{low} to {high} players" if low < high else f"{low} player{'s' * (low > 1)}"
        raise SetupError(f"Mode '{book.mode_id}' takes {takes}, not {players!r}.")
    paths = book.mode.paths or players
    if paths > len(book.rules.robots):
        raise SetupError(f"{paths} paths need {paths} Robots; there are {len(book.rules.robots)}.")
    return players


def checked_seed(seed: int | None) -> int:
    if seed is None:
        return secrets.randbits(64)
    if not is_int(seed):
        raise SetupError(f"A seed is a whole number, not {seed!r:.60}.")
    return seed & MASK


def checked_robots(book: Book, robots: Sequence[str], paths: int) -> tuple[Kind, ...]:
    if not isinstance(robots, list | tuple) or len(robots) != paths:
        raise SetupError(f"'robots' needs a list of {paths} ids, one for each path.")
    for name in robots:
        if not isinstance(name, str) or name not in book.rules.robots:
            raise SetupError(f"There is no Robot {name!r:.60}. {suggest(name, book.rules.robots)}")
        if robots.count(name) > 1:
            raise SetupError(f"The Robot '{name}' can defend only one path.")
    return tuple(book.kinds[name] for name in robots)


def checked_names(names: Sequence[str] | None, players: int) -> tuple[str, ...]:
    if names is None:
        return _DEFAULT_NAMES[:players]
    if not isinstance(names, list | tuple) or len(names) != players:
        raise SetupError(f"'names' needs a list of {players} names, one for each player.")
    for name in names:
        if not (isinstance(name, str) and name.strip() and name.isprintable() and len(name) <= 60):
            raise SetupError(f"A name is 1 to 60 printable characters, not {name!r:.70}.")
        if names.count(name) > 1:
            raise SetupError(f"Two players are called '{name}'.")
    return tuple(names)
