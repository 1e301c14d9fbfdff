"""A league's figures for the terminal."""

from itertools import pairwise
from pathlib import Path
from string import ascii_uppercase

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from lastcard.bots.roster import BOTS
from lastcard.lab.figures import Figures
from lastcard.lab.league import report_parts
from lastcard.lab.league.report_parts import ranked
from lastcard.text.names import printable

# In a file or a pipe, a row must stay on its line.
_UNWRAPPED = 200


def print_report(figures: Figures) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    bots = ranked(figures)
    console.print(report_parts.dated_title(figures), style="bold")
    if figures["games"]:
        width = console.width if console.is_terminal else _UNWRAPPED
        grids = Console(markup=False, emoji=False, highlight=False, width=width)
        grids.print(_standings(bots))
        for note in report_parts.notes_on(figures):
            console.print(note)
        console.print("\nWho beat whom", style="bold")
        console.print(report_parts.WHO_BEAT_WHOM)
        for table in _who_beat_whom(bots, width):
            grids.print(table)
    if faulty := [bot for bot in bots if bot["fault"]]:
        console.print("First faults", style="bold")
        for bot in faulty:
            _print_fault(console, bot)
        console.print()
    if logs := [bot["log"] for bot in bots if bot["log"]]:
        where = logs[0] if len(logs) == 1 else str(Path(logs[0]).with_name("NAME.log"))
        console.print(f"What bots printed is in {printable(where)}", soft_wrap=True)
    if pages := [bot["page"] for bot in bots if bot["page"]]:
        where = printable(str(Path(pages[0]).parent))
        console.print(f"A page for each bot's author is in {where}", soft_wrap=True)
    if any(bot["given"] not in BOTS for bot in bots):
        console.print(report_parts.NO_SANDBOX, style="dim")


def _print_fault(console: Console, bot: Figures) -> None:
    told = report_parts.fault_of(bot)
    console.print(Text.assemble((bot["name"], "bold"), f" {told}"), soft_wrap=True)
    if mend := bot["fault"]["mend"]:
        console.print(f"  {printable(mend)}", soft_wrap=True)
    if record := bot["fault"]["record"]:
        console.print(f"  Its record is in {printable(record)}", style="dim", soft_wrap=True)


def _table(
    bots: list[Figures], marks: list[str], headings: list[str], rows: list[list[str]]
) -> Table:
    """The first of the `marks` heads the column of the others, which stands before the names."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column(marks[0], justify="right", no_wrap=True)
    table.add_column("Bot", overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    for mark, bot, row in zip(marks[1:], bots, rows, strict=True):
        table.add_row(mark, bot["name"], *row)
    return table


def _standings(bots: list[Figures]) -> Table:
    rows = [list(report_parts.cells_of(bot)) for bot in bots]
    return _table(bots, ["#", *map(report_parts.rank_of, bots)], [*report_parts.HEADINGS], rows)


def _who_beat_whom(bots: list[Figures], width: int) -> list[Table]:
    """Its columns are headed by the rows' letters, and go on below when they run out of room."""
    # Numbers would be taken for ranks, which bots may share.
    letters = [one + two for one in ("", *ascii_uppercase) for two in ascii_uppercase][: len(bots)]
    headings = letters + [each["name"] for each in bots[0]["against"]]
    rows = [
        [str(won) if won + lost else "-" for won, lost in report_parts.meetings_of(bot, bots)]
        for bot in bots
    ]
    room = width - max(cell_len(bot["name"]) for bot in bots) - len(letters[-1]) - 6
    starts, taken = [0], 0
    for place, column in enumerate(zip(headings, *rows, strict=True)):
        needed = max(map(len, column)) + 2
        if taken and taken + needed > room:
            starts.append(place)
            taken = 0
        taken += needed
    return [
        _table(bots, ["", *letters], headings[start:end], [row[start:end] for row in rows])
        for start, end in pairwise([*starts, len(headings)])
    ]
