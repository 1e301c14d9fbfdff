"""The part of a simulation that compiles: playing one game after another, and counting."""

from __future__ import annotations

from typing import Any, Final, final

from lastcard.bots.driver import Driver, Player
from lastcard.engine.chance import Chance
from lastcard.engine.editions import Edition
from lastcard.engine.game import Game
from lastcard.engine.launcher import MOST_CARDS


@final
class Counts:
    """From any number of games. Whole numbers only, so that they add up alike in any order."""

    # Compiled, a class can be pickled only if it can be made with no arguments.
    def __init__(self, bots: int = 0) -> None:
        self.games = 0
        # By place in the list of bots. A shared win counts for each of its winners.
        self.wins = [0] * bots
        self.rounds_won_by_starter = 0
        # How many rounds took each number of moves, and of turns.
        self.round_lengths: dict[int, int] = {}
        self.round_turns: dict[int, int] = {}
        # How many presses gave each number of cards.
        self.launch_sizes = [0] * (MOST_CARDS + 1)
        self.largest_hand = 0

    @property
    def moves(self) -> int:
        return sum([moves * rounds for moves, rounds in self.round_lengths.items()])

    def add(self, other: Counts) -> None:
        self.games += other.games
        self.wins = [sum(both) for both in zip(self.wins, other.wins, strict=True)]
        self.rounds_won_by_starter += other.rounds_won_by_starter
        for moves, rounds in other.round_lengths.items():
            self.round_lengths[moves] = self.round_lengths.get(moves, 0) + rounds
        for turns, rounds in other.round_turns.items():
            self.round_turns[turns] = self.round_turns.get(turns, 0) + rounds
        self._add_launches(other.launch_sizes)
        self.largest_hand = max(self.largest_hand, other.largest_hand)

    def count_round(self, game: Game) -> None:
        log = game.logs[-1]
        self.round_lengths[game.moves_made] = self.round_lengths.get(game.moves_made, 0) + 1
        self.round_turns[game.turns_taken] = self.round_turns.get(game.turns_taken, 0) + 1
        if game.round_winner == log.deal.starter:
            self.rounds_won_by_starter += 1
        if game.edition.launcher is not None:
            # A round's counts first, because only small numbers are ready made.
            sizes = [0] * len(self.launch_sizes)
            for got in log.draws:
                # Compiled, this is quicker than `+=`.
                sizes[len(got)] = sizes[len(got)] + 1
            self._add_launches(sizes)

    def _add_launches(self, sizes: list[int]) -> None:
        for size, presses in enumerate(sizes):
            if presses:
                self.launch_sizes[size] = self.launch_sizes[size] + presses

    def count_round_and_deal(self, game: Game) -> None:
        self.count_round(game)
        game.deal()


@final
class Simulator:
    """Plays games with luck from one source, and counts them."""

    def __init__(
        self,
        edition: Edition,
        names: tuple[str, ...],
        players: list[Player | None],
        chance: Chance,
        **settings: Any,
    ) -> None:
        """The `settings` are the driver's."""
        self.counts: Final = Counts(len(names))
        self._driver: Final = Driver(deal=self.counts.count_round_and_deal, **settings)
        self._edition: Final = edition
        self._chance: Final = chance
        shifts = range(len(names))
        self._names: Final = [names[shift:] + names[:shift] for shift in shifts]
        self._players: Final = [players[shift:] + players[:shift] for shift in shifts]

    def play(self, shift: int) -> Game:
        """A game with the bot at place `shift` in seat 0. It is over, unless it met a limit."""
        game = Game(self._edition, self._names[shift], self._chance, None, True)
        self._driver.run(game, self._players[shift])
        counts = self.counts
        counts.count_round(game)
        counts.games += 1
        counts.largest_hand = self._driver.largest_hand
        for seat in game.winners:
            counts.wins[(seat + shift) % len(counts.wins)] += 1
        return game
