"""`rabbitz export`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ...errors import RabbitzError, printable
from ...prints.exports import images, spreadsheet
from ...prints.shops import SHOPS, is_for_a_shop, shop_images
from ...prints.tabletop import saved_object
from ..common import Against, Lang, Mode, RuleFile, check_writable, count, unused, write_all
from .sheet import Changed, load_deck, warn_of_boxes


class Format(StrEnum):
    PNG = "png"
    TTS = "tts"
    CSV = "csv"


class Shop(StrEnum):
    MAKEPLAYINGCARDS = "makeplayingcards"
    THEGAMECRAFTER = "thegamecrafter"


def export(
    file: RuleFile = "base",
    *,
    to: Annotated[
        Format,
        typer.Option(
            case_sensitive=False,
            help="An image per face, a Tabletop Simulator saved object, or a row per card.",
        ),
    ],
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="FOLDER", help="The folder to write in.")
    ] = None,
    shop: Annotated[
        Shop | None,
        typer.Option(case_sensitive=False, help="With --to png: this print shop's size and bleed."),
    ] = None,
    mode: Mode = None,
    lang: Lang = None,
    changed: Changed = False,
    against: Against = "base",
    force: Annotated[bool, typer.Option("--force", help="Replace files that exist.")] = False,
) -> None:
    """Write the cards as images, for Tabletop Simulator, or as a spreadsheet."""
    if shop and to != Format.PNG:
        raise RabbitzError("A print shop takes images, so --shop goes with --to png.")
    name = Path(file).stem
    out = out or unused(Path(), f"{name}-{shop or to}", "")
    deck = load_deck(file, mode, lang, against if changed else None)
    if not deck.cards:
        raise RabbitzError("No card differs, so there is nothing to export.")
    if to != Format.CSV:
        mark = deck.initials if shop else ""
        warn_of_boxes(file, deck, " ".join([mark, *(face.words for face in deck.faces)]))
    match to:
        case Format.PNG if shop:
            files = shop_images(deck, SHOPS[shop])
            advice = (
                f"Order {count(len(deck.cards), 'poker card')}."
                " A card's front and back have the same number."
            )
        case Format.PNG:
            files = images(deck)
            advice = "Each is one face, to print at 63 x 88 mm."
        case Format.TTS:
            files = saved_object(deck, out, name)
            advice = (
                f"Copy {name}.json to Saves/Saved Objects, and leave the images where they are."
            )
        case Format.CSV:
            files = spreadsheet(deck)
            advice = f"It has a row for each of {count(len(deck.cards), 'card')}."
    if removed := _write_all(out, files, force, is_order=bool(shop)):
        advice += f" Removed {count(removed, 'file')} of an earlier order."
    print(printable(f"Wrote {count(len(files), 'file')} in {out}. {advice}"))


def _write_all(folder: Path, files: dict[str, bytes], replace: bool, is_order: bool) -> int:
    """Write nothing if any of the names is taken. Gives how many files have been removed.

    A shop is sent the whole folder, so no card of an earlier order may stay in it.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise RabbitzError(f"'{folder}' cannot be made a folder: {error.strerror}.") from None
    there = sorted(path.name for path in folder.glob("*.png")) if is_order else []
    stale = [name for name in there if is_for_a_shop(name) and name not in files]
    for name in (*files, *stale):
        check_writable(folder / name, replace, "Choose another folder, or add --force.")
    write_all(folder, files, remove=stale)
    return len(stale)
