"""Rounds played for a network to learn from. `benchmarks/fit_judge.py` does the learning.

Each example is a position after one of the judge's moves, with what came of it: a blend of the
network's own later opinions and the round's end, as in TD(λ).
"""

from __future__ import annotations

from math import log
from typing import Final, final

from lastcard.bots.dealer import CASES, case_of
from lastcard.bots.evaluator import Evaluator, Value, sensible
from lastcard.bots.network import OTHER_POINTS, OWN_POINTS, POINTS_WON, Network
from lastcard.bots.patience import PATIENCE
from lastcard.bots.styles import JUDGE, any_styles, someone_jumps, styled_move
from lastcard.bots.tells import SUITS, no_tells
from lastcard.bots.world import World, hidden_in
from lastcard.engine.chance import Chance
from lastcard.engine.editions import Edition
from lastcard.engine.game import Game
from lastcard.engine.legal import turn_moves
from lastcard.engine.public import NOBODY, mover
from lastcard.engine.scoring import hand_worth

# Later moves are those of a rare long round, which would outnumber all the others.
_MOST_MOVES: Final = 600
# Any move at all, so that bad ones are valued too.
_BY_LOT: Final = 0.03
_FORCED_MOVES_KEPT: Final = 0.3
_WAITS_KEPT: Final = 0.04


@final
class _Step:
    def __init__(self, made: Value, best: Value) -> None:
        self.made: Final = made
        self.best: Final = best


@final
class Examples:
    def __init__(
        self, network: Network, chance: Chance, temperature: float, td_lambda: float
    ) -> None:
        """`temperature` is how freely it tries a worse move, in log-odds. At 0 it never does."""
        self._network: Final = network
        self._chance: Final = chance
        self._temperature: Final = temperature
        self._td_lambda: Final = td_lambda
        # All the examples' cells, and where each example's end.
        self.cells: Final[list[int]] = []
        self.ends: Final[list[int]] = [0]
        # For each example: 1 if it was among equals, the chance, and the three means of points.
        self.targets: Final[list[float]] = []
        # By the dealer's case: cards of the suit held, expected by counting alone, and all held.
        self.tallies: Final = [0.0] * (3 * CASES)

    def play(
        self, edition: Edition, seats: int, equals: bool, open_hands: bool, style: int = JUDGE
    ) -> bool:
        """One round, with this style in seat 0 or among `equals` in all. Did seat 0 win?"""
        chance, evaluator = self._chance, Evaluator(edition, seats, self._network)
        state = Game(edition, ("",) * seats, chance, chance.below(seats), True).copy_of_round()
        world = World(state, no_tells(edition, seats), hidden_in(state), open_hands, 0)
        styles = [style] * seats if equals else any_styles(chance, seats, 0)
        steps: list[list[_Step]] = [[] for _ in range(seats if equals else 1)]
        for _ in range(_MOST_MOVES if self._temperature else PATIENCE):
            if state.over:
                break
            if someone_jumps(world):
                continue
            seat, watcher = mover(state), chance.below(len(steps))
            if watcher != seat and chance.uniform() < _WAITS_KEPT:
                waiting = evaluator.value(world, watcher, None)
                steps[watcher].append(_Step(waiting, waiting))
                self._tally(world, watcher, seat)
            learns = seat < len(steps) and state.went_out == NOBODY
            if learns and style == JUDGE:
                self._try_a_move(world, seat, evaluator, steps[seat])
                continue
            move = styled_move(world, seat, styles[seat], evaluator)
            if learns:
                made = evaluator.value(world, seat, move)
                steps[seat].append(_Step(made, made))
            world.make(seat, move)
        for learner in range(len(steps)):
            self._look_back(world, learner, steps[learner], equals)
        return state.went_out in edition.team_of(0, seats)

    def _try_a_move(self, world: World, seat: int, judge: Evaluator, steps: list[_Step]) -> None:
        legal, chance = turn_moves(world.state, seat), self._chance
        move = legal[0]
        if len(legal) > 1 or chance.uniform() < _FORCED_MOVES_KEPT:
            values = [judge.value(world, seat, each) for each in sensible(world, seat, legal)]
            made = self._pick(values, self._temperature)
            if self._temperature and len(legal) > 1 and chance.uniform() < _BY_LOT:
                made = judge.value(world, seat, legal[chance.below(len(legal))])
            steps.append(_Step(made, self._pick(values, 0.0)))
            move = made.move or move
        world.make(seat, move)

    def _pick(self, values: list[Value], temperature: float) -> Value:
        """With Gumbel's noise added, the highest is a fair draw by the odds."""
        picked, highest = values[0], -1e9
        for value in values:
            score = value.log_odds
            if temperature and len(values) > 1:
                score -= temperature * log(1e-12 - log(1.0 - self._chance.uniform()))
            if score > highest:
                picked, highest = value, score
        return picked

    def _look_back(self, world: World, seat: int, steps: list[_Step], equals: bool) -> None:
        if not steps:
            return
        later = _result(world, seat) if world.state.over else _opinion(steps[-1].made, equals)
        for step in reversed(steps):
            self.cells.extend(step.made.position.cells)
            self.ends.append(len(self.cells))
            self.targets.append(float(equals))
            self.targets.extend(later)
            made = _opinion(step.made, equals)
            best = made if step.best is step.made else _opinion(step.best, equals)
            # What a move lost by being only a trial is given back.
            later = [best[n] + self._td_lambda * (later[n] - made[n]) for n in range(len(later))]

    def _tally(self, world: World, seat: int, holder: int) -> None:
        hidden, own, hand = world.hidden, world.state.hands[seat], world.state.hands[holder]
        size: int = hand.size
        unseen: int = hidden.size - own.size
        for suit in range(SUITS):
            held: int = hand.tally >> 8 * suit & 255
            left: int = hidden.tally - own.tally >> 8 * suit & 255
            place = 3 * case_of(world.tells[holder], suit, size)
            self.tallies[place] += held
            self.tallies[place + 1] += size * left / unseen
            self.tallies[place + 2] += size


def _opinion(value: Value, equals: bool) -> list[float]:
    if equals:
        return [value.round_chance(value.shift()), 0.0, 0.0, 0.0]
    own, won = value.points(OWN_POINTS), value.points(POINTS_WON)
    return [value.round_chance(), own, won, value.points(OTHER_POINTS)]


def _result(world: World, seat: int) -> list[float]:
    state, edition = world.state, world.state.edition
    ours, winners = edition.team_of(seat, state.seats), edition.team_of(state.went_out, state.seats)
    own = others = 0.0
    for each in range(state.seats):
        worth: int = 0 if each in winners else hand_worth(edition, state.hands[each])
        if each in ours:
            own += worth / 100
        else:
            others += worth / 100
    return [1.0, 0.0, others, 0.0] if ours == winners else [0.0, own, 0.0, others]
