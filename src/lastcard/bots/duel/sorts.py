"""Cards and moves by what they do, so that the same features serve in any edition."""

from __future__ import annotations

from functools import cache
from typing import Final, final

from lastcard.engine.cards import CARDS, Card
from lastcard.engine.compiling import i64
from lastcard.engine.powers import Power, Powers

NUMBER: Final = 0
SKIP: Final = 1
ATTACK: Final = 2
SHED: Final = 3
WILD: Final = 4
WILD_ATTACK: Final = 5
DRAWING: Final = 6
PASSING: Final = 7


@final
class Sorts:
    """Each card's sort in one edition, and the traits of the cards of each sort."""

    def __init__(self, powers: Powers) -> None:
        self.by_card: Final = bytes([_sort_of(card, powers.by_card[card.index]) for card in CARDS])
        self.numbers: Final = self._traits(NUMBER)
        self.skips: Final = self._traits(SKIP)
        self.attacks: Final = self._traits(ATTACK)
        self.sheds: Final = self._traits(SHED)
        self.wilds: Final = self._traits(WILD)
        self.wild_attacks: Final = self._traits(WILD_ATTACK)
        self.actions: Final = self.skips | self.attacks
        # The cards that give their player another turn.
        self.links: Final = self.actions | self.wild_attacks

    def _traits(self, sort: int) -> i64:
        return sum({card.traits >> 4 << 4 for card in CARDS if self.by_card[card.index] == sort})


def _sort_of(card: Card, power: Power) -> int:
    if card.color is None:
        return WILD_ATTACK if power.draws else WILD
    if power.plain:
        return NUMBER
    return SHED if power.sheds else ATTACK if power.draws else SKIP


@cache
def sorts_for(powers: Powers) -> Sorts:
    return Sorts(powers)
