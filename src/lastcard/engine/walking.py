"""Going through a game that has been played, from its start or from a checkpoint."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, final

from lastcard.engine.cards import Card
from lastcard.engine.chance import Chance
from lastcard.engine.events import Event
from lastcard.engine.game import Game
from lastcard.engine.history import RoundLog
from lastcard.engine.moves import Move

# The game, the events that led there, and the round's next move with its seat and the cards drawn.
Position = tuple[Game, list[Event], tuple[int, Move, tuple[Card, ...]] | None]


@final
class Checkpoint:
    """A game's position, in memory that doesn't grow with its past."""

    def __init__(self, game: Game) -> None:
        self._state: Final = game.copy_of_round()
        self._scores: Final = game.scores
        self._winners: Final = game.winners
        self._opening: Final = game.opening
        self._rounds_before: Final = game.round_number - 1
        self._made: Final = game.logs[-1].history.size
        self._drawn: Final = len(game.logs[-1].draws)

    def restored(self, played: Game) -> Game:
        """An independent game as it was then, given the same game at any later time."""
        log = played.logs[self._rounds_before]
        so_far = RoundLog(log.deal, log.actions[: self._made], log.draws[: self._drawn])
        game = played.taken_up(self._state, [*played.logs[: self._rounds_before], so_far])
        game.scores, game.winners, game.opening = self._scores, self._winners, self._opening.copy()
        return game


def positions(played: Game, start: Checkpoint | None = None) -> Iterator[Position]:
    """A game played over again, after each deal and move. They all share one `Game`."""
    if start is not None:
        return _walk(start.restored(played), played.logs)
    return _walk(Game(played.edition, played.players, Chance(0), played.logs[0].deal), played.logs)


def _walk(game: Game, logs: list[RoundLog]) -> Iterator[Position]:
    """Play the rest of these rounds on a game that has come some of the way."""
    events = game.opening
    for number in range(game.round_number - 1, len(logs)):
        if number == game.round_number:
            events = game.deal_given(logs[number].deal)
        so_far = game.logs[-1]
        for seat, move, got in logs[number].moves(so_far.history.size, len(so_far.draws)):
            yield game, events, (seat, move, got)
            events = game.play_given(seat, move, got)
        yield game, events, None
