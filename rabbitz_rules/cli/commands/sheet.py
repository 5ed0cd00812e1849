"""`rabbitz print`, and the options that `rabbitz export` shares with it."""

from pathlib import Path
from typing import Annotated

import typer

from ...errors import RabbitzError, printable
from ...game.wording.speaker import checked_language
from ...prints.deck import Deck
from ...prints.pages import text_on
from ...prints.rendering import has_extra, unprintable
from ...prints.sheet import sheet_html, sheet_pages, sheet_pdf
from ...rules.loading import load_rules
from ..common import Against, Force, Lang, Mode, RuleFile, check_writable, unused, write
from .check import show_warnings

Changed = Annotated[bool, typer.Option("--changed", help="Only new and changed cards.")]
_MOST_NAMED = 12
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
    """Write a leaflet, cards and counters, to print on both sides and cut out."""
    out = out or unused(Path(), f"{Path(file).stem}-cards", ".html")
    if out.suffix.lower() in _PICTURES.split():
        raise RabbitzError(
            f"A sheet is a PDF or HTML file, not '{out.suffix}'. For a picture of each card, run:"
            f" rabbitz export {file} --to png -o FOLDER"
        )
    check_writable(out, force, "Choose another name, or add --force.")
    deck = load_deck(file, mode, lang, against if changed else None)
    pages = sheet_pages(deck, paper)
    warn_of_boxes(file, deck, text_on(pages))
    make = sheet_pdf if out.suffix.lower() == ".pdf" else sheet_html
    write(out, make(deck, pages), replace=force)
    print(printable(f"Wrote {out}. Print it at 100%, on both sides, flipping on the long edge."))


def load_deck(file: str, mode: str | None, lang: str | None, against: str | None) -> Deck:
    """The cards of a rule file. Whatever may spoil them is printed as a warning."""
    rules = load_rules(file)
    checked_language(rules, lang)
    deck = Deck.of(rules, mode, lang, load_rules(against) if against else None)
    show_warnings(rules)
    for warning in deck.warnings:
        print(printable(f"{file}: warning: {warning}"))
    return deck


def warn_of_boxes(file: str, deck: Deck, text: str) -> None:
    """Name the characters that no font has. Only the `print` extra can look through the fonts."""
    if has_extra() and (lacking := unprintable(text, deck.rules.fonts)):
        named = [f"{character} (U+{ord(character):04X})" for character in lacking[:_MOST_NAMED]]
        if rest := lacking[_MOST_NAMED:]:
            named.append(f"and {len(rest):,} more")
        warning = (
            f"No font has these characters, so they print as boxes: {', '.join(named)}."
            " Put a font that has them beside the rule file, and name it with 'font: NAME.ttf'."
        )
        print(printable(f"{file}: warning: {warning}"))
