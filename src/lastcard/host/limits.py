"""How much anyone may ask of a host. docs/protocol.md and hosting.md state these."""

from dataclasses import dataclass
from math import inf

from cachetools import LRUCache

from lastcard.host.ports import Clock
from lastcard.review.turns import BUDGET

_MOST_ALLOWANCES = 30_000


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


@dataclass(frozen=True)
class Limits:
    messages: Rate = Rate(burst=300, per_second=100)
    new_tables: Rate = Rate(burst=2000, per_second=1)
    wrong_codes: Rate = Rate(burst=100, per_second=0.5)
    wrong_codes_a_device: Rate = Rate(burst=20, per_second=0.2)
    # Each new question of a game's length has the host play some rounds.
    lengths: Rate = Rate(burst=60, per_second=0.2)
    tables_in_use: int = 5000
    watchers: int = 50
    sockets_a_device: int = 8
    unread_messages: int = 200
    # At one table, while it waits for the disk.
    queued_messages: int = 1000
    idle_seconds: float = 300
    files: Rate = Rate(burst=60, per_second=0.5)
    studies_waiting: int = 32
    review_budget: int = BUDGET


class Allowances:
    """A token bucket for each address or device."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        # How many tokens each had left, and when.
        self._buckets: LRUCache[str, tuple[float, float]] = LRUCache(_MOST_ALLOWANCES)

    def spend(self, key: str, now: float) -> bool:
        if (left := self._left(key, now)) < 1:
            return False
        self._buckets[key] = left - 1, now
        return True

    def seconds_to_wait(self, key: str, now: float) -> float:
        if (left := self._left(key, now)) >= 1:
            return 0.0
        # A little over, since a timer may ring early.
        return (1.05 - left) / self._rate.per_second if self._rate.per_second else inf

    def _left(self, key: str, now: float) -> float:
        left, then = self._buckets.get(key, (self._rate.burst, now))
        return min(self._rate.burst, left + (now - then) * self._rate.per_second)


class WrongCodes:
    """Counted so that guessing a code stays slow.

    A device runs out long before its address, which a whole party may share.
    """

    def __init__(self, limits: Limits, clock: Clock) -> None:
        self._by_address = Allowances(limits.wrong_codes)
        self._by_device = Allowances(limits.wrong_codes_a_device)
        self._clock = clock

    def seconds_to_wait(self, address: str) -> float:
        return self._by_address.seconds_to_wait(address, self._clock.time())

    def has_tries(self, device: str) -> bool:
        return not self._by_device.seconds_to_wait(device, self._clock.time())

    def may_try(self, device: str, address: str) -> bool:
        return self.has_tries(device) and not self.seconds_to_wait(address)

    def note_wrong(self, device: str, address: str) -> None:
        self._by_device.spend(device, self._clock.time())
        self._by_address.spend(address, self._clock.time())
