"""A run's results are a dictionary of figures, which `--json` prints and reports and plots read.

These are the statistics and the title that they share. A figure that no game supports is None.
"""

from collections import Counter
from math import sqrt
from statistics import NormalDist
from typing import Any

Figures = dict[str, Any]

Z95 = NormalDist().inv_cdf(0.975)


def wilson_interval(wins: int, tries: int) -> tuple[float, float]:
    """The 95% interval of a rate. Unlike the normal one, it holds for few games and near 0 or 1."""
    if not tries:
        return 0.0, 1.0
    centre = (wins + Z95**2 / 2) / (tries + Z95**2)
    reach = Z95 * sqrt(wins * (tries - wins) / tries + Z95**2 / 4) / (tries + Z95**2)
    return centre - reach if wins else 0.0, centre + reach if wins < tries else 1.0


def percentile(counts: Counter[int], percent: int) -> int | None:
    """The least value that at least this share of the counted values does not pass."""
    seen, total = 0, counts.total()
    for value in sorted(counts):
        seen += counts[value]
        if seen * 100 >= total * percent:
            return value
    return None


def title_of(figures: Figures) -> str:
    options = [_option(name, value) for name, value in figures["options"].items()]
    game = figures["game"].title() + (f" ({', '.join(options)})" if options else "")
    games = f"{figures['games']:,} game{'' if figures['games'] == 1 else 's'}"
    return f"{game}, {games}, seed {figures['seed']}"


def written(value: object) -> str:
    """An option's value, as the command line takes it."""
    if isinstance(value, dict):
        return ",".join(f"{symbol}={copies}" for symbol, copies in value.items())
    return str(value)


def _option(name: str, value: object) -> str:
    return name if value is True else f"{name} {written(value)}"
