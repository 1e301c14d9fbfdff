"""What has happened in a round: the public part, and with it the cards that chance dealt."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, final

from lastcard.engine.cards import Card, Color
from lastcard.engine.compiling import mypyc_attr
from lastcard.engine.deal import Deal
from lastcard.engine.moves import DRAW, Move


@final
@mypyc_attr(acyclic=True)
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


@final
class RoundLog:
    """All that is needed to play a round again. `draws` has the cards of each `draw` in order."""

    def __init__(self, deal: Deal, actions: list[Action], draws: list[tuple[Card, ...]]) -> None:
        self.deal: Final = deal
        # Views share this list, so it only ever grows.
        self.actions: Final = actions
        self.draws: Final = draws

    def moves(self) -> Iterator[tuple[int, Move, tuple[Card, ...]]]:
        """Each move with its seat and the cards that it drew."""
        draws = iter(self.draws)
        for action in self.actions:
            yield action.seat, action.move, next(draws) if action.move is DRAW else ()

    def copy(self) -> RoundLog:
        return RoundLog(self.deal, self.actions.copy(), self.draws.copy())

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return RoundLog, (self.deal, self.actions, self.draws)
