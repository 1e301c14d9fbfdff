"""All that has been fitted for one game, read when it is first wanted."""

from __future__ import annotations

from functools import cache
from typing import Final, final

from lastcard.bots.duel.fitted import classic, extreme
from lastcard.bots.duel.network import CELLS, Network

FITTED: Final = {"classic": classic.FITTED, "extreme": extreme.FITTED}


@final
class Tells:
    """By cell, how much likelier a card is to be held after a move, as a log in hundredths."""

    def __init__(self, text: str = "") -> None:
        """For each cell that tells anything, the text has its number and then its log."""
        self.logs = [0] * CELLS
        numbers = [int(number) for number in text.split()]
        for at in range(0, len(numbers), 2):
            self.logs[numbers[at]] = numbers[at + 1]
        # While they are being fitted, this collects the cells that are read.
        self.read: list[int] | None = None


@final
class Learned:
    def __init__(self, texts: dict[str, str]) -> None:
        self.habits: Final = Network(texts.get("habits", ""))
        self.standing: Final = Network(texts.get("standing", ""))
        self.tells: Final = Tells(texts.get("tells", ""))


@cache
def learned_for(game: str) -> Learned:
    return Learned(FITTED[game])
