"""Writing a release to a folder, where only what a build wrote is ever replaced or removed.

A file is a build's if it has the content that the folder's list of them says. Each is put on that
list before it is written, so a build that is interrupted leaves nothing that the next won't know.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from builder.release import Files, integrity
from builder.tools import BuildError
from lastcard.records.atomic_files import write_atomically

LIST = ".lastcard-site.json"
_SERVICE_WORKER = "service-worker.js"

Written = set[tuple[str, str]]
"""Paths, each with the hash of a content that a build gave it."""


class _List(msgspec.Struct):
    lastcard_site: Written


def check_folder(folder: Path) -> Written:
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise BuildError(f"{folder} is a file, not a folder")
    written = _listed(folder) or _named_by_the_service_worker(folder)
    names = {path.name for path in folder.iterdir() if not path.name.startswith(".")}
    if names - {"CNAME"} and not written:
        raise BuildError(f"{folder} has other files in it; give a new or empty folder")
    return written


def write_folder(folder: Path, files: Files) -> None:
    """The files that name the others come last, so the folder may be served meanwhile."""
    earlier = check_folder(folder)
    new = {(name, integrity(content)) for name, content in files.items()}
    known = earlier | new
    for name in files:
        if not (_is_free(folder, name) or _is_ours(folder, name, known)):
            raise _in_the_way(folder / name)
    folder.mkdir(parents=True, exist_ok=True)
    _write_list(folder, known)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, content, durably=False)
    for name in {name for name, _ in earlier} - files.keys():
        if _is_ours(folder, name, earlier):
            (folder / name).unlink()
            with suppress(OSError):
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()
    _write_list(folder, new)


def _in_the_way(path: Path) -> BuildError:
    return BuildError(
        f"{path} is not as a build wrote it, or is behind a link or a file, so nothing was "
        "changed; move it away, or give a new or empty folder"
    )


def _is_inside(folder: Path, name: str) -> bool:
    """Whether it gets there by no link and no `..`."""
    path = folder.resolve() / name
    return path.resolve() == path and path.is_relative_to(folder.resolve())


def _is_free(folder: Path, name: str) -> bool:
    is_under_a_file = any((folder / parent).is_file() for parent in Path(name).parents)
    return _is_inside(folder, name) and not is_under_a_file and not (folder / name).exists()


def _content(folder: Path, name: str) -> bytes | None:
    is_plain = _is_inside(folder, name) and (folder / name).is_file()
    return (folder / name).read_bytes() if is_plain else None


def _is_ours(folder: Path, name: str, written: Written) -> bool:
    content = _content(folder, name)
    return content is not None and (name, integrity(content)) in written


def _listed(folder: Path) -> Written:
    if _is_free(folder, LIST):
        return set()
    try:
        return msgspec.json.decode(_content(folder, LIST) or b"", type=_List).lastcard_site
    except msgspec.DecodeError:
        raise _in_the_way(folder / LIST) from None


def _write_list(folder: Path, written: Iterable[tuple[str, str]]) -> None:
    write_atomically(folder / LIST, msgspec.json.encode({"lastcard_site": sorted(written)}))


def _named_by_the_service_worker(folder: Path) -> Written:
    """Of a site that has no list, its service worker has the hashes and a copy of index.html."""
    script, html = _content(folder, _SERVICE_WORKER) or b"", _content(folder, "index.html") or b""
    if b"`lastcard ${root.pathname}`" not in script:
        return set()
    named = set(re.findall(r'path: "([^"]+)", integrity: "([^"]+)"', script.decode("latin-1")))
    if b"`" + html.replace(b"</script>", rb"<\/script>") + b"`" in script:
        named.add(("index.html", integrity(html)))
    return named | {(_SERVICE_WORKER, integrity(script))}
