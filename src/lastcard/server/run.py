"""Running the app on uvicorn, on sockets that are already listening."""

import asyncio
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Literal

import uvicorn
from starlette.types import ASGIApp

from lastcard.server.process import allow_many_sockets, collect_rarely
from lastcard.server.sharing import Sharing, Stop

# Messages up to this size get a worded refusal; larger ones just close the socket.
_LARGEST_FRAME = 65_536
_PING_SECONDS = 10


class _Server(uvicorn.Server):
    on_ready: Callable[[], None] | None = None

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        collect_rarely(sys.getallocatedblocks())
        if self.on_ready is not None:
            self.on_ready()


class _SideServer(uvicorn.Server):
    """Serves more sockets for the main server, which alone answers to Ctrl-C."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


def uvicorn_config(app: ASGIApp, lifespan: Literal["on", "off"]) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan=lifespan,
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        ws_max_size=_LARGEST_FRAME,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        timeout_graceful_shutdown=2,
        log_level="warning",
        access_log=False,
        server_header=False,
    )


def serve_on_the_side(app: ASGIApp, sharing: Sharing) -> None:
    def start(sockets: list[socket.socket]) -> Stop:
        side = _SideServer(uvicorn_config(app, "off"))
        serving = asyncio.ensure_future(side.serve(sockets))

        async def stop() -> None:
            side.should_exit = True
            await serving

        return stop

    sharing.serve = start


def run(
    app: ASGIApp, listener: socket.socket, sharing: Sharing, on_ready: Callable[[], None]
) -> None:
    """Serve until Ctrl-C."""
    allow_many_sockets()
    server = _Server(uvicorn_config(app, "on"))
    server.on_ready = on_ready
    serve_on_the_side(app, sharing)
    with suppress(KeyboardInterrupt):
        asyncio.run(server.serve([listener]))
