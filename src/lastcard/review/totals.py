"""Each seat's losses added up, and its result split into play and luck."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict

from lastcard.bots.judge import Judge
from lastcard.bots.match import match_chance
from lastcard.engine.chance import Chance
from lastcard.engine.game import Game
from lastcard.engine.moves import CATCH
from lastcard.engine.view import View
from lastcard.engine.walking import Position
from lastcard.review.turns import Decision, Turn


class Totals(TypedDict):
    """All but the two counts are in chance of winning the game."""

    decisions: int
    mistakes: int
    lost: float
    error_rate: float
    start: float
    end: float
    # An even share of what the other sides lost, less what its own side did, missed calls included.
    play: float
    # The rest of the way from `start` to `end`.
    luck: float


@dataclass(frozen=True)
class MissedCall:
    """A seat that was caught, its side, and the chance that it lost by that."""

    seat: int
    team: tuple[int, ...]
    loss: float


def missed_calls(walk: Iterable[Position]) -> list[MissedCall]:
    missed: list[MissedCall] = []
    before: View | None = None
    for game, _, upcoming in walk:
        if before is not None:
            loss = _chance(before) - _chance(game.view(before.seat))
            team = game.edition.team_of(before.seat, len(game.players))
            missed.append(MissedCall(before.seat, team, max(loss, 0.0)))
            before = None
        if upcoming is not None and upcoming[1] is CATCH and game.caller is not None:
            before = game.view(game.caller)
    return missed


def chances_at_deal(game: Game) -> list[float]:
    """By seat, before any card is seen. The game must be between rounds, or just dealt."""
    return [match_chance(game.edition, game.scores, seat) for seat in range(len(game.players))]


def chances_now(game: Game) -> list[float]:
    seats = range(len(game.players))
    if game.over:
        return [float(seat in game.winners) for seat in seats]
    if game.round_over:
        return chances_at_deal(game)
    return [_chance(game.view(seat)) for seat in seats]


def _chance(view: View) -> float:
    return Judge(view, Chance(0)).estimate(None).chance


def totals_of(
    turns: Iterable[Turn], missed: list[MissedCall], starts: list[float], ends: list[float]
) -> list[Totals]:
    """By seat. `play` and `luck` are right only if the turns are everybody's."""
    decisions, seats = [turn for turn in turns if isinstance(turn, Decision)], len(starts)
    plays = [0.0] * seats
    losses = [(d.view.edition.team_of(d.seat, seats), d.loss) for d in decisions]
    for team, loss in losses + [(call.team, call.loss) for call in missed]:
        for seat in range(seats):
            plays[seat] += loss * (-1 if seat in team else len(team) / (seats - len(team)))
    totals: list[Totals] = []
    for seat, (start, end, play) in enumerate(zip(starts, ends, plays, strict=True)):
        own = [decision for decision in decisions if decision.seat == seat]
        lost = sum(decision.loss for decision in own)
        totals.append(
            Totals(
                decisions=len(own),
                mistakes=sum(decision.mistake for decision in own),
                lost=round(lost, 4),
                error_rate=round(lost / max(len(own), 1), 5),
                start=round(start, 4),
                end=round(end, 4),
                play=round(play, 4),
                luck=round(end - start - play, 4),
            )
        )
    return totals
