"""Counts from any number of games. Whole numbers only, so tallies add up alike in any order."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Tally:
    games: int = 0
    moves: int = 0
    # By place in the list of bots. A shared win counts for each of its winners.
    wins: Counter[int] = field(default_factory=Counter)
    rounds_won_by_starter: int = 0
    # How many rounds took each number of moves, and how many presses gave each number of cards.
    round_lengths: Counter[int] = field(default_factory=Counter)
    launch_sizes: Counter[int] = field(default_factory=Counter)
    largest_hand: int = 0

    def __add__(self, other: Tally) -> Tally:
        return Tally(
            self.games + other.games,
            self.moves + other.moves,
            _summed(self.wins, other.wins),
            self.rounds_won_by_starter + other.rounds_won_by_starter,
            _summed(self.round_lengths, other.round_lengths),
            _summed(self.launch_sizes, other.launch_sizes),
            max(self.largest_hand, other.largest_hand),
        )


def _summed(many: Counter[int], few: Counter[int]) -> Counter[int]:
    # Counter's own + would walk through `many` in Python for every batch.
    total = many.copy()
    total.update(few)
    return total
