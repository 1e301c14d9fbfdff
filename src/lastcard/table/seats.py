"""Who sits where, whose device is here, and which seat is the host's.

A device is known by the hash of its token. It holds any number of seats, and with none it watches.
"""

from collections.abc import Sequence
from itertools import takewhile

import msgspec
from msgspec.structs import replace

from lastcard.bots.roster import BOTS
from lastcard.engine.errors import quoted
from lastcard.engine.options import FEWEST_IN_TEAMS
from lastcard.table.guests import Guest, GuestList, Standing
from lastcard.table.refused import RefusedError
from lastcard.table.table_events import Player
from lastcard.text.names import is_blank, tidy_name, unique_name

MAX_NAME = 40
PICTURES = (
    *("rocket", "flower", "car", "sun", "rainbow"),
    *("strawberry", "boat", "balloon", "icecream", "crown"),
)
_MOST_TAKEN_FROM = 8
_BOT_NAMES = ("Robo", "Bolt", "Pixel", "Gizmo", "Chip", "Zip", "Dot", "Turbo", "Nano", "Volt")


class Seat(msgspec.Struct, frozen=True):
    """A person's seat has an `owner`, and a bot's has a `bot`."""

    name: str
    picture: str
    owner: str | None = None
    bot: str | None = None
    # Its person kept the table waiting, and a bot plays until they act.
    idle: bool = False
    # The device that had it before a bot, and whether there has been a deal since.
    former: str | None = None
    dealt_since: bool = False
    host: bool = False
    # The devices that lost it with nobody's consent, earliest first. They may take it back.
    taken_from: tuple[str, ...] = ()
    # As in `Player`.
    person: str | None = None


class Seating:
    def __init__(
        self, host: str, seats: list[Seat], guests: list[Guest], own_bots: Sequence[str] = ()
    ) -> None:
        """`own_bots` are the names of the users' bots that the host can run."""
        self.offered_bots = [*BOTS, *own_bots]
        # The device with the host's seat or, while no seat is the host's, with the role alone.
        self.host_device = host
        self.host_overdue = False
        # Whoever last acted as host between games, so that seats which move don't depose them.
        self.last_acted: str | None = None
        self.seats = seats
        self.guest_list = GuestList(guests)
        self.present: set[str] = set()
        self.away_since: dict[str, float] = {}
        # Absent devices whose seats a bot plays until they are back. Those that said goodbye have
        # also `left`, and their seats are free; until its socket closes, a device is `leaving`.
        self.stood_in: set[str] = set()
        self.left: set[str] = set()
        self.leaving: set[str] = set()
        self._read_former_host()
        self.place_role()

    def _read_former_host(self) -> None:
        """Earlier releases stored a host on a new device as a seat with their old one's name."""
        for number, seat in enumerate(self.seats):
            if seat.owner and seat.former:
                is_host = seat.former == self.host_device and not self.held_by(seat.former)
                self.seats[number] = replace(seat, former=None, host=is_host)
                if is_host:
                    self.host_device = seat.owner

    def place_role(self) -> None:
        """After seats have changed: the role goes with its seat, or else finds another."""
        if owner := next((seat.owner for seat in self.seats if seat.host), None):
            self.host_device = owner
            return
        if self.host_device in self.left and not self.held_by(self.host_device):
            self.pass_role_on()
        for number in self.held_by(self.host_device)[:1]:
            self.seats[number] = replace(self.seats[number], host=True)

    def next_in_line(self) -> str | None:
        here = self.players_here()
        return self.last_acted if self.last_acted in here else next(iter(here), None)

    def pass_role_on(self) -> None:
        others = [self.next_in_line(), *(seat.owner for seat in self.seats)]
        self.host_device = next(filter(None, others), self.host_device)

    def held_by(self, device: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.owner == device]

    def share_a_device(self) -> bool:
        """Whether some people can't see their cards out of turn, and so can't race anyone."""
        owners = [seat.owner for seat in self.seats if seat.owner]
        return len(set(owners)) < len(owners)

    def players_here(self) -> list[str]:
        present = self.present
        return [s.owner for s in self.seats if s.owner in present and s.owner and not s.idle]

    def has_only_bots(self) -> bool:
        return not any(seat.owner for seat in self.seats)

    def is_attended(self) -> bool:
        """Whether play goes on: while a player is here or, for bots alone, anyone who watches."""
        for seat in self.seats:
            if seat.owner in self.present and not seat.idle:
                return True
        return bool(self.present) and self.has_only_bots()

    def is_idle(self, device: str) -> bool:
        seats = [seat for seat in self.seats if seat.owner == device]
        return bool(seats) and all(seat.idle for seat in seats)

    def is_stood_in(self, number: int) -> bool:
        return self.seats[number].idle or self.seats[number].owner in self.stood_in

    def seats_asked_for(self, guest: Guest) -> list[int]:
        """By name, since a lobby's seats move."""
        for number, seat in enumerate(self.seats):
            if guest.standing == "asking" and seat.owner and seat.name == guest.name:
                return self.held_by(seat.owner) if guest.together else [number]
        return []

    def asked_of(self, guest: Guest) -> str | None:
        """The device that has the seat which this guest claims."""
        return next((self.seats[number].owner for number in self.seats_asked_for(guest)), None)

    def is_alone(self, device: str) -> bool:
        """Whether no other device has a person at the table, here or away."""
        return all(seat.owner in (None, device) or seat.owner in self.left for seat in self.seats)

    def to_take_back(self, device: str) -> list[int]:
        return [
            number
            for number, seat in enumerate(self.seats)
            if device in seat.taken_from and seat.owner and self.is_alone(seat.owner)
        ]

    def move(self, numbers: list[int], device: str, standing: Standing) -> None:
        """These people are now at this device, with their cards and any role."""
        for number in numbers:
            seat = self.seats[number]
            assert seat.owner is not None
            earlier = tuple(takewhile(device.__ne__, seat.taken_from))
            self.seats[number] = replace(seat, owner=device, idle=False, taken_from=earlier)
            self.guest_list.note(Guest(seat.owner, standing, seat.name, seat.picture, number))
        self.guest_list.forget(device)

    def move_unasked(self, old: str, device: str) -> None:
        """All of an absent device's people go, since nobody would be left to agree to the rest."""
        numbers = self.held_by(old)
        for number in numbers:
            taken_from = (*self.seats[number].taken_from, old)[-_MOST_TAKEN_FROM:]
            self.seats[number] = replace(self.seats[number], taken_from=taken_from)
        self.move(numbers, device, "replaced")

    def free(self) -> list[int]:
        """The seats that a newcomer may take: bots', and those of people who have left."""
        return [n for n, seat in enumerate(self.seats) if seat.bot or seat.owner in self.left]

    def promised(self) -> list[str]:
        """The devices in the queue that are sure of a seat at the next deal."""
        return [guest.device for guest in self.guest_list.queue()[: len(self._surely_free())]]

    def free_for(self, device: str) -> list[int]:
        """The free seats, less any that the promises to others need."""
        sure, promised = self._surely_free(), self.promised()
        is_short = device not in promised and len(promised) == len(sure)
        return [number for number in self.free() if not (is_short and number in sure)]

    def _surely_free(self) -> list[int]:
        """Someone who has left may come back, and a removal may be undone."""
        seats = enumerate(self.seats)
        return [n for n, seat in seats if seat.bot and (seat.dealt_since or not seat.former)]

    def note_deal(self) -> None:
        self.seats = [replace(s, dealt_since=True) if s.former else s for s in self.seats]

    def check_free(self, number: int, free: list[int]) -> None:
        self.at(number)
        if number not in free:
            raise RefusedError("seat_taken")

    def once_held_by(self, device: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.former == device]

    def belongs(self, device: str) -> bool:
        return device == self.host_device or bool(self.held_by(device))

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
        for devices in (self.stood_in, self.left, self.leaving):
            devices.discard(device)

    def depart(self, device: str, now: float) -> None:
        self.present.discard(device)
        if self.held_by(device):
            self.away_since[device] = now
        if device in self.leaving:
            self.let_go(device)

    def let_go(self, device: str) -> None:
        self.leaving.discard(device)
        if self.held_by(device):
            self.stood_in.add(device)
            self.left.add(device)

    def set_idle(self, number: int, idle: bool) -> None:
        self.seats[number] = replace(self.seats[number], idle=idle)

    def person(
        self,
        device: str,
        name: str,
        picture: str | None,
        in_place_of: int | None = None,
        person: str | None = None,
    ) -> Seat:
        name = tidy_name(name)
        if len(name) > MAX_NAME:
            raise RefusedError("name_too_long", most=MAX_NAME)
        if name and is_blank(name):
            raise RefusedError("name_blank")
        if picture is not None and picture not in PICTURES:
            refusal = RefusedError("bad_setup", cause=f"the pictures are {', '.join(PICTURES)}")
            raise refusal.about("picture", picture)
        others = [seat for number, seat in enumerate(self.seats) if number != in_place_of]
        taken = {seat.picture for seat in others}
        if picture is None or picture in taken:
            picture = next((free for free in PICTURES if free not in taken), PICTURES[0])
        name = unique_name(name or f"Player {len(self.seats) + 1}", [seat.name for seat in others])
        return Seat(name, picture, owner=device, person=person)

    def newcomer(self, guest: Guest, in_place_of: int | None = None) -> Seat:
        name = guest.name[:MAX_NAME]
        return self.person(guest.device, name, guest.picture, in_place_of, guest.person)

    def bot(self, kind: str) -> Seat:
        if kind not in self.offered_bots:
            choices = ", ".join(self.offered_bots)
            cause = f"there is no bot {quoted(kind)}; the bots are {choices}"
            raise RefusedError("bad_setup", cause=cause).about("bot", kind, choices=choices)
        names = _BOT_NAMES if kind in BOTS else (kind,)
        name = next((name for name in names if name not in self.names()), names[0])
        return Seat(unique_name(name, self.names()), "robot", bot=kind)

    def add(self, seat: Seat, most: int, in_teams: bool = False) -> None:
        """Partners sit opposite, so the seat that completes a new pair goes in the middle."""
        count = len(self.seats)
        if count >= most:
            raise RefusedError("table_full", most=most)
        is_second_of_pair = in_teams and count > FEWEST_IN_TEAMS and count % 2 == 1
        self.seats.insert(count // 2 if is_second_of_pair else count, seat)

    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def players(self) -> list[Player]:
        return [Player(seat.name, seat.picture, seat.person) for seat in self.seats]
