"""Steps a second of the four environments, each batch beside the same tables stepped one by one.

    pip install ".[env]"
    python benchmarks/stepping.py

Every contestant takes the first legal action, by `argmax` of the mask, for as many steps from the
same seeds. They take turns, and each is timed by CPU time, picking included. A step is one action
of the caller's, and the steps on which a batch only begins a new episode are not counted. Against
`random`, a step includes the opponent's moves, so those contestants are compared only with each
other.
"""

from statistics import median
from time import process_time

import numpy as np

from lastcard import new_bot
from lastcard.env import env, self_play_env, single_env, vector_env

GAMES = {"junior": {"level": "advanced"}, "extreme": {}, "classic": {}}
RUNS = 9
STEPS = 200
TABLES = 256
# One by one, a few of the tables are enough.
SINGLE_TABLES = 16
PAIRS = [
    ("`self_play_env`", "`env`"),
    ("`vector_env`", "`env` against `random`"),
    ("`vector_env`", "`single_env`"),
]


def step_every_seat(table, seed):
    table.reset(seed=seed)
    start, steps = process_time(), 0
    while steps < STEPS:
        seen, _, over, cut, _ = table.last()
        if over or cut:
            table.reset()
        else:
            table.step(seen["action_mask"].argmax())
            steps += 1
    return process_time() - start


def step_against_random(table, seed):
    """Only the learner's observations are made, as in `vector_env`."""
    table.reset(seed=seed)
    learner = table.agents[seed % 2]
    choose, view, action_of = new_bot("random", seed=seed).choose, table.view, table.action_of
    start, steps = process_time(), 0
    while steps < STEPS:
        agent = table.agent_selection
        if table.terminations[agent] or table.truncations[agent]:
            table.reset()
        elif agent == learner:
            table.step(table.observe(agent)["action_mask"].argmax())
            steps += 1
        else:
            table.step(action_of(agent, choose(view(agent))))
    return process_time() - start


def step_one_seat(table, seed):
    _, info = table.reset(seed=seed)
    start = process_time()
    for _ in range(STEPS):
        _, _, over, cut, info = table.step(info["action_mask"].argmax())
        if over or cut:
            _, info = table.reset()
    return process_time() - start


def one_by_one(stepping, table):
    return SINGLE_TABLES * STEPS / sum(stepping(table, seed) for seed in range(SINGLE_TABLES))


def batched(tables):
    tables.reset(seed=0)
    start, steps = process_time(), 0
    for _ in range(STEPS):
        _, _, over, cut, _ = tables.step(tables.action_masks().argmax(axis=1))
        steps += TABLES - np.count_nonzero(over | cut)
    return steps / (process_time() - start)


def rates(game, options):
    return {
        "`env`": one_by_one(step_every_seat, env(game, **options)),
        "`self_play_env`": batched(self_play_env(game, TABLES, **options)),
        "`env` against `random`": one_by_one(step_against_random, env(game, **options)),
        "`single_env`": one_by_one(step_one_seat, single_env(game, **options)),
        "`vector_env`": batched(vector_env(game, TABLES, **options)),
    }


def main():
    runs = [[rates(game, options) for _ in range(RUNS)] for game, options in GAMES.items()]
    print("| Steps a second |", " | ".join(GAMES), "|")
    for name in runs[0][0]:
        medians = [median(run[name] for run in game) for game in runs]
        print(f"| {name} |", " | ".join(f"{round(rate, -3):,.0f}" for rate in medians), "|")
    for batch, one in PAIRS:
        medians = [median(run[batch] / run[one] for run in game) for game in runs]
        print(f"| {batch}, times {one} |", " | ".join(f"{gain:.1f}" for gain in medians), "|")


if __name__ == "__main__":
    main()
