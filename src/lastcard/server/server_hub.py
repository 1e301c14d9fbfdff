"""The host on a server, with SQLite, the event loop and worker processes behind its ports."""

import asyncio
import time
from collections.abc import Callable
from functools import cached_property

from lastcard.host.hub import Hub
from lastcard.host.limits import Limits
from lastcard.server.background import LoopBackground
from lastcard.server.bot_workers import BotWorkers
from lastcard.server.storage.sqlite_store import Store
from lastcard.server.study_worker import StudyWorker
from lastcard.server.user_bot_pool import UserBotPool


class LoopClock:
    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        """Found late, since the hub is made before the loop runs."""
        return asyncio.get_running_loop()

    @cached_property
    def _epoch(self) -> float:
        return time.time() - self._loop.time()

    def time(self) -> float:
        return self._epoch + self._loop.time()

    def call_at(self, when: float, action: Callable[[], None]) -> asyncio.TimerHandle:
        return self._loop.call_at(when - self._epoch, action)


class ServerHub(Hub):
    store: Store

    def __init__(
        self,
        store: Store,
        limits: Limits,
        seed: int | None = None,
        own_bots: UserBotPool | None = None,
    ) -> None:
        names = own_bots.names if own_bots else []
        thinker = BotWorkers(own_bots)
        super().__init__(store, LoopClock(), thinker, LoopBackground(), limits, seed, names)
        self.study_worker = StudyWorker(limits)

    def close(self) -> None:
        super().close()
        self.study_worker.close()
