"""One card design, for the browser table, the print sheet and the exports."""

from .design import card_svg

__all__ = ["card_svg"]
