"""What the other player's choices suggest about their hand, beyond what is certain.

Each of their cards, from the oldest, has odds for every kind that it might be. A move multiplies
those by how likely it was from a hand with that kind in it: whoever draws probably had nothing to
play, and whoever names red probably holds some.
"""

from __future__ import annotations

from math import exp
from typing import Final, final

from lastcard.bots.beliefs import unseen_cards
from lastcard.bots.duel.learned import Tells
from lastcard.bots.duel.network import cell_at
from lastcard.bots.duel.sorts import DRAWING, PASSING, Sorts
from lastcard.engine.cards import CARDS, COLOR_TRAITS, Card, color_trait
from lastcard.engine.chance import Chance, take_at
from lastcard.engine.compiling import i64
from lastcard.engine.hands import EMPTY
from lastcard.engine.history import Action
from lastcard.engine.legal import matching_traits
from lastcard.engine.moves import DRAW, PASS
from lastcard.engine.round import Round
from lastcard.engine.view import View

_KINDS: Final = len(CARDS)
_MOVES_REMEMBERED: Final = 48
# A kind that has all been seen by now was still to be had when the earlier moves were made.
_SEEN_SINCE: Final = 0.25
_MOST_TRIES: Final = 100


@final
class Reading:
    def __init__(self, view: View, sorts: Sorts, tells: Tells) -> None:
        self._view: Final = view
        self._sorts: Final = sorts
        self._tells: Final = tells
        self.unseen: Final = unseen_cards(view)
        self._copies: Final = [0.0] * _KINDS
        for card in view.edition.deck:
            self._copies[card.index] = _SEEN_SINCE
        for card in self.unseen:
            self._copies[card.index] += 1.0
        actions = [each for each in view.recent(_MOVES_REMEMBERED) if each.seat != view.seat]
        held = view.counts[1 - view.seat] - sum([action.change for action in actions])
        self._unknown: Final = self._scaled([1.0] * _KINDS)
        self.odds: list[list[float]] = [self._unknown] * held
        fresh = 0
        for action in actions:
            self._note(action, fresh)
            fresh = action.change if action.move is DRAW and not action.penalty else 0
        self._highest: Final = [max([odds[c.index] for c in self.unseen]) for odds in self.odds]

    def guess(self, chance: Chance) -> Round:
        """A round that looks the same to this seat, with the other hand dealt by the odds."""
        view, supply, hand = self._view, self.unseen.copy(), EMPTY
        for odds, highest in zip(self.odds, self._highest):  # noqa: B905 (`strict` is slow)
            place = 0
            for _ in range(_MOST_TRIES):
                # One number picks a card by its whole part, and accepts it by its fraction.
                luck = chance.uniform() * float(len(supply))
                place = int(luck)
                if (luck - float(place)) * highest < odds[supply[place].index]:
                    break
            hand = hand.plus(take_at(supply, place))
        hands = [view.held, hand] if view.seat == 0 else [hand, view.held]
        return view.with_hands(hands, supply, chance)

    def _note(self, action: Action, fresh: int) -> None:
        """`fresh` cards had just been drawn, and the choice was among those alone."""
        move, card = action.move, action.move.card
        older = len(self.odds) - fresh if fresh else 0
        if card is not None:
            self._remove([card], older)
            for _ in range(-action.change - 1):
                self._remove([each for each in CARDS if each.color is card.color], 0)
            if not action.penalty:
                self._weigh(action, self._sorts.by_card[card.index], older)
        elif move is PASS:
            self._weigh(action, PASSING, older)
        elif move is DRAW:
            if not action.penalty:
                self._weigh(action, DRAWING, 0)
            self.odds += [self._unknown] * action.change

    def _remove(self, kinds: list[Card], first: int) -> None:
        """One card has gone. Each place that is left holds its own card, or else the next one."""
        odds = self.odds
        shares = [sum([each[kind.index] for kind in kinds]) for each in odds[first:]]
        total, gone = sum(shares), 0.0
        for place in range(first, len(odds) - 1):
            gone += shares[place - first] / total
            own, following = odds[place], odds[place + 1]
            if own is not following:
                odds[place] = [own[k] + gone * (following[k] - own[k]) for k in range(_KINDS)]
        odds.pop()

    def _weigh(self, action: Action, sort: i64, first: int) -> None:
        factors = [self._factor(action, sort, card) for card in CARDS]
        before: list[float] = []
        after: list[float] = []
        for place in range(first, len(self.odds)):
            # Cards that came together share one list.
            if self.odds[place] is not before:
                before = self.odds[place]
                after = self._scaled([before[kind] * factors[kind] for kind in range(_KINDS)])
            self.odds[place] = after

    def _factor(self, action: Action, sort: i64, card: Card) -> float:
        fits = 1 if card.traits & matching_traits(action.top, action.color) else 0
        shared = card.traits & action.move.traits
        likeness = (1 if shared & COLOR_TRAITS else 0) + (2 if shared > COLOR_TRAITS else 0)
        likeness += 4 if card.traits & color_trait(action.color) else 0
        row = 2 * self._sorts.by_card[card.index] + fits
        cell = cell_at(sort, row, likeness)
        if self._tells.read is not None:
            self._tells.read.append(cell)
        return exp(0.01 * float(self._tells.logs[cell]))

    def _scaled(self, odds: list[float]) -> list[float]:
        total = 0.0
        for kind in range(_KINDS):
            total += odds[kind] * self._copies[kind]
        return [each / total for each in odds]
