"""The card launcher's odds. Its only memory is the number of duds since it last fired."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import comb, inf
from typing import Final, final

from lastcard.engine.compiling import i64

MOST_CARDS: Final = 13
_FIRE_CHANCES: Final[tuple[float, ...]] = (0.18, 0.50, 0.59, 0.55, 1.00)
MOST_DUDS: Final[i64] = len(_FIRE_CHANCES) - 1
_BANDS: Final = 64


@final
class Launcher:
    def __init__(self, sizes: Sequence[Sequence[float]]) -> None:
        """`sizes[duds][n]` is the chance that a launch after that many duds has n + 1 cards."""
        self._sizes: Final = tuple([tuple(shares) for shares in sizes])
        self.most_cards: Final = max([len(shares) for shares in sizes])
        self._thresholds: Final = [
            [*accumulate([1 - fires, *[fires * share for share in shares[:-1]]]), inf]
            for fires, shares in zip(_FIRE_CHANCES, sizes, strict=True)
        ]
        # By duds and then by equal bands of luck, the fewest cards that a press can give.
        self._fewest: Final = bytes(
            [bisect_right(row, band / _BANDS) for row in self._thresholds for band in range(_BANDS)]
        )

    def cards_fired(self, duds: i64, luck: float) -> i64:
        """How many cards a press gives, where `luck` is uniform in [0, 1)."""
        cards: i64 = self._fewest[duds * _BANDS + int(luck * _BANDS)]
        while luck >= self._thresholds[duds][cards]:
            cards += 1
        return cards

    def odds(self, duds: int) -> list[float]:
        """By the number of cards from 0, the chance that a press gives so many."""
        fires = _FIRE_CHANCES[duds]
        return [1 - fires, *[fires * share for share in self._sizes[duds]]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Launcher) and self._sizes == other._sizes

    def __hash__(self) -> int:
        return hash(self._sizes)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Launcher, (self._sizes,)


def duds_after(duds: i64, cards: i64) -> i64:
    """The launcher's memory after a press that gave this many cards."""
    if cards:
        return 0
    return duds + 1 if duds < MOST_DUDS else duds


def _one_plus_binomial(mean: float) -> list[float]:
    trials = MOST_CARDS - 1
    hit = (mean - 1) / trials
    return [comb(trials, n) * hit**n * (1 - hit) ** (trials - n) for n in range(trials + 1)]


MEASURED: Final = Launcher([_one_plus_binomial(mean) for mean in (5.0, 5.0, 5.0, 5.0, 7.2)])
GENTLE: Final = Launcher([[1 / 3] * 3] * len(_FIRE_CHANCES))
