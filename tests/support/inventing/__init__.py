"""Hypothesis strategies for rule files in the whole card language, and for games of them.

Each choice lists its plainest answer first, and each key that may be left out shrinks away, so a
failure is reported as the smallest card that shows it.
"""

from .plans import Plan, chosen, plans, trials
from .variants import Variant, drafts, variants

__all__ = ["Plan", "Variant", "chosen", "drafts", "plans", "trials", "variants"]
