"""Playing a league's games, in which a bot that does wrong forfeits."""

from collections.abc import Mapping, Sequence, Set
from contextlib import ExitStack, suppress
from functools import partial
from itertools import chain
from time import perf_counter

from lastcard.bots.bot import JumpingBot
from lastcard.bots.driver import Driver, Player
from lastcard.bots.roster import new_bot
from lastcard.engine.chance import Chance
from lastcard.engine.game import Game
from lastcard.engine.moves import Move
from lastcard.engine.view import View
from lastcard.lab.deals import Deals
from lastcard.lab.league.kept_processes import processes_for
from lastcard.lab.league.schedule import Fixture, LeaguePlan, Pair
from lastcard.lab.league.standings import FixtureResult, GameResult, Incident, Timing
from lastcard.lab.runner import MOST_ROUNDS_WITH_NO_SCORE
from lastcard.records.writing import dumps
from lastcard.userbots.bot_process import BotProcess
from lastcard.userbots.faults import Fault, position_of
from lastcard.userbots.log import Log

# Two bots that only ever draw would play for ever. Random play passes this once in some hundreds
# of Classic rounds, and good play never.
MOST_MOVES_A_ROUND = 10_000


def play_fixture(fixture: Fixture, retired: Set[int], plan: LeaguePlan) -> FixtureResult:
    """One batch. It stops after a deal in which a bot stalls, so that the bot can be retired."""
    pair, deals = fixture.pair, fixture.deals
    result = FixtureResult(fixture, timings={place: Timing() for place in pair})
    played: dict[int, list[tuple[_LeagueGame, GameResult]]] = {deal: [] for deal in deals}
    with ExitStack() as stack:
        processes = {}
        for place in pair:
            log = result.logs[place] = Log()
            wanted = processes_for(plan.bot_at(place), -(-plan.seats // 2), plan.limits, log)
            processes[place] = stack.enter_context(wanted)
        for leg in range(plan.legs_of(pair)):
            # A bot that remembered a deal from the other seat would know its opponent's cards.
            for process in chain(*processes.values()):
                process.forget()
            for deal in deals:
                game = _LeagueGame(plan, pair, deal, leg, processes, result.timings)
                ending = game.play(retired)
                played[deal].append((game, ending))
                if ending.stalled:
                    deals = range(deals.start, deal + 1)
                    break
    for deal in deals:
        result.deals.append([ending for _, ending in played[deal]])
        for game, _ in played[deal]:
            result.incidents = game.incidents | result.incidents
            if plan.keep_records and game.number is not None:
                result.records[game.number] = dumps(game.game)
    return result


class _LeagueGame:
    def __init__(
        self,
        plan: LeaguePlan,
        pair: Pair,
        deal: int,
        leg: int,
        processes: Mapping[int, Sequence[BotProcess]],
        timings: Mapping[int, Timing],
    ) -> None:
        """By the bots' places, `processes` has enough for all the seats of each user's bot."""
        self.number = plan.number_of(pair, deal, leg)
        self.incidents: dict[int, Incident] = {}
        self._plan, self._pair, self._processes, self._timings = plan, pair, processes, timings
        self._order, self._luck = (deal, leg), plan.luck_of(deal)
        self._seated = [pair[side ^ leg] for side in plan.seating(deal)]
        names = tuple(plan.bot_at(place).name for place in self._seated)
        self._deals = Deals(self._luck)
        self.game = self._deals.new_game(plan.edition, names)

    def play(self, retired: Set[int]) -> GameResult:
        if absent := retired & set(self._pair):
            return GameResult(forfeited=frozenset(absent))
        driver = Driver(
            on_fault=self._on_fault,
            deal=self._deals.next_round,
            open_hands=self._plan.open_hands,
            most_moves_a_round=MOST_MOVES_A_ROUND,
            most_rounds_with_no_score=MOST_ROUNDS_WITH_NO_SCORE,
        )
        game = self.game
        with suppress(Fault):
            driver.run(game, [self._new_player(seat) for seat in range(len(self._seated))])
        for place, incident in self.incidents.items():
            return GameResult(forfeited=frozenset([place]), stalled=incident.fault.is_stall)
        return GameResult(winners=frozenset(self._seated[seat] for seat in game.winners))

    def _new_player(self, seat: int) -> Player:
        # It goes with the seat, so a bot's luck is the same whoever it is and whomever it meets.
        seed = Chance(f"{self._luck} seat {seat}").below(2**32)
        place = self._seated[seat]
        bot: JumpingBot
        if processes := self._processes[place]:
            bot = process = processes[self._seated[:seat].count(place)]
            try:
                process.begin(seed)
            except Fault as fault:
                self._blame(seat, fault, position="")
                raise
        else:
            bot = new_bot(self._plan.bot_at(place).given, seed=seed)
        return Player(partial(_timed_choice, bot, self._timings[place]), bot.jump_in)

    def _on_fault(self, game: Game, seat: int, error: BaseException) -> None:
        """Any other error is our own."""
        if isinstance(error, Fault):
            self._blame(seat, error, position_of(game.view(seat)))
        raise error

    def _blame(self, seat: int, fault: Fault, position: str) -> None:
        place = self._seated[seat]
        opponent = sum(self._pair) - place
        order = (self.number is None, *self._order, opponent)
        self.incidents[place] = Incident(
            fault, order, self.number, dumps(self.game), seat, opponent, position
        )


def _timed_choice(bot: JumpingBot, timing: Timing, view: View) -> Move:
    began = perf_counter()
    move = bot.choose(view)
    # A process reports the bot's own time, without that of passing the view and the answer.
    seconds = bot.seconds if isinstance(bot, BotProcess) else perf_counter() - began
    timing.add(1, seconds, seconds)
    return move
