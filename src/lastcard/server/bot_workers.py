"""Worker processes for bots that search. In a thread, compiled search would stall every table."""

import asyncio
import logging
import os
from collections.abc import Callable

from lastcard.bots.bot import Thinks
from lastcard.bots.roster import SUBSTITUTE, kind_of, table_move
from lastcard.engine.moves import Move
from lastcard.server.user_bot_pool import UserBotPool
from lastcard.server.worker_process import Worker
from lastcard.table.outcome import Lapse, Think, Thought

_log = logging.getLogger(__name__)
_WORKERS = max(1, min(4, (os.cpu_count() or 2) - 1))
_MOST_WAITING = 4 * _WORKERS
# A search takes a third of a second.
_DEADLINE_SECONDS = 3.0


class BotWorkers:
    def __init__(self, own_bots: UserBotPool | None) -> None:
        self._own_bots = own_bots
        self._workers = [Worker() for _ in range(_WORKERS)]
        # The last used comes first, so that no more are started than are needed at once.
        self._free: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._free.put_nowait(worker)
        self._waiting = 0
        self._tasks: set[asyncio.Task[None]] = set()

    def think(self, request: Think, then: Callable[[Thought], None]) -> None:
        async def answer() -> None:
            if kind_of(request.bot).thinks is not Thinks.IN_ITS_OWN_PROCESS:
                then(await self._search(request))
            else:
                then(await self._own_bots.answer(request) if self._own_bots else Lapse.ABSENT)

        task = asyncio.create_task(answer())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _search(self, request: Think) -> Move:
        """The bot's move. If its worker is swamped, hung or dead, a quick bot's."""
        if self._waiting < _MOST_WAITING:
            self._waiting += 1
            worker = await self._free.get()
            try:
                return await worker.run(_DEADLINE_SECONDS, table_move, request.bot, request.view)
            except TimeoutError:
                _log.error("a bot's worker did not answer, and is replaced")
            except Exception:
                _log.exception("a bot's search failed")
            finally:
                self._waiting -= 1
                self._free.put_nowait(worker)
        return table_move(SUBSTITUTE, request.view)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for worker in self._workers:
            worker.close()
        if self._own_bots is not None:
            self._own_bots.close()
