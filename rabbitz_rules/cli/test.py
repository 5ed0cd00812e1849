"""`rabbitz test`."""

from typing import Annotated

import typer
from rich.text import Text

from ..errors import RabbitzError, printable
from ..lab.scenarios import run_scenarios
from ..rules.loading import load_rules
from .check import show_warnings
from .common import RuleFile, console


def run_tests(
    file: RuleFile,
    trace: Annotated[bool, typer.Option("--trace", help="Trace the tests that pass too.")] = False,
) -> None:
    """Run the scenarios under a rule file's 'tests'."""
    rules, out = load_rules(file), console()
    show_warnings(rules)
    if not (outcomes := run_scenarios(rules)):
        raise RabbitzError(f"'{file}' has no 'tests'. 'rabbitz new' writes a file with examples.")
    for outcome in outcomes:
        mark = ("ok    ", "green") if outcome.passed else ("FAIL  ", "bold red")
        out.print(Text.assemble(mark, outcome.name), soft_wrap=True)
        for line in outcome.differences:
            out.print(f"      {printable(line)}", style="red", soft_wrap=True)
        for line in outcome.trace if trace or not outcome.passed else ():
            out.print(f"        {line}", style="" if line[0] == ">" else "dim", soft_wrap=True)
    failed = sum(not outcome.passed for outcome in outcomes)
    out.print(f"{len(outcomes) - failed} passed, {failed} failed")
    raise typer.Exit(failed > 0)
