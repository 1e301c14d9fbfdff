"""Games that can be played again on the same cards, by other bots or under other rules."""

from lastcard.engine.chance import Chance
from lastcard.engine.deal import Deal, deal_from
from lastcard.engine.editions import Edition
from lastcard.engine.game import Game


class Deals:
    """One game's. Each round has luck of its own, so it is the same however earlier ones went."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        # For the draws.
        self.chance = Chance(seed)

    def new_game(self, edition: Edition, names: tuple[str, ...]) -> Game:
        # Drawing cards for the start favours no seat, and would depend on the deck.
        starter = self.chance.below(len(names)) * edition.draw_for_start
        return Game(edition, names, self.chance, self._deal(edition, len(names), starter, 1), True)

    def next_round(self, game: Game) -> None:
        seats, starter = len(game.players), game.next_starter
        game.deal_given(self._deal(game.edition, seats, starter, game.round_number + 1))

    def _deal(self, edition: Edition, seats: int, starter: int, round_number: int) -> Deal:
        """A card at a time round the table, so that a smaller hand is part of a larger one."""
        chance, supply = Chance(f"{self._seed} {round_number}"), list(edition.deck)
        cards = [chance.take(supply) for _ in range(seats * edition.hand_size)]
        flip = deal_from(supply, edition, 0, starter, chance).flip
        return Deal(starter, [cards[seat::seats] for seat in range(seats)], flip)
