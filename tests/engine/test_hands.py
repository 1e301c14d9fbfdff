"""A hand's bits say the same as a list of its cards would."""

import random

from lastcard.engine.cards import CARDS
from lastcard.engine.hands import EMPTY


def test_a_hand_agrees_with_a_list_as_cards_come_and_go():
    rng, hand, cards = random.Random(1), EMPTY, []
    for step in range(1500):
        before, was = hand, sorted(cards)
        if cards and rng.random() < (0.35 if step < 300 else 0.55):
            hand = hand.minus(cards.pop(rng.randrange(len(cards))))
        else:
            cards.append(rng.choice(CARDS))
            hand = hand.plus(cards[-1])
        probe, color = rng.choice(CARDS), 1 << step % 4
        traits = probe.traits | rng.choice(CARDS).traits
        having = sorted(card for card in cards if card.traits & traits)
        assert (before.cards(), hand.cards(), hand.size) == (was, sorted(cards), len(cards))
        assert (hand.cards(traits), hand.count(traits)) == (having, len(having))
        assert (hand.has(traits), hand.holds(probe)) == (bool(having), probe in cards)
        assert hand.of_color(color) == sum(bool(card.traits & color) for card in cards)
        assert hand.wilds() == sum(card.color is None for card in cards)
        alike = {card.traits & 15 for card in cards if card.symbol == probe.symbol}
        assert hand.colors_of(probe.traits) == sum(alike)
        alike = [card for card in cards if card.color and card.symbol == probe.symbol]
        assert hand.tally_of(probe.traits) == sum(card.tally for card in alike)
        colors = step % 16
        symbols = {card.traits & ~15 for card in cards if card.traits & colors}
        assert hand.symbols_in(colors) == sum(symbols)
