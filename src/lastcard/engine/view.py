"""What one seat may know. A view is built from those things alone, and never changes."""

from __future__ import annotations

from typing import Any, Final, final

from lastcard.engine.cards import Card, color_trait
from lastcard.engine.chance import Chance
from lastcard.engine.compiling import i64, mypyc_attr
from lastcard.engine.editions import MOST_IN_A_DECK, Edition, OptionValue
from lastcard.engine.hands import EMPTY, Hand, hand_of
from lastcard.engine.history import Action, History
from lastcard.engine.moves import Move
from lastcard.engine.public import NOBODY, PublicState, mover, public_from, public_values
from lastcard.engine.round import Round

Hands = tuple[tuple[Card, ...], ...]

_NEAR_BITS: Final = 56
assert MOST_IN_A_DECK < 256
_NO_CARDS: Final[tuple[Card, ...]] = ()
_NO_HANDS: Final[tuple[Hand, ...]] = ()


@final
@mypyc_attr(free_list_len=1, weakrefs=True)
class View(PublicState):
    """What one seat may know. Get one from `Game.view`; it stays as it was when play goes on."""

    def __init__(
        self,
        public: PublicState,
        edition: Edition,
        seat: i64,
        held: Hand,
        legal: tuple[Move, ...],
        fresh: tuple[Card, ...],
        open_hands: Hands | None,
        counts: tuple[i64, i64],
        scores: tuple[int, ...],
        supply: i64,
        discards: list[Card],
        history: History,
        known_hands: tuple[Hand, ...],
    ) -> None:
        PublicState.__init__(self, public)
        self.edition: Final = edition
        self.seat: Final = seat
        self.held: Final = held
        self._sorted: tuple[Card, ...] | None = None
        self.legal: Final = legal
        self.fresh: Final = fresh
        self.open_hands: Final = open_hands
        # A byte a seat in two words, because many bots never ask for them.
        self._counts: Final = counts
        self.scores: Final = scores
        self.supply: Final = supply
        # These two are public and only grow, so a length is as good as a copy.
        self._discards: Final = discards
        self.discard_count: Final[i64] = len(discards)
        self._history: Final = history
        self.action_count: Final[i64] = history.size
        # By seat, or empty. `known_in` reads it.
        self.known_hands: Final = known_hands

    @property
    def hand(self) -> tuple[Card, ...]:
        """The seat's cards, sorted."""
        if self._sorted is None:
            self._sorted = tuple(self.held.cards())
        return self._sorted

    @property
    def known(self) -> Hands:
        """By seat, the cards that this one has seen in that hand and can still be sure of."""
        return tuple([tuple(self.known_in(seat).cards()) for seat in range(len(self.scores))])

    def known_in(self, seat: i64) -> Hand:
        """One seat's part of `known`. For the view's own seat it is empty."""
        return self.known_hands[seat] if self.known_hands else EMPTY

    @property
    def game(self) -> str:
        return self.edition.game

    @property
    def options(self) -> dict[str, OptionValue]:
        return self.edition.written_options()

    @property
    def counts(self) -> tuple[int, ...]:
        """By seat, the number of cards held."""
        return tuple([self.count_of(seat) for seat in range(len(self.scores))])

    def count_of(self, seat: i64) -> int:
        near, far = self._counts
        shift = 8 * seat
        return (near >> shift if shift < _NEAR_BITS else far >> shift - _NEAR_BITS) & 255

    @property
    def turn(self) -> int | None:
        """The seat that must move for the round to go on; None once it is over."""
        return None if self.over else mover(self)

    @property
    def caller(self) -> int | None:
        """The seat that may call "Uno!" now, and so may be caught."""
        return None if self.uncalled == NOBODY else self.uncalled

    @property
    def partner(self) -> int | None:
        """The seat that wins and loses with this one, in a game of teams."""
        return self.edition.partner_of(self.seat, len(self.scores)) if self.edition.teams else None

    @property
    def owes_turn(self) -> tuple[bool, ...]:
        return tuple(bool(self.lost_turns >> seat & 1) for seat in range(len(self.scores)))

    @property
    def discards(self) -> tuple[Card, ...]:
        """The discards since the last reshuffle, with the top card last."""
        return tuple(self._discards[: self.discard_count])

    @property
    def history(self) -> tuple[Action, ...]:
        """This round's moves, as everyone saw them."""
        return tuple(self._history.actions()[: self.action_count])

    def discard_at(self, place: i64) -> Card:
        """One of `discards`, without the cost of copying them all."""
        if not 0 <= place < self.discard_count:
            raise IndexError("there is no such discard")
        return self._discards[place]

    def pile_token(self) -> object:
        """The same object for any two views whose `discards` differ only by those added."""
        return self._discards

    def action_at(self, place: i64) -> Action:
        """One of `history`, without the cost of copying it all."""
        if not 0 <= place < self.action_count:
            raise IndexError("there is no such move")
        return self._history.actions()[place]

    def recent(self, count: int) -> list[Action]:
        """The end of `history`, without the cost of copying it all."""
        return self._history.actions()[max(0, self.action_count - count) : self.action_count]

    def round_token(self) -> object:
        """The same object for any two views whose `history` differs only by the moves added."""
        return self._history

    def last_draws(self, start: i64) -> tuple[i64, i64, i64]:
        """As `History.last_draws`, in `history` from this place, which may be before its first."""
        if start < 0:
            start = 0
        return self._history.last_draws(start, self.action_count, len(self.scores))

    def imagine(self, hands: list[list[Card]], supply: list[Card], chance: Chance) -> Round:
        """A whole round that fits this view, given a guess at the hidden cards.

        It is for search on this seat's own turn, when no other seat holds fresh cards.
        """
        return self.with_hands([hand_of(hand) for hand in hands], supply, chance)

    def with_hands(self, hands: list[Hand], supply: list[Card], chance: Chance) -> Round:
        """As `imagine`, with the hands ready made."""
        discards = self._discards[: self.discard_count]
        state = Round(self, self.edition, hands, supply, discards, chance)
        state.fresh = self.fresh
        if self.debts and self.debts[0].challengeable:
            play = self.last_play()
            state.bluffed = hands[play.seat].has(color_trait(play.color))
        return state

    def last_play(self) -> Action:
        """The move that put the top card down, which must not be the opening card."""
        place = self.action_count - 1
        while self.action_at(place).move.card is None:
            place -= 1
        return self.action_at(place)

    def _fields(self) -> tuple[Any, ...]:
        return (
            *(public_values(self), self.edition, self.seat, self.hand, self.legal, self.fresh),
            *(self.open_hands, self._counts, self.scores, self.supply),
            *(list(self.discards), list(self.history), self.known),
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash((self.seat, self.hand, self.top, self._counts, self.action_count))

    def __repr__(self) -> str:
        hand = " ".join(card.name for card in self.hand)
        return f"<View of seat {self.seat}: top {self.top.name}, hand {hand}>"

    def __reduce__(self) -> tuple[object, tuple[Any, ...]]:
        return _restored, self._fields()


def _restored(
    public: dict[str, object], edition: Edition, seat: int, hand: tuple[Card, ...], *rest: Any
) -> View:
    # An earlier release's pickle ends with the history.
    history, known = rest[7], rest[8] if len(rest) > 8 else ()
    known_hands = tuple([hand_of(list(cards)) for cards in known])
    fields: list[Any] = [*rest[:7], History(history), known_hands]
    return View(public_from(public), edition, seat, hand_of(list(hand)), *fields)


def view_of(
    state: Round,
    seat: i64,
    legal: tuple[Move, ...],
    scores: tuple[int, ...],
    history: History,
    open_hands: bool,
) -> View:
    near: i64 = 0
    far: i64 = 0
    shift: i64 = 0
    for hand in state.hands:
        if shift < _NEAR_BITS:
            near |= hand.size << shift
        else:
            far |= hand.size << shift - _NEAR_BITS
        shift += 8
    return View(
        state,
        state.edition,
        seat,
        state.hands[seat],
        legal,
        state.fresh if seat == state.reached else _NO_CARDS,
        state.sorted_hands() if open_hands else None,
        (near, far),
        scores,
        len(state.supply),
        state.discards,
        history,
        state.known[seat] if state.known else _NO_HANDS,
    )
