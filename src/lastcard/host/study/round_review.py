"""A round under review, which goes on from where it was whenever it is given time."""

from collections.abc import Callable, Iterator
from itertools import count, islice, takewhile

from lastcard.bots.judge import Judge
from lastcard.engine.chance import Chance
from lastcard.host.study import study_schema
from lastcard.host.study.recording import FIRST_LINE, Recording
from lastcard.review.totals import chances_at_deal, chances_now, missed_calls, totals_of
from lastcard.review.turns import Decision, Moment, Turn, judged, moments_in

# The command's own, so that both give the same review.
_SEED = 0


class RoundReview:
    def __init__(self, recording: Recording, round_number: int, budget: int) -> None:
        span, seats = recording.spans[round_number - 1], range(len(recording.players))
        self.steps = span["last"] - span["first"]
        self._budget = budget
        self._starts = chances_at_deal(next(recording.positions_from(span["first"]))[0])
        self._ends = chances_now(next(recording.positions_from(span["last"]))[0])
        walk = islice(recording.positions_from(span["first"]), self.steps)
        self._moments = list(moments_in(walk, count(span["first"] + 1 + FIRST_LINE), seats))
        self._missed = missed_calls(islice(recording.positions_from(span["first"]), self.steps + 1))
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
        found: study_schema.Findings = {
            "turns": list(map(_told, turns)),
            "sketch": [
                {"step": moment.line - FIRST_LINE, "chance": round(self._sketch[moment.line], 2)}
                for moment in wanted[len(turns) :]
                if moment.line in self._sketch
            ],
            "total": len(own),
        }
        if everyone and len(self._found) == len(self._moments):
            in_order = [self._found[moment.line] for moment in self._moments]
            found["totals"] = totals_of(in_order, self._missed, self._starts, self._ends)
        return found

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
