"""The games as values: a deck and a few settings. The round never asks for a game's name."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Final, final

from lastcard.engine.cards import ANIMALS, COLORS, Card
from lastcard.engine.launcher import MEASURED, Launcher
from lastcard.engine.moves import MAX_SEATS

MIN_SEATS: Final = 2


class AfterDraw(Enum):
    """What becomes of cards drawn on one's own turn."""

    MUST_PLAY = 1
    PLAY_OR_PASS = 2
    TURN_ENDS = 3


class Scoring(Enum):
    NONE = 1
    OWN_HAND = 2
    WINNER_TAKES = 3


@final
@dataclass(frozen=True, eq=False, repr=False)
class Edition:
    game: str
    deck: tuple[Card, ...]
    scoring: Scoring
    # What it was asked for with, as a record's header has it.
    options: tuple[tuple[str, str | int | bool], ...] = ()
    target: int | None = None
    hand_size: int = 7
    max_seats: int = MAX_SEATS
    draw_for_start: bool = True
    opens_on_number: bool = False
    launcher: Launcher | None = None
    must_play: bool = True
    after_draw: AfterDraw = AfterDraw.PLAY_OR_PASS
    draw_to_match: bool = False
    wild_needs_no_color: bool = False
    last_card_penalty: bool = True
    calls: bool = True
    reverse_skips_one_opponent: bool = True
    stacking: bool = False
    seven_zero: bool = False
    extreme_hit_draws: int = 4
    extreme_hit_costs_turn: bool = True


def _in_each_color(symbols: list[str]) -> tuple[Card, ...]:
    return tuple(Card.parse(f"{color.value}-{symbol}") for color in COLORS for symbol in symbols)


def _four(name: str) -> tuple[Card, ...]:
    return (Card.parse(name),) * 4


_BEGINNER: Final = _in_each_color([str(number) for number in range(len(ANIMALS))])
_INTERMEDIATE: Final = _BEGINNER + _in_each_color(["skip", "reverse"]) + _four("wild")
_ADVANCED: Final = _INTERMEDIATE + _in_each_color(["draw1", "draw2"])
_STANDARD: Final = _in_each_color(["0"] + [*"123456789", "skip", "reverse"] * 2) + _four("wild")

LEVELS: Final = {"beginner": _BEGINNER, "intermediate": _INTERMEDIATE, "advanced": _ADVANCED}

JUNIOR: Final = Edition(
    game="junior",
    deck=_BEGINNER,
    scoring=Scoring.NONE,
    hand_size=5,
    max_seats=4,
    draw_for_start=False,
    opens_on_number=True,
    after_draw=AfterDraw.MUST_PLAY,
    last_card_penalty=False,
)

EXTREME: Final = Edition(
    game="extreme",
    deck=_STANDARD + _in_each_color(["hit2", "hit2", "discard-all"]) + _four("extreme-hit"),
    scoring=Scoring.OWN_HAND,
    launcher=MEASURED,
    wild_needs_no_color=True,
)

CLASSIC: Final = Edition(
    game="classic",
    deck=_STANDARD + _in_each_color(["draw2", "draw2"]) + _four("wild-draw4"),
    scoring=Scoring.WINNER_TAKES,
    must_play=False,
)

GAMES: Final = {edition.game: edition for edition in (JUNIOR, EXTREME, CLASSIC)}
