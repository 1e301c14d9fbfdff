"""What all our bots do alike: call when they may, and never catch."""

from lastcard.engine.errors import IllegalMoveError, wrong_type
from lastcard.engine.moves import CATCH, UNO, Move
from lastcard.engine.view import View


def choices(view: View) -> tuple[Move, ...]:
    """The moves worth weighing: the call alone if it is offered, or else the turn's moves."""
    if not isinstance(view, View):
        raise wrong_type(view, "View")
    legal = view.legal
    if legal and legal[-1] is UNO:
        return (UNO,)
    if legal and legal[-1] is CATCH:
        legal = legal[:-1]
    if not legal:
        raise no_choice(view)
    return legal


def plays(view: View) -> tuple[Move, ...]:
    """The legal moves that put a card down: out of turn, the ways to jump in."""
    if not isinstance(view, View):
        raise wrong_type(view, "View")
    return tuple([move for move in view.legal if move.card is not None])


def no_choice(view: View) -> IllegalMoveError:
    """The error for asking a seat to move when it is not its turn."""
    if view.turn is None:
        return IllegalMoveError("round_over", {})
    return IllegalMoveError("not_your_turn", {"seat": view.turn})


def best_of(moves: tuple[Move, ...], scores: list[float]) -> Move:
    return moves[best_place(scores)]


def best_place(scores: list[float]) -> int:
    best = 0
    for place in range(1, len(scores)):
        if scores[place] > scores[best]:
            best = place
    return best
