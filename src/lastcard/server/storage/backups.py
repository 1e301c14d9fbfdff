"""A store copied to a file while it is in use, and put back from one."""

import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from lastcard.records.atomic_files import move, numbered, put_on_disk, replacing
from lastcard.server.data_folder import DataFolder, give_to_owner
from lastcard.server.storage.migrations import StoreError, connect, fold_log_in, is_ours, version_of
from lastcard.server.storage.stored_json import is_sound_summary, saved_from

# Where SQLite keeps what is not yet in a file, or is being changed in it.
_LOGS = ("-wal", "-journal")
# The header says here whether a file has been in write-ahead mode, as every store in use has.
_MODE_BYTES, _NEVER_SERVED = slice(18, 20), b"\1\1"
_GAMES = """
SELECT summary, typeof(started) = 'real' AND typeof(finished) IN ('real', 'null') AND (
    SELECT COUNT(*) = MAX(number) AND MIN(json_valid(CAST(line AS TEXT)))
    FROM lines WHERE game = games.number
), (SELECT saved FROM tables WHERE code = games.code)
FROM games
"""
_LOST_GAMES = "SELECT COUNT(DISTINCT game) FROM lines WHERE game NOT IN (SELECT number FROM games)"


@dataclass(frozen=True)
class Contents:
    games: int
    # Those of them with a row that is lost or can't be read.
    damaged: int


def back_up(store: Path, target: Path) -> Contents:
    if not store.is_file():
        raise StoreError(f"there is no store in {store.parent}; name the folder with --data DIR")
    if target.resolve() in (_beside(store.resolve(), end) for end in ("", "-shm", *_LOGS)):
        raise StoreError(f"{target} is the store itself; name another file")
    try:
        _check_free(target.resolve())
        with replacing(target) as draft, closing(connect(store)) as db:
            draft.touch(0o600)
            # One read of one moment. SQLite's backup call starts again after every write.
            db.execute("VACUUM INTO ?", (str(draft.absolute()),))
            contents = _checked(draft, store)
    except sqlite3.Error as error:
        raise StoreError(f"can't back up {store} to {target}: {error}") from None
    except OSError as error:
        raise StoreError(f"can't write {target}: {error.strerror or error}") from None
    return contents


def restore(source: Path, store: Path) -> tuple[Contents, Path | None]:
    """Also gives where the old store is kept. The caller has claimed the folder."""
    _check_ours(store)
    with tempfile.TemporaryDirectory(prefix=".restoring-", dir=store.parent) as scratch:
        draft = Path(scratch) / store.name
        shutil.copyfile(source, draft)
        # A folder that was copied after a crash has its latest games in the log.
        if _beside(source, "-wal").is_file():
            shutil.copyfile(_beside(source, "-wal"), _beside(draft, "-wal"))
        contents = _checked(draft, source)
        fold_log_in(draft)
        put_on_disk(draft)
        give_to_owner(draft, store.parent)
        kept = _set_aside(store)
        move(draft, store)
    return contents, kept


def _check_free(target: Path) -> None:
    folder = DataFolder(target.parent)
    if target.name == folder.store.name and folder.has_been_claimed():
        raise StoreError(f"{target} is a server's store; name another file, or use restore")
    for log in (_beside(target, end) for end in _LOGS):
        if log.exists():
            raise StoreError(f"{log} belongs to a database of that name; name another file")
    if target.is_file() and not _is_a_backup(target):
        raise StoreError(f"{target} is already there, and is no backup; name another file")


def _is_a_backup(path: Path) -> bool:
    with path.open("rb") as file:
        if file.read(_MODE_BYTES.stop)[_MODE_BYTES] != _NEVER_SERVED:
            return False
    with suppress(sqlite3.Error, StoreError), closing(connect(path, "mode=ro", patience=0)) as db:
        return version_of(db, path) > 0
    return False


def _check_ours(store: Path) -> None:
    """A ruined store is what restoring is for. A sound database of another program's is not."""
    with suppress(sqlite3.Error), closing(connect(store, "immutable=1&mode=ro")) as db:
        if not is_ours(db):
            raise StoreError(f"{store} is another program's database; name another --data DIR")


def _checked(path: Path, name: Path) -> Contents:
    try:
        with closing(connect(path)) as db:
            if version_of(db, name) < 1:
                raise StoreError(f"{name} holds no lastcard store")
            (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise StoreError(f"{name} is damaged: {verdict.splitlines()[-1]}")
            games = damaged = db.execute(_LOST_GAMES).fetchone()[0]
            for summary, has_its_rows, saved in db.execute(_GAMES):
                games += 1
                damaged += not (has_its_rows and is_sound_summary(summary) and saved_from(saved))
    except sqlite3.Error as error:
        raise StoreError(f"{name} is damaged, or is no lastcard store: {error}") from None
    return Contents(games, damaged)


def _set_aside(store: Path) -> Path | None:
    """Copy the store, and take its log away: SQLite would play that into the restored file."""
    kept, log = None, _beside(store, "-wal")
    if store.exists() or log.exists():
        stem = f"{store.stem}-replaced-{datetime.now():%Y-%m-%d-%H%M%S}"
        kept = next(name for name in numbered(store.with_stem(stem)) if not name.exists())
        # Copied before SQLite sees them, since it would throw away a log that it can't use.
        for end in ("", *_LOGS):
            if _beside(store, end).exists():
                shutil.copyfile(_beside(store, end), _beside(kept, end))
                put_on_disk(_beside(kept, end))
                give_to_owner(_beside(kept, end), store.parent)
        with suppress(sqlite3.Error, StoreError):
            _checked(store, store)
            fold_log_in(store)
            fold_log_in(kept)
    for end in ("-shm", *_LOGS):
        _beside(store, end).unlink(missing_ok=True)
    return kept


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)
