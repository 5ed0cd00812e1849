"""`rabbitz new`."""

import json
import os
import re
from pathlib import Path
from typing import Annotated

import typer

from ...errors import printable
from ...rules.bundled import SCHEMAS
from ..common import write

# A file names its schema by a relative path, which means the same on every computer.
SCHEMA_COPY = "rabbitz.schema.json"


def new(
    file: Annotated[Path, typer.Argument(help="The file to write, such as mine.yaml.")],
    schema: Annotated[
        bool,
        typer.Option("--schema", help=f"Only write or renew {SCHEMA_COPY} beside the file."),
    ] = False,
) -> None:
    """Start a variant from a commented example."""
    if not schema:
        title = printable(re.sub(r"[-_\s]+", " ", file.stem)).strip()[:100].title() or "Variant"
        values = {"SCHEMA": SCHEMA_COPY, "NAME": json.dumps(title, ensure_ascii=False)}
        starter = Path(__file__).with_name("starter.yaml").read_text(encoding="utf-8")
        write(file, re.sub("SCHEMA|NAME", lambda found: values[found[0]], starter))
        print(printable(f"Wrote {file}. Try: rabbitz test {file}"))
    copy = file.parent / SCHEMA_COPY
    if schema or not os.path.lexists(copy):
        write(copy, _schema(), replace=schema)
        print(printable(f"Wrote {copy}, which gives your editor completion."))


def schema_advice(file: Path) -> str | None:
    """What to do if a rule file's first line leads its editor to no schema, or to an old one."""
    if not os.path.isfile(file):
        return None
    with file.open(encoding="utf-8", errors="replace") as lines:
        named = re.search(r"yaml-language-server: \$schema=(\S+)", lines.readline())
    command, copy = f"rabbitz new --schema {file}", file.parent / SCHEMA_COPY
    if named and re.fullmatch(r"file:.*/schemas/rules\.schema\.json", named[1]):
        return (
            "Its first line gives completion on one computer only. Change the path there to"
            f" ./{SCHEMA_COPY}, and run: {command}"
        )
    if named and named[1] == f"./{SCHEMA_COPY}":
        if not os.path.isfile(copy):
            return f"For completion in your editor, run: {command}"
        if copy.read_text("utf-8", "replace") != _schema():
            return f"Your editor completes the words of another release. Run: {command}"
    return None


def _schema() -> str:
    return (SCHEMAS / "rules.schema.json").read_text(encoding="utf-8")
