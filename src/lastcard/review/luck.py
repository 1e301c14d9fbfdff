"""What chance gave each seat, beside what it would give on average from the same positions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt

from lastcard.bots.beliefs import unseen_cards
from lastcard.engine.cards import WILD_TRAITS, Card
from lastcard.engine.chance import Chance
from lastcard.engine.deal import Deal
from lastcard.engine.editions import AfterDraw, Edition
from lastcard.engine.legal import playable_traits
from lastcard.engine.moves import DRAW
from lastcard.engine.view import View
from lastcard.engine.walking import Position

# In standard deviations. Chance goes further about one time in twenty.
_REMARKABLE = 2.0
# With less variance than this, a single card would look remarkable.
_LEAST_VARIANCE = 1.0


@dataclass
class Count:
    more_is_better: bool
    # The number of presses, cards or draws that it was counted over.
    tries: int = 0
    got: int = 0
    expected: float = 0.0
    variance: float = 0.0

    def add(self, got: int, expected: float, variance: float, tries: int = 1) -> None:
        self.tries += tries
        self.got += got
        self.expected += expected
        self.variance += variance

    @property
    def fortune(self) -> float:
        """In standard deviations from what was expected; above 0 is good luck."""
        excess = (self.got - self.expected) / sqrt(max(self.variance, _LEAST_VARIANCE))
        return excess if self.more_is_better else -excess

    @property
    def verdict(self) -> str:
        """`lucky`, `unlucky` or `ordinary`."""
        if abs(self.fortune) < _REMARKABLE:
            return "ordinary"
        return "lucky" if self.fortune > 0 else "unlucky"


class Luck:
    """One seat's."""

    def __init__(self) -> None:
        self.launched = Count(more_is_better=False)
        self.wilds = Count(more_is_better=True)
        self.playable = Count(more_is_better=True)

    def counts(self) -> dict[str, Count]:
        """Those in which chance had any say."""
        return {name: count for name, count in vars(self).items() if count.variance > 0}

    def note_deal(self, edition: Edition, deal: Deal, seat: int) -> None:
        # Given the opening cards, a hand is a fair sample of the rest.
        hand, rest = deal.hands[seat], len(edition.deck) - len(deal.flip)
        share = (_having(edition.deck, WILD_TRAITS) - _having(deal.flip, WILD_TRAITS)) / rest
        variance = len(hand) * share * (1 - share) * (rest - len(hand)) / (rest - 1)
        self.wilds.add(_having(hand, WILD_TRAITS), len(hand) * share, variance, len(hand))

    def note_draw(self, before: View, got: Sequence[Card]) -> None:
        """`before` is the seat's view with open hands, which leaves only the supply unseen."""
        edition, supply, reshuffled = before.edition, unseen_cards(before), before.discards[:-1]
        if edition.launcher is not None:
            odds, most = edition.launcher.odds(before.duds), len(supply) + len(reshuffled)
            mean = sum(min(n, most) * chance for n, chance in enumerate(odds))
            variance = sum((min(n, most) - mean) ** 2 * chance for n, chance in enumerate(odds))
            self.launched.add(len(got), mean, variance)
        elif got and not before.debts and edition.after_draw is not AfterDraw.TURN_ENDS:
            state = before.imagine([list(hand) for hand in before.open_hands or ()], [], Chance(0))
            traits = playable_traits(state, before.seat)
            _note_card(self.playable, got[0], supply or reshuffled, traits)
        for card in got:
            supply = supply or list(reshuffled)
            _note_card(self.wilds, card, supply, WILD_TRAITS)
            supply.remove(card)


def luck_in(walk: Iterable[Position], seats: Iterable[int]) -> dict[int, Luck]:
    lucks = {seat: Luck() for seat in seats}
    for game, _, upcoming in walk:
        if not (log := game.logs[-1]).history.size:
            for seat, luck in lucks.items():
                luck.note_deal(game.edition, log.deal, seat)
        if upcoming is not None:
            seat, move, got = upcoming
            if move is DRAW and seat in lucks:
                lucks[seat].note_draw(game.view(seat, open_hands=True), got)
    return lucks


def _note_card(count: Count, card: Card, supply: Sequence[Card], traits: int) -> None:
    share = _having(supply, traits) / len(supply)
    count.add(_having([card], traits), share, share * (1 - share))


def _having(cards: Sequence[Card], traits: int) -> int:
    return sum(1 for card in cards if card.traits & traits)
