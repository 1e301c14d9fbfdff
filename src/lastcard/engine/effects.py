"""What moves do. Nothing here checks that a move is legal, so that playouts can be quick."""

from typing import Final

from lastcard.engine import events
from lastcard.engine.cards import Card, Face
from lastcard.engine.debts import Debt
from lastcard.engine.editions import AfterDraw
from lastcard.engine.hands import add_card, holds_color, remove_card
from lastcard.engine.launcher import Launcher, duds_after
from lastcard.engine.legal import is_playable
from lastcard.engine.moves import CATCH, CHALLENGE, DRAW, PASS, UNO, Move
from lastcard.engine.round import NOBODY, Round

_NO_CARDS: Final[tuple[Card, ...]] = ()
_NO_DEBTS: Final[tuple[Debt, ...]] = ()
_CAUGHT_DRAWS: Final = 2
_LOST_CHALLENGE_DRAWS: Final = 2


def open_round(state: Round) -> None:
    """Let the opening card take effect. A wild one waits for the starter's `choose`."""
    starter, top = state.turn, state.top
    if top.face is Face.REVERSE:
        _reverse(state)
        state.turn = state.after(starter)
    elif top.face is Face.SKIP:
        _lose_turn(state, starter)
    elif top.face is Face.DISCARD_ALL:
        if holds_color(state.hands[starter], top.color):
            state.discards.pop()
            _shed(state, starter, top)
            state.discards.append(top)
            _note_cards_left(state, starter)
            state.turn = state.after(starter)
    elif top.next_player_draws:
        _penalize(state, starter, top.next_player_draws, None)
        _lose_turn(state, starter)
    _go_on(state)


def step(state: Round, seat: int, move: Move) -> tuple[Card, ...]:
    """Make a legal move, and return the cards that it drew."""
    card = move.card
    if card is not None:
        _play(state, seat, card, move)
    elif move is DRAW:
        return _pay(state, seat) if state.debts else _draw_on_turn(state, seat)
    elif move is PASS:
        if state.events is not None:
            state.events.append(events.Passed(seat))
        _end_turn(state, seat)
    elif move is UNO:
        if state.events is not None:
            state.events.append(events.Called(seat))
        state.caller = NOBODY
    elif move is CATCH:
        if state.events is not None:
            state.events.append(events.Caught(seat, state.caller))
        _penalize(state, state.caller, _CAUGHT_DRAWS, None)
        state.caller = NOBODY
    elif move is CHALLENGE:
        _challenge(state, seat)
    else:
        if state.events is not None:
            state.events.append(events.Chose(seat, move.color, move.target))
        state.color = move.color
        if move.target is not None:
            _extreme_hit(state, move.target)
    return _NO_CARDS


def _play(state: Round, seat: int, card: Card, move: Move) -> None:
    if state.events is not None:
        matched = "symbol" if card.rank == state.top.rank else "color"
        why = "wild" if card.color is None else matched
        state.events.append(events.Played(seat, card, move.color, move.target, why))
    stacked = 0
    if state.debts:
        stacked = state.debts[0].draws
        state.debts = state.debts[1:]
    hand = state.hands[seat]
    remove_card(hand, card)
    if card.face is Face.DISCARD_ALL:
        _shed(state, seat, card)
    elif card.face is Face.WILD_DRAW4:
        state.bluffed = holds_color(hand, state.color)
    state.discards.append(card)
    state.top = card
    state.color = move.color if card.color is None else card.color
    if hand or state.edition.last_card_penalty:
        _take_effect(state, seat, card, move, stacked)
    _note_cards_left(state, seat)
    _end_turn(state, seat)


def _take_effect(state: Round, seat: int, card: Card, move: Move, stacked: int) -> None:
    if card.face is Face.NUMBER and not state.edition.seven_zero:
        return
    was_last = not state.hands[seat]
    if card.next_player_draws:
        victim = state.after(seat)
        contestable = not was_last and (card.face is Face.WILD_DRAW4 or state.edition.stacking)
        _penalize(state, victim, stacked + card.next_player_draws, card if contestable else None)
        if not contestable:
            _lose_turn(state, victim)
    elif card.face is Face.EXTREME_HIT:
        assert move.target is not None
        _extreme_hit(state, move.target)
    elif was_last:
        return
    elif card.face is Face.SKIP:
        _lose_turn(state, state.after(seat))
    elif card.face is Face.REVERSE:
        _reverse(state)
        if state.seats == 2 and state.edition.reverse_skips_one_opponent:
            _lose_turn(state, state.after(seat))
    elif state.edition.seven_zero:
        if move.target is not None:
            _swap_hands(state, seat, move.target)
        elif card.number == 0:
            _pass_hands_on(state)


def _extreme_hit(state: Round, victim: int) -> None:
    _penalize(state, victim, state.edition.extreme_hit_draws, None)
    if state.edition.extreme_hit_costs_turn:
        _lose_turn(state, victim)


def _reverse(state: Round) -> None:
    state.direction = -state.direction
    if state.events is not None:
        state.events.append(events.Reversed(state.direction))


def _shed(state: Round, seat: int, discard_all: Card) -> None:
    hand = state.hands[seat]
    shed = [card for card in hand if card.color is discard_all.color]
    for card in shed:
        remove_card(hand, card)
    state.discards.extend(shed)
    if shed and state.events is not None:
        state.events.append(events.Shed(seat, tuple(shed)))


def _swap_hands(state: Round, seat: int, other: int) -> None:
    state.hands[seat], state.hands[other] = state.hands[other], state.hands[seat]
    if state.events is not None:
        state.events.append(events.Swapped(seat, other))


def _pass_hands_on(state: Round) -> None:
    state.hands = state.hands[-state.direction :] + state.hands[: -state.direction]
    if state.events is not None:
        state.events.append(events.Rotated(state.direction))


def _challenge(state: Round, seat: int) -> None:
    accused = (seat - state.direction) % state.seats
    draws = state.debts[0].draws
    if state.bluffed:
        debt = Debt(accused, draws, 0, None)
    else:
        debt = Debt(seat, draws + _LOST_CHALLENGE_DRAWS, 0, None)
        _lose_turn(state, seat)
    state.debts = (debt, *state.debts[1:])
    state.caller = NOBODY
    if state.events is not None:
        state.events.append(events.Challenged(seat, accused, state.bluffed))
        state.events.append(events.Shown(seat, accused, tuple(state.hands[accused])))
        state.events.append(events.Penalized(debt.seat, debt.draws))


def _draw_on_turn(state: Round, seat: int) -> tuple[Card, ...]:
    got = _draw(state, seat, 0)
    edition = state.edition
    state.caller = NOBODY
    state.drawing_to_match = False
    if not got or edition.after_draw is AfterDraw.TURN_ENDS:
        _end_turn(state, seat)
    elif edition.draw_to_match and not is_playable(state, seat, got[0]):
        state.drawing_to_match = True
    elif edition.after_draw is AfterDraw.MUST_PLAY and not is_playable(state, seat, got[0]):
        _end_turn(state, seat)
    else:
        state.fresh = got
    return got


def _pay(state: Round, seat: int) -> tuple[Card, ...]:
    debt = state.debts[0]
    got = _draw(state, seat, debt.paid + 1)
    if debt.contestable is not None:
        _lose_turn(state, seat)
    later = state.debts[1:] if len(state.debts) > 1 else _NO_DEBTS
    if debt.draws == 1:
        state.debts = later
    else:
        rest: tuple[Debt, ...] = (Debt(seat, debt.draws - 1, debt.paid + 1, None),)
        state.debts = rest + later if later else rest
    _go_on(state)
    return got


def _draw(state: Round, seat: int, penalty: int) -> tuple[Card, ...]:
    launcher = state.edition.launcher
    if launcher is not None:
        got = _launch(state, seat, launcher)
    else:
        got = _take(state, seat).alone if state.supply or _reshuffle(state) else _NO_CARDS
    if state.events is not None:
        state.events.append(events.Drew(seat, len(got), penalty))
        if got:
            state.events.append(events.Received(seat, got))
    return got


def _launch(state: Round, seat: int, launcher: Launcher) -> tuple[Card, ...]:
    wanted = state.chance.cards_fired(launcher, state.duds)
    got = _NO_CARDS
    if wanted:
        cards: list[Card] = []
        while len(cards) < wanted and (state.supply or _reshuffle(state)):
            cards.append(_take(state, seat))
        got = tuple(cards)
    state.duds = duds_after(state.duds, len(got))
    return got


def _take(state: Round, seat: int) -> Card:
    card = state.chance.take(state.supply)
    add_card(state.hands[seat], card)
    return card


def _reshuffle(state: Round) -> bool:
    if len(state.discards) == 1:
        return False
    state.supply = state.discards[:-1]
    state.discards = [state.top]
    if state.events is not None:
        state.events.append(events.Reshuffled(len(state.supply)))
    return True


def _penalize(state: Round, seat: int, draws: int, contestable: Card | None) -> None:
    debt: tuple[Debt, ...] = (Debt(seat, draws, 0, contestable),)
    state.debts += debt
    if state.events is not None:
        state.events.append(events.Penalized(seat, draws))


def _lose_turn(state: Round, seat: int) -> None:
    state.lost_turns |= 1 << seat


def _note_cards_left(state: Round, seat: int) -> None:
    left = len(state.hands[seat])
    state.caller = seat if left == 1 and state.edition.calls else NOBODY
    if left == 0:
        state.winner = seat


def _end_turn(state: Round, seat: int) -> None:
    state.fresh = _NO_CARDS
    state.turn = state.after(seat)
    _go_on(state)


def _go_on(state: Round) -> None:
    """Once the debts are paid, end the round or pass over those who owe a turn."""
    if state.winner != NOBODY and not state.edition.last_card_penalty:
        state.debts = ()
    if state.debts:
        return
    if state.winner != NOBODY:
        state.over = True
        state.lost_turns = 0
        return
    while state.lost_turns and state.lost_turns >> state.turn & 1:
        state.lost_turns ^= 1 << state.turn
        if state.events is not None:
            state.events.append(events.Skipped(state.turn))
        state.turn = state.after(state.turn)
