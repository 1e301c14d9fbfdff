"""`lastcard review`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lastcard.cli import arguments
from lastcard.cli.long_runs import advice_if_slow

if TYPE_CHECKING:
    from collections.abc import Callable

    from lastcard.review.record import Review
    from lastcard.review.turns import Turn


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record, finished or saved.")],
    seat: Annotated[
        str | None, typer.Option(metavar="WHO", help="Only this player: a name, or a seat from 0.")
    ] = None,
    round_number: Annotated[
        int | None, typer.Option("--round", metavar="N", help="Only this round of a match.")
    ] = None,
    seed: arguments.Sample = 0,
    budget: Annotated[
        int | None,
        typer.Option(metavar="N", help="Playouts for each move of a doubtful choice: 64, or 0."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Show where a recorded game was won and lost, and who was lucky."""
    import json

    from lastcard.records.lines import RecordError, lines_in
    from lastcard.review.record import Review
    from lastcard.review.turns import BUDGET
    from lastcard.terminal.review import Report

    try:
        record = lines_in(Path(file))
        playouts = BUDGET if budget is None else budget
        work = Review(record, seat=seat, round=round_number, seed=seed, budget=playouts)
    except RecordError as error:
        arguments.complain(error, about=file)
        raise typer.Exit(1) from None

    if as_json:
        turns = _run(work, lambda _: None)
        print(json.dumps(work.data(turns)))
    else:
        report = Report(work)
        report.begin()
        turns = _run(work, report.add)
        report.end(turns)
    if len(turns) < work.total:
        print(f"Stopped after {len(turns):,} of {work.total:,} turns.", file=sys.stderr)
        raise typer.Exit(130)


def _run(work: "Review", on_turn: "Callable[[Turn], None]") -> "list[Turn]":
    """The turns judged, up to the end or to Ctrl-C."""
    from contextlib import suppress

    from lastcard.terminal.progress_line import ProgressLine

    turns: list[Turn] = []
    with (
        suppress(KeyboardInterrupt),
        advice_if_slow(),
        ProgressLine("Turn", work.total) as progress,
    ):
        progress.show(0)
        for turn in filter(None, work.steps()):
            turns.append(turn)
            progress.clear()
            on_turn(turn)
            progress.show(len(turns))
    return turns
