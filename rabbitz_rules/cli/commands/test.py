"""`rabbitz test`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from ...errors import RabbitzError, printable
from ...lab.scenarios.runner import Outcome, run_scenarios
from ...rules.loading import layers_of, load_rules
from ..common import RuleFile, console, count
from .check import show_warnings


def run_tests(
    file: RuleFile,
    trace: Annotated[bool, typer.Option("--trace", help="Trace the tests that pass too.")] = False,
    inherited: Annotated[
        bool,
        typer.Option(
            "--inherited", help="Also run, with these rules, the tests of all it extends."
        ),
    ] = False,
) -> None:
    """Run the scenarios under a rule file's 'tests'."""
    rules, out = load_rules(file), console()
    show_warnings(rules)
    layers = layers_of(file)
    chosen = [layer for layer in (layers if inherited else layers[-1:]) if layer.file.tests]
    left = sum(len(layer.file.tests) for layer in layers if layer not in chosen)
    offer = f"It inherits {count(left, 'test')}, which --inherited runs."
    if not chosen:
        hint = offer if left else "'rabbitz new' writes a file with examples."
        raise RabbitzError(f"'{file}' has no 'tests'. {hint}")
    passed = []
    for layer in chosen:
        if inherited:
            out.print(printable(Path(layer.document.file).name), style="bold")
        for outcome in run_scenarios(replace(rules, tests=layer.file.tests)):
            _show(out, outcome, trace)
            passed.append(outcome.passed)
    out.print(f"{passed.count(True)} passed, {passed.count(False)} failed")
    if left:
        out.print(offer, style="dim")
    raise typer.Exit(not all(passed))


def _show(out: Console, outcome: Outcome, trace: bool) -> None:
    mark = ("ok    ", "green") if outcome.passed else ("FAIL  ", "bold red")
    out.print(Text.assemble(mark, outcome.name), soft_wrap=True)
    for line in outcome.differences:
        out.print(f"      {printable(line)}", style="red", soft_wrap=True)
    for line in outcome.trace if trace or not outcome.passed else ():
        out.print(f"        {line}", style="" if line[0] == ">" else "dim", soft_wrap=True)
