"""What `rabbitz simulate` and `rabbitz compare` share."""

import json
import logging
import signal
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from ..errors import SetupError, printable
from ..lab import Comparison, Simulation, html_report
from ..lab.interrupts import Interrupts
from ..lab.report import require_charts
from ..lab.running import WorkerDied, cores
from ..lab.tables import findings, heading, notes, sides_of, tables
from .common import check_writable, console, unused, write

Games = Annotated[int, typer.Option(help="How many games to play.")]
Bot = Annotated[
    str, typer.Option(help="random, greedy, search or module:name; or one per seat, with commas.")
]
Seed = Annotated[int, typer.Option(help="The same seed gives the same results.")]
Jobs = Annotated[int | None, typer.Option(help="How many processes; one per core by default.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on a Dask cluster.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON in place of tables.")]
Html = Annotated[Path | None, typer.Option(help="Also write a report with charts to this file.")]
Keep = Annotated[int, typer.Option(help="How many unfinished games to keep saves of.")]
_MOST = 16  # findings under one heading


def conduct(
    study: Callable[..., Simulation | Comparison],
    bot: str,
    games: int,
    jobs: int | None,
    scheduler: str | None,
    *,
    as_json: bool,
    html: Path | None,
    force: bool,
) -> None:
    if html:
        check_writable(html, force, "Choose another name, or add --force.")
        require_charts()
    errors = console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(
        *columns, console=errors, auto_refresh=False, transient=True, disable=not errors.is_terminal
    )

    def play() -> Simulation | Comparison:
        with _workers(scheduler, jobs) as workers, bar:
            task = bar.add_task("Playing", total=games)
            return study(
                bot=[name.strip() for name in bot.split(",")],
                games=games,
                progress=lambda done: bar.update(task, completed=done, refresh=True),
                **workers,
            )

    with Interrupts(signal.SIGINT) as ctrl_c:  # once games are played, their results get out
        with warnings.catch_warnings(record=True) as warned:
            result = ctrl_c.allow(play)
        sides = sides_of(result)
        for warning in warned:
            errors.print(printable(str(warning.message)), soft_wrap=True)
        if as_json:
            print(json.dumps(result.to_dict(), indent=1), flush=True)
        else:
            _show(console(), result, sides)
        if html:
            write(html, html_report(result), replace=force)
            errors.print(printable(f"Wrote {html}."), soft_wrap=True)
    if sides[0].interrupted:
        raise typer.Exit(1 if any(warning.category is WorkerDied for warning in warned) else 130)
    raise typer.Exit(not sides[0].games)


@contextmanager
def _workers(scheduler: str | None, jobs: int | None) -> Iterator[dict[str, Any]]:
    if not scheduler:
        yield {"jobs": cores() if jobs is None else jobs}
        return
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise SetupError("--scheduler needs Dask. Install the 'cluster' extra.") from None
    logging.getLogger("distributed").setLevel(logging.ERROR)
    try:
        client = distributed.Client(scheduler, timeout=10)
    except (OSError, ValueError) as error:
        raise SetupError(f"No Dask scheduler answers at {scheduler}: {error}") from None
    with client:
        width = jobs or sum(client.nthreads().values()) or 1
        yield {"executor": client.get_executor(pure=False), "jobs": width}


def _show(out: Console, result: Simulation | Comparison, sides: list[Simulation]) -> None:
    title, details = heading(result)
    out.print(Text.assemble((title, "bold"), f"\n{details}"))
    if isinstance(result, Comparison):
        _show_changes(out, result)
    else:
        _show_tables(out, result)
    for note in notes(result):
        out.print(note, style="yellow")
    failures = [failure for side in sides for failure in side.failures]
    folder = unused(Path(), "rabbitz-failures", "")
    for failure in failures:
        where = f"Deal it with --seed {failure.seed} --robots {','.join(failure.robots)}"
        if failure.save:
            folder.mkdir(exist_ok=True)
            write(file := folder / f"game-{failure.game}{'-b' * failure.side}.json", failure.save)
            where = f"Resume {file}" + (f" and play '{failure.move}'" if failure.move else "")
        out.print(printable(f"  Game {failure.game}: {failure.message} {where}."), soft_wrap=True)
    if (failed := sum(side.failed for side in sides)) > len(failures):
        out.print(f"  For a save of each, add --keep {failed}.")


def _show_tables(out: Console, result: Simulation) -> None:
    for title, key, head, rows in tables(result):
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)
        table.add_column(title, overflow="fold")
        for name in head:
            table.add_column(name.replace(" ", "\n", 1), justify="right", no_wrap=True)
        gap = " " if out.width >= 24 + 18 * len(head) else "\n"
        for name, cells in rows:
            table.add_row(name, *(Text.assemble(v, (gap + ends, "dim")) for v, ends in cells))
        out.print()
        out.print(table)
        if key:
            out.print(key, style="dim")
    out.print("\nRanges are 95% intervals. Fewer points are better.", style="dim")


def _show_changes(out: Console, result: Comparison) -> None:
    out.print(f"\n{result.verdict}", style="bold")
    for title, texts in findings(result).items():
        out.print(f"\n{title}", style="bold")
        for text in texts[:_MOST]:
            out.print(f"  {text}", soft_wrap=True)
        if texts[_MOST:]:
            out.print(f"  {len(texts) - _MOST} more are in --html and --json.", style="dim")
    table = Table("Overall", "Before", "After", "Change", "", box=box.SIMPLE_HEAD, pad_edge=False)
    for change in sorted(result.changes, key=lambda c: (c.after.group, c.after.subject)):
        after = change.after
        if after.group in ("game", "bands") or (after.group in ("order", "robots") and after.rate):
            scale, unit = (100, "%") if after.rate else (1, "")
            table.add_row(
                f"{after.name} {after.measure}".strip().removesuffix(" share"),
                *(f"{figure.value * scale:.1f}{unit}" for figure in (change.before, after)),
                f"{change.difference * scale:+.1f} ± {change.margin * scale:.1f}",
                Text("real", "bold") if change.real else Text("could be noise", "dim"),
            )
    if table.rows:
        out.print(table)
