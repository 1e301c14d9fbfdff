"""The options that several commands share, and the way that they all report a problem."""

import sys
from typing import Annotated

import typer

GAME_HELP = "junior, extreme or classic."
Level = Annotated[
    str | None,
    typer.Option(metavar="LEVEL", help="Junior: beginner (the default), intermediate or advanced."),
]
Target = Annotated[
    int | None, typer.Option(metavar="POINTS", help="Play a match to this score, not one round.")
]
Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rule", metavar="NAME", help="A house rule; repeat for more. See 'lastcard rules GAME'."
    ),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same luck.")]


def game_options(
    game: str, level: str | None, target: int | None, rules: list[str] | None
) -> dict[str, str | int | bool]:
    from lastcard.engine.options import rules_named

    options = rules_named(game, rules or [])
    if level is not None:
        options["level"] = level.lower()
    if target is not None:
        options["target"] = target
    return options


def comma_list(text: str | None) -> list[str]:
    return [item.strip() for item in (text or "").split(",") if item.strip()]


def cause_of(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def complain(error: Exception, about: object = None) -> None:
    from lastcard.text.names import printable

    subject = "" if about is None or isinstance(error, OSError) else f"{about}, "
    print(f"lastcard: {printable(subject + cause_of(error))}", file=sys.stderr)
