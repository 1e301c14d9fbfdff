"""What may be done now. A move is legal exactly when it is listed here."""

from typing import Final

from lastcard.engine.cards import WILD_TRAITS, Card, Face, color_trait
from lastcard.engine.editions import AfterDraw
from lastcard.engine.hands import holds_color
from lastcard.engine.moves import CATCH, CHALLENGE, DRAW, PASS, UNO, Move, ways_to_choose
from lastcard.engine.round import NOBODY, Round

_NO_MOVES: Final[tuple[Move, ...]] = ()
_ONLY_DRAW: Final[tuple[Move, ...]] = (DRAW,)
_ONLY_PASS: Final[tuple[Move, ...]] = (PASS,)
_ONLY_UNO: Final[tuple[Move, ...]] = (UNO,)
_ONLY_CATCH: Final[tuple[Move, ...]] = (CATCH,)
_DRAW_OR_CHALLENGE: Final[tuple[Move, ...]] = (DRAW, CHALLENGE)
_PLAIN_WILD: Final = Card.parse("wild").traits


def legal_moves(state: Round, seat: int) -> tuple[Move, ...]:
    moves = turn_moves(state, seat) if seat == state.mover() else _NO_MOVES
    if state.caller == NOBODY:
        return moves
    return moves + (_ONLY_UNO if seat == state.caller else _ONLY_CATCH)


def turn_moves(state: Round, seat: int) -> tuple[Move, ...]:
    """The moves of the seat that must move, apart from a call or a catch."""
    if state.debts:
        return _debtor_moves(state, seat)
    if state.color is None:
        return ways_to_choose(state.top, seat, state.seats)
    if state.drawing_to_match:
        return _ONLY_DRAW
    moves = _NO_MOVES
    ways, playable, fresh = state.ways_to_play[seat], playable_traits(state, seat), state.fresh
    previous: Card | None = None
    for card in state.hands[seat]:
        if card.traits & playable and card is not previous and (not fresh or _among(fresh, card)):
            # With one playable card, as on most turns, this makes no new tuple.
            moves = moves + ways[card.index] if moves else ways[card.index]
            previous = card
    if fresh:
        return moves + _ONLY_PASS if state.edition.after_draw is AfterDraw.PLAY_OR_PASS else moves
    if not moves:
        return _ONLY_DRAW
    return moves if state.edition.must_play else moves + _ONLY_DRAW


def playable_traits(state: Round, seat: int) -> int:
    """The seat may play any card that has one of these traits."""
    traits = color_trait(state.color) | state.top.traits | WILD_TRAITS
    if state.edition.wild_needs_no_color:
        hand = state.hands[seat]
        # Wild cards sort last, and without one there is no need to look for the colour.
        if hand and hand[-1].color is None and holds_color(hand, state.color):
            return traits ^ _PLAIN_WILD
    return traits


def is_playable(state: Round, seat: int, card: Card) -> bool:
    return card.traits & playable_traits(state, seat) != 0


def _among(cards: tuple[Card, ...], card: Card) -> bool:
    for other in cards:  # noqa: SIM110 (`in` would ask each card for equality)
        if other is card:
            return True
    return False


def _debtor_moves(state: Round, seat: int) -> tuple[Move, ...]:
    contested = state.debts[0].contestable
    if contested is None:
        return _ONLY_DRAW
    if contested.face is Face.WILD_DRAW4:
        return _DRAW_OR_CHALLENGE
    answers = dict.fromkeys([card for card in state.hands[seat] if card.rank == contested.rank])
    return (*[state.ways_to_play[seat][card.index][0] for card in answers], DRAW)
