"""One bot against each of ours in one game, up to its first fault."""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from time import monotonic

from lastcard.lab.figures import Figures, wilson_interval
from lastcard.lab.league.schedule import DEALS_A_BATCH, Fixture, LeaguePlan
from lastcard.lab.league.standings import FixtureResult, Incident
from lastcard.lab.league.tournament import League, fault_figures
from lastcard.records.reading import loads
from lastcard.review.record import Review
from lastcard.review.turns import Decision, Turn, costliest
from lastcard.text.wording import Wording
from lastcard.userbots.faults import position_of

# They follow the bot that is tried in the plan's list.
OPPONENTS = ("random", "casual", "sharp")
_TURNS_REVIEWED = 60
_PLAYOUTS = 8
_MOST_RECORDS = 10


class Trial(League):
    def __init__(self, plan: LeaguePlan, seconds: float) -> None:
        """It hands out no more games once `seconds` have passed since the first ones finished."""
        super().__init__(plan)
        self.repeats = True
        self._seconds_allowed, self._deadline = seconds, float("inf")
        self._first: FixtureResult | None = None
        self._records: list[str] = []
        self._is_finished = False

    @property
    def incident(self) -> Incident | None:
        return self.standings.bots[0].first_incident

    @property
    def interrupted(self) -> bool:
        return not self._is_finished

    def next_batch(self) -> Callable[[LeaguePlan], FixtureResult] | None:
        goes_on = not self.incident and monotonic() < self._deadline
        batch = super().next_batch() if goes_on else None
        self._is_finished = batch is None
        return batch

    def add(self, result: FixtureResult) -> None:
        if self._first and result.fixture == self._first.fixture and not result.incidents:
            self.repeats = result.records == self._first.records
            return
        if self._first is None:
            self._first, self._deadline = result, monotonic() + self._seconds_allowed
        self.standings.add(result)
        self._records += islice(result.records.values(), _MOST_RECORDS - len(self._records))

    def figures(self) -> Figures:
        incident, timing = self.incident, self.standings.bots[0].timing
        return {
            **self.plan.figures(),
            "seats": self.plan.seats,
            "games": self.games_played,
            "endless": self.standings.endless,
            "fault": incident and fault_figures(incident, self.plan),
            "against": [self._against(place) for place in range(1, len(self.plan.bots))],
            "repeats": self.repeats,
            "slowest_move": timing.slowest if timing.moves else None,
        }

    def costliest_decisions(self, most: int) -> list[Figures]:
        """Among its first turns. Each opponent gets the same deals, so a position may recur."""
        turns = islice(chain.from_iterable(map(self._turns_in, self._records)), _TURNS_REVIEWED)
        distinct: dict[str, Decision] = {}
        for decision in costliest(turns):
            distinct.setdefault(position_of(decision.view), decision)
        return [self._decision_figures(each) for each in islice(distinct.values(), most)]

    def fixtures(self) -> Iterator[Fixture]:
        """They start small, for the sake of a slow bot. The first comes twice, to be compared."""
        deals, first, size = self.plan.deals_of((0, 1)), 0, 1
        while batch := deals[first : first + size]:
            fixtures = [Fixture((0, place), batch) for place in range(len(OPPONENTS), 0, -1)]
            yield from fixtures + (fixtures[:1] if first == 0 else [])
            first, size = batch.stop, min(2 * size, DEALS_A_BATCH)

    def _against(self, place: int) -> Figures:
        wins, games = self.standings.beat[0, place], self.standings.met[0, place]
        name = self.plan.bots[place].name
        return {
            "name": name,
            "wins": wins,
            "games": games,
            "interval": wilson_interval(wins, games),
        }

    def _turns_in(self, record: str) -> Iterator[Turn]:
        seat = loads(record).players.index(self.plan.bots[0].name)
        return filter(None, Review(record, seat=seat, round=1, budget=_PLAYOUTS).steps())

    def _decision_figures(self, decision: Decision) -> Figures:
        wording = Wording(self.plan.edition, [f"Seat {seat}" for seat in range(self.plan.seats)])
        return {
            "move": decision.move.text,
            "best": decision.best and decision.best.text,
            "chance": round(decision.chance, 4),
            "loss": round(decision.loss, 4),
            "why": decision.reason and decision.reason.in_english(wording),
            "position": position_of(decision.view),
        }
