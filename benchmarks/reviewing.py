"""How far a review can be trusted, and how long it takes. Run it on the compiled build.

python benchmarks/reviewing.py [calibration] [blame] [time]
"""

import random
import sys
from collections import Counter
from math import sqrt
from statistics import fmean, median, quantiles
from time import process_time

import lastcard
from lastcard.engine.chance import Chance
from lastcard.engine.moves import UNO
from lastcard.review.estimates import Trials
from lastcard.review.judging import options
from lastcard.review.record import BUDGET, Review
from lastcard.review.results import Decision

GAMES = {"junior": {"level": "advanced"}, "extreme": {}, "classic": {}}
CALIBRATION_GAMES = 1000
SAMPLED = {"junior": 0.1, "extreme": 0.02, "classic": 0.04}
BLAME_GAMES = 16
TIMED_GAMES = 9


def play(game, bots):
    """Plays the game to its end, and returns each move with the view that it was made from."""
    made = []
    while not game.over:
        view = game.view(game.to_move)
        move = bots[view.seat].choose(view)
        made.append((view, move))
        game.play(view.seat, move)
    return made


def played(name, bots, seed):
    game = lastcard.new_game(name, len(bots), seed=seed, **GAMES[name])
    return game, play(game, [lastcard.new_bot(bot, seed=seed) for bot in bots])


def calibration():
    """A thin sample of many rounds' decisions, since those of one round share their outcome.

    Each is taken by its own lot. One a round would favour short rounds, in which the leader won.
    """
    print("| Game | Fifth | Decisions | Chance given | Won |")
    everything = []
    for name, share in SAMPLED.items():
        pairs, lots = [], random.Random(name)
        for seed in range(CALIBRATION_GAMES):
            game, made = played(name, ["sharp"] * (2, 2, 2, 4)[seed % 4], seed)
            for place, (view, move) in enumerate(made):
                if lots.random() < share and move is not UNO and len(options(view)) > 1:
                    trials = Trials(view, Chance(f"{seed} {place}"))
                    chance = fmean(trials.outcomes([move])[0] for _ in range(BUDGET))
                    pairs.append((chance, view.seat in game.winners))
        print_fifths(name, pairs)
        everything += pairs
    print_fifths("all", everything)


def print_fifths(name, pairs):
    for fifth in range(5):
        inside = [pair for pair in pairs if min(int(pair[0] * 5), 4) == fifth]
        given, won = map(fmean, zip(*inside, strict=True))
        margin = 196 * sqrt(won * (1 - won) / len(inside))
        figures = f"{len(inside):,} | {given:.1%} | {won:.1%} ± {margin:.1f}"
        print(f"| {name} | {20 * fifth} to {20 * fifth + 20}% | {figures} |", flush=True)


def blame():
    print("| Game | Bot | Decisions | Mistakes | Share |")
    for name in GAMES:
        decisions, mistakes = Counter(), Counter()
        for seed in range(BLAME_GAMES):
            bots = ["random", "expert"][:: 1 if seed % 2 else -1]
            for turn in Review(lastcard.dumps(played(name, bots, seed)[0])).steps():
                if isinstance(turn, Decision):
                    decisions[bots[turn.seat]] += 1
                    mistakes[bots[turn.seat]] += turn.mistake
        for bot in ("random", "expert"):
            share = mistakes[bot] / decisions[bot]
            figures = f"{decisions[bot]} | {mistakes[bot]} | {share:.1%}"
            print(f"| {name} | {bot} | {figures} |", flush=True)


def time():
    print("| Game | Median turns | Median | Nine in ten within | Longest | Longest step |")
    for name in GAMES:
        turns, seconds, longest_step = [], [], 0.0
        for seed in range(TIMED_GAMES):
            record = lastcard.dumps(played(name, ["sharp", "sharp"], seed)[0])
            start = process_time()
            review = Review(record)
            last = process_time()
            for _ in review.steps():
                now = process_time()
                longest_step, last = max(longest_step, now - last), now
            turns.append(review.total)
            seconds.append(last - start)
        print(
            f"| {name} | {median(turns):.0f} | {median(seconds):.1f} s "
            f"| {quantiles(seconds, n=10, method='inclusive')[-1]:.1f} s | {max(seconds):.1f} s "
            f"| {1000 * longest_step:.0f} ms |",
            flush=True,
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (calibration, blame, time)}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"there is no part called {min(unknown)}; choose from {', '.join(parts)}")
    for part in sys.argv[1:] or parts:
        parts[part]()
