"""A hand is a list of cards that is kept sorted, so its order tells nothing about its past."""

from lastcard.engine.cards import Card, Color


def add_card(hand: list[Card], card: Card) -> None:
    place = len(hand)
    while place > 0 and hand[place - 1].index > card.index:
        place -= 1
    hand.insert(place, card)


def remove_card(hand: list[Card], card: Card) -> None:
    place = 0
    while hand[place] is not card:
        place += 1
    hand.pop(place)


def holds_color(hand: list[Card], color: Color | None) -> bool:
    for card in hand:  # noqa: SIM110 (a plain loop compiles to less than any() does)
        if card.color is color:
            return True
    return False
