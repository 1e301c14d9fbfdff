"""`lastcard simulate`: many games at one table, which stop at a bot's first fault."""

import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cache, partial
from typing import NoReturn

from lastcard.bots.bot import Thinks
from lastcard.bots.driver import Player, our_player
from lastcard.bots.random_bot import RANDOM_PATIENCE
from lastcard.bots.roster import kind_of, new_bot
from lastcard.engine.chance import Chance
from lastcard.engine.errors import IllegalAnswer, LastcardError
from lastcard.engine.game import Game
from lastcard.lab import busy_bots
from lastcard.lab.figures import Figures, percentile, wilson_interval
from lastcard.lab.runner import MOST_ROUNDS_WITH_NO_SCORE, BatchResult, Plan, Run
from lastcard.lab.simulator import Counts, Simulator
from lastcard.records.writing import dumps
from lastcard.userbots.faults import describe
from lastcard.userbots.loading import BotFactory, Source
from lastcard.userbots.mends import mend_for_answer, mend_for_error
from lastcard.userbots.sources import NamedBot

# `random` has finished its round well before.
MOST_MOVES_A_ROUND = RANDOM_PATIENCE + 100_000
_LARGEST_BATCH = 1000


class BotError(LastcardError):
    """A bot stopped the run. This is plain text, which can travel back from another machine."""

    def __init__(self, what: str, record: str) -> None:
        super().__init__(what, record)
        self.what, self.record = what, record

    def __str__(self) -> str:
        return self.what


@dataclass
class CountedGames(BatchResult):
    counts: Counts


class Simulation(Run[Plan, CountedGames]):
    def __init__(self, plan: Plan) -> None:
        """Raises `SetupError` now for whatever would stop every batch."""
        super().__init__(plan)
        plan.check_table(len(plan.bots))
        self.counts = play_games(range(0), plan).counts
        self._batches = batches_of(plan.games)

    def next_batch(self) -> Callable[[Plan], CountedGames] | None:
        numbers = next(self._batches, None)
        return None if numbers is None else partial(play_games, numbers)

    def add(self, result: CountedGames) -> None:
        self.counts.add(result.counts)

    @property
    def games_played(self) -> int:
        return self.counts.games

    def figures(self) -> Figures:
        bots, counts = self.plan.bots, self.counts
        rounds = sum(counts.round_turns.values())
        return {
            **self.plan.figures(),
            "games": counts.games,
            "interrupted": self.interrupted,
            "moves": counts.moves,
            "seconds": self.seconds,
            "bots": [
                {"name": bot.given, **_wins(wins, counts.games)}
                for bot, wins in zip(bots, counts.wins, strict=True)
            ],
            "starter": {**_wins(counts.rounds_won_by_starter, rounds), "even": 1 / len(bots)},
            "turns": _lengths(Counter(counts.round_turns)),
            "rounds": {
                "count": rounds,
                **_lengths(Counter(counts.round_lengths)),
                "largest_hand": counts.largest_hand,
            },
            "launcher": _launcher(counts.launch_sizes),
        }


def batches_of(games: int) -> Iterator[range]:
    """The games' numbers, from 0.

    Batches start at one game and grow by 2%: slow bots soon show progress and keep every core busy
    to the end, while quick ones soon spend no time on handing work out.
    """
    first = 0
    while first < games:
        size = min(1 + first // 50, _LARGEST_BATCH, games - first)
        yield range(first, first + size)
        first += size


def play_games(numbers: range, plan: Plan) -> CountedGames:
    """One batch."""

    def on_fault(game: Game, seat: int, error: BaseException) -> None:
        stop_for_fault(number, game, seat, error)

    chance, records = Chance(f"{plan.seed} {numbers.start}"), {}
    with seeded_and_quiet(plan, chance.below(2**32)):
        simulator = Simulator(
            plan.edition,
            tuple(bot.given for bot in plan.bots),
            [player_for(bot, place, chance.below(2**32)) for place, bot in enumerate(plan.bots)],
            chance,
            on_fault=on_fault,
            open_hands=plan.open_hands,
            most_moves_a_round=MOST_MOVES_A_ROUND,
            most_rounds_with_no_score=MOST_ROUNDS_WITH_NO_SCORE,
        )
        shifts = len(plan.bots) if plan.rotate else 1
        for number in numbers:
            game = simulator.play(number % shifts)
            if not game.over:
                stop_for_no_end(number, game)
            if plan.keep_records:
                records[number] = dumps(game)
    return CountedGames(simulator.counts, records=records)


def stop_for_fault(number: int, game: Game, seat: int, error: BaseException) -> NoReturn:
    if isinstance(error, IllegalAnswer):
        _stop(number, game, seat, str(error), mend_for_answer(error.answer, game.view(seat)))
    _stop(number, game, seat, f"raised {describe(error)}", mend_for_error(error))


def stop_for_no_end(number: int, game: Game) -> NoReturn:
    """It names the bot that moved last."""
    if (seat := game.round_winner) is not None:
        what = f"was in a match with no score for {MOST_ROUNDS_WITH_NO_SCORE:,} rounds"
    else:
        seat = game.logs[-1].actions[-1].seat
        what = f"was still in one round after {MOST_MOVES_A_ROUND:,} moves"
    _stop(number, game, seat, what)


def _stop(number: int, game: Game, seat: int, what: str, mend: str = "") -> NoReturn:
    where = f"in seat {seat} of game {number + 1}. {mend}".rstrip(". ")
    raise BotError(f"the bot {game.players[seat]} {what}, {where}", dumps(game)) from None


def player_for(bot: NamedBot, place: int, seed: int) -> Player:
    if bot.source is None:
        player = our_player(new_bot(bot.given, seed=seed))
    else:
        busy_bots.begin(place)
        player = Player(*_loaded(bot.given, bot.source).make(seed))
        busy_bots.end()
    # Nobody ever waits for a quick bot, and a note would cost more than its move.
    if kind_of(bot.given).thinks is Thinks.AT_ONCE:
        return player
    jump_in = player.jump_in and busy_bots.noted(player.jump_in, place)
    return Player(busy_bots.noted(player.choose, place), jump_in)


@cache
def _loaded(name: str, source: Source) -> BotFactory:
    """What a file draws as it loads must not depend on which batch came to this process first."""
    state = random.getstate()
    random.seed(0)
    try:
        return BotFactory(name, source)
    finally:
        random.setstate(state)


@contextmanager
def seeded_and_quiet(plan: Plan, seed: int) -> Iterator[None]:
    """Make users' bots repeat with the seed, and keep what they print out of the report."""
    if not any(bot.source for bot in plan.bots):
        yield
        return
    random.seed(seed)
    with redirect_stdout(sys.stderr):
        yield


def _wins(wins: int, tries: int) -> Figures:
    rate = wins / tries if tries else None
    return {"wins": wins, "rate": rate, "interval": list(wilson_interval(wins, tries))}


def _lengths(rounds: Counter[int]) -> Figures:
    total = sum(length * count for length, count in rounds.items())
    return {
        "mean": total / rounds.total() if rounds else None,
        "median": percentile(rounds, 50),
        "p90": percentile(rounds, 90),
        "p99": percentile(rounds, 99),
        "longest": percentile(rounds, 100),
    }


def _launcher(sizes: list[int]) -> Figures | None:
    presses = sum(sizes)
    if not presses:
        return None
    return {
        "presses": presses,
        "fired": 1 - sizes[0] / presses,
        "cards_a_press": sum(size * count for size, count in enumerate(sizes)) / presses,
        "sizes": sizes,
    }
