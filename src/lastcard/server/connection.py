"""One socket's outgoing side. A table never waits for it, and it holds only so much."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable


class Connection:
    def __init__(self, device: str, most_unread: int, drop: Callable[[], object]) -> None:
        self.device = device
        self.drop = drop
        self._most_unread = most_unread
        self._outbox: deque[str] = deque()
        self._wake: asyncio.Future[None] | None = None

    def post(self, message: str) -> None:
        if len(self._outbox) >= self._most_unread:
            self.drop()
            return
        self._outbox.append(message)
        if self._wake is not None and not self._wake.done():
            self._wake.set_result(None)

    async def deliver(self, send: Callable[[str], Awaitable[None]]) -> None:
        """Send what is posted, until cancelled."""
        loop = asyncio.get_running_loop()
        while True:
            while self._outbox:
                await send(self._outbox.popleft())
            self._wake = loop.create_future()
            await self._wake
