"""What `rabbitz simulate`, `compare`, `rank` and `sweep` share."""

import json
import signal
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase
from time import monotonic
from typing import Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from ...errors import SetupError, printable
from ...lab import Comparison, Ranking, Simulation, Sweep, html_report
from ...lab.drawing import layout
from ...lab.report import require_charts
from ...lab.runs.cluster import Cluster
from ...lab.runs.interrupts import Interrupts
from ...lab.runs.running import WorkerDied, budget, cores
from ..common import check_writable, console, unused, write

Games = Annotated[
    int | None, typer.Option(help="How many games to play; 1,000 unless you give --minutes.")
]
Minutes = Annotated[float | None, typer.Option(help="Start no more games after this long.")]
Bot = Annotated[
    str, typer.Option(help="random, greedy, search or module:name; or one per seat, with commas.")
]
Seed = Annotated[int, typer.Option(help="The same seed gives the same results.")]
Jobs = Annotated[int | None, typer.Option(help="How many processes; one per core by default.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on a Dask cluster.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON in place of tables.")]
Html = Annotated[Path | None, typer.Option(help="Also write a report with charts to this file.")]
Csv = Annotated[Path | None, typer.Option(help="Also write a row per game and seat to this file.")]
Keep = Annotated[int, typer.Option(help="How many unfinished games to keep saves of.")]
Result = Simulation | Comparison | Ranking | Sweep
_MOST = 16  # findings under one heading


@dataclass(frozen=True)
class Work:
    """How much is played, by whom and where."""

    games: int | None
    minutes: float | None
    bot: str
    jobs: int | None
    scheduler: str | None


@dataclass(frozen=True)
class Output:
    """Where the results go."""

    as_json: bool
    html: Path | None
    csv: Path | None
    force: bool


def conduct(study: Callable[..., Result], work: Work, output: Output) -> None:
    """Run a study with a progress bar, and give out its results even if it is cut short."""
    files = [file for file in (output.html, output.csv) if file]
    for file in files:
        if str(file) == "-":
            raise SetupError("--html and --csv need a file's name. --json prints the results.")
        check_writable(file, output.force, "Choose another name, or add --force.")
    if len({file.resolve() for file in files}) < len(files):
        raise SetupError("--html and --csv need a file each.")
    if output.html:
        require_charts()
    errors = console(stderr=True)

    def tell(line: str) -> None:
        errors.print(printable(line), soft_wrap=True)

    def play() -> Result:
        with _workers(work, tell) as workers, _progress(work, errors) as progress:
            bots = [name.strip() for name in work.bot.split(",")]
            limits = {"games": work.games, "minutes": work.minutes}
            return study(bot=bots, progress=progress, **limits, **workers)

    with Interrupts(signal.SIGINT) as ctrl_c:  # once games are played, their results get out
        with warnings.catch_warnings(record=True) as warned:
            result = ctrl_c.allow(play)
        for warning in warned:
            tell(str(warning.message))
        if output.as_json:
            print(json.dumps(result.to_dict(), indent=1), flush=True)
        else:
            _show(console(), result)
        if output.csv:
            write(output.csv, result._rows.to_csv(), replace=output.force)
            tell(f"Wrote {output.csv}.")
        if output.html:
            write(output.html, html_report(result), replace=output.force)
            tell(f"Wrote {output.html}.")
    played = result.a if isinstance(result, Comparison) else result
    if played.interrupted:
        raise typer.Exit(1 if any(warning.category is WorkerDied for warning in warned) else 130)
    raise typer.Exit(not played.games)


@contextmanager
def _workers(work: Work, tell: Callable[[str], None]) -> Iterator[dict[str, Any]]:
    if not work.scheduler:
        yield {"jobs": cores() if work.jobs is None else work.jobs}
        return
    with Cluster(work.scheduler, tell) as cluster:
        yield {"executor": cluster, "jobs": work.jobs or cluster.threads() or cores()}


@contextmanager
def _progress(work: Work, errors: Console) -> Iterator[Callable[[int], None]]:
    limit, start = budget(work.games, work.minutes), monotonic()
    columns = TextColumn("{task.description}"), BarColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=errors, auto_refresh=False, transient=True, disable=not errors.is_terminal
    ) as bar:
        task = bar.add_task("Playing", total=1)

        def advance(games: int) -> None:
            done = max(games / limit.games, (monotonic() - start) / limit.seconds)
            bar.update(task, completed=done, description=f"{games:,} played", refresh=True)

        yield advance


def _show(out: Console, result: Result) -> None:
    shown = result._layout()
    out.print(Text.assemble((shown.title, "bold"), f"\n{shown.details}"))
    for index, part in enumerate(shown.parts):
        out.print()
        if isinstance(part, layout.Table):
            _show_table(out, part)
        else:
            _show_passage(out, part, most=_MOST if index else len(part.lines))
    for index, note in enumerate(shown.notes):
        out.print("\n" * (not index) + printable(note), style="yellow", soft_wrap=True)
    sides = (result.a, result.b) if isinstance(result, Comparison) else (result,)
    _save_failures(out, shown, sum(side.failed for side in sides))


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


def _save_failures(out: Console, shown: layout.Layout, failed: int) -> None:
    folder = unused(Path(), "rabbitz-failures", "")
    for failure in shown.failures:
        where = f"Deal it with --seed {failure.seed} --robots {','.join(failure.robots)}"
        if failure.save:
            folder.mkdir(exist_ok=True)
            side = f"-{ascii_lowercase[failure.side]}" if failure.side else ""
            write(file := folder / f"game-{failure.game}{side}.json", failure.save)
            where = f"Resume {file}" + (f" and play '{failure.move}'" if failure.move else "")
        told = any(failure.message in note for note in shown.notes)
        why = "" if told else f"{failure.message} "
        out.print(printable(f"  Game {failure.game}: {why}{where}."), soft_wrap=True)
    if failed > len(shown.failures):
        out.print(f"  For a save of each, add --keep {failed}.")
