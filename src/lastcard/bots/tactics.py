"""Rules of thumb, from one's own hand and what lies on the table. `sharp` adds to them."""

from __future__ import annotations

from typing import Final, final

from lastcard.bots.choices import best_of
from lastcard.bots.weights import Weights, weights_for
from lastcard.engine.cards import COLOR_TRAITS, Card, Color, color_trait
from lastcard.engine.compiling import i64, mypyc_attr
from lastcard.engine.editions import Edition
from lastcard.engine.forecast import Forecast
from lastcard.engine.hands import Hand
from lastcard.engine.moves import DRAW, PASS, Move
from lastcard.engine.public import PublicState
from lastcard.engine.view import View

_GOES_OUT: Final = 1000.0
_LAST_RESORT: Final = -100.0
# Keeping a playable card costs little but drags the round out, so it is done only for a good one.
_KEEP_DRAWN: Final = -6.0
_BLUFF: Final = -10.0
_PER_CARD_SWAPPED: Final = 3.0
# With fewer cards than this to fire, a wild attack mostly hands back the cards just played.
NEARLY_EMPTY: Final = 8
# With so few cards, a player is about to go out.
CLOSE_TO_WINNING: Final = 2


@final
@mypyc_attr(free_list_len=1)
class Outlook:
    """The little that the rules of thumb need to know. All of it is in a seat's view."""

    def __init__(
        self,
        edition: Edition,
        public: PublicState,
        seat: i64,
        hand: Hand,
        counts: list[int],
    ) -> None:
        self.edition: Final = edition
        self.seat: Final = seat
        self.partner: Final = edition.partner_of(seat, len(counts))
        self.hand: Final = hand
        self.counts: Final = counts
        self.public: Final = public

    def of_color(self, color: Color | None) -> int:
        return self.hand.of_color(color_trait(color))

    def forecast(self, move: Move, card: Card) -> Forecast:
        return Forecast(self.edition, self.public, len(self.counts), self.seat, card, move.target)

    def is_futile(self, move: Move) -> bool:
        """Whether this is a wild attack with next to nothing to fire, far from going out."""
        card = move.card
        if card is None or card.color is not None or self.hand.size <= CLOSE_TO_WINNING:
            return False
        if self.edition.launcher is None or not self.edition.power(card).draws:
            return False
        piled = len(self.edition.deck)
        for count in self.counts:
            piled -= count
        return piled < NEARLY_EMPTY


def outlook_of(view: View) -> Outlook:
    return Outlook(view.edition, view, view.seat, view.held, list(view.counts))


def fewest_cards(view: View) -> int:
    """In any opponent's hand."""
    ours = view.edition.team_of(view.seat, len(view.scores))
    return min([count for seat, count in enumerate(view.counts) if seat not in ours])


def by_rule_of_thumb(outlook: Outlook, moves: tuple[Move, ...]) -> Move:
    weights = weights_for(outlook.edition)
    return best_of(moves, [appeal(outlook, move, weights) for move in moves])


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
    score = float(outlook.of_color(move.color))
    if move.target is None:
        return score
    return (
        _LAST_RESORT
        if move.target == outlook.partner
        else score - float(outlook.counts[move.target])
    )


def _play_appeal(outlook: Outlook, move: Move, card: Card, weights: Weights) -> float:
    # The card itself is in the hand, and must not count as one that could follow it.
    wilds = outlook.hand.wilds()
    if card.color is None:
        same_color, same_symbol, wilds = outlook.of_color(move.color), False, wilds - 1
    else:
        same_color = outlook.of_color(card.color) - 1
        same_symbol = outlook.hand.count(card.traits & ~COLOR_TRAITS) > 1
    power = outlook.edition.power(card)
    shed = same_color if power.sheds else 0
    left: int = outlook.hand.size - 1 - shed
    if left == 0:
        return _GOES_OUT
    same_color -= shed

    score = 0.0 if card.number is not None else _spending(outlook, move, card, weights)
    score += weights.shed * float(shed)
    score += weights.same_color * float(same_color) / float(left)
    if not same_color:
        score += weights.last_of_color
    if same_symbol:
        score += weights.same_symbol
    if power.plain:
        return score
    forecast = outlook.forecast(move, card)
    if forecast.next_seat == outlook.seat:
        if same_color or same_symbol:
            score += weights.chain
        else:
            score += weights.chain_by_wild if wilds else weights.stranded
    return score + side_effects(outlook, forecast, left, weights)


def side_effects(outlook: Outlook, forecast: Forecast, left: int, weights: Weights) -> float:
    """What a play gains by what it does to the other seats, with `left` cards to follow it."""
    counts, stopped, score = outlook.counts, forecast.debtors | forecast.losers, 0.0
    partner = outlook.partner
    for seat in range(len(counts)):
        if stopped >> seat & 1:
            weight = weights.partner_stopped if seat == partner else weights.threat
            score += weight / float(counts[seat])
    if partner != outlook.seat:
        if forecast.debtors >> partner & 1:
            score += weights.partner_draws * float(forecast.draws)
        if forecast.next_seat == partner:
            score += weights.partner_next + weights.partner_near / float(counts[partner])
    if forecast.power.moves_hands:
        score += _PER_CARD_SWAPPED * float(_cards_saved(outlook, forecast, left))
    return score


def _cards_saved(outlook: Outlook, forecast: Forecast, left: int) -> int:
    """How many cards nearer to going out the hands' move leaves the seat or its partner."""
    counts = outlook.counts.copy()
    counts[outlook.seat] = left
    mine, partners = forecast.hand_for(outlook.seat), forecast.hand_for(outlook.partner)
    return min(left, counts[outlook.partner]) - min(counts[mine], counts[partners])


def _spending(outlook: Outlook, move: Move, card: Card, weights: Weights) -> float:
    power = outlook.edition.power(card)
    if card.color is not None:
        if power.sheds:
            return weights.discard_all
        draws: int = power.draws
        return weights.attack * float(draws) if draws else weights.skip
    if not power.draws:
        return weights.wild
    if outlook.is_futile(move):
        return _LAST_RESORT / 2
    risky = power.may_be_bluff and outlook.forecast(move, card).challengeable
    bluffs = risky and outlook.hand.has(color_trait(outlook.public.color))
    return weights.wild_attack + (_BLUFF if bluffs else 0.0)
