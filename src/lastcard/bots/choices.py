"""What all our bots do alike: call when they may, and never catch."""

from lastcard.engine.moves import CATCH, UNO, Move
from lastcard.engine.view import View


def choices(view: View) -> tuple[Move, ...]:
    """The moves worth weighing: the call alone if it is offered, or else the turn's moves."""
    legal = view.legal
    if legal and legal[-1] is UNO:
        return (UNO,)
    if legal and legal[-1] is CATCH:
        legal = legal[:-1]
    if not legal:
        raise ValueError(f"seat {view.seat} has no move to choose: it is not its turn")
    return legal


def best_of(moves: tuple[Move, ...], scores: list[float]) -> Move:
    best = 0
    for place in range(1, len(moves)):
        if scores[place] > scores[best]:
            best = place
    return moves[best]
