"""How much each feature of a play or a hand counts. `benchmarks/tune.py` fits these."""

from dataclasses import dataclass
from typing import Final, final

from lastcard.engine.editions import Edition


@final
@dataclass
class Weights:
    """What each feature of a play adds to the chance of winning, in points of per cent."""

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
    # The chance that the next player can't answer, and the change in how many cards the hand
    # matches: a narrow hand does better. Both need cards counted, so playouts do without them.
    block: float
    cover: float


@final
@dataclass
class Worth:
    """What each feature of a hand adds to the log-odds that its holder wins."""

    log_size: float
    over_size: float
    has_turn: float
    colors: float
    # For each card of the kind, divided by the square root of the hand's size.
    wild: float
    wild_attack: float
    attack: float
    skip: float
    discard_all: float


PILE: Final = Weights(
    wild=-16.1,
    wild_attack=-18.4,
    attack=-1.1,
    skip=-2.6,
    discard_all=0.0,
    same_color=12.4,
    last_of_color=-2.9,
    same_symbol=-3.0,
    shed=0.0,
    chain=2.0,
    chain_by_wild=-1.3,
    stranded=0.1,
    threat=17.9,
    block=12.5,
    cover=-41.4,
)

LAUNCHER: Final = Weights(
    wild=-8.6,
    wild_attack=-8.1,
    attack=-1.0,
    skip=-2.0,
    discard_all=-1.9,
    same_color=6.2,
    last_of_color=-2.0,
    same_symbol=-0.2,
    shed=0.8,
    chain=0.6,
    chain_by_wild=-3.8,
    stranded=-2.4,
    threat=14.9,
    block=5.1,
    cover=-36.7,
)

PILE_WORTH: Final = Worth(
    log_size=-0.367,
    over_size=0.56,
    has_turn=0.077,
    colors=-0.205,
    wild=1.716,
    wild_attack=2.603,
    attack=0.521,
    skip=0.283,
    discard_all=0.0,
)

LAUNCHER_WORTH: Final = Worth(
    log_size=-0.317,
    over_size=0.69,
    has_turn=0.052,
    colors=-0.029,
    wild=0.878,
    wild_attack=1.431,
    attack=0.256,
    skip=0.151,
    discard_all=0.468,
)


def worth_for(edition: Edition) -> Worth:
    return PILE_WORTH if edition.launcher is None else LAUNCHER_WORTH


def weights_for(edition: Edition) -> Weights:
    return PILE if edition.launcher is None else LAUNCHER
