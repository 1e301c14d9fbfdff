"""The terminal itself: text out, lines in, and pauses only where somebody is watching."""

import sys
import time

from rich.console import Console
from rich.table import Table
from rich.text import Text

from lastcard.text.names import printable

_PLAIN_QUOTES = str.maketrans("“”’", '""\'')
_LONGEST_ANSWER = 1000


class Screen:
    def __init__(self) -> None:
        self._console = Console(markup=False, emoji=False, highlight=False)
        self.unicode = self._console.encoding.startswith("utf")
        self._watched = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()

    def encodable(self, text: str) -> str:
        return text if self.unicode else text.translate(_PLAIN_QUOTES)

    def say(self, text: str | Text = "", style: str = "") -> None:
        line = Text(printable(text), style) if isinstance(text, str) else text.copy()
        line.plain = self.encodable(line.plain)
        self._console.print(line)

    def show(self, table: Table) -> None:
        self._console.print(table)

    def read(self) -> str:
        """The next line typed. Raises `EOFError` when there are no more."""
        print("> ", end="", flush=True)
        line = sys.stdin.readline(_LONGEST_ANSWER) if sys.stdin is not None else ""
        if not line:
            raise EOFError
        if not self._watched:
            self.say(line.strip())
        return line.strip()

    def pause(self, seconds: float) -> None:
        if self._watched:
            time.sleep(seconds)

    def wipe(self) -> None:
        """Hide what was shown, from the scrollback too."""
        if self._console.is_terminal and not self._console.is_dumb_terminal:
            self._console.clear()
            if not self._console.legacy_windows:
                print("\x1b[3J", end="", flush=True)
        else:
            self.say("-" * 40)
