"""The few records that are being studied just now, and the questions that they answer.

A review is asked for a slice at a time, so whoever stops asking has stopped it, and nobody waits
behind another's for long. A server keeps this cache in a process of its own.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Annotated, Any

import msgspec
from cachetools import LRUCache, TTLCache

from lastcard.host.study.overview import overview_of
from lastcard.host.study.recording import Recording, Source
from lastcard.host.study.round_review import RoundReview
from lastcard.records.lines import MAX_BYTES
from lastcard.review.turns import BUDGET
from lastcard.table.refused import RefusedError

STEPS_AT_A_TIME = 100
MOST_RECORDS = 16
_MOST_CHARACTERS = 2 * MAX_BYTES
_MOST_REVIEWS = 320
# A review holds a view of each turn, and one round can fill a whole record.
_MOST_STEPS_UNDER_REVIEW = 200_000
_SLICE_SECONDS = 0.25
# A review that nobody has asked after for so long gives up its place.
_ABANDONED_SECONDS = 10

Count = Annotated[int, msgspec.Meta(ge=0, le=MAX_BYTES)]


class AskOverview(msgspec.Struct):
    # Those that the asking device held.
    seats: list[int]


class AskSteps(msgspec.Struct):
    first: Count = 0


class AskReview(msgspec.Struct):
    seat: Count
    round: Count = 1
    known: Count = 0
    everyone: bool = False


Question = AskOverview | AskSteps | AskReview


@dataclass(frozen=True)
class Study:
    """A question for the cache. The `source` is read only if the cache doesn't have the game."""

    game_id: str
    question: Question
    source: Callable[[], Source]


class ReplayCache:
    def __init__(self, seconds: Callable[[], float], budget: int = BUDGET) -> None:
        self._seconds, self._budget = seconds, budget
        self._recordings: LRUCache[str, Recording] = LRUCache(
            _MOST_CHARACTERS, lambda recording: _weight_of_record(recording.size)
        )
        # By game and round.
        self._reviews: LRUCache[tuple[str, int], RoundReview] = LRUCache(
            _MOST_STEPS_UNDER_REVIEW, lambda review: _weight_of_review(review.steps)
        )
        # The weight of each record that a review still needs.
        self._under_review: TTLCache[str, int] = TTLCache(inf, _ABANDONED_SECONDS, seconds, int)

    def answer(
        self, game_id: str, question: Question, source: Source | None = None
    ) -> bytes | None:
        """JSON, or None if the game isn't here and no source was given."""
        recording = self._recordings.get(game_id)
        if recording is None:
            if source is None:
                return None
            self._make_room(game_id, _weight_of_record(len(source.record)))
            recording = self._recordings[game_id] = Recording(source)
        match question:
            case AskOverview(seats):
                return msgspec.json.encode(overview_of(recording, game_id, seats))
            case AskSteps(first):
                return msgspec.json.encode({"frames": recording.frames(first, STEPS_AT_A_TIME)})
            case AskReview():
                return self._review(game_id, recording, question)

    def _review(self, game_id: str, recording: Recording, asked: AskReview) -> bytes:
        if asked.seat >= len(recording.players):
            raise RefusedError("no_such_seat")
        if not 1 <= asked.round <= len(recording.spans):
            raise RefusedError("malformed", cause=f"the rounds are 1 to {len(recording.spans)}")
        key = (game_id, asked.round)
        if key not in self._reviews:
            _clear_for(_weight_of_review(recording.steps_in(asked.round)), self._reviews)
            self._reviews[key] = RoundReview(recording, asked.round, self._budget)
        review, until = self._reviews[key], self._seconds() + _SLICE_SECONDS
        found = review.findings(
            asked.seat, asked.known, asked.everyone, lambda: self._seconds() >= until
        )
        if asked.everyone and (totals := review.totals(recording)):
            found["totals"] = totals
        has_more = asked.known + len(found["turns"]) < found["total"]
        if has_more or (asked.everyone and "totals" not in found):
            self._under_review[game_id] = _weight_of_record(recording.size)
        else:
            self._under_review.pop(game_id, None)
        return msgspec.json.encode(found)

    def _make_room(self, game_id: str, weight: int) -> None:
        self._under_review.pop(game_id, None)
        if self._under_review.currsize + weight > _MOST_CHARACTERS:
            raise RefusedError("busy")
        _clear_for(weight, self._recordings)


def _clear_for(weight: int, cache: LRUCache[Any, Any]) -> None:
    """Before the new item is made, so that the memory for old and new is never needed at once."""
    while cache.currsize + weight > cache.maxsize:
        cache.popitem()


def _weight_of_record(characters: int) -> int:
    return _weight(characters, _MOST_CHARACTERS, MOST_RECORDS)


def _weight_of_review(steps: int) -> int:
    return _weight(steps, _MOST_STEPS_UNDER_REVIEW, _MOST_REVIEWS)


def _weight(size: int, most_size: int, most_items: int) -> int:
    """It bounds both the number of things and their size. One that is too large is kept alone."""
    return min(max(size, most_size // most_items), most_size)
