"""How much each feature of a play counts. `benchmarks/tune.py` finds these by playing."""

from dataclasses import dataclass
from typing import Final, final

from lastcard.engine.editions import Edition


@final
@dataclass
class Weights:
    # Spending a card of this kind, as against a number.
    wild: float
    wild_attack: float
    attack: float
    skip: float
    discard_all: float
    # What the rest of the hand can do on top of the card.
    same_color: float
    last_of_color: float
    same_symbol: float
    shed: float
    # Between two players, a card that gives another turn: with a card to follow, or with none.
    chain: float
    chain_by_wild: float
    stranded: float
    # Stopping a player, divided by the number of cards that they hold.
    threat: float
    keep_drawn: float
    # These two need the unseen cards counted, so playouts do without them.
    block: float
    cover: float


PILE: Final = Weights(
    wild=-6.0,
    wild_attack=-6.0,
    attack=1.0,
    skip=0.0,
    discard_all=0.0,
    same_color=2.0,
    last_of_color=-0.5,
    same_symbol=0.5,
    shed=0.0,
    chain=3.0,
    chain_by_wild=-1.0,
    stranded=-3.0,
    threat=3.0,
    keep_drawn=-9.0,
    block=4.0,
    cover=8.0,
)

LAUNCHER: Final = Weights(
    wild=-6.0,
    wild_attack=-6.0,
    attack=1.0,
    skip=0.0,
    discard_all=-2.0,
    same_color=2.0,
    last_of_color=-0.5,
    same_symbol=0.5,
    shed=2.0,
    chain=3.0,
    chain_by_wild=-1.0,
    stranded=-3.0,
    threat=3.0,
    keep_drawn=-9.0,
    block=4.0,
    cover=8.0,
)


def weights_for(edition: Edition) -> Weights:
    return PILE if edition.launcher is None else LAUNCHER
