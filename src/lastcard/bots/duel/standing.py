"""Who is ahead in a duel that is not over, with both hands in sight."""

from math import exp
from typing import Final

from lastcard.bots.duel.network import FEATURES, ONE, Inputs, Network
from lastcard.bots.duel.onlooker import Onlooker
from lastcard.bots.duel.shapes import SHAPE, add_shape, band, flag
from lastcard.bots.duel.signs import sign
from lastcard.bots.duel.sorts import Sorts
from lastcard.engine.cards import COLOR_TRAITS, WILD_TRAITS, color_trait
from lastcard.engine.compiling import i64
from lastcard.engine.legal import matching_traits
from lastcard.engine.round import Round

_LOG_ODDS: Final = 0.3 / ONE


def chance_in_duel(onlooker: Onlooker, me: i64, sorts: Sorts, network: Network) -> float:
    """For a moment at which nobody has yet to draw, or to play what they drew."""
    state, inputs = onlooker.state, Inputs(network)
    mine, theirs, color = state.hands[me], state.hands[1 - me], color_trait(state.color)
    # The two players don't play alike, so each has features of its own for either's turn.
    first: i64 = 0 if state.reached == me else FEATURES // 2
    inputs.add(first, band(mine.size), band(theirs.size - 1))
    inputs.add(first + 1, 0, state.duds)
    in_color = onlooker.unseen(me, color) - theirs.of_color(color)
    supply = max(onlooker.all_unseen(me) - theirs.size, 1)
    inputs.add(first + 2, 30 * in_color // supply, 0)
    wilds = onlooker.hidden.wilds() - mine.wilds() - theirs.wilds()
    inputs.add(first + 3, 0, 50 * wilds // supply)
    signs = onlooker.signs(1 - me)
    each: i64 = 1
    while each < COLOR_TRAITS:
        ours, others = mine.of_color(each), theirs.of_color(each)
        inputs.add(first + 4, min(ours, 3) + flag(each & color, 4), min(others, 3))
        inputs.add(first + 5, sign(signs, each), flag(ours, 1) + flag(others, 2))
        each <<= 1
    _add_hand(inputs, first + 6, state, me, sorts)
    _add_hand(inputs, first + 8 + SHAPE, state, 1 - me, sorts)
    return 1.0 / (1.0 + exp(-_LOG_ODDS * float(inputs.output())))


def _add_hand(inputs: Inputs, first: i64, state: Round, seat: i64, sorts: Sorts) -> None:
    hand, color = state.hands[seat], color_trait(state.color)
    fitting = matching_traits(state.top, state.color)
    symbol = fitting & ~WILD_TRAITS & ~COLOR_TRAITS
    playable = hand.symbols_in(color) | hand.symbols_in(COLOR_TRAITS) & symbol
    row = flag(playable & sorts.numbers, 1) + flag(playable & sorts.skips, 2)
    row += flag(playable & sorts.attacks, 4) + flag(hand.colors_of(symbol) & ~color, 8)
    inputs.add(first, row, 0)
    inputs.add(first + 1, band(hand.size), 0)
    add_shape(inputs, first + 2, hand, sorts, color, fitting, 0)
