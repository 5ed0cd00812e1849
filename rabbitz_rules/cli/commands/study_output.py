"""A study's results in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...errors import printable
from ...lab.drawing import layout

_MOST = 16  # findings under one heading


def show(out: Console, shown: layout.Layout) -> None:
    out.print(Text.assemble((shown.title, "bold"), f"\n{shown.details}"))
    for index, part in enumerate(shown.parts):
        out.print()
        if isinstance(part, layout.Table):
            _show_table(out, part)
        elif isinstance(part, layout.Listing):
            out.print("\n".join([part.lead, *part.code]), soft_wrap=True)
        else:
            _show_passage(out, part, most=_MOST if index else len(part.lines))
    if shown.terms:
        out.print()
    for term, meaning in shown.terms.items():
        out.print(f"{term}: {meaning}", style="dim", soft_wrap=True)
    for index, note in enumerate(shown.notes):
        out.print("\n" * (not index) + printable(note), style="yellow", soft_wrap=True)


def _show_passage(out: Console, passage: layout.Passage, most: int) -> None:
    if passage.title:
        out.print(passage.title, style="bold")
    if passage.lead:
        out.print(passage.lead, soft_wrap=True)
    for line in passage.lines[:most]:
        out.print(f"  {line}", soft_wrap=True)
    if rest := passage.lines[most:]:
        out.print(f"  {len(rest)} more are in --html and --json.", style="dim")


def _show_table(out: Console, shown: layout.Table) -> None:
    """A table that is too wide is drawn in parts, so that no name or number is broken."""
    gap = " " if out.width >= 24 + 18 * len(shown.head) else "\n"
    room = out.width - max(len(word) for line in shown.lines for word in [*line.name.split(), ""])
    parts, used = [list[int]()], 0
    for column, name in enumerate(shown.head):
        texts = [name.replace(" ", "\n", 1), *(gap.join(ln.cells[column]) for ln in shown.lines)]
        width = 2 + max(len(row.strip()) for text in texts for row in text.split("\n"))
        if parts[-1] and used + width > room:
            parts, used = [*parts, []], 0
        parts[-1].append(column)
        used += width
    for columns in parts:
        if columns is not parts[0]:
            out.print()
        out.print(_drawn(shown, columns, gap))
    if shown.key:
        out.print(shown.key, style="dim")


def _drawn(shown: layout.Table, columns: list[int], gap: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)
    table.add_column(shown.title, overflow="fold")
    for column in columns:
        table.add_column(shown.head[column].replace(" ", "\n", 1), justify="right", no_wrap=True)
    remarks = any(line.remark for line in shown.lines)
    for line in shown.lines:
        cells = [line.cells[column] for column in columns]
        texts = [Text.assemble(c.value, (gap * bool(c.detail) + c.detail, "dim")) for c in cells]
        style = "bold" if line.stands_out else None
        table.add_row(line.name, *texts, *[line.remark] * remarks, style=style)
    return table
