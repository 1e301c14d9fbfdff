"""A hand is a value: a bit for each kind of card, so it has no order and tells nothing of its past.

It never changes, so views and imagined rounds share it, and finding what fits takes no search.
A colour is a row with a bit for each symbol, and `Card` says which word holds which row.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, final

from lastcard.engine.cards import CARDS, ROW, Card
from lastcard.engine.compiling import i64, mypyc_attr
from lastcard.engine.moves import Move, Ways

EVERY_TRAIT: Final = -1

# Written out, because only a literal compiles to a constant.
_WHOLE_ROW: Final[i64] = 0x3FFF_FFFF
assert _WHOLE_ROW + 1 == 1 << ROW


@final
@mypyc_attr(free_list_len=1)
class Hand:
    """Start from `EMPTY` or `hand_of`."""

    def __init__(
        self, low: i64, high: i64, wild: i64, size: i64, tally: i64, spare: Hand | None
    ) -> None:
        self._low: Final = low
        self._high: Final = high
        self._wild: Final = wild
        self.size: Final = size
        # How many cards are in each row, a byte for each, from red in the lowest.
        self.tally: Final = tally
        # The cards that are left when one of each kind is taken out.
        self._spare: Final = spare

    def holds(self, card: Card) -> bool:
        colored = self._low & card.low_bit | self._high & card.high_bit
        return colored | self._wild & card.wild_bit != 0

    def has(self, traits: i64) -> bool:
        """Whether any card has one of these traits."""
        colored = self._low & _rows(traits, 1) | self._high & _rows(traits, 4)
        return colored | self._wild & traits >> 4 != 0

    def count(self, traits: i64) -> i64:
        """How many cards have one of these traits."""
        low, high = _rows(traits, 1), _rows(traits, 4)
        count: i64 = 0
        layer: Hand | None = self
        while layer is not None:
            count += count_bits(layer._low & low) + count_bits(layer._high & high)
            count += count_bits(layer._wild & traits >> 4)
            layer = layer._spare
        return count

    def of_color(self, color: i64) -> i64:
        """How many cards have this one colour's trait."""
        shift: i64 = 0 if color == 1 else 8 if color == 2 else 16 if color == 4 else 24
        return self.tally >> shift & 255 if color else i64(0)

    def wilds(self) -> i64:
        return self.tally >> 32

    def colors_of(self, symbols: i64) -> i64:
        """The traits of the colours in which it has one of these symbols."""
        row = symbols >> 4 & _WHOLE_ROW
        low = (1 if self._low & row else 0) | (2 if self._low >> ROW & row else 0)
        return low | (4 if self._high & row else 0) | (8 if self._high >> ROW & row else 0)

    def symbols_in(self, colors: i64) -> i64:
        """The traits of the symbols that it has in one of these colours."""
        low, high = self._low & _rows(colors, 1), self._high & _rows(colors, 4)
        return ((low | high | (low | high) >> ROW) & _WHOLE_ROW) << 4

    def tally_of(self, symbols: i64) -> i64:
        """As `tally`, of the coloured cards with one of these symbols."""
        row = symbols >> 4 & _WHOLE_ROW
        tally: i64 = 0
        layer: Hand | None = self
        while layer is not None:
            tally += count_bits(layer._low & row) | count_bits(layer._low >> ROW & row) << 8
            tally += (
                count_bits(layer._high & row) << 16 | count_bits(layer._high >> ROW & row) << 24
            )
            layer = layer._spare
        return tally

    def plus(self, card: Card) -> Hand:
        spare = self._spare
        if self.holds(card):
            spare = (EMPTY if spare is None else spare).plus(card)
        low, high = self._low | card.low_bit, self._high | card.high_bit
        wild = self._wild | card.wild_bit
        return Hand(low, high, wild, self.size + 1, self.tally + card.tally, spare)

    def plus_all(self, cards: tuple[Card, ...]) -> Hand:
        """As `plus` for each, without the hands in between."""
        low, high, wild, tally, spare = self._low, self._high, self._wild, self.tally, self._spare
        for card in cards:
            if low & card.low_bit | high & card.high_bit | wild & card.wild_bit:
                spare = (EMPTY if spare is None else spare).plus(card)
            low, high, wild = low | card.low_bit, high | card.high_bit, wild | card.wild_bit
            tally += card.tally
        return Hand(low, high, wild, self.size + len(cards), tally, spare)

    def minus(self, card: Card) -> Hand:
        """Without one copy of a card that it holds."""
        low, high, wild, spare = self._low, self._high, self._wild, self._spare
        if spare is None or not spare.holds(card):
            low, high, wild = low ^ card.low_bit, high ^ card.high_bit, wild ^ card.wild_bit
        else:
            spare = spare.minus(card) if spare.size > 1 else None
        return Hand(low, high, wild, self.size - 1, self.tally - card.tally, spare)

    def plays(self, traits: i64, ways: Ways, after: tuple[Move, ...]) -> tuple[Move, ...]:
        """The `ways` of each kind with one of these traits, in order, and then those `after`."""
        wild, high = self._wild & traits >> 4, self._high & _rows(traits, 4)
        low = self._low & _rows(traits, 1)
        # Last first, and two kinds at a time, so that most turns need no new tuple.
        moves = after
        waiting: i64 = -1
        while wild | high | low:
            if wild:
                bit = _highest(wild)
                wild ^= 1 << bit
                bit += 4 * ROW
            elif high:
                bit = _highest(high)
                high ^= 1 << bit
                bit += 2 * ROW
            else:
                bit = _highest(low)
                low ^= 1 << bit
            if waiting < 0:
                waiting = _INDEX_AT[bit]
            else:
                both = ways.of_both(_INDEX_AT[bit], waiting)
                moves, waiting = both + moves if moves else both, -1
        if waiting < 0:
            return moves
        return ways.by_card[waiting] + moves if moves else ways.by_card[waiting]

    def cards(self, traits: i64 = EVERY_TRAIT) -> list[Card]:
        """The cards with one of these traits, sorted."""
        cards: list[Card] = []
        self._list(cards, self._low & _rows(traits, 1), 0)
        self._list(cards, self._high & _rows(traits, 4), 2 * ROW)
        self._list(cards, self._wild & traits >> 4, 4 * ROW)
        return cards

    def _list(self, cards: list[Card], bits: i64, first: i64) -> None:
        while bits:
            card = CARDS[_INDEX_AT[first + _highest(bits & -bits)]]
            bits &= bits - 1
            cards.append(card)
            layer = self._spare
            while layer is not None and layer.holds(card):
                cards.append(card)
                layer = layer._spare

    def count_into(self, out: bytearray, start: i64, places: bytes, counted: Hand) -> None:
        """Turn the counts of the cards in `counted` into those of this hand's.

        A card's count is at the place from `start` that `places` has for its own `place`.
        """
        new, old = self, counted
        while new is not old:
            if new._low != old._low:
                _recount(out, start, places, new._low, old._low, 0)
            if new._high != old._high:
                _recount(out, start, places, new._high, old._high, 2 * ROW)
            if new._wild != old._wild:
                _recount(out, start, places, new._wild, old._wild, 4 * ROW)
            new = EMPTY if new._spare is None else new._spare
            old = EMPTY if old._spare is None else old._spare

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards())

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return hand_of, (self.cards(),)


EMPTY: Final = Hand(0, 0, 0, 0, 0, None)

_INDICES: Final = {card.place: card.index for card in CARDS}
_INDEX_AT: Final = bytes([_INDICES.get(place, 0) for place in range(5 * ROW)])


def hand_of(cards: list[Card]) -> Hand:
    return EMPTY.plus_all(tuple(cards))


def _recount(out: bytearray, start: i64, places: bytes, new: i64, old: i64, first: i64) -> None:
    changed = new ^ old
    while changed:
        bit = _highest(changed)
        changed ^= 1 << bit
        place = start + places[first + bit]
        count: i64 = out[place]
        out[place] = count + 2 * (new >> bit & 1) - 1


def _rows(traits: i64, color: i64) -> i64:
    """The kinds with one of these traits, in the rows of this colour's trait and the next."""
    first = _WHOLE_ROW if traits & color else traits >> 4 & _WHOLE_ROW
    second = _WHOLE_ROW if traits & color << 1 else traits >> 4 & _WHOLE_ROW
    return first | second << ROW


def _highest(bits: int) -> i64:
    return bits.bit_length() - 1


def count_bits(bits: i64) -> i64:
    count: i64 = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count
