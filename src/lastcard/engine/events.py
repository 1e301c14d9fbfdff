"""What happened, as data. Only a `Secret` names cards that some players may not know."""

from collections.abc import Container, Iterable
from dataclasses import dataclass

from lastcard.engine.cards import Card, Color
from lastcard.engine.errors import quoted, wrong_type


@dataclass(frozen=True)
class Event:
    """The base of all events."""


@dataclass(frozen=True)
class Secret(Event):
    """An event that only `seat` may be told of."""

    seat: int


@dataclass(frozen=True)
class DrewForStart(Event):
    """These seats drew these cards. Those tied for highest draw again, in a further event."""

    seats: tuple[int, ...]
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Dealt(Event):
    """Each seat was dealt `count` cards."""

    round: int
    starter: int
    count: int


@dataclass(frozen=True)
class Opened(Event):
    """The cards turned over to open. The last is on top."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class JumpedIn(Event):
    """The play that follows is made out of turn."""

    seat: int


@dataclass(frozen=True)
class Played(Event):
    """`matched` is `symbol`, `color` or `wild`: why the card could go on the one before it."""

    seat: int
    card: Card
    color: Color | None
    target: int | None
    matched: str


@dataclass(frozen=True)
class Chose(Event):
    """The starter named the colour, and any victim, for a wild card that opened the round."""

    seat: int
    color: Color | None
    target: int | None


@dataclass(frozen=True)
class Shed(Event):
    """These cards went beneath a Discard All."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Reversed(Event):
    direction: int


@dataclass(frozen=True)
class Skipped(Event):
    seat: int


@dataclass(frozen=True)
class Penalized(Event):
    """The seat now owes this many draws."""

    seat: int
    count: int


@dataclass(frozen=True)
class UnderFire(Penalized):
    """The seat must press until the launcher fires, so `count` is only the least."""


@dataclass(frozen=True)
class Drew(Event):
    """One draw gave `count` cards. `penalty` counts a penalty's draws from 1; it is 0 on a turn."""

    seat: int
    count: int
    penalty: int


@dataclass(frozen=True)
class Received(Secret):
    """The cards that a draw gave."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Reshuffled(Event):
    """This many discards became the draw pile."""

    count: int


@dataclass(frozen=True)
class Passed(Event):
    seat: int


@dataclass(frozen=True)
class Called(Event):
    seat: int


@dataclass(frozen=True)
class Caught(Event):
    """`seat` caught `target`, who had not called."""

    seat: int
    target: int


@dataclass(frozen=True)
class Challenged(Event):
    """`seat` challenged the Wild Draw 4 that `target` played."""

    seat: int
    target: int
    bluff: bool


@dataclass(frozen=True)
class Shown(Secret):
    """A challenger's look at the hand of `target`."""

    target: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Swapped(Event):
    """These two seats exchanged hands."""

    seat: int
    target: int


@dataclass(frozen=True)
class Rotated(Event):
    """Every hand moved one seat on."""

    direction: int


@dataclass(frozen=True)
class RoundEnded(Event):
    """By seat: the cards left, what they are worth, what the seat scored, and its new total."""

    winner: int
    hands: tuple[tuple[Card, ...], ...]
    worth: tuple[int, ...]
    points: tuple[int, ...]
    scores: tuple[int, ...]


@dataclass(frozen=True)
class GameEnded(Event):
    winners: tuple[int, ...]


def seen_by(seats: Container[int], events: Iterable[Event]) -> list[Event]:
    """The events that someone who holds these seats may be told of."""
    if not isinstance(seats, Container) or isinstance(seats, str):
        raise TypeError(f"seen_by takes a list of seats, not {quoted(seats)}")
    seen = []
    for event in events:
        # A list of events among them would otherwise get through, secrets and all.
        if not isinstance(event, Event):
            raise wrong_type(event, "Event")
        if not isinstance(event, Secret) or event.seat in seats:
            seen.append(event)
    return seen
