"""What may be done now. A move is legal exactly when it is listed here."""

from typing import Final

from lastcard.engine.cards import WILD_TRAITS, Card, Color, color_trait
from lastcard.engine.compiling import i64
from lastcard.engine.editions import AfterDraw
from lastcard.engine.hands import EMPTY
from lastcard.engine.moves import CATCH, CHALLENGE, DRAW, PASS, UNO, Move, ways_to_choose
from lastcard.engine.public import NOBODY, mover
from lastcard.engine.round import Round

_NO_MOVES: Final[tuple[Move, ...]] = ()
_ONLY_DRAW: Final[tuple[Move, ...]] = (DRAW,)
_ONLY_PASS: Final[tuple[Move, ...]] = (PASS,)
_ONLY_UNO: Final[tuple[Move, ...]] = (UNO,)
_ONLY_CATCH: Final[tuple[Move, ...]] = (CATCH,)
_DRAW_OR_CHALLENGE: Final[tuple[Move, ...]] = (DRAW, CHALLENGE)
# Quicker to reach than the enum's own member.
_PLAY_OR_PASS: Final = AfterDraw.PLAY_OR_PASS


def legal_moves(state: Round, seat: i64) -> tuple[Move, ...]:
    moves = turn_moves(state, seat) if seat == mover(state) else jump_moves(state, seat)
    if state.uncalled == NOBODY:
        return moves
    if seat == state.uncalled:
        return moves + _ONLY_UNO
    is_partner = seat == state.edition.partner_of(state.uncalled, state.seats)
    return moves if is_partner else moves + _ONLY_CATCH


def is_open_to_jumps(state: Round) -> bool:
    """Whether the top card's twin could be played out of turn. Everyone can tell."""
    if not state.edition.jump_in or state.over or state.top.color is None:
        return False
    return not (state.debts or state.fresh or state.drawing_to_match)


def jump_moves(state: Round, seat: i64) -> tuple[Move, ...]:
    """The plays of a seat whose turn it isn't."""
    may_jump = is_open_to_jumps(state) and not state.lost_turns >> seat & 1
    if may_jump and state.hands[seat].holds(state.top):
        return state.ways_to_play[seat].by_card[state.top.index]
    return _NO_MOVES


def turn_moves(state: Round, seat: i64) -> tuple[Move, ...]:
    """The moves of the seat that must move, apart from a call or a catch."""
    if state.debts:
        return _debtor_moves(state, seat)
    if state.color is None:
        return ways_to_choose(state.powers[state.top.index].asks_seat, seat, state.seats)
    if state.drawing_to_match:
        return _ONLY_DRAW
    traits = playable_traits(state, seat)
    if state.fresh:
        may_pass = state.edition.after_draw is _PLAY_OR_PASS
        return _plays(state, seat, traits, _ONLY_PASS if may_pass else _NO_MOVES)
    moves = _plays(state, seat, traits, _NO_MOVES if state.edition.must_play else _ONLY_DRAW)
    return moves if moves else _ONLY_DRAW


def matching_traits(top: Card, color: Color | None) -> i64:
    """A card fits on this one, with this colour in play, if it has one of these traits."""
    traits = top.traits | WILD_TRAITS
    return traits | color_trait(color) if top.color is None else traits


def playable_traits(state: Round, seat: i64) -> i64:
    """The seat may play any card that has one of these traits."""
    traits, restrained = matching_traits(state.top, state.color), state.restrained
    if restrained:
        hand = state.hands[seat]
        if hand.wilds() and hand.has(color_trait(state.color)):
            return traits ^ restrained
    return traits


def is_playable(state: Round, seat: i64, card: Card) -> bool:
    return card.traits & playable_traits(state, seat) != 0


def _plays(state: Round, seat: i64, traits: i64, after: tuple[Move, ...]) -> tuple[Move, ...]:
    """Each way to play a card with one of these traits; after a draw, only a fresh one."""
    hand = EMPTY if state.fresh else state.hands[seat]
    for card in state.fresh:
        if card.traits & traits:
            hand = hand.plus(card)
    return hand.plays(traits, state.ways_to_play[seat], after)


def _debtor_moves(state: Round, seat: i64) -> tuple[Move, ...]:
    debt = state.debts[0]
    if debt.contestable is None:
        return _ONLY_DRAW
    answers = state.powers[debt.contestable.index].answers
    return _plays(state, seat, answers, _DRAW_OR_CHALLENGE if debt.challengeable else _ONLY_DRAW)
