"""`rabbitz compare`."""

from functools import partial
from typing import Annotated

import typer

from ... import lab
from ...rules.loading import load_rules
from . import studies


@studies.command
def compare(
    a: Annotated[str, typer.Argument(help="The rules to compare against, such as base.")],
    b: Annotated[str, typer.Argument(help="The variant.")],
    plans: studies.Plans = True,
) -> studies.Study:
    """Play two rule sets on the same deals, and say what changed and what is only noise."""
    return partial(lab.compare, load_rules(a), load_rules(b), plans=plans)
