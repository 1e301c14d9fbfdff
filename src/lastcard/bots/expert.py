"""The strongest bot: it makes the move that the judge finds best."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from lastcard.bots.choices import choices, plays
from lastcard.bots.judge import Judge
from lastcard.bots.patience import PATIENCE, drags, finishing_move, harmless_jump
from lastcard.engine.chance import Chance
from lastcard.engine.compiling import mypyc_attr
from lastcard.engine.moves import Move
from lastcard.engine.view import View

BUDGET: Final = 200


@final
@mypyc_attr(weakrefs=True)
class ExpertBot:
    """Makes about `budget` playouts a move at most, and stops sooner once `out_of_time` says so."""

    def __init__(
        self, chance: Chance, budget: int = BUDGET, out_of_time: Callable[[], bool] | None = None
    ) -> None:
        self._chance: Final = chance
        self._budget: Final = budget
        self._out_of_time: Final = out_of_time

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return ExpertBot, (self._chance, self._budget, self._out_of_time)

    def choose(self, view: View) -> Move:
        moves = choices(view)
        if len(moves) == 1:
            return moves[0]
        if drags(view):
            return finishing_move(view, moves)
        if view.turn != view.seat:
            return self._best_jump(view, [*moves]) or moves[0]
        return Judge(view, self._chance).best(self._budget, self._out_of_time)

    def jump_in(self, view: View) -> Move | None:
        if not plays(view) or view.action_count >= PATIENCE:
            return harmless_jump(view)
        return self._best_jump(view, [*plays(view), None])

    def _best_jump(self, view: View, ways: list[Move | None]) -> Move | None:
        # A race leaves no time for playouts.
        judge = Judge(view, self._chance)
        return max(ways, key=lambda way: judge.estimate(way).chance)
