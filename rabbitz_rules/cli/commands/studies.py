"""What `rabbitz simulate`, `compare`, `rank` and `sweep` share."""

import inspect
import json
import signal
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from string import ascii_lowercase
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from ...errors import RabbitzError, SetupError, printable
from ...lab import Comparison, Failure, Ranking, Simulation, Sweep, html_report
from ...lab.report import require_charts
from ...lab.runs.cluster import Cluster
from ...lab.runs.interrupts import Interrupts
from ...lab.runs.running import budget
from ...lab.runs.workers import WorkerDied, cores
from ...lab.studies.options import USUAL
from ..common import Force, Mode, Players, check_writable, console, unused, write
from .study_output import show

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
Plans = Annotated[
    bool, typer.Option(help="First look for the best way to play each new or changed card.")
]
Result = Simulation | Comparison | Ranking | Sweep
Study = Callable[..., Result]  # one of the lab's, which lacks only its options


@dataclass(frozen=True, kw_only=True)
class Options:
    """The options of every study."""

    mode: Mode = None
    players: Players = None
    games: Games = None
    minutes: Minutes = None
    bot: Bot = str(USUAL["bot"])
    seed: Seed = USUAL["seed"]
    jobs: Jobs = None
    scheduler: Scheduler = None
    as_json: Json = False
    html: Html = None
    csv: Csv = None
    force: Force = False
    keep: Keep = USUAL["keep"]


def command(prepare: Callable[..., Study]) -> Callable[..., None]:
    """Make a command of a function that takes a study's own arguments. It gains the `Options`."""

    @wraps(prepare, assigned=("__name__", "__doc__"))
    def run(**given: Any) -> None:
        options = Options(**{field.name: given.pop(field.name) for field in fields(Options)})
        _conduct(prepare(**given), options)

    parameters = [
        p for one in (prepare, Options) for p in inspect.signature(one).parameters.values()
    ]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _conduct(study: Study, options: Options) -> None:
    """Run a study with a progress bar, and give out its results even if it is cut short."""
    _check_files(options)
    errors = console(stderr=True)

    def tell(line: str) -> None:
        errors.print(printable(line), soft_wrap=True)

    def play() -> Result:
        passed = ("mode", "players", "games", "minutes", "seed", "keep")
        shared = {name: getattr(options, name) for name in passed}
        with _workers(options, tell) as workers, _progress(options, errors) as progress:
            bots = [name.strip() for name in options.bot.split(",")]
            return study(bot=bots, progress=progress, **shared, **workers)

    with Interrupts(signal.SIGINT) as ctrl_c:  # once games are played, their results get out
        with warnings.catch_warnings(record=True) as warned:
            result = ctrl_c.allow(play)
        # The files come first, since whoever reads the output may stop reading.
        all_written, news = _write_files(result, options)
        failures = [] if options.as_json else _save_failures(result)
        for line in [*(str(warning.message) for warning in warned), *news]:
            tell(line)
        if options.as_json:
            print(json.dumps(result.to_dict(), indent=1), flush=True)
        else:
            show(out := console(), result._layout())
            for line in failures:
                out.print(printable(f"  {line}"), soft_wrap=True)
    played = result.a if isinstance(result, Comparison) else result
    if played.interrupted:
        raise typer.Exit(1 if any(warning.category is WorkerDied for warning in warned) else 130)
    raise typer.Exit(not (played.games and all_written))


def _check_files(options: Options) -> None:
    files = [file for file in (options.html, options.csv) if file]
    for file in files:
        if str(file) == "-":
            raise SetupError("--html and --csv need a file's name. --json prints the results.")
        check_writable(file, options.force, "Choose another name, or add --force.")
    if len({file.resolve() for file in files}) < len(files):
        raise SetupError("--html and --csv need a file each.")
    if options.html:
        require_charts()


def _write_files(result: Result, options: Options) -> tuple[bool, list[str]]:
    """Whether all were written, and a line on each. One that fails costs nothing else."""
    contents = (options.csv, result._rows.to_csv), (options.html, lambda: html_report(result))
    all_written, news = True, []
    for file, content in contents:
        try:
            if file:
                write(file, content(), replace=options.force)
                news.append(f"Wrote {file}.")
        except RabbitzError as error:
            all_written = False
            news.append(str(error))
    return all_written, news


def _save_failures(result: Result) -> list[str]:
    """Keep a save of each game that did not finish. Gives a line on each."""
    shown, folder, lines = result._layout(), unused(Path(), "rabbitz-failures", ""), []
    for failure in shown.failures:
        told = any(failure.message in note for note in shown.notes)
        why = "" if told else f"{failure.message} "
        lines.append(f"Game {failure.game}: {why}{_save(failure, folder)}.")
    sides = (result.a, result.b) if isinstance(result, Comparison) else (result,)
    if (failed := sum(side.failed for side in sides)) > len(shown.failures):
        lines.append(f"For a save of each, add --keep {failed}.")
    return lines


def _save(failure: Failure, folder: Path) -> str:
    """Gives the way to see the failure again."""
    deal = f"Deal it with --seed {failure.seed} --robots {','.join(failure.robots)}"
    if not failure.save:
        return deal
    side = f"-{ascii_lowercase[failure.side]}" if failure.side else ""
    try:
        folder.mkdir(exist_ok=True)
        write(file := folder / f"game-{failure.game}{side}.json", failure.save)
    except (OSError, RabbitzError):
        return f"Its save cannot be written in this folder, but --json has it. {deal}"
    return f"Resume {file}" + (f" and play '{failure.move}'" if failure.move else "")


@contextmanager
def _workers(options: Options, tell: Callable[[str], None]) -> Iterator[dict[str, Any]]:
    if not options.scheduler:
        yield {"jobs": cores() if options.jobs is None else options.jobs}
        return
    with Cluster(options.scheduler, tell) as cluster:
        yield {"executor": cluster, "jobs": options.jobs or cluster.threads() or cores()}


@contextmanager
def _progress(options: Options, errors: Console) -> Iterator[Callable[[int], None]]:
    limit = budget(options.games, options.minutes)
    columns = TextColumn("{task.description}"), BarColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=errors, auto_refresh=False, transient=True, disable=not errors.is_terminal
    ) as bar:
        task = bar.add_task("Playing", total=1)

        def advance(games: int) -> None:
            done = max(games / limit.games, limit.spent() / limit.seconds)
            doing = f"{games:,} played" if games else f"Looking for plans ({limit.spent():.0f} s)"
            bar.update(task, completed=done, description=doing, refresh=True)

        yield advance
