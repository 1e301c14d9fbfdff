"""Views as NumPy arrays, and moves as actions, exactly as every environment has them."""

from functools import lru_cache
from operator import index
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from lastcard.engine.editions import Edition
from lastcard.engine.errors import quoted
from lastcard.engine.game import Game
from lastcard.engine.moves import Move
from lastcard.engine.view import View
from lastcard.learning.batch import FLAGS, Batch
from lastcard.learning.encoding import Encoding
from lastcard.learning.episodes import Episodes
from lastcard.learning.observer import Observer, write_scores

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]


@lru_cache(maxsize=64)
def encoding_for(edition: Edition, seats: int, known: bool = False, full: bool = False) -> Encoding:
    return Encoding(edition, seats, known, full)


def observe(view: View, *, known: bool = False, full: bool = False) -> Floats:
    """The view as the observation that an environment of its game would give."""
    return Observations(_encoding_of(view, bool(known), bool(full))).of(view)


def action_mask(view: View) -> Flags:
    """True for each action that is legal in the view. Calls and catches are not actions."""
    return mask_by(_encoding_of(view), view.seat, view.legal, np.bool_)


def action_of(view: View, move: Move | str) -> int:
    """The number of the action with which the view's seat makes this move."""
    numbers = _encoding_of(view).numbers[view.seat]
    move = move if isinstance(move, Move) else Move.parse(move)
    if move not in numbers:
        raise ValueError(f"{quoted(move.text)} is not an action for this seat in this game")
    return numbers[move]


def move_of(view: View, action: SupportsIndex) -> Move:
    """The move that this action makes for the view's seat, whether or not it is legal."""
    encoding = _encoding_of(view)
    return encoding.moves[view.seat][checked_action(encoding, action)]


class Observations:
    """One table's views as observations, each counted on from the one before."""

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self._written = bytearray(encoding.width)
        self._blank = self._written[encoding.rewritten]
        self._observer = Observer(encoding, self._written, 0, with_hand=True)

    def __reduce__(self) -> tuple[object, tuple[Encoding]]:
        return Observations, (self._encoding,)

    def of(self, view: View) -> Floats:
        encoding = self._encoding
        self._written[encoding.rewritten] = self._blank
        self._observer.see(view)
        observation = np.frombuffer(self._written, np.uint8).astype(np.float32)
        if encoding.is_match:
            write_scores(view, observation, encoding.layout["scores"].start)
        return observation


class BatchArrays:
    """A batch of tables, with its memory as arrays. Each `step` and `show` overwrites them."""

    def __init__(self, encoding: Encoding, tables: list[Episodes]) -> None:
        self._batch = batch = Batch(encoding, tables)
        self.tables, self.check, count = tables, batch.check, len(tables)
        self.masks = np.frombuffer(batch.masks, np.int8).reshape(count, -1)
        self.flags = np.frombuffer(batch.flags, np.bool_).reshape(FLAGS, count)
        self.seats = np.frombuffer(batch.seats, np.uint8)
        self.rewards = np.frombuffer(batch.rewards, np.float32)
        self._scores = np.frombuffer(batch.scores, np.float32).reshape(count, -1)
        self._written = np.frombuffer(batch.observations, np.uint8).reshape(count, -1)
        self._hands = np.frombuffer(batch.hands, np.uint8).reshape(-1, encoding.kinds)
        self._first_hands = np.arange(count) * batch.seats_held
        if batch.seats_held > 1:
            self.rewards = self.rewards.reshape(count, -1)
        self._zeroed = self.masks, self.flags, self.rewards, self._written[:, encoding.rewritten]
        batch.show()

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return BatchArrays, (self._batch.encoding, self.tables)

    def step(self, actions: list[int]) -> None:
        self._zero()
        self._batch.step(actions)

    def show(self) -> None:
        self._zero()
        self._batch.show()

    def observations(self) -> Floats:
        """In memory of their own."""
        encoding = self._batch.encoding
        if self._batch.seats_held > 1:
            movers = self._hands.take(self._first_hands + self.seats, axis=0)
            self._written[:, encoding.layout["hand"]] = movers
        observations = self._written.astype(np.float32)
        if encoding.is_match:
            observations[:, encoding.layout["scores"]] = self._scores
        return observations

    def _zero(self) -> None:
        for each in self._zeroed:
            each.fill(0)


def mask_by(encoding: Encoding, seat: int, moves: tuple[Move, ...], dtype: Any) -> NDArray[Any]:
    """The `dtype` is `bool`, or for Gymnasium's `sample`, which takes no other, `int8`."""
    written = bytearray(len(encoding.actions))
    encoding.write_mask(seat, moves, written, 0)
    return np.frombuffer(written, dtype)


def state_by(encoding: Encoding, game: Game, first: int) -> Floats:
    """Every seat's observation, from this seat leftwards."""
    views = [game.view((first + places) % encoding.seats) for places in range(encoding.seats)]
    return np.concatenate([*map(Observations(encoding).of, views)])


def box(encoding: Encoding, observations: int = 1) -> spaces.Space[Any]:
    highs = np.array(encoding.highs * observations, dtype=np.float32)
    return spaces.Box(np.zeros_like(highs), highs, dtype=np.float32)


def checked_action(encoding: Encoding, action: SupportsIndex | None) -> int:
    if action is None:
        raise ValueError("an action is a number, and None only for an agent that has finished")
    number = index(action)
    encoding.check(number)
    return number


def _encoding_of(view: View, known: bool = False, full: bool = False) -> Encoding:
    if not isinstance(view, View):
        raise TypeError(f"a View, as from game.view(seat), is expected; got {quoted(view)}")
    return encoding_for(view.edition, len(view.scores), known, full)
