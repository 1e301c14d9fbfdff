"""Between two players a Skip or a penalty gives another turn, so a hand may go out in one run."""

from __future__ import annotations

from typing import Final

from lastcard.bots.duel.sorts import Sorts
from lastcard.engine.cards import COLOR_TRAITS, WILD_TRAITS, Card
from lastcard.engine.compiling import i64
from lastcard.engine.hands import Hand

# The orders to try grow fast, and a longer run is rare.
_LONGEST: Final = 6


def openings(hand: Hand, sorts: Sorts) -> i64:
    """The traits of the cards with which the hand could begin a run that empties it."""
    if hand.size > _LONGEST or hand.size - hand.count(sorts.links) > 1:
        return 0
    traits: i64 = 0
    for card in hand.cards():
        if card.traits & ~traits and _begins_run(hand, card, sorts):
            traits |= card.traits
    return traits


def breadth(traits: i64) -> i64:
    """How many colours these openings fit on, or 5 if one is wild."""
    if traits & WILD_TRAITS:
        return 5
    return (traits & 1) + (traits >> 1 & 1) + (traits >> 2 & 1) + (traits >> 3 & 1)


def _begins_run(hand: Hand, card: Card, sorts: Sorts) -> bool:
    if hand.size == 1:
        return True
    if not card.traits & sorts.links:
        return False
    rest = hand.minus(card)
    fitting = WILD_TRAITS | (i64(COLOR_TRAITS) if card.color is None else card.traits)
    if rest.size == 1:
        return rest.has(fitting)
    for following in rest.cards(fitting):  # noqa: SIM110 (a generator is slow)
        if _begins_run(rest, following, sorts):
            return True
    return False
