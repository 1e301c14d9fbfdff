"""The one judge of moves, which `expert`, the hints and the review all ask.

It starts from the evaluator's opinion. Playouts refine that: the hidden cards are dealt many times
over, and every move is tried in each deal.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import log, sqrt
from typing import Final, final

from lastcard.bots.dealer import Dealer
from lastcard.bots.evaluator import Evaluator, Value, logistic, sensible
from lastcard.bots.match import Match
from lastcard.bots.network import network_name, network_named
from lastcard.bots.playouts import Playouts, SameLuck
from lastcard.bots.styles import any_styles
from lastcard.bots.tactics import fewest_cards
from lastcard.bots.tells import in_play
from lastcard.bots.world import World, hidden_in
from lastcard.engine.chance import Chance
from lastcard.engine.legal import turn_moves
from lastcard.engine.moves import CHALLENGE, Move
from lastcard.engine.view import View

# The evaluator's opinion counts as this many playouts.
_PRIOR: Final = 18.0
# The standard error of that opinion, in log-odds.
_DOUBT: Final = 0.1
_MOST_CANDIDATES: Final = 6
_DEALS_BETWEEN_CUTS: Final = 8
# A move is dropped when it trails the leader by this many standard errors.
_CLEARLY: Final = 2.0
# Playouts overturn most when an opponent has few cards, so this over that number is added at first.
_AT_FIRST: Final = 5.0


@dataclass(frozen=True)
class Estimate:
    """The chance of winning the game, from 0 to 1, its standard error, and that of the round."""

    chance: float
    error: float
    round_chance: float


@final
class _Tried:
    """All that is known of one move."""

    def __init__(self, value: Value, match: Match | None) -> None:
        self.value: Final = value
        self.first: Final = value.game_chance(match)
        # By deal, the chance of the game that its playout gave.
        self.outcomes: Final[dict[int, float]] = {}
        self.game = _PRIOR * self.first
        self.this_round = _PRIOR * value.round_chance()

    def chance(self) -> float:
        return self.game / (_PRIOR + len(self.outcomes))

    def doubt(self) -> float:
        """The variance that the first opinion brings to the totals."""
        error = 0.0 if self.value.certain else _PRIOR * _DOUBT * self.first * (1.0 - self.first)
        return error * error


@final
class Judge:
    """For one view of a round that is not over. None stands for making no move."""

    def __init__(self, view: View, chance: Chance) -> None:
        edition, seats = view.edition, len(view.scores)
        self._view: Final = view
        self._chance: Final = chance
        self._dealer: Final = Dealer(view)
        # The evaluator reads no hidden card, so any deal serves for its first opinions.
        state = self._dealer.any_deal(chance)
        play = view.last_play() if view.debts and view.debts[0].challengeable else None
        before = 0 if play is None else in_play(play.top, play.color)
        open_hands = view.open_hands is not None
        self._now: Final = World(state, self._dealer.tells, hidden_in(state), open_hands, before)
        self._evaluator: Final = Evaluator(
            edition, seats, network_named(network_name(edition, seats))
        )
        self._match: Final = (
            None if edition.target is None else Match(edition, view.scores, view.seat)
        )
        self._luck: SameLuck | None = None
        self._tried: Final[dict[Move | None, _Tried]] = {}
        self._deals = 0
        self._shifts: tuple[float, float] | None = None

    def estimate(self, move: Move | None) -> Estimate:
        """Among equal players. On the seat's turn, None gets the chances of its best move."""
        tried = self._of(move)
        game_shift, round_shift = self._among_equals()
        count, mean = _PRIOR + len(tried.outcomes), tried.chance()
        spread = sum([(outcome - mean) * (outcome - mean) for outcome in tried.outcomes.values()])
        error = sqrt(tried.doubt() + spread) / count
        return Estimate(
            _shifted(mean, game_shift), error, _shifted(tried.this_round / count, round_shift)
        )

    def loss(self, move: Move | None, better: Move | None) -> tuple[float, float]:
        """How much less one move's chance is than another's, and the standard error of that."""
        gap = self.estimate(better).chance - self.estimate(move).chance
        return gap, _error_between(self._of(move), self._of(better))

    def winning_run(self, move: Move) -> list[Move]:
        """Plays that begin with this one and empty the hand, whatever anyone does; or none."""
        return self._evaluator.winning_run(self._now, self._view.seat, move)

    def play_out(self, moves: Sequence[Move | None], count: int) -> None:
        """Try each of these moves in so many more deals."""
        view, now, chance = self._view, self._now, self._chance
        luck = self._luck = self._luck or SameLuck(chance, now.state.seats)
        playouts = Playouts(self._evaluator, self._match, view.seat, luck)
        candidates = list(dict.fromkeys([self._of(move) for move in moves]))
        for _ in range(count):
            world = World(
                self._dealer.deal(chance), now.tells, now.hidden, now.open_hands, now.before
            )
            styles = any_styles(chance, now.state.seats, view.seat)
            luck.renew()
            self._deals += 1
            for tried in candidates:
                value = tried.value
                if value.certain and self._match is None:
                    game = this_round = tried.first
                else:
                    game, this_round = playouts.outcome(world, styles, value.move)
                tried.outcomes[self._deals] = game
                tried.game += game
                tried.this_round += value.round_chance() if value.certain else this_round

    def best(self, budget: int = 0, out_of_time: Callable[[], bool] | None = None) -> Move:
        """The move for the seat's turn, after about `budget` playouts among the likeliest."""
        state, seat = self._now.state, self._view.seat
        moves = list(sensible(self._now, seat, turn_moves(state, seat)))
        if moves[-1] is CHALLENGE and self._is_known_to_be_honest():
            moves.pop()
        moves = sorted(moves, key=lambda move: -self._of(move).chance())[:_MOST_CANDIDATES]
        deals = 0
        while budget > 0 and not (out_of_time is not None and out_of_time()):
            if deals % _DEALS_BETWEEN_CUTS == 0:
                moves = self._contenders(moves, deals)
                if len(moves) == 1:
                    break
            self.play_out(moves, 1)
            budget, deals = budget - len(moves), deals + 1
        return max(moves, key=lambda move: self._of(move).chance())

    def _is_known_to_be_honest(self) -> bool:
        state, accused = self._now.state, self._view.last_play().seat
        known = self._now.known(self._view.seat, accused)
        return known.size == state.hands[accused].size and not state.bluffed

    def _contenders(self, moves: list[Move], deals: int) -> list[Move]:
        leader = self._of(max(moves, key=lambda move: self._of(move).chance()))
        errors = _CLEARLY + _AT_FIRST / max(fewest_cards(self._view), 1) / (1.0 + deals / _PRIOR)
        kept: list[Move] = []
        for move in moves:
            tried = self._of(move)
            gap = leader.chance() - tried.chance()
            if tried is leader or gap < errors * _error_between(tried, leader):
                kept.append(move)
        return kept

    def _of(self, move: Move | None) -> _Tried:
        view = self._view
        if move not in self._tried:
            if move is None and view.turn == view.seat:
                self._tried[move] = self._of(self.best())
            else:
                value = self._evaluator.value(self._now, view.seat, move)
                if move is not None and self.winning_run(move):
                    value.wins_for_certain()
                self._tried[move] = _Tried(value, self._match)
        return self._tried[move]

    def _among_equals(self) -> tuple[float, float]:
        """What that adds to the log-odds of the game and the round, alike for every move."""
        if self._shifts is None:
            usual = self._of(None)
            if usual.value.certain:
                # The network has no opinion of a round that is decided.
                others = [t for t in map(self._of, self._view.legal) if not t.value.certain]
                usual = max(others, key=lambda tried: tried.first, default=usual)
            shift = usual.value.shift()
            game = usual.value.game_chance(self._match, shift)
            self._shifts = _log_odds(game) - _log_odds(usual.first), shift
        return self._shifts


def _error_between(first: _Tried, second: _Tried) -> float:
    """In a deal that both met they had the same luck, so only their difference is noise."""
    if first is second:
        return 0.0
    gap, spread, shared = first.chance() - second.chance(), first.doubt() + second.doubt(), 0
    for deal, outcome in first.outcomes.items():
        if deal in second.outcomes:
            surprise = outcome - second.outcomes[deal] - gap
            spread, shared = spread + surprise * surprise, shared + 1
    return sqrt(spread) / (_PRIOR + shared)


def _log_odds(chance: float) -> float:
    return log(max(chance, 1e-12) / max(1.0 - chance, 1e-12))


def _shifted(chance: float, shift: float) -> float:
    return logistic(_log_odds(chance) + shift) if 0.0 < chance < 1.0 else chance
