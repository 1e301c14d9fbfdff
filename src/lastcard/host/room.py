"""A table in memory, with its connections and its alarm. Whatever goes wrong here stays here.

Nothing is shown of a change, or built on it, until it is on the disk. Whatever comes meanwhile
waits, and is then handled in the order in which it came.
"""

import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf

from lastcard.engine.errors import IllegalMoveError
from lastcard.host.limits import Allowances, Limits
from lastcard.host.ports import Alarm, Clock, Connection, Done, NotSavedError, Store, Thinker
from lastcard.table import messages, outgoing, requests
from lastcard.table.outcome import Outcome, Think, Thought
from lastcard.table.refused import RefusedError
from lastcard.table.table import Table

_log = logging.getLogger(__name__)
_RETRY_SECONDS = 2.0


@dataclass(frozen=True)
class Services:
    store: Store
    clock: Clock
    thinker: Thinker
    limits: Limits
    # By device and table, so that reconnecting gives no fresh start.
    messages: Allowances
    # None for a table that would take long to read: its devices then come back to a new room.
    load: Callable[[str], Table | None]
    forget: Callable[["Room"], None]


class Room:
    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self.connections: dict[str, list[Connection]] = {}
        self._services = services
        self._clock = services.clock
        self._alarm: Alarm | None = None
        self._rings_at = inf
        self.is_writing = False
        self._queue: deque[Callable[[], None]] = deque()
        self._closed = False
        self._set_alarm()

    def join(self, connection: Connection) -> None:
        self._in_order(partial(self._join, connection))

    def leave(self, connection: Connection) -> None:
        self._in_order(partial(self._leave, connection))

    def receive(self, sender: Connection, data: str | bytes) -> None:
        services = self._services
        if not services.messages.spend(f"{sender.device} {self.table.code}", self._clock.time()):
            sender.drop(RefusedError("too_fast"))
        elif len(self._queue) >= services.limits.queued_messages:
            sender.drop()
        else:
            self._in_order(partial(self._receive, sender, data))

    def restart_clocks(self, is_cut_off: bool) -> None:
        self._in_order(partial(self._act, lambda now: self.table.restart_clocks(now, is_cut_off)))

    def say_goodbye(self, device: str, done: Done) -> None:
        """A `leave` that came by another way than the device's socket, which may be long dead."""

        def leave(now: float) -> Outcome:
            if self.table.seating.guest_list.keeps_out(device):
                return Outcome()
            outcome = requests.handle(self.table, device, messages.Leave(), now)
            outcome.expelled = device
            return outcome

        self._in_order(partial(self._act, leave, done=done))

    def close(self) -> None:
        self._in_order(self._close)

    def _in_order(self, step: Callable[[], None]) -> None:
        if self.is_writing:
            self._queue.append(step)
        else:
            step()

    def _join(self, connection: Connection) -> None:
        device, seating, limits = connection.device, self.table.seating, self._services.limits
        is_watcher = device not in self.connections and not seating.belongs(device)
        watchers = (not seating.belongs(other) for other in self.connections)
        if self._closed:
            connection.drop()
        elif seating.guest_list.keeps_out(device):
            connection.drop(RefusedError("kept_out"))
        elif is_watcher and sum(watchers) >= limits.watchers:
            connection.drop(RefusedError("too_many_watchers", most=limits.watchers))
        else:
            sockets = self.connections.setdefault(device, [])
            sockets.append(connection)
            if len(sockets) > limits.sockets_a_device:
                sockets.pop(0).drop()
            self._act(partial(self.table.arrive, device), connection, is_newcomer=True)

    def _leave(self, connection: Connection) -> None:
        sockets = self.connections.get(connection.device, [])
        if connection in sockets:
            sockets.remove(connection)
            if not sockets:
                del self.connections[connection.device]
                self._act(partial(self.table.depart, connection.device))

    def _receive(self, sender: Connection, data: str | bytes) -> None:
        def handle(now: float) -> Outcome:
            message = messages.decode(messages.MESSAGES, data)
            return requests.handle(self.table, sender.device, message, now)

        if sender in self.connections.get(sender.device, ()):
            self._act(handle, sender)

    def _close(self) -> None:
        if self._closed:
            return
        self._closed = True
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None
        for sockets in self.connections.values():
            for connection in sockets:
                connection.drop()
        self.connections = {}
        self._services.forget(self)

    def _act(
        self,
        action: Callable[[float], Outcome],
        sender: Connection | None = None,
        is_newcomer: bool = False,
        done: Done = lambda error: None,
    ) -> None:
        if self._closed:
            done(NotSavedError("the table has closed"))
            return
        now = self._clock.time()
        try:
            outcome = action(now)
        except Exception as error:
            if sender is not None and isinstance(error, RefusedError | IllegalMoveError):
                sender.post(outgoing.error(error, self.table))
            else:
                self._recover(error, sender, now)
            done(error)
            return

        def conclude(error: Exception | None) -> None:
            try:
                if error is not None:
                    raise error
                self._tell(outcome, now, sender, is_newcomer)
                self._set_alarm()
            except Exception as failure:
                self._recover(failure, sender, now)
            done(error)

        def written(error: Exception | None) -> None:
            self.is_writing = False
            conclude(error)
            while self._queue and not self.is_writing:
                self._queue.popleft()()

        if outcome.lines or outcome.rearranged:
            self.is_writing = True
            self._services.store.write((self.table, outcome), written)
        else:
            conclude(None)

    def _tell(
        self, outcome: Outcome, now: float, sender: Connection | None, is_newcomer: bool
    ) -> None:
        if outcome.changed:
            newcomer = sender.device if sender and is_newcomer else None
            for device, state in outgoing.states(self.table, outcome.events, now, newcomer):
                for connection in self.connections.get(device, ()):
                    connection.post(state)
        if outcome.to_sender is not None and sender is not None:
            sender.post(outcome.to_sender)
        if outcome.to_all is not None:
            for sockets in self.connections.values():
                for connection in sockets:
                    connection.post(outcome.to_all)
        if outcome.expelled is not None:
            for connection in self.connections.get(outcome.expelled, ()):
                connection.drop()
        if outcome.think is not None:
            self._think(outcome.think)

    def _think(self, request: Think) -> None:
        def then(move: Thought) -> None:
            self._in_order(partial(self._act, lambda now: self.table.thought(request, move, now)))

        self._services.thinker.think(request, then)

    def _recover(self, error: Exception, sender: Connection | None, now: float) -> None:
        """Go back to what the store holds, which is all that anyone has been told of."""
        not_saved = isinstance(error, NotSavedError)
        _log.error("a table went back to its last stored move: %s", error, exc_info=not not_saved)
        if sender is not None:
            sender.post(outgoing.error(RefusedError("not_saved" if not_saved else "server_error")))
        try:
            table = self._services.load(self.table.code)
            if table is None:
                self.close()
                return
            self.table = table
            for device in self.connections:
                if not table.seating.guest_list.keeps_out(device):
                    table.arrive(device, now)
            self._tell(Outcome(changed=True), now, None, False)
            self._set_alarm(not_before=now + _RETRY_SECONDS)
        except Exception:
            _log.exception("a table could not be read back, and is closed")
            self.close()

    def _set_alarm(self, not_before: float = 0.0) -> None:
        deadline = self.table.deadline() if self.connections else None
        # Most moves only put the deadline off, and an alarm that rings early sets the next.
        if deadline is not None and not_before <= self._rings_at <= deadline:
            return
        if self._alarm is not None:
            self._alarm.cancel()
        self._alarm, self._rings_at = None, inf
        if not self.connections:
            closes_at = self._clock.time() + self._services.limits.idle_seconds
            self._alarm = self._clock.call_at(closes_at, self.close)
        elif deadline is not None:
            self._rings_at = max(deadline, not_before)
            self._alarm = self._clock.call_at(self._rings_at, self._ring)

    def _ring(self) -> None:
        self._rings_at = inf
        self._in_order(partial(self._act, lambda now: self.table.tick(now)))
