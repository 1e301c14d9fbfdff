"""What has happened in a round: the public part, and with it the cards that chance dealt."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, final

from lastcard.engine.cards import CARDS, COLOR_TRAITS, COLORS, Card, Color, color_trait
from lastcard.engine.compiling import i64, mypyc_attr
from lastcard.engine.deal import Deal
from lastcard.engine.moves import DRAW, MOVES, Move


@final
@mypyc_attr(weakrefs=True)
class Action:
    """A move as everyone saw it.

    `top` and `color` were in play just before it, `penalty` is whether the seat owed draws then,
    and `change` is the number of cards that it drew, or minus the number that it put down.
    """

    def __init__(
        self, seat: int, move: Move, top: Card, color: Color | None, penalty: bool, change: int
    ) -> None:
        self.seat: Final = seat
        self.move: Final = move
        self.top: Final = top
        self.color: Final = color
        self.penalty: Final = penalty
        self.change: Final = change

    def _fields(self) -> tuple[object, ...]:
        return self.seat, self.move, self.top, self.color, self.penalty, self.change

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __repr__(self) -> str:
        return f"<Action of seat {self.seat}: {self.move.text}>"

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Action, self._fields()


# A note's bytes are: the low 8 bits of the move's index; its last bit under the top card's index;
# the penalty under the change plus 64; and the colour's trait under the seat.
_BYTES_A_MOVE: Final = 4
assert len(MOVES) <= 512
assert len(CARDS) <= 128
assert DRAW.index == 0
_COLOR_OF: Final[dict[int, Color | None]] = {color_trait(each): each for each in (None, *COLORS)}


@final
class History:
    """A round's public moves. Views share it, so it only ever grows.

    Most are never looked at, so a move is noted as a few bytes until it is asked for.
    """

    def __init__(self, actions: list[Action]) -> None:
        self.size: i64 = len(actions)
        self._actions: Final = actions
        self._first_noted: Final[i64] = len(actions)
        self._notes = bytearray()
        self._end: i64 = 0
        self._room: i64 = 0

    def add(
        self, seat: i64, move: Move, top: Card, color: Color | None, penalty: bool, change: i64
    ) -> None:
        # The masks change nothing, but let the compiler drop its checks of each index and value.
        place = self._end & 0xFFFF_FFFF_FFFF
        if place == self._room:
            self._room = 4 * place + 64 * _BYTES_A_MOVE
            self._notes = self._notes.ljust(self._room)
        notes = self._notes
        notes[place] = move.index & 255
        notes[place + 1] = (move.index >> 8 | top.index << 1) & 255
        notes[place + 2] = (change + 64 << 1 | penalty) & 255
        notes[place + 3] = ((top.traits & COLOR_TRAITS or color_trait(color)) | seat << 4) & 255
        self._end = place + _BYTES_A_MOVE
        self.size += 1

    def actions(self) -> list[Action]:
        """The same list each time, brought up to date."""
        made, size = len(self._actions), self.size
        if made < size:
            # One assignment, so that two threads with views can't both add the same moves.
            self._actions[made:size] = [self._read(number) for number in range(made, size)]
        return self._actions

    def at(self, number: i64) -> Action:
        """One of `actions`, without the memory for them all."""
        return self._actions[number] if number < len(self._actions) else self._read(number)

    def last_draws(self, start: i64, end: i64, seats: i64) -> tuple[i64, i64, i64]:
        """Each seat's last draw on a turn, among the moves from `start` up to `end`.

        The first two numbers have four bits a seat: all of them if it drew, and the trait of the
        colour in play then. The third is the number of the earliest of those draws, or else `end`.
        """
        drew: i64 = 0
        colors: i64 = 0
        notes, earliest, everyone = self._notes, end, (1 << 4 * seats) - 1
        while end > start and drew != everyone:
            end -= 1
            place = (end - self._first_noted) * _BYTES_A_MOVE
            if place < 0:
                action = self._actions[end]
                if action.move is not DRAW or action.penalty:
                    continue
                draw: i64 = color_trait(action.color) | action.seat << 4
            elif notes[place] or (notes[place + 1] | notes[place + 2]) & 1:
                continue
            else:
                draw = notes[place + 3]
            shift = 4 * (draw >> 4)
            if not drew >> shift & 1:
                drew, colors, earliest = drew | 15 << shift, colors | (draw & 15) << shift, end
        return drew, colors, earliest

    def _read(self, number: i64) -> Action:
        notes, place = self._notes, (number - self._first_noted) * _BYTES_A_MOVE
        move, top = MOVES[notes[place] | (notes[place + 1] & 1) << 8], CARDS[notes[place + 1] >> 1]
        penalty, change = notes[place + 2] & 1 != 0, (notes[place + 2] >> 1) - 64
        seat, color = notes[place + 3] >> 4, _COLOR_OF[notes[place + 3] & 15]
        return Action(seat, move, top, color, penalty, change)


@final
class RoundLog:
    """All that is needed to play a round again. `draws` has the cards of each `draw` in order."""

    def __init__(self, deal: Deal, actions: list[Action], draws: list[tuple[Card, ...]]) -> None:
        self.deal: Final = deal
        self.history: Final = History(actions)
        self.draws: Final = draws

    @property
    def actions(self) -> list[Action]:
        return self.history.actions()

    def moves(self, made: int = 0, drawn: int = 0) -> Iterator[tuple[int, Move, tuple[Card, ...]]]:
        """Each move with its seat and the cards that it drew, after so many moves and draws."""
        for number in range(made, int(self.history.size)):
            action = self.history.at(number)
            if action.move is DRAW:
                yield action.seat, DRAW, self.draws[drawn]
                drawn += 1
            else:
                yield action.seat, action.move, ()

    def copy(self) -> RoundLog:
        return RoundLog(self.deal, self.actions.copy(), self.draws.copy())

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return RoundLog, (self.deal, self.actions.copy(), self.draws)
