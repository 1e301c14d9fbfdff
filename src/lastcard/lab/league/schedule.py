"""Who meets whom in a league, on which deals, and in which batches.

A pair's deals, seats and batches follow from the seed and the number of games, and never from who
the two are or who else has entered. That is why equal code gets an equal result.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import comb

from lastcard.engine.chance import Chance
from lastcard.engine.errors import SetupError
from lastcard.lab.runner import Plan
from lastcard.userbots.limits import BotLimits
from lastcard.userbots.sources import NamedBot

MOST_BOTS = 200
# Every entry also plays these, for its rating alone. The first fixes the scale.
YARDSTICKS = (NamedBot("casual", "casual", None), NamedBot("sharp", "sharp", None))
DEALS_A_BATCH = 10
# How many users' bots' processes a worker keeps between batches.
KEPT_PROCESSES = 16

# Two bots' places in the list of entries, which the yardsticks follow. The lower comes first.
Pair = tuple[int, int]


def usual_seats(options: Mapping[str, object]) -> int:
    return 4 if options.get("teams") else 2


@dataclass(frozen=True)
class Fixture:
    """A batch: some of one pair's deals."""

    pair: Pair
    deals: range


@dataclass(frozen=True, kw_only=True)
class LeaguePlan(Plan):
    seats: int
    limits: BotLimits

    @property
    def yardstick_places(self) -> range:
        return range(len(self.bots), len(self.bots) + len(YARDSTICKS))

    @property
    def games_a_pair(self) -> int:
        """Between two entries. A deal that was played only one way round would favour one."""
        return self._even_games if self.rotate else self.games

    @property
    def total_games(self) -> int:
        pairs = comb(len(self.bots), 2)
        others = comb(len(self.bots) + len(YARDSTICKS), 2) - pairs
        return pairs * self.games_a_pair + others * self._even_games

    @property
    def _even_games(self) -> int:
        return self.games + self.games % 2

    def check(self) -> None:
        self.check_table(self.seats)
        if len(self.bots) < 2:
            raise SetupError(
                f"a league needs at least 2 bots, not {len(self.bots)}; "
                "to try one by itself, use lastcard check"
            )
        if len(self.bots) > MOST_BOTS:
            raise SetupError(f"a league takes at most {MOST_BOTS} bots, not {len(self.bots)}")

    def bot_at(self, place: int) -> NamedBot:
        return self.bots[place] if place < len(self.bots) else YARDSTICKS[place - len(self.bots)]

    def has_yardstick(self, pair: Pair) -> bool:
        return pair[1] >= len(self.bots)

    def legs_of(self, pair: Pair) -> int:
        """How many games they play on each deal. In the second, the two change seats."""
        return 2 if self.rotate or self.has_yardstick(pair) else 1

    def deals_of(self, pair: Pair) -> range:
        return range(-(-self.games // self.legs_of(pair)))

    def number_of(self, pair: Pair, deal: int, leg: int) -> int | None:
        """Among all the games between entries, from 0."""
        if self.has_yardstick(pair):
            return None
        earlier_pairs = comb(len(self.bots), 2) - comb(len(self.bots) - pair[0], 2)
        first = (earlier_pairs + pair[1] - pair[0] - 1) * self.games_a_pair
        return first + deal * self.legs_of(pair) + leg

    def luck_of(self, deal: int) -> str:
        return f"{self.seed} deal {deal}"

    def seating(self, deal: int) -> list[int]:
        """By seat, which of the pair holds it in the deal's first game: 0 or 1."""
        sides = [seat % 2 for seat in range(self.seats)]
        if self.seats > 2 and self.rotate and not self.edition.teams:
            # A bot that knew which other seats were its own could spare them.
            chance = Chance(f"{self.luck_of(deal)} seating")
            sides.sort(key=lambda _: chance.uniform())
        return sides

    def fixtures(self) -> Iterator[Fixture]:
        """Every pair plays a few deals before any plays more, so Ctrl-C leaves them level."""
        pairs = list(self._pairs())
        for first in self.deals_of((0, 1))[::DEALS_A_BATCH]:
            for pair in pairs:
                if deals := self.deals_of(pair)[first : first + DEALS_A_BATCH]:
                    yield Fixture(pair, deals)

    def _pairs(self) -> Iterator[Pair]:
        """The others come one by one to a group whose processes all stay, so that few start."""
        entries, yardsticks = len(self.bots), self.yardstick_places
        size = max(1, KEPT_PROCESSES // -(-self.seats // 2) - 2)
        yield yardsticks[0], yardsticks[1]
        for first in range(0, entries, size):
            for visitor in (*yardsticks, *range(first + 1, entries)):
                for place in range(first, min(first + size, entries, visitor)):
                    yield place, visitor
