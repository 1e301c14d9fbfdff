"""A game of one round or many: checked moves, views, scores, and the log that a record needs."""

from __future__ import annotations

from operator import index
from typing import Any, Final, SupportsIndex, final

from lastcard.engine import common_events
from lastcard.engine.cards import Card
from lastcard.engine.chance import Chance, Recorded, quick_chance_from
from lastcard.engine.compiling import i64, mypyc_attr
from lastcard.engine.deal import Deal, deal_from, draw_for_start, supply_after
from lastcard.engine.editions import Edition, OptionValue
from lastcard.engine.effects import open_round, step
from lastcard.engine.errors import IllegalMoveError, LastcardError, SetupError, check_text
from lastcard.engine.events import Event, RoundEnded
from lastcard.engine.hands import Hand, hand_of
from lastcard.engine.history import RoundLog
from lastcard.engine.known import known_to_one
from lastcard.engine.legal import is_open_to_jumps, jump_moves, legal_moves
from lastcard.engine.moves import DRAW, MAX_SEATS, Move
from lastcard.engine.options import check_seats, edition_of
from lastcard.engine.public import NOBODY, mover
from lastcard.engine.refusals import refusal
from lastcard.engine.round import Round
from lastcard.engine.scoring import game_winners, hand_worth, round_points
from lastcard.engine.view import View, view_of

DEFAULT_NAMES: Final = tuple([f"Player {seat + 1}" for seat in range(MAX_SEATS)])

_NO_SCORES: Final = {seats: (0,) * seats for seats in range(MAX_SEATS + 1)}
# The deal of a round that was imagined from its middle has no hands.
_NO_LOG: Final = RoundLog(Deal(0, [], []), [], [])


@final
@mypyc_attr(weakrefs=True)
class Game:
    """Start one with `lastcard.new_game`. It knows every card, so hand bots a `view` instead."""

    def __init__(
        self,
        edition: Edition,
        players: tuple[str, ...],
        chance: Chance,
        first: Round | Deal | int | None = None,
        quiet: bool = False,
    ) -> None:
        """`first` is the first round's deal, or its starter, or None to leave both to the rules.

        A `quiet` game makes no events for its deals. Given a round, it goes on from there, and
        `_take_past` must follow.
        """
        self.edition: Final = edition
        self.players: Final = players
        self.scores: tuple[int, ...] = _NO_SCORES.get(len(players), ())
        self.winners: tuple[int, ...] = ()
        self.logs: list[RoundLog] = []
        self.opening: list[Event] = []
        self._chance = chance
        self._quiet = quiet
        self._sorted: dict[Hand, tuple[Card, ...]] | None = None
        # The legal moves last listed, kept so that checking a bot's answer costs next to nothing.
        self._listed_for: i64 = NOBODY
        self._listed: tuple[Move, ...] = ()
        self._log = _NO_LOG
        self._history = _NO_LOG.history
        if isinstance(first, Round):
            self._round = first
        else:
            check_seats(edition, len(players))
            self._round = self._new_round(first)
            self._open()

    @property
    def name(self) -> str:
        return self.edition.game

    @property
    def options(self) -> dict[str, OptionValue]:
        return self.edition.written_options()

    @property
    def over(self) -> bool:
        return len(self.winners) > 0

    @property
    def round_over(self) -> bool:
        """Whether the round has ended. Unless the game has too, `deal` starts the next."""
        return self._round.over

    @property
    def round_winner(self) -> int | None:
        """The seat that went out, once the round is over."""
        return self._round.went_out if self._round.over else None

    @property
    def round_number(self) -> int:
        return len(self.logs)

    @property
    def next_starter(self) -> int:
        """The seat that starts the next round of a match."""
        return (self._log.deal.starter + 1) % len(self.players)

    @property
    def moves_made(self) -> i64:
        """In this round, of every kind."""
        return self._history.size

    @property
    def turns_taken(self) -> int:
        """In this round. A call, a catch, a challenge, a penalty and a lost turn are none."""
        return self._round.turns

    @property
    def turn(self) -> int | None:
        """The seat that must move for the round to go on; None once it is over."""
        return None if self._round.over else mover(self._round)

    @property
    def caller(self) -> int | None:
        """The seat that may call "Uno!" now, and so may be caught."""
        return None if self._round.uncalled == NOBODY else self._round.uncalled

    @property
    def to_move(self) -> int:
        """The seat to ask next: one that may call "Uno!", or else the one whose turn it is."""
        state = self._round
        if state.over:
            raise IllegalMoveError("round_over", {})
        return mover(state) if state.uncalled == NOBODY else state.uncalled

    @property
    def jumpers(self) -> tuple[int, ...]:
        """The seats that may jump in now, in the order in which play would reach them."""
        state = self._round
        if not is_open_to_jumps(state):
            return ()
        ahead = [(state.reached + n * state.direction) % state.seats for n in range(1, state.seats)]
        return tuple([seat for seat in ahead if jump_moves(state, seat)])

    @property
    def invites_a_jump(self) -> bool:
        """Whether someone might jump in now, for all that an onlooker can tell."""
        state = self._round
        if not is_open_to_jumps(state):
            return False
        return state.discards.count(state.top) < self.edition.deck.count(state.top)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        # A table asks after every move, and most hands are as they were.
        known, hands = self._sorted or {}, self._round.hands
        self._sorted = known = {hand: known.get(hand) or tuple(hand.cards()) for hand in hands}
        return tuple([known[hand] for hand in hands])

    @property
    def result(self) -> RoundEnded | None:
        """How the round ended, if it has."""
        return self._ending(*self._count_up()) if self._round.over else None

    def legal_moves(self, seat: SupportsIndex) -> tuple[Move, ...]:
        """What the seat may do now. Out of turn that is a call, a catch, a jump in, or nothing."""
        return self.legal_unchecked(self._seat(seat))

    def view(self, seat: SupportsIndex, *, open_hands: object = False) -> View:
        """What this seat may know; with `open_hands`, at a table where the cards lie face up."""
        return self.view_unchecked(self._seat(seat), bool(open_hands))

    def legal_unchecked(self, seat: i64) -> tuple[Move, ...]:
        if self._listed_for != seat:
            self._listed = legal_moves(self._round, seat)
            self._listed_for = seat
        return self._listed

    def held_by(self, seat: i64) -> Hand:
        return self._round.hands[seat]

    def view_unchecked(self, seat: i64, open_hands: bool) -> View:
        legal = self._listed if self._listed_for == seat else self.legal_unchecked(seat)
        return view_of(self._round, seat, legal, self.scores, self._history, open_hands)

    def play(self, seat: SupportsIndex, move: Move | str) -> list[Event]:
        """Make a move and return what happened, or raise `IllegalMoveError` and change nothing."""
        move = _as_move(move)
        events: list[Event] = []
        self._round.events = events
        try:
            self.play_quietly(self._seat(seat), move)
        finally:
            self._round.events = None
        return events

    def play_quietly(self, seat: i64, move: Move) -> None:
        """As `play`, without the cost of events."""
        # Compiled, `in` would be slower.
        for legal in self._listed if self._listed_for == seat else self.legal_unchecked(seat):
            if legal is move:
                return self.play_unchecked(seat, move)
        raise self.refusal(seat, move)

    def play_unchecked(self, seat: i64, move: Move) -> None:
        """As `play_quietly`, of a move that is known to be legal."""
        state = self._round
        top, color, penalty = state.top, state.color, bool(state.debts)
        change: i64 = len(state.discards)
        got = step(state, seat, move)
        self._listed_for = NOBODY
        if move is DRAW:
            self._log.draws.append(got)
            change = len(got)
        else:
            change -= len(state.discards)
        self._history.add(seat, move, top, color, penalty, change)
        if state.over:
            self._score()

    def needs_a_call(self, seat: SupportsIndex, move: Move | str) -> bool:
        """Whether this legal play would leave the seat having to call "Uno!"."""
        move = _as_move(move)
        number = self._seat(seat)
        if move not in self.legal_unchecked(number):
            raise self.refusal(number, move)
        if move.card is None:
            return False
        power = self.edition.power(move.card)
        if self._round.hands[number].size > 2 and not (power.sheds or power.moves_hands):
            return False
        after = self.copy_of_round()
        step(after, number, move)
        return after.uncalled == number

    def refusal(self, seat: int, move: Move) -> IllegalMoveError:
        """Why this seat may not make a move that is not among its legal ones."""
        return refusal(self._round, seat, move)

    def deal(self) -> list[Event]:
        """Start the next round of a match."""
        return self.deal_given(None)

    def deal_given(self, deal: Deal | None) -> list[Event]:
        if self.over:
            raise IllegalMoveError("game_over", {})
        if not self._round.over:
            raise IllegalMoveError("round_not_over", {})
        starter = self.next_starter
        if deal is not None and deal.starter != starter:
            raise SetupError(f"the start moves to the left, so seat {starter} starts this round")
        self._round = self._new_round(starter if deal is None else deal)
        self._open()
        return self.opening

    def play_given(self, seat: int, move: Move, got: tuple[Card, ...]) -> list[Event]:
        """As `play`, with a draw giving these cards. If it can't, the game must be thrown away."""
        if move is not DRAW:
            return self.play(seat, move)
        recorded = Recorded(got)
        self._round.chance = recorded
        try:
            events = self.play(seat, move)
        finally:
            self._round.chance = self._chance
        recorded.check_used_up(self.edition.launcher is not None)
        return events

    def copy(self) -> Game:
        """An independent game in the same state, with the same luck to come if it was seeded."""
        return self._copy_with(self._chance.copy())

    def fork(self, *, seed: SupportsIndex | None = None) -> Game:
        """An independent game in the same state, with fresh luck, from `seed` if one is given."""
        return self._copy_with(quick_chance_from(seed))

    def copy_of_round(self) -> Round:
        """The round as it stands, with the same source of luck."""
        return self._round.copy(self._chance)

    def taken_up(self, state: Round, logs: list[RoundLog]) -> Game:
        """As `copy`, but from another position, with this past and with no score yet."""
        return self._twin(state, logs, self._chance.copy())

    def check_recorded(self) -> None:
        if not self.logs[0].deal.hands:
            raise LastcardError("a sampled game has no record: its past was never played")

    def _copy_with(self, chance: Chance) -> Game:
        twin = self._twin(self._round, self.logs, chance)
        twin.scores, twin.winners, twin.opening = self.scores, self.winners, self.opening.copy()
        return twin

    def _twin(self, state: Round, logs: list[RoundLog], chance: Chance) -> Game:
        twin = Game(self.edition, self.players, chance, state.copy(chance), self._quiet)
        twin._take_past(logs)
        return twin

    def _take_past(self, logs: list[RoundLog]) -> None:
        self.logs = logs[:-1]
        self._add_log(logs[-1].copy())

    def _add_log(self, log: RoundLog) -> None:
        self.logs.append(log)
        self._log, self._history = log, log.history

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        if not self.logs[0].deal.hands:
            state = self._round.copy(self._chance.copy())
            return _resumed, (state, self.logs, self.scores, self.winners)
        luck = (self._chance, self._round.supply)
        return _replayed, (self.edition, self.players, self.logs, self.opening, *luck)

    def __repr__(self) -> str:
        return f"<Game of {self.name} for {len(self.players)}, round {self.round_number}>"

    def _seat(self, seat: SupportsIndex) -> int:
        number = seat if type(seat) is int else index(seat)
        if not 0 <= number < len(self.players):
            raise IllegalMoveError("no_such_seat", {"number": number})
        return number

    def _new_round(self, given: Deal | int | None) -> Round:
        edition, seats, chance = self.edition, len(self.players), self._chance
        events: list[Event] | None = None if self._quiet else []
        if given is None:
            given = draw_for_start(edition, seats, chance, events) if edition.draw_for_start else 0
        starter = given if isinstance(given, int) else given.starter
        if not 0 <= starter < seats:
            raise SetupError(f"seat {starter} can't start: the seats are 0 to {seats - 1}")
        if isinstance(given, int):
            supply = list(edition.deck)
            deal = deal_from(supply, edition, seats, starter, chance)
        else:
            deal, supply = given, supply_after(given, edition, seats)
        hands = [hand_of(hand) for hand in deal.hands]
        self._add_log(RoundLog(deal, [], []))
        state = Round(None, edition, hands, supply, deal.flip.copy(), chance)
        state.top, state.color, state.reached = deal.flip[-1], deal.flip[-1].color, starter
        if events is not None:
            events.append(common_events.dealt(len(self.logs), starter, edition.hand_size))
            events.append(common_events.opened(tuple(deal.flip)))
        state.events = events
        return state

    def _open(self) -> None:
        state = self._round
        self._listed_for = NOBODY
        open_round(state)
        # Only now, because nobody has seen a hand that the opening card moved on.
        state.known = ()
        if state.over:
            self._score()
        self.opening = state.events or []
        state.events = None

    def _count_up(self) -> tuple[list[int], list[int]]:
        worth: list[int] = [hand_worth(self.edition, hand) for hand in self._round.hands]
        return worth, round_points(self.edition, worth, self._round.went_out)

    def _score(self) -> None:
        worth, points = self._count_up()
        self.scores = tuple([self.scores[seat] + points[seat] for seat in range(len(points))])
        self.winners = game_winners(self.edition, self.scores, self._round.went_out)
        events = self._round.events
        if events is not None:
            events.append(self._ending(worth, points))
            if self.winners:
                events.append(common_events.game_ended(self.winners))

    def _ending(self, worth: list[int], points: list[int]) -> RoundEnded:
        winner, hands = self._round.went_out, self._round.sorted_hands()
        return RoundEnded(winner, hands, tuple(worth), tuple(points), self.scores)


def _as_move(move: Move | str) -> Move:
    if isinstance(move, Move):
        return move
    check_text(move, "a Move or str")
    return Move.parse(move)


def imagined(state: Round, view: View) -> Game:
    """A game that goes on from a round that fits the view. Whoever moved first has started it."""
    history = list(view.history)
    state.known = known_to_one(view.seat, view.known_hands)
    starter = history[0].seat if history else int(state.reached)
    return _resumed(state, [RoundLog(Deal(starter, [], []), history, [])], view.scores, ())


def _resumed(
    state: Round, logs: list[RoundLog], scores: tuple[int, ...], winners: tuple[int, ...]
) -> Game:
    game = Game(state.edition, DEFAULT_NAMES[: len(scores)], state.chance, state)
    game._take_past(logs)
    game.scores, game.winners = scores, winners
    return game


def _restored(name: str, options: dict[str, OptionValue], *rest: Any) -> Game:
    """The first release's pickles name this."""
    return _replayed(edition_of(name, options), *rest)


def _replayed(
    edition: Edition,
    players: tuple[str, ...],
    logs: list[RoundLog],
    opening: list[Event],
    chance: Chance,
    supply: list[Card],
) -> Game:
    game = Game(edition, players, chance.copy(), logs[0].deal)
    for number, log in enumerate(logs):
        if number:
            game.deal_given(log.deal)
        for seat, move, got in log.moves():
            game.play_given(seat, move, got)
    game.opening = opening.copy()
    # The supply's order decides what a seed picks next.
    game._round.supply = supply.copy()
    return game
