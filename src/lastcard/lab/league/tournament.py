"""A whole league: try the bots, hand out the fixtures, and rate the results."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from functools import partial

from lastcard.lab.figures import Figures
from lastcard.lab.league.games import play_fixture
from lastcard.lab.league.ratings import Rating, ratings_of
from lastcard.lab.league.schedule import Fixture, LeaguePlan
from lastcard.lab.league.standings import FixtureResult, Incident, Standings
from lastcard.lab.runner import Run
from lastcard.lab.workers import cores
from lastcard.userbots.bot_process import start_failures
from lastcard.userbots.faults import Fault


class League(Run[LeaguePlan, FixtureResult]):
    def __init__(self, plan: LeaguePlan) -> None:
        super().__init__(plan)
        self.standings = Standings(plan)
        self._date = date.today()
        self._fixtures = self.fixtures()
        self._cut_short: list[Fixture] = []

    def fixtures(self) -> Iterator[Fixture]:
        return self.plan.fixtures()

    def try_the_bots(self) -> dict[str, Fault]:
        """Retire those that can't even be made, and return why, by name."""
        failures = start_failures(self.plan.bots, self.plan.limits, cores())
        for place, (fault, log) in failures.items():
            bot = self.standings.bots[place]
            bot.retired, bot.first_incident, bot.log = True, Incident(fault), log
        return {self.plan.bots[place].name: fault for place, (fault, _) in failures.items()}

    def next_batch(self) -> Callable[[LeaguePlan], FixtureResult] | None:
        fixture = self._cut_short.pop() if self._cut_short else next(self._fixtures, None)
        return None if fixture is None else partial(play_fixture, fixture, self.standings.retired)

    def add(self, result: FixtureResult) -> None:
        self.standings.add(result)
        if unplayed := result.fixture.deals[len(result.deals) :]:
            self._cut_short.append(replace(result.fixture, deals=unplayed))

    @property
    def games_played(self) -> int:
        return self.standings.games + self.standings.games_with_yardsticks

    def figures(self) -> Figures:
        """The names of files are None until they are written."""
        plan, standings, ratings = self.plan, self.standings, self._ratings()
        bots = [self._bot_figures(place, ratings[place]) for place in range(len(plan.bots))]
        # As they are shown, so that two which look the same are ranked the same.
        shown = [round(bot["rating"]) for bot in bots if bot["rating"] is not None]
        for bot in bots:
            if bot["rating"] is not None:
                bot["rank"] = 1 + sum(other > round(bot["rating"]) for other in shown)
        return {
            **plan.figures(),
            "date": self._date.isoformat(),
            "seats": plan.seats,
            "games": standings.games,
            "endless": standings.endless,
            "interrupted": self.interrupted,
            "seconds": self.seconds,
            "bots": bots,
            "yardsticks": [
                {"name": plan.bot_at(place).name, **_rating_figures(ratings[place])}
                for place in plan.yardstick_places
            ],
        }

    def _ratings(self) -> list[Rating | None]:
        bots = self.standings.bots
        faulty = {place for place, bot in enumerate(bots) if bot.first_incident}
        anchor = self.plan.yardstick_places[0]
        ratings = ratings_of(len(bots), self.standings.points, anchor, faulty)
        # Such a bot's figure would say nothing but how many games it was given.
        return [
            None if bot.first_incident and not bot.has_won else rating
            for bot, rating in zip(bots, ratings, strict=True)
        ]

    def _bot_figures(self, place: int, rating: Rating | None) -> Figures:
        plan, standings = self.plan, self.standings
        bot = standings.bots[place]
        moves = bot.timing.moves
        return {
            "name": plan.bots[place].name,
            "given": plan.bots[place].given,
            "rank": None,
            **_rating_figures(rating),
            "wins": bot.wins,
            "losses": bot.losses,
            "games": bot.games,
            "forfeits": bot.forfeits,
            "retired": bot.retired,
            "beat": [standings.beat[place, other] for other in range(len(plan.bots))],
            "against": [
                {
                    "name": plan.bot_at(other).name,
                    "wins": standings.beat[place, other],
                    "games": standings.met[place, other],
                }
                for other in plan.yardstick_places
            ],
            "seconds_a_move": bot.timing.seconds / moves if moves else None,
            "slowest_move": bot.timing.slowest if moves else None,
            "fault": bot.first_incident and fault_figures(bot.first_incident, plan),
            "log": None,
            "page": None,
        }


def fault_figures(incident: Incident, plan: LeaguePlan) -> Figures:
    return {
        "kind": incident.fault.kind,
        "what": incident.fault.what,
        "trace": incident.fault.trace,
        "mend": incident.fault.mend,
        "position": incident.position,
        "game": None if incident.game is None else incident.game + 1,
        "seat": incident.seat,
        "against": [] if incident.opponent is None else [plan.bot_at(incident.opponent).name],
        "record": None,
    }


def _rating_figures(rating: Rating | None) -> Figures:
    return {
        "rating": rating and round(rating.value, 1),
        "interval": rating and [round(rating.low, 1), round(rating.high, 1)],
    }
