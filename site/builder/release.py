"""One release of the site, as paths and their bytes.

Only the two pages, the service worker, the manifest and its icons keep their addresses. Everything
else is named for its content, so no cache anywhere can mix two releases.
"""

import base64
import gzip
import hashlib
from collections.abc import Sequence
from functools import cache

from builder import page
from builder.licences import licences
from builder.tools import MODULES, SITE, bundle, pyodide_build
from lastcard.host.routes import info

Files = dict[str, bytes]
# A broken download loses at most three of these.
_PART_BYTES = 256 * 1024


def release(engine: Files, relays: Sequence[str] = ()) -> Files:
    packs = {name: _parts(content) for name, content in engine.items()}
    own = _page_files({name: _listed(parts) for name, parts in packs.items()}, relays)
    folder = f"static-{_digest(repr((own, page.index_html('', relays))).encode())}"
    kept = {f"{folder}/{path}": content for path, content in own.items()}
    for parts in packs.values():
        kept |= parts
    html = page.index_html(folder, relays)
    service_worker = bundle(
        SITE / "js" / "service-worker.js",
        "iife",
        FOLDER=folder,
        FILES=_listed(kept),
        INDEX_HTML=html,
        CLEARED_HTML=page.cleared_html(),
    )
    pages = {"index.html": html.encode(), "join.html": page.join_html(folder, relays).encode()}
    return {**kept, **page.installation(), **pages, "service-worker.js": service_worker}


def gzipped_size(files: Files) -> int:
    return sum(min(len(content), len(gzip.compress(content, 6))) for content in files.values())


def _page_files(engine: dict[str, list[dict[str, str]]], relays: Sequence[str]) -> Files:
    scripts, pyodide = SITE / "js", MODULES / "pyodide"
    return {
        "js/page/main.js": bundle(
            scripts / "page" / "main.js", "esm", INFO=info(addresses=[]), RELAYS=relays
        ),
        "js/relay/main.js": bundle(scripts / "relay" / "main.js", "esm"),
        "js/worker/main.js": bundle(
            scripts / "worker" / "main.js", "esm", ENGINE=engine, PYODIDE_BUILD=pyodide_build()
        ),
        "js/worker/without-gc.js": bundle(scripts / "worker" / "without-gc.js", "esm"),
        # Not every host knows that .mjs is JavaScript.
        "js/worker/pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "js/worker/pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "css/all.css": page.stylesheet(),
        **page.web_files("css/later/*.css"),
        "licences.txt": licences(),
        **page.web_files("art/**/*.*"),
        **page.catalogues(),
    }


@cache
def _parts(content: bytes) -> Files:
    """Gzipped here, because not every host would, and cut up, so that a download can resume."""
    packed = gzip.compress(content, mtime=0)
    parts = (packed[start : start + _PART_BYTES] for start in range(0, len(packed), _PART_BYTES))
    return {f"engine/{_digest(part)}.bin": part for part in parts}


def _listed(files: Files) -> list[dict[str, str]]:
    return [{"path": path, "integrity": integrity(content)} for path, content in files.items()]


def integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
