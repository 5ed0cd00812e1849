"""`rabbitz translate`."""

import os
from io import BytesIO
from pathlib import Path
from typing import Annotated

import typer

from ...errors import SetupError, printable
from ...game.wording.language import read_catalog
from ...rules.loading import load_rules
from ..common import write


def translate(
    file: Annotated[Path, typer.Argument(help="A language's file, named by its code: fr.po.")],
    rules: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE]...", help="Rule files of your own, to translate as well."),
    ] = None,
) -> None:
    """Start the file of a language, or add to it the messages that it lacks."""
    from babel import Locale, UnknownLocaleError
    from babel.messages import Catalog
    from babel.messages.pofile import write_po

    from ..catalogue import collected

    try:
        locale = Locale.parse(file.name.removesuffix(".po").replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        locale = None
    if not (locale and file.suffix == ".po"):
        raise SetupError(f"Name the file by its language, as in fr.po or es-MX.po, not '{file}'.")
    if os.path.lexists(file):
        catalog = read_catalog(file)
    else:
        header = f"# rabbitz-rules in {locale.english_name}."
        catalog = Catalog(locale, header_comment=header, project="rabbitz-rules", fuzzy=False)
    # A translation that is out of use stays at the end of the file, and comes back when it is used.
    for unused in catalog.obsolete.values():
        if not catalog.get(unused.id, unused.context):
            catalog[unused.id] = unused
    catalog.obsolete.clear()
    catalog.update(
        collected(map(load_rules, rules or ())), no_fuzzy_matching=True, update_creation_date=False
    )
    written = BytesIO()
    write_po(written, catalog, width=100, include_lineno=False)
    write(file, written.getvalue().rstrip() + b"\n", replace=True)
    left = [m for m in catalog if m.id and (m.fuzzy or not any(m.string or ""))]
    print(printable(f"Wrote {file}. Of {len(catalog)} messages, {len(left)} need translating."))
