"""A check's figures, in words for the bot's author."""

from textwrap import indent

from rich.console import Console
from rich.table import Table

from lastcard.lab.figures import Figures, title_of
from lastcard.lab.league.games import MOST_MOVES_A_ROUND
from lastcard.lab.league.report_parts import duration_of, printable_lines
from lastcard.text.names import printable
from lastcard.userbots.limits import LOAD_SECONDS

_LAST_LINES = 8
_WIDEST_LINE = 200


def print_report(figures: Figures) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    if figures["fault"]:
        _print_fault(console, figures)
        return
    trials = figures["trials"]
    games = sum(trial["games"] for trial in trials)
    console.print(f"{figures['name']} played {games:,} games with no fault.", style="bold green")
    for trial in trials:
        _heading(console, title_of(trial))
        for each in trial["against"]:
            console.print(f"  Against {each['name'] + ':':8}{_result(each)}")
    if figures["decisions"]:
        _heading(console, "Its costliest decisions, in a review of its first turns")
    elif games and not figures["interrupted"]:
        console.print("\nA review of its first turns found no clear mistake.")
    for number, decision in enumerate(figures["decisions"], 1):
        _print_decision(console, number, decision)
    console.print()
    for note in _notes(figures):
        console.print(note)


def _print_fault(console: Console, figures: Figures) -> None:
    fault, trial = figures["fault"], figures["trials"][-1]
    what = printable(" ".join(fault["what"].split()))
    console.print(f"{figures['name']} {what}", style="bold red", soft_wrap=True)
    if fault["trace"]:
        console.print()
        _block(console, fault["trace"])
    if fault["mend"]:
        _heading(console, "To mend it")
        console.print(f"  {printable(fault['mend'])}", soft_wrap=True)
    if fault["position"]:
        _heading(console, f"The position, in {trial['game'].title()} against {fault['against'][0]}")
        _block(console, fault["position"])
    if lines := figures["printed"].splitlines()[-_LAST_LINES:]:
        _heading(console, "The last that it printed")
        _block(console, "\n".join(line[:_WIDEST_LINE] for line in lines))
    lost = "every game" if fault["seat"] is None else "the game"
    if fault["kind"] == "time" and not fault["position"] and figures["move_time"] < LOAD_SECONDS:
        console.print(f"\nA league waits {LOAD_SECONDS:g} s, and then it would forfeit {lost}.")
        console.print(f"If it is only slow, check it with --move-time {LOAD_SECONDS:g}")
    else:
        console.print(f"\nIn a league, this would forfeit {lost}.")
    others = [each["game"] for each in figures["trials"][:-1]] + figures["untried"]
    if others and fault["position"]:
        console.print(f"If it is meant for another game, say which, as in --game {others[0]}")
    if fault["record"]:
        console.print(f"To see it: lastcard replay {printable(fault['record'])}", soft_wrap=True)


def _print_decision(console: Console, number: int, decision: Figures) -> None:
    made, better = decision["chance"], min(decision["chance"] + decision["loss"], 1)
    best = f"'{decision['best']}'" if decision["best"] else "not to jump in"
    told = Table.grid(padding=(0, 1))
    told.add_row(
        f"{number}.",
        f"In {decision['game'].title()} it chose '{decision['move']}', "
        f"which wins about {made:.0%} of the time.\n"
        f"Better was {best}, which wins {better:.0%}.\n{decision['why']}",
    )
    console.print()
    console.print(told)
    _block(console, decision["position"], "     ")


def _result(against: Figures) -> str:
    if not against["games"]:
        return "no time to play"
    low, high = against["interval"]
    verdict = "stronger" if low > 0.5 else "weaker" if high < 0.5 else "too close to tell"
    rate = against["wins"] / against["games"]
    return (
        f"won {against['wins']:,} of {against['games']:,}, or {rate:.0%} "
        f"({low:.0%} to {high:.0%}): {verdict}"
    )


def _notes(figures: Figures) -> list[str]:
    trials = figures["trials"]
    slowest = max((trial["slowest_move"] or 0.0 for trial in trials), default=0.0)
    notes = [
        f"Its slowest move took {duration_of(slowest)}, of {figures['move_time']:g} s allowed."
    ]
    if not all(trial["repeats"] for trial in trials):
        notes.append(
            "It played the same deal in two ways, so a league's seed won't repeat its result. "
            "Take random numbers from functions such as random.choice, and don't seed them or use "
            "the clock."
        )
    if endless := sum(trial["endless"] for trial in trials):
        notes.append(f"Games drawn, as after {MOST_MOVES_A_ROUND:,} moves in a round: {endless:,}.")
    if figures["untried"]:
        notes.append(f"There was no time to try {' or '.join(map(str.title, figures['untried']))}.")
    return [*notes, "The ranges are 95% intervals. To narrow them, add --game GAME --games 1000"]


def _heading(console: Console, text: str) -> None:
    console.print(f"\n{text}", style="bold")


def _block(console: Console, text: str, margin: str = "  ") -> None:
    console.print(indent(printable_lines(text), margin), soft_wrap=True)
