"""The options that several commands share, and the way that they all report a problem."""

import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from lastcard.engine.errors import SetupError, quoted

if TYPE_CHECKING:
    from lastcard.userbots.limits import BotLimits
    from lastcard.userbots.sources import NamedBot


def at_most(most: int) -> Callable[[int], int]:
    """A bound that nobody needs to be told of, which Typer's `max` would print in the help."""

    def checked(value: int) -> int:
        if value > most:
            raise typer.BadParameter(f"{value} is more than {most:,}.")
        return value

    return checked


GAME_HELP = "junior, extreme or classic."
BOTS_HELP = (
    "gentle, random, casual, sharp, expert, or yours: FILE.py, FILE.py:Class, module:Class, FOLDER."
)
MEGABYTES = 2048
check_games = at_most(10**15)
# What people will sit through.
TABLE_MOVE_SECONDS = 5.0
Game = Annotated[str, typer.Argument(help=GAME_HELP)]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="Where games are kept.")]
SeatedBots = Annotated[str, typer.Option(metavar="A,B", help=f"One a seat: {BOTS_HELP}")]
Sample = Annotated[int, typer.Option(metavar="N", help="Another seed is another sample.")]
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
        "--rule",
        metavar="NAME",
        help="A house rule or preset; repeat for more. See 'lastcard rules GAME'.",
    ),
]
HandSize = Annotated[int | None, typer.Option(metavar="N", help="Deal each player 3 to 15 cards.")]
Deck = Annotated[
    list[str] | None,
    typer.Option(metavar="FACE=N,…", help="Change the deck's copies, as in wild=6,0=0."),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same luck.")]
MoveTime = Annotated[
    float, typer.Option(metavar="SECONDS", help="The most that a user's bot may take over a move.")
]
Memory = Annotated[
    int,
    typer.Option(
        metavar="MB", min=64, callback=at_most(10**7), help="The most that a user's bot may use."
    ),
]


def game_options(
    game: str,
    level: str | None,
    target: int | None,
    rules: list[str] | None,
    hand_size: int | None,
    deck: list[str] | None,
) -> dict[str, Any]:
    from lastcard.engine.options import laid_over, rules_named

    options = rules_named(game, rules or [])
    if level is not None:
        options["level"] = level.lower()
    if target is not None:
        options["target"] = target
    if hand_size is not None:
        options["hand_size"] = hand_size
    if deck:
        options = laid_over(options, {"deck": dict(map(_copies, comma_list(",".join(deck))))})
    return options


def _copies(item: str) -> tuple[str, int]:
    face, _, count = item.partition("=")
    try:
        return face.strip().lower().replace("_", "-"), int(count)
    except ValueError:
        raise SetupError(
            f"the deck takes FACE=COPIES, such as wild=6, not {quoted(item)}"
        ) from None


def comma_list(text: str | None) -> list[str]:
    return [item.strip() for item in (text or "").split(",") if item.strip()]


def named_bots(*lists: str) -> "list[NamedBot]":
    from lastcard.userbots.sources import bots_named

    return bots_named((word for text in lists for word in _bot_words(text)), warn)


def told_apart(bots: "list[NamedBot]") -> "tuple[NamedBot, ...]":
    from dataclasses import replace

    from lastcard.text.names import unique_name

    names: list[str] = []
    for bot in bots:
        names.append(unique_name(bot.name, names))
    return tuple(replace(bot, name=name) for bot, name in zip(bots, names, strict=True))


def _bot_words(text: str) -> Iterator[str]:
    """Split at each comma that is no part of the name of a file or a folder."""
    parts = text.split(",")
    while parts:
        runs = (",".join(parts[:count]).strip() for count in range(len(parts), 1, -1))
        paths = (run for run in runs if os.path.exists(os.path.expanduser(run)))  # noqa: PTH110, PTH111
        word = next(paths, parts[0].strip())
        del parts[: word.count(",") + 1]
        if word:
            yield word


def bot_limits(move_time: float, memory: int) -> "BotLimits":
    from lastcard.userbots.limits import BotLimits

    if not 0.001 <= move_time <= 86_400:
        raise SetupError(f"--move-time takes from 0.001 to 86400 seconds, not {move_time:g}")
    return BotLimits(move_time, memory)


def cause_of(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def complain(error: Exception, about: object = None) -> None:
    subject = "" if about is None or isinstance(error, OSError) else f"{about}, "
    warn(subject + cause_of(error))


def warn(text: str) -> None:
    from lastcard.text.names import printable

    print(f"lastcard: {printable(text)}", file=sys.stderr, flush=True)
