"""`rabbitz print`, and the options that `rabbitz export` shares with it."""

from pathlib import Path
from typing import Annotated

import typer

from ...errors import RabbitzError, printable
from ...prints.deck import Deck
from ...prints.faces import check_language
from ...prints.sheet import sheet_html, sheet_pdf
from ...rules.loading import load_rules
from ..common import Against, Force, Mode, RuleFile, check_writable, unused, write
from .check import show_warnings

Changed = Annotated[bool, typer.Option("--changed", help="Only new and changed cards.")]
Lang = Annotated[str | None, typer.Option(help="A language under the cards' 'translations'.")]
_PICTURES = ".avif .bmp .gif .heic .ico .jpeg .jpg .png .svg .tif .tiff .webp"


def sheet(
    file: RuleFile = "base",
    out: Annotated[
        Path | None, typer.Option("--out", "-o", help="The PDF or HTML file to write.")
    ] = None,
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    mode: Mode = None,
    lang: Lang = None,
    changed: Changed = False,
    against: Against = "base",
    force: Force = False,
) -> None:
    """Write a sheet of cards to print on both sides and cut out."""
    out = out or unused(Path(), f"{Path(file).stem}-cards", ".html")
    if out.suffix.lower() in _PICTURES.split():
        raise RabbitzError(
            f"A sheet is a PDF or HTML file, not '{out.suffix}'. For a picture of each card, run:"
            f" rabbitz export {file} --to png -o FOLDER"
        )
    check_writable(out, force, "Choose another name, or add --force.")
    deck = load_deck(file, mode, lang, against if changed else None)
    make = sheet_pdf if out.suffix.lower() == ".pdf" else sheet_html
    write(out, make(deck, paper), replace=force)
    print(printable(f"Wrote {out}. Print it at 100%, on both sides, flipping on the long edge."))


def load_deck(file: str, mode: str | None, lang: str | None, against: str | None) -> Deck:
    """The cards of a rule file. Whatever may spoil them is printed as a warning."""
    rules = load_rules(file)
    check_language(rules, lang)
    deck = Deck.of(rules, mode, lang, load_rules(against) if against else None)
    show_warnings(rules)
    for warning in deck.warnings:
        print(printable(f"{file}: warning: {warning}"))
    return deck
