"""The opponent in playouts: `sharp`'s rules of thumb, with cards counted as the playout goes."""

from __future__ import annotations

from lastcard.bots.duel.onlooker import Onlooker
from lastcard.bots.duel.shapes import rest_after
from lastcard.bots.duel.signs import may_hold
from lastcard.bots.sharp import READY_TO_BLUFF, WORTH_CHALLENGING, bluff_given
from lastcard.bots.tactics import Outlook, appeal
from lastcard.bots.weights import weights_for
from lastcard.engine.cards import COLOR_TRAITS, Card
from lastcard.engine.compiling import i64
from lastcard.engine.hands import EVERY_TRAIT
from lastcard.engine.legal import matching_traits
from lastcard.engine.moves import CHALLENGE, Move


def rival_move(onlooker: Onlooker, seat: i64, moves: tuple[Move, ...]) -> Move:
    state = onlooker.state
    if moves[-1] is CHALLENGE and moves[0].card is None:
        return CHALLENGE if _suspects(onlooker, seat) else moves[0]
    hand, weights = state.hands[seat], weights_for(state.edition)
    outlook = Outlook(state.edition, state, seat, hand, [state.hands[0].size, state.hands[1].size])
    per_card = 1.0 / float(max(int(onlooker.all_unseen(seat)), 1))
    best, highest = moves[0], -1e9
    for move in moves:
        score, card = appeal(outlook, move, weights), move.card
        if card is not None:
            if card.number is not None or outlook.forecast(move, card).next_seat != seat:
                score += weights.block * _chance_to_block(onlooker, seat, move, card)
            if card.color is not None:
                score -= weights.cover * per_card * float(_cover_lost(onlooker, seat, card))
        if score > highest:
            best, highest = move, score
    return best


def chance_of_none(having: int, among: int, cards: i64) -> float:
    """That so many cards, each like one of `among`, are none of the `having`."""
    chance, each = 1.0, 1.0 - float(having) / float(max(among, 1))
    while cards:
        if cards & 1:
            chance *= each
        each *= each
        cards >>= 1
    return chance


def _suspects(onlooker: Onlooker, seat: i64) -> bool:
    having, size = onlooker.unseen(seat, onlooker.color_before), onlooker.state.hands[1 - seat].size
    honest = chance_of_none(having, onlooker.all_unseen(seat), size)
    return bluff_given(honest, READY_TO_BLUFF) > WORTH_CHALLENGING


def _chance_to_block(onlooker: Onlooker, seat: i64, move: Move, card: Card) -> float:
    state = onlooker.state
    cards = state.hands[1 - seat].size
    # Only where a card must be played is a draw a clue that `sharp` trusts.
    if state.edition.must_play:
        cards = may_hold(onlooker.signs(1 - seat), move.traits & COLOR_TRAITS, cards)
    having = onlooker.unseen(seat, matching_traits(card, move.color))
    return chance_of_none(having, onlooker.all_unseen(seat), cards)


def _cover_lost(onlooker: Onlooker, seat: i64, card: Card) -> int:
    """How many fewer of the unseen cards the hand matches once this one is played."""
    hand = onlooker.state.hands[seat]
    rest = rest_after(hand, card, onlooker.state.powers[card.index].sheds)
    before = hand.symbols_in(COLOR_TRAITS) | hand.colors_of(EVERY_TRAIT)
    after = rest.symbols_in(COLOR_TRAITS) | rest.colors_of(EVERY_TRAIT)
    return 0 if before == after else onlooker.unseen(seat, before) - onlooker.unseen(seat, after)
