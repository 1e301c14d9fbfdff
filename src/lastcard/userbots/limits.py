"""How much time and memory a user's bot may take, and how its process holds itself to that."""

import faulthandler
import io
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType
from typing import NamedTuple, NoReturn

# Loading is not timed as a move, because importing a large library takes seconds.
LOAD_SECONDS = 20.0
# The exit status of a process that went over its memory.
OUT_OF_MEMORY = 86
_CHECK_SECONDS = 0.25
# The parent ends a process that overruns. This much later, there can be no parent left to do it.
_ORPHAN_SECONDS = 30


class BotLimits(NamedTuple):
    move_seconds: float
    megabytes: int
    # For someone who is waiting: a shorter time to load, in which libraries' imports don't count.
    own_load_seconds: int | None = None

    @property
    def load_seconds(self) -> float:
        return max(LOAD_SECONDS, self.move_seconds)


class Overtime(BaseException):
    """With the seconds that were allowed. Not an `Exception`, so that few bots will catch it."""


class ReadInput(BaseException):
    pass


class NoInput(io.TextIOBase):
    def read(self, size: int | None = -1, /) -> NoReturn:
        raise ReadInput

    readline = read

    @property
    def buffer(self) -> "NoInput":
        return self


class Watchdog:
    """Made once, in a bot's process, so that an accident in the bot stays an accident."""

    def __init__(self, limits: BotLimits, parent: int, folder: Path) -> None:
        """The bot's own files are those in `folder`."""
        self._limits, self._parent, self._folder = limits, parent, folder
        self._deadline: float | None = None
        sys.stdin = NoInput()
        faulthandler.enable()
        threading.Thread(target=self._watch, daemon=True).start()
        if sys.platform != "win32":
            import resource

            signal.signal(signal.SIGALRM, self._ring)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            # Not the address space, of which libraries reserve far more than they use.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_DATA, (limits.megabytes << 20,) * 2)

    @contextmanager
    def within(self, seconds: float, own_seconds: int | None = None) -> Iterator[None]:
        """Interrupt the bot where it is, which tells its author where, and spares the process."""
        self._deadline = time.monotonic() + seconds
        self._seconds, self._own_seconds, self._own_spent = seconds, own_seconds, 0
        _set_alarm(seconds if own_seconds is None else 1)
        try:
            yield
        finally:
            self._deadline = None
            _set_alarm(0)

    def _ring(self, _: int, frame: FrameType | None) -> None:
        if self._deadline is None:
            return
        if self._own_seconds is None or (left := self._deadline - time.monotonic()) <= 0:
            raise Overtime(self._seconds)
        self._own_spent += not self._is_importing_a_library(frame)
        if self._own_spent >= self._own_seconds:
            raise Overtime(self._own_seconds)
        _set_alarm(min(left, 1))

    def _is_importing_a_library(self, frame: FrameType | None) -> bool:
        while frame and Path(frame.f_code.co_filename).parent != self._folder:
            if "importlib._bootstrap" in frame.f_code.co_filename:
                return True
            frame = frame.f_back
        return False

    def _watch(self) -> None:
        patience = self._limits.load_seconds + _ORPHAN_SECONDS
        while sys.platform == "win32" or os.getppid() == self._parent:
            # A loop in C would starve this thread, but not that timer, which then runs out.
            if time.monotonic() < (self._deadline or float("inf")):
                with suppress(RuntimeError, MemoryError):
                    faulthandler.dump_traceback_later(patience, exit=True)
            # Windows has no limit of memory, and macOS doesn't keep it.
            if sys.platform != "linux" and megabytes_in_use() > self._limits.megabytes:
                os._exit(OUT_OF_MEMORY)
            time.sleep(_CHECK_SECONDS)
        exit_with_children()


def exit_with_children() -> NoReturn:
    """End this process, and any that the bot started."""
    if sys.platform == "win32" or os.getpgrp() == os.getpid():
        kill_children(os.getpid())
    os._exit(0)


def kill_children(leader: int) -> None:
    """End all that this process started. Where there are process groups, it ends with them."""
    if sys.platform == "win32":
        import psutil

        with suppress(psutil.Error):
            for child in psutil.Process(leader).children(recursive=True):
                with suppress(psutil.Error):
                    child.kill()
    else:
        os.killpg(leader, signal.SIGKILL)


def _set_alarm(seconds: float) -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, seconds)


def megabytes_in_use() -> int:
    """By this process."""
    if sys.platform == "win32":
        import psutil

        return int(psutil.Process().memory_info().rss) >> 20
    import resource

    if sys.platform == "linux":
        # Its `ru_maxrss` starts at that of the parent.
        return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() >> 20
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 20
