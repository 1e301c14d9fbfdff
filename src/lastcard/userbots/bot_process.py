"""A user's bot in a process of its own, which is sent nothing of a game but that bot's views.

This guards against accidents. It is no sandbox: the bot can do whatever its user can.
"""

import json
import os
import pickle
import signal
import subprocess
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import Any

from lastcard.engine.errors import SetupError
from lastcard.engine.moves import Move
from lastcard.engine.view import View
from lastcard.userbots import mends
from lastcard.userbots.faults import Fault
from lastcard.userbots.limits import OUT_OF_MEMORY, BotLimits, kill_children
from lastcard.userbots.loading import Source
from lastcard.userbots.log import Log, OutputPipe
from lastcard.userbots.processes import command_for
from lastcard.userbots.sources import NamedBot
from lastcard.userbots.view_diffs import ViewSender

_TICK_SECONDS = 0.05
# Time for a bot that was interrupted to say where it was, before its process is ended.
_GRACE_SECONDS = 0.5
_START_SECONDS = 60.0
_LONGEST_ANSWER = 65_536
# One core each: many bots run at once, and every idle thread would count against their memory.
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class BotProcess:
    """Whatever the bot does wrong is raised as a `Fault`. `begin` then readies it again."""

    def __init__(self, name: str, source: Source, limits: BotLimits) -> None:
        self.name, self.source, self.limits = name, source, limits
        self.jumps = False
        # How long it took over its last answer.
        self.seconds = 0.0
        # What its process held once its file had run.
        self.megabytes = 0
        self._output = OutputPipe()
        self._child: _Child | None = None
        self._is_loaded = False

    @property
    def is_running(self) -> bool:
        return self._child is not None

    def begin(self, seed: int) -> None:
        """Make the bot anew, for a game."""
        if self._child is None:
            self._child, self._is_loaded = _Child(self._output.pipe), False
            self._views = ViewSender()
            settings = ("start", self.name, self.source, self.limits, os.getpid())
            self._request(settings, _START_SECONDS, "to start")
        while not self._is_loaded:
            loaded = self._request(("load",), self.limits.load_seconds, "to load")
            self._is_loaded, self.megabytes = not loaded["again"], loaded["megabytes"]
        self.jumps = self._request(("make", seed), self.limits.load_seconds, "to be made")["jumps"]

    def forget(self) -> None:
        """Have the next `begin` run its file again, which empties the file's variables."""
        self._is_loaded = False

    def choose(self, view: View) -> Move:
        move = self._ask(view, jumping=False)
        assert move is not None
        return move

    def jump_in(self, view: View) -> Move | None:
        return self._ask(view, jumping=True) if self.jumps else None

    def take_log(self) -> Log:
        """What it has printed since this was last called."""
        return self._output.take()

    def interrupt(self) -> None:
        """From another thread: end the process, so that whoever waits for it gets a fault."""
        if (child := self._child) is not None:
            child.kill()

    def close(self) -> None:
        self._stop()
        self._output.close()

    def _ask(self, view: View, jumping: bool) -> Move | None:
        request = ("ask", self._views.changes(view), jumping)
        answer = self._request(request, self.limits.move_seconds, "over a move")
        move = answer["move"] and Move.parse(answer["move"])
        # Its process has checked that too, but against a view that the bot could have changed.
        if move and move not in view.legal:
            raise Fault("illegal", f"answered {move.text!r}, which was not legal")
        return move or None

    def _request(self, request: tuple[object, ...], seconds: float, doing: str) -> dict[str, Any]:
        child = self._child
        assert child is not None
        answer = child.answer(request, seconds + _GRACE_SECONDS)
        if answer is None:
            self._stop()
            self.seconds = seconds if child.overran else 0.0
            if child.overran:
                raise Fault("time", f"took more than {seconds:g} s {doing}", mend=mends.TOO_SLOW)
            raise self._death(child.process.returncode)
        self.seconds = answer.get("seconds", 0.0)
        if "fault" in answer:
            fault = Fault(*answer["fault"])
            if fault.kind == "memory":
                self._stop()
            raise fault
        return answer

    def _death(self, status: int) -> Fault:
        if status == OUT_OF_MEMORY:
            what = f"needed more than {self.limits.megabytes:,} MB"
            return Fault("memory", what, mend=mends.TOO_LARGE)
        how = signal.strsignal(-status) if status < 0 else f"status {status}"
        return Fault("exit", f"ended its process ({how})", mend="" if status < 0 else mends.EXITED)

    def _stop(self) -> None:
        child, self._child = self._child, None
        if child is not None:
            child.close()


class _Child:
    """The process itself. A thread ends it if it overruns, as not every system can poll a pipe."""

    def __init__(self, printed: int) -> None:
        self.process = subprocess.Popen(
            command_for("lastcard.userbots.child"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=printed,
            # The order of a set of strings is part of a bot's luck.
            env={**_ONE_THREAD, "PYTHONHASHSEED": "0", **os.environ, "PYTHONIOENCODING": "utf-8"},
            # Away from the terminal and its Ctrl-C.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self.process.stdin is not None
        # One for a whole game, so that each card and move is spelled out only once.
        self._pickler = pickle.Pickler(self.process.stdin)
        self.overran = False
        self._seconds_left: list[float] | None = None
        self._closed = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def answer(self, request: tuple[object, ...], seconds: float) -> dict[str, Any] | None:
        """None if the process ended first, or was ended."""
        assert self.process.stdin is not None
        assert self.process.stdout is not None
        self._seconds_left = [seconds]
        try:
            self._pickler.dump(request)
            if request[0] == "make":
                self._pickler.clear_memo()
            self.process.stdin.flush()
            answer: dict[str, Any] = json.loads(self.process.stdout.readline(_LONGEST_ANSWER))
        except (OSError, ValueError):
            return None
        finally:
            self._seconds_left = None
        return None if self.overran else answer

    def kill(self) -> None:
        if self.process.returncode is None:
            with suppress(OSError):
                kill_children(self.process.pid)
                self.process.kill()

    def close(self) -> None:
        self._closed.set()
        self.kill()
        with suppress(OSError), self.process:
            pass
        self.process.wait()

    def _watch(self) -> None:
        # Counting ticks, and not reading a clock, charges no bot for a pause such as Ctrl-Z.
        while not self._closed.wait(_TICK_SECONDS):
            if (left := self._seconds_left) is not None:
                left[0] -= _TICK_SECONDS
                if left[0] < -_TICK_SECONDS:
                    self.overran = True
                    self.kill()
                    return


def check_they_start(bots: Sequence[NamedBot], limits: BotLimits) -> None:
    """Raise `SetupError` if any of them can't be made."""
    for place, (fault, _) in start_failures(bots, limits).items():
        raise SetupError(f"{bots[place].name} {fault}")


def start_failures(
    bots: Sequence[NamedBot], limits: BotLimits, at_once: int = 2
) -> dict[int, tuple[Fault, Log]]:
    """By their place in the list, those that can't be made, with what they printed.

    A name that leads nowhere is a slip of whoever typed it, and raises `SetupError`.
    """
    under_way: list[BotProcess] = []

    def attempt(bot: NamedBot) -> tuple[Fault, Log] | None:
        if bot.source is None:
            return None
        with closing(BotProcess(bot.name, bot.source, limits)) as process:
            under_way.append(process)
            try:
                process.begin(0)
            except Fault as fault:
                return fault, process.take_log()
        return None

    distinct = list(dict.fromkeys(bots))
    threads = ThreadPoolExecutor(at_once)
    try:
        results = dict(zip(distinct, threads.map(attempt, distinct), strict=True))
    finally:
        # After Ctrl-C, nobody wants to wait for a file that never finishes loading.
        threads.shutdown(wait=False, cancel_futures=True)
        for process in under_way:
            process.interrupt()
    failures = {place: result for place, bot in enumerate(bots) if (result := results[bot])}
    for place, (fault, _) in failures.items():
        if fault.kind == "absent":
            raise SetupError(f"{bots[place].name} {fault}")
    return failures
