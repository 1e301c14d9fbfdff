"""Playing an imagined round to its end, again and again."""

from __future__ import annotations

from typing import Final, final

from lastcard.bots.tactics import Outlook, appeal
from lastcard.bots.weights import Weights
from lastcard.engine.cards import Card
from lastcard.engine.chance import Chance, take_at
from lastcard.engine.editions import Scoring
from lastcard.engine.effects import step
from lastcard.engine.launcher import Launcher
from lastcard.engine.legal import turn_moves
from lastcard.engine.moves import Move
from lastcard.engine.round import NOBODY, Round
from lastcard.engine.scoring import hand_worth, round_points

# What happens later than this has little to do with the move being tried.
_HORIZON: Final = 60
_BIG_ROUND_POINTS: Final = 300.0


@final
class _Tape:
    """Random numbers that can be heard again from the start."""

    def __init__(self, source: Chance) -> None:
        self._source: Final = source
        self.numbers: list[float] = []
        self.place = 0

    def next(self) -> float:
        place = self.place
        self.place = place + 1
        if place == len(self.numbers):
            self.numbers.append(self._source.uniform())
        return self.numbers[place]


@final
class SameLuck(Chance):
    """Gives every move tried the same cards and launches, so that luck cancels out between them."""

    def __init__(self, source: Chance) -> None:
        super().__init__()
        self._cards: Final = _Tape(source)
        self._presses: Final = _Tape(source)
        self._whims: Final = _Tape(source)

    def rewind(self) -> None:
        self._cards.place = self._presses.place = self._whims.place = 0

    def renew(self) -> None:
        self._cards.numbers, self._presses.numbers, self._whims.numbers = [], [], []

    def uniform(self) -> float:
        return self._whims.next()

    def cards_fired(self, launcher: Launcher, duds: int) -> int:
        return launcher.cards_fired(duds, self._presses.next())

    def take(self, supply: list[Card]) -> Card:
        return take_at(supply, int(self._cards.next() * float(len(supply))))


def play_out(state: Round, me: int, move: Move, weights: Weights, careless: bool) -> float:
    """Make the move and play on; how well it ends for `me`, from 0 to 1.

    Each seat goes by its own hand alone. `careless` opponents play at random.
    """
    step(state, me, move)
    for _ in range(_HORIZON):
        if state.winner != NOBODY:
            break
        seat = state.mover()
        moves = turn_moves(state, seat)
        if len(moves) == 1:
            step(state, seat, moves[0])
        elif careless and seat != me:
            step(state, seat, moves[int(state.chance.uniform() * float(len(moves)))])
        else:
            step(state, seat, _by_rule_of_thumb(state, seat, moves, weights))
    if state.winner == NOBODY:
        return _prospects(state, me)
    if state.edition.target is not None:
        return _match_outcome(state, me)
    return 1.0 if state.winner == me else 0.0


def _by_rule_of_thumb(state: Round, seat: int, moves: tuple[Move, ...], weights: Weights) -> Move:
    counts = [len(hand) for hand in state.hands]
    outlook = Outlook(state.edition, seat, state.hands[seat], counts, state.direction, state.color)
    best, best_score = moves[0], -1e9
    for move in moves:
        score = appeal(outlook, move, weights)
        if score > best_score:
            best, best_score = move, score
    return best


def _prospects(state: Round, me: int) -> float:
    """A rough chance of winning an unfinished round, from the sizes of the hands."""
    mine = total = 0.0
    for seat in range(state.seats):
        size = float(len(state.hands[seat]) + 8)
        strength = 1.0 / (size * size)
        total += strength
        if seat == me:
            mine = strength
    return mine / total


def _match_outcome(state: Round, me: int) -> float:
    """In a match, points count: mine against the others' average."""
    edition = state.edition
    points = round_points(
        edition, [hand_worth(edition, hand) for hand in state.hands], state.winner
    )
    lead = float(points[me]) - float(sum(points) - points[me]) / float(state.seats - 1)
    if edition.scoring is Scoring.OWN_HAND:
        lead = -lead
    even = 1.0 / float(state.seats)
    return max(0.0, min(1.0, even + lead / _BIG_ROUND_POINTS))
