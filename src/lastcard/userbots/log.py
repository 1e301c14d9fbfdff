"""What a bot has printed, however much that is: the start and the end, in memory and on disk."""

import os
import re
import secrets
import threading
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from queue import SimpleQueue

from lastcard.records.atomic_files import (
    Stamp,
    keep_a_copy,
    numbered,
    stamp_of,
    write_atomically,
    write_new,
)
from lastcard.text.names import printable

LOG_BYTES = 65_536
_HALF = LOG_BYTES // 2
# In the data folder.
LOG_FOLDER = "bot-logs"
_A_WINDOWS_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", re.IGNORECASE)


class Log:
    def __init__(self) -> None:
        self._start = b""
        self._end = b""
        self.size = 0

    def add(self, printed: bytes) -> None:
        room = _HALF - len(self._start)
        self._start += printed[:room]
        self._end = (self._end + printed[room:])[-_HALF:]
        self.size += len(printed)

    def extend(self, later: "Log") -> None:
        self.add(later._start + later._end)
        self.size += later._left_out

    @property
    def _left_out(self) -> int:
        return self.size - len(self._start) - len(self._end)

    def text(self) -> str:
        """With nothing in it that could steer a terminal."""
        gap = f"\n[{self._left_out:,} bytes left out]\n" if self._left_out else ""
        text = (self._start + gap.encode() + self._end).decode(errors="replace")
        return "".join(f"{printable(line.expandtabs())}\n" for line in text.splitlines())


class OutputPipe:
    """A pipe for a bot's output, which is always being emptied into a bounded log."""

    def __init__(self) -> None:
        reading, self.pipe = os.pipe()
        self._mark = secrets.token_hex(16).encode()
        self._taken: SimpleQueue[Log] = SimpleQueue()
        self._is_open = True
        threading.Thread(target=self._drain, args=(reading,), daemon=True).start()

    def take(self) -> Log:
        # Whatever was printed before now comes through the pipe ahead of this.
        os.write(self.pipe, self._mark)
        return self._taken.get()

    def close(self) -> None:
        if self._is_open:
            self._is_open = False
            os.close(self.pipe)

    def _drain(self, reading: int) -> None:
        log, unread = Log(), b""
        with os.fdopen(reading, "rb", buffering=0) as pipe:
            while chunk := pipe.read(LOG_BYTES):
                *finished, unread = (unread + chunk).split(self._mark)
                for last_part in finished:
                    log.add(last_part)
                    self._taken.put(log)
                    log = Log()
                # The end might be the start of a mark.
                log.add(unread[: -len(self._mark)])
                unread = unread[-len(self._mark) :]


class LogFile:
    """A bot's bounded log, kept on disk as it grows. A log that can't be written stops no game."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_written = False
        self._stamp: Stamp = None
        self._log = Log()
        self._lock = threading.Lock()

    @classmethod
    def for_each(cls, names: Sequence[str], folder: Path) -> dict[str, "LogFile"]:
        files = (cls(folder / f"{stem}.log") for stem in file_stems(names))
        return dict(zip(names, files, strict=True))

    def add(self, printed: Log, *notes: str) -> None:
        if not printed.size and not notes:
            return
        with self._lock, suppress(OSError):
            self._log.extend(printed)
            self._log.add("".join(f"{note}\n" for note in notes if note).encode(errors="replace"))
            # The data folder, which may be new, is for its user alone.
            self.path.parents[1].mkdir(0o700, parents=True, exist_ok=True)
            self.path.parent.mkdir(exist_ok=True)
            self._make_way()
            write_atomically(self.path, self._log.text(), durably=False)
            self._stamp, self.is_written = stamp_of(self.path), True

    def _make_way(self) -> None:
        """An earlier run's log is kept, and one that has been taken over since is left alone."""
        found = stamp_of(self.path)
        if found is None or found == self._stamp:
            return
        if self.is_written:
            self.path = write_new(numbered(self.path), BytesIO())
        else:
            keep_a_copy(self.path)


def file_stems(names: Sequence[str]) -> list[str]:
    """For each bot, the start of a file's name that any system takes and no other of these has."""
    stems: list[str] = []
    for name in names:
        stem = re.sub(r"[^\w.-]+", "-", name).strip("-.") or "bot"
        stem = _A_WINDOWS_DEVICE.sub(r"\g<0>_", stem)
        while stem.casefold() in map(str.casefold, stems):
            stem += "_"
        stems.append(stem)
    return stems
