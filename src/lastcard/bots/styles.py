"""The kinds of opponent that the judge reckons with, in training and in playouts."""

from __future__ import annotations

from typing import Final

from lastcard.bots.beliefs import Beliefs
from lastcard.bots.choices import best_of
from lastcard.bots.evaluator import Evaluator
from lastcard.bots.sharp import bluff_given, ratings
from lastcard.bots.tells import WILDS
from lastcard.bots.weights import weights_for
from lastcard.bots.world import World
from lastcard.engine.cards import COLOR_TRAITS, WILD_TRAITS, color_place, color_trait
from lastcard.engine.chance import Chance
from lastcard.engine.compiling import i64
from lastcard.engine.legal import is_open_to_jumps, jump_moves, turn_moves
from lastcard.engine.moves import CHALLENGE, DRAW, PASS, Move

SHARP: Final = 0
# Any card that fits, and a challenge now and then.
CARELESS: Final = 1
# As `sharp`, but it bluffs whenever the next seat is short of cards, and challenges half the time.
BOLD: Final = 2
JUDGE: Final = 3

MIX: Final = [*[SHARP] * 13, *[CARELESS] * 2, *[BOLD] * 2, *[JUDGE] * 3]
_CARELESS_CHALLENGES: Final = 0.15
_BOLD_CHALLENGES: Final = 0.5
_SHORT_OF_CARDS: Final = 4


def any_styles(chance: Chance, seats: int, judge: int) -> list[int]:
    """By seat, for a table with the judge in one of them."""
    return [JUDGE if seat == judge else MIX[chance.below(len(MIX))] for seat in range(seats)]


def styled_move(world: World, seat: i64, style: int, evaluator: Evaluator) -> Move:
    """The turn of a seat that goes by its own hand alone."""
    state = world.state
    moves = turn_moves(state, seat)
    last = moves[-1]
    if len(moves) == 1:
        return last
    if style == JUDGE:
        return evaluator.best(world, seat, moves).move or last
    if style != SHARP and last is CHALLENGE:
        nerve = _BOLD_CHALLENGES if style == BOLD else _CARELESS_CHALLENGES
        return last if state.chance.uniform() < nerve else moves[0]
    if style == CARELESS:
        plays = len(moves) - (last is DRAW or last is PASS)
        return moves[int(state.chance.uniform() * float(plays))]
    if style == BOLD and state.hands[state.after(seat)].size <= _SHORT_OF_CARDS:
        bluffs = [
            m for m in moves if m.card is not None and state.powers[m.card.index].may_be_bluff
        ]
        moves = tuple(bluffs) or moves
    return _sharp_move(world, seat, moves)


def _sharp_move(world: World, seat: i64, moves: tuple[Move, ...]) -> Move:
    state = world.state
    lacked = [[_lacked(world, each)] * state.hands[each].size for each in range(state.seats)]
    open_hands = state.sorted_hands() if world.open_hands else None
    beliefs, bluff = Beliefs(world.hidden, state.hands[seat], lacked, open_hands), 0.0
    if moves[-1] is CHALLENGE:
        accused = (seat - state.direction) % state.seats
        bluff = bluff_given(beliefs.chance_of_none(accused, world.before & COLOR_TRAITS))
    weights = weights_for(state.edition)
    return best_of(moves, ratings(world.outlook(seat), moves, beliefs, weights, bluff))


def _lacked(world: World, seat: i64) -> int:
    """The clue that `sharp` most often has: the seat has just failed to follow this colour."""
    state, tells = world.state, world.tells[seat]
    color = color_trait(state.color)
    if not state.edition.must_play or tells.may_hold(color_place(color), 1):
        return 0
    return color | tells.lacks | (i64(0) if tells.may_hold(WILDS, 1) else WILD_TRAITS)


def someone_jumps(world: World) -> bool:
    """Let the first seat that can jump in do so, unless its card would move the hands."""
    state = world.state
    if not is_open_to_jumps(state) or state.powers[state.top.index].moves_hands:
        return False
    seat = state.after(state.reached)
    while seat != state.reached:
        ways = jump_moves(state, seat)
        if ways:
            world.make(seat, ways[0])
            return True
        seat = state.after(seat)
    return False
