"""What a bot is, and how to get one by name."""

import inspect
from collections.abc import Callable
from importlib import import_module

from ..errors import SetupError, suggest
from ..game.base.options import checked_seed
from .greedy import GreedyBot
from .plans import Bot, FollowingPlans
from .search import SearchBot
from .uniform import RandomBot

_BUILT_IN: dict[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "search": SearchBot,
}
NAMES = tuple(_BUILT_IN)


def is_bot(word: str) -> bool:
    """Whether a word in a list of seats names a bot, and not a person."""
    return word in NAMES or ":" in word


def player_name(bot: str, letter: str) -> str:
    """What a bot is called at the table, as in `Greedy B`."""
    kind = bot.partition(":")[0]
    return f"{kind.capitalize() if kind in NAMES else 'Bot'} {letter}"


def make(name: str, seed: int | None = None) -> Bot:
    """A bot by name: one of `NAMES`, `search:N` for N iterations, or your own `module:name`.

    Whichever it is, it follows the plans that its cards carry.
    """
    return FollowingPlans(_by_name(name, checked_seed(seed)))


def _by_name(name: str, seed: int) -> Bot:
    first, colon, second = str(name).partition(":")
    if first in _BUILT_IN and not colon:
        return _BUILT_IN[first](seed)
    if first == "search":
        if not (second.isdecimal() and len(second) < 8 and int(second)):
            raise SetupError(f"A budget is a number of iterations, as in search:200, not {name!r}.")
        return SearchBot(seed, int(second))
    if not colon:
        raise SetupError(f"There is no bot {name!r}. {suggest(name, NAMES)} Or give module:name.")
    try:
        factory = getattr(import_module(first), second)
        takes_seed = "seed" in inspect.signature(factory).parameters
        bot: Bot = factory(seed=seed) if takes_seed else factory()
    except Exception as error:  # the user's own code may raise anything
        raise SetupError(f"The bot {name!r} cannot be made: {error!r}") from error
    if not callable(getattr(bot, "choose", None)):
        raise SetupError(f"The bot {name!r} has no method choose(seat).")
    return bot
