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
from .game.events import Event
from .game.game import Game, Seat
from .game.moves import Move
from .game.profile import Profile
from .game.records import Card, Decision, Result, View
from .game.views import catalog
from .rules.loading import load_rules, parse_rules
from .rules.models import Rules

__all__ = [
    "Card",
    "Decision",
    "EffectLoop",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "Problem",
    "Profile",
    "RabbitzError",
    "Result",
    "Rules",
    "RulesError",
    "SaveError",
    "Seat",
    "SetupError",
    "View",
    "catalog",
    "load_rules",
    "parse_rules",
]
