"""All the tables: making them, finding them by code, and keeping only those in use in memory."""

import logging
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count

from lastcard.host.limits import Allowances, Limits, WrongCodes
from lastcard.host.ports import Background, Clock, DamagedError, Done, NotSavedError, Store, Thinker
from lastcard.host.room import Room, Services
from lastcard.host.study.uploads import OpenedFiles
from lastcard.records.lines import RecordError
from lastcard.records.reading import replay
from lastcard.table.messages import NewTable
from lastcard.table.outcome import Outcome
from lastcard.table.refused import RefusedError
from lastcard.table.requests import open_table
from lastcard.table.table import Saved, Table
from lastcard.work import Work, finished

_log = logging.getLogger(__name__)
# After an error, so many are played back at once, though the other tables wait.
_QUICK_LINES = 400
# A long record is stored in parts, so that other tables' moves go between.
_LINES_AT_A_TIME = 250


class Hub:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        thinker: Thinker,
        background: Background,
        limits: Limits,
        seed: int | None = None,
        own_bots: Sequence[str] = (),
    ) -> None:
        """A seed makes every table's luck repeat, which only tests want.

        `own_bots` are the names of the users' bots that the thinker can run.
        """
        self.own_bots = own_bots
        self.store = store
        self.background = background
        self.limits = limits
        self.rooms: dict[str, Room] = {}
        # The codes of tables whose records are still being written.
        self.being_stored: set[str] = set()
        self.files = OpenedFiles()
        self.seed = seed
        self._services = Services(
            store, clock, thinker, limits, Allowances(limits.messages), self._reload, self._forget
        )
        self._new_tables = Allowances(limits.new_tables)
        self.wrong_codes = WrongCodes(limits, clock)
        self._lengths = Allowances(limits.lengths)
        self._files = Allowances(limits.files)

    async def create(self, device: str, address: str, asked: NewTable) -> str:
        self.allow_a_table(address)
        self._make_space()
        code, now = self.unused_code(), self._services.clock.time()
        await self.add(*open_table(code, device, asked, now, self.seed, self.own_bots))
        return code

    def unused_code(self) -> str:
        return self.store.first_unused(code for code in _codes() if code not in self.being_stored)

    async def add(self, table: Table, outcome: Outcome) -> None:
        """Store a new table. A crash in the middle leaves a sound game, a little too early."""
        lines = outcome.lines
        self.being_stored.add(table.code)
        try:
            for first in range(0, len(lines) or 1, _LINES_AT_A_TIME):
                # They are let go of a part at a time too: freeing them all at once is slow.
                part, lines[:_LINES_AT_A_TIME] = lines[:_LINES_AT_A_TIME], []
                change = table, Outcome(part, rearranged=first == 0)
                await self.stored(partial(self.store.write, change))
        finally:
            self.being_stored.remove(table.code)
        self.open_room(table)

    async def stored(self, write: Callable[[Done], None]) -> None:
        """Wait until a write is on the disk, and refuse the request if it fails."""
        try:
            await self.background.wait_for(write)
        except NotSavedError as error:
            _log.error("a request could not be stored: %s", error)
            raise RefusedError("not_saved") from None

    def find(self, typed: str, device: str, address: str) -> Room:
        code = plain_code(typed)
        self.check_code(code, device, address)
        return self.rooms.get(code) or self.open_room(finished(self.reading(code)))

    def knows(self, device: str, code: str) -> bool:
        room = self.rooms.get(code)
        with _reading_the_store():
            try:
                saved = room.table.saved() if room else self.store.saved_table(code)
            except DamagedError:
                return False
        return saved is not None and device in (saved.founder, *(s.owner for s in saved.seats))

    def check_code(self, code: str, device: str, address: str) -> None:
        if self.wrong_codes.may_try(device, address):
            with _reading_the_store():
                if code not in self.rooms and not self.store.has_table(code):
                    self.wrong_codes.note_wrong(device, address)
                    raise RefusedError("no_such_table")
        # Someone guessing behind the same address never locks a player out of their own table.
        elif not self.knows(device, code):
            raise RefusedError("too_many_guesses")

    def reading(self, code: str) -> Work[Table]:
        """Slow work that gives the stored table, of a code that has been checked."""
        with _reading_the_store():
            return self.read(code, self._saved(code))

    def read(self, code: str, saved: Saved) -> Work[Table]:
        with _reading_the_store():
            record = self.store.record(saved.game_id) if saved.game_id else ""
            try:
                table = Table(code, saved, None, self.seed, self.own_bots)
                yield from table.resume(saved, partial(replay, record))
                return table
            except RecordError as error:
                _log.error("the record at table %s is damaged: %s", code, error)
                raise RefusedError("damaged", line=error.line, why=error.cause) from None
            except RefusedError:
                raise DamagedError(code) from None

    def open_room(self, table: Table) -> Room:
        if table.code not in self.rooms:
            self._make_space()
            self.rooms[table.code] = Room(table, self._services)
        return self.rooms[table.code]

    def allow_a_table(self, address: str) -> None:
        self._spend(self._new_tables, address, "too_many_tables")

    def allow_a_length(self, address: str) -> None:
        self._spend(self._lengths, address, "too_fast")

    def allow_a_file(self, address: str) -> None:
        self._spend(self._files, address, "too_fast")

    def close(self) -> None:
        for room in list(self.rooms.values()):
            room.close()
        self._services.thinker.close()

    def _spend(self, allowances: Allowances, address: str, refusal: str) -> None:
        if not allowances.spend(address, self._services.clock.time()):
            raise RefusedError(refusal)

    def _saved(self, code: str) -> Saved:
        if code in self.being_stored:
            raise RefusedError("too_fast")
        if (saved := self.store.saved_table(code)) is None:
            raise RefusedError("no_such_table")
        return saved

    def _make_space(self) -> None:
        if len(self.rooms) >= self.limits.tables_in_use:
            rooms = self.rooms.values()
            idle = next((room for room in rooms if not (room.connections or room.is_writing)), None)
            if idle is None:
                raise RefusedError("too_many_tables")
            idle.close()

    def _reload(self, code: str) -> Table | None:
        with _reading_the_store():
            saved = self._saved(code)
            is_quick = self.store.lines_in(saved.game_id or "") <= _QUICK_LINES
        return finished(self.read(code, saved)) if is_quick else None

    def _forget(self, room: Room) -> None:
        self.rooms.pop(room.table.code, None)


@contextmanager
def _reading_the_store() -> Iterator[None]:
    try:
        yield
    except RefusedError:
        raise
    except DamagedError as error:
        _log.error("the stored seats and settings of table %s are damaged", error)
        raise RefusedError("damaged_table") from None
    except Exception:
        _log.exception("a stored table could not be read")
        raise RefusedError("server_error") from None


def plain_code(typed: str) -> str:
    return "".join(filter(str.isalpha, typed)).upper()


def _codes() -> Iterator[str]:
    """To try in turn: three syllables, such as MOLUTA, and more if the short ones are scarce."""
    return (_syllables(3 + attempt // 3) for attempt in count())


def _syllables(length: int) -> str:
    return "".join(secrets.choice("BDKLMNRSTV") + secrets.choice("AEIOU") for _ in range(length))
