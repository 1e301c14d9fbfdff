"""How far a review can be trusted, and how long it takes, for docs/bots.md.

python benchmarks/reviewing.py [mistakes] [matches] [solved] [bounded] [order] [time] [site]

`--share 0.2` takes a fifth of each sample. The first three parts want the compiled build, `time`
the plain one, and `site` needs Chromium.
"""

import argparse
import random
import sys
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache
from itertools import count, islice
from math import ceil, inf, sqrt
from operator import add
from pathlib import Path
from statistics import fmean, median, stdev
from time import process_time

sys.path += [str(Path(__file__).parents[1] / folder) for folder in ("tests", "site")]

import lastcard
from endgames import EXACT, Solution, dealt, draws
from lastcard.bots.beliefs import unseen_cards
from lastcard.bots.driver import Driver, Player
from lastcard.engine.chance import Chance, Recorded
from lastcard.engine.effects import step
from lastcard.engine.legal import turn_moves
from lastcard.engine.moves import DRAW
from lastcard.engine.options import edition_of
from lastcard.engine.public import NOBODY, mover
from lastcard.engine.scoring import game_winners
from lastcard.review.record import Review
from lastcard.review.turns import BUDGET, Decision, Moment, judged, options
from lastcard.work import finished

GAMES = {"junior": {"level": "advanced"}, "extreme": {}, "classic": {}}
PLAYERS = ("random", "careless", "sharp", "expert")
CARELESSNESS = 0.3
# Apart from the seeds on which the review's thresholds were chosen.
FIRST_SEED = 1000
ORDER_ROUNDS = 40
MISTAKES_A_TABLE, MISTAKES_IN_MATCHES = 25, 15
# Pairs of playouts come in batches, until the gap is two standard errors from 0.
BATCH, MOST_PAIRS = 200, 1600
# Extreme's rounds are too long for `expert` to play to their end.
EXPERTS_CHOICES = {"junior": inf, "extreme": 10, "classic": inf}
TARGET = 500
# A match goes on with the results of rounds taken by lot from so many, so many times over.
POOL, CONTINUATIONS = 1000, 10
# One card more makes about ten times the positions, and the launcher's duds five times.
DECK_SIZES = {"junior": 7, "extreme": 6, "classic": 7}
DECKS, TURNS_A_DECK = 12, 25
ENDGAMES = 80
ENDGAME_CARDS, ENDGAME_DRAWS = 2, 2
BLUNDER = 0.1
TIMED_ROUNDS = 9
DRIVER = Driver(calls_for_all=True)


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def player(name, seed):
    """A careless player is `sharp`, but makes some of its moves by lot."""
    if name != "careless":
        return Player(lastcard.new_bot(name, seed=seed).choose)
    lots, bots = random.Random(seed), [player(each, seed) for each in ("sharp", "random")]
    return Player(lambda view: bots[lots.random() < CARELESSNESS].choose(view))


def played(name, players, seed, **more):
    game = lastcard.new_game(name, players, seed=seed, **GAMES[name], **more)
    DRIVER.run(game, [player(each, seed + seat) for seat, each in enumerate(players)])
    return lastcard.dumps(game)


def turns_of(review):
    return list(filter(None, review.steps()))


def verdict_on(view, move, seed=0):
    return finished(judged(Moment(0, 1, view, move), seed, BUDGET))


def order(share):
    heading("Game", "`random`", "Careless", "`sharp`", "`expert`")
    for name in GAMES:
        totals = defaultdict(Counter)
        for seed in islice(count(FIRST_SEED), ceil(share * ORDER_ROUNDS)):
            players = random.Random(seed).sample(PLAYERS, len(PLAYERS))
            review = Review(played(name, players, seed))
            for who, found in zip(players, review.totals(turns_of(review)), strict=True):
                totals[who].update(found)
        rates = [100 * totals[who]["lost"] / totals[who]["decisions"] for who in PLAYERS]
        row(name.title(), *(f"{rate:.1f}" for rate in rates))


def flagged(name, seats, **more):
    """From a round of each game between careless and `sharp` players, a mistake by lot."""
    for seed in count(FIRST_SEED):
        record = played(name, ["careless", "sharp"] * (seats // 2), seed, **more)
        lots = random.Random(seed)
        review = Review(record, round=lots.randint(1, lastcard.loads(record).round_number))
        found = [turn for turn in turns_of(review) if isinstance(turn, Decision) and turn.mistake]
        if found:
            yield lots.choice(found)


class RoundOverError(Exception):
    pass


def finish_round(game, players):
    def stop(_):
        raise RoundOverError

    with suppress(RoundOverError):
        Driver(calls_for_all=True, deal=stop).run(game, players)


@cache
def round_results(name, seats):
    """Each seat's points and the winner, in rounds between `sharp` bots."""
    results, players = [], [player("sharp", 0)] * seats
    for seed in range(POOL):
        game = lastcard.new_game(name, seats, seed=seed, target=TARGET)
        finish_round(game, players)
        results.append((game.scores, game.round_winner))
    return results


def share_won(game, seat, seed):
    """After a round. A match's chance is counted here, so that it owes nothing to the judge's."""
    if game.over:
        return float(seat in game.winners)
    results, wins = round_results(game.name, len(game.scores)), 0
    for number in range(CONTINUATIONS):
        lots, scores, winners = random.Random(seed * CONTINUATIONS + number), game.scores, ()
        while not winners:
            points, winner = lots.choice(results)
            scores = tuple(map(add, scores, points))
            winners = game_winners(game.edition, scores, winner)
        wins += seat in winners
    return wins / CONTINUATIONS


def gap_played_out(mistake):
    """How much more often the better move wins the game, when it is played to its end.

    The others are `sharp`. The seat itself is `expert` with no playouts, since `sharp` would waste
    a card that the better move saved.
    """
    view, gaps = mistake.view, []
    sharp, expert = player("sharp", 0), lastcard.new_bot("expert", seed=0, budget=0)
    players = [sharp] * len(view.scores)

    def wins(world, move, seed):
        game, turns = world.fork(seed=seed), count()

        def choose(own):
            is_early = len(own.legal) > 1 and next(turns) < EXPERTS_CHOICES[view.game]
            return (expert if is_early else sharp).choose(own)

        players[view.seat] = Player(choose)
        game.play(view.seat, move)
        finish_round(game, players)
        return share_won(game, view.seat, seed)

    while len(gaps) < MOST_PAIRS:
        for seed in range(len(gaps), len(gaps) + BATCH):
            world = lastcard.sample_game(view, seed=seed)
            gaps.append(wins(world, mistake.best, seed) - wins(world, mistake.move, seed))
        if abs(fmean(gaps)) > 2 * stdev(gaps) / sqrt(len(gaps)):
            break
    return fmean(gaps)


def mistakes(share, games=GAMES, each_table=MISTAKES_A_TABLE, **more):
    counted = ("Flagged", "Real", "Recur", "With a reason")
    heading("Game", "Seats", *counted, "Mean loss given", "Mean loss found")
    in_all = [0] * len(counted)
    for name in games:
        for seats in (2, 4):
            found = list(islice(flagged(name, seats, **more), ceil(share * each_table)))
            gaps = [gap_played_out(each) for each in found]
            counts = [
                len(found),
                sum(gap > 0 for gap in gaps),
                sum(verdict_on(each.view, each.move, seed=1).mistake for each in found),
                sum(each.reason.name != "best_odds" for each in found),
            ]
            losses = [f"{100 * fmean(each):.1f}" for each in ([one.loss for one in found], gaps)]
            row(name.title(), seats, *counts, *losses)
            in_all = list(map(add, in_all, counts))
    row("In all", "", *in_all, "", "")


def matches(share):
    mistakes(share, ("extreme", "classic"), MISTAKES_IN_MATCHES, target=TARGET)


def compared(flagged, advised):
    if abs(advised - flagged) > EXACT:
        return "Worse" if flagged < advised else "Better"
    return "No different" if EXACT < flagged < 1 - EXACT else "Already decided"


def solved(share):
    kinds = ("Worse", "Already decided", "No different", "Better")
    heading("Game", "Positions", "Moves", "Lose 10 points, and flagged", "Flagged in all", *kinds)
    for name, size in DECK_SIZES.items():
        counts = Counter()
        for seed in islice(count(FIRST_SEED), ceil(share * DECKS)):
            solution = Solution(dealt(edition_of(name, GAMES[name]), size, seed))
            counts["positions"] += len(solution.states)
            turns = [turn for turn in solution.choices() if max(turn[0].counts) <= ENDGAME_CARDS]
            for view, worth in random.Random(seed).sample(turns, min(len(turns), TURNS_A_DECK)):
                for move in worth:
                    verdict = verdict_on(view, move)
                    is_blunder = max(worth.values()) - worth[move] >= BLUNDER
                    caught = is_blunder and verdict.mistake
                    counts.update(moves=1, blunders=is_blunder, caught=caught)
                    if verdict.mistake:
                        counts.update(["flagged", compared(worth[move], worth[verdict.best])])
        sizes = (f"{counts[key]:,}" for key in ("positions", "moves"))
        caught = f"{counts['caught']} of {counts['blunders']}"
        row(name.title(), *sizes, caught, *(counts[key] for key in ("flagged", *kinds)))


def bounds(state, me, move, draws_left):
    """The least and the most that the move can be worth with best play and all cards face up.

    Every card that could be drawn is tried, and a line with more draws than this counts as 0 to 1.
    """
    if move is DRAW and not (draws_left and state.supply):
        return 0.0, 1.0
    least = most = 0.0
    for got, chance in draws(state).items() if move is DRAW else [((), 1.0)]:
        after = state.copy(Recorded(got) if got else state.chance)
        step(after, mover(state), move)
        low, high = best_bounds(after, me, draws_left - len(got))
        least, most = least + chance * low, most + chance * high
    return least, most


def best_bounds(state, me, draws_left):
    if state.went_out != NOBODY:
        return (float(state.went_out == me),) * 2
    seat, found = mover(state), []
    for move in turn_moves(state, seat):
        found.append(bounds(state, me, move, draws_left))
        if found[-1] == (float(seat == me),) * 2:
            break
    pick = max if seat == me else min
    return pick(low for low, _ in found), pick(high for _, high in found)


def small_endgames(name):
    for seed in count(FIRST_SEED):
        steps = lastcard.replay(played(name, ["sharp", "sharp"], seed), open_hands=True)
        views = [each.view for each in steps if each.view.turn == each.view.seat]
        small = [v for v in views if max(v.counts) <= ENDGAME_CARDS and len(options(v)) > 1]
        if small := [view for view in small if not view.debts]:
            yield random.Random(seed).choice(small)


def bounded(share):
    proved = ("Of those, proved worse", "Proved no worse")
    heading("Game", "Moves", "Proved to lose 10 points, and flagged", "Flagged in all", *proved)
    for name in ("junior", "classic"):
        counts = Counter()
        for view in islice(small_endgames(name), ceil(share * ENDGAMES)):
            state = view.imagine(list(map(list, view.open_hands)), unseen_cards(view), Chance(0))
            worth = {m: bounds(state, view.seat, m, ENDGAME_DRAWS) for m in options(view)}
            for move, (least, most) in worth.items():
                verdict = verdict_on(view, move)
                is_blunder = max(low for low, _ in worth.values()) - most >= BLUNDER
                counts.update(moves=1, blunders=is_blunder, caught=is_blunder and verdict.mistake)
                if verdict.mistake:
                    low, high = worth[verdict.best]
                    counts.update(flagged=1, real=low > most, refuted=high <= least)
        caught = f"{counts['caught']} of {counts['blunders']}"
        flags = (counts[key] for key in ("flagged", "real", "refuted"))
        row(name.title(), counts["moves"], caught, *flags)


def timed_rounds(name, share):
    return [played(name, ["sharp"] * 4, seed) for seed in range(ceil(share * TIMED_ROUNDS))]


def time(share):
    heading("Game", "Plain Python, median", "Longest")
    for name in GAMES:
        seconds = []
        for record in timed_rounds(name, share):
            start = process_time()
            turns_of(Review(record))
            seconds.append(process_time() - start)
        row(name.title(), f"{median(seconds):.1f} s", f"{max(seconds):.1f} s")


def site(share):
    """From the tap until every seat is judged, and whether the command agrees."""
    import psutil
    from playwright.sync_api import sync_playwright

    from chromium import launch
    from hosting import Site, built

    def browser_cpu():
        browsers = [one for one in psutil.Process().children(True) if "chrom" in one.name().lower()]
        return sum(sum(one.cpu_times()[:2]) for one in browsers)

    until_done = """() => new Promise((done) => {
      const began = performance.now();
      document.querySelector(".work button").click();
      const look = () => document.querySelector("[data-reviewed]:not([data-reviewed=false])")
        ? done(performance.now() - began) : setTimeout(look, 10);
      look();
    })"""
    heading("Game", "The site, median", "Longest", "Median by the clock", "Same as the command")
    with sync_playwright() as playwright:
        hosted, page = Site(built()), launch(playwright).new_page()
        page.set_default_timeout(120_000)
        for name in GAMES:
            seconds, cpu, same = [], [], 0
            for record in timed_rounds(name, share):
                page.goto(hosted.address("/my-games"))
                file = {"name": "game.jsonl", "mimeType": "text/plain", "buffer": record.encode()}
                page.locator("input[type=file]").set_input_files(file)
                page.locator(".study .work button").hover()
                page.wait_for_timeout(500)
                before = browser_cpu()
                seconds.append(page.evaluate(until_done) / 1000)
                cpu.append(browser_cpu() - before)
                review = Review(record)
                rates = [each["error_rate"] for each in review.totals(turns_of(review))]
                shown = page.locator(".totals tbody td:nth-of-type(1)").all_inner_texts()
                gaps = [
                    float(text[:-1]) - 100 * rate for text, rate in zip(shown, rates, strict=True)
                ]
                same += max(map(abs, gaps)) < 0.06
            figures = (f"{s:.1f} s" for s in (median(cpu), max(cpu), median(seconds)))
            row(name.title(), *figures, f"{same} of {len(seconds)}")
        hosted.stop()


if __name__ == "__main__":
    parts = {p.__name__: p for p in (mistakes, matches, solved, bounded, order, time, site)}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--share", type=float, default=1.0)
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(parts):
        parser.error(f"there is no part called {min(unknown)}")
    for part in asked.parts or parts:
        parts[part](asked.share)
