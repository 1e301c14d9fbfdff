"""What a seat's moves suggest of its hand, in one number that a playout can keep up to date.

From the lowest bit: the symbols that it seems to lack; for each colour and for the wild cards, the
latest sign and how many cards it has gained since; and whether it has just drawn.
"""

from __future__ import annotations

from typing import Final

from lastcard.engine.cards import COLOR_TRAITS, Card, Color, color_place, color_trait
from lastcard.engine.compiling import i64
from lastcard.engine.moves import DRAW, PASS, Move
from lastcard.engine.view import View

# The signs, from those that speak against a colour to those that speak for it.
NO_SIGN: Final = 0
LACKED: Final = 1
LEFT: Final = 2
FOLLOWED: Final = 3
FOLLOWED_AGAIN: Final = 4
TURNED_TO: Final = 5
KEPT_TO: Final = 6
NAMED: Final = 7
# Stands where a colour's trait would, to ask about the wild cards.
WILDS: Final = 16

_MOVES_REMEMBERED: Final = 60
_SYMBOLS: Final[i64] = 0x3FFF_FFFF
_FIRST_FIELD: Final = 30
_FIELD: Final = 6
_JUST_DREW: Final[i64] = 0x1000_0000_0000_0000
_MOST_GAINED: Final = 5
# With this many new cards, playing a colour that was lacked says more than the lack did.
_STALE: Final = 3


def signs_of(view: View, seat: i64) -> i64:
    signs: i64 = 0
    for action in view.recent(_MOVES_REMEMBERED):
        if action.seat == seat:
            wanted = in_play(action.top, action.color)
            signs = signs_after(signs, action.move, wanted, action.penalty, action.change)
    return signs


def in_play(top: Card, color: Color | None) -> i64:
    return top.traits & ~COLOR_TRAITS | color_trait(color)


def signs_after(signs: i64, move: Move, wanted: i64, penalty: bool, change: i64) -> i64:
    """After a move that was made with the traits `wanted` in play, and changed the hand's size."""
    card, color = move.card, wanted & COLOR_TRAITS
    if move is DRAW:
        if penalty:
            return _gained(signs, change) & ~_SYMBOLS if change else signs
        signs = _noted(_noted(signs, color, LACKED), WILDS, LACKED) | wanted >> 4
        if change > 1:
            signs = _gained(signs, change - 1) & ~_SYMBOLS
        # The last card drawn counts only once it has been kept.
        return signs | _JUST_DREW if change else signs
    if move is PASS:
        return _noted(_gained(signs, 1), color, LACKED) & ~_JUST_DREW
    if card is None:
        return signs
    chosen, was_free = move.traits & COLOR_TRAITS, not penalty and not signs & _JUST_DREW
    signs &= ~_JUST_DREW
    if card.color is None:
        return _noted(_noted(signs, color, LACKED) if was_free else signs, chosen, NAMED)
    if was_free:
        signs = _after_colored(signs, color, chosen)
    return _noted(signs, chosen, LACKED) if change < -1 else signs


def sign(signs: i64, color: i64) -> i64:
    return signs >> _place(color) + 3 & 7


def gained_since(signs: i64, color: i64) -> i64:
    return signs >> _place(color) & 7


def may_hold(signs: i64, color: i64, size: i64) -> i64:
    """How many of a hand's cards came since it last lacked the colour."""
    gained = gained_since(signs, color)
    return min(gained, size) if sign(signs, color) == LACKED and gained < _MOST_GAINED else size


def lacks_symbol(signs: i64, card: Card) -> bool:
    return signs & card.traits >> 4 != 0


def _after_colored(signs: i64, color: i64, chosen: i64) -> i64:
    if chosen != color and may_hold(signs, color, _STALE) > 1:
        signs = _noted(signs, color, LEFT)
    last, gained = sign(signs, chosen), gained_since(signs, chosen)
    if last == LACKED and gained < _STALE:
        return signs - (1 << _place(chosen)) if gained else signs
    if last == NAMED:
        return _noted(signs, chosen, KEPT_TO)
    if chosen != color:
        return _noted(signs, chosen, TURNED_TO)
    return _noted(signs, chosen, FOLLOWED_AGAIN if last >= FOLLOWED else FOLLOWED)


def _place(color: i64) -> i64:
    return _FIRST_FIELD + _FIELD * (i64(4) if color == WILDS else color_place(color))


def _noted(signs: i64, color: i64, latest: i64) -> i64:
    place = _place(color)
    return signs & ~(63 << place) | latest << place + 3


def _gained(signs: i64, cards: i64) -> i64:
    place: i64 = _FIRST_FIELD
    while place < _FIRST_FIELD + 5 * _FIELD:
        signs += min(cards, _MOST_GAINED - (signs >> place & 7)) << place
        place += _FIELD
    return signs
