"""The notices that go with what the site ships, as one text.

Pyodide's package carries no licence files, so its parts are listed here, and the texts of their
licences come from the SPDX list.
"""

import zipfile
from importlib.metadata import version

from builder.tools import (
    MODULES,
    PURE_LIBRARIES,
    ROOT,
    SCRIPT_LIBRARIES,
    installed_files,
    msgspec_wheel,
    pyodide_build,
    read_json,
    version_of,
)

# A part, whose copyright it is, and its licence.
_IN_PYODIDE = (
    ("Pyodide", "the Pyodide contributors and Mozilla", "MPL-2.0"),
    ("Python", "2001 Python Software Foundation; All Rights Reserved", "Python-2.0.1"),
    ("Emscripten", "2010-2014 Emscripten authors", "MIT"),
    ("musl", "2005-2020 Rich Felker, et al.", "MIT"),
    ("Expat", "1998-2000 Thai Open Source Software Center Ltd and Clark Cooper", "MIT"),
    ("HACL*", "INRIA, CMU, Microsoft Corporation and the HACL* contributors", "MIT"),
    ("libffi", "1996-2008 Red Hat, Inc and others", "MIT"),
    ("SipHash24", "2013 Marek Majkowski", "MIT"),
    ("Parts of asyncio", "MagicStack Inc.", "MIT"),
    ("libmpdec", "2008-2020 Stefan Krah", "BSD-2-Clause"),
    ("cfuhash", "2005 Don Owens", "BSD-3-Clause"),
    ("Mersenne Twister", "1997-2002 Makoto Matsumoto and Takuji Nishimura", "BSD-3-Clause"),
    ("Zstandard", "Meta Platforms, Inc. and affiliates", "BSD-3-Clause"),
    ("bzip2", "1996-2010 Julian R Seward", "bzip2-1.0.6"),
    ("dtoa", "1991, 2000, 2001 Lucent Technologies", "dtoa"),
    ("Unicode's data", "Unicode, Inc.", "Unicode-3.0"),
    ("zlib", "1995-2011 Jean-loup Gailly and Mark Adler", "Zlib"),
)
# In MQTT.js's build for browsers, though it doesn't depend on them.
_IN_MQTT = (
    ("@jspm/core", "its contributors", "Apache-2.0"),
    ("esbuild-plugin-polyfill-node", "Fatih Aygün", "MIT"),
)
_ABOUT_PYODIDE = """\
Its source is at https://github.com/pyodide/pyodide. It contains Python {python}, whose standard
library is shipped here in part, and partly as bytecode. The notices of all that Python incorporates
are at https://docs.python.org/3/license.html. These are its parts, and their licences follow.
"""


def licences() -> bytes:
    with zipfile.ZipFile(msgspec_wheel()) as wheel:
        (msgspec,) = (wheel.read(name) for name in wheel.namelist() if name.endswith("/LICENSE"))
    parts = [f"{part}: Copyright (c) {holder} ({licence})" for part, holder, licence in _IN_PYODIDE]
    about = _ABOUT_PYODIDE.format_map(pyodide_build())
    sections = {
        "lastcard": (ROOT / "LICENSE").read_text("utf-8"),
        f"msgspec {version('msgspec')}": msgspec.decode(),
        **{f"{name} {version(name)}": _licence_of(name) for name in PURE_LIBRARIES},
        **{f"{name} {version_of(name)}": _licence_in(name) for name in _script_modules()},
        **{
            f"{name} (in mqtt)": f"Copyright (c) {holder}\n\n{_text_of(licence)}"
            for name, holder, licence in _IN_MQTT
        },
        f"Pyodide {version_of('pyodide')}": "\n".join([about, *parts]),
        **{licence: _text_of(licence) for _, _, licence in _IN_PYODIDE},
    }
    return "\n\n".join(f"##### {name}\n\n{text}" for name, text in sections.items()).encode()


def _licence_of(library: str) -> str:
    (text,) = installed_files(library, "LICENSE").values()
    return text.decode()


def _script_modules() -> list[str]:
    """MQTT.js comes already bundled with its own dependencies, so those are named too."""
    found, waiting = set(), list(SCRIPT_LIBRARIES)
    while waiting:
        name = waiting.pop()
        if name not in found and not name.startswith("@types/"):
            found.add(name)
            waiting += read_json(MODULES / name / "package.json").get("dependencies", ())
    return sorted(found)


def _licence_in(module: str) -> str:
    folder = MODULES / module
    if notice := min(folder.glob("[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*"), default=None):
        return notice.read_text("utf-8")
    return _text_of(read_json(folder / "package.json")["license"])


def _text_of(licence: str) -> str:
    path = MODULES / "spdx-license-list" / "licenses" / f"{licence}.json"
    return str(read_json(path)["licenseText"])
