"""One game on a given deal, and what is measured in it."""

from functools import partial

from lastcard.bots.driver import Driver
from lastcard.engine.editions import Edition, Scoring
from lastcard.engine.game import Game
from lastcard.lab.deals import Deals
from lastcard.lab.runner import MOST_ROUNDS_WITH_NO_SCORE, Plan
from lastcard.lab.simulation import (
    MOST_MOVES_A_ROUND,
    player_for,
    seeded_and_quiet,
    stop_for_fault,
    stop_for_no_end,
)
from lastcard.table.duration import minutes_among_people
from lastcard.userbots.sources import NamedBot

# A bot, with its place in `--bots`.
Sitter = tuple[int, NamedBot]


class MeasuredGame:
    """Its cards and its bots' luck follow from the seed and the deal's number, whatever the rules.

    So it is the very same game as the plain one, up to the first move that a variant changes.
    """

    def __init__(
        self, plan: Plan, edition: Edition, sitters: list[Sitter], deal: int, number: int
    ) -> None:
        """Play it. `number` is its place among all the run's games."""
        self._deals = Deals(f"{plan.seed} {deal}")
        self._turns_by_round: list[int] = []
        self._scores_by_round: list[tuple[int, ...]] = []
        self.game = self._deals.new_game(edition, tuple(bot.given for _, bot in sitters))
        driver = Driver(
            on_fault=partial(stop_for_fault, number),
            deal=self._next_round,
            open_hands=plan.open_hands,
            most_moves_a_round=MOST_MOVES_A_ROUND,
            most_rounds_with_no_score=MOST_ROUNDS_WITH_NO_SCORE,
        )
        seed = partial(self._deals.chance.below, 2**32)
        with seeded_and_quiet(plan, seed()):
            players = [player_for(bot, place, seed()) for place, bot in sitters]
            self._as_dealt = self.game.copy()
            driver.run(self.game, [*players])
        if not self.game.over:
            stop_for_no_end(number, self.game)

    def turns(self) -> int:
        return sum(self._turns_by_round) + self.game.turns_taken

    def minutes(self) -> float:
        return minutes_among_people(self.game)

    def starters_lead(self) -> float:
        return self.lead_of(self.game.logs[0].deal.starter)

    def lead_of(self, seat: int) -> float:
        """The share of the win that went to this seat and its partner, less an even share."""
        seats, winners = len(self.game.players), self.game.winners
        side = self.game.edition.team_of(seat, seats)
        return sum(winner in side for winner in winners) / len(winners) - len(side) / seats

    def is_comeback(self) -> bool:
        behind = self._behind_at_halfway()
        return min(behind[seat] for seat in self.game.winners) > min(behind)

    def _behind_at_halfway(self) -> list[int]:
        """By seat, and the less the better: the score after half the rounds, or else the cards."""
        if self._scores_by_round:
            scores = self._scores_by_round[self.game.round_number // 2 - 1]
            sign = -1 if self.game.edition.scoring is Scoring.WINNER_TAKES else 1
            return [sign * score for score in scores]
        again, half = self._as_dealt.copy(), self.game.turns_taken // 2
        for action in self.game.logs[0].actions:
            if again.turns_taken == half:
                break
            again.play_quietly(action.seat, action.move)
        return [len(hand) for hand in again.hands]

    def _next_round(self, game: Game) -> None:
        self._turns_by_round.append(game.turns_taken)
        self._scores_by_round.append(game.scores)
        self._deals.next_round(game)
