"""Writing a file so that it holds either all of the old content or all of the new, always."""

import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from errno import EBADF, EEXIST, EINVAL, ENOTSUP
from itertools import count
from pathlib import Path
from stat import S_ISREG
from typing import BinaryIO

Stamp = tuple[int, int, int] | None

# On Windows a scanner or an indexer holds each new file for a moment.
_PAUSES_FOR_A_SCANNER = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6)


def write_atomically(path: Path, content: str | bytes, *, durably: bool = True) -> None:
    with replacing(path, durably=durably) as draft:
        draft.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)


@contextmanager
def replacing(path: Path, *, durably: bool = True) -> Iterator[Path]:
    """A draft to write, which takes the file's place unless there is an error.

    Unless that is done `durably`, a power cut may still lose it.
    """
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        raise OSError(f"{path} is not an ordinary file")
    draft = path.with_name(f".lastcard-{secrets.token_hex(8)}.tmp")
    try:
        if path.exists():
            # The file may be private, and then so is its draft.
            draft.touch(0o600)
        yield draft
        if durably:
            put_on_disk(draft)
        if path.exists():
            shutil.copymode(path, draft)
        move(draft, path, durably=durably)
    except OSError as error:
        # Nobody has heard of the draft.
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write_new(paths: Iterable[Path], content: BinaryIO, mode: int = 0o666) -> Path:
    """Write the first of these that nothing has taken, durably, and return it."""
    for path in paths:
        try:
            path.touch(mode, exist_ok=False)
        except FileExistsError:
            continue
        try:
            with replacing(path) as draft, draft.open("wb") as file:
                shutil.copyfileobj(content, file)
        except BaseException:
            path.unlink()
            raise
        return path
    raise FileExistsError(EEXIST, os.strerror(EEXIST))


def numbered(path: Path) -> Iterator[Path]:
    """This path, and then ever more like it: `name-2.log`, `name-3.log` and so on."""
    return (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))


def keep_a_copy(path: Path) -> Path:
    """As `NAME.1.bak`, or with the first number that is free."""
    with path.open("rb") as file:
        paths = (path.with_name(f"{path.name}.{n}.bak") for n in count(1))
        return write_new(paths, file, path.stat().st_mode & 0o777)


def stamp_of(path: Path) -> Stamp:
    """It changes when anything writes or replaces the file, and is None if there is no file."""
    try:
        facts = path.stat()
    except OSError:
        return None
    return (facts.st_ino, facts.st_size, facts.st_mtime_ns) if S_ISREG(facts.st_mode) else None


def make_folder(path: Path, mode: int = 0o777) -> None:
    """With any that are missing above it, so that a power cut can't take what is put there."""
    if not path.is_dir():
        if not path.parent.exists() and path.parent != path:
            make_folder(path.parent)
        path.mkdir(mode, exist_ok=True)
        put_on_disk(path.parent)


def move(source: Path, target: Path, *, durably: bool = True) -> None:
    """Done `durably`, the new name outlasts a power cut. The content must be on the disk first."""
    for pause in _PAUSES_FOR_A_SCANNER if sys.platform == "win32" else ():
        with suppress(PermissionError):
            source.replace(target)
            break
        time.sleep(pause)
    else:
        source.replace(target)
    if durably:
        put_on_disk(target.parent)


def put_on_disk(path: Path) -> None:
    """A file's content, or the names in a folder."""
    if not path.is_dir():
        with path.open("rb+") as file:
            sync(file.fileno())
        return
    try:
        folder = os.open(path, os.O_RDONLY)
    except PermissionError:
        # Windows opens no folder, and elsewhere one may be writable and not readable.
        return
    try:
        sync(folder)
    except OSError as error:
        # Some file systems, such as network shares, have no way to sync a folder.
        if error.errno not in (EBADF, EINVAL, ENOTSUP):
            raise
    finally:
        os.close(folder)


def sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves it in the drive's own cache. Not every volume can do more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
