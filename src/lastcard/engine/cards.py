"""Cards. Each kind exists once, so cards are compared with `is` and are never changed."""

from __future__ import annotations

from enum import StrEnum
from typing import Final, final

from lastcard.engine.errors import NotationError, check_text, quoted


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"


class Face(StrEnum):
    NUMBER = "number"
    SKIP = "skip"
    REVERSE = "reverse"
    DRAW1 = "draw1"
    DRAW2 = "draw2"
    HIT2 = "hit2"
    DISCARD_ALL = "discard-all"
    WILD = "wild"
    EXTREME_HIT = "extreme-hit"
    WILD_DRAW4 = "wild-draw4"


COLORS: Final = (Color.RED, Color.YELLOW, Color.GREEN, Color.BLUE)
ANIMALS: Final = ("snake", "duck", "frog", "monkey", "pig", "tiger", "owl", "cow", "elephant")

_ACTIONS: Final = (Face.SKIP, Face.REVERSE, Face.DRAW1, Face.DRAW2, Face.HIT2, Face.DISCARD_ALL)
_WILDS: Final = (Face.WILD, Face.EXTREME_HIT, Face.WILD_DRAW4)
_SYMBOLS: Final = [*"0123456789", *[face.value for face in (*_ACTIONS, *_WILDS)]]
_DRAWS: Final = {Face.DRAW1: 1, Face.DRAW2: 2, Face.HIT2: 2, Face.WILD_DRAW4: 4}


COLOR_TRAITS: Final = 0b1111


def color_trait(color: Color | None) -> int:
    """The bit that stands for this colour among a card's `traits`."""
    if color is Color.RED:
        return 1
    if color is Color.YELLOW:
        return 2
    if color is Color.GREEN:
        return 4
    return 8 if color is Color.BLUE else 0


@final
class Card:
    """One kind of card, such as `red-5`. Get one with `Card.parse`."""

    def __init__(self, index: int, color: Color | None, symbol: str) -> None:
        self.index: Final = index
        self.color: Final = color
        self.symbol: Final = symbol
        self.name: Final = symbol if color is None else f"{color.value}-{symbol}"
        self.number: Final = int(symbol) if symbol.isdigit() else None
        self.face: Final = Face.NUMBER if symbol.isdigit() else Face(symbol)
        self.rank: Final = _SYMBOLS.index(symbol)
        # One bit for the symbol and one for the colour: two cards match if they share a bit.
        self.traits: Final = 1 << (len(COLORS) + self.rank) | color_trait(color)
        self.next_player_draws: Final = _DRAWS.get(self.face, 0)
        self.points: Final = _points(self.face, self.number)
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


def _points(face: Face, number: int | None) -> int:
    if number is not None:
        return number
    if face in _WILDS:
        return 50
    return 30 if face is Face.DISCARD_ALL else 20


def _every_card() -> tuple[Card, ...]:
    kinds: list[tuple[Color | None, str]] = [
        (color, symbol) for color in COLORS for symbol in _SYMBOLS[: -len(_WILDS)]
    ]
    kinds += [(None, face.value) for face in _WILDS]
    return tuple(Card(index, color, symbol) for index, (color, symbol) in enumerate(kinds))


CARDS: Final = _every_card()
"""Every kind of card in every game, in the order of a sorted hand."""

WILD_TRAITS: Final = sum(card.traits for card in CARDS if card.color is None)

_BY_NAME: Final = {card.name: card for card in CARDS}
