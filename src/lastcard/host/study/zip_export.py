"""Many records as one ZIP file, made a record at a time."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

_FIRST_ZIP_DATE = datetime(1980, 1, 2, tzinfo=UTC).timestamp()
_LAST_ZIP_DATE = datetime(2107, 1, 1, tzinfo=UTC).timestamp()


class _Buffer(io.RawIOBase):
    """It can't seek, so the archive never goes back to what has been passed on."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: Any) -> int:
        self._written += data
        return len(data)

    def drain(self) -> bytes:
        piece, self._written = bytes(self._written), bytearray()
        return piece


def zipped(games: Iterable[tuple[dict[str, Any], str]]) -> Iterator[bytes]:
    """Each game is as it is listed, with its record."""
    buffer = _Buffer()
    with zipfile.ZipFile(buffer, "w") as archive:
        for game, record in games:
            seconds = min(max(game["started"], _FIRST_ZIP_DATE), _LAST_ZIP_DATE)
            date = datetime.fromtimestamp(seconds, UTC)
            name = f"{date:%Y-%m-%d-%H%M}-{game['game']}-{game['id']}.jsonl"
            entry = zipfile.ZipInfo(name, date.timetuple()[:6])
            archive.writestr(entry, record, zipfile.ZIP_DEFLATED, compresslevel=1)
            yield buffer.drain()
    yield buffer.drain()
