"""`lastcard play`"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from lastcard.cli import arguments
from lastcard.engine.errors import SetupError, quoted


def play(
    game: Annotated[str | None, typer.Argument(help=arguments.GAME_HELP)] = None,
    level: arguments.Level = None,
    target: arguments.Target = None,
    rules: arguments.Rules = None,
    hand_size: arguments.HandSize = None,
    deck: arguments.Deck = None,
    players: Annotated[
        str | None, typer.Option(metavar="Ann,Bo", help="The people at this keyboard.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(metavar="sharp,sharp", help=f"Bots: {arguments.BOTS_HELP}"),
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Watch the bots play alone.")] = False,
    pace: Annotated[
        str, typer.Option("--pace", metavar="PACE", help="Pauses: slow, normal, fast or instant.")
    ] = "normal",
    move_time: arguments.MoveTime = arguments.TABLE_MOVE_SECONDS,
    memory: arguments.Memory = arguments.MEGABYTES,
    hints: Annotated[bool, typer.Option(help="Whether typing 'hint' suggests a move.")] = True,
    seed: arguments.Seed = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the game here after every move.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
) -> None:
    """Play in the terminal."""
    from lastcard.records.lines import RecordError
    from lastcard.records.user_folder import data_folder
    from lastcard.table.pace import PACES
    from lastcard.terminal import game_setup
    from lastcard.terminal.screen import Screen
    from lastcard.terminal.shell import Shell
    from lastcard.terminal.thinker import Thinker
    from lastcard.userbots.bot_process import check_they_start

    game = game and game.lower()
    paces, limits = {**PACES, "instant": 0.0}, arguments.bot_limits(move_time, memory)
    if pace.lower() not in paces:
        raise SetupError(f"there is no pace {quoted(pace)}; the paces are {', '.join(paces)}")
    if watch and players:
        raise SetupError("--watch is for bots alone, so leave out --players")
    named = None if bots is None else arguments.named_bots(bots)
    if resume is None:
        if game is None:
            raise SetupError("name a game (junior, extreme or classic), or give --resume FILE")
        options = arguments.game_options(game, level, target, rules, hand_size, deck)
        setup = game_setup.new(game, options, arguments.comma_list(players), named, seed, watch)
    else:
        if level or target is not None or rules or hand_size is not None or deck or players:
            raise SetupError(
                "a saved game keeps its own level, target, house rules, deck and players"
            )
        try:
            setup = game_setup.resumed(resume, game, named, seed, watch)
        except RecordError as error:
            arguments.complain(error, about=resume)
            raise typer.Exit(1) from None
    check_they_start(named or (), limits)
    screen = Screen(paces[pace.lower()])
    if save is not None:
        setup.autosave.save_to(save)
    data = data_folder()
    try:
        setup.autosave.begin(setup.game.name, data / "saved")
        with suppress(EOFError):
            Shell(setup, screen, Thinker(setup.bots, seed, limits, data), hints).run()
    except KeyboardInterrupt:
        raise typer.Exit(130) from None
