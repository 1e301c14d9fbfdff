"""The shape of what devices are told. `scripts/write_types.py` makes the page's types of it."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict

from lastcard.engine.editions import OptionValue
from lastcard.table.guests import Standing
from lastcard.table.settings import Settings
from lastcard.table.table_events import Player

GameEvent = dict[str, Any]


class Seat(TypedDict):
    name: str
    picture: str
    # The bot that plays it now, even if only as a stand-in.
    bot: str | None
    away: bool
    host: bool
    ready: bool
    person: NotRequired[str | None]


class Guest(TypedDict):
    """A device that is waiting for a seat, or has lost one.

    Its standing is `queued`, `asking` (it has made a claim), `declined`, `removed`, `kept_out`
    (banned), `replaced` (its seat was claimed) or `moved` (by `take_over`).
    """

    id: str
    standing: Standing
    name: str
    picture: str
    seat: int | None
    away: bool
    # The name and picture are not its own, but those of the seat that it claims.
    claimed: NotRequired[bool]
    # The seats that it claims, and the time until its claim needs nobody's consent.
    seats: NotRequired[list[int]]
    seconds: NotRequired[int]
    # It is sure of a seat at the next deal.
    promised: NotRequired[bool]


class Waiting(TypedDict):
    """Why the table is waiting, and how soon it will go on by itself."""

    reason: Literal["away", "timer", "ready"]
    seconds: int


class Table(TypedDict):
    code: str
    settings: Settings
    seats: list[Seat]
    watchers: int
    paused: bool
    waiting: Waiting | None
    # The seat of a connected person who has kept the table waiting for 60 s.
    overdue: int | None
    # The people's seats that a bot plays for now.
    stood_in: list[int]
    # The seats that a newcomer could have.
    free: list[int]
    guests: list[Guest]
    # The groups of seats that share a device.
    shared: NotRequired[list[list[int]]]
    # The host has kept the table waiting for 60 s.
    host_overdue: NotRequired[bool]


class Debt(TypedDict):
    seat: int
    draws: int
    until_fired: NotRequired[bool]


class Result(TypedDict):
    """A finished round. By seat: the cards left, each one's value, the points and the total."""

    winner: int
    hands: list[list[str]]
    values: list[list[int]]
    points: Sequence[int]
    scores: Sequence[int]
    high_wins: bool


class Game(TypedDict):
    """What everyone may know. A field that the library's `View` has too means the same here."""

    id: NotRequired[str]
    round: int
    top: str
    color: str | None
    direction: int
    turn: int | None
    counts: Sequence[int]
    supply: int
    duds: int
    debts: list[Debt]
    owes_turn: Sequence[bool]
    caller: int | None
    # The seats that have called for their one card.
    called: list[int]
    scores: Sequence[int]
    open_hands: list[list[str]] | None
    result: Result | None
    winners: Sequence[int]
    # The seat on turn must draw until a card fits.
    drawing: NotRequired[bool]
    # Nobody calls "Uno!" in this game.
    no_calls: NotRequired[bool]
    # In teams, each seat's partner.
    partners: NotRequired[list[int]]
    # The host stopped it, so there is no turn and there are no winners.
    ended: NotRequired[bool]
    # It began from a step of another game.
    taken_up: NotRequired[bool]
    # Once play stops: the seats from best to worst, and who sat in them.
    standings: NotRequired[list[int]]
    players: NotRequired[list[Player]]


class Hand(TypedDict):
    seat: int
    cards: list[str]
    # The cards just drawn, which may still be played.
    fresh: list[str]
    # `catch` is left out until the other player has had one second to call.
    legal: list[str]
    # The plays that would need a call.
    to_call: NotRequired[list[str]]


class You(TypedDict):
    seats: list[int]
    host: bool
    hands: list[Hand]
    # This device's id among the guests.
    guest: NotRequired[str]
    # The free seats that this device once held.
    own: NotRequired[list[int]]
    # The guests that it may admit and ban, and the seats that it may empty.
    may_admit: NotRequired[list[str]]
    may_keep_out: NotRequired[list[str]]
    may_remove: NotRequired[list[int]]
    # The seats that it may claim without anyone's consent.
    may_take_back: NotRequired[list[int]]


class State(TypedDict):
    type: Literal["state"]
    # It only grows.
    step: int
    table: Table
    # None in the lobby.
    game: Game | None
    you: You
    events: list[GameEvent]
    # On connecting, the game's last 60 public events.
    log: NotRequired[list[GameEvent]]


class Refusal(TypedDict):
    type: Literal["error"]
    reason: str
    details: Mapping[str, str | int]
    text: str
    message: str


class Hint(TypedDict):
    type: Literal["hint"]
    seat: int
    step: int
    move: str
    text: str


class Reaction(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: str


class MoveKey(TypedDict):
    """A key for `take_over`, and how long it lasts. It works once, even after a restart."""

    type: Literal["move_key"]
    key: str
    seconds: int


class Pong(TypedDict):
    type: Literal["pong"]
    id: NotRequired[int]


class Progress(TypedDict):
    round: int
    counts: Sequence[int]
    scores: Sequence[int]


class Shortcut(TypedDict):
    options: dict[str, OptionValue]
    minutes: Sequence[int]


class Length(TypedDict):
    minutes: Sequence[int]
    shorter: list[Shortcut]


class Winner(TypedDict):
    name: str
    picture: str
    wins: int


class Tonight(TypedDict):
    games: int
    winners: list[Winner]


Incoming = State | Refusal | Hint | Reaction | MoveKey | Pong
