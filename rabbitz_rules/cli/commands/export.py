"""`rabbitz export`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ...errors import RabbitzError, printable
from ...prints.exports import images, spreadsheet
from ...prints.tabletop import saved_object
from ..common import Against, Mode, RuleFile, check_writable, count, unused, write_all
from .sheet import Changed, Lang, load_deck


class Format(StrEnum):
    PNG = "png"
    TTS = "tts"
    CSV = "csv"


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
    mode: Mode = None,
    lang: Lang = None,
    changed: Changed = False,
    against: Against = "base",
    force: Annotated[bool, typer.Option("--force", help="Replace files that exist.")] = False,
) -> None:
    """Write the cards as images, for Tabletop Simulator, or as a spreadsheet."""
    name = Path(file).stem
    out = out or unused(Path(), f"{name}-{to}", "")
    deck = load_deck(file, mode, lang, against if changed else None)
    match to:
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
    _write_all(out, files, force)
    print(printable(f"Wrote {count(len(files), 'file')} in {out}. {advice}"))


def _write_all(folder: Path, files: dict[str, bytes], replace: bool) -> None:
    """Write nothing if any of the names is taken."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise RabbitzError(f"'{folder}' cannot be made a folder: {error.strerror}.") from None
    for name in files:
        check_writable(folder / name, replace, "Choose another folder, or add --force.")
    write_all(folder, files)
