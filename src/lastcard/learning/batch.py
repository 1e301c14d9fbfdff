"""Many tables stepped in one loop, which is kept apart from NumPy so that it can be compiled."""

from __future__ import annotations

from array import array
from typing import Final, final

from lastcard.engine.compiling import i64
from lastcard.engine.hands import EMPTY
from lastcard.engine.view import View
from lastcard.learning.encoding import Encoding
from lastcard.learning.episodes import Episodes
from lastcard.learning.observer import Observer, write_scores


@final
class Results:
    """What the tables show after one step, in memory of its own. Each has a row or a byte."""

    def __init__(self, encoding: Encoding, tables: int, seats_held: int) -> None:
        self.masks: Final = bytearray(tables * encoding.action_count)
        self.seats: Final = bytearray(tables)
        # Those that took their action, and did not just begin another episode.
        self.stepped: Final = bytearray(b"\1" * tables)
        self.terminated: Final = bytearray(tables)
        self.truncated: Final = bytearray(tables)
        self.illegal: Final = bytearray(tables)
        self.rewards: Final = _floats(tables * seats_held)
        self.any_ended = False

    def add_ending(self, place: i64, table: Episodes) -> None:
        self.any_ended = True
        (self.terminated if table.terminated else self.truncated)[place] = 1
        if table.illegal:
            self.illegal[place] = 1
        rewards = table.rewards()
        for column, reward in enumerate(rewards):
            self.rewards[place * len(rewards) + column] = reward


@final
class Batch:
    """`observations` has a row for each table, and in a match so has `scores`.

    Where the caller moves every seat, the part `hand` is left to be copied from `hands`, which
    has a row for each seat of each table: a hand changes less than it differs from the next one.

    Before each `step` or `show`, the caller must zero the columns `Encoding.rewritten`.
    """

    def __init__(self, encoding: Encoding, tables: list[Episodes]) -> None:
        observations, held = bytearray(len(tables) * encoding.width), tables[0].seats_held
        self._encoding: Final = encoding
        self._seats_held: Final[i64] = held
        self.tables: Final = tables
        self.observations: Final = observations
        self.scores: Final = _floats(len(tables) * encoding.seats)
        self.hands: Final = bytearray(len(tables) * held * encoding.kinds)
        self._counted: Final = [EMPTY] * (len(tables) * held)
        self._observers: Final = [
            Observer(encoding, observations, place * encoding.width, with_hand=held == 1)
            for place in range(len(tables))
        ]

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Batch, (self._encoding, self.tables)

    def check(self, actions: list[int], strict: bool) -> None:
        """Raise for a number that is no action, and if `strict` for an action that is illegal."""
        count = len(self._encoding.actions)
        for action in actions:
            if not 0 <= action < count:
                self._encoding.check(action)
        if strict:
            for place, table in enumerate(self.tables):
                if not table.ended():
                    table.check(actions[place])

    def step(self, actions: list[int]) -> Results:
        """Step each table, or begin again where it had ended."""
        results = Results(self._encoding, len(self.tables), self._seats_held)
        for place, table in enumerate(self.tables):
            if table.ended():
                results.stepped[place] = 0
                self._show(place, table, table.begin(), results)
            else:
                # At once, while this table is still in the processor's cache.
                self._show(place, table, table.step(actions[place]), results)
                if table.ended():
                    results.add_ending(place, table)
        return results

    def show(self) -> Results:
        """The tables as they stand."""
        results = Results(self._encoding, len(self.tables), self._seats_held)
        for place, table in enumerate(self.tables):
            self._show(place, table, table.view(), results)
        return results

    def _show(self, place: i64, table: Episodes, view: View, results: Results) -> None:
        encoding = self._encoding
        self._observers[place].see(view)
        if self._seats_held > 1:
            row = place * self._seats_held + view.seat
            counted, self._counted[row] = self._counted[row], view.held
            view.held.count_into(self.hands, row * encoding.kinds, encoding.places, counted)
            results.seats[place] = view.seat
        if encoding.is_match:
            write_scores(view, self.scores, place * encoding.seats)
        start = place * encoding.action_count
        encoding.write_mask(view.seat, table.offered(), results.masks, start)


def _floats(count: int) -> array[float]:
    return array("f", [0.0]) * count
