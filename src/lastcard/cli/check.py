"""`lastcard check`"""

from math import ceil
from typing import Annotated

import typer

from lastcard.cli import arguments, long_runs
from lastcard.engine.errors import SetupError, quoted

_GAMES = 40


def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Your bot, as --bots names one.")],
    game: Annotated[
        str | None, typer.Option(metavar="GAME", help=f"Only this game: {arguments.GAME_HELP}")
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            help=f"How many against each of our bots; up to {_GAMES} by default.",
        ),
    ] = None,
    seats: Annotated[int | None, typer.Option(metavar="N", help="The size of the table.")] = None,
    move_time: arguments.MoveTime = 1.0,
    memory: arguments.Memory = arguments.MEGABYTES,
    level: arguments.Level = None,
    target: arguments.Target = None,
    rules: arguments.Rules = None,
    hand_size: arguments.HandSize = None,
    deck: arguments.Deck = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed gives other deals.")] = 1,
    as_json: long_runs.AsJson = False,
) -> None:
    """Test your own bot before a league does.

    If it goes wrong, this says where and how to mend it, and exits with 1. Otherwise it says how
    the bot does against ours, and which of its decisions cost it most.
    """
    from rich.console import Console
    from rich.text import Text

    from lastcard.engine.editions import GAMES
    from lastcard.lab.check import checking
    from lastcard.lab.check.report import print_report
    from lastcard.lab.check.trial import OPPONENTS
    from lastcard.lab.league.schedule import LeaguePlan, usual_seats
    from lastcard.userbots.sources import bots_named

    if game is None and (rules or deck or (level, target, hand_size, seats) != (None,) * 4):
        raise SetupError("with a game's options, name the game too, as in --game classic")
    bots = bots_named([file, *OPPONENTS], arguments.warn)
    if (found := len(bots) - len(OPPONENTS)) > 1:
        raise SetupError(f"{quoted(file)} has {found} bots; check one, such as {bots[0].given}")
    limits = arguments.bot_limits(move_time, memory)
    limits = limits._replace(own_load_seconds=max(checking.OWN_LOAD_SECONDS, ceil(move_time)))
    plans = []
    for name in GAMES if game is None else [game.lower()]:
        options = arguments.game_options(name, level, target, rules, hand_size, deck)
        plan = LeaguePlan(
            game=name,
            options=options,
            bots=arguments.told_apart(bots),
            games=games or _GAMES,
            seats=usual_seats(options) if seats is None else seats,
            seed=seed,
            limits=limits,
            keep_records=True,
        )
        plan.check()
        plans.append(plan)
    with Console(stderr=True).status(Text(f"Checking {bots[0].name}")):
        figures = checking.check(plans, is_timed=games is None)
    long_runs.show(figures, as_json, print_report)
    if figures["fault"] or figures["interrupted"]:
        raise typer.Exit(1 if figures["fault"] else 130)
