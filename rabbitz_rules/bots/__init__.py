"""Bots. Each is one method that is given only a seat, so none can see a hidden side."""

from .plans import Bot
from .registry import NAMES, make

__all__ = ["NAMES", "Bot", "make"]
