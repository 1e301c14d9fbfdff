"""A game's moves one by one, each with what its player knew."""

import os
from collections.abc import Iterator
from dataclasses import dataclass

from lastcard.engine.errors import quoted
from lastcard.engine.events import Event
from lastcard.engine.game import Game
from lastcard.engine.moves import Move
from lastcard.engine.view import View
from lastcard.engine.walking import positions
from lastcard.records.reading import load, loads


@dataclass(frozen=True)
class Step:
    """A `move`, the `view` from which it was made, and the `events` that followed."""

    round: int
    view: View
    move: Move
    events: list[Event]


def replay(record: Game | str | os.PathLike[str], *, open_hands: bool = False) -> Iterator[Step]:
    """Each move of a game, a record's text or a `Path`. A bad one is refused before the first."""
    if isinstance(record, Game):
        game = record.copy()
    elif isinstance(record, str):
        game = loads(record)
    elif isinstance(record, os.PathLike):
        game = load(record)
    else:
        raise TypeError(f"replay takes a Game, a record's text or a Path, not {quoted(record)}")
    game.check_recorded()
    return _steps(game, open_hands)


def _steps(played: Game, open_hands: bool) -> Iterator[Step]:
    pending = None
    for game, events, upcoming in positions(played):
        if pending is not None:
            yield Step(game.round_number, *pending, events)
        pending = upcoming and (game.view(upcoming[0], open_hands=open_hands), upcoming[1])
