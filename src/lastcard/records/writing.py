"""A game as the lines of its record, and those lines as a file."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import NamedTemporaryFile

from lastcard.engine.cards import Card
from lastcard.engine.deal import Deal
from lastcard.engine.errors import quoted
from lastcard.engine.game import Game
from lastcard.engine.moves import DRAW, Move
from lastcard.records import FORMAT
from lastcard.records.atomic_files import replacing


def dumps(game: Game) -> str:
    """The record of the game so far."""
    if not isinstance(game, Game):
        raise TypeError(f"dumps takes a Game, not {quoted(game)}")
    return "".join(f"{line}\n" for line in lines_of(game))


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write the record. The file holds either all of the old one or all of the new, always."""
    if not isinstance(game, Game):
        raise TypeError(f"save takes a Game and then a path, not {quoted(game)}")
    with replacing(Path(path)) as draft, draft.open("wb") as file:
        file.writelines(f"{line}\n".encode(errors="replace") for line in lines_of(game))


def keep_record(record: str, prefix: str, folder: Path | None = None) -> str:
    """Write it under a name that nothing else has, by default among the temporary files."""
    with NamedTemporaryFile(prefix=prefix, suffix=".jsonl", dir=folder, delete=False) as file:
        file.write(record.encode(errors="replace"))
    return file.name


def header_line(game: Game, **extras: object) -> str:
    game.check_recorded()
    header = {"lastcard": FORMAT, "game": game.name, "players": game.players}
    return json.dumps({**header, "options": game.options, **extras}, ensure_ascii=False)


def lines_of(game: Game, **header_extras: object) -> Iterator[str]:
    yield header_line(game, **header_extras)
    for log in game.logs:
        yield _deal_line(log.deal)
        for seat, move, got in log.moves():
            yield _move_line(seat, move, got)


def last_line(game: Game) -> str:
    """The line that the latest move or deal added."""
    log = game.logs[-1]
    if not log.history.size:
        return _deal_line(log.deal)
    action = log.history.at(log.history.size - 1)
    return _move_line(action.seat, action.move, log.draws[-1] if action.move is DRAW else ())


def _deal_line(deal: Deal) -> str:
    hands = [[card.name for card in hand] for hand in deal.hands]
    flip = [card.name for card in deal.flip]
    return json.dumps({"starter": deal.starter, "hands": hands, "flip": flip})


def _move_line(seat: int, move: Move, got: tuple[Card, ...]) -> str:
    # Moves and cards need no escaping, and the server writes one of these for every move.
    if move is not DRAW:
        return f'{{"seat": {seat}, "move": "{move.text}"}}'
    names = ", ".join(f'"{card.name}"' for card in got)
    return f'{{"seat": {seat}, "move": "draw", "got": [{names}]}}'
