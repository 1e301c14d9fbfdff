"""The host, taken one turn at a time by a browser's worker."""

import logging
import re
import time
from collections import deque
from collections.abc import Callable
from math import inf

import msgspec

from lastcard.device import backup, guest_routes, worker_messages
from lastcard.device.indexeddb_store import DeviceStore, NotFetched
from lastcard.device.lines import Lines
from lastcard.device.rows import DEVICE
from lastcard.device.runtime import DeviceBackground, DeviceClock, DeviceThinker
from lastcard.host import route_types, routes
from lastcard.host.hub import Hub
from lastcard.host.limits import Limits
from lastcard.host.room import Room
from lastcard.host.study.replay_cache import ReplayCache, Study
from lastcard.table import outgoing, pace
from lastcard.table.refused import RefusedError
from lastcard.work import Work, finished

_log = logging.getLogger(__name__)
# A phone may freeze the worker unannounced. With a table shared, turns come this often, so a
# longer gap shows that it did.
_TURN_EVERY = 1.0
_ASLEEP_AFTER = 3.0
_SLICE_SECONDS = 0.01


class Shell:
    def __init__(
        self,
        seed: int | None = None,
        seconds: Callable[[], float] = time.monotonic,
        date: Callable[[], float] = time.time,
    ) -> None:
        epoch = date() - seconds()
        self._clock, self._store = DeviceClock(lambda: epoch + seconds()), DeviceStore(date)
        thinker = DeviceThinker(self._clock)
        self._hub = Hub(self._store, self._clock, thinker, DeviceBackground(), Limits(), seed)
        self._replay_cache = ReplayCache(seconds, self._hub.limits.review_budget)
        self._reports: list[worker_messages.Report] = []
        self._lines = Lines(self._clock, lambda report: self._reports.append(report))
        # Slow answers, by their requests' ids. A little of the first is done at each ring.
        self._slow: deque[tuple[int, Work[object]]] = deque()
        self._last_turn_at = self._clock.time()
        # When the shared table's guests will have had time to connect again.
        self._cut_off_until = inf

    def take(self, text: str) -> str:
        """From a `worker_messages.Input` to `Needs` or `Done`, both in JSON."""
        asked = worker_messages.INPUTS.decode(text)
        self._store.fetched = {(name, key): value for name, key, value in asked.found}
        result: worker_messages.Needs | worker_messages.Done
        try:
            self._notice_a_sleep()
            self._handle(asked)
        except NotFetched as missing:
            result = worker_messages.Needs(missing.query)
        else:
            result = self._finish_turn(asked)
        return msgspec.json.encode(result).decode()

    def _handle(self, asked: worker_messages.Input) -> None:
        match asked:
            case worker_messages.Send():
                self._lines.receive(asked.line, asked.data)
            case worker_messages.Close():
                self._lines.close(asked.line)
            case worker_messages.Open():
                self._open(asked)
            case worker_messages.Lag():
                self._lines.note_lag(asked.line, asked.seconds)
            case worker_messages.Share():
                self._store.shared = asked.code
                wait = pace.RECONNECT_WAIT if asked.is_reachable else inf
                self._cut_off_until = self._clock.time() + wait
                if asked.is_reachable and (room := self._hub.rooms.get(asked.code or "")):
                    room.restart_clocks(is_cut_off=True)
            case worker_messages.NewLink():
                self._send_away_the_waiting()
            case worker_messages.Ring():
                self._clock.ring()
                self._work_for_a_while()
            case worker_messages.Request() | worker_messages.Load():
                self._answer(asked)
            case worker_messages.Forget():
                self._lines.forget()
                self._close_idle_rooms()
                self._store.writes, self._reports = [], []

    def _send_away_the_waiting(self) -> None:
        if room := self._hub.rooms.get(self._store.shared or ""):
            seating = room.table.seating
            for guest in [*seating.guest_list.queue(), *seating.guest_list.claims()]:
                if guest.device != DEVICE and not seating.held_by(guest.device):
                    room.say_goodbye(guest.device, lambda _: None)

    def _notice_a_sleep(self) -> None:
        now = self._clock.time()
        has_slept, self._last_turn_at = now - self._last_turn_at > _ASLEEP_AFTER, now
        if has_slept and (room := self._hub.rooms.get(self._store.shared or "")):
            self._cut_off_until = max(self._cut_off_until, now + pace.RECONNECT_WAIT)
            room.restart_clocks(is_cut_off=True)

    def _finish_turn(self, asked: worker_messages.Input) -> worker_messages.Done:
        self._lines.close_dropped()
        self._close_idle_rooms()
        for code, room in list(self._hub.rooms.items()):
            room.table.lag = self._lines.longest_lag(room)
            is_cut_off = code == self._store.shared and self._clock.time() < self._cut_off_until
            if room.table.is_cut_off != is_cut_off:
                room.restart_clocks(is_cut_off)
        alarm = 0.0 if self._slow else self._clock.seconds_to_alarm()
        if self._store.shared in self._hub.rooms:
            alarm = _TURN_EVERY if alarm is None else min(alarm, _TURN_EVERY)
        sender = asked.line if isinstance(asked, worker_messages.Send) else None
        reports = self._lines.in_sending_order(self._reports, sender)
        done = worker_messages.Done(self._store.writes, reports, alarm)
        self._store.writes, self._reports = [], []
        return done

    def _open(self, asked: worker_messages.Open) -> None:
        guest = asked.guest
        try:
            if guest is None:
                self._lines.close_own()
                self._lines.open(asked.line, DEVICE, self._find(asked.code, DEVICE))
            else:
                guest_routes.check_welcome(self._store, guest)
                self._lines.open(asked.line, guest.device, self._find(guest.code, guest.device))
        except RefusedError as refusal:
            self._reports.append(worker_messages.Message(asked.line, outgoing.error(refusal)))
            self._reports.append(worker_messages.Closed(asked.line, for_good=True))

    def _find(self, code: str, device: str) -> Room:
        return self._hub.find(code, device, address=device)

    def _close_idle_rooms(self) -> None:
        for room in set(self._hub.rooms.values()) - self._lines.rooms():
            room.close()
        self._store.keep_only(self._hub.rooms)

    def _answer(self, asked: worker_messages.Request | worker_messages.Load) -> None:
        try:
            body = (
                self._load(asked) if isinstance(asked, worker_messages.Load) else self._route(asked)
            )
        except Exception as error:
            self._refuse(asked.id, error)
            return
        if isinstance(body, route_types.Slow):
            self._slow.append((asked.id, body.work))
            self._work_for_a_while()
        else:
            self._reports.append(worker_messages.Answer(asked.id, False, body))

    def _work_for_a_while(self) -> None:
        until = self._clock.time() + _SLICE_SECONDS
        while self._slow and self._clock.time() < until:
            request_id, work = self._slow[0]
            try:
                next(work)
                continue
            except StopIteration as end:
                self._reports.append(worker_messages.Answer(request_id, False, end.value))
            except Exception as error:
                self._refuse(request_id, error)
            self._slow.popleft()

    def _refuse(self, request_id: int, error: Exception) -> None:
        if not isinstance(error, RefusedError):
            _log.error("a request failed", exc_info=error)
        refusal = error if isinstance(error, RefusedError) else RefusedError("server_error")
        body = msgspec.Raw(outgoing.error(refusal))
        self._reports.append(worker_messages.Answer(request_id, True, body))

    def _load(self, asked: worker_messages.Load) -> backup.Loaded:
        writes, loaded = backup.merge(asked.batch, self._store.rows, asked.preferences)
        self._store.writes += writes
        return loaded

    def _route(self, asked: worker_messages.Request) -> object:
        guest, device, offered = asked.guest, DEVICE, list(routes.ROUTES)
        if guest is not None:
            guest_routes.check_welcome(self._store, guest)
            device, offered = guest.device, guest_routes.routes_for(self._store, guest)

        async def find_room(code: str) -> Room:
            return self._find(guest.code if guest else code, device)

        for route in offered:
            pattern = route.path.replace("{", "(?P<").replace("}", ">[^/]+)")
            if route.method == asked.method and (path := re.fullmatch(pattern, asked.path)):
                request = route_types.Request(
                    lambda: device, device, path.groupdict(), asked.body.encode(), find_room
                )
                return self._carried_out(finished(route.answer(self._hub, request).__await__()))
        if guest is not None:
            raise RefusedError("host_only")
        raise RefusedError("malformed", cause=f"a device has no {asked.method} {asked.path}")

    def _carried_out(self, answer: route_types.Answer) -> object:
        match answer:
            case route_types.JsonStream(pieces):
                return msgspec.Raw(b"".join(pieces))
            case route_types.StreamedDownload(name, media_type, pieces):
                return {"name": name, "media_type": media_type, "base64": b"".join(pieces)}
            case Study(game_id, question, source):
                found = self._replay_cache.answer(game_id, question)
                return msgspec.Raw(
                    found or self._replay_cache.answer(game_id, question, source()) or b""
                )
        return answer
