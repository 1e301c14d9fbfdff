"""Ports and addresses: where the server listens, and what it tells other devices to open."""

import errno
import ipaddress
import os
import socket
from urllib.parse import urlsplit

import ifaddr

from lastcard.engine.errors import SetupError

DEFAULT_PORT = 8432
EVERY_INTERFACE = "0.0.0.0"
_PORTS_TO_TRY = 20


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (TypeError, UnicodeError):
        raise SetupError(f"{host!r} is not a host name or an address") from None
    except OSError as error:
        known = error.errno and error.errno > 0
        cause = os.strerror(error.errno or 0) if known else str(error)
        raise OSError(error.errno, f"can't listen on {host}, port {port}: {cause}") from None
    # Sockets inherit this. Without it, a message that follows another can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen_near(host: str, port: int) -> socket.socket:
    """Listen on this port, or if something else holds it on the next that is free."""
    for candidate in range(port, min(port + _PORTS_TO_TRY, 65_536)):
        try:
            return listen(host, candidate)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return listen(host, 0)


def lan_hosts() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest for home Wi-Fi first."""
    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips}
    hosts = [ipaddress.IPv4Address(ip) for ip in found if isinstance(ip, str)]
    usable = [str(host) for host in sorted(hosts) if not (host.is_loopback or host.is_link_local)]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


def is_loopback(host: str) -> bool:
    return host in ("localhost", "::1") or host.startswith("127.")


def is_every_interface(host: str) -> bool:
    return host in (EVERY_INTERFACE, "::")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def public_origin(url: str) -> str:
    """The URL as a browser would send it for an origin."""
    try:
        parts = urlsplit(url.strip().lower())
        usual_port = parts.port == {"http": 80, "https": 443}.get(parts.scheme)
    except ValueError as error:
        raise SetupError(f"--public-url is not a URL: {error}") from None
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
        raise SetupError("--public-url must be like https://cards.example.org, with no path")
    host = parts.netloc.rpartition(":")[0] if usual_port else parts.netloc
    return f"{parts.scheme}://{host}"
