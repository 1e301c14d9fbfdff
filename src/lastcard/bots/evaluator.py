"""The one learned evaluator: what a move is worth to a seat, at first sight."""

from __future__ import annotations

from math import exp
from typing import Final, final

from lastcard.bots.features import Position
from lastcard.bots.match import Match
from lastcard.bots.network import AMONG_EQUALS, OTHER_POINTS, OWN_POINTS, POINTS_WON, WIN, Network
from lastcard.bots.roles import roles_for
from lastcard.bots.tactics import CLOSE_TO_WINNING, NEARLY_EMPTY
from lastcard.bots.world import World
from lastcard.engine.cards import COLORS, color_trait
from lastcard.engine.chance import Chance
from lastcard.engine.compiling import i64
from lastcard.engine.editions import Edition
from lastcard.engine.legal import is_open_to_jumps, turn_moves
from lastcard.engine.moves import DRAW, PASS, Move
from lastcard.engine.public import NOBODY, mover
from lastcard.engine.scoring import hand_worth

# With this many cards it plays whenever it can. Left to itself it learns to draw most of the deck,
# which wins a little more often, but drags a round out.
_HOARD: Final = 10
_CERTAIN: Final = 100.0
_MOST_POINTS: Final = 2000.0
# The network doesn't tell one number from another. It takes each for the middle one, and about
# this share of those held now are still held when a round is lost.
_MIDDLE_NUMBER: Final = 4.5
_NUMBERS_KEPT: Final = 0.5
# It learned its own points from the judge, which holds more cards than most players do.
_OWN_SHARE: Final = 0.85


@final
class Value:
    """The network's opinion of one move."""

    def __init__(self, network: Network, position: Position, move: Move | None) -> None:
        self.move: Final = move
        self.position: Final = position
        self._network: Final = network
        self._units: Final = network.units(position.cells)
        winner = position.winner()
        self.certain = winner != NOBODY
        if winner == NOBODY:
            log_odds = network.output(self._units, WIN)
        else:
            log_odds = _CERTAIN if position.is_ours(winner) else -_CERTAIN
        self.log_odds = log_odds

    def wins_for_certain(self) -> None:
        self.certain, self.log_odds = True, _CERTAIN

    def round_chance(self, shift: float = 0.0) -> float:
        return float(self.log_odds > 0.0) if self.certain else logistic(self.log_odds + shift)

    def shift(self) -> float:
        """What playing against equals adds to the log-odds."""
        return self._network.output(self._units, AMONG_EQUALS)

    def points(self, which: int) -> float:
        """One of the network's means, in hundreds."""
        return exp(self._network.output(self._units, which))

    def game_chance(self, match: Match | None, shift: float = 0.0) -> float:
        if match is None:
            return self.round_chance(shift)
        position, wins = self.position, self.round_chance()
        counts: list[int] = [hand.size for hand in position.state.hands]
        won = lost = 0.0
        if wins > 0.0:
            won = match.if_won(counts, self._points_given(POINTS_WON, wins))
        if wins < 1.0:
            others = self._points_given(OTHER_POINTS, 1.0 - wins)
            own, held = (
                self._own_points(1.0 - wins),
                hand_worth(position.state.edition, position.hand),
            )
            lost = match.if_lost(counts, own, others, held, self.certain)
        return lost + self.round_chance(shift) * (won - lost)

    def _points_given(self, which: int, chance: float) -> float:
        return min(100.0 * self.points(which) / chance, _MOST_POINTS)

    def _own_points(self, loses: float) -> float:
        hand = self.position.hand
        numbers = [card.points - _MIDDLE_NUMBER for card in hand.cards() if card.number is not None]
        usual = _OWN_SHARE * self._points_given(OWN_POINTS, loses)
        return max(usual + _NUMBERS_KEPT * sum(numbers), 0.0)


@final
class Evaluator:
    def __init__(self, edition: Edition, seats: int, network: Network) -> None:
        self.network: Final = network
        self._roles: Final = roles_for(edition, seats)

    def value(self, world: World, seat: i64, move: Move | None) -> Value:
        return Value(self.network, Position(world, self._roles, seat, move), move)

    def winning_run(self, world: World, seat: i64, move: Move) -> list[Move]:
        """Plays that begin with this one and empty the hand, whatever anyone does; or none."""
        card, state = move.card, world.state
        if card is None or not card.traits & self._roles.run_starts(state.hands[seat]):
            return []
        # The luck decides only what the others draw.
        world = world.copy(Chance(0))
        world.make(seat, move)
        state, power = world.state, state.powers[card.index]
        if state.went_out == seat:
            return [move]
        if power.answers or power.moves_hands or (power.may_be_bluff and state.bluffed):
            return []
        while state.debts:
            world.make(mover(state), DRAW)
        twins = world.hidden.cards().count(card) - state.hands[seat].cards().count(card)
        if mover(state) != seat or (twins and is_open_to_jumps(state)):
            return []
        for following in turn_moves(state, seat):
            if rest := self.winning_run(world, seat, following):
                return [move, *rest]
        return []

    def best(self, world: World, seat: i64, moves: tuple[Move, ...]) -> Value:
        """For a playout: of the likely moves, that with the best chance of the round."""
        moves = _likely(world, seat, sensible(world, seat, moves))
        best = self.value(world, seat, moves[0])
        for place in range(1, len(moves)):
            value = self.value(world, seat, moves[place])
            if value.log_odds > best.log_odds:
                best = value
        return best


def sensible(world: World, seat: i64, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """A turn's moves, without those that would only make the round drag."""
    state = world.state
    hand, last = state.hands[seat], moves[-1]
    if len(moves) == 1 or state.debts:
        return moves
    if hand.size >= _HOARD and not state.edition.must_play and (last is DRAW or last is PASS):
        moves = moves[:-1]
    if hand.wilds() and len(state.supply) + len(state.discards) < NEARLY_EMPTY:
        outlook = world.outlook(seat)
        return tuple([move for move in moves if not outlook.is_futile(move)]) or moves
    return moves


def _likely(world: World, seat: i64, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """Until someone is about to go out, a wild card names the hand's longest colour."""
    hand = world.state.hands[seat]
    if not hand.wilds():
        return moves
    for each in world.state.hands:
        if each.size <= CLOSE_TO_WINNING:
            return moves
    longest = COLORS[0]
    for color in COLORS:
        if hand.of_color(color_trait(color)) > hand.of_color(color_trait(longest)):
            longest = color
    return tuple([move for move in moves if move.color is None or move.color is longest])


def logistic(log_odds: float) -> float:
    return 1.0 / (1.0 + exp(-log_odds))
