"""`rabbitz sweep`."""

from functools import partial
from typing import Annotated

import typer

from ... import lab
from ...errors import SetupError
from ...rules.loading import load_rules
from ..common import Against, RuleFile
from . import studies

_EXAMPLE = "limits.robot_strength=3,4,5"
Vary = Annotated[
    list[str],
    typer.Option(
        metavar="NUMBER=VALUES",
        help=f"As in {_EXAMPLE}, weapons.saw.strength=1,2,3 or weapons.portal.copies=2,4,6.",
    ),
]


@studies.command
def sweep(
    file: RuleFile = "base", *, vary: Vary, against: Against = "base", plans: studies.Plans = True
) -> studies.Study:
    """Try one number of the rules at several values, on the same deals."""
    rules, old = load_rules(file), load_rules(against)
    return partial(lab.sweep, rules, *_parsed(vary), against=old, plans=plans)


def _parsed(options: list[str]) -> tuple[str, list[int]]:
    if len(options) > 1:
        raise SetupError("A sweep varies one number at a time, so give --vary once.")
    path, _, values = options[0].partition("=")
    try:
        return path.strip(), [int(value) for value in values.split(",")]
    except ValueError:
        raise SetupError(f"--vary needs a path and whole numbers, as in {_EXAMPLE}.") from None
