"""What moves do. Nothing here checks that a move is legal, so that playouts can be quick."""

from typing import Final

from lastcard.engine import common_events, events
from lastcard.engine.cards import COLOR_TRAITS, Card, color_trait
from lastcard.engine.compiling import i64
from lastcard.engine.debts import Debt, only_debt
from lastcard.engine.editions import AfterDraw
from lastcard.engine.endless import is_endless
from lastcard.engine.forecast import hands_after, is_challengeable, reverse_skips, seats_of
from lastcard.engine.known import after_discard, after_hands_move, after_look
from lastcard.engine.launcher import MOST_CARDS, Launcher, duds_after
from lastcard.engine.legal import is_playable
from lastcard.engine.moves import CATCH, CHALLENGE, DRAW, PASS, UNO, Move
from lastcard.engine.powers import Power
from lastcard.engine.public import NOBODY, mover
from lastcard.engine.round import Round

_NO_CARDS: Final[tuple[Card, ...]] = ()
_NO_DEBTS: Final[tuple[Debt, ...]] = ()
# Compiled, a tuple is made at its full size if it comes from a sequence, but not from a range.
_TIMES: Final[list[tuple[object, ...]]] = [(None,) * count for count in range(MOST_CARDS + 1)]
_CAUGHT_DRAWS: Final = 2
_LOST_CHALLENGE_DRAWS: Final = 2
# These are quicker to reach than the enum's own members.
_TURN_ENDS: Final = AfterDraw.TURN_ENDS
_MUST_PLAY: Final = AfterDraw.MUST_PLAY


def open_round(state: Round) -> None:
    """Let the opening card take effect. A wild one waits for the starter's `choose`."""
    if state.color is not None:
        _open(state, None)


def step(state: Round, seat: i64, move: Move) -> tuple[Card, ...]:
    """Make a legal move, and return the cards that it drew."""
    card = move.card
    if card is not None:
        _play(state, seat, card, move)
    elif move is DRAW:
        return _pay(state, seat) if state.debts else _draw_on_turn(state, seat)
    elif move is PASS:
        if state.events is not None:
            state.events.append(common_events.passed(seat))
        _end_turn(state, seat)
    elif move is UNO:
        if state.events is not None:
            state.events.append(common_events.called(seat))
        state.uncalled = NOBODY
    elif move is CATCH:
        if state.events is not None:
            state.events.append(events.Caught(seat, state.uncalled))
        _penalize(state, only_debt(state.uncalled, _CAUGHT_DRAWS, 0, False))
        state.uncalled = NOBODY
    elif move is CHALLENGE:
        _challenge(state, seat)
    else:
        _choose(state, seat, move)
    return _NO_CARDS


def _choose(state: Round, seat: i64, move: Move) -> None:
    if state.events is not None:
        state.events.append(events.Chose(seat, move.color, move.target))
    state.color = move.color
    _open(state, move.target)


def _open(state: Round, target: int | None) -> None:
    """The opening card is the starter's, but play has not gone past them, so they are next too."""
    starter, power = state.reached, state.powers[state.top.index]
    if power.acts_on_opening and not power.plain:
        _take_effect(state, starter, power, target, 0, False)
        _note_cards_left(state, starter)
        _go_on(state)


def _play(state: Round, seat: i64, card: Card, move: Move) -> None:
    if state.events is not None:
        if seat != mover(state):
            state.events.append(events.JumpedIn(seat))
        state.events.append(common_events.played(seat, card, move, state.top))
    stacked: i64 = 0
    if state.debts:
        stacked = state.debts[0].draws
        state.debts = state.debts[1:]
    hands, power = state.hands, state.powers[card.index]
    hands[seat] = hands[seat].minus(card)
    if state.known and not state.fresh:
        state.known = after_discard(state.known, seat, card)
    if power.may_be_bluff:
        state.bluffed = hands[seat].has(color_trait(state.color))
    state.discards.append(card)
    state.top = card
    state.color = move.color if card.color is None else card.color
    if not power.plain:
        state.reached = state.after(seat)
        _take_effect(state, seat, power, move.target, stacked, True)
    _note_cards_left(state, seat)
    _end_turn(state, seat)


def _take_effect(
    state: Round, seat: i64, power: Power, target: int | None, stacked: i64, played: bool
) -> None:
    """Do all that the top card does, whether `seat` `played` it or it was turned over to open.

    The next player is the one that play has reached.
    """
    if power.sheds:
        _shed(state, seat)
    if state.hands[seat].size == 0:
        if state.edition.last_card_penalty:
            _charge(state, seat, power, target, stacked)
        return
    if power.reverses:
        _reverse(state, seat)
        if played and reverse_skips(power, state.edition, state.seats):
            _lose_turn(state, state.reached)
    if power.draws:
        challengeable = is_challengeable(power, stacked)
        if played and (challengeable or power.answers):
            debt = Debt(state.reached, power.draws + stacked, 0, state.top, challengeable)
            _penalize(state, (debt,))
        else:
            _charge(state, seat, power, target, stacked)
    state.lost_turns |= seats_of(power.skips, state.seats, seat, state.reached, target)
    if power.moves_hands:
        _move_hands(state, seat, power, target)


def _charge(state: Round, player: i64, power: Power, target: int | None, stacked: i64) -> None:
    """Make a card's victims owe their draws, in the order of play and beyond any answer."""
    seat = state.reached
    debtors = seats_of(power.charges, state.seats, player, seat, target)
    if power.costs_turn:
        state.lost_turns |= debtors
    while debtors:
        if debtors >> seat & 1:
            debtors ^= 1 << seat
            _penalize(state, only_debt(seat, power.draws + stacked, 0, power.until_fired))
        seat = state.after(seat)


def _reverse(state: Round, seat: i64) -> None:
    state.direction = -state.direction
    state.reached = state.after(seat)
    if state.events is not None:
        state.events.append(common_events.reversed_to(state.direction))


def _shed(state: Round, seat: i64) -> None:
    """Put the seat's cards of the top card's colour beneath it. Doing so takes a turn."""
    hand = state.hands[seat]
    shed = hand.cards(state.top.traits & COLOR_TRAITS)
    if not shed:
        return
    state.discards.pop()
    for card in shed:
        hand = hand.minus(card)
        state.discards.append(card)
        if state.known:
            state.known = after_discard(state.known, seat, card)
    state.discards.append(state.top)
    state.hands[seat] = hand
    state.reached = state.after(seat)
    if state.events is not None:
        state.events.append(events.Shed(seat, tuple(shed)))


def _move_hands(state: Round, seat: i64, power: Power, target: int | None) -> None:
    hands, direction = state.hands, state.direction
    if state.known is not None:
        state.known = after_hands_move(state.known, hands, power, seat, target, direction)
    state.hands = hands_after(hands, power, seat, target, direction)
    if state.events is None:
        return
    if power.swaps and target is not None:
        state.events.append(events.Swapped(seat, target))
    else:
        state.events.append(events.Rotated(direction))


def _challenge(state: Round, seat: i64) -> None:
    accused = (seat - state.direction) % state.seats
    draws = state.debts[0].draws
    if state.bluffed:
        debt = Debt(accused, draws, 0)
    else:
        debt = Debt(seat, draws + _LOST_CHALLENGE_DRAWS, 0)
        _lose_turn(state, seat)
    state.debts = (debt, *state.debts[1:])
    state.uncalled = NOBODY
    if state.known is not None:
        state.known = after_look(state.known, state.hands, seat, accused)
    if state.events is not None:
        state.events.append(events.Challenged(seat, accused, state.bluffed))
        state.events.append(events.Shown(seat, accused, tuple(state.hands[accused].cards())))
        state.events.append(common_events.penalized(debt.seat, debt.draws))


def _draw_on_turn(state: Round, seat: i64) -> tuple[Card, ...]:
    edition = state.edition
    # A record stands as it was played, even if it went round in a circle.
    if not state.supply and not state.chance.names_a_card() and is_endless(state, step):
        got = _NO_CARDS
        if state.events is not None:
            state.events.append(common_events.drew(seat, 0, 0))
    else:
        got = _draw(state, seat, 0)
    state.uncalled = NOBODY
    state.drawing_to_match = False
    if not got or edition.after_draw is _TURN_ENDS:
        _end_turn(state, seat)
    elif edition.draw_to_match and not is_playable(state, seat, got[0]):
        state.drawing_to_match = True
    elif edition.after_draw is _MUST_PLAY and not is_playable(state, seat, got[0]):
        _end_turn(state, seat)
    else:
        state.fresh = got
    return got


def _pay(state: Round, seat: i64) -> tuple[Card, ...]:
    debt = state.debts[0]
    got = _draw(state, seat, debt.paid + 1)
    if debt.contestable is not None:
        _lose_turn(state, seat)
    later = state.debts[1:] if len(state.debts) > 1 else _NO_DEBTS
    # A press that gave nothing left the piles as they were.
    in_vain = debt.until_fired and not got and _cards_left(state) > 0
    left = debt.draws if in_vain else debt.draws - 1
    if left == 0:
        state.debts = later
    else:
        rest = only_debt(seat, left, debt.paid + 1, debt.until_fired)
        state.debts = rest + later if later else rest
    _go_on(state)
    return got


def _draw(state: Round, seat: i64, penalty: i64) -> tuple[Card, ...]:
    launcher = state.edition.launcher
    if launcher is not None:
        got = _launch(state, seat, launcher)
    elif state.supply or _cards_left(state):
        card = _take(state)
        state.hands[seat] = state.hands[seat].plus(card)
        got = card.alone
    else:
        got = _NO_CARDS
    if state.events is not None:
        state.events.append(common_events.drew(seat, len(got), penalty))
        if got:
            state.events.append(common_events.received(seat, got))
    return got


def _launch(state: Round, seat: i64, launcher: Launcher) -> tuple[Card, ...]:
    wanted = state.chance.cards_fired(launcher, state.duds)
    got = _NO_CARDS
    if wanted:
        times = _TIMES[min(wanted, _cards_left(state))]
        got = tuple(_take(state) for _ in times)
        state.hands[seat] = state.hands[seat].plus_all(got)
    state.duds = duds_after(state.duds, len(got))
    return got


def _cards_left(state: Round) -> i64:
    """How many can still be drawn, with a reshuffle if need be."""
    return len(state.supply) + len(state.discards) - 1


def _take(state: Round) -> Card:
    if not state.supply:
        _reshuffle(state)
    return state.chance.take(state.supply)


def _reshuffle(state: Round) -> None:
    state.supply = state.discards[:-1]
    state.discards = [state.top]
    if state.events is not None:
        state.events.append(events.Reshuffled(len(state.supply)))


def _penalize(state: Round, added: tuple[Debt, ...]) -> None:
    state.debts = state.debts + added if state.debts else added
    if state.events is not None:
        debt = added[0]
        told = events.UnderFire if debt.until_fired else common_events.penalized
        state.events.append(told(debt.seat, debt.draws))


def _lose_turn(state: Round, seat: i64) -> None:
    state.lost_turns |= 1 << seat


def _note_cards_left(state: Round, seat: i64) -> None:
    left = state.hands[seat].size
    state.uncalled = seat if left == 1 and state.edition.calls else NOBODY
    if left == 0:
        state.went_out = seat


def _end_turn(state: Round, seat: i64) -> None:
    state.turns += 1
    state.fresh = _NO_CARDS
    state.reached = state.after(seat)
    if state.lost_turns or state.went_out != NOBODY:
        _go_on(state)


def _go_on(state: Round) -> None:
    """Once the debts are paid, end the round or pass over those who owe a turn."""
    if state.went_out != NOBODY and not state.edition.last_card_penalty:
        state.debts = ()
    if state.debts:
        return
    if state.went_out != NOBODY:
        state.over = True
        state.lost_turns = 0
        return
    while state.lost_turns and state.lost_turns >> state.reached & 1:
        state.lost_turns ^= 1 << state.reached
        if state.events is not None:
            state.events.append(common_events.skipped(state.reached))
        state.reached = state.after(state.reached)
