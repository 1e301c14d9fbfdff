"""Fit the judge's networks, and write them to `src/lastcard/bots/networks`.

    pip install . torch scipy
    python benchmarks/fit_judge.py [NETWORK ...] [--seed N] [--share 1.0]

It wants the compiled build. Each network starts from nothing, plays rounds against a mix of styles
and against itself, and learns from them as it goes.
"""

import argparse
import gc
from array import array
from collections import deque
from pathlib import Path
from random import Random
from time import process_time

import numpy as np
import torch
from scipy.sparse import block_diag, csr_array, eye_array, hstack, kron
from torch.nn.functional import binary_cross_entropy_with_logits, pad, poisson_nll_loss

from lastcard.bots.dealer import CASES
from lastcard.bots.features import CELLS, FEATURES
from lastcard.bots.network import (
    AMONG_EQUALS,
    FINER,
    ONE,
    OUTPUTS,
    OWN_POINTS,
    UNITS,
    WIN,
    ZERO,
    Network,
)
from lastcard.bots.styles import MIX
from lastcard.bots.training import Examples
from lastcard.engine.chance import Chance
from lastcard.engine.decks import copies_in
from lastcard.engine.editions import GAMES, LEVELS
from lastcard.engine.house_rules import house_rules
from lastcard.engine.options import edition_of

FOLDER = Path(__file__).parents[1] / "src/lastcard/bots/networks"
MANY = [3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6, 6, 8, 10]
# Each network's game, the numbers of seats that it meets, and how many examples it takes.
NETWORKS = {
    "extreme-2": ("extreme", [2], 22_000_000),
    "classic-2": ("classic", [2], 6_000_000),
    "extreme": ("extreme", MANY, 5_000_000),
    "classic": ("classic", MANY, 4_000_000),
    "junior": ("junior", [2, 2, 3, 4, 4], 4_000_000),
}
# The shares of the rounds with house rules, in teams, with open hands, and among equals.
VARIED, IN_TEAMS, OPEN, EQUALS = 0.15, 0.1, 0.02, 0.25
EXAMPLES_A_BATCH = 2048
BATCHES_A_TURN = 8
# An example costs far more to make than to learn from, so recent ones are used again.
REPEATS, TURNS_KEPT = 2, 30
RATE = 0.0015
DECAY = 0.05
TEMPERATURE, TD_LAMBDA = 0.05, 0.6
# How much the points count in the loss, beside the chance.
POINTS = 0.2
ROUNDS_TO_CALIBRATE, RIDGE = 20_000, 0.0001


def any_edition(game, seats, rng):
    options = {}
    if game == "junior":
        options["level"] = rng.choice([*LEVELS, "advanced"])
    if rng.random() < VARIED:
        rules = [rule.name for rule in house_rules(game) if rule.name != "teams"]
        options |= dict.fromkeys(rng.sample(rules, rng.randint(1, 3)), True)
        if game != "junior" and rng.random() < 0.3:
            options["seven_zero"] = True
        if game != "junior" and rng.random() < 0.15:
            options["deck"] = {face: 1 for face, had in copies_in(GAMES[game]).items() if not had}
    if seats >= 4 and seats % 2 == 0 and rng.random() < IN_TEAMS:
        options["teams"] = True
    return edition_of(game, options)


def sharing():
    """A cell's weights are its own plus its column's and its row's and its neighbours' rows'.

    So a cell that is seldom lit learns from those around it.
    """
    blocks = []
    for feature in FEATURES:
        rows, columns = feature.rows, feature.columns
        near = 0.5 ** abs(np.subtract.outer(range(rows), range(rows)))
        own = kron(csr_array(near * (near > 0.2)), eye_array(columns))
        by_row = kron(eye_array(rows), np.ones((columns, 1)))
        blocks.append(hstack([0.5 * own, 0.5 * by_row]))
    return csr_array(block_diag(blocks), dtype="f")


class Learner:
    def __init__(self, seed):
        torch.manual_seed(seed)
        self.sharing = sharing()
        self.shared = torch.nn.Parameter(0.04 * torch.randn(self.sharing.shape[1], UNITS))
        self.outputs = torch.nn.Linear(UNITS, OUTPUTS)
        with torch.no_grad():
            self.outputs.weight *= 0.5
        self.optimizer = torch.optim.AdamW(
            [{"params": [self.shared]}, {"params": self.outputs.parameters()}],
            eps=3e-6,
            weight_decay=DECAY,
            fused=True,
        )
        self.tallies = np.zeros((CASES, 3))

    def cells(self):
        return self.sharing @ self.shared.detach().numpy()

    def learn(self, inputs, targets, rate):
        # SciPy multiplies a sparse matrix several times as fast as PyTorch does.
        units = torch.from_numpy(inputs @ self.cells()).requires_grad_()
        said, (equals, chance), points = self.outputs(units.relu()), targets.T[:2], targets[:, 2:]
        log_odds = said[:, WIN] + equals * said[:, AMONG_EQUALS]
        misses = poisson_nll_loss(said[:, OWN_POINTS:], points.clamp(0, 8), reduction="none")
        loss = binary_cross_entropy_with_logits(log_odds, chance)
        loss += POINTS * (misses.sum(axis=1) * (1 - equals)).mean()
        self.optimizer.zero_grad()
        loss.backward()
        self.shared.grad = torch.from_numpy(self.sharing.T @ (inputs.T @ units.grad.numpy()))
        for group, share in zip(self.optimizer.param_groups, (1.0, 0.25), strict=True):
            group["lr"] = share * rate
        self.optimizer.step()

    def stored(self):
        outputs = torch.column_stack([self.outputs.weight, self.outputs.bias]).detach().numpy()
        held, expected, cards = (self.tallies + np.array([2, 2, 10])).T
        odds = (held / (cards - held) * (cards - expected) / expected).clip(0.01, 50)
        numbers = np.concatenate([self.cells().ravel(), FINER * outputs.ravel(), odds])
        return as_file(numbers)


def as_file(numbers):
    return (np.rint(ONE * numbers) + ZERO).astype("<u2").tobytes()


def batches_of(examples, shuffler):
    cells = np.frombuffer(array("i", examples.cells), np.intc)
    layout = np.ones(len(cells), "f"), cells, np.array(examples.ends, np.intc)
    inputs = csr_array(layout, (len(examples.ends) - 1, CELLS))
    targets = np.array(examples.targets, "f").reshape(inputs.shape[0], -1)
    batches = np.array_split(shuffler.permutation(len(targets)), BATCHES_A_TURN)
    return [(inputs[batch], torch.from_numpy(targets[batch])) for batch in batches]


def fit(name, seed, share):
    game, tables, wanted = NETWORKS[name]
    learner, rng, chance = Learner(seed), Random(seed), Chance(f"fit {name} {seed}")
    shuffler, size = np.random.default_rng(seed), EXAMPLES_A_BATCH * BATCHES_A_TURN
    turns, results = max(int(share * wanted / size), 1), []
    kept = deque(maxlen=TURNS_KEPT * BATCHES_A_TURN)
    for turn in range(turns):
        left = 1 - turn / turns
        examples = Examples(
            Network(learner.stored()), chance, TEMPERATURE * (0.4 + left), TD_LAMBDA
        )
        while len(examples.ends) < size:
            seats = rng.choice(tables)
            edition, equals = any_edition(game, seats, rng), rng.random() < EQUALS / seats
            won = examples.play(edition, seats, equals, rng.random() < OPEN)
            if not equals and not edition.teams:
                results.append(won * seats)
        learner.tallies = 0.995 * learner.tallies + np.reshape(examples.tallies, (CASES, 3))
        new = batches_of(examples, shuffler)
        kept += new
        for batch in new + rng.choices(kept, k=REPEATS * len(new)):
            learner.learn(*batch, RATE * left)
        if (turn + 1) % max(turns // 10, 1) == 0:
            progress = f"{name}: {(turn + 1) * size:,} examples, {process_time():.0f} s"
            print(f"{progress}, {np.mean(results):.3f} times a fair share of wins", flush=True)
            results = []
    return learner.stored()


def calibrated(stored, name, seed):
    """The file with its output for equal players fitted again, on how their rounds really end.

    Learning from its own later opinions, and from trial moves, leaves a network too hopeful. Each
    table has one style from the usual mix, since people don't draw as often as the judge does.
    """
    game, tables, _ = NETWORKS[name]
    network, rng, chance = Network(stored), Random(seed), Chance(f"calibrate {name} {seed}")
    numbers = (np.frombuffer(stored, "<u2") - np.float32(ZERO)) / ONE
    cells, rest = np.split(numbers, [CELLS * UNITS])
    outputs = rest[: OUTPUTS * (UNITS + 1)].reshape(OUTPUTS, -1)
    units, results = [], []
    for _ in range(ROUNDS_TO_CALIBRATE // 100):
        examples = Examples(network, chance, 0.0, 1.0)
        for seats in rng.choices(tables, k=100):
            examples.play(any_edition(game, seats, rng), seats, True, False, rng.choice(MIX))
        inputs, targets = batches_of(examples, np.random.default_rng(seed))[0]
        units.append(torch.from_numpy(inputs @ cells.reshape(CELLS, UNITS)).relu())
        results.append(targets[:, 1])
    units, results = pad(torch.cat(units), (0, 1), value=1.0), torch.cat(results)
    usual = units @ torch.from_numpy(outputs[WIN] / FINER)
    shift = torch.zeros(UNITS + 1, requires_grad=True)
    optimizer = torch.optim.LBFGS([shift], max_iter=100, line_search_fn="strong_wolfe")

    def loss():
        optimizer.zero_grad()
        total = binary_cross_entropy_with_logits(usual + units @ shift, results)
        total += RIDGE * shift[:UNITS].square().sum()
        total.backward()
        return total

    optimizer.step(loss)
    outputs[AMONG_EQUALS] = FINER * shift.detach().numpy()
    return as_file(numbers)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("networks", nargs="*", default=list(NETWORKS), help=", ".join(NETWORKS))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of examples")
    parser.add_argument("--to", type=Path, default=FOLDER)
    asked = parser.parse_args()
    torch.set_num_threads(1)
    # Or each collection would go through all of PyTorch's objects.
    gc.freeze()
    for name in asked.networks:
        stored = calibrated(fit(name, asked.seed, asked.share), name, asked.seed)
        (asked.to / f"{name}.bin").write_bytes(stored)


if __name__ == "__main__":
    main()
