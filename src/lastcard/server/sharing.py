"""Letting other devices in, and who may decide that."""

import secrets
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress

from lastcard.server import network
from lastcard.table.refused import RefusedError

Stop = Callable[[], Awaitable[None]]
Serve = Callable[[list[socket.socket]], Stop]


class Sharing:
    def __init__(self, host: str, port: int, public_url: str | None, owner_key: str) -> None:
        self.public_url = public_url
        # Set by whoever runs the app: serves it on further sockets.
        self.serve: Serve | None = None
        self._host, self._port = host, port
        self._owner_key = owner_key
        self._opened: list[str] = []
        self._stops: list[Stop] = []

    def addresses(self) -> list[str]:
        """What another device can open; nothing while the server listens on loopback alone."""
        if self.public_url:
            return [self.public_url]
        hosts = [self._host]
        if network.is_every_interface(self._host):
            hosts = network.lan_hosts()
        elif network.is_loopback(self._host):
            # The computer may have moved to another network since it was opened.
            hosts = [host for host in network.lan_hosts() if host in self._opened]
        return [network.url_of(host, self._port) for host in hosts]

    def open_to_lan(self, key: str) -> None:
        """Listen on the local network too, for the browser that was given the owner's key."""
        if not secrets.compare_digest(key.encode(), self._owner_key.encode()):
            raise RefusedError("owner_only")
        if self.addresses():
            return
        sockets = []
        for host in network.lan_hosts():
            with suppress(OSError):
                sockets.append(network.listen(host, self._port))
                self._opened.append(host)
        if not sockets or self.serve is None:
            raise RefusedError("no_network")
        self._stops.append(self.serve(sockets))

    async def close(self) -> None:
        for stop in self._stops:
            await stop()
