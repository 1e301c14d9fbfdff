"""What the words of `--bots` stand for. Nothing here runs anyone's code."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from lastcard.bots.roster import BOTS
from lastcard.engine.errors import SetupError, quoted
from lastcard.text.names import is_blank, tidy_name, unique_name
from lastcard.userbots.discovery import bot_files_in, check_size, is_python
from lastcard.userbots.loading import Source

# As long as a player's name may be, less room for a number.
_LONGEST_NAME = 36
# What Moodle puts after a pupil's name.
_MOODLE = re.compile(r"_\d+_assignsubmission_file_?$")


@dataclass(frozen=True)
class NamedBot:
    # As the command line gave it, and as tables and reports call it.
    given: str
    name: str
    # None for one of ours.
    source: Source | None


def bots_named(
    words: Iterable[str], warn: Callable[[str], None] = lambda _: None
) -> list[NamedBot]:
    """The same word twice gives the same name twice; different words never do."""
    given = [bot for word in words for bot in _expanded(word, warn)]
    sources = {word: _source_of(word) for word, _ in given}
    names = _short_names(
        {word: _possible_names(found, author) for word, author in given if (found := sources[word])}
    )
    return [NamedBot(word, names.get(word, word), sources[word]) for word, _ in given]


def _source_of(word: str) -> Source | None:
    """Where a user's bot is to be found, or None for one of ours."""
    if word in BOTS:
        return None
    place, colon, attribute = word.rpartition(":")
    # A colon may also belong to a drive, or to a file's own name.
    if not colon or not attribute.isidentifier() or _path(word).is_file():
        place, attribute = word, ""
    path, is_bare = _path(place), Path(place).name == place
    if path.is_file() and (is_python(path) or not is_bare or not attribute):
        check_size(path, [path])
        return Source(str(path.absolute()), attribute, path.read_bytes())
    if attribute and place and is_bare:
        return Source(place.removesuffix(".py"), attribute, None)
    if path.is_dir() and place:
        raise SetupError(f"{quoted(place)} is a folder, so it takes no name after a colon")
    if _path(f"{word}.py").is_file():
        raise SetupError(f"there is no bot {quoted(word)}; for the file, write {word}.py")
    if is_python(path) or not is_bare:
        raise SetupError(f"there is no file or folder {quoted(place)}")
    raise SetupError(
        f"there is no bot {quoted(word)}; the bots are {', '.join(BOTS)}, "
        "or your own as FILE.py, FILE.py:Class, module:Class or a folder"
    )


def _expanded(word: str, warn: Callable[[str], None]) -> list[tuple[str, str]]:
    """A word for each bot, with the name of its author's folder if it was found in one."""
    if word.lower() in BOTS:
        return [(word.lower(), "")]
    if not _path(word).is_dir():
        return [(word, "")]
    files, left_out = bot_files_in(_path(word))
    for name, why in left_out.items():
        warn(f"{Path(word, name)} is left out: {why}.")
    if not files:
        raise SetupError(f"the folder {quoted(word)} has no .py files to enter")
    within = (file.relative_to(_path(word)) for file in files)
    return [(str(Path(word, file)), file.parts[0] if file.parent.name else "") for file in within]


def _path(word: str) -> Path:
    # A shell leaves a tilde alone after a comma.
    return Path(os.path.expanduser(word))  # noqa: PTH111 (this one never raises)


def _short_names(choices: dict[str, Sequence[str]]) -> dict[str, str]:
    """For each, the first of its possible names that no other bot could be taken for."""
    uses = Counter(name.casefold() for names in choices.values() for name in set(names))
    uses.update(list(BOTS))
    names: dict[str, str] = {}
    for word, possible in choices.items():
        fallback = possible[1] if possible[0].casefold() in BOTS else possible[0]
        name = next((name for name in possible if uses[name.casefold()] == 1), fallback)
        names[word] = unique_name(name, [*BOTS, *names.values()])
    return names


def _possible_names(source: Source, author: str) -> Sequence[str]:
    path, suffix = Path(source.place), f":{source.attribute}" if source.attribute else ""
    if source.code is None:
        names = [source.place + suffix] * 2
    elif author:
        name = tidy_name(_MOODLE.sub("", author))[:_LONGEST_NAME]
        names = [name, f"{name}/{path.stem}"]
    else:
        names = [path.stem + suffix, path.name + suffix, f"{path.parent.name}/{path.stem}{suffix}"]
    tidied = (tidy_name(name)[-_LONGEST_NAME:].strip() for name in names)
    return ["bot" if is_blank(name) else name for name in tidied]
