"""Who sits where, whose device is here, and who is host.

A device is known by the hash of its token. It holds any number of seats, and with none it watches.
"""

import msgspec

from lastcard.bots.roster import BOTS
from lastcard.engine.errors import quoted
from lastcard.table.refused import RefusedError
from lastcard.text.names import printable, unique_name

MAX_NAME = 40
PICTURES = (
    *("rocket", "flower", "car", "sun", "rainbow"),
    *("strawberry", "boat", "balloon", "icecream", "crown"),
)
_BOT_NAMES = ("Robo", "Bolt", "Pixel", "Gizmo", "Chip", "Zip", "Dot", "Turbo", "Nano", "Volt")


class Seat(msgspec.Struct, frozen=True):
    """A person's seat has an `owner`, and a bot's has a `bot`."""

    name: str
    picture: str
    owner: str | None = None
    bot: str | None = None


class Seating:
    def __init__(self, founder: str, seats: list[Seat]) -> None:
        self.founder = founder
        self.seats = seats
        self.present: set[str] = set()
        self.away_since: dict[str, float] = {}
        # Absent devices whose seats a bot plays until they are back, and those about to be.
        self.stood_in: set[str] = set()
        self.leaving: set[str] = set()

    def held_by(self, device: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.owner == device]

    def players_here(self) -> list[str]:
        return [seat.owner for seat in self.seats if seat.owner in self.present and seat.owner]

    @property
    def host(self) -> str | None:
        """The founder, or while the founder is away the first person who is here."""
        if self.founder in self.present:
            return self.founder
        return next(iter(self.players_here()), None)

    def belongs(self, device: str) -> bool:
        return device == self.founder or bool(self.held_by(device))

    def at(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise RefusedError("no_such_seat")
        return self.seats[number]

    def check_owner(self, device: str, number: int) -> None:
        if self.at(number).owner != device:
            raise RefusedError("not_your_seat")

    def arrive(self, device: str) -> None:
        self.present.add(device)
        self.away_since.pop(device, None)
        self.stood_in.discard(device)
        self.leaving.discard(device)

    def depart(self, device: str, now: float) -> None:
        self.present.discard(device)
        if self.held_by(device):
            self.away_since[device] = now
            if device in self.leaving:
                self.stood_in.add(device)
        self.leaving.discard(device)

    def person(self, device: str, name: str, picture: str | None) -> Seat:
        name = printable(" ".join(name.split()))
        if len(name) > MAX_NAME:
            raise RefusedError("name_too_long", most=MAX_NAME)
        if picture is not None and picture not in PICTURES:
            raise RefusedError("bad_setup", cause=f"the pictures are {', '.join(PICTURES)}")
        taken = {seat.picture for seat in self.seats}
        if picture is None or picture in taken:
            picture = next((free for free in PICTURES if free not in taken), PICTURES[0])
        name = name or f"Player {len(self.seats) + 1}"
        return Seat(unique_name(name, self.names()), picture, owner=device)

    def bot(self, kind: str) -> Seat:
        if kind not in BOTS:
            cause = f"there is no bot {quoted(kind)}; the bots are {', '.join(BOTS)}"
            raise RefusedError("bad_setup", cause=cause)
        name = next((name for name in _BOT_NAMES if name not in self.names()), _BOT_NAMES[0])
        return Seat(unique_name(name, self.names()), "robot", bot=kind)

    def add(self, seat: Seat, most: int) -> None:
        if len(self.seats) >= most:
            raise RefusedError("table_full", most=most)
        self.seats.append(seat)

    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]
