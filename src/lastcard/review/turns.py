"""Which moves are judged, and the verdict on one of them, from its seat's view alone."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypedDict

from lastcard.bots.judge import Judge
from lastcard.bots.match import Match
from lastcard.engine.chance import Chance
from lastcard.engine.moves import CATCH, CHALLENGE, UNO, Move
from lastcard.engine.view import View
from lastcard.engine.walking import Position
from lastcard.review.reasons import Details, Reason, reason_for
from lastcard.work import Work

BUDGET = 64

# Losses, as shares of what the round is worth. The second is well below the first, so that the
# seed of the playouts seldom decides a verdict.
_SUSPECT, _MISTAKE = 0.05, 0.03
_WORTH_SHOWING = 0.02
# In standard errors. Stopping early takes more evidence, since there is a look after each batch.
_CLEARLY = 2.0
_BEYOND_DOUBT = 2.5
_DEALS_A_BATCH = 8

# So that a match that is as good as decided doesn't make much of nothing.
_LEAST_STAKE = 0.05


@dataclass(frozen=True)
class Moment:
    """A move that is to be judged, with its line in the record."""

    line: int
    round: int
    view: View
    move: Move


@dataclass(frozen=True)
class Turn:
    """A move, and its seat's chances of the game and of the round after it, before any draw."""

    line: int
    round: int
    seat: int
    move: Move
    chance: float
    round_chance: float


class Choice(TypedDict):
    """What a `Decision` adds to its turn, as plain data."""

    best: str | None
    loss: float
    error: float
    round_loss: float
    mistake: bool
    reason: str | None
    details: Details


@dataclass(frozen=True)
class Decision(Turn):
    """A turn with a choice. `best` is None where it was better not to jump in."""

    best: Move | None
    loss: float
    error: float
    # In a match, the best move may be the worse one for the round.
    round_loss: float
    mistake: bool
    # Every clear loss has one, whether or not it is large enough to be a mistake.
    reason: Reason | None
    view: View = field(repr=False)

    def data(self) -> Choice:
        return {
            "best": None if self.best is None else self.best.text,
            "loss": round(self.loss, 4),
            "error": round(self.error, 4),
            "round_loss": round(self.round_loss, 4),
            "mistake": self.mistake,
            "reason": self.reason.name if self.reason else None,
            "details": self.reason.details() if self.reason else {},
        }


def options(view: View) -> list[Move | None]:
    """What the seat is choosing between. Out of turn it may also do nothing, which is None."""
    moves: list[Move | None] = [move for move in view.legal if move not in (UNO, CATCH)]
    return moves if view.turn == view.seat else [*moves, None]


def moments_in(
    walk: Iterable[Position], lines: Iterable[int], seats: Container[int]
) -> Iterator[Moment]:
    """`lines` numbers the line that follows each position.

    Calls and catches are races, and draws that can only be paid or carried on are no turns.
    """
    for line, (game, _, upcoming) in zip(lines, walk, strict=False):
        if upcoming is not None and upcoming[0] in seats and upcoming[1] not in (UNO, CATCH):
            view = game.view(upcoming[0])
            if len(options(view)) > 1 or not (view.debts or view.drawing_to_match):
                yield Moment(line, game.round_number, view, upcoming[1])


def judged(moment: Moment, seed: int, budget: int) -> Work[Turn]:
    view, move = moment.view, moment.move
    # With luck of its own, a turn is judged alike whatever else is reviewed or followed it.
    judge = Judge(view, Chance(f"{seed} {moment.round} {view.action_count}"))
    moves = options(view)
    yield
    # A move that goes out for certain needs no better one, whatever points are guessed to follow.
    rivals = [move] if judge.winning_run(move) else moves
    best = max(rivals, key=lambda each: (judge.estimate(each).chance, each is move))
    stake = _stake(view) if best is not move else 1.0
    # The evaluator, which no seed can change, finds the suspects. Playouts must then bear it out.
    is_suspect = judge.loss(move, best)[0] >= _SUSPECT * stake
    if is_suspect:
        yield from _play_out(judge, move, best, _MISTAKE * stake, budget)
    made = judge.estimate(move)
    turn = (moment.line, moment.round, view.seat, move, made.chance, made.round_chance)
    if len(moves) == 1:
        return Turn(*turn)
    best = best if judge.loss(move, best)[0] > 0 else move
    loss, error = judge.loss(move, best)
    # Whether a challenge pays turns on the other player's nerve, which no view shows.
    mistake = is_suspect and loss >= _MISTAKE * stake and CHALLENGE not in (move, best)
    is_clear = mistake or loss >= max(_WORTH_SHOWING * stake, _CLEARLY * error)
    reason = (reason_for(view, best, move) or Reason("best_odds")) if is_clear else None
    round_loss = judge.estimate(best).round_chance - made.round_chance
    return Decision(*turn, best, loss, error, round_loss, mistake, reason, view)


def _play_out(judge: Judge, move: Move, best: Move | None, limit: float, most: int) -> Work[None]:
    """Play both moves out until the loss is plainly on one side of the limit."""
    for done in range(0, most, _DEALS_A_BATCH):
        judge.play_out([move, best], min(_DEALS_A_BATCH, most - done))
        loss, error = judge.loss(move, best)
        if done and abs(loss - limit) > _BEYOND_DOUBT * error:
            return
        yield


def costliest(turns: Iterable[Turn]) -> list[Decision]:
    """The clear losses: mistakes first, and then by size."""
    losses = [turn for turn in turns if isinstance(turn, Decision) and turn.reason]
    return sorted(losses, key=lambda each: (not each.mistake, -each.loss))


def _stake(view: View) -> float:
    """How much more chance of the game the seat has if it wins this round than if it loses."""
    if view.edition.target is None:
        return 1.0
    return max(Match(view.edition, view.scores, view.seat).stake(), _LEAST_STAKE)
