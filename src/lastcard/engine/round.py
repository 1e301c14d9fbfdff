"""The state of one round. `legal` says what may be done to it, and `effects` does it.

Invariants: every card of the deck is in exactly one of the hands, the supply and the discards;
debts are paid from the front before play goes on; until `over`, `mover()` has a legal move.
"""

from __future__ import annotations

from typing import Final, final

from lastcard.engine.cards import Card, Color
from lastcard.engine.chance import Chance
from lastcard.engine.debts import Debt
from lastcard.engine.editions import Edition
from lastcard.engine.events import Event
from lastcard.engine.moves import Move, ways_to_play

NOBODY: Final = -1


@final
class Round:
    def __init__(
        self,
        edition: Edition,
        hands: list[list[Card]],
        supply: list[Card],
        discards: list[Card],
        turn: int,
        chance: Chance,
    ) -> None:
        self.edition: Final = edition
        self.seats: Final = len(hands)
        self.ways_to_play: Final[list[list[tuple[Move, ...]]]] = ways_to_play(
            len(hands), edition.seven_zero
        )
        self.chance = chance
        self.hands = hands
        self.supply = supply
        # Views share this list, so it only ever grows; a reshuffle starts a new one.
        self.discards = discards
        self.top = discards[-1]
        # None only while an opening wild card waits for its colour.
        self.color: Color | None = self.top.color
        self.direction = 1
        # The seat that play has reached. Debts come first: see `mover`.
        self.turn = turn
        # Cards drawn on this turn that may still be played.
        self.fresh: tuple[Card, ...] = ()
        self.drawing_to_match = False
        self.debts: tuple[Debt, ...] = ()
        # One bit a seat, so that nobody can owe more than one turn.
        self.lost_turns = 0
        # The seat that has one card and has not called.
        self.caller = NOBODY
        self.bluffed = False
        self.duds = 0
        self.winner = NOBODY
        self.over = False
        # None in playouts and simulation, which have no use for events.
        self.events: list[Event] | None = None

    def mover(self) -> int:
        """The seat that must move for the round to go on."""
        if self.over:
            return NOBODY
        return self.debts[0].seat if self.debts else self.turn

    def after(self, seat: int) -> int:
        seat += self.direction
        if seat == self.seats:
            return 0
        return self.seats - 1 if seat < 0 else seat

    def copy(self, chance: Chance) -> Round:
        hands = [hand.copy() for hand in self.hands]
        twin = Round(
            self.edition, hands, self.supply.copy(), self.discards.copy(), self.turn, chance
        )
        twin.color = self.color
        twin.direction = self.direction
        twin.fresh = self.fresh
        twin.drawing_to_match = self.drawing_to_match
        twin.debts = self.debts
        twin.lost_turns = self.lost_turns
        twin.caller = self.caller
        twin.bluffed = self.bluffed
        twin.duds = self.duds
        twin.winner = self.winner
        twin.over = self.over
        return twin
