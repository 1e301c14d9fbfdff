"""The file that a terminal's game is saved to, with each move on the disk before it is shown."""

import io
import os
import tempfile
import time
from pathlib import Path

from lastcard.engine.errors import LastcardError, SetupError
from lastcard.engine.game import Game
from lastcard.records import atomic_files
from lastcard.records.lines import Lines, encoding_of, lines_in, parse_header
from lastcard.records.reading import game_in

_SECTOR = 512
_SAMPLE = 4096


class Autosave:
    """Its file is only ever added to, and only while nothing else has changed it."""

    def __init__(self) -> None:
        self.path: Path | None = None
        # For the players, who have yet to be told.
        self.notices: list[str] = []
        # With other writers' notes, in case it has to be written somewhere else.
        self._record = bytearray()
        self._stamp: atomic_files.Stamp = None
        self._is_torn = False

    @property
    def header(self) -> str:
        return self._record[: self._record.index(b"\n")].decode()

    def note(self, line: str) -> None:
        self._record += f"{line}\n".encode(errors="replace")

    def resume(self, path: Path, seed: int | None) -> Game:
        self._stamp = atomic_files.stamp_of(path)
        # A pipe can't be added to.
        self.path = path if self._stamp else None
        return game_in(self._noted(lines_in(path)), seed)

    def save_to(self, path: Path) -> None:
        """From now on. Another record that is in the way is kept beside it."""
        try:
            if path.is_file() and self.path and path.samefile(self.path):
                return
            if path.is_file() and path.stat().st_size:
                _check_is_a_record(path)
                kept = atomic_files.keep_a_copy(path)
                self.notices.append(f"{path} was already there, and is kept as {kept}.")
            self._write(path)
        except OSError as error:
            raise OSError(f"can't save to {path}: {error.strerror or error}") from None

    def begin(self, game: str, folder: Path) -> None:
        """The folder takes a game that has no file, or has lost the use of it."""
        self._spare = folder / f"{game}-{time.strftime('%Y-%m-%d-%H%M')}.jsonl"
        if self.path is None:
            self._write_spare()
        elif self._is_torn:
            self.notices.append(
                f"The file as it was is kept as {atomic_files.keep_a_copy(self.path)}."
            )
            self._write(self.path)

    def add(self, line: str) -> None:
        assert self.path is not None
        self.note(line)
        try:
            self._append(self.path, line)
        except OSError as error:
            lost = f"Can't save to {self.path}: {error.strerror or error}."
            self._write_spare()
            self.notices.append(f"{lost} The game is now saved to {self.path}")

    def _noted(self, lines: Lines) -> Lines:
        for place, (number, line) in enumerate(lines):
            # If it wasn't the last after all, it is refused like any other bad line.
            if place > 1 and self._looks_torn(line) and next(lines, None) is None:
                self._is_torn = True
                self.notices.append(f"Line {number} was never fully saved, and is left out.")
                return
            self.note(line)
            yield number, line

    def _looks_torn(self, line: str) -> bool:
        """As a power cut leaves a line that was being added: in whole sectors, or as zeros."""
        if self._stamp is None:
            return False
        return "\0" in line or (not line.endswith("}") and self._stamp[1] % _SECTOR == 0)

    def _write(self, path: Path) -> None:
        atomic_files.write_atomically(path, bytes(self._record))
        self.path, self._stamp, self._is_torn = path, atomic_files.stamp_of(path), False

    def _write_spare(self) -> None:
        spare = self._spare
        try:
            # The data folder, which may be new, is for its user alone.
            atomic_files.make_folder(spare.parents[1], 0o700)
            atomic_files.make_folder(spare.parent)
            path = atomic_files.write_new(atomic_files.numbered(spare), io.BytesIO(self._record))
        except OSError:
            spare = Path(tempfile.gettempdir(), f"lastcard-{spare.name}")
            path = atomic_files.write_new(
                atomic_files.numbered(spare), io.BytesIO(self._record), 0o600
            )
        self.path, self._stamp = path, atomic_files.stamp_of(path)

    def _append(self, path: Path, line: str) -> None:
        """In the file's own encoding and with its own line ending, since it may have been typed."""
        if atomic_files.stamp_of(path) != self._stamp:
            raise OSError("something else has changed it")
        with path.open("rb+", buffering=0) as file:
            encoding, size = encoding_of(file.read(2)), file.seek(0, os.SEEK_END)
            file.seek(max(0, size - _SAMPLE))
            tail = file.read().decode(encoding, "ignore")
            ending = "\r\n" if "\r\n" in tail else "\n"
            start = "" if tail.endswith(("\r", "\n")) else ending
            added = f"{start}{line}{ending}".encode(encoding)
            try:
                while added:
                    added = added[file.write(added) :]
                atomic_files.sync(file.fileno())
            except OSError:
                file.truncate(size)
                raise
        self._stamp = atomic_files.stamp_of(path)


def _check_is_a_record(path: Path) -> None:
    try:
        for _, line in lines_in(path):
            parse_header(line)
            return
    except LastcardError:
        raise SetupError(f"{path} is already there, and is no record; name another file") from None
