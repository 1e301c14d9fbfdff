"""The networks' files, their arithmetic, and the examples that they are fitted on."""

import numpy as np
import pytest

from lastcard.bots.dealer import CASES
from lastcard.bots.features import CELLS
from lastcard.bots.network import FINER, ONE, OUTPUTS, UNITS, ZERO, Network, network_named
from lastcard.bots.training import Examples
from lastcard.engine.chance import Chance
from lastcard.engine.options import edition_of


@pytest.mark.parametrize("name", ["junior", "classic-2", "classic", "extreme-2", "extreme"])
def test_each_file_fits_the_features(name):
    assert len(network_named(name).odds) == CASES


def test_the_packed_sums_are_those_of_a_plain_network():
    rng = np.random.default_rng(1)
    cells = rng.integers(-2 * ONE, 2 * ONE, (CELLS, UNITS))
    outputs = rng.integers(-ONE * FINER, ONE * FINER, (OUTPUTS, UNITS + 1))
    network = Network((np.append(cells, outputs) + ZERO).astype("<u2").tobytes())
    lit = rng.integers(CELLS, size=60)
    units = np.append(cells[lit].sum(axis=0).clip(0) / ONE, 1)
    said = [network.output(network.units(lit.tolist()), which) for which in range(OUTPUTS)]
    assert said == pytest.approx(outputs @ units / ONE / FINER)


def examples(seed, td_lambda):
    made = Examples(network_named("classic-2"), Chance(seed), 0.05, td_lambda)
    return made, made.play(edition_of("classic", {}), 2, False, False)


def test_a_seed_gives_the_same_examples():
    first, second, other = (examples(seed, 0.8)[0] for seed in (1, 1, 2))
    assert (first.cells, first.targets) == (second.cells, second.targets)
    assert first.cells != other.cells


def test_the_last_example_of_a_round_is_its_result():
    results = set()
    for seed in range(8):
        made, won = examples(seed, 0.8)
        # They are listed from the last.
        _, chance, own_points, points_won, _ = made.targets[:5]
        assert (chance, own_points == 0, points_won == 0) == (won, won, not won)
        results.add(won)
    assert results == {True, False}
