"""The tool that fits what `expert` knows of a duel, and the weights that it wrote."""

import importlib
import runpy
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest

from lastcard.bots.duel.learned import FITTED, Learned, Tells
from lastcard.bots.duel.network import COLUMNS, LANE, ROWS, UNITS, Inputs, cell_at
from lastcard.bots.duel.sorts import DRAWING, NUMBER
from lastcard.engine.editions import CLASSIC


@pytest.fixture
def tune(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return importlib.import_module("tune_duel")


def test_a_climber_raises_the_answers_that_are_pushed_and_writes_what_it_holds(tune, monkeypatch):
    learning = importlib.import_module("duel_learning")
    monkeypatch.setattr(learning, "FEWEST_READS", 1)
    network = Learned({}).habits
    climber = learning.Climber(network, 1)

    def answer(network, row):
        inputs = Inputs(network)
        inputs.add(0, row, 0)
        inputs.add(1, 0, 0)
        return inputs.output()

    for _ in range(30):
        for row in (0, 1):
            answer(network, row)
            climber.ends.append(len(network.read))
        climber.step(climber.asked(), np.array([1.0, -1.0]), 0.02)
    written = Learned({"habits": climber.text()}).habits
    assert answer(written, 0) == answer(network, 0) > 30
    assert answer(written, 1) == answer(network, 1) < -30


def test_the_fitting_runs_and_writes_what_can_be_read_back(tune, tmp_path, monkeypatch):
    monkeypatch.setattr("duel_learning.GAMES_A_STEP", 10)
    monkeypatch.setattr(tune, "READINGS", 4)
    texts = tune.learn_to_play(CLASSIC, 1) | {"tells": tune.learn_to_read(CLASSIC, 8)}
    tune.write(texts, tmp_path / "fitted.py")
    written = runpy.run_path(str(tmp_path / "fitted.py"))["FITTED"]
    assert all(texts.values())
    assert {name: " ".join(text.split()) for name, text in written.items()} == texts
    fits_in_color = cell_at(DRAWING, 2 * NUMBER + 1, 4)
    assert Tells(written["tells"]).logs[fits_in_color] < -50


@pytest.mark.parametrize("game", FITTED)
@pytest.mark.parametrize("name", ["habits", "standing"])
def test_no_position_can_overflow_a_unit(game, name):
    numbers, largest = [int(each) for each in FITTED[game][name].split()], defaultdict(int)
    for at in range(0, len(numbers), UNITS + 1):
        for unit, weight in enumerate(numbers[at + 1 : at + 1 + UNITS]):
            feature = numbers[at] // (ROWS * COLUMNS)
            largest[unit, feature] = max(largest[unit, feature], abs(weight))
    for unit in range(UNITS):
        # No feature is added more often than once for each colour.
        most = 4 * sum(weight for (each, _), weight in largest.items() if each == unit)
        assert 0 < most < 1 << LANE - 1
