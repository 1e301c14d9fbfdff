"""What the commands that keep the machine busy share: their options, progress and advice."""

import json
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from lastcard.engine.compiling import is_compiled
from lastcard.engine.errors import LastcardError, SetupError

if TYPE_CHECKING:
    from lastcard.lab.busy_bots import Busy
    from lastcard.lab.figures import Figures
    from lastcard.lab.runner import Plan, Run, Workers

# Windows can't wait on more processes than this, and far more would only exhaust the memory.
_MOST_JOBS = 61 if sys.platform == "win32" else 512
_SLOW_SECONDS = 3.0

Jobs = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, max=_MOST_JOBS, help="Processes; by default one a core."),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
]
Rotate = Annotated[
    bool, typer.Option("--rotate/--fixed-seats", help="Move the bots round after each game.")
]
OpenHands = Annotated[bool, typer.Option("--open-hands", help="Let every bot see every hand.")]
Records = Annotated[Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")]
Plot = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Also draw the results: .png, .svg, .pdf.")
]


def seed_or_new(seed: int | None) -> int:
    import secrets

    return secrets.randbelow(10**9) if seed is None else seed


@contextmanager
def loading_bots(plan: "Plan") -> Iterator[None]:
    """Ctrl-C meanwhile names the one that was loading."""
    from lastcard.lab.busy_bots import busy_here

    try:
        yield
    except KeyboardInterrupt:
        exit_naming(busy_here(), plan)


def prepare(
    plan: "Plan", jobs: int | None, scheduler: str | None, records: Path | None, plot: Path | None
) -> "Workers":
    """Refuse whatever can't be done before the games are played, not after."""
    from lastcard.lab.runner import make_records_folder

    workers = _workers(plan.total_games, jobs, scheduler)
    if plot is not None:
        _check_plot(plot)
    if records is not None:
        make_records_folder(records)
    return workers


def play(run: "Run[Any, Any]", workers: "Workers", records: Path | None) -> None:
    from lastcard.lab.simulation import BotError
    from lastcard.records.writing import keep_record

    try:
        with _progress_bar(run.plan.total_games) as on_progress, advice_if_slow():
            run.play(workers, records, on_progress)
    except BotError as error:
        path = keep_record(error.record, "stopped-", records)
        raise LastcardError(f"{error}. Its record is in {path}") from None


def show(figures: "Figures", as_json: bool, print_report: "Callable[[Figures], None]") -> None:
    if as_json:
        print(json.dumps(figures))
    else:
        print_report(figures)


def exit_if_interrupted(run: "Run[Any, Any]") -> None:
    if run.interrupted:
        played, planned = run.games_played, run.plan.total_games
        print(f"Stopped after {played:,} of {planned:,} games.", file=sys.stderr)
        exit_naming(run.busy, run.plan)


def exit_naming(busy: "Busy", plan: "Plan") -> NoReturn:
    from lastcard.text.names import printable

    for place, seconds in sorted(busy.items()):
        name = printable(plan.bots[place].given)
        how_long = f", and had been for {seconds:,.0f} s" if seconds >= 1 else ""
        print(f"The bot {name} was thinking{how_long}.", file=sys.stderr)
    raise typer.Exit(130)


def _workers(games: int, jobs: int | None, scheduler: str | None) -> "Workers":
    from lastcard.lab.workers import cores, in_processes, in_this_process

    if scheduler is None:
        jobs = min(jobs or cores(), games, _MOST_JOBS)
        return in_this_process if jobs == 1 else partial(in_processes, jobs)
    if jobs is not None:
        raise SetupError("give --jobs or --scheduler, not both: a cluster has its own workers")
    try:
        from lastcard.lab.cluster import on_cluster
    except ImportError:
        raise SetupError('--scheduler needs the extra: pip install ".[cluster]"') from None
    return partial(on_cluster, scheduler)


def _check_plot(path: Path) -> None:
    try:
        from lastcard.lab.plot import check_plot_path
    except ImportError:
        raise SetupError('--plot needs the extra: pip install ".[plot]"') from None
    check_plot_path(path)


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda _: None
        return
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, refresh_per_second=4) as progress:
        task = progress.add_task("Playing", total=games)
        yield lambda done: progress.update(task, completed=done)


@contextmanager
def advice_if_slow() -> Iterator[None]:
    """Once the work inside has proved slow on the plain build, say how to get the quick one."""
    advice = 'This is the plain build. "pip install ." with a C compiler makes a far quicker one.'
    timer = threading.Timer(_SLOW_SECONDS, lambda: print(advice, file=sys.stderr))
    if not is_compiled():
        timer.start()
    try:
        yield
    finally:
        timer.cancel()
