"""Bots. Each is one method that is given only a seat, so none can see a hidden side."""

from .registry import NAMES, Bot, make

__all__ = ["NAMES", "Bot", "make"]
