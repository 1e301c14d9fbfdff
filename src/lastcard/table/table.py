"""A table: its seats and its game.

Every method takes the time and returns an `Outcome`. One that raises a `LastcardError` has
changed nothing. `requests` handles what devices ask for, `timers` is what happens as time
passes, and `outgoing` is all that devices are told.
"""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from math import inf
from operator import itemgetter
from random import Random
from typing import Self

import msgspec
from msgspec.structs import replace

from lastcard.bots.bot import Thinks
from lastcard.bots.roster import default_bot, kind_of
from lastcard.engine.chance import Chance
from lastcard.engine.game import Game
from lastcard.records.reading import replay
from lastcard.table import timers, waits
from lastcard.table.guests import Guest
from lastcard.table.outcome import Outcome, Think, Thought
from lastcard.table.play import Play, Steps
from lastcard.table.refused import RefusedError
from lastcard.table.seats import Seat, Seating
from lastcard.table.settings import Settings, check_deal, settled
from lastcard.table.state_cache import StateCache
from lastcard.table.table_events import Handover
from lastcard.work import Work, finished

_due_at = itemgetter(0)


class MoveKey(msgspec.Struct, frozen=True):
    """A link that moves a device's seats. Its key is kept only as a hash."""

    digest: str
    until: float


class Saved(msgspec.Struct):
    """All of a table that outlives the server, apart from its game's record."""

    settings: Settings
    # The host's device.
    founder: str
    seats: list[Seat] = []
    first_step: int = 0
    game_id: str | None = None
    stood_in: set[str] = set()
    left: set[str] = set()
    guests: list[Guest] = []
    handovers: list[Handover] = []
    taken_up: bool = False
    ended: bool = False
    ready: set[str] = set()
    move_keys: dict[str, MoveKey] = {}


class Table:
    def __init__(
        self,
        code: str,
        saved: Saved,
        record: str | None = None,
        seed: int | None = None,
        own_bots: Sequence[str] = (),
    ) -> None:
        """Without a seed, the cards come from the system's entropy."""
        self.code = code
        self.settings, self.edition = settled(saved.settings)
        self.seating = Seating(saved.founder, list(saved.seats), list(saved.guests), own_bots)
        self.seating.stood_in, self.seating.left = set(saved.stood_in), set(saved.left)
        self.move_keys = dict(saved.move_keys)
        # When play last went on after a pause, and since when players have waited for the host.
        self.resumed_at = -inf
        self.host_awaited_since: float | None = None
        # While the shell may not be hearing some devices, nothing is done to anyone for being slow.
        self.is_cut_off = False
        # The longest round trip to a player, where the shell measures that. Bots allow for it.
        self.lag = 0.0
        self.reacted_at: dict[str, float] = {}
        self.state_cache = StateCache()
        self._first_step = saved.first_step
        self._seeded = seed is not None
        self._rng = self._manners_rng = Random(seed)
        self._shell_keeps_bots = False
        self.play: Play | None = None
        if record is not None:
            finished(self.resume(saved, partial(replay, record)))

    @classmethod
    def for_game(cls, game: Game, bots: Sequence[str | None], manners_rng: Random) -> Self:
        """A table for a shell that brings its own game, with any options, and keeps its own bots.

        Its people all sit at the founder's device. Every choice of a bot is a `Think`, and
        `manners_rng` decides when one forgets, catches or notices a jump. `after_moves` starts it.
        """
        device = "local"
        seats = [
            Seat(name, "", None if bot else device, bot)
            for name, bot in zip(game.players, bots, strict=True)
        ]
        table = cls("", Saved(Settings(game.name), device, seats))
        table.settings, table.edition = Settings(game.name, game.options), game.edition
        table._manners_rng, table._shell_keeps_bots = manners_rng, True
        table.play = Play.under_way(game)
        table.seating.arrive(device)
        return table

    def resume(self, saved: Saved, steps: Callable[[int | None], Steps]) -> Work[None]:
        """Play its game back, if it has one, from steps that are given the seed to go on with."""
        if saved.game_id is not None:
            self.play = yield from Play.resume(
                saved.game_id, steps(self.next_seed()), saved.first_step, saved.handovers
            )
            self.play.taken_up = saved.taken_up
            if saved.ended:
                self.play.end()
            if self.play.resting:
                self.play.ready = set(saved.ready)

    def saved(self) -> Saved:
        seating, play = self.seating, self.play
        saved = Saved(self.settings, seating.host_device, seating.seats, self._first_step)
        saved.stood_in, saved.left = seating.stood_in, seating.left
        saved.guests, saved.move_keys = seating.guest_list.guests, self.move_keys
        if play is not None:
            saved.game_id, saved.handovers, saved.ended = play.id, play.handovers, play.ended
            saved.ready, saved.taken_up = play.ready, play.taken_up
        return saved

    @property
    def step(self) -> int:
        return self.play.step if self.play else self._first_step

    def check_step(self, step: int) -> None:
        """Refuse a request that was made of an earlier state."""
        if step != self.step:
            raise RefusedError("stale")

    def bot_at(self, number: int) -> str | None:
        """The bot that plays this seat now, whether as its own or for a person."""
        if self.seating.is_stood_in(number):
            return default_bot(self.edition.game)
        return self.seating.seats[number].bot

    def is_kept_outside(self, bot: str) -> bool:
        """Whether the shell keeps this bot from move to move, so that it is asked about each."""
        return self._shell_keeps_bots or kind_of(bot).thinks is Thinks.IN_ITS_OWN_PROCESS

    def arrive(self, device: str, now: float) -> Outcome:
        seating = self.seating
        seating.guest_list.check_welcome(device)
        # Who has watched is stored, since they may look back at the game.
        is_watcher = self.play is not None and not seating.belongs(device)
        outcome = Outcome(changed=True, rearranged=is_watcher or device in seating.stood_in)
        with self.adjusting_timers(now):
            self.seating.arrive(device)
        self._note_absences(now)
        return self.settle(now, outcome)

    def depart(self, device: str, now: float) -> Outcome:
        self.seating.depart(device, now)
        # A game's progress is stored for the list of games as its players go.
        was_playing = self.play is not None and bool(self.seating.held_by(device))
        return self.settle(now, Outcome(changed=True, rearranged=was_playing))

    def settle(self, now: float, outcome: Outcome, heard_host: bool = False) -> Outcome:
        """What follows from any change. `heard_host` is whether the acting host made it."""
        seating = self.seating
        if outcome.rearranged:
            if self.play is None:
                self._seat_the_queue(outcome)
            seating.place_role()
            self._note_absences(now)
            for guest in seating.guest_list.claims():
                if seating.asked_of(guest) in (None, guest.device):
                    seating.guest_list.note(replace(guest, standing="declined"))
            self.move_keys = {
                device: key
                for device, key in self.move_keys.items()
                if now < key.until and seating.belongs(device)
            }
        is_awaited = waits.is_host_awaited(self)
        if heard_host or not is_awaited:
            outcome.changed |= seating.host_overdue
            self.host_awaited_since, seating.host_overdue = None, False
        if is_awaited and self.host_awaited_since is None:
            self.host_awaited_since = now
        return outcome

    def _note_absences(self, now: float) -> None:
        """Someone who was gone when the table was read, or was seated asleep, is away from now."""
        seating, since = self.seating, self.seating.away_since
        away = {seat.owner for seat in seating.seats if seat.owner} - seating.present
        seating.away_since = {device: since.get(device, now) for device in away}

    def restart_clocks(self, now: float, is_cut_off: bool) -> Outcome:
        """The shell has slept, or has lost or regained its way to the other devices."""
        seating = self.seating
        self.is_cut_off, self.host_awaited_since = is_cut_off, None
        seating.away_since = dict.fromkeys(seating.away_since, now)
        if (play := self.play) is not None:
            play.caller_since = play.ready_since = self.resumed_at = now
            play.restart_wait(now)
        return self.settle(now, Outcome(changed=True))

    @property
    def is_racing(self) -> bool:
        """Whether it may matter which of two people's moves comes first."""
        play = self.play
        if play is None or play.resting:
            return False
        return play.caller is not None or play.game.invites_a_jump

    @contextmanager
    def adjusting_timers(self, now: float) -> Iterator[None]:
        """No time ran while nobody was here, nor for a person whose seat someone else had."""
        was_paused, mover = not self.seating.is_attended(), self._mover()
        yield
        if (play := self.play) is None:
            return
        if was_paused:
            play.caller = play.game.caller
            play.caller_since = play.ready_since = self.resumed_at = now
        if was_paused or self._mover() != mover:
            play.restart_wait(now)

    def rearranged(self, outcome: Outcome) -> None:
        if self.play is None:
            self._first_step += 1
        outcome.rearranged = outcome.changed = True

    def reseat(self, number: int, seat: Seat, outcome: Outcome) -> None:
        """Give this seat's cards and score to someone else."""
        old, former = self.seating.seats[number], self.seating.players()[number]
        self.seating.seats[number] = seat
        if old.owner is not None and seat.owner not in (None, old.owner):
            self.seating.guest_list.note(
                Guest(old.owner, "replaced", old.name, old.picture, number, old.person)
            )
        if self.play is not None and old.name != seat.name:
            self.play.note_handover(number, former, seat.name, outcome)

    def add_seat(self, seat: Seat) -> None:
        self.seating.add(seat, self.edition.max_seats, self.edition.teams)

    def seat_guest(
        self, guest: Guest, free: list[int], outcome: Outcome, new_game: bool = False
    ) -> bool:
        """The seat that they chose, or their own, or a new one, or any. False if there is none.

        With a `new_game` to come, they wait for a new seat rather than take a bot's.
        """
        seating, seats, play = self.seating, self.seating.seats, self.play
        own, is_undoing = seating.once_held_by(guest.device), guest.standing != "queued"
        chosen = (
            [] if guest.seat is None or (is_undoing and guest.seat not in own) else [guest.seat]
        )
        wanted = [number for number in (*chosen, *own) if number in free]
        # In teams, a bot's place keeps the pairs whole.
        fills_a_pair = free and self.edition.teams and len(seats) % 2 == 0 and not is_undoing
        gets_a_new_seat = len(seats) < self.edition.max_seats and not (wanted or fills_a_pair)
        if gets_a_new_seat and play is None:
            if is_undoing and guest.seat is not None:
                seats.insert(guest.seat, seating.newcomer(guest))
            else:
                self.add_seat(seating.newcomer(guest))
        elif free and not (gets_a_new_seat and new_game):
            chosen_by_others = [other.seat for other in seating.guest_list.queue()]
            number = wanted[0] if wanted else min(free, key=chosen_by_others.count)
            self.reseat(number, seating.newcomer(guest, number), outcome)
        else:
            return False
        seating.guest_list.guests.remove(guest)
        outcome.rearranged = True
        return True

    def start(self, now: float, outcome: Outcome) -> None:
        seats = self.seating.seats
        check_deal(self.edition, len(seats))
        game = Game(self.edition, tuple(self.seating.names()), Chance(self.next_seed()))
        self._first_step = self.step + 1
        bots = [seat.bot for seat in seats]
        self.seating.note_deal()
        self.play = Play.begin(secrets.token_hex(12), game, self._first_step, bots, outcome)
        outcome.rearranged = True
        self.after_moves(now, outcome)

    def reopen(self, outcome: Outcome) -> None:
        self._close_game(outcome)
        self.rearranged(outcome)

    def after_moves(self, now: float, outcome: Outcome) -> None:
        assert self.play is not None
        self.play.after_moves(self.bot_at, self._manners_rng, now, outcome)
        self.play.hesitation = self._rng.random()

    def go_on(self, now: float, outcome: Outcome) -> None:
        """The next round, or after the last a rematch in the same seats.

        If newcomers make a number that the teams or the deck don't suit, the lobby opens instead.
        """
        assert self.play is not None
        if self.play.over:
            self._close_game(outcome)
            try:
                self.start(now, outcome)
            except RefusedError:
                self.rearranged(outcome)
        else:
            self._seat_the_queue(outcome)
            self.seating.note_deal()
            self.play.deal(outcome)
            outcome.rearranged = True
            self.after_moves(now, outcome)

    def deadline(self) -> float | None:
        """When `tick` next has something to do."""
        jobs = timers.jobs(self)
        return min(map(_due_at, jobs)) if jobs else None

    def tick(self, now: float) -> Outcome:
        """Do the most overdue thing, if any. One a tick, so a jump of the clock plays no game."""
        outcome = Outcome()
        due = [job for job in timers.jobs(self) if job[0] <= now]
        if due:
            min(due, key=_due_at)[1](self, now, outcome)
        return self.settle(now, outcome)

    def thought(self, request: Think, move: Thought, now: float) -> Outcome:
        outcome = Outcome()
        if self.play and self.play.thinking is request:
            self.play.thinking = None
            if self.seating.is_attended() and self.bot_at(request.view.seat):
                timers.act_on(self, request, move, now, outcome)
        return self.settle(now, outcome)

    def _mover(self) -> tuple[str | None, str | None] | None:
        seat = self.play.turn if self.play else None
        return None if seat is None else (self.seating.seats[seat].owner, self.bot_at(seat))

    def _close_game(self, outcome: Outcome) -> None:
        self._first_step, self.play = self.step, None
        self._seat_the_queue(outcome)

    def _seat_the_queue(self, outcome: Outcome) -> None:
        for guest in self.seating.guest_list.queue():
            self.seat_guest(guest, self.seating.free_for(guest.device), outcome)

    def happens(self, chance: float) -> bool:
        return self._manners_rng.random() < chance

    def next_seed(self) -> int | None:
        return self._rng.getrandbits(48) if self._seeded else None
