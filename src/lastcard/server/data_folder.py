"""The data folder: one server at a time, which writes its address and its key there."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

import filelock
import msgspec

from lastcard.engine.errors import LastcardError
from lastcard.records.atomic_files import write_atomically
from lastcard.records.user_folder import data_folder
from lastcard.server.network import DEFAULT_PORT


class FolderError(LastcardError):
    """The data folder can't be written."""


class ServerState(msgspec.Struct):
    port: int = DEFAULT_PORT
    url: str = ""
    # Whoever can read the folder may open the server to the network.
    owner_key: str = msgspec.field(default_factory=lambda: secrets.token_urlsafe(24))
    # Whether it is open to the network each time that it starts.
    shares: bool = False


def give_to_owner(path: Path, folder: Path) -> None:
    """Made by root, it must still open for the service's own user."""
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(path, folder.stat().st_uid, folder.stat().st_gid, follow_symlinks=False)


class DataFolder:
    def __init__(self, path: Path | None) -> None:
        self.path = data_folder(path)
        self.store = self.path / "games.sqlite3"
        self._state_file = self.path / "server.json"
        self._lock_file = self.path / "server.lock"
        self._lock: filelock.BaseFileLock | None = None

    def claim(self) -> bool:
        """Take the folder until this process ends. False if another server has it."""
        try:
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            self._lock = filelock.FileLock(self._lock_file)
            self._lock.acquire(blocking=False)
        except filelock.Timeout:
            return False
        except OSError as error:
            raise self._unwritable(error) from None
        give_to_owner(self._lock_file, self.path)
        return True

    def has_been_claimed(self) -> bool:
        return self._lock_file.exists() or self._state_file.exists()

    def is_in_use(self) -> bool:
        try:
            if self._lock_file.exists():
                with filelock.FileLock(self._lock_file, blocking=False):
                    pass
        except OSError as error:
            return isinstance(error, filelock.Timeout)
        return False

    def read_state(self) -> ServerState:
        try:
            state = msgspec.json.decode(self._state_file.read_bytes(), type=ServerState)
        except (OSError, msgspec.DecodeError):
            return ServerState()
        return state if 0 < state.port < 65_536 and state.owner_key else ServerState()

    def write_state(self, state: ServerState) -> None:
        try:
            self._state_file.touch(0o600)
            write_atomically(self._state_file, msgspec.json.encode(state))
        except OSError as error:
            raise self._unwritable(error) from None

    def _unwritable(self, error: OSError) -> FolderError:
        cause = error.strerror or error
        return FolderError(f"can't write to the data folder {self.path}: {cause}; try --data DIR")
