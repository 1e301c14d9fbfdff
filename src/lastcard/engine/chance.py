"""Where luck comes from: a seed, the system's entropy, or the cards that a record names.

The supply has no order. A card is picked from it when one is needed, which is the same as
shuffling first, and leaves no future to hide or to save.
"""

from __future__ import annotations

import os
from array import array
from collections.abc import Callable, Iterator
from functools import lru_cache
from operator import index
from random import Random
from typing import Final, SupportsIndex, final

from lastcard.engine.cards import Card
from lastcard.engine.compiling import i64
from lastcard.engine.errors import IllegalMoveError, SetupError, quoted
from lastcard.engine.launcher import MOST_CARDS, Launcher

_BYTES_AHEAD: Final = 256
# It grows in a forked process, which must not have the luck that its parent had read ahead.
_FORKS: Final[list[None]] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: _FORKS.append(None))


@final
class _Entropy:
    """As `random.SystemRandom`, but reading a little ahead, since each reading is slow."""

    def __init__(self) -> None:
        self._words: Iterator[int] = iter(())
        self._forks = len(_FORKS)

    def random(self) -> float:
        if self._forks == len(_FORKS):
            for word in self._words:
                return (word >> 11) * 2.0**-53
        self._words, self._forks = iter(array("Q", os.urandom(_BYTES_AHEAD))), len(_FORKS)
        return self.random()


class Chance:
    """Fresh luck: repeatable from a seed, or without one beyond anyone's guessing."""

    def __init__(self, source: int | str | Random | None = None) -> None:
        """From a seed, or from where a generator stands, which nobody may then draw from.

        Seeding or copying a generator takes as long as many moves, so it waits for the first draw.
        """
        self._source = source
        self._uniform: Callable[[], float] | None = None

    def uniform(self) -> float:
        uniform = self._uniform
        return (self._begin() if uniform is None else uniform)()

    def below(self, bound: int) -> int:
        uniform = self._uniform
        return int((self._begin() if uniform is None else uniform)() * float(bound))

    def cards_fired(self, launcher: Launcher, duds: i64) -> i64:
        return launcher.cards_fired(duds, self.uniform())

    def take(self, supply: list[Card]) -> Card:
        """Remove one card from the supply, which must not be empty."""
        return take_at(supply, self.below(len(supply)))

    def names_a_card(self) -> bool:
        """Whether it is already known that the draw under way gives one."""
        return False

    def copy(self) -> Chance:
        """A chance with the same future, if this one was seeded."""
        # The two share the generator as it stands, and each copies it before drawing.
        self._uniform = None
        return Chance(self._source)

    def _begin(self) -> Callable[[], float]:
        source = self._source
        if source is None:
            self._uniform = _Entropy().random
        else:
            own = _generator_at(_state_of(source)) if isinstance(source, Random) else Random(source)
            # random() is the one method whose sequence Python promises never to change.
            self._source, self._uniform = own, own.random
        return self._uniform

    def __reduce__(self) -> tuple[object, tuple[object]]:
        source = self._source
        return _restored, (source.getstate() if isinstance(source, Random) else source,)


# A search copies one position many times.
@lru_cache(maxsize=1)
def _state_of(shared: Random) -> tuple[object, ...]:
    return shared.getstate()


def _generator_at(state: tuple[object, ...]) -> Random:
    # Calling the class would seed it for nothing.
    generator = Random.__new__(Random)
    generator.setstate(state)
    return generator


def _restored(source: int | str | tuple[object, ...] | None) -> Chance:
    return Chance(_generator_at(source) if isinstance(source, tuple) else source)


@final
class Recorded(Chance):
    """Luck that has already happened: one draw gives exactly these cards, or is refused."""

    def __init__(self, got: tuple[Card, ...]) -> None:
        super().__init__()
        self._got: Final = got
        self._taken = 0

    def cards_fired(self, launcher: Launcher, duds: i64) -> i64:
        if len(self._got) > MOST_CARDS:
            raise IllegalMoveError("launch_too_big", {"count": len(self._got), "most": MOST_CARDS})
        return len(self._got)

    def take(self, supply: list[Card]) -> Card:
        if self._taken == len(self._got):
            raise IllegalMoveError("draw_gives_one", {})
        card = self._got[self._taken]
        if card not in supply:
            raise IllegalMoveError("not_in_supply", {"card": card.name})
        self._taken += 1
        return take_at(supply, supply.index(card))

    def names_a_card(self) -> bool:
        return len(self._got) > 0

    def check_used_up(self, by_launcher: bool) -> None:
        if self._taken == len(self._got):
            return
        if self._taken and not by_launcher:
            raise IllegalMoveError("draw_gives_one", {})
        raise IllegalMoveError("not_in_supply", {"card": self._got[self._taken].name})


def take_at(supply: list[Card], place: i64) -> Card:
    last = supply.pop()
    if place == len(supply):
        return last
    card = supply[place]
    supply[place] = last
    return card


def chance_from(seed: SupportsIndex | None) -> Chance:
    """Luck from a caller's loosely typed seed."""
    return Chance(None if seed is None else whole_number(seed, "seed"))


def quick_chance_from(seed: SupportsIndex | None) -> Chance:
    """For games that nobody sits at: entropy is too slow to ask for every card."""
    return chance_from(any_seed() if seed is None else seed)


def any_seed() -> int:
    return Chance().below(2**53)


def whole_number(value: SupportsIndex, name: str) -> int:
    if type(value) is int:
        return value
    if not isinstance(value, SupportsIndex):
        raise SetupError(f"the {name} must be a whole number, not {quoted(value)}")
    return index(value)
