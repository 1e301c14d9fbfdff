"""What a device is told of a game that it studies. A step is a deal or a move, counted from 0."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from lastcard.engine.editions import OptionValue
from lastcard.review.totals import Totals
from lastcard.review.turns import Choice
from lastcard.table.schema import Game, GameEvent
from lastcard.table.table_events import Player


class LuckCount(TypedDict):
    tries: int
    got: int
    expected: float
    variance: float
    # How far the count is from the expected one, in standard deviations.
    fortune: float


class Feat(TypedDict):
    cards: int
    step: int


class RoundSpan(TypedDict):
    first: int
    last: int
    winners: Sequence[int]


class Damage(TypedDict):
    """Where a damaged record stops being readable."""

    line: int
    why: str


class Overview(TypedDict):
    id: str
    game: str
    options: dict[str, OptionValue]
    players: list[Player]
    bots: list[str | None]
    # The seats that this device held.
    seats: list[int]
    winners: Sequence[int]
    rounds: list[RoundSpan]
    taken_up: bool
    damage: Damage | None
    # By seat, the counts that docs/review.md describes.
    luck: list[dict[str, LuckCount]]
    # By seat, the biggest `launch`, `hand` and `comeback`.
    feats: list[dict[str, Feat]]


class Frame(TypedDict):
    game: Game
    events: list[GameEvent]
    # Only if a seat has changed hands since.
    players: NotRequired[list[Player]]


class JudgedTurn(TypedDict):
    step: int
    move: str
    chance: float
    round_chance: float
    # Only if the turn was a decision. It is as in `lastcard review --json`.
    choice: NotRequired[Choice]


class Point(TypedDict):
    step: int
    chance: float


class Findings(TypedDict):
    # The turns after those already `known`. There may be none yet.
    turns: list[JudgedTurn]
    # A rough chance for each turn that is still to be judged.
    sketch: list[Point]
    total: int
    totals: NotRequired[list[Totals]]
