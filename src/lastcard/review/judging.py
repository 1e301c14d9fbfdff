"""One move judged from its seat's view, a little work at a time.

The best of many noisy estimates looks better than it is. So short playouts only choose one rival
to the move made, and the loss against it is then measured in new guesses, which had no part in
the choice.
"""

from dataclasses import dataclass
from math import ceil, log2

from lastcard.bots.duel.search import Duel, is_duel
from lastcard.engine.chance import Chance
from lastcard.engine.moves import CATCH, CHALLENGE, UNO, Move
from lastcard.engine.view import View
from lastcard.review.estimates import Mean, Trials, goes_out
from lastcard.review.work import Work

WORTH_MENTIONING = 0.05
CLEARLY = 3.0
# A loss is looked at after each batch, so stopping early on one takes more evidence.
_BEYOND_DOUBT = 5.0
_MOST_BATCHES = 8
_SHORT_HORIZON = 12
_SHORT_HORIZON_PER_EXTRA_SEAT = 3
_SHORT_PLAYOUTS_PER_BUDGET = 6
_GUESSES_BETWEEN_PAUSES = 8


@dataclass(frozen=True)
class Verdict:
    chance: float
    best: Move | None
    loss: float = 0.0
    # The standard error of the loss.
    error: float = 0.0
    mistake: bool = False


def options(view: View) -> list[Move | None]:
    """What the seat is choosing between. Out of turn it may also do nothing, which is None."""
    moves: list[Move | None] = [move for move in view.legal if move not in (UNO, CATCH)]
    return moves if view.turn == view.seat else [*moves, None]


def judge(view: View, move: Move, chance: Chance, budget: int) -> Work[Verdict]:
    if goes_out(view, move):
        return Verdict(1.0, move)
    trials = Trials(view, chance)
    rival = yield from _likely_best(view, trials, budget)
    outcome, loss = Mean(), Mean()
    for _ in range(_MOST_BATCHES):
        for guess in range(budget):
            outcomes = trials.outcomes([move] if rival is move else [move, rival])
            outcome.add(outcomes[0])
            loss.add(outcomes[-1] - outcomes[0])
            if guess % _GUESSES_BETWEEN_PAUSES == 0:
                yield
        if rival is move or _is_settled(loss):
            break
    if loss.value <= 0:
        return Verdict(outcome.value, move)
    is_clear = loss.value >= WORTH_MENTIONING and loss.value > CLEARLY * loss.error
    # Whether a challenge pays turns on the other player's nerve, which no view shows.
    is_a_guess = CHALLENGE in (move, rival)
    mistake = is_clear and not is_a_guess
    if mistake and rival is not None and view.turn == view.seat and is_duel(view):
        mistake = yield from _expert_agrees(Duel(view, chance), [move, rival], budget)
    return Verdict(outcome.value, rival, loss.value, loss.error, mistake)


def _expert_agrees(duel: Duel, moves: list[Move], budget: int) -> Work[bool]:
    """A card saved for a run looks wasted in playouts that then play like `sharp`."""
    loss = Mean()
    for guess in range(budget):
        made, rival = duel.outcomes(moves, guess)
        loss.add(rival - made)
        if guess % _GUESSES_BETWEEN_PAUSES == 0:
            yield
    return loss.value >= WORTH_MENTIONING / 2


def _is_settled(loss: Mean) -> bool:
    if loss.value + loss.error / 2 < WORTH_MENTIONING:
        return True
    return loss.value >= WORTH_MENTIONING and loss.value > _BEYOND_DOUBT * loss.error


def _likely_best(view: View, trials: Trials, budget: int) -> Work[Move | None]:
    """Drop the worse half of the moves until one is left, with equal work at each stage."""
    moves = options(view)
    totals = dict.fromkeys(moves, 0.0)
    horizon = _SHORT_HORIZON + _SHORT_HORIZON_PER_EXTRA_SEAT * (len(view.scores) - 2)
    stages = ceil(log2(len(moves)))
    for _ in range(stages):
        playouts = _SHORT_PLAYOUTS_PER_BUDGET * budget / max(stages, 2)
        for guess in range(ceil(playouts / len(moves))):
            for move, outcome in zip(moves, trials.outcomes(moves, horizon), strict=True):
                totals[move] += outcome
            if guess * len(moves) % (4 * _GUESSES_BETWEEN_PAUSES) < len(moves):
                yield
        moves = sorted(moves, key=lambda move: -totals[move])[: ceil(len(moves) / 2)]
    return moves[0]
