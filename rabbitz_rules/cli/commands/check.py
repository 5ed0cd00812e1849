"""`rabbitz check`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from ...errors import RulesError, printable
from ...rules.loading import Rules, layers_of, load_rules
from ..common import count
from .new import schema_advice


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
        tests = count(len(rules.tests), "test")
        if inherited := sum(len(layer.file.tests) for layer in layers_of(file)[:-1]):
            tests += f" and {inherited:,} inherited"
        print(printable(f"{file} is valid: {cards}, {tests}{doubts}."))
        if advice := schema_advice(Path(file)):
            print(printable(advice))
    raise typer.Exit(failed)


def show_warnings(rules: Rules) -> None:
    for warning in rules.warnings:
        print(replace(warning, message=f"warning: {warning.message}").show())
