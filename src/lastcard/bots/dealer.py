"""The one dealer of the cards that a seat cannot see.

A deal always keeps to the cards that the seat knows and to the certain clues. Within those, each
suit is as likely in a hand as it was found to be, in training, after the same tells, and a hand
that would hardly have made its player's latest plays is dealt again.
"""

from __future__ import annotations

from math import pow
from typing import Final, final

from lastcard.bots.beliefs import unseen_cards
from lastcard.bots.clues import traits_lacked
from lastcard.bots.network import network_name, network_named
from lastcard.bots.past_plays import PastPlay, likelihood, past_plays
from lastcard.bots.tells import CLAIMED_TO_LACK, SIGNS, SUITS, WILDS, Tells, tells_of
from lastcard.engine.cards import COLOR_TRAITS, WILD_TRAITS, Card, color_place
from lastcard.engine.chance import Chance, take_at
from lastcard.engine.compiling import i64
from lastcard.engine.hands import Hand, hand_of
from lastcard.engine.known import known_to_one
from lastcard.engine.round import Round
from lastcard.engine.view import View

_GAINED_BANDS: Final = bytes([0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6])
_SIZE_BANDS: Final = bytes([0, 0, 1, 2, 2, 3, 3, 3, 4])
# How many cases `case_of` tells apart.
CASES: Final = 2 * SIGNS * 7 * 5
_TRIES_A_CARD: Final = 30
# To find hands that explain the latest plays, shared among the other seats.
_TRIES_A_DEAL: Final = 12
# How much a sign from a play counts where plays are weighed too, as a power of its odds.
_WHERE_WEIGHED: Final = 0.3


def case_of(tells: Tells, suit: int, size: int) -> int:
    """The place among a network's `odds` for a suit in a hand with these tells."""
    sign = tells.signs[suit] + (SIGNS if suit == WILDS else 0)
    gained = _GAINED_BANDS[min(tells.gained[suit], len(_GAINED_BANDS) - 1)]
    return (sign * 7 + gained) * 5 + _SIZE_BANDS[min(size, len(_SIZE_BANDS) - 1)]


@final
class _Place:
    """A hidden card in a hand: the traits that it can't have, and each suit's odds, up to 1."""

    def __init__(self, seat: int, lacked: i64, odds: list[float]) -> None:
        self.seat: Final = seat
        self.lacked: Final = lacked
        self._odds: Final = odds

    def take(self, supply: list[Card], chance: Chance) -> Card:
        for _ in range(_TRIES_A_CARD):
            # One number picks a card by its whole part, and accepts it by its fraction.
            luck = chance.uniform() * float(len(supply))
            place = int(luck)
            card = supply[place]
            suit = WILDS if card.color is None else color_place(card.traits & COLOR_TRAITS)
            if not card.traits & self.lacked and luck - float(place) < self._odds[suit]:
                return take_at(supply, place)
        fitting = [place for place, card in enumerate(supply) if not card.traits & self.lacked]
        # The other hands may have used up every card that fits.
        return take_at(supply, fitting[chance.below(len(fitting))] if fitting else 0)


@final
class Dealer:
    def __init__(self, view: View) -> None:
        seats = len(view.scores)
        self._view: Final = view
        self._supply: Final = unseen_cards(view)
        self._hands: Final = [view.known_in(seat) for seat in range(seats)]
        self._hands[view.seat] = view.held
        self._known: Final = known_to_one(view.seat, view.known_hands)
        self._hidden: Final = hand_of([*self._supply, *view.held.cards()])
        self._lacked: Final[list[list[int]]] = [[] for _ in range(seats)]
        self._plays: list[list[PastPlay]] = []
        self.tells: Final = tells_of(view)
        if view.open_hands is not None:
            self._hands[:] = [hand_of(list(hand)) for hand in view.open_hands]
        else:
            for seat, lacked in enumerate(traits_lacked(view)):
                if seat != view.seat:
                    for card in self._hands[seat].cards():
                        self._supply.remove(card)
                    # A known card stands for the oldest, which claims the least of the rest.
                    self._lacked[seat] = lacked[self._hands[seat].size :]
        self._places = self._places_for([[] for _ in range(seats)])

    def any_deal(self, chance: Chance) -> Round:
        """A round that looks the same to the view's seat, with no thought for the latest plays."""
        hands, supply = self._dealt(chance)
        return self._round(hands, supply, chance)

    def deal(self, chance: Chance) -> Round:
        """A round that looks the same to the view's seat."""
        if not self._plays:
            self._plays = past_plays(self._view, self._hidden)
            self._places = self._places_for(self._plays)
        hands, supply = self._dealt(chance)
        for seat, plays in enumerate(self._plays):
            if plays and self._lacked[seat]:
                hands[seat], supply = self._explaining(seat, hands[seat], supply, chance)
        return self._round(hands, supply, chance)

    def _places_for(self, plays: list[list[PastPlay]]) -> list[_Place]:
        places: list[_Place] = []
        for seat, lacked in enumerate(self._lacked):
            if lacked:
                odds = self._odds(seat, lacked, len(plays[seat]) > 0)
                places += [_Place(seat, traits, odds) for traits in lacked]
        # Cards with clues go first, while there is still most to choose from.
        return sorted(places, key=lambda place: place.lacked == 0)

    def _odds(self, seat: int, lacked: list[int], is_weighed: bool) -> list[float]:
        learned = network_named(network_name(self._view.edition, len(self._lacked))).odds
        tells = self.tells[seat]
        odds: list[float] = []
        for suit in range(SUITS):
            # Where a clue is certain, the tell has nothing to add.
            has_clue = lacked[0] & (WILD_TRAITS if suit == WILDS else 1 << suit)
            told = 1.0 if has_clue else learned[case_of(tells, suit, len(lacked))]
            is_from_play = is_weighed and tells.signs[suit] > CLAIMED_TO_LACK
            odds.append(pow(told, _WHERE_WEIGHED) if is_from_play else told)
        highest = max(odds)
        return [each / highest for each in odds]

    def _dealt(self, chance: Chance) -> tuple[list[Hand], list[Card]]:
        hands, supply = self._hands.copy(), self._supply.copy()
        for place in self._places:
            hands[place.seat] = hands[place.seat].plus(place.take(supply, chance))
        return hands, supply

    def _round(self, hands: list[Hand], supply: list[Card], chance: Chance) -> Round:
        state = self._view.with_hands(hands, supply, chance)
        state.known = self._known
        return state

    def _explaining(
        self, seat: int, hand: Hand, supply: list[Card], chance: Chance
    ) -> tuple[Hand, list[Card]]:
        """This hand or another, as likely as each makes the seat's latest plays, and what is left.

        It is rejection sampling, which falls back on Metropolis's choice among the hands tried.
        """
        known, plays = self._hands[seat], self._plays[seat]
        kept = likelihood(plays, hand, 0.0)
        if kept > chance.uniform():
            return hand, supply
        free = supply + hand.cards()
        for card in known.cards():
            free.remove(card)
        places = [place for place in self._places if place.seat == seat]
        for _ in range(max(_TRIES_A_DEAL // (len(self._plays) - 1), 1)):
            left = free.copy()
            other = known.plus_all(tuple([place.take(left, chance) for place in places]))
            luck = chance.uniform()
            found = likelihood(plays, other, luck * kept)
            if found > luck * kept:
                hand, supply, kept = other, left, found
            if found > luck:
                break
        return hand, supply
