"""What may be done now. A move is legal exactly when it is listed here."""

from typing import Final

from lastcard.engine.cards import Card, Face
from lastcard.engine.editions import AfterDraw
from lastcard.engine.hands import holds_color
from lastcard.engine.moves import CATCH, CHALLENGE, DRAW, PASS, UNO, Move, ways_to_choose
from lastcard.engine.round import NOBODY, Round

_NO_MOVES: Final[tuple[Move, ...]] = ()
_ONLY_DRAW: Final[tuple[Move, ...]] = (DRAW,)
_DRAW_OR_CHALLENGE: Final[tuple[Move, ...]] = (DRAW, CHALLENGE)


def legal_moves(state: Round, seat: int) -> tuple[Move, ...]:
    moves = turn_moves(state, seat) if seat == state.mover() else _NO_MOVES
    if state.caller == NOBODY:
        return moves
    return (*moves, UNO if seat == state.caller else CATCH)


def turn_moves(state: Round, seat: int) -> tuple[Move, ...]:
    """The moves of the seat that must move, apart from a call or a catch."""
    if state.debts:
        return _debtor_moves(state, seat)
    if state.color is None:
        return ways_to_choose(state.top, seat, state.seats)
    if state.drawing_to_match:
        return _ONLY_DRAW
    moves: list[Move] = []
    ways = state.ways_to_play[seat]
    previous: Card | None = None
    for card in state.hands[seat]:
        if card is not previous and is_playable(state, seat, card):
            if not state.fresh or card in state.fresh:
                moves.extend(ways[card.index])
            previous = card
    if state.fresh:
        if state.edition.after_draw is AfterDraw.PLAY_OR_PASS:
            moves.append(PASS)
    elif not moves:
        return _ONLY_DRAW
    elif not state.edition.must_play:
        moves.append(DRAW)
    return tuple(moves)


def is_playable(state: Round, seat: int, card: Card) -> bool:
    if card.color is not None:
        return card.color is state.color or card.rank == state.top.rank
    if card.face is Face.WILD and state.edition.wild_needs_no_color:
        return not holds_color(state.hands[seat], state.color)
    return True


def _debtor_moves(state: Round, seat: int) -> tuple[Move, ...]:
    contested = state.debts[0].contestable
    if contested is None:
        return _ONLY_DRAW
    if contested.face is Face.WILD_DRAW4:
        return _DRAW_OR_CHALLENGE
    answers = dict.fromkeys(card for card in state.hands[seat] if card.rank == contested.rank)
    return (*[state.ways_to_play[seat][card.index][0] for card in answers], DRAW)
