"""Rules of thumb, from one's own hand and what lies on the table. Quick enough for playouts."""

from __future__ import annotations

from typing import Final, final

from lastcard.bots.weights import Weights
from lastcard.engine.cards import COLOR_TRAITS, Card, Color, Face
from lastcard.engine.compiling import mypyc_attr
from lastcard.engine.editions import Edition
from lastcard.engine.hands import holds_color
from lastcard.engine.moves import DRAW, PASS, Move
from lastcard.engine.view import View

GOES_OUT: Final = 1000.0
_LAST_RESORT: Final = -100.0
# Keeping a playable card costs little but drags the round out, so it is done only for a good one.
_KEEP_DRAWN: Final = -6.0
_BLUFF: Final = -10.0
_PER_CARD_SWAPPED: Final = 3.0
# With fewer cards than this to fire, an Extreme Hit mostly hands back the cards just played.
_NEARLY_EMPTY: Final = 8


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Outlook:
    """The little that the rules of thumb need to know. All of it is in a seat's view."""

    def __init__(
        self,
        edition: Edition,
        seat: int,
        hand: list[Card],
        counts: list[int],
        direction: int,
        color: Color | None,
    ) -> None:
        self.edition: Final = edition
        self.seat: Final = seat
        self.hand: Final = hand
        self.counts: Final = counts
        self.direction: Final = direction
        self.color: Final = color
        # Counted once here, because every move of the turn asks.
        once = twice = red = yellow = green = blue = 0
        for card in hand:
            traits = card.traits
            twice |= once & traits
            once |= traits
            red += traits & 1
            yellow += traits >> 1 & 1
            green += traits >> 2 & 1
            blue += traits >> 3 & 1
        self.shared_traits: Final = twice
        self.wilds: Final = len(hand) - red - yellow - green - blue
        self._by_color: Final = red, yellow, green, blue

    def of_color(self, color: Color | None) -> int:
        red, yellow, green, blue = self._by_color
        if color is Color.RED:
            return red
        if color is Color.YELLOW:
            return yellow
        return green if color is Color.GREEN else blue

    def neighbor(self, steps: int) -> int:
        seats = len(self.counts)
        return (self.seat + steps * self.direction + seats) % seats

    def plays_again(self, card: Card) -> bool:
        """Whether the turn comes straight back, as it does between two after an action card."""
        if len(self.counts) > 2 or card.face is Face.NUMBER:
            return False
        if card.face is Face.REVERSE:
            return self.edition.reverse_skips_one_opponent
        if card.face is Face.EXTREME_HIT:
            return self.edition.extreme_hit_costs_turn
        return card.face is Face.SKIP or card.next_player_draws > 0

    def answerer(self, card: Card) -> int:
        """The seat most likely to take the turn after this card."""
        if self.plays_again(card):
            return self.seat
        if card.face is Face.REVERSE:
            return self.neighbor(-1)
        return self.neighbor(2 if card.face is Face.SKIP or card.next_player_draws else 1)

    def victim(self, move: Move, card: Card) -> int | None:
        """The seat that this play makes draw or wait."""
        if card.face is Face.EXTREME_HIT:
            return move.target
        if card.face is Face.SKIP or card.next_player_draws or self.plays_again(card):
            return self.neighbor(1)
        return None

    def is_futile(self, move: Move) -> bool:
        """Whether this is an Extreme Hit with next to nothing to fire, far from going out."""
        card = move.card
        if card is None or card.face is not Face.EXTREME_HIT or len(self.hand) <= 2:
            return False
        piled = len(self.edition.deck)
        for count in self.counts:
            piled -= count
        return piled < _NEARLY_EMPTY


def outlook_of(view: View) -> Outlook:
    hand, counts = list(view.hand), list(view.counts)
    return Outlook(view.edition, view.seat, hand, counts, view.direction, view.color)


def appeal(outlook: Outlook, move: Move, weights: Weights) -> float:
    """How good a turn move looks. Only the order among the moves of one turn means anything."""
    card = move.card
    if card is not None:
        return _play_appeal(outlook, move, card, weights)
    if move is PASS:
        return _KEEP_DRAWN
    if move is DRAW:
        return _LAST_RESORT
    if move.color is None:
        return 2 * _LAST_RESORT
    of_color = outlook.of_color(move.color)
    return float(of_color) - (0.0 if move.target is None else float(outlook.counts[move.target]))


def _play_appeal(outlook: Outlook, move: Move, card: Card, weights: Weights) -> float:
    # The card itself is in the hand, and must not count as one that could follow it.
    if card.color is None:
        same_color, same_symbol, wilds = outlook.of_color(move.color), False, outlook.wilds - 1
    else:
        same_color, wilds = outlook.of_color(card.color) - 1, outlook.wilds
        same_symbol = outlook.shared_traits & card.traits > COLOR_TRAITS
    shed = same_color if card.face is Face.DISCARD_ALL else 0
    left = len(outlook.hand) - 1 - shed
    if left == 0:
        return GOES_OUT
    same_color -= shed

    score = _spending(outlook, move, card, weights) + weights.shed * float(shed)
    score += weights.same_color * float(same_color) / float(left)
    if not same_color:
        score += weights.last_of_color
    if same_symbol:
        score += weights.same_symbol
    if outlook.plays_again(card):
        if same_color or same_symbol:
            score += weights.chain
        else:
            score += weights.chain_by_wild if wilds else weights.stranded
    if card.face is not Face.NUMBER:
        victim = outlook.victim(move, card)
        if victim is not None:
            score += weights.threat / float(outlook.counts[victim])
    elif outlook.edition.seven_zero:
        score += _PER_CARD_SWAPPED * float(left - _cards_after_swap(outlook, move, card, left))
    return score


def _spending(outlook: Outlook, move: Move, card: Card, weights: Weights) -> float:
    face = card.face
    if face is Face.NUMBER:
        return 0.0
    if face is Face.WILD:
        return weights.wild
    if face is Face.EXTREME_HIT:
        return _LAST_RESORT / 2 if outlook.is_futile(move) else weights.wild_attack
    if face is Face.WILD_DRAW4:
        return weights.wild_attack + (_BLUFF if holds_color(outlook.hand, outlook.color) else 0.0)
    if face is Face.DISCARD_ALL:
        return weights.discard_all
    return (
        weights.attack * float(card.next_player_draws) if card.next_player_draws else weights.skip
    )


def _cards_after_swap(outlook: Outlook, move: Move, card: Card, left: int) -> int:
    if move.target is not None:
        return outlook.counts[move.target]
    return outlook.counts[outlook.neighbor(-1)] if card.number == 0 else left
