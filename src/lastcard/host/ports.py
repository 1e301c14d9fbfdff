"""All that a host needs from the place where it runs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from lastcard.engine.errors import LastcardError
from lastcard.table.outcome import Outcome, Think, Thought
from lastcard.table.refused import RefusedError
from lastcard.table.table import Saved, Table
from lastcard.table.table_events import Handover, Player
from lastcard.work import Work

T = TypeVar("T")


@dataclass(frozen=True)
class Listing:
    """A game is put on a device's list, or taken off it."""

    device: str
    game_id: str
    listed: bool


Change = tuple[Table, Outcome] | Listing
# Called once, with what went wrong if anything did.
Done = Callable[[Exception | None], None]


class NotSavedError(LastcardError):
    """The store took none of a change."""


class DamagedError(LastcardError):
    """The row of the table with this code can't be read."""


class Store(Protocol):
    """`record`, `is_finished`, `who_played` and `finished_records` may be called from slow work."""

    def write(self, change: Change, done: Done) -> None:
        """Store all of the change or none of it. Whatever `done` tells anyone is on the disk."""

    def has_table(self, code: str) -> bool: ...

    def first_unused(self, codes: Iterator[str]) -> str: ...

    def saved_table(self, code: str) -> Saved | None: ...

    def last_game_at(self, code: str) -> dict[str, Any] | None:
        """Its summary, with its `id`."""

    def lines_in(self, game_id: str) -> int: ...

    def record(self, game_id: str) -> str: ...

    def is_finished(self, game_id: str) -> bool: ...

    def may_see(self, device: str, game_id: str) -> bool:
        """Whether the device was at that game's table, and is not kept out of it."""

    def who_played(self, game_id: str) -> tuple[list[Player], list[Handover]]: ...

    def games_of(self, device: str, skipped: int = 0) -> list[dict[str, Any]]:
        """The games on the device's list, newest first, each as `game_lists.listed` makes it."""

    def unfinished_games_of(self, device: str) -> list[dict[str, Any]]:
        """The latest of those that are unfinished, however many have been finished since."""

    def finished_records(self, device: str) -> Iterator[tuple[dict[str, Any], str]]:
        """Every finished game on that list, with its record."""

    def seats_held(self, device: str, game_id: str) -> list[int]: ...

    def recent_games(self, code: str, device: str, seconds: float) -> list[dict[str, Any]]:
        """Those that ended so recently at this table or on this device's list, with `code`."""

    def party_games(self, device: str, seconds: float) -> list[dict[str, Any]]:
        """Those on this device's list that ended so recently, with people at several devices."""

    def lobbies(self, device: str, seconds: float) -> list[tuple[str, Saved, float]]:
        """The code, state and date of each lobby that changed so recently, newest first.

        Those that the device has nothing to do with may be left out.
        """


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def time(self) -> float:
        """Seconds that never go back. They count from the epoch, so that one can be stored."""

    def call_at(self, when: float, action: Callable[[], None]) -> Alarm: ...


class Background(Protocol):
    """How a request waits, so that the tables go on meanwhile."""

    async def run(self, work: Work[T]) -> T:
        """Slow work. Of the host, it may touch only records."""

    async def wait_for(self, start: Callable[[Done], None]) -> None:
        """Wait until what `start` begins is done, and raise its error if it has one."""


class Thinker(Protocol):
    def think(self, request: Think, then: Callable[[Thought], None]) -> None:
        """Search, and give the move to `then` some time after this has returned."""

    def close(self) -> None: ...


class Connection(Protocol):
    """One way to a device. Neither method may wait, or call back into the room."""

    device: str

    def post(self, message: str) -> None: ...

    def drop(self, refusal: RefusedError | None = None) -> object:
        """End it, telling the device any reason. Its shell calls `Room.leave` later."""
