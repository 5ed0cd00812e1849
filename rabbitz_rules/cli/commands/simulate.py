"""`rabbitz simulate`."""

from functools import partial

from ... import lab
from ...rules.loading import load_rules
from ..common import RuleFile
from . import studies


@studies.command
def simulate(file: RuleFile = "base") -> studies.Study:
    """Let bots play many games, and report on seats, pilots and cards."""
    return partial(lab.simulate, load_rules(file))
