"""What a hand is made of, as inputs to a network. Moves and standings are both judged by it."""

from __future__ import annotations

from typing import Final

from lastcard.bots.duel.network import Inputs
from lastcard.bots.duel.runs import breadth, openings
from lastcard.bots.duel.sorts import Sorts
from lastcard.engine.cards import COLOR_TRAITS, Card, color_place, color_trait
from lastcard.engine.compiling import i64
from lastcard.engine.hands import Hand, count_bits

# How many features `add_shape` takes.
SHAPE: Final = 12

_BANDS: Final = bytes([0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 9, 9, 10, 10, 10, 11, 11, 11, 11, 11])


def band(size: i64) -> i64:
    """A number of cards as a row: exact while it is small, and then ever rougher."""
    return _BANDS[size] if size < 20 else 10 + size // 10


def add_shape(
    inputs: Inputs, first: i64, hand: Hand, sorts: Sorts, color: i64, fitting: i64, moves: i64
) -> None:
    """With this colour in play and these traits `fitting`. `moves` is 1 if the hand is next."""
    actions, sheds = hand.tally_of(sorts.actions), hand.colors_of(sorts.sheds)
    shed: i64 = 0
    each: i64 = 1
    while each < COLOR_TRAITS:
        length, acting = hand.of_color(each), actions >> 8 * color_place(each) & 255
        row, column = min(length - acting, 7), min(acting, 3)
        if sheds & each:
            shed, column = shed + length, column + 4
        if each == color:
            inputs.add(first, row + 8 * moves, column)
        else:
            inputs.add(first + 1, row, column)
        each <<= 1
    numbers, attacks = hand.count(sorts.numbers), hand.count(sorts.attacks)
    wild_attacks, held = hand.count(sorts.wild_attacks), hand.symbols_in(COLOR_TRAITS)
    inputs.add(first + 2, band(numbers), 0)
    inputs.add(first + 3, 0, hand.count(sorts.skips))
    inputs.add(first + 4, 0, attacks)
    inputs.add(first + 5, 0, hand.wilds() - wild_attacks)
    inputs.add(first + 6, 0, wild_attacks)
    inputs.add(first + 7, 0, numbers - count_bits(held & sorts.numbers))
    starts = openings(hand, sorts)
    inputs.add(first + 8, 2 * moves + flag(starts & fitting, 1), breadth(starts))
    inputs.add(first + 9, moves, flag(hand.colors_of(sorts.attacks) & color, 1))
    # The symbols by which the hand could leave the colour in play.
    bridges = hand.symbols_in(color) & hand.symbols_in(COLOR_TRAITS ^ color)
    plain = count_bits(bridges & sorts.numbers)
    inputs.add(first + 10, min(plain, 3), min(count_bits(bridges) - plain, 2))
    inputs.add(first + 11, band(hand.size - shed), flag(shed, 1))


def rest_after(hand: Hand, card: Card, sheds: bool) -> Hand:
    if not sheds:
        return hand.minus(card)
    for gone in hand.cards(color_trait(card.color)):
        hand = hand.minus(gone)
    return hand


def flag(bits: i64, value: i64) -> i64:
    return value if bits else i64(0)
