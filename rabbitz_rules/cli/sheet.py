"""`rabbitz print`."""

from pathlib import Path
from typing import Annotated

import typer

from ..errors import printable
from ..lab.sheets import print_sheet
from ..rules.loading import load_rules
from .common import Against, Force, Mode, RuleFile, check_writable, unused, write


def sheet(
    file: RuleFile = "base",
    out: Annotated[Path | None, typer.Option("--out", "-o", help="The HTML file to write.")] = None,
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    mode: Mode = None,
    changed: Annotated[bool, typer.Option("--changed", help="Only new and changed cards.")] = False,
    against: Against = "base",
    force: Force = False,
) -> None:
    """Write a sheet of cards to print on both sides and cut out."""
    out = out or unused(Path(), f"{Path(file).stem}-cards", ".html")
    check_writable(out, force, "Choose another name, or add --force.")
    rules, old = load_rules(file), load_rules(against) if changed else None
    write(out, print_sheet(rules, mode=mode, paper=paper, changed_from=old), replace=force)
    print(printable(f"Wrote {out}. Print it at 100%, on both sides, flipping on the long edge."))
