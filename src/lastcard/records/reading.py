"""A record played back through the engine, which refuses whatever could not have happened."""

import os
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import SupportsIndex

from lastcard.engine.cards import Card
from lastcard.engine.chance import chance_from
from lastcard.engine.deal import Deal
from lastcard.engine.errors import IllegalMoveError, LastcardError, NotationError, quoted
from lastcard.engine.events import Event
from lastcard.engine.game import Game
from lastcard.engine.moves import DRAW, Move
from lastcard.engine.options import check_seats, edition_of
from lastcard.records.lines import (
    DealLine,
    Lines,
    RecordError,
    lines_in,
    numbered_lines,
    parse_header,
    parse_line,
)
from lastcard.text.wording import Wording

# A seat, its move, and the cards that it drew.
_Made = tuple[int, Move, tuple[Card, ...]]
# Enough for any play, or for a draw of one card.
_SHORT = 64


def load(path: str | os.PathLike[str], *, seed: SupportsIndex | None = None) -> Game:
    """The game in a record file, ready to go on with fresh luck, from `seed` if given."""
    return game_in(lines_in(Path(path)), seed)


def loads(text: str, *, seed: SupportsIndex | None = None) -> Game:
    """As `load`, from the text of a record."""
    if not isinstance(text, str):
        raise TypeError(f"loads takes a record's text, not {quoted(text)}; load reads a file")
    return game_in(numbered_lines(text), seed)


def game_in(lines: Lines, seed: SupportsIndex | None = None) -> Game:
    steps = replay(lines, seed)
    game, _ = next(steps)
    for _ in steps:
        pass
    return game


def replay(
    record: str | Lines, seed: SupportsIndex | None = None
) -> Iterator[tuple[Game, list[Event]]]:
    """After each deal and move, the game (the same object each time) and what just happened."""
    chance = chance_from(seed)
    lines = numbered_lines(record) if isinstance(record, str) else record
    number, line = next(lines, (1, ""))
    game: Game | None = None
    try:
        if not line:
            raise NotationError("the record is empty")
        header = parse_header(line)
        options = {name: _tidied(value) for name, value in header.options.items()}
        edition = edition_of(header.game.strip().lower(), options)
        check_seats(edition, len(header.players))
        for number, line in lines:  # noqa: B007 (the number is for the error below)
            entry = _short_entry(line) if len(line) <= _SHORT else _entry(line)
            if game is not None:
                yield game, _apply(game, entry)
            elif isinstance(entry, Deal):
                game = Game(edition, tuple(header.players), chance, entry)
                yield game, game.opening
            else:
                raise NotationError("the cards must be dealt before anyone moves")
        if game is None:
            raise NotationError("the record has no deal after its header")
    except RecordError:
        raise
    except LastcardError as error:
        raise RecordError(number, str(error)) from None


def bots_in(text: str) -> list[str | None]:
    """By seat, the kind of bot that a readable record says sat there, or None for a person."""
    header = parse_header(next(numbered_lines(text))[1])
    if not isinstance(header.bots, list) or len(header.bots) != len(header.players):
        return [None] * len(header.players)
    return [bot if isinstance(bot, str) else None for bot in header.bots]


def _tidied(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _entry(line: str) -> Deal | _Made:
    parsed = parse_line(line)
    if isinstance(parsed, DealLine):
        hands = [[Card.parse(name) for name in hand] for hand in parsed.hands]
        return Deal(parsed.starter, hands, [Card.parse(name) for name in parsed.flip])
    move = Move.parse(parsed.move)
    if move is DRAW and parsed.got is None:
        raise NotationError('a draw needs "got", the list of cards that it gave')
    if move is not DRAW and parsed.got:
        raise NotationError('only a draw can have cards in "got"')
    return parsed.seat, move, tuple(map(Card.parse, parsed.got or ()))


# The same short lines come again and again, and reading one takes far longer than its move.
_short_entry = lru_cache(maxsize=4096)(_entry)


def _apply(game: Game, entry: Deal | _Made) -> list[Event]:
    try:
        if isinstance(entry, Deal):
            return game.deal_given(entry)
        seat, move, got = entry
        return game.play_given(seat, _completed(game, seat, move), got)
    except IllegalMoveError as error:
        wording = Wording(game.edition, game.players)
        why = wording.refusal(error)
        if not isinstance(entry, Deal) and 0 <= entry[0] < len(game.players):
            why = f"{wording.names[entry[0]]} tried '{entry[1]}'. {why}"
        raise LastcardError(why) from None


def _completed(game: Game, seat: int, move: Move) -> Move:
    """A last card swaps nothing, so someone typing in a real game has no seat to name."""
    if move.card and move.target is None and game.edition.power(move.card).swaps:
        ways = [way for way in game.legal_moves(seat) if way.card is move.card]
        if ways and game.held_by(seat).size == 1:
            return ways[0]
    return move
