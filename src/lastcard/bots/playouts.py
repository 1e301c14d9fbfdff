"""Playing an imagined round a few turns forward, with the same luck for every move tried."""

from __future__ import annotations

from typing import Final, final

from lastcard.bots.evaluator import Evaluator
from lastcard.bots.match import Match
from lastcard.bots.styles import someone_jumps, styled_move
from lastcard.bots.world import World
from lastcard.engine.cards import Card
from lastcard.engine.chance import Chance, take_at
from lastcard.engine.compiling import i64
from lastcard.engine.launcher import Launcher
from lastcard.engine.legal import turn_moves
from lastcard.engine.moves import DRAW, Move
from lastcard.engine.public import NOBODY, mover
from lastcard.engine.scoring import hand_worth

# The evaluator's opinions at the seat's next turns are averaged with these weights, which evens
# out its errors. Each turn costs more, and adds more noise, at a larger table.
_WEIGHTS_FOR_TWO: Final = [0.15, 0.2, 0.3, 0.35]
_WEIGHTS: Final = [0.3, 0.3, 0.4]
_WEIGHTS_FOR_MANY: Final = [0.5, 0.5]
_MANY: Final = 7
# Jumps and Skips can keep a seat from its turn for a long time.
_MOST_MOVES: Final = 200


@final
class _Stream:
    """Random numbers that can be read again from the start."""

    def __init__(self, source: Chance) -> None:
        self._source: Final = source
        self.numbers: Final[list[float]] = []
        self.place: i64 = 0

    def next(self) -> float:
        place = self.place
        self.place = place + 1
        if place == len(self.numbers):
            self.numbers.append(self._source.uniform())
        return self.numbers[place]


@final
class SameLuck(Chance):
    """Each seat draws the same cards after every move tried, whatever the others have drawn."""

    def __init__(self, source: Chance, seats: int) -> None:
        super().__init__()
        self._cards: Final = [_Stream(source) for _ in range(seats)]
        self._presses: Final = [_Stream(source) for _ in range(seats)]
        self._choices: Final = _Stream(source)
        self._streams: Final = [*self._cards, *self._presses, self._choices]
        self._places = 0
        # Whose draw comes next.
        self.seat: i64 = 0

    def renew(self) -> None:
        for stream in self._streams:
            stream.numbers.clear()

    def rewind(self, supply: int) -> None:
        self._places = supply
        for stream in self._streams:
            stream.place = 0

    def uniform(self) -> float:
        return self._choices.next()

    def cards_fired(self, launcher: Launcher, duds: i64) -> i64:
        return launcher.cards_fired(duds, self._presses[self.seat].next())

    def take(self, supply: list[Card]) -> Card:
        # A number names the same place as the supply shrinks, and is passed over if that has gone.
        if not len(supply) <= self._places <= 2 * len(supply):
            self._places = len(supply)
        while True:
            place = int(self._cards[self.seat].next() * float(self._places))
            if place < len(supply):
                return take_at(supply, place)


@final
class Playouts:
    def __init__(
        self, evaluator: Evaluator, match: Match | None, seat: i64, luck: SameLuck
    ) -> None:
        self._evaluator: Final = evaluator
        self._match: Final = match
        self._seat: Final = seat
        self._luck: Final = luck

    def outcome(self, dealt: World, styles: list[int], move: Move | None) -> tuple[float, float]:
        """The seat's chances of the game and of the round, a few turns after this move."""
        me, luck = self._seat, self._luck
        luck.rewind(len(dealt.state.supply))
        world = dealt.copy(luck)
        state, luck.seat = world.state, me
        if move is not None:
            world.make(me, move)
        weights = _WEIGHTS_FOR_TWO if state.seats == 2 else _WEIGHTS
        if state.seats >= _MANY:
            weights = _WEIGHTS_FOR_MANY
        game, this_round, rest = 0.0, 0.0, 1.0
        turns = moves = 0
        while not state.over:
            moves += 1
            if (moves > 1 or move is not None) and moves < _MOST_MOVES and someone_jumps(world):
                continue
            seat = luck.seat = mover(state)
            if seat != me and moves < _MOST_MOVES:
                world.make(seat, styled_move(world, seat, styles[seat], self._evaluator))
            elif state.went_out != NOBODY or (state.debts and state.debts[0].contestable is None):
                world.make(seat, DRAW)
            else:
                if seat == me:
                    value = self._evaluator.best(world, me, turn_moves(state, me))
                else:
                    value = self._evaluator.value(world, me, None)
                share = rest if value.move is None else weights[turns]
                game += share * value.game_chance(self._match)
                this_round += share * value.round_chance()
                turns, rest = turns + 1, rest - share
                if turns == len(weights) or value.move is None:
                    return game, this_round
                world.make(me, value.move)
        won = ended = float(state.went_out in state.edition.team_of(me, state.seats))
        if self._match is not None:
            worth: list[int] = [hand_worth(state.edition, hand) for hand in state.hands]
            ended = self._match.after(worth, state.went_out)
        return game + rest * ended, this_round + rest * won
