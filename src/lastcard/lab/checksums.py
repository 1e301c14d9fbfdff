"""A report or a plot holds a checksum of itself, so that only our own, unedited, is replaced."""

import gzip
import os
import re
from hashlib import sha256
from pathlib import Path
from zlib import crc32
from zlib import error as zlib_error

from lastcard.engine.errors import SetupError
from lastcard.records.atomic_files import write_atomically

# It goes in the file's metadata, and is filled in as the file is written.
BLANK_CHECKSUM = f"lastcard {'0' * 64}"
_CHECKSUM = re.compile(rb"lastcard ([0-9a-f]{64})")
_PNG_CHUNK = b"tEXtCreator\0"
_LARGEST = 256 * 1024**2


def check_replaceable(path: Path) -> None:
    if os.path.lexists(path) and not _is_replaceable(path):
        raise SetupError(
            f"{path} is already there, and lastcard can't tell that it is its own, unchanged; "
            "remove it, or name another file"
        )


def write_with_checksum(path: Path, content: bytes) -> None:
    check_replaceable(path)
    marked = _with_digest(content, sha256(content).hexdigest())
    write_atomically(path, gzip.compress(marked, mtime=0) if _is_zipped(path) else marked)


def _is_replaceable(path: Path) -> bool:
    if not path.exists():
        return True
    if not path.is_file() or path.stat().st_size > _LARGEST:
        return False
    try:
        with gzip.open(path) if _is_zipped(path) else path.open("rb") as file:
            content = file.read(_LARGEST)
    except (OSError, EOFError, zlib_error):
        return False
    digest = sha256(_with_digest(content, "0" * 64)).hexdigest()
    checksum = _CHECKSUM.search(content)
    return not content or (checksum is not None and checksum[1].decode() == digest)


def _is_zipped(path: Path) -> bool:
    return path.suffix.lower() == ".svgz"


def _with_digest(content: bytes, digest: str) -> bytes:
    if (found := _CHECKSUM.search(content)) is None:
        return content
    before, after = content[: found.start()], content[found.end() :]
    checksum = f"lastcard {digest}".encode()
    if before.endswith(_PNG_CHUNK):
        after = crc32(_PNG_CHUNK + checksum).to_bytes(4) + after[4:]
    return before + checksum + after
