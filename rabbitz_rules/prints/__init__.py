"""One card design, for the browser table, the print sheet and the exports."""

from .design import card_svg
from .sheet import print_sheet

__all__ = ["card_svg", "print_sheet"]
