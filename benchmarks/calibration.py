"""Whether the judge's chances come true, among equal players. It wants the compiled build.

    python benchmarks/calibration.py [TABLE ...] [--bot NAME] [--games N] [--budget N]

For each fifth of the range, it gives the mean chance, and how many points more often the game was
won, with a 95% interval that allows for the positions of one game sharing its result.
"""

import argparse
from random import Random

import numpy as np

import lastcard
from lastcard.bots.judge import Judge
from lastcard.engine.chance import Chance
from strength import TABLES, bot_named

USUAL = [table for table in TABLES if table[-1] in "24"]
ONE_MOVE_IN = 4


def by_fifth(table, asked, seed):
    """For one game: the positions, the sum of their chances, and those of them that were won."""
    name, seats, options = TABLES[table]
    game, bot = lastcard.new_game(name, seats, seed=seed, **options), bot_named(asked.bot, seed, 0)
    rng, chance, said = Random(f"watch {seed}"), Chance(f"judge {seed}"), []
    while not game.over:
        if game.round_over:
            game.deal()
            continue
        view = game.view(game.to_move)
        move = bot.choose(view)
        if view.caller is None and rng.randrange(ONE_MOVE_IN) == 0:
            judge = Judge(view, chance)
            judge.play_out([move], asked.budget)
            said.append((view.seat, judge.estimate(move).chance))
        game.play_quietly(view.seat, move)
    sums = np.zeros((3, 5))
    for seat, estimate in said:
        sums[:, min(int(5 * estimate), 4)] += 1, estimate, seat in game.winners
    return sums


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tables", nargs="*", default=USUAL, help=", ".join(TABLES))
    parser.add_argument("--bot", default="sharp", help="in every seat")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--budget", type=int, default=0, help="playouts for each chance")
    parser.add_argument("--seed", type=int, default=1, help="that of the first game")
    asked = parser.parse_args()
    for table in asked.tables:
        seeds = range(asked.seed, asked.seed + asked.games)
        counts, chances, wins = np.stack([by_fifth(table, asked, seed) for seed in seeds], axis=1)
        total = counts.sum(axis=0).clip(1)
        means, gaps = chances.sum(axis=0) / total, (wins - chances).sum(axis=0) / total
        errors = np.sqrt(((wins - chances - gaps * counts) ** 2).sum(axis=0)) / total
        fifths = zip(means, 100 * gaps, 196 * errors, strict=True)
        cells = [f"{mean:.0%}: {gap:+.1f} ± {error:.1f}" for mean, gap, error in fifths]
        print(f"{table}, {asked.games} games of {asked.bot}", *cells, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
