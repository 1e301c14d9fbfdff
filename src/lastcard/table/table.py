"""A table: its seats, its game, and what it does by itself as time passes.

Every method takes the time and returns an `Outcome`. One that raises a `LastcardError` has
changed nothing. `requests` handles what devices ask for, and `reports` is all that they are told.
"""

import secrets
from collections.abc import Callable
from random import Random

import msgspec

from lastcard.bots.roster import SEARCHING, default_bot, new_bot
from lastcard.engine.chance import Chance
from lastcard.engine.editions import MIN_SEATS
from lastcard.engine.game import Game
from lastcard.engine.moves import CATCH, DRAW, UNO, Move
from lastcard.table import pace
from lastcard.table.outcome import Outcome, Think
from lastcard.table.play import Play
from lastcard.table.refused import RefusedError
from lastcard.table.seats import Seat, Seating
from lastcard.table.settings import Settings, settled

Job = Callable[[float, Outcome], None]


class Saved(msgspec.Struct):
    """All of a table that outlives the server, apart from its game's record."""

    settings: Settings
    founder: str
    seats: list[Seat] = []
    first_step: int = 0
    game_id: str | None = None
    stood_in: set[str] = set()


class Table:
    def __init__(
        self, code: str, saved: Saved, record: str | None = None, seed: int | None = None
    ) -> None:
        """Without a seed, the cards come from the system's entropy."""
        self.code = code
        self.settings, self.edition = settled(saved.settings)
        self.seating = Seating(saved.founder, list(saved.seats))
        self.seating.stood_in = set(saved.stood_in)
        self.reacted_at: dict[str, float] = {}
        self.reported: tuple[object, msgspec.Raw] = (None, msgspec.Raw())
        self._first_step = saved.first_step
        self._seeded = seed is not None
        self._whims = Random(seed)
        self.play: Play | None = None
        if saved.game_id is not None and record is not None:
            self.play = Play.resume(saved.game_id, record, saved.first_step, self._seed())

    def saved(self) -> Saved:
        seating, game_id = self.seating, self.play.id if self.play else None
        return Saved(
            self.settings,
            seating.founder,
            seating.seats,
            self._first_step,
            game_id,
            seating.stood_in,
        )

    @property
    def step(self) -> int:
        return self.play.step if self.play else self._first_step

    def bot_at(self, number: int) -> str | None:
        """The bot that plays this seat now, whether as its own or for an absent person."""
        seat = self.seating.seats[number]
        return default_bot(self.edition.game) if seat.owner in self.seating.stood_in else seat.bot

    def arrive(self, device: str, now: float) -> Outcome:
        outcome = Outcome(changed=True, rearranged=device in self.seating.stood_in)
        was_paused = not self.seating.players_here()
        self.seating.arrive(device)
        if was_paused:
            self.wake(now)
        return outcome

    def depart(self, device: str, now: float) -> Outcome:
        self.seating.depart(device, now)
        self.reacted_at.pop(device, None)
        return Outcome(changed=True, rearranged=device in self.seating.stood_in)

    def wake(self, now: float) -> None:
        """Start the clocks again, as nothing ran down while nobody was here."""
        if play := self.play:
            play.caller = play.game.caller
            play.moved_at = play.caller_since = play.ready_since = now

    def rearranged(self, outcome: Outcome) -> None:
        if self.play is None:
            self._first_step += 1
        outcome.rearranged = outcome.changed = True

    def start(self, now: float, outcome: Outcome) -> None:
        seats = self.seating.seats
        if len(seats) < MIN_SEATS:
            raise RefusedError("too_few")
        if not any(seat.owner for seat in seats):
            raise RefusedError("no_people")
        game = Game(self.edition, tuple(self.seating.names()), Chance(self._seed()))
        self._first_step = self.step + 1
        bots = [seat.bot for seat in seats]
        self.play = Play.begin(secrets.token_hex(12), game, self._first_step, bots, outcome)
        outcome.rearranged = True
        self.after_moves(now, outcome)

    def reopen(self, outcome: Outcome) -> None:
        self._first_step, self.play = self.step, None
        self.rearranged(outcome)

    def after_moves(self, now: float, outcome: Outcome) -> None:
        assert self.play is not None
        self.play.after_moves(self.bot_at, self._whims, now, outcome)

    def go_on(self, now: float, outcome: Outcome) -> None:
        """The next round, or after the last a rematch in the same seats."""
        assert self.play is not None
        if self.play.game.over:
            self.start(now, outcome)
        else:
            self.play.deal(outcome)
            self.after_moves(now, outcome)

    def deadline(self) -> float | None:
        """When `tick` next has something to do."""
        return min((time for time, _ in self._jobs()), default=None)

    def tick(self, now: float) -> Outcome:
        """Do the most overdue thing, if any. One a tick, so a jump of the clock plays no game."""
        outcome = Outcome()
        due = [job for job in self._jobs() if job[0] <= now]
        if due:
            min(due, key=lambda job: job[0])[1](now, outcome)
        return outcome

    def thought(self, request: Think, move: Move, now: float) -> Outcome:
        outcome = Outcome()
        if self.play and self.play.thinking is request:
            self.play.thinking = None
            if self.seating.players_here() and self.bot_at(request.view.seat):
                self.play.move(request.view.seat, move, outcome)
                self.after_moves(now, outcome)
        return outcome

    def waiting(self) -> tuple[str, float] | None:
        """Why and until when the table waits for the person on turn, if not for ever."""
        play = self.play
        seat = play.game.turn if play else None
        if not play or seat is None or self.bot_at(seat) or play.timed_out is not None:
            return None
        owner, waits = self.seating.seats[seat].owner or "", []
        if owner not in self.seating.present:
            since = max(play.moved_at, self.seating.away_since.get(owner, 0.0))
            waits.append((since + pace.AWAY_WAIT, "away"))
        if self.settings.timer is not None:
            waits.append((play.moved_at + self.settings.timer, "timer"))
        return min(waits)[::-1] if waits else None

    def _jobs(self) -> list[tuple[float, Job]]:
        play, here = self.play, self.seating.players_here()
        if play is None or not here:
            return []
        seat = play.game.turn
        if seat is None:
            wait = 0.0 if play.ready.issuperset(here) else pace.READY_WAIT
            return [(play.ready_since + wait, self.go_on)] if play.ready else []
        jobs: list[tuple[float, Job]] = []
        if play.caller is not None:
            if not play.catch_offered:
                jobs.append((play.caller_since + pace.CATCH_GRACE, self._offer_catch))
            elif play.bot_catcher is not None and self.bot_at(play.bot_catcher):
                catches_at = play.caller_since + pace.bot_catch_wait(self.settings)
                jobs.append((catches_at, self._bot_catches))
        if self.bot_at(seat) or play.timed_out is not None:
            if play.thinking is None:
                jobs.append((self._bot_moves_at(play), self._bot_moves))
        elif waiting := self.waiting():
            jobs.append((waiting[1], self._stand_in if waiting[0] == "away" else self._time_out))
        return jobs

    def _bot_moves_at(self, play: Play) -> float:
        ready = play.moved_at + pace.bot_pause(self.settings, play.latest, play.hesitation)
        if play.caller is None:
            return ready
        return max(ready, play.caller_since + pace.call_window(self.settings))

    def _offer_catch(self, now: float, outcome: Outcome) -> None:
        assert self.play is not None
        self.play.catch_offered = outcome.changed = True

    def _bot_catches(self, now: float, outcome: Outcome) -> None:
        assert self.play is not None
        assert self.play.bot_catcher is not None
        self.play.move(self.play.bot_catcher, CATCH, outcome)
        self.after_moves(now, outcome)

    def _stand_in(self, now: float, outcome: Outcome) -> None:
        self.seating.stood_in.add(self.seating.seats[self._on_turn()[1]].owner or "")
        self.rearranged(outcome)

    def _time_out(self, now: float, outcome: Outcome) -> None:
        play, seat = self._on_turn()
        play.timed_out = seat
        outcome.changed = True

    def _bot_moves(self, now: float, outcome: Outcome) -> None:
        play, seat = self._on_turn()
        bot = self.bot_at(seat) or default_bot(self.edition.game)
        if UNO in play.game.legal_moves(seat):
            play.move(seat, UNO, outcome)
        else:
            view = play.game.view(seat, open_hands=bool(self.settings.open_hands))
            if view.legal == (DRAW,):
                play.move(seat, DRAW, outcome)
            elif bot in SEARCHING:
                play.thinking = outcome.think = Think(bot, view)
                return
            else:
                play.move(seat, new_bot(bot, seed=self._seed()).choose(view), outcome)
        if play.timed_out is not None and play.game.caller == seat:
            play.move(seat, UNO, outcome)
        self.after_moves(now, outcome)

    def _on_turn(self) -> tuple[Play, int]:
        assert self.play is not None
        assert self.play.game.turn is not None
        return self.play, self.play.game.turn

    def _seed(self) -> int | None:
        return self._whims.getrandbits(48) if self._seeded else None
