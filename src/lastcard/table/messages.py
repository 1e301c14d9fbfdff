"""What a device may send, and the one decoder for it."""

from typing import Literal, TypeVar

import msgspec

from lastcard.table.refused import RefusedError
from lastcard.table.settings import Settings

MAX_MESSAGE_BYTES = 8192
Reaction = Literal["laugh", "wow", "ouch", "clap", "love", "hurry"]

T = TypeVar("T")


class Message(msgspec.Struct, tag_field="type"):
    pass


class MakeMove(Message, tag="move"):
    seat: int
    move: str
    step: int
    uno: bool = False


class Why(Message, tag="why"):
    seat: int
    card: str


class AskHint(Message, tag="hint"):
    seat: int


class Ready(Message, tag="ready"):
    step: int


class Sit(Message, tag="sit"):
    name: str = ""
    picture: str | None = None
    seat: int | None = None


class Leave(Message, tag="leave"):
    pass


class React(Message, tag="react"):
    reaction: Reaction


class Ping(Message, tag="ping"):
    pass


class Remove(Message, tag="remove"):
    seat: int
    step: int


class HostMessage(Message):
    pass


class Configure(HostMessage, tag="configure"):
    settings: Settings


class AddBot(HostMessage, tag="add_bot"):
    bot: str


class Reorder(HostMessage, tag="reorder"):
    seat: int
    to: int
    step: int


class Start(HostMessage, tag="start"):
    pass


class StandIn(HostMessage, tag="stand_in"):
    seat: int


class Reopen(HostMessage, tag="reopen"):
    pass


class NewSeat(msgspec.Struct):
    name: str = ""
    picture: str | None = None
    bot: str | None = None


class NewTable(msgspec.Struct):
    """The body of the request that makes a table. Its people all sit at the asking device."""

    settings: Settings
    seats: list[NewSeat] = []
    start: bool = False


_PlayerMessage = MakeMove | Why | AskHint | Ready | Sit | Leave | React | Ping | Remove
MESSAGES: msgspec.json.Decoder[Message] = msgspec.json.Decoder(
    _PlayerMessage | Configure | AddBot | Reorder | Start | StandIn | Reopen
)


def decode(decoder: msgspec.json.Decoder[T], data: str | bytes) -> T:
    if len(data) > MAX_MESSAGE_BYTES:
        raise RefusedError("too_big", most=MAX_MESSAGE_BYTES)
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise RefusedError("malformed", cause=str(error)[:200]) from None
