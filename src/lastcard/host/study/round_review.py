"""A round under review, which goes on from where it was whenever it is given time."""

from collections.abc import Callable, Iterator
from itertools import count, islice, takewhile

from lastcard.bots.judge import Judge
from lastcard.engine.chance import Chance
from lastcard.host.study import study_schema
from lastcard.host.study.recording import FIRST_LINE, Recording
from lastcard.review.totals import Totals, chances_at_deal, chances_now, missed_calls, totals_of
from lastcard.review.turns import Decision, Moment, Turn, judged, moments_in

# The command's own, so that both give the same review.
_SEED = 0


class RoundReview:
    """It doesn't keep the recording, which may be far larger than this round."""

    def __init__(self, recording: Recording, round_number: int, budget: int) -> None:
        self._first = first = recording.spans[round_number - 1]["first"]
        self.steps = recording.steps_in(round_number)
        self._budget = budget
        walk, seats = islice(recording.positions_from(first), self.steps), len(recording.players)
        self._moments = list(moments_in(walk, count(first + 1 + FIRST_LINE), range(seats)))
        self._totals: list[Totals] | None = None
        # All by line.
        self._sketch: dict[int, float] = {}
        self._found: dict[int, Turn] = {}
        self._under_way: dict[int, Iterator[None]] = {}

    def findings(
        self, seat: int, known: int, everyone: bool, is_time_up: Callable[[], bool]
    ) -> study_schema.Findings:
        """The seat's turns after the first `known`, as far as they can be judged in the time."""
        own = [moment for moment in self._moments if moment.view.seat == seat]
        wanted = own[known:]
        # A rough graph comes first, unless the asker is past that.
        if known or not any(is_time_up() for _ in self._sketching(own)):
            any(is_time_up() for _ in self._judging([*wanted, *(self._moments * everyone)]))
        turns = [self._found[m.line] for m in takewhile(lambda m: m.line in self._found, wanted)]
        return {
            "turns": list(map(_told, turns)),
            "sketch": [
                {"step": moment.line - FIRST_LINE, "chance": round(self._sketch[moment.line], 2)}
                for moment in wanted[len(turns) :]
                if moment.line in self._sketch
            ],
            "total": len(own),
        }

    def totals(self, recording: Recording) -> list[Totals] | None:
        """By seat, once everybody's turns have been judged."""
        if self._totals is None and len(self._found) == len(self._moments):
            turns = [self._found[moment.line] for moment in self._moments]
            missed = missed_calls(islice(recording.positions_from(self._first), self.steps + 1))
            starts = chances_at_deal(next(recording.positions_from(self._first))[0])
            ends = chances_now(next(recording.positions_from(self._first + self.steps))[0])
            self._totals = totals_of(turns, missed, starts, ends)
        return self._totals

    def _sketching(self, moments: list[Moment]) -> Iterator[None]:
        for moment in moments:
            if moment.line not in self._sketch and moment.line not in self._found:
                judge = Judge(moment.view, Chance(_SEED))
                self._sketch[moment.line] = judge.estimate(moment.move).chance
                yield

    def _judging(self, moments: list[Moment]) -> Iterator[None]:
        for moment in moments:
            if moment.line not in self._found:
                # Not `yield from`, which would close the work when this is dropped.
                for _ in self._under_way.setdefault(moment.line, self._judge(moment)):
                    yield

    def _judge(self, moment: Moment) -> Iterator[None]:
        self._found[moment.line] = yield from judged(moment, _SEED, self._budget)
        del self._under_way[moment.line]


def _told(turn: Turn) -> study_schema.JudgedTurn:
    told: study_schema.JudgedTurn = {
        "step": turn.line - FIRST_LINE,
        "move": turn.move.text,
        "chance": round(turn.chance, 4),
        "round_chance": round(turn.round_chance, 4),
    }
    if isinstance(turn, Decision):
        told["choice"] = turn.data()
    return told
