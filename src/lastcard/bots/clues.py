"""What the public history gives away about the other hands.

Each hidden card is described by the traits (colours and symbols) that it cannot have. A clue holds
for the whole hand at the time, so an older card always has all the clues of a newer one.
"""

from __future__ import annotations

from typing import Final, final

from lastcard.engine.cards import COLOR_TRAITS, Card, color_trait
from lastcard.engine.editions import AfterDraw, Edition
from lastcard.engine.forecast import hands_after
from lastcard.engine.history import Action
from lastcard.engine.legal import matching_traits
from lastcard.engine.moves import CATCH, DRAW, UNO
from lastcard.engine.view import View

# Clues fade as cards are drawn, and a round can run to thousands of moves.
MOVES_REMEMBERED: Final = 60


@final
class _Hand:
    def __init__(self) -> None:
        # Of any cards held since before the moves remembered, and of those drawn since, in order.
        self.old_lack = 0
        self.drawn_lack: list[int] = []

    def has_none_of(self, traits: int) -> None:
        self.old_lack |= traits
        for place in range(len(self.drawn_lack)):
            self.drawn_lack[place] |= traits

    def lose(self, traits: int) -> None:
        """Take the card to be the oldest that it could be, which claims the least of the rest."""
        if self.old_lack & traits:
            for place in range(len(self.drawn_lack)):
                if not self.drawn_lack[place] & traits:
                    self.drawn_lack.pop(place)
                    return

    def newest(self, count: int) -> list[int]:
        older = count - len(self.drawn_lack)
        return [self.old_lack] * older + self.drawn_lack[max(0, -older) :]


def traits_lacked(view: View) -> list[list[int]]:
    """By seat, for each card from the oldest, the traits that it certainly does not have."""
    actions = view.recent(MOVES_REMEMBERED)
    directions = directions_after(view, actions)
    return lacked_after(view.edition, actions, directions, list(view.counts), view.turn)


def lacked_after(
    edition: Edition,
    actions: list[Action],
    directions: list[int],
    counts: list[int],
    turn: int | None,
) -> list[list[int]]:
    """As `traits_lacked`, when these moves had left the hands with these `counts`."""
    hands = [_Hand() for _ in counts]
    draw: Action | None = None
    for action, direction in zip(actions, directions, strict=False):
        move, hand = action.move, hands[action.seat]
        if move is UNO or move is CATCH:
            continue
        card = move.card
        plays_fresh = draw is not None and draw.seat == action.seat and card is not None
        if draw is not None and not plays_fresh:
            _note_unplayed(edition, hands[draw.seat], draw)
        draw = None
        if move is DRAW:
            if not action.penalty:
                if edition.must_play:
                    hand.has_none_of(matching_traits(action.top, action.color))
                if action.change and edition.after_draw is not AfterDraw.TURN_ENDS:
                    draw = action
            hand.drawn_lack.extend([0] * action.change)
        elif card is not None:
            _note_play(edition, hand, action, card)
            power = edition.power(card)
            if power.moves_hands:
                hands = hands_after(hands, power, action.seat, move.target, direction)
    if draw is not None and turn != draw.seat:
        _note_unplayed(edition, hands[draw.seat], draw)
    return [hands[seat].newest(counts[seat]) for seat in range(len(hands))]


def directions_after(view: View, actions: list[Action]) -> list[int]:
    """The direction of play after each of the view's latest moves."""
    directions, direction = [], int(view.direction)
    for action in reversed(actions):
        directions.append(direction)
        card = action.move.card
        if card is not None and view.edition.power(card).reverses:
            direction = -direction
    return directions[::-1]


def _note_unplayed(edition: Edition, hand: _Hand, draw: Action) -> None:
    """In Junior, a drawn card that was not played at once could not be."""
    if edition.must_play and edition.after_draw is AfterDraw.MUST_PLAY:
        hand.has_none_of(matching_traits(draw.top, draw.color))


def _note_play(edition: Edition, hand: _Hand, action: Action, card: Card) -> None:
    hand.lose(card.traits)
    power = edition.power(card)
    if power.needs_no_color:
        hand.has_none_of(color_trait(action.color))
    if power.sheds:
        for _ in range(-action.change - 1):
            hand.lose(card.traits & COLOR_TRAITS)
        hand.has_none_of(card.traits & COLOR_TRAITS)
