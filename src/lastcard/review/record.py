"""The review of a whole record, as work that its caller can run in slices and drop at any point."""

import re
from array import array
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from operator import index

from lastcard.bots.roster import checked_budget
from lastcard.engine.errors import SetupError, quoted
from lastcard.engine.walking import Position, positions
from lastcard.records.lines import Lines, numbered_lines
from lastcard.records.reading import game_in
from lastcard.review.luck import Count, luck_in
from lastcard.review.totals import (
    MissedCall,
    Totals,
    chances_at_deal,
    chances_now,
    missed_calls,
    totals_of,
)
from lastcard.review.turns import BUDGET, Decision, Moment, Turn, judged, moments_in


class Review:
    """Reads the record at once, which refuses a bad one and gives the `luck` of each seat.

    `steps` then does the long part, and finds `total` turns. A `seat` is a number or a name.
    """

    def __init__(
        self,
        record: str | Lines,
        *,
        seat: int | str | None = None,
        round: int | None = None,
        seed: int = 0,
        budget: int = BUDGET,
    ) -> None:
        self.seed = index(seed)
        self.budget = checked_budget(budget)
        self._line_numbers = array("Q")
        self.game = game = game_in(
            self._noted(numbered_lines(record) if isinstance(record, str) else record)
        )
        self.seats = list(range(len(game.players))) if seat is None else [self._seat(seat)]
        self.rounds = range(1, game.round_number + 1)
        if round is not None:
            if round not in self.rounds:
                raise SetupError(f"there is no round {round}: this game has {game.round_number}")
            self.rounds = range(round, round + 1)
        lengths = [log.history.size + 1 for log in game.logs]
        self._span = sum(lengths[: self.rounds[0] - 1]), sum(lengths[: self.rounds[-1]])
        # By round, the seat that went out; the last round may have none yet.
        self.round_winners: dict[int, int] = {}
        self._starts: list[float] = []
        self._ends: list[float] = []
        self.luck = luck_in(self._noting_results(), self.seats)
        self.total = sum(1 for _ in self._moments())

    @cached_property
    def missed_calls(self) -> list[MissedCall]:
        return missed_calls(islice(positions(self.game), *self._span))

    def steps(self) -> Iterator[Turn | None]:
        """Each turn in order, with a None after every few dozen playouts between them."""
        for moment in self._moments():
            yield (yield from judged(moment, self.seed, self.budget))

    def totals(self, turns: Sequence[Turn]) -> list[Totals]:
        """By seat, for the rounds under review."""
        return totals_of(
            turns, self.missed_calls, self._starts, self._ends or chances_now(self.game)
        )

    def splits_the_result(self, turns: Sequence[Turn]) -> bool:
        """Whether these are all of everybody's turns, as `play` and `luck` need."""
        return len(turns) == self.total and len(self.seats) == len(self.game.players)

    def data(self, turns: Sequence[Turn]) -> dict[str, object]:
        """The review as far as these turns, ready for JSON."""
        totals = self.totals(turns)
        unknown = {} if self.splits_the_result(turns) else {"play": None, "luck": None}
        return {
            "players": list(self.game.players),
            "seed": self.seed,
            "budget": self.budget,
            "complete": len(turns) == self.total,
            "decisions": [{**_turn_data(t), **t.data()} for t in turns if isinstance(t, Decision)],
            "chances": [_turn_data(turn) for turn in turns],
            "totals": [{"seat": seat, **totals[seat], **unknown} for seat in self.seats],
            "luck": [
                {"seat": seat, **{name: _count_data(n) for name, n in luck.counts().items()}}
                for seat, luck in self.luck.items()
            ],
        }

    def _seat(self, wanted: int | str) -> int:
        names = self.game.players
        if not isinstance(wanted, str) or re.fullmatch(r"-?\d{1,9}", wanted):
            if int(wanted) not in range(len(names)):
                last = len(names) - 1
                raise SetupError(f"there is no seat {wanted}: this game has seats 0 to {last}")
            return int(wanted)
        found = [seat for seat, name in enumerate(names) if name.casefold() == wanted.casefold()]
        if len(found) != 1:
            seats = ", ".join(f"{seat} is {name}" for seat, name in enumerate(names))
            who = "more than one player is" if found else "nobody is"
            raise SetupError(f"{who} called {quoted(wanted)}: {seats}")
        return found[0]

    def _noted(self, lines: Lines) -> Lines:
        for number, line in lines:
            self._line_numbers.append(number)
            yield number, line

    def _noting_results(self) -> Iterator[Position]:
        for game, events, upcoming in islice(positions(self.game), *self._span):
            self._starts = self._starts or chances_at_deal(game)
            if game.round_winner is not None:
                self.round_winners[game.round_number] = game.round_winner
                if game.round_number == self.rounds[-1]:
                    self._ends = chances_now(game)
            yield game, events, upcoming

    def _moments(self) -> Iterator[Moment]:
        """Made as they are wanted, since each holds a view."""
        # The header and the first deal come before the first move's line.
        lines = islice(self._line_numbers, self._span[0] + 2, None)
        return moments_in(islice(positions(self.game), *self._span), lines, self.seats)


def _turn_data(turn: Turn) -> dict[str, object]:
    place = {"line": turn.line, "round": turn.round, "seat": turn.seat, "move": turn.move.text}
    return {**place, "chance": round(turn.chance, 4), "round_chance": round(turn.round_chance, 4)}


def _count_data(count: Count) -> dict[str, object]:
    figures = {"tries": count.tries, "got": count.got, "expected": round(count.expected, 2)}
    return {**figures, "verdict": count.verdict}
