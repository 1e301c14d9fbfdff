"""`lastcard rules`"""

from typing import Annotated

import typer

from lastcard.cli.arguments import GAME_HELP


def rules(game: Annotated[str | None, typer.Argument(help=GAME_HELP)] = None) -> None:
    """Explain a game and its house rules, or all three games."""
    from lastcard.engine.editions import GAMES
    from lastcard.engine.options import edition_of
    from lastcard.terminal.rules import explain
    from lastcard.terminal.screen import Screen

    screen = Screen()
    for name in GAMES if game is None else [edition_of(game.lower(), {}).game]:
        explain(screen, name)
