"""A view as numbers. Nothing here is given a game, so no hidden card can reach an observation.

Numbers are written as bytes, which compiled code can do without NumPy; `arrays.py` does the rest.
"""

from __future__ import annotations

from typing import Any, Final, final

from lastcard.engine.cards import Card, Color, color_place, color_trait
from lastcard.engine.compiling import i64
from lastcard.engine.hands import EMPTY
from lastcard.engine.moves import MOVES, Verb
from lastcard.engine.public import NOBODY, mover
from lastcard.engine.view import View
from lastcard.learning.encoding import MOST_OWED, RECENT_MOVES_A_SEAT, Encoding

_MOVES_REMEMBERED_A_SEAT: Final = 10
_VERBS: Final[i64] = len(list(Verb))
# By `Move.index`.
_VERB_OF: Final = bytes([list(Verb).index(move.verb) for move in MOVES])


def write_scores(view: View, out: Any, start: i64) -> None:
    """In a match, the one part that is no whole number, into an array of floats."""
    target, seats = view.edition.target, len(view.scores)
    assert target is not None
    for places in range(seats):
        out[start + places] = min(1.0, view.scores[(view.seat + places) % seats] / target)


@final
class Observer:
    """Keeps one observation up to date as play goes on, counting only the cards that have moved.

    It writes to `out` from `start`, where all is 0 at first. It leaves out the `scores`, and the
    `hand` too unless it is `with_hand`.
    """

    def __init__(self, encoding: Encoding, out: bytearray, start: i64, with_hand: bool) -> None:
        self._encoding: Final = encoding
        self._out: Final = out
        self._start: Final = start
        self._with_hand: Final = with_hand
        # What has been counted. Not the last view itself, whose memory the next one can then have.
        self._held = EMPTY
        self._fresh: tuple[Card, ...] = ()
        self._pile: object = None
        self._discards: i64 = 0
        self._round: object = None
        self._moves: i64 = 0
        # Four bits a seat: the trait of the colour in play when it last drew on its turn.
        self._drew_on: i64 = 0
        # None of those draws came before the move with this number.
        self._first_draw: i64 = 0

    def see(self, view: View) -> None:
        """The parts in `Encoding.rewritten` must be 0 again, and no view may go back in time."""
        encoding, out, start = self._encoding, self._out, self._start
        at = encoding.starts
        self._count_cards(view)
        self._note_draws(view)
        self._write_seats(view)
        out[start + at.top + encoding.places[view.top.place]] = 1
        if color := color_trait(view.color):
            out[start + at.color + color_place(color)] = 1
        out[start + at.clockwise] = view.direction + 1 >> 1
        out[start + at.supply] = view.supply
        out[start + at.duds] = view.duds
        if encoding.known:
            self._write_known(view)
        if encoding.full:
            self._write_turn(view)
            self._write_recent(view)

    def _count_cards(self, view: View) -> None:
        encoding = self._encoding
        at = encoding.starts
        if self._with_hand:
            view.held.count_into(self._out, self._start + at.hand, encoding.places, self._held)
            self._held = view.held
        if view.fresh is not self._fresh:
            for card in self._fresh:
                self._add(at.fresh, card, -1)
            for card in view.fresh:
                self._add(at.fresh, card, 1)
            self._fresh = view.fresh
        if view.pile_token() is not self._pile:
            first = self._start + at.discards
            self._out[first : first + encoding.kinds] = bytes(encoding.kinds)
            self._pile, self._discards = view.pile_token(), 0
        for place in range(self._discards, view.discard_count):
            self._add(at.discards, view.discard_at(place), 1)
        self._discards = view.discard_count

    def _note_draws(self, view: View) -> None:
        """Read back through the new moves, or through all that count if a draw may be too old."""
        oldest = view.action_count - _MOVES_REMEMBERED_A_SEAT * self._encoding.seats
        if view.round_token() is self._round and self._first_draw >= oldest:
            drew, colors, _ = view.last_draws(self._moves)
            self._drew_on = self._drew_on & ~drew | colors
        else:
            _, self._drew_on, self._first_draw = view.last_draws(oldest)
            self._round = view.round_token()
        self._moves = view.action_count

    def _write_seats(self, view: View) -> None:
        out, start, at, seats = self._out, self._start, self._encoding.starts, self._encoding.seats
        seat, on_turn = view.seat, mover(view)
        for place in range(seats):
            out[start + at.counts + place] = view.count_of(seat)
            if seat == on_turn:
                out[start + at.turn + place] = 1
            if view.lost_turns >> seat & 1:
                out[start + at.owes_turn + place] = 1
            if color := self._drew_on >> 4 * seat & 15:
                out[start + at.drew_on + 4 * place + color_place(color)] = 1
            seat = (seat + 1) * (seat + 1 < seats)
        for debt in view.debts:
            place = start + at.draws_owed + self._places_left(view, debt.seat)
            out[place] = min(out[place] + debt.draws, MOST_OWED)

    def _write_known(self, view: View) -> None:
        encoding = self._encoding
        for seat, known in enumerate(view.known_hands):
            start = encoding.starts.known + (self._places_left(view, seat) - 1) * encoding.kinds
            known.count_into(self._out, self._start + start, encoding.places, EMPTY)

    def _write_turn(self, view: View) -> None:
        """What is left of the public state: how a penalty stands, and where play will go on."""
        at = self._encoding.starts
        if view.debts:
            first = view.debts[0]
            if first.challengeable:
                self._mark(at.challenge, view.last_play().color)
            if first.contestable is not None:
                self._set(at.contestable, 1)
            self._set(at.draws_paid, min(first.paid, MOST_OWED))
        for debt in view.debts:
            if debt.until_fired:
                self._set(at.until_fired + self._places_left(view, debt.seat), 1)
        self._set(at.reached + self._places_left(view, view.reached), 1)
        if view.drawing_to_match:
            self._set(at.drawing_to_match, 1)
        if view.uncalled != NOBODY:
            self._set(at.caller + self._places_left(view, view.uncalled), 1)

    def _write_recent(self, view: View) -> None:
        encoding = self._encoding
        at, seats = encoding.starts, encoding.seats
        most, made = RECENT_MOVES_A_SEAT * seats, view.action_count
        for age in range(made if made < most else most):
            action = view.action_at(made - 1 - age)
            move = action.move
            self._set(at.recent_seat + age * seats + self._places_left(view, action.seat), 1)
            self._set(at.recent_verb + age * _VERBS + _VERB_OF[move.index], 1)
            if move.card is not None:
                self._add(at.recent_card + age * encoding.kinds, move.card, 1)
            self._mark(at.recent_named + age * 4, move.color)
            if move.target is not None:
                self._set(at.recent_target + age * seats + self._places_left(view, move.target), 1)
            self._mark(at.recent_color + age * 4, action.color)
            if action.penalty:
                self._set(at.recent_penalty + age, 1)
            self._set(at.recent_count + age, abs(action.change))

    def _set(self, place: i64, value: i64) -> None:
        self._out[self._start + place] = value

    def _add(self, part: i64, card: Card, copies: i64) -> None:
        out, place = self._out, self._start + part + self._encoding.places[card.place]
        out[place] = copies + out[place]

    def _mark(self, part: i64, color: Color | None) -> None:
        if color is not None:
            self._set(part + color_place(color_trait(color)), 1)

    def _places_left(self, view: View, seat: i64) -> i64:
        places = seat - view.seat
        return places + self._encoding.seats if places < 0 else places
