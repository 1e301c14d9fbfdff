"""Who sits where in a new or a resumed game, and the file that it is saved to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lastcard.bots.roster import BOTS, SUBSTITUTE, default_bot
from lastcard.engine.errors import SetupError
from lastcard.engine.game import Game
from lastcard.engine.start import new_game
from lastcard.records.reading import bots_in
from lastcard.records.writing import lines_of
from lastcard.terminal.autosave import Autosave
from lastcard.text.catalogue import template
from lastcard.text.names import is_blank, tidy_name, unique_name
from lastcard.userbots.sources import NamedBot


@dataclass
class GameSetup:
    game: Game
    bots: list[NamedBot | None]
    autosave: Autosave
    is_new: bool
    # Users' bots that a resumed record names. Only the command line can say where their code is.
    missing: list[str] = field(default_factory=list)


def new(
    game: str,
    options: Mapping[str, Any],
    people: list[str],
    bots: Sequence[NamedBot] | None,
    seed: int | None,
    watching: bool,
) -> GameSetup:
    people = [tidy_name(name) for name in people] or ([] if watching else ["You"])
    if any(map(is_blank, people)):
        raise SetupError("a player's name needs something that can be seen")
    teams = options.get("teams") is True
    if bots is None:
        bots = [_ours(default_bot(game))] * _bots_needed(len(people), teams)
    names: list[str] = []
    for name in [*people, *(b.name if b.source else template(f"bot.{b.name}") for b in bots)]:
        names.append(unique_name(name, names))
    seats: list[NamedBot | None] = [*(None for _ in people), *bots]
    if teams:
        # Those named one after the other are partners, and so sit opposite.
        names, seats = names[::2] + names[1::2], seats[::2] + seats[1::2]
    started = new_game(game, names, seed=seed, **options)
    autosave = Autosave()
    for line in lines_of(started, bots=[bot and bot.name for bot in seats]):
        autosave.note(line)
    return GameSetup(started, seats, autosave, is_new=True)


def resumed(
    path: Path,
    name: str | None,
    bots: Sequence[NamedBot] | None,
    seed: int | None,
    watching: bool,
) -> GameSetup:
    """`bots`, if given, take the last seats, unless they are users' bots that have seats there."""
    autosave = Autosave()
    game = autosave.resume(path, seed)
    if name not in (None, game.name):
        raise SetupError(f"{path} is a game of {game.name}, not {name}")
    sat = bots_in(autosave.header)
    given = {bot.name: bot for bot in bots or ()}
    missing = list(dict.fromkeys(bot for bot in sat if bot and bot not in (*BOTS, *given)))
    seats: list[NamedBot | None]
    if bots is None or (not given.keys() <= BOTS.keys() and given.keys() <= set(sat)):
        seats = [None if bot is None else given.get(bot) or _ours(bot) for bot in sat]
    elif len(bots) > len(sat):
        raise SetupError(f"{path} has only {len(sat)} seats")
    else:
        seats, missing = [*(None for _ in sat[len(bots) :]), *bots], []
    if watching:
        seats = [bot or _ours(default_bot(game.name)) for bot in seats]
    return GameSetup(game, seats, autosave, is_new=False, missing=missing)


def _ours(name: str) -> NamedBot:
    name = name if name in BOTS else SUBSTITUTE
    return NamedBot(name, name, None)


def _bots_needed(people: int, teams: bool) -> int:
    return max(4 - people, people % 2) if teams else max(2 - people, 0)
