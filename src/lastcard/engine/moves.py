"""Moves. Each is one whole decision, exists once, and is compared with `is`."""

from __future__ import annotations

from enum import StrEnum
from functools import cache
from itertools import count
from typing import Final, final

from lastcard.engine.cards import CARDS, COLORS, Card, Color, color_trait
from lastcard.engine.compiling import i64, mypyc_attr
from lastcard.engine.errors import NotationError, check_text, quoted
from lastcard.engine.specs import AIMED, BY_SYMBOL

MAX_SEATS: Final = 10
_INDICES: Final = count()


class Verb(StrEnum):
    PLAY = "play"
    CHOOSE = "choose"
    DRAW = "draw"
    PASS = "pass"
    CHALLENGE = "challenge"
    UNO = "uno"
    CATCH = "catch"


@final
@mypyc_attr(weakrefs=True)
class Move:
    """A move, such as `play extreme-hit red 2`. Take one from a view, or use `Move.parse`."""

    def __init__(
        self, verb: Verb, card: Card | None, color: Color | None, target: int | None
    ) -> None:
        # Its place in `MOVES`.
        self.index: Final[i64] = next(_INDICES)
        self.verb: Final = verb
        self.card: Final = card
        self.color: Final = color
        self.target: Final = target
        # What the next card must share, once this move is made.
        self.traits: Final[i64] = color_trait(color) | (i64(0) if card is None else card.traits)
        parts: list[object] = [verb, card, color, target]
        self.text: Final = " ".join(str(part) for part in parts if part is not None)

    @staticmethod
    def parse(text: str) -> Move:
        """The move written like this in a record, in any letter case and spacing."""
        check_text(text)
        move = _BY_TEXT.get(text) or _BY_TEXT.get(" ".join(text.lower().split()))
        if move is None:
            raise NotationError(_why_no_move(text))
        return move

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return _move_written, (self.text,)


def _move_written(text: str) -> Move:
    return _BY_TEXT[text]


def _why_no_move(text: str) -> str:
    words = text.lower().split()
    if len(words) < 2 or words[0] != Verb.PLAY:
        return f"there is no move called {quoted(text)}"
    card = Card.parse(words[1])
    color = " COLOR" if card.color is None else ""
    seat = " SEAT" if BY_SYMBOL[card.symbol].asks_seat else ""
    return f"{quoted(text)} should be written 'play {card.name}{color}{seat}'"


def _every_move() -> tuple[Move, ...]:
    seats: list[int | None] = list(range(MAX_SEATS))
    nobody: list[int | None] = [None]
    moves = [Move(verb, None, None, None) for verb in Verb if verb not in (Verb.PLAY, Verb.CHOOSE)]
    moves += [Move(Verb.CHOOSE, None, color, seat) for color in COLORS for seat in nobody + seats]
    for card in CARDS:
        if card.color is not None:
            targets = nobody + seats if card.symbol in AIMED else nobody
            moves += [Move(Verb.PLAY, card, None, seat) for seat in targets]
        else:
            targets = seats if card.symbol in AIMED else nobody
            moves += [Move(Verb.PLAY, card, color, seat) for color in COLORS for seat in targets]
    return tuple(moves)


MOVES: Final = _every_move()
_BY_TEXT: Final = {move.text: move for move in MOVES}

DRAW: Final = _BY_TEXT["draw"]
PASS: Final = _BY_TEXT["pass"]
CHALLENGE: Final = _BY_TEXT["challenge"]
UNO: Final = _BY_TEXT["uno"]
CATCH: Final = _BY_TEXT["catch"]


def a_play_of(card: Card) -> Move:
    """Some move that plays this card, for asking why none of them is legal."""
    return next(move for move in MOVES if move.card is card)


def _aimed_well(move: Move, needs_target: bool, seat: int, seats: int) -> bool:
    if move.target is None:
        return not needs_target
    return needs_target and move.target != seat and move.target < seats


@final
class Ways:
    """The moves with which one seat plays each card, one for each colour and victim."""

    def __init__(self, by_card: list[tuple[Move, ...]]) -> None:
        self.by_card: Final = by_card
        self._kinds: Final[i64] = len(by_card)
        self._by_pair: Final[list[tuple[Move, ...]]] = [()] * len(by_card) ** 2

    def of_both(self, first: i64, second: i64) -> tuple[Move, ...]:
        """Those of the cards with these indices. Joining tuples is slow, so it is done once."""
        both = self._by_pair[first * self._kinds + second]
        if not both:
            both = _joined(self.by_card[first], self.by_card[second])
            self._by_pair[first * self._kinds + second] = both
        return both


@cache
def _joined(first: tuple[Move, ...], second: tuple[Move, ...]) -> tuple[Move, ...]:
    """Seats share these, so that more of them stay in the processor's cache."""
    return first + second


def ways_to_play(seats: int, aimed: int) -> list[Ways]:
    """By seat. The cards with one of the traits `aimed` ask for a seat."""
    table: list[Ways] = []
    for seat in range(seats):
        ways: list[list[Move]] = [[] for _ in CARDS]
        for move in MOVES:
            card = move.card
            if card and _aimed_well(move, card.traits & aimed != 0, seat, seats):
                ways[card.index].append(move)
        table.append(Ways([tuple(moves) for moves in ways]))
    return table


@cache
def ways_to_choose(asks_seat: bool, seat: int, seats: int) -> tuple[Move, ...]:
    """The moves with which the starter answers an opening wild card."""
    choices = [move for move in MOVES if move.verb is Verb.CHOOSE]
    return tuple(move for move in choices if _aimed_well(move, asks_seat, seat, seats))
