"""One table's games, in which the caller moves one seat among bots or else every seat."""

from __future__ import annotations

from typing import Any, Final, final

from lastcard.bots.driver import Driver, Player, our_player
from lastcard.engine.chance import Chance
from lastcard.engine.compiling import i64
from lastcard.engine.errors import IllegalAnswer, IllegalMoveError, LastcardError
from lastcard.engine.game import Game
from lastcard.engine.moves import DRAW, MAX_SEATS, Move
from lastcard.engine.view import View
from lastcard.learning.encoding import Encoding

# Bots that only ever draw, with a learner that is never asked, must not hang a step.
MOST_MOVES_A_STEP: Final = 100_000
MOST_DEALS: Final = 1000

_ONLY_DRAW: Final[tuple[Move, ...]] = (DRAW,)
_NO_BOTS: Final[list[Player | None]] = [None] * MAX_SEATS
# By `skip_forced`. Every environment calls "Uno!" for everyone.
_DRIVERS: Final = {
    skips: Driver(calls_for_all=True, skip_forced=skips, most_moves_a_run=MOST_MOVES_A_STEP)
    for skips in (False, True)
}

# A bot or a function of a view, and whether it is one of ours.
Seated = tuple[Any, bool]


@final
class Episodes:
    """The `opponents` sit in order from the learner's left.

    The learner has the `seat` given, or one by lot. With no opponents the caller holds every seat.
    """

    def __init__(
        self,
        encoding: Encoding,
        names: tuple[str, ...],
        opponents: list[Seated],
        chance: Chance,
        seat: int | None,
        most_steps: int | None,
        skip_forced: bool,
        game: Game | None = None,
    ) -> None:
        seats = len(names)
        self._encoding: Final = encoding
        self._names: Final = names
        # Not their methods, which a deep copy would share if they are compiled.
        self._opponents: Final = opponents
        self.seats_held: Final[i64] = seats - len(opponents)
        self._driver: Final = _DRIVERS[skip_forced]
        sitting: list[Player | None] = [None, *[_player(*each) for each in opponents]]
        # By the caller's seat, who sits where.
        self._seatings: Final = [
            sitting[-n:] + sitting[:-n] if opponents else _NO_BOTS for n in range(seats)
        ]
        self._players = sitting
        self._chance = chance
        self._wanted_seat: Final = seat
        self._most_steps: Final = most_steps
        self._skip_forced: Final = skip_forced
        self._steps = 0
        # The seat that the caller must move; at the end, the last that it had to.
        self.seat: i64 = 0
        self.ended = self.terminated = self.illegal = False
        if game is None:
            self.begin()
        else:
            self.game = game

    def __reduce__(self) -> tuple[object, tuple[Any, ...]]:
        rules = (self._wanted_seat, self._most_steps, self._skip_forced)
        made = (self._encoding, self._names, self._opponents, self._chance, *rules, self.game)
        ending = (self.ended, self.terminated, self.illegal)
        return _restored, (made, self.seat, self._steps, ending)

    def begin(self) -> None:
        """Deal until a game comes in which the caller has something to do."""
        for _ in range(MOST_DEALS):
            self.game = Game(self._encoding.edition, self._names, self._chance, None, True)
            if self._wanted_seat is not None:
                self.seat = self._wanted_seat
            elif self._opponents:
                self.seat = self._chance.below(len(self._names))
            self._players, self._steps = self._seatings[self.seat], 0
            self.ended = self.terminated = self.illegal = False
            self._go_on()
            if not self.ended:
                return
        raise LastcardError(f"no learner had a decision in {MOST_DEALS:,} games")

    @property
    def truncated(self) -> bool:
        return self.ended and not self.terminated

    def view(self) -> View:
        """It is not kept, so that a batch can make each table's in the memory of the last."""
        return self.game.view_unchecked(self.seat, False)

    def check(self, action: int) -> None:
        """Raise `IllegalMoveError` if the mask forbids it."""
        move = self._encoding.moves[self.seat][action]
        for legal in self.game.legal_unchecked(self.seat):
            if legal is move:
                return
        raise self.game.refusal(self.seat, move)

    def step(self, action: i64) -> None:
        self.play(action)
        self.answer()

    def play(self, action: i64) -> None:
        """A step's first half. An illegal action loses the episode, and changes no card."""
        try:
            self.game.play_quietly(self.seat, self._encoding.moves[self.seat][action])
        except IllegalMoveError:
            self.ended = self.terminated = self.illegal = True

    def answer(self) -> None:
        """A step's second half: all that follows the caller's move."""
        if not self.illegal:
            self._go_on()
            self._steps += 1
            if self._most_steps is not None and self._steps >= self._most_steps:
                self.ended = True

    def reward_of(self, seat: int) -> float:
        """At the end the winners share 1 and the others share -1, unless everyone has tied."""
        if self.illegal:
            return -1.0 if seat == self.seat else 0.0
        winners = len(self.game.winners)
        losers = len(self._names) - winners
        if not winners or not losers:
            return 0.0
        return 1 / winners if seat in self.game.winners else -1 / losers

    def rewards(self) -> list[float]:
        """For each seat that the caller holds."""
        if self._opponents:
            return [self.reward_of(self.seat)]
        return [self.reward_of(seat) for seat in range(len(self._names))]

    def offered(self) -> tuple[Move, ...]:
        """After the end it is only a draw, so that a policy always has something to pick."""
        return _ONLY_DRAW if self.ended else self.game.legal_unchecked(self.seat)

    def _go_on(self) -> None:
        """Play until the caller has a decision, or the episode ends."""
        game = self.game
        try:
            seat = self._driver.run(game, self._players)
        except IllegalAnswer as error:
            place = (game.to_move - self.seat) % self._encoding.seats - 1
            raise LastcardError(f"opponents[{place}] {error}") from None
        if seat is None:
            self.ended, self.terminated = True, game.over
        else:
            self.seat = seat


def _player(bot: Any, ours: bool) -> Player:
    return our_player(bot) if ours else Player(bot.choose if hasattr(bot, "choose") else bot)


def _restored(
    made: tuple[Any, ...], seat: int, steps: int, ending: tuple[bool, bool, bool]
) -> Episodes:
    table = Episodes(*made)
    table.seat, table._steps = seat, steps
    table._players = table._seatings[seat]
    table.ended, table.terminated, table.illegal = ending
    # A game's copy has luck of its own, which the next episode must go on from.
    table._chance = table.game._chance
    return table
