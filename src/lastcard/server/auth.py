"""Device tokens, the check of a request's origin, and the security headers."""

import hashlib
import re
import secrets
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lastcard.server.network import public_origin
from lastcard.table.refused import RefusedError

_COOKIE = "lastcard_device"
_COOKIE_SECONDS = 400 * 86_400
_TOKEN = re.compile(r"[A-Za-z0-9_-]{32,128}")
_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)


def _token(connection: HTTPConnection) -> str | None:
    bearer = connection.headers.get("authorization", "").removeprefix("Bearer ")
    offered = (bearer, connection.cookies.get(_COOKIE, ""))
    return next((token for token in offered if _TOKEN.fullmatch(token)), None)


def device_of(connection: HTTPConnection) -> str:
    """The hash of the caller's token, which is all that the server ever keeps of it."""
    token = _token(connection)
    if token is None:
        raise RefusedError("no_token")
    return hashlib.sha256(token.encode()).hexdigest()


def give_token(connection: HTTPConnection, response: Response, public_url: str | None) -> None:
    """Give a browser its token, or renew the one it has."""
    token = _token(connection) or secrets.token_urlsafe(32)
    secure = connection.url.scheme == "https"
    # Under a path, the host's other sites must not be sent it.
    public = urlsplit(public_url or "")
    is_public = connection.scope.get("root_path") or public.netloc == connection.headers.get("host")
    path = (public.path if is_public else "") or "/"
    response.set_cookie(_COOKIE, token, _COOKIE_SECONDS, path=path, httponly=True, secure=secure)


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def check_origin(connection: HTTPConnection, public_url: str | None) -> None:
    """Refuse other sites' pages. Programs send no origin, and have no one else's cookie."""
    origin = connection.headers.get("origin")
    if origin is None or (public_url and origin == public_origin(public_url)):
        return
    try:
        same = urlsplit(origin).netloc.lower() == connection.headers.get("host", "").lower()
    except ValueError:
        same = False
    if not same:
        raise RefusedError("wrong_origin")


class SafetyHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        host = Headers(scope=scope).get("host", "")
        # Older Safari doesn't count a page's own WebSocket as 'self'.
        sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["content-security-policy"] = _POLICY + sockets
                headers["x-content-type-options"] = "nosniff"
                headers["referrer-policy"] = "same-origin"
                headers.setdefault("cache-control", "no-cache")
            await send(message)

        return await self._app(scope, receive, send_with_headers)
