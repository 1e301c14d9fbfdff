"""The files that a league leaves for each bot's author: its log, its first fault, and its page."""

import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import file_digest, sha256
from pathlib import Path

import msgspec

from lastcard.bots.roster import BOTS
from lastcard.engine.errors import SetupError
from lastcard.lab.figures import Figures
from lastcard.lab.league.html_report import own_page_of
from lastcard.lab.league.standings import Standings
from lastcard.records.atomic_files import write_atomically
from lastcard.userbots.log import file_stems

_FAULT = "-fault.jsonl"


@dataclass(frozen=True)
class Folder:
    """One whose files of some kind take the place of the last league's, and of nothing else."""

    path: Path
    # Its file with the digest, by name, of each that the last league left.
    manifest: str
    is_wanted: Callable[[str], bool]
    way_out: str

    def check(self) -> list[Path]:
        """The files of the last league, which may go. Any other that is in the way is refused."""
        try:
            listed = (self.path / self.manifest).read_bytes()
            digests = msgspec.json.decode(listed, type=dict[str, str])
        except (FileNotFoundError, msgspec.DecodeError):
            digests = {}
        ours = []
        for path in self.path.iterdir() if self.path.exists() else ():
            if path.name in digests and _digest_of(path) == digests[path.name]:
                ours.append(path)
            elif self.is_wanted(path.name.casefold()):
                raise SetupError(
                    f"{path} is already there, and lastcard can't tell that it is its own, "
                    f"unchanged; remove it, or {self.way_out}"
                )
        return ours

    def clear(self) -> bool:
        """False if something was put in the way during the league."""
        try:
            for path in self.check():
                path.unlink()
        except SetupError:
            return False
        (self.path / self.manifest).unlink(missing_ok=True)
        return True


def logs_folder(path: Path, bots: Sequence[str]) -> Folder:
    logs = {f"{stem}.log".casefold() for stem in file_stems(bots)}
    return Folder(
        path,
        ".lastcard-logs.json",
        lambda name: name in logs or name.endswith(_FAULT),
        "name another folder for --logs",
    )


def pages_folder(report: Path, bots: Sequence[str]) -> Folder:
    pages = {f"{stem}.html".casefold() for stem in file_stems(bots)}
    path = report.with_name(f"{report.stem}-pages")
    return Folder(path, ".lastcard-pages.json", pages.__contains__, "name another --report")


def keep_logs_and_faults(figures: Figures, standings: Standings, folder: Folder | None) -> None:
    """Write them, and name them in the figures."""
    files = {}
    for place, (stem, bot) in enumerate(_with_stems(figures)):
        standing = standings.bots[place]
        if standing.log.size:
            files[f"{stem}.log"] = standing.log.text(), bot, "log"
        if standing.first_incident and standing.first_incident.record:
            files[stem + _FAULT] = standing.first_incident.record, bot["fault"], "record"
    _keep(files, folder)


def keep_pages(figures: Figures, standings: Standings, folder: Folder) -> None:
    """Write one for each user's bot, and name it in the figures."""
    files = {
        f"{stem}.html": (own_page_of(bot, standings.bots[place], figures), bot, "page")
        for place, (stem, bot) in enumerate(_with_stems(figures))
        if bot["given"] not in BOTS
    }
    _keep(files, folder)


def _with_stems(figures: Figures) -> list[tuple[str, Figures]]:
    bots = figures["bots"]
    return list(zip(file_stems([bot["name"] for bot in bots]), bots, strict=True))


def _keep(files: Mapping[str, tuple[str, Figures, str]], folder: Folder | None) -> None:
    """By name, each has its text, and the figures and key that are to name it.

    They go to a new temporary folder if no other will do, since results must not be lost.
    """
    folder = folder if folder and folder.clear() else None
    if not files:
        return
    path = folder.path if folder else Path(tempfile.mkdtemp(prefix="lastcard-league-"))
    path.mkdir(exist_ok=True)
    if folder:
        texts = ((name, text.encode(errors="replace")) for name, (text, *_) in files.items())
        digests = {name: sha256(text).hexdigest() for name, text in texts}
        write_atomically(path / folder.manifest, msgspec.json.encode(digests))
    for name, (text, figure, key) in files.items():
        write_atomically(path / name, text)
        figure[key] = str(path / name)


def _digest_of(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
