"""`lastcard league`"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lastcard.cli import arguments, long_runs
from lastcard.engine.errors import SetupError

if TYPE_CHECKING:
    from lastcard.lab.league.tournament import League


def league(
    game: arguments.Game,
    bots: Annotated[
        list[str], typer.Option(metavar="A,B,…", help=f"{arguments.BOTS_HELP} Repeat for more.")
    ],
    games: Annotated[
        int,
        typer.Option(
            metavar="N", min=1, callback=arguments.check_games, help="How many each pair plays."
        ),
    ] = 100,
    seats: Annotated[
        int | None, typer.Option(metavar="N", help="Each pair shares a table of this size.")
    ] = None,
    move_time: arguments.MoveTime = 1.0,
    memory: arguments.Memory = arguments.MEGABYTES,
    level: arguments.Level = None,
    target: arguments.Target = None,
    rules: arguments.Rules = None,
    hand_size: arguments.HandSize = None,
    deck: arguments.Deck = None,
    seed: arguments.Seed = None,
    jobs: long_runs.Jobs = None,
    scheduler: long_runs.Scheduler = None,
    rotate: Annotated[
        bool, typer.Option("--rotate/--fixed-seats", help="Play each deal again, seats swapped.")
    ] = True,
    open_hands: long_runs.OpenHands = False,
    records: long_runs.Records = None,
    logs: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Keep what bots print, and their first faults, here."),
    ] = None,
    as_json: long_runs.AsJson = False,
    report: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write a web page, and one for each author."),
    ] = None,
    plot: long_runs.Plot = None,
) -> None:
    """Play every bot against every other, and rate them.

    Every pair plays the same deals, and ratings are on a scale on which casual is always 1500.
    Each user's bot runs in a process of its own, and forfeits a game in which it does wrong. That
    guards against accidents, and is no sandbox: run only code that you trust.
    """
    from lastcard.lab.league.kept_processes import keeping_processes
    from lastcard.lab.league.log_files import logs_folder, pages_folder
    from lastcard.lab.league.schedule import LeaguePlan, usual_seats
    from lastcard.lab.league.tournament import League

    options = arguments.game_options(game.lower(), level, target, rules, hand_size, deck)
    plan = LeaguePlan(
        game=game.lower(),
        options=options,
        bots=arguments.told_apart(arguments.named_bots(*bots)),
        games=games,
        seats=usual_seats(options) if seats is None else seats,
        seed=long_runs.seed_or_new(seed),
        limits=arguments.bot_limits(move_time, memory),
        rotate=rotate,
        open_hands=open_hands,
        keep_records=records is not None,
    )
    plan.check()
    if plan.games_a_pair != games:
        arguments.warn(
            f"each pair plays {plan.games_a_pair:,} games, as each deal is played twice."
        )
    workers = long_runs.prepare(plan, jobs, scheduler, records, plot)
    names = [bot.name for bot in plan.bots]
    if logs := logs or records:
        logs.mkdir(parents=True, exist_ok=True)
        logs_folder(logs, names).check()
    if report is not None:
        _check_report(report, plot)
        pages_folder(report, names).check()

    run = League(plan)
    for name, fault in run.try_the_bots().items():
        arguments.warn(f"{name} {fault}. It forfeits every game.")
    with keeping_processes():
        long_runs.play(run, workers, records)
    _publish(run, logs, as_json, report, plot)
    long_runs.exit_if_interrupted(run)


def _check_report(path: Path, plot: Path | None) -> None:
    """Before the games are played, not after."""
    from lastcard.lab.checksums import check_replaceable

    if plot is not None and os.path.realpath(path) == os.path.realpath(plot):
        raise SetupError("--report and --plot each need a file of their own")
    if path.suffix.lower() == ".py":
        raise SetupError(f"a report is a web page, and {path} may be a bot; try league.html")
    if path.is_dir() or not os.access(path.parent, os.W_OK) or not path.parent.is_dir():
        raise SetupError(f"a report can't be written to {path}")
    check_replaceable(path)


def _publish(
    run: "League", logs: Path | None, as_json: bool, report: Path | None, plot: Path | None
) -> None:
    from lastcard.lab.checksums import write_with_checksum
    from lastcard.lab.league.html_report import page_of
    from lastcard.lab.league.log_files import (
        keep_logs_and_faults,
        keep_pages,
        logs_folder,
        pages_folder,
    )
    from lastcard.lab.league.text_report import print_report

    figures = run.figures()
    names = [bot.name for bot in run.plan.bots]
    try:
        keep_logs_and_faults(figures, run.standings, logs_folder(logs, names) if logs else None)
        if report is not None:
            write_with_checksum(report, page_of(figures, run.standings).encode(errors="replace"))
            keep_pages(figures, run.standings, pages_folder(report, names))
    finally:
        # A full disk must not cost the results as well.
        long_runs.show(figures, as_json, print_report)
    if plot is not None and any(bot["rating"] is not None for bot in figures["bots"]):
        from lastcard.lab.plot import save_ratings_plot

        save_ratings_plot(figures, plot)
