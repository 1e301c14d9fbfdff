"""A bot's process. It is sent pickles of requests, and answers each with a line of JSON."""

import json
import os
import pickle
import random
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from types import FrameType
from typing import Any

from lastcard.engine.errors import NotationError, SetupError, quoted
from lastcard.engine.moves import Move
from lastcard.engine.view import View
from lastcard.userbots import mends
from lastcard.userbots.by_path import without_module_names
from lastcard.userbots.faults import Fault, describe, place_of, trace_of
from lastcard.userbots.limits import (
    BotLimits,
    Overtime,
    ReadInput,
    Watchdog,
    exit_with_children,
    megabytes_in_use,
)
from lastcard.userbots.loading import BotFactory, NotFoundError, Source
from lastcard.userbots.processes import private_pipes
from lastcard.userbots.view_diffs import Changes, ViewReceiver

Answer = dict[str, Any]
_LONGEST_MOVE = 200
_TO_LOAD, _OVER_A_MOVE = "to load", "over a move"


class _Player:
    def __init__(self, name: str, source: Source, limits: BotLimits, parent: int) -> None:
        self._name, self._source, self._limits = name, source, limits
        self._watchdog = Watchdog(limits, parent, source.folder or Path.cwd())
        self._views = ViewReceiver()

    def load(self) -> Answer:
        def run_its_file() -> Answer:
            if self._source.folder:
                os.chdir(self._source.folder)
            was_seeded = "numpy.random" in sys.modules
            _seed_libraries(0)
            self._factory = BotFactory(self._name, self._source, afresh=True)
            # If the file brought NumPy in, it may have drawn on it before it could be seeded.
            again = not was_seeded and "numpy.random" in sys.modules
            return {"again": again, "megabytes": megabytes_in_use()}

        return self._guarded(run_its_file, _TO_LOAD)

    def make(self, seed: int) -> Answer:
        def work() -> Answer:
            _seed_libraries(seed)
            self._choose, self._jump_in = self._factory.make(seed)
            return {"jumps": self._jump_in is not None}

        return self._guarded(work, "to be made")

    def ask(self, changes: Changes, jumping: bool) -> Answer:
        view = self._views.view(changes)
        chooser = self._jump_in if jumping and self._jump_in else self._choose
        calls: list[FrameType] = []

        def note_the_call(frame: FrameType, event: str, _: object) -> None:
            # Once it has returned, its frame tells from which line.
            if event == "call":
                sys.setprofile(None)
                calls.append(frame)

        def work() -> Answer:
            sys.setprofile(note_the_call)
            answer = chooser(view)
            if jumping and answer is None:
                return {"move": None}
            return _checked(answer, view, calls)

        return self._guarded(work, _OVER_A_MOVE)

    def _guarded(self, work: Callable[[], Answer], doing: str) -> Answer:
        limits, is_move = self._limits, doing == _OVER_A_MOVE
        seconds = limits.move_seconds if is_move else limits.load_seconds
        began = perf_counter()
        try:
            with self._watchdog.within(seconds, None if is_move else limits.own_load_seconds):
                answer = work()
        except BaseException as error:
            answer = {"fault": self._fault(error, doing).args}
        took = perf_counter() - began
        if took > seconds and "fault" not in answer:
            answer = {"fault": self._fault(Overtime(seconds), doing).args}
        return {**answer, "seconds": took}

    def _fault(self, error: BaseException, doing: str) -> Fault:
        is_loading = isinstance(error, SetupError) and not place_of(error)
        cause = (error.__cause__ or error) if is_loading else error
        place, trace = place_of(cause), trace_of(cause)
        if isinstance(cause, MemoryError):
            what = f"needed more than {self._limits.megabytes:,} MB"
            return Fault("memory", what + place, trace, mends.TOO_LARGE)
        if isinstance(cause, Overtime):
            mend = mends.TOO_SLOW_TO_LOAD if doing == _TO_LOAD else mends.TOO_SLOW
            return Fault("time", f"took more than {cause.args[0]:g} s {doing}{place}", trace, mend)
        if isinstance(cause, ReadInput):
            return Fault("input", f"tried to read input{place}", trace, mends.READ_INPUT)
        is_exit = isinstance(cause, SystemExit)
        mend = mends.EXITED if is_exit else mends.mend_for_error(cause)
        if is_loading:
            why, mend = (str(error), "") if cause is error else (describe(cause), mend)
            is_absent = isinstance(error, NotFoundError)
            return Fault("absent" if is_absent else "load", f"could not start: {why}", trace, mend)
        if is_exit:
            return Fault("exit", f"tried to exit{place}", trace, mend)
        return Fault("error", f"raised {describe(cause)}", trace, mend)


def _checked(answer: object, view: View, calls: list[FrameType]) -> Answer:
    """The first of the `calls` is the bot's, unless the bot is compiled."""
    try:
        move = Move.parse(answer[:_LONGEST_MOVE]) if isinstance(answer, str) else answer
        if isinstance(move, Move) and move in view.legal:
            return {"move": move.text}
        what = f"{without_module_names(quoted(answer))}, which is not a move from view.legal"
        what = f"{quoted(move.text)}, which was not legal" if isinstance(move, Move) else what
    except NotationError as error:
        what = f"{quoted(answer)}: {error}"
    trace = f"{trace_of(calls[0])}\nThe legal moves were: {', '.join(map(str, view.legal))}"
    mend = mends.mend_for_answer(answer, view)
    fault = Fault("illegal", f"answered {what}{place_of(calls[0])}", trace.lstrip(), mend)
    return {"fault": fault.args}


def _seed_libraries(seed: int) -> None:
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)


def main() -> None:
    requests, answers = private_pipes()
    with suppress(EOFError, BrokenPipeError):
        unpickler = pickle.Unpickler(requests)
        player = _Player(*unpickler.load()[1:])
        answer: Answer = {}
        while True:
            answers.write(f"{json.dumps(answer)}\n".encode())
            answers.flush()
            request, *arguments = unpickler.load()
            if request == "make":
                unpickler = pickle.Unpickler(requests)
            answer = getattr(player, request)(*arguments)
    exit_with_children()
