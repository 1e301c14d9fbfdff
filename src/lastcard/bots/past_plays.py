"""How well a guess at a hand explains the cards that its player has just chosen to play.

Whoever put down a number while an opponent was about to go out probably had no Skip that fitted.
The player may follow `sharp`'s ratings to the letter, or only roughly, and the plays decide which.
"""

from __future__ import annotations

from math import exp
from typing import Final, final

from lastcard.bots.beliefs import Beliefs
from lastcard.bots.choices import best_place
from lastcard.bots.clues import MOVES_REMEMBERED, directions_after, lacked_after
from lastcard.bots.sharp import ratings
from lastcard.bots.tactics import Outlook
from lastcard.bots.weights import weights_for
from lastcard.engine.cards import Card
from lastcard.engine.chance import Chance
from lastcard.engine.editions import Edition
from lastcard.engine.hands import EMPTY, Hand
from lastcard.engine.history import Action
from lastcard.engine.legal import turn_moves
from lastcard.engine.moves import DRAW
from lastcard.engine.round import Round
from lastcard.engine.view import View

_MOST_PLAYS: Final = 8
# A larger hand takes long to rate, and a choice says little about it.
_LARGEST_HAND: Final = 8
# How likely a player who goes by the letter is to pass over the best move.
_SLIP: Final = 0.04
# For a rough player, the log of a move's odds falls by this for each point that it is behind.
_PER_POINT: Final = 0.4
# The share of a rough player's moves that are made at random.
_CARELESS: Final = 0.25


@final
class _Choice:
    """The table as it stood when a card was chosen from the whole hand."""

    def __init__(
        self, edition: Edition, action: Action, hidden: Hand, lacked: list[list[int]], way: int
    ) -> None:
        state = Round(None, edition, [EMPTY] * len(lacked), [], [], Chance(0))
        state.top, state.color, state.direction = action.top, action.color, way
        state.reached = action.seat
        self._action: Final = action
        self._state: Final = state
        self._hidden: Final = hidden
        self._lacked: Final = lacked
        self._counts: Final = [len(each) for each in lacked]

    def likelihoods(self, hand: Hand) -> tuple[float, float]:
        """Of the move that was made, by the letter and roughly."""
        state, seat, made = self._state, self._action.seat, self._action.move
        state.hands[seat] = hand
        moves = turn_moves(state, seat)
        if made not in moves:
            return 0.0, 0.0
        if len(moves) == 1:
            return 1.0, 1.0
        outlook = Outlook(state.edition, state, seat, hand, self._counts)
        beliefs = Beliefs(self._hidden, hand, self._lacked, None)
        scores = ratings(outlook, moves, beliefs, weights_for(state.edition), 0.0)
        place, best = moves.index(made), best_place(scores)
        odds = 0.0
        for score in scores:
            odds += exp(_PER_POINT * (score - scores[best]))
        roughly = exp(_PER_POINT * (scores[place] - scores[best])) / odds
        roughly += _CARELESS * (1.0 / float(len(moves)) - roughly)
        return 1.0 if place == best else _SLIP, roughly


@final
class PastPlay:
    def __init__(self, cards: tuple[Card, ...], choice: _Choice | None) -> None:
        self.cards: Final = cards
        self.choice: Final = choice


def past_plays(view: View, hidden: Hand) -> list[list[PastPlay]]:
    """By seat, from the latest, its plays since it last drew. `hidden` is all but the discards."""
    edition, counts, discards = view.edition, list(view.counts), list(view.discards)
    plays: list[list[PastPlay]] = [[] for _ in counts]
    seats = {s for s in range(len(counts)) if s != view.seat and counts[s] <= _LARGEST_HAND}
    actions = view.recent(MOVES_REMEMBERED)
    directions = directions_after(view, actions)
    for place in range(len(actions) - 1, -1, -1):
        action = actions[place]
        seat, card = action.seat, action.move.card
        counts[seat] -= action.change
        if card is None:
            if action.change:
                seats.discard(seat)
            continue
        # Earlier discards may have been shuffled back in.
        if not seats or edition.power(card).moves_hands or len(discards) <= -action.change:
            break
        cards = tuple([discards.pop() for _ in range(-action.change)])
        hidden = hidden.plus_all(cards)
        if seat in seats and len(plays[seat]) < _MOST_PLAYS:
            choice = None
            if _is_free(edition, action, card, actions[place - 1] if place else None):
                lacked = lacked_after(edition, actions[:place], directions, counts, seat)
                way = -directions[place] if edition.power(card).reverses else directions[place]
                choice = _Choice(edition, action, hidden, lacked, way)
            plays[seat].append(PastPlay(cards, choice))
    return [each if any([play.choice for play in each]) else [] for each in plays]  # noqa: C419


def _is_free(edition: Edition, action: Action, card: Card, before: Action | None) -> bool:
    if before is not None and before.seat == action.seat and before.move is DRAW:
        return False
    may_be_jump = edition.jump_in and card is action.top
    # How often people bluff is learned with the tells, and `sharp` is no guide to it.
    return not (action.penalty or may_be_jump or edition.power(card).may_be_bluff)


def likelihood(plays: list[PastPlay], hand: Hand, least: float) -> float:
    """That a hand that is now this one made these plays, up to 1; or 0 if it is below `least`."""
    to_the_letter = roughly = 1.0
    for play in plays:
        hand = hand.plus_all(play.cards)
        if play.choice is not None:
            first, second = play.choice.likelihoods(hand)
            to_the_letter, roughly = to_the_letter * first, roughly * second
            if to_the_letter + roughly < least:
                return 0.0
    return min(to_the_letter + roughly, 1.0)
