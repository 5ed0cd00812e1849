"""The game as a PettingZoo environment. It needs the `env` extra."""

from .environment import env

__all__ = ["env"]
