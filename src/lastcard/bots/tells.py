"""What a seat's choices suggest about its hand. Unlike `clues`, none of it is certain.

Whoever draws probably had nothing to play, and whoever names red probably holds some. How much
each sign means is learned, by the network and for the dealer.
"""

from __future__ import annotations

from typing import Final, final

from lastcard.bots.clues import directions_after
from lastcard.engine.cards import COLOR_TRAITS, WILD_TRAITS, Card, Color, color_place, color_trait
from lastcard.engine.compiling import i64
from lastcard.engine.editions import AfterDraw, Edition
from lastcard.engine.forecast import hands_after
from lastcard.engine.moves import DRAW, PASS, Move
from lastcard.engine.view import View

NO_SIGN: Final = 0
LACKED: Final = 1
# It played a card that is honest only from a hand without the colour.
CLAIMED_TO_LACK: Final = 2
LEFT: Final = 3
FOLLOWED: Final = 4
TURNED_TO: Final = 5
KEPT_TO: Final = 6
NAMED: Final = 7
SIGNS: Final = 8

# A suit is a colour's place, or this for the wild cards.
WILDS: Final = 4
SUITS: Final = 5

_MOVES_REMEMBERED: Final = 80
# With this many new cards, playing a colour that was lacked says more than the lack did.
_STALE: Final = 3


@final
class Tells:
    def __init__(self, signs: list[int], gained: list[int]) -> None:
        # By suit, the latest sign and how many cards the hand has gained since.
        self.signs: Final = signs
        self.gained: Final = gained
        # The traits of the symbols that it seems to lack.
        self.lacks: i64 = 0
        self.just_drew = False

    def copy(self) -> Tells:
        twin = Tells(self.signs.copy(), self.gained.copy())
        twin.lacks, twin.just_drew = self.lacks, self.just_drew
        return twin

    def may_hold(self, suit: i64, size: i64) -> i64:
        """How many of the hand's cards came since it last lacked the suit."""
        gained: i64 = self.gained[suit]
        return gained if self.signs[suit] == LACKED and gained < size else size

    def note(self, edition: Edition, move: Move, wanted: i64, penalty: bool, change: i64) -> None:
        """The move was made with the traits `wanted` in play, and changed the hand's size so."""
        card, color = move.card, color_place(wanted & COLOR_TRAITS)
        just_drew, self.just_drew = self.just_drew, False
        if move is DRAW:
            self._note_draw(edition, wanted, penalty, change)
        elif move is PASS:
            self._sign(color, LACKED)
        elif card is not None:
            if just_drew:
                self._gain(-1)
            self._note_play(edition, move, card, color, not penalty and not just_drew)

    def _note_draw(self, edition: Edition, wanted: i64, penalty: bool, change: i64) -> None:
        color = color_place(wanted & COLOR_TRAITS)
        if change:
            self.lacks = 0
        if not penalty:
            self._sign(color, LACKED)
            self._sign(WILDS, LACKED)
            if change <= 1:
                self.lacks |= wanted & ~COLOR_TRAITS
        self._gain(change)
        if change and not penalty:
            if edition.after_draw is AfterDraw.MUST_PLAY or edition.draw_to_match:
                self.gained[color] = self.gained[WILDS] = 0
            else:
                self.just_drew = edition.after_draw is AfterDraw.PLAY_OR_PASS

    def _note_play(self, edition: Edition, move: Move, card: Card, color: i64, free: bool) -> None:
        """A `free` play was chosen from the whole hand."""
        power, chosen = edition.power(card), color_place(move.traits & COLOR_TRAITS)
        if card.color is None:
            if power.may_be_bluff:
                self._sign(color, CLAIMED_TO_LACK)
            elif free:
                # In Extreme a Wild usually proves the lack, so that sign would say too much.
                is_relaxed = edition.launcher is not None and not power.needs_no_color
                self._sign(color, LEFT if power.draws or is_relaxed else LACKED)
            self._sign(chosen, NAMED)
            self.signs[WILDS] = FOLLOWED
        elif power.sheds:
            self._sign(chosen, LACKED)
        elif free:
            if chosen != color and self.may_hold(color, _STALE) > 1:
                self._sign(color, LEFT)
            last, gained = self.signs[chosen], self.gained[chosen]
            if last == LACKED and gained < _STALE:
                self.gained[chosen] = max(gained - 1, 0)
            elif last == NAMED:
                self._sign(chosen, KEPT_TO)
            else:
                self._sign(chosen, FOLLOWED if chosen == color else TURNED_TO)

    def _sign(self, suit: i64, sign: int) -> None:
        self.signs[suit], self.gained[suit] = sign, 0

    def _gain(self, cards: i64) -> None:
        if cards:
            for suit in range(SUITS):
                gained: i64 = self.gained[suit]
                self.gained[suit] = max(gained + cards, i64(0))


def no_tells(edition: Edition, seats: int) -> list[Tells]:
    return [Tells([NO_SIGN] * SUITS, [edition.hand_size] * SUITS) for _ in range(seats)]


def tells_of(view: View) -> list[Tells]:
    """By seat. They follow a hand that moves."""
    edition, actions = view.edition, view.recent(_MOVES_REMEMBERED)
    tells = no_tells(edition, len(view.scores))
    for action, direction in zip(actions, directions_after(view, actions), strict=True):
        move, wanted = action.move, in_play(action.top, action.color)
        tells[action.seat].note(edition, move, wanted, action.penalty, action.change)
        if move.card is not None and edition.power(move.card).moves_hands:
            power = edition.power(move.card)
            tells = hands_after(tells, power, action.seat, move.target, direction)
    return tells


def in_play(top: Card, color: Color | None) -> i64:
    """The traits of the symbol and the colour to follow."""
    return (top.traits & ~COLOR_TRAITS & ~WILD_TRAITS) | color_trait(color)
