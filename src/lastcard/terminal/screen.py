"""The terminal itself: text out, lines in, and pauses only where somebody is watching."""

import signal
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from rich.console import Console
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from lastcard.text.names import printable

_PLAIN_QUOTES = str.maketrans("“”’", '""\'')
_LONGEST_ANSWER = 1000
# It stands for a space while lines are wrapped, since rich breaks them at a no-break space too.
_TIE = "\ufdd0"


def unbroken(name: str) -> str:
    """The name as a `Screen` will keep it on one line."""
    return name.replace(" ", _TIE)


def _is_watched() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


class Screen:
    def __init__(self, pace: float = 1.0) -> None:
        """Every pause is multiplied by `pace`."""
        self._console = Console(markup=False, emoji=False, highlight=False)
        self.unicode = self._console.encoding.startswith("utf")
        self._watched = _is_watched()
        self._pace = pace
        self._names: list[str] = []

    def keep_whole(self, names: Iterable[str]) -> None:
        """Never break these across lines, in whatever is said from now on."""
        self._names = sorted((name for name in names if " " in name), key=len, reverse=True)

    def encodable(self, text: str) -> str:
        return text if self.unicode else text.translate(_PLAIN_QUOTES)

    def say(self, text: str | Text = "", style: str = "") -> None:
        self.show(self.line(text, style))

    def line(self, text: str | Text, style: str = "") -> Text:
        """What `say` shows."""
        line = Text(printable(text), style) if isinstance(text, str) else text.copy()
        for name in self._names:
            line.plain = line.plain.replace(name, unbroken(name))
        line.plain = self.encodable(line.plain)
        return line

    def say_unwrapped(self, text: str) -> None:
        """For a path or a command, which must survive being copied."""
        self._console.print(printable(text), soft_wrap=True)

    def show(self, shown: Table | Text) -> None:
        self.write(self.laid_out(shown))

    def laid_out(self, shown: Table | Text) -> list[Segment]:
        """Wrapped to the screen's width, for `write`."""
        pieces = self._console.render(shown)
        return [piece._replace(text=piece.text.replace(_TIE, " ")) for piece in pieces]

    def write(self, pieces: list[Segment]) -> None:
        self._console.print(Segments(pieces), crop=False)

    def read(self) -> str:
        """The next line typed. Raises `EOFError` when there are no more."""
        if self._watched:
            # Importing it is what gives `input` editing and history. Windows has its own.
            with suppress(ImportError):
                import readline  # noqa: F401
            with _ending_with_the_terminal():
                return input("> ")[:_LONGEST_ANSWER].strip()
        print("> ", end="", flush=True)
        line = sys.stdin.readline(_LONGEST_ANSWER) if sys.stdin is not None else ""
        if not line:
            raise EOFError
        self.say(line.strip())
        return line.strip()

    def pause(self, seconds: float) -> None:
        if self._watched:
            time.sleep(seconds * self._pace)

    def wipe(self) -> None:
        """Hide what was shown and what was typed, from the scrollback too."""
        if forget := getattr(sys.modules.get("readline"), "clear_history", None):
            forget()
        if self._console.is_terminal and not self._console.is_dumb_terminal:
            self._console.clear()
            if not self._console.legacy_windows:
                print("\x1b[3J", end="", flush=True)
        else:
            self.say("-" * 40)


@contextmanager
def _ending_with_the_terminal() -> Iterator[None]:
    """Where readline is libedit, as on macOS, `input` spins on a closed terminal and runs no
    handler. Each move is saved before the next prompt, so the signal may simply end the process.
    """
    if sys.platform != "win32" and callable(handler := signal.getsignal(signal.SIGHUP)):
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        try:
            yield
        finally:
            signal.signal(signal.SIGHUP, handler)
    else:
        yield
