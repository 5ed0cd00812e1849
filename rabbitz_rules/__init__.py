"""An unofficial, declarative rules library for the card game RabbitZ & Robots."""

from .errors import (
    EffectLoop,
    IllegalMove,
    Problem,
    RabbitzError,
    RulesError,
    SaveError,
    SetupError,
)
from .game.base import events
from .game.base.events import Event, Place
from .game.base.records import Card, Decision, Entry, Result, Stats, View
from .game.game import Game, Seat
from .game.profile import Profile
from .game.telling.moves import Move
from .game.telling.views import catalog
from .game.wording.language import languages
from .game.wording.wording import Wording
from .rules.loading import Rules, load_rules, parse_rules

__version__ = "2.0.0"

__all__ = [
    "Card",
    "Decision",
    "EffectLoop",
    "Entry",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "Place",
    "Problem",
    "Profile",
    "RabbitzError",
    "Result",
    "Rules",
    "RulesError",
    "SaveError",
    "Seat",
    "SetupError",
    "Stats",
    "View",
    "Wording",
    "__version__",
    "catalog",
    "events",
    "languages",
    "load_rules",
    "parse_rules",
]
