"""A record that has been read once, and can be entered at any step."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from lastcard.engine.events import Event
from lastcard.engine.game import Game
from lastcard.engine.walking import Checkpoint, Position, positions
from lastcard.host.study import study_schema
from lastcard.records.lines import RecordError, numbered_lines
from lastcard.records.reading import bots_in, replay
from lastcard.table import outgoing
from lastcard.table.from_record import players_for, was_taken_up
from lastcard.table.refused import RefusedError
from lastcard.table.repair import lines_before
from lastcard.table.table_events import Handover, Player, players_at
from lastcard.text.events import event_data
from lastcard.work import Work, finished

# The header is line 1, and the first deal line 2.
FIRST_LINE = 2
_STEPS_A_CHECKPOINT = 100


@dataclass(frozen=True)
class Source:
    record: str
    # As they sat at the end. A file has only its header to go by.
    players: list[Player] | None = None
    handovers: list[Handover] = field(default_factory=list)
    # If only so many rounds may be seen, the record must be `cut` before it is used.
    rounds: int | None = None

    def cut(self) -> Work["Source"]:
        """Without what followed those rounds, which must be over."""
        if self.rounds is None:
            return self
        with suppress(RecordError):
            for step, (game, _) in enumerate(replay(self.record, seed=0)):
                if game.round_over and game.round_number == self.rounds:
                    lines = islice(numbered_lines(self.record), step + FIRST_LINE)
                    record = "".join(f"{line}\n" for _, line in lines)
                    return Source(record, self.players, self.handovers)
                yield
        raise RefusedError("no_such_game")


class Recording:
    def __init__(self, source: Source) -> None:
        self.size = len(source.record)
        source = finished(source.cut())
        self.damage: RecordError | None = None
        try:
            self._read(source.record)
        except RecordError as error:
            # Whoever opened a file can mend it. A stored game shows as much as is sound.
            lines = [] if source.players is None else finished(lines_before(source.record, error))
            if not lines:
                raise bad_record(error) from None
            self.damage = RecordError(error.line, error.cause)
            self._read("\n".join(lines))
        self.bots = bots_in(source.record)
        self.taken_up = was_taken_up(source.record)
        self.players = source.players or players_for(self.game.players, self.bots)
        self._handovers = source.handovers
        self._paused: dict[int, Iterator[Position]] = {}

    def frames(self, first: int, count: int) -> list[study_schema.Frame]:
        """So many steps from this one, or as many as there are, with every hand shown."""
        # Going on from the last page spares copying the game's past for each one.
        steps = self._paused.pop(first, None) or self.positions_from(first)
        wanted = enumerate(islice(steps, count), first)
        frames = [self._frame(step, game, events) for step, (game, events, _) in wanted]
        self._paused = {first + count: steps}
        return frames

    def steps_in(self, round_number: int) -> int:
        span = self.spans[round_number - 1]
        return span["last"] - span["first"]

    def positions_from(self, first: int) -> Iterator[Position]:
        if first > self.spans[-1]["last"]:
            return iter(())
        # A checkpoint doesn't say what led to it, so the one before a step is wanted.
        place = max(first - 1, 0) // _STEPS_A_CHECKPOINT
        walked = positions(self.game, self._checkpoints[place])
        return islice(walked, first - place * _STEPS_A_CHECKPOINT, None)

    def _frame(self, step: int, game: Game, events: list[Event]) -> study_schema.Frame:
        told = [event_data(event, game.edition) for event in events]
        frame: study_schema.Frame = {
            "game": outgoing.public_game(game, open_hands=True),
            "events": told,
        }
        then = players_at(step + FIRST_LINE, self.players, self._handovers)
        if then != self.players:
            frame["players"] = then
        return frame

    def _read(self, record: str) -> None:
        self._checkpoints: list[Checkpoint] = []
        self.spans: list[study_schema.RoundSpan] = []
        for step, (game, _) in enumerate(replay(record, seed=0)):
            self._note(step, game)
        self.game = game

    def _note(self, step: int, game: Game) -> None:
        if step % _STEPS_A_CHECKPOINT == 0:
            self._checkpoints.append(Checkpoint(game))
        if game.round_number > len(self.spans):
            self.spans.append({"first": step, "last": step, "winners": ()})
        self.spans[-1]["last"] = step
        if (winner := game.round_winner) is not None:
            self.spans[-1]["winners"] = game.edition.team_of(winner, len(game.players))


def bad_record(error: RecordError) -> RefusedError:
    return RefusedError("bad_record", line=error.line, why=error.cause)
