"""The page's own files, from memory: sending one takes no thread and holds no file open."""

import gzip
import hashlib
import mimetypes
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from lastcard.text.catalogue import whole_catalogue

PACKAGE = Path(__file__).parent.parent
_WEB = PACKAGE / "web"
_INDEX = _WEB / "index.html"
# The page's stylesheets are sent as this one, which packs to half their size.
_ALL_STYLES = _WEB / "css" / "all.css"
_COMMENTS_AND_INDENTS = re.compile(rb"/\*.*?\*/|^ +", re.DOTALL | re.MULTILINE)
_STYLESHEET = re.compile(r' *<link rel="stylesheet" href="/static/([^"]+)">\n')
# No other name may reach the file system: Windows would look for //host/share on that host.
_PLAIN_NAME = re.compile(r"([\w-]+/)*[\w-]+(\.\w+)+", re.ASCII)
# Windows takes these from its registry, which often has them wrong.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".html": "text/html",
}


@dataclass(frozen=True)
class _Asset:
    plain: bytes
    packed: bytes
    tag: str


@cache
def stylesheets() -> tuple[Path, ...]:
    """Those that the page lists, in its order."""
    return tuple(_WEB / name for name in _STYLESHEET.findall(_INDEX.read_text("utf-8")))


def index_html() -> str:
    """The page, with one link for all its stylesheets."""
    link = '<link rel="stylesheet" href="/static/css/all.css">\n    <script'
    return _STYLESHEET.sub("", _INDEX.read_text("utf-8")).replace("<script", link, 1)


def static_file(request: Request, name: str) -> Response:
    if name == "css/all.css":
        return file_response(request, _ALL_STYLES)
    try:
        is_ours = _PLAIN_NAME.fullmatch(name) is not None and (_WEB / name).is_file()
    except OSError:
        is_ours = False
    return file_response(request, _WEB / name) if is_ours else Response(status_code=404)


def page(request: Request, depth: int) -> Response:
    """Its links are relative to an address so many folders deep, and so hold under any path."""
    return file_response(request, _INDEX, "../" * depth)


def file_response(request: Request, path: Path, root: str | None = None) -> Response:
    parts = stylesheets() if path == _ALL_STYLES else (path,)
    asset = _asset(parts, max(part.stat().st_mtime_ns for part in parts), root)
    headers = {"etag": asset.tag, "vary": "accept-encoding"}
    if asset.tag in request.headers.get("if-none-match", ""):
        return Response(None, 304, headers)
    media_type = _TYPES.get(path.suffix) or mimetypes.guess_type(path.name)[0]
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(asset.packed, 200, {**headers, "content-encoding": "gzip"}, media_type)
    return Response(asset.plain, 200, headers, media_type)


@lru_cache(1000)
def _asset(parts: tuple[Path, ...], _changed: int, root: str | None) -> _Asset:
    content = b"".join(map(_content, parts))
    if parts == stylesheets():
        content = _COMMENTS_AND_INDENTS.sub(b"", content)
    if root is not None:
        content = content.replace(b'"/static/', f'"{root}static/'.encode())
    tag = f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'
    return _Asset(content, gzip.compress(content, mtime=0), tag)


def _content(path: Path) -> bytes:
    if path == _INDEX:
        return index_html().encode()
    return whole_catalogue(path.stem) if path.parent == PACKAGE / "text" else path.read_bytes()
