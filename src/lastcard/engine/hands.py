"""A hand is a list of cards that is kept sorted, so its order tells nothing about its past."""

from lastcard.engine.cards import Card, Color


def add_card(hand: list[Card], card: Card) -> None:
    low, high = 0, len(hand)
    while low < high:
        middle = (low + high) >> 1
        if hand[middle].index > card.index:
            high = middle
        else:
            low = middle + 1
    hand.insert(low, card)


def sorted_hand(cards: list[Card]) -> list[Card]:
    hand: list[Card] = []
    for card in cards:
        add_card(hand, card)
    return hand


def remove_card(hand: list[Card], card: Card) -> None:
    for place, held in enumerate(hand):
        if held is card:
            hand.pop(place)
            return


def holds_color(hand: list[Card], color: Color | None) -> bool:
    for card in hand:  # noqa: SIM110 (a plain loop compiles to less than any() does)
        if card.color is color:
            return True
    return False
