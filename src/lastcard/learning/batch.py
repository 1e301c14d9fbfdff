"""Many tables stepped in one loop, which is kept apart from NumPy so that it can be compiled."""

from __future__ import annotations

from array import array
from typing import Final, final

from lastcard.engine.compiling import i64
from lastcard.engine.hands import EMPTY, Hand
from lastcard.learning.encoding import Encoding
from lastcard.learning.episodes import Episodes
from lastcard.learning.observer import Observer, write_scores

# The rows of `Batch.flags`. A table that has `BEGUN` another episode took no action.
TERMINATED: Final = 0
TRUNCATED: Final = 1
ILLEGAL: Final = 2
BEGUN: Final = 3
FLAGS: Final = 4
# Each part of a step is done for this many tables before the next part, so that the processor
# keeps both the part's code and those tables in its caches.
_TABLES_AT_A_TIME: Final = 128


@final
class Batch:
    """It writes what the tables show into flat memory, with a row or a number for each table.

    Where the caller moves every seat, the part `hand` is left to be copied from `hands`, which
    has a row for each seat of each table: a hand changes less than it differs from the next one.

    Before each `step` or `show`, the caller must zero `masks`, `flags`, `rewards` and the columns
    `Encoding.rewritten` of `observations`.
    """

    def __init__(self, encoding: Encoding, tables: list[Episodes]) -> None:
        count, held = len(tables), tables[0].seats_held
        observations = bytearray(count * encoding.width)
        self.encoding: Final = encoding
        self.seats_held: Final[i64] = held
        self.tables: Final = tables
        self.observations: Final = observations
        self.masks: Final = bytearray(count * encoding.action_count)
        self.hands: Final = bytearray(count * held * encoding.kinds)
        self.seats: Final = bytearray(count)
        self.flags: Final = bytearray(FLAGS * count)
        self.rewards: Final = array("f", [0.0]) * (count * held)
        self.scores: Final = array("f", [0.0]) * (count * encoding.seats)
        self._counted: Final = [EMPTY] * (count * held)
        self._observers: Final = [
            Observer(encoding, observations, place * encoding.width, with_hand=held == 1)
            for place in range(count)
        ]

    def check(self, actions: list[int], strict: bool) -> None:
        """Raise for a number that is no action, and if `strict` for an action that is illegal."""
        count = len(self.encoding.actions)
        for action in actions:
            if not 0 <= action < count:
                self.encoding.check(action)
        if strict:
            for place, table in enumerate(self.tables):
                if not table.ended:
                    table.check(actions[place])

    def step(self, actions: list[int]) -> None:
        """Step each table, or begin again where it had ended."""
        count: i64 = len(self.tables)
        end: i64 = 0
        while end < count:
            first = end
            end = min(first + _TABLES_AT_A_TIME, count)
            for place in range(first, end):
                self._play(place, actions[place])
            for place in range(first, end):
                self._answer(place)
            for place in range(first, end):
                self._observe(place)
            for place in range(first, end):
                self._write_mask(place)

    def show(self) -> None:
        """The tables as they stand."""
        for place in range(len(self.tables)):
            self._observe(place)
            self._write_mask(place)

    def _play(self, place: i64, action: i64) -> None:
        table = self.tables[place]
        if table.ended:
            self._flag(BEGUN, place)
            return
        table.play(action)
        if self.seats_held > 1:
            # Now, because by that seat's next turn its hand will have left the cache.
            self._count_hand(place, table.seat, table.game.held_by(table.seat))

    def _answer(self, place: i64) -> None:
        table = self.tables[place]
        # Only here, so that a bot that serves every table is asked at each in order.
        if table.ended and self.flags[BEGUN * len(self.tables) + place]:
            table.begin()
            return
        table.answer()
        if table.ended:
            self._write_ending(place, table)

    def _observe(self, place: i64) -> None:
        encoding, view = self.encoding, self.tables[place].view()
        self._observers[place].see(view)
        if self.seats_held > 1:
            self._count_hand(place, view.seat, view.held)
            self.seats[place] = view.seat
        if encoding.is_match:
            write_scores(view, self.scores, place * encoding.seats)

    def _write_mask(self, place: i64) -> None:
        encoding, table = self.encoding, self.tables[place]
        encoding.write_mask(table.seat, table.offered(), self.masks, place * encoding.action_count)

    def _count_hand(self, place: i64, seat: i64, hand: Hand) -> None:
        encoding, row = self.encoding, place * self.seats_held + seat
        counted = self._counted[row]
        if hand is not counted:
            hand.count_into(self.hands, row * encoding.kinds, encoding.places, counted)
            self._counted[row] = hand

    def _write_ending(self, place: i64, table: Episodes) -> None:
        self._flag(TERMINATED if table.terminated else TRUNCATED, place)
        if table.illegal:
            self._flag(ILLEGAL, place)
        for column, reward in enumerate(table.rewards()):
            self.rewards[place * self.seats_held + column] = reward

    def _flag(self, row: i64, place: i64) -> None:
        self.flags[row * len(self.tables) + place] = 1
