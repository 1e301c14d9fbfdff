"""Who is ahead in a round that is not over, from the hands alone."""

from math import exp, log, sqrt

from lastcard.bots.weights import Worth, worth_for
from lastcard.engine.cards import COLOR_TRAITS, Card, Face
from lastcard.engine.round import Round


def chance_to_win(state: Round, me: int) -> float:
    worth = worth_for(state.edition)
    mine = total = 0.0
    for seat in range(state.seats):
        odds = exp(strength(state.hands[seat], seat == state.turn, worth))
        total += odds
        if seat == me:
            mine = odds
    return mine / total


def strength(hand: list[Card], has_turn: bool, worth: Worth) -> float:
    traits, specials = 0, 0.0
    for card in hand:
        traits |= card.traits
        if card.face is not Face.NUMBER:
            specials += _card_worth(card, worth)
    size, colors = float(len(hand)), float((traits & COLOR_TRAITS).bit_count())
    total = worth.log_size * log(size) + worth.over_size / size + worth.colors * colors
    return total + specials / sqrt(size) + (worth.has_turn if has_turn else 0.0)


def _card_worth(card: Card, worth: Worth) -> float:
    if card.color is None:
        return worth.wild if card.face is Face.WILD else worth.wild_attack
    if card.face is Face.DISCARD_ALL:
        return worth.discard_all
    return worth.attack if card.next_player_draws else worth.skip
