"""`rabbitz new`."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from ..errors import printable
from ..rules.bundled import SCHEMAS
from .common import write


def new(
    file: Annotated[Path, typer.Argument(help="The file to write, such as mine.yaml.")],
) -> None:
    """Start a variant from a commented example. It never overwrites."""
    title = printable(re.sub(r"[-_\s]+", " ", file.stem)).strip()[:100].title() or "Variant"
    values = {
        "SCHEMA": (SCHEMAS / "rules.schema.json").as_uri(),
        "NAME": json.dumps(title, ensure_ascii=False),
    }
    starter = Path(__file__).with_name("starter.yaml").read_text(encoding="utf-8")
    write(file, re.sub("SCHEMA|NAME", lambda found: values[found[0]], starter))
    print(printable(f"Wrote {file}. Try: rabbitz test {file}"))
