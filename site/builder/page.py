"""The served page, turned into the site's: its files, its index.html and its manifest."""

import json
from collections.abc import Sequence
from pathlib import Path

from builder.relays import origin_of
from builder.tools import PACKAGE, SITE, BuildError
from lastcard.server import static_files
from lastcard.text.catalogue import whole_catalogue

WEB = PACKAGE / "web"
# A worker has the policy of its own response, so this needs no 'wasm-unsafe-eval'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; "
    "connect-src {}; worker-src 'self'; base-uri 'none'; form-action 'none'"
)


def web_files(pattern: str) -> dict[str, bytes]:
    paths = sorted(WEB.glob(pattern))
    return {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}


def catalogues() -> dict[str, bytes]:
    """A text that a language lacks is in English."""
    merged = {}
    for path in sorted((PACKAGE / "text").glob("*.json")):
        english, own = SITE / "text" / "en.json", SITE / "text" / path.name
        site = json.loads(english.read_bytes())
        site |= json.loads(own.read_bytes()) if own.exists() else {}
        # The site's keys come first, which puts its paragraphs at the top of "For parents".
        texts = site | json.loads(whole_catalogue(path.stem)) | site
        merged[f"text/{path.name}"] = json.dumps(texts, ensure_ascii=False).encode()
    return merged


def stylesheet() -> bytes:
    paths = static_files.stylesheets()
    return b"\n".join(path.read_bytes() for path in [*paths, *sorted(SITE.glob("css/*.css"))])


def index_html(folder: str, relays: Sequence[str]) -> str:
    html = static_files.index_html()
    policy = _POLICY.format(" ".join(["'self'", *map(origin_of, relays)]))
    for served, ours in {
        '<meta charset="utf-8">': (
            f'<meta charset="utf-8">\n'
            f'    <meta http-equiv="content-security-policy" content="{policy}">'
        ),
        "/static/js/main.js": "/static/js/page/main.js",
        "/static/manifest.json": "manifest.json",
        "/static/art/icon-180.png": "icon-180.png",
        '"/static/': f'"{folder}/',
    }.items():
        if served not in html:
            raise BuildError(f"index.html no longer has {served}, which the site replaces")
        html = html.replace(served, ours)
    return html


def join_html(folder: str, relays: Sequence[str]) -> str:
    """The same page, which asks at once for what a guest will need."""
    preload = f'  <link rel="modulepreload" href="{folder}/js/relay/main.js">\n  </head>'
    return index_html(folder, relays).replace("</head>", preload)


def cleared_html() -> str:
    texts = {}
    for name, catalogue in catalogues().items():
        said = json.loads(catalogue)
        texts[Path(name).stem] = said["site.cleared"], said["site.try_again"]
    script = json.dumps(texts, ensure_ascii=False).replace("<", "\\u003c")
    return (SITE / "cleared.html").read_text("utf-8").replace("TEXTS", script)


def installation() -> dict[str, bytes]:
    """The manifest and its icons, at addresses that stay the same from release to release."""
    manifest = json.loads((WEB / "manifest.json").read_bytes()) | {"start_url": "./", "scope": "./"}
    icons = {}
    for icon in manifest["icons"]:
        path = WEB / icon["src"]
        icon["src"], icons[path.name] = path.name, path.read_bytes()
    return {"manifest.json": json.dumps(manifest, indent=2).encode(), **icons}
