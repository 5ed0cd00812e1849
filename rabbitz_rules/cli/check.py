"""`rabbitz check`."""

from dataclasses import replace
from typing import Annotated

import typer

from ..errors import RulesError, printable
from ..rules.loading import load_rules
from ..rules.models import Rules
from .common import count


def check(
    files: Annotated[
        list[str] | None, typer.Argument(metavar="FILE...", help="Rule files, or bundled names.")
    ] = None,
) -> None:
    """Find every problem in a rule file."""
    failed = False
    for file in files or ["base"]:
        try:
            rules = load_rules(file)
        except RulesError as error:
            print(error)
            failed = True
            continue
        show_warnings(rules)
        cards = count(sum(card.count for card in rules.deck), "card")
        doubts = f", {count(len(rules.warnings), 'warning')}" * bool(rules.warnings)
        print(printable(f"{file} is valid: {cards}, {count(len(rules.tests), 'test')}{doubts}."))
    raise typer.Exit(failed)


def show_warnings(rules: Rules) -> None:
    for warning in rules.warnings:
        print(replace(warning, message=f"warning: {warning.message}").show())
