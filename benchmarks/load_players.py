"""Four devices at a table, light enough that one core can drive thousands of them."""

import asyncio
import time
from typing import cast

import msgspec
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

SEATS = 4


class Hand(msgspec.Struct):
    seat: int
    legal: list[str]


class You(msgspec.Struct):
    hands: list[Hand]


class Game(msgspec.Struct):
    result: object


class State(msgspec.Struct):
    """The parts that choosing a move needs. An error has none of them, and stops the run."""

    step: int
    game: Game | None
    you: You


_decode = msgspec.json.Decoder(State).decode


def token(code: str, seat: int) -> str:
    return f"{code}-{seat}".ljust(32, "_")


class Device(asyncio.Protocol):
    def __init__(self, table: "Players", url: str, token: str) -> None:
        self._table, self._token = table, token
        self._socket = ClientProtocol(parse_uri(url))
        self.state = State(-1, None, You([]))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        request = self._socket.connect()
        request.headers["Authorization"] = f"Bearer {self._token}"
        self._socket.send_request(request)
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self.state = _decode(event.data)
                self._table.updated()
        self._flush()

    def send(self, **message: object) -> None:
        self._socket.send_text(msgspec.json.encode(message))
        self._flush()

    def _flush(self) -> None:
        for data in self._socket.data_to_send():
            self.transport.write(data)


class Players:
    def __init__(self) -> None:
        self.devices: list[Device] = []
        self._step = -1
        self._done: asyncio.Future[float] | None = None

    async def connect(self, port: int, code: str, tokens: list[str]) -> None:
        url, loop = f"ws://127.0.0.1:{port}/ws/{code}", asyncio.get_running_loop()
        self.devices = [Device(self, url, token) for token in tokens]
        arrived = self._next_step()
        for device in self.devices:
            await loop.create_connection(lambda device=device: device, "127.0.0.1", port)
        await arrived

    async def start(self) -> None:
        for device in self.devices:
            seated = self._next_step()
            device.send(type="sit")
            await seated
        dealt = self._next_step()
        self.devices[0].send(type="start")
        await dealt

    async def move(self) -> float:
        """Make a move, or the next deal; return the seconds until the last seat had heard."""
        heard, step, sent = self._next_step(), self.devices[0].state.step, time.perf_counter()
        for device in self.devices:
            game, hand = device.state.game, device.state.you.hands[0]
            if game and game.result:
                device.send(type="ready", step=step)
            elif hand.legal and hand.legal[0] not in ("uno", "catch"):
                device.send(type="move", seat=hand.seat, move=hand.legal[0], step=step, uno=True)
                break
        return await heard - sent

    def updated(self) -> None:
        if self._done and all(device.state.step > self._step for device in self.devices):
            self._done.set_result(time.perf_counter())
            self._done = None

    def _next_step(self) -> asyncio.Future[float]:
        self._step = self.devices[0].state.step
        self._done = asyncio.get_running_loop().create_future()
        return self._done
