"""`rabbitz rank`."""

from functools import partial

from ... import lab
from ...rules.loading import load_rules
from ..common import Against, RuleFile
from . import studies


@studies.command
def rank(
    file: RuleFile = "base", against: Against = "base", plans: studies.Plans = True
) -> studies.Study:
    """Say what each weapon, RabbitZ and pilot is worth, and whether a new one is an outlier."""
    return partial(lab.rank, load_rules(file), against=load_rules(against), plans=plans)
