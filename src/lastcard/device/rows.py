"""The rows of a device's store, as in docs/internals.md. What it holds must always open."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, TypeVar

import msgspec

from lastcard.records.lines import shallow
from lastcard.table.table import Saved
from lastcard.table.table_events import Handover, Player

T = TypeVar("T")

DEVICE = "this device"
"""The owner of this device's seats. It is the same everywhere, so games can move by file."""

GUEST_PATTERN = r"^[0-9a-f]{64}\Z"
"""The owner of a guest's seats is their public key."""

Date = Annotated[float, msgspec.Meta(ge=0, le=1e11)]


class TableRow(msgspec.Struct):
    code: Annotated[str, msgspec.Meta(pattern=r"^[A-Z]{1,40}\Z")]
    # One more with every write. A tab that has missed one can't write.
    revision: int
    changed: Date
    saved: Saved


class GameRow(msgspec.Struct, kw_only=True, omit_defaults=True):
    """A `game_lists.summary`, and where and when it was played."""

    id: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9]{1,40}\Z")]
    code: str
    started: Date
    finished: Date | None
    listed: bool
    game: str
    options: dict[str, Any]
    players: list[Player]
    winners: list[int]
    progress: dict[str, Any]
    lines: int
    handovers: list[Handover]
    taken_up: bool = False
    # By seat, if anyone played from another device.
    owners: list[str | None] = []
    # Its lines are rows of their own, and are joined up when it is read.
    record: str | msgspec.UnsetType = msgspec.UNSET

    def text(self) -> str:
        return "" if self.record is msgspec.UNSET else self.record

    def seats_of(self, device: str) -> list[int]:
        owners = self.owners or [
            None if player.picture == "robot" else DEVICE for player in self.players
        ]
        return [seat for seat, owner in enumerate(owners) if owner == device]


class Write(msgspec.Struct, omit_defaults=True):
    table: TableRow | None = None
    game: GameRow | None = None
    lines: list[tuple[str, int, str]] = []
    listing: tuple[str, bool] | None = None


class Wanted(msgspec.Struct):
    """Games by their ids and their starts, and tables by their codes."""

    ids: list[str]
    starts: list[float]
    codes: list[str]


class Rows(msgspec.Struct):
    """What was `Wanted`, with the table of each of those games and the game at each table."""

    tables: list[TableRow]
    games: list[GameRow]


def readable(rows: Iterable[str | msgspec.Raw], shape: type[T]) -> Iterator[T]:
    for row in rows:
        try:
            yield msgspec.json.decode(shallow(row) if isinstance(row, str) else row, type=shape)
        except (msgspec.DecodeError, RecursionError):
            continue
