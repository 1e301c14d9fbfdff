"""A network with one hidden layer of rectified units, and its file of weights.

Its input is a list of cells, each of which adds a weight to every unit. A cell's weights are
packed into one long integer, so that one addition serves all the units, even in plain Python.
The sums are whole numbers, so every build and platform agrees on them.
"""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from struct import unpack_from
from typing import Final, final

from lastcard.bots.features import CELLS
from lastcard.engine.compiling import i64
from lastcard.engine.editions import Edition, Scoring

UNITS: Final = 64
# A weight is stored in two bytes, lowest first, as `ZERO` plus so many parts of `ONE`.
ONE: Final = 256
ZERO: Final = 0x8000

# The outputs. The log-odds that the seat's side wins the round against the opponents of
# training, and what to add to them at a table where all play alike.
WIN: Final = 0
AMONG_EQUALS: Final = 1
# The logs of the mean points, in hundreds, that will be left: in the side's own hands, in the
# others' when it wins, and in the other losers' when it loses.
OWN_POINTS: Final = 2
POINTS_WON: Final = 3
OTHER_POINTS: Final = 4
OUTPUTS: Final = 5
# The outputs' weights are this many times as fine as the cells'.
FINER: Final = 16

_ROW: Final = 2 * UNITS


@final
class Network:
    def __init__(self, data: bytes) -> None:
        """The cells' weights, each output's with its bias last, and then the dealer's odds."""
        self._zeros: Final = int.from_bytes(ZERO.to_bytes(2, "little") * UNITS, "little")
        # A bit above the units keeps each of these positive, which makes adding them quicker.
        self._cells: Final = [
            int.from_bytes(data[at : at + _ROW] + b"\1", "little") - self._zeros
            for at in range(0, CELLS * _ROW, _ROW)
        ]
        stored = unpack_from(f"<{len(data) // 2 - CELLS * UNITS}H", data, CELLS * _ROW)
        rest: list[int] = [number - ZERO for number in stored]
        width = UNITS + 1
        self._outputs: Final = [rest[at * width : at * width + width] for at in range(OUTPUTS)]
        self.odds: Final = [number / ONE for number in rest[OUTPUTS * width :]]

    def units(self, cells: list[int]) -> bytes:
        total = self._zeros
        for cell in cells:
            total += self._cells[cell]
        return total.to_bytes(_ROW + 1, "little")

    def output(self, units: bytes, which: int) -> float:
        weights = self._outputs[which]
        total: i64 = ONE * weights[UNITS]
        unit: i64 = 0
        while unit < UNITS:
            high: i64 = units[2 * unit + 1]
            low: i64 = units[2 * unit]
            weight: i64 = weights[unit]
            # The top bit is set where the unit is on. A branch would be mispredicted.
            total += (high >> 7) * (high - 0x80 << 8 | low) * weight
            unit += 1
        whole: int = total
        return whole / (ONE * ONE * FINER)


def network_name(edition: Edition, seats: int) -> str:
    if edition.scoring is Scoring.NONE:
        return "junior"
    game = "classic" if edition.launcher is None else "extreme"
    return f"{game}-2" if seats == 2 else game


@cache
def network_named(name: str) -> Network:
    return Network(files("lastcard.bots").joinpath("networks").joinpath(f"{name}.bin").read_bytes())
