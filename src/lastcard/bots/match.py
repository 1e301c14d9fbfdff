"""The chance of winning a match: from the scores, and from how a round is expected to end."""

from __future__ import annotations

from math import exp, pow, sqrt
from typing import Final, final

from lastcard.engine.editions import Edition, Scoring
from lastcard.engine.scoring import game_winners, round_points

# The cards that a loser is left with, on average, when they come from a pile or a launcher.
_CARDS_LEFT: Final = 3.6
_CARDS_LEFT_BY_LAUNCHER: Final = 8.0
# Hands are larger than that between two players.
_FOR_TWO: Final = 1.45
# How steeply a lead tells between two sides. If the lowest score wins, it counts for less with
# each round to come, as if there were this many more. `benchmarks/calibration.py` checks these.
_SLOPE: Final = 1.9
_SLOPE_IF_LOWEST_WINS: Final = 1.3
_MORE_ROUNDS: Final = 1.7
# However close a side is to the target it must still win a round, so it needs at least this much.
_LEAST_NEED: Final = 0.55
# The points left in a hand over their mean, at the middle of each eighth of their range.
_SPREAD: Final = [0.13, 0.3, 0.48, 0.68, 0.92, 1.22, 1.67, 2.6]
_LIKELY_WINNERS: Final = 2
# Of the rounds lost while an opponent holds one card, about this share end before the seat moves.
_LOST_AT_ONCE: Final = 0.55


def match_chance(edition: Edition, scores: tuple[int, ...], seat: int) -> float:
    """Between rounds, among equal players. It is 1 or 0 once the match is decided."""
    if edition.target is None:
        return len(edition.team_of(seat, len(scores))) / len(scores)
    return Match(edition, scores, seat).chance(scores)


@final
class Match:
    def __init__(self, edition: Edition, scores: tuple[int, ...], seat: int) -> None:
        assert edition.target is not None
        self._edition: Final = edition
        self._target: Final = edition.target
        self._scores: Final = scores
        self._seat: Final = seat
        self._team: Final = edition.team_of(seat, len(scores))
        self._sides: Final = len(scores) // len(self._team)
        cards = _CARDS_LEFT if edition.launcher is None else _CARDS_LEFT_BY_LAUNCHER
        cards *= _FOR_TWO if len(scores) == 2 else 1.0
        a_card = sum([card.points for card in edition.deck]) / len(edition.deck)
        # The points that a side that loses a round is left with, on average.
        self._loss: Final = cards * a_card * len(self._team)

    def chance(self, scores: tuple[int, ...]) -> float:
        most, lowest_wins = max(scores), self._edition.scoring is Scoring.OWN_HAND
        if most >= self._target:
            return float(self._seat in game_winners(self._edition, scores, scores.index(most)))
        if lowest_wins:
            rounds = (self._target - most) / self._loss + _MORE_ROUNDS
            scale = _SLOPE_IF_LOWEST_WINS * sqrt((self._sides - 1) / rounds) / self._loss
            logs = [scale * (most - scores[side]) for side in range(self._sides)]
        else:
            # A race, in which the wins that a side needs vary as their square root.
            win = self._loss * (self._sides - 1)
            needs = [(self._target - scores[side]) / win for side in range(self._sides)]
            slope = _SLOPE * pow(self._sides - 1, 0.15)
            logs = [-slope * sqrt(sqrt(need * need + _LEAST_NEED * _LEAST_NEED)) for need in needs]
        highest = max(logs)
        odds = [exp(each - highest) for each in logs]
        return odds[self._seat % self._sides] / sum(odds)

    def after(self, worth: list[int], winner: int) -> float:
        """Once the round has ended with these points in the hands."""
        points = round_points(self._edition, worth, winner)
        return self.chance(tuple([self._scores[s] + points[s] for s in range(len(points))]))

    def stake(self) -> float:
        """How much more chance the seat has after the best end to a usual round than the worst."""
        seats = len(self._scores)
        worth = [int(self._loss) // len(self._team)] * seats
        chances = [self.after(worth, winner) for winner in range(seats)]
        return max(chances) - min(chances)

    def if_won(self, counts: list[int], points: float) -> float:
        """`points` are expected in the other hands, which now hold these numbers of cards."""
        return self._expected(self._shared(counts, points, self._seat), self._seat, None)

    def if_lost(
        self, counts: list[int], own: float, others: float, held: int, certain: bool
    ) -> float:
        """`own` points are expected in the side's hands, and `others` in the other losers'.

        The seat holds `held` points now, and is left with just those if a last card comes next.
        """
        rivals = sorted([(counts[s], s) for s in range(len(counts)) if s not in self._team])
        at_once = 0.0
        if held and rivals[0][0] == 1 and len(self._team) == 1:
            at_once = 1.0 if certain else _LOST_AT_ONCE
            own = max(own - at_once * held, 0.0) / (1.0 - _LOST_AT_ONCE)
        total = weights = 0.0
        for count, winner in rivals[:_LIKELY_WINNERS]:
            means, weight = self._shared(counts, others, winner), 1.0 / (count + 1.0)
            for seat in self._team:
                means[seat] = own / len(self._team)
            total += weight * (1.0 - at_once) * self._expected(means, winner, None)
            if at_once:
                total += weight * at_once * self._expected(means, winner, held)
            weights += weight
        return total / weights

    def _shared(self, counts: list[int], points: float, winner: int) -> list[float]:
        """Among those who are neither this seat's side nor the winner's."""
        apart = self._team + self._edition.team_of(winner, len(counts))
        shares = [0.0 if seat in apart else counts[seat] + 3.0 for seat in range(len(counts))]
        each = points / max(sum(shares), 1.0)
        return [share * each for share in shares]

    def _expected(self, means: list[float], winner: int, own: int | None) -> float:
        total, cases = 0.0, len(_SPREAD)
        for case in range(cases):
            # Each seat goes through the cases in another order, so they don't all do badly at once.
            places = [(case + 3 * seat) % cases for seat in range(len(means))]
            worth = [int(means[seat] * _SPREAD[place] + 0.5) for seat, place in enumerate(places)]
            if own is not None:
                worth[self._seat] = own
            total += self.after(worth, winner)
        return total / cases
