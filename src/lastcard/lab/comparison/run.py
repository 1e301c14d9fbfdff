"""Every deal is played under each set of rules, and the differences are taken deal by deal."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from math import inf

from lastcard.engine.editions import Edition, OptionValue
from lastcard.engine.options import edition_of
from lastcard.lab.comparison.games import MeasuredGame, Sitter
from lastcard.lab.comparison.means import Mean
from lastcard.lab.figures import Figures
from lastcard.lab.runner import BatchResult, Plan, Run
from lastcard.lab.simulation import batches_of, play_games
from lastcard.records.writing import dumps
from lastcard.userbots.sources import NamedBot

SKILLED, YARDSTICK = "sharp", "casual"
_LENGTHS = ("turns", "minutes")
_MEASURES = (*_LENGTHS, "starter", "skill", "comebacks")
_BOUNDS = {"turns": (0.0, inf), "minutes": (0.0, inf), "comebacks": (0.0, 1.0)}
# One between the run's bots, and one to see how much skill counts.
_GAMES_A_DEAL = 2
# The chance that a whole report calls any difference clear where there is none.
_FALSE_ALARMS = 0.05


@dataclass(frozen=True)
class Variant:
    name: str
    game: str
    options: Mapping[str, OptionValue]
    seats: int

    @property
    def edition(self) -> Edition:
        return edition_of(self.game, self.options)

    @property
    def sides(self) -> int:
        return self.seats // len(self.edition.team_of(0, self.seats))


@dataclass(frozen=True)
class ComparisonPlan(Plan):
    """Its own game, options and bots are those of the plain game, and `games` counts deals."""

    variants: tuple[Variant, ...] = ()

    @property
    def ways(self) -> tuple[Variant, ...]:
        """The plain game, and then the variants."""
        return Variant("plain", self.game, self.options, len(self.bots)), *self.variants

    @property
    def games_a_deal(self) -> int:
        return _GAMES_A_DEAL * len(self.ways)

    @property
    def total_games(self) -> int:
        return self.games * self.games_a_deal


# By a way's place, and the measure.
Means = defaultdict[tuple[int, str], Mean]


@dataclass
class MeasuredDeals(BatchResult):
    deals: int = 0
    values: Means = field(default_factory=partial(defaultdict, Mean))
    differences: Means = field(default_factory=partial(defaultdict, Mean))


class Comparison(Run[ComparisonPlan, MeasuredDeals]):
    def __init__(self, plan: ComparisonPlan) -> None:
        """Raises `SetupError` now for a bot that would stop every batch."""
        super().__init__(plan)
        play_games(range(0), plan)
        self._so_far = MeasuredDeals()
        self._batches = batches_of(plan.games)

    def next_batch(self) -> Callable[[ComparisonPlan], MeasuredDeals] | None:
        deals = next(self._batches, None)
        return None if deals is None else partial(play_deals, deals)

    def add(self, result: MeasuredDeals) -> None:
        self._so_far.deals += result.deals
        for key in result.values:
            self._so_far.values[key].add(result.values[key])
            self._so_far.differences[key].add(result.differences[key])

    @property
    def games_played(self) -> int:
        return self._so_far.deals * self.plan.games_a_deal

    def figures(self) -> Figures:
        plain, *variants = (self._way(place, way) for place, way in enumerate(self.plan.ways))
        return {
            **self.plan.figures(),
            "games": self._so_far.deals,
            "interrupted": self.interrupted,
            "seconds": self.seconds,
            "bots": [bot.given for bot in self.plan.bots],
            "plain": plain,
            "variants": variants,
        }

    def _way(self, place: int, way: Variant) -> Figures:
        found = partial(self._difference, place) if place else self._plain
        return {
            "name": way.name,
            "game": way.game,
            "options": way.edition.written_options(),
            "players": way.seats,
            **{measure: found(measure) if self._so_far.deals else None for measure in _MEASURES},
        }

    def _plain(self, measure: str) -> Figures:
        mean = self._so_far.values[0, measure]
        low, high = mean.interval(self._step(0, measure))
        least, most = _BOUNDS.get(measure, (-inf, inf))
        return {"value": mean.value, "interval": [max(low, least), min(high, most)]}

    def _difference(self, place: int, measure: str) -> Figures:
        difference, step = self._so_far.differences[place, measure], self._step(place, measure)
        low, high = difference.interval(step)
        # Bonferroni's correction: the more figures there are, the more will stray by chance.
        risk = _FALSE_ALARMS / (len(_MEASURES) * len(self.plan.variants))
        lowest, highest = difference.interval(step, risk)
        evidence = "none" if low <= 0 <= high else "weak" if lowest <= 0 <= highest else "clear"
        # Shares of the wins move with the number of sides, even in a game of pure luck.
        ways = self.plan.ways
        is_comparable = measure in _LENGTHS or ways[place].sides == ways[0].sides
        return {
            "value": self._so_far.values[place, measure].value,
            "difference": difference.value,
            "interval": [low, high],
            "evidence": evidence if is_comparable else None,
        }

    def _step(self, place: int, measure: str) -> float:
        """How much one game may well differ from another: by a win, or by a usual game's length."""
        if measure not in _LENGTHS:
            return 1.0
        return max(self._so_far.values[each, measure].value for each in (0, place))


def play_deals(deals: range, plan: ComparisonPlan) -> MeasuredDeals:
    """One batch."""
    result, ways = MeasuredDeals(len(deals)), [(way.edition, way.seats) for way in plan.ways]

    def play(edition: Edition, sitters: list[Sitter], deal: int, nth: int) -> MeasuredGame:
        number = deal * plan.games_a_deal + nth
        played = MeasuredGame(plan, edition, sitters, deal, number)
        if plan.keep_records:
            result.records[number] = dumps(played.game)
        return played

    for deal in deals:
        plain: dict[str, float] = {}
        for place, (edition, seats) in enumerate(ways):
            nth, skilled = _GAMES_A_DEAL * place, deal % seats
            usual = play(edition, _bots_seated(plan, seats, deal), deal, nth)
            for_skill = play(edition, _skill_seated(edition, seats, skilled), deal, nth + 1)
            values = {
                "turns": usual.turns(),
                "minutes": usual.minutes(),
                "starter": usual.starters_lead(),
                "skill": for_skill.lead_of(skilled),
                "comebacks": usual.is_comeback(),
            }
            plain = plain or values
            for measure, value in values.items():
                result.values[place, measure].note(value)
                result.differences[place, measure].note(value - plain[measure])
    return result


def _bots_seated(plan: Plan, seats: int, deal: int) -> list[Sitter]:
    """At a table of another size, the list of bots is cut short or repeated."""
    shift = deal if plan.rotate else 0
    places = [(seat + shift) % seats % len(plan.bots) for seat in range(seats)]
    return [(place, plan.bots[place]) for place in places]


def _skill_seated(edition: Edition, seats: int, skilled: int) -> list[Sitter]:
    side = edition.team_of(skilled, seats)
    names = [SKILLED if seat in side else YARDSTICK for seat in range(seats)]
    return [(0, NamedBot(name, name, None)) for name in names]
