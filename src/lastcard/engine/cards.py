"""Cards. Each kind exists once, so cards are compared with `is` and are never changed."""

from __future__ import annotations

from enum import StrEnum
from typing import Final, final

from lastcard.engine.compiling import i64, mypyc_attr
from lastcard.engine.errors import NotationError, check_text, quoted
from lastcard.engine.specs import SPECS, Face
from lastcard.engine.vocabulary import Spec


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"


COLORS: Final = (Color.RED, Color.YELLOW, Color.GREEN, Color.BLUE)
ANIMALS: Final = ("snake", "duck", "frog", "monkey", "pig", "tiger", "owl", "cow", "elephant")

# In plain Python, these are quicker to reach than the enum's own members.
_RED: Final = Color.RED
_YELLOW: Final = Color.YELLOW
_GREEN: Final = Color.GREEN
_BLUE: Final = Color.BLUE

_SYMBOLS: Final = [str(spec.symbol) for spec in SPECS]

COLOR_TRAITS: Final = 0b1111
# A hand has a row of this many bits for each colour, and so the games can have this many symbols.
ROW: Final = 30
assert len(SPECS) <= ROW


def color_trait(color: Color | None) -> i64:
    """The bit that stands for this colour among a card's `traits`."""
    # A sum has no branches, which a processor would guess wrongly on most moves.
    return (color is _RED) + 2 * (color is _YELLOW) + 4 * (color is _GREEN) + 8 * (color is _BLUE)


def color_place(trait: i64) -> i64:
    """Where the colour with this trait stands in `COLORS`."""
    return (trait >> 1) - (trait >> 3)


def symbol_traits(symbols: tuple[str, ...]) -> int:
    """The bits that stand for these symbols among a card's `traits`."""
    return sum(1 << (len(COLORS) + _SYMBOLS.index(symbol)) for symbol in symbols)


@final
@mypyc_attr(weakrefs=True)
class Card:
    """One kind of card, such as `red-5`. Get one with `Card.parse`."""

    def __init__(self, index: int, color: Color | None, spec: Spec) -> None:
        symbol = str(spec.symbol)
        self.index: Final[i64] = index
        self.color: Final = color
        self.symbol: Final = symbol
        self.name: Final = symbol if color is None else f"{color.value}-{symbol}"
        self.number: Final = int(symbol) if symbol.isdigit() else None
        self.face: Final = Face.NUMBER if symbol.isdigit() else Face(symbol)
        self.rank: Final = _SYMBOLS.index(symbol)
        # One bit for the symbol and one for the colour: two cards match if they share a bit.
        self.traits: Final[i64] = symbol_traits((symbol,)) | color_trait(color)
        # Its bit in a hand's three words: red and yellow, green and blue, and the wild cards.
        row = len(COLORS) if color is None else COLORS.index(color)
        bit = 1 << row % 2 * ROW + self.rank
        self.low_bit: Final[i64] = bit if row // 2 == 0 else 0
        self.high_bit: Final[i64] = bit if row // 2 == 1 else 0
        self.wild_bit: Final[i64] = bit if row // 2 == 2 else 0
        self.tally: Final[i64] = 1 << 8 * row
        self.place: Final[i64] = row * ROW + self.rank
        self.points: Final = spec.points
        # What most draws give, ready made.
        self.alone: Final[tuple[Card, ...]] = (self,)

    @staticmethod
    def parse(text: str) -> Card:
        """The card with this name, in any letter case."""
        check_text(text)
        card = _BY_NAME.get(text) or _BY_NAME.get("".join(text.lower().split()))
        if card is None:
            raise NotationError(f"there is no card called {quoted(text)}")
        return card

    def __lt__(self, other: object) -> bool:
        if not isinstance(other, Card):
            raise TypeError(f"a card can't be ordered against {type(other).__name__}")
        return self.index < other.index

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Card {self.name}>"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return _card_named, (self.name,)


def _card_named(name: str) -> Card:
    return _BY_NAME[name]


def _every_card() -> tuple[Card, ...]:
    kinds: list[tuple[Color | None, Spec]] = [
        (color, spec) for color in COLORS for spec in SPECS if not spec.wild
    ]
    kinds += [(None, spec) for spec in SPECS if spec.wild]
    return tuple(Card(index, color, spec) for index, (color, spec) in enumerate(kinds))


CARDS: Final = _every_card()
"""Every kind of card in every game, in the order of a sorted hand."""

WILD_TRAITS: Final[i64] = symbol_traits(tuple(spec.symbol for spec in SPECS if spec.wild))

_BY_NAME: Final = {card.name: card for card in CARDS}
