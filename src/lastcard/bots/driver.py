"""The one loop that plays a game between bots: whom to ask next, when to deal, when to give up.

Simulations, leagues, the learning environments and set-up's estimate of a game's length all use
it. Whichever bot is shown a view, ours or anyone else's, has its answer checked.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from lastcard.bots.bot import JumpingBot
from lastcard.bots.random_bot import RandomBot
from lastcard.engine.compiling import i64
from lastcard.engine.errors import IllegalAnswer, IllegalMoveError, NotationError
from lastcard.engine.game import Game
from lastcard.engine.moves import UNO, Move
from lastcard.engine.public import NOBODY
from lastcard.engine.view import View

# It may answer with a move, with a move's text, or with anything else by mistake.
Chooser = Callable[[View], object]
# It is given the game, the seat, and what that seat's bot raised or else an `IllegalAnswer`.
OnFault = Callable[[Game, int, BaseException], None]

_NO_LIMIT: Final = 2**60


@final
class Player:
    """A bot's methods, looked up once. One without `jump_in` never does."""

    def __init__(self, choose: Chooser, jump_in: Chooser | None = None) -> None:
        self.choose: Final = choose
        self.jump_in: Final = jump_in
        self.skip_forced = False
        self.at_random: RandomBot | None = None


def our_player(bot: JumpingBot) -> Player:
    """One of our own bots, which is spared the views that could not change its move.

    They remember nothing and spend no luck on a forced move, and `random` reads only `legal`.
    """
    player = Player(bot.choose, bot.jump_in)
    player.skip_forced = True
    player.at_random = bot if isinstance(bot, RandomBot) else None
    return player


def _reraise(game: Game, seat: int, error: BaseException) -> None:
    raise error


@final
class Driver:
    def __init__(
        self,
        *,
        on_fault: OnFault = _reraise,
        deal: Callable[[Game], object] = Game.deal,
        open_hands: bool = False,
        calls_for_all: bool = False,
        skip_forced: bool = False,
        most_moves_a_round: int = _NO_LIMIT,
        most_moves_a_run: int = _NO_LIMIT,
        most_rounds_with_no_score: int = _NO_LIMIT,
    ) -> None:
        """`on_fault` raises to stop the game, or returns to go on, having replaced the player.

        With `calls_for_all` nobody is asked to call "Uno!", and with `skip_forced` the caller is
        not asked for a move that is the only legal one. The limits are for bots that only ever
        draw or never score, since the rules put no cap on a round or a match.
        """
        self._on_fault: Final = on_fault
        self._deal: Final = deal
        self._open_hands: Final = open_hands
        self._calls_for_all: Final = calls_for_all
        self._skip_forced: Final = skip_forced
        self._most_moves_a_round: Final[i64] = most_moves_a_round
        self._most_moves_a_run: Final[i64] = most_moves_a_run
        self._most_rounds_with_no_score: Final[i64] = most_rounds_with_no_score
        # The most cards that a move has been made from, in any game.
        self.largest_hand: i64 = 0

    def run(self, game: Game, players: list[Player | None]) -> int | None:
        """Play until the game is over or at a limit, or until it is for the caller to move.

        `players` is by seat, with None for each seat that the caller holds. The result is the seat
        that the caller must move before it runs again, or else None.
        """
        scores = game.scores
        moves: i64 = 0
        rounds_with_no_score: i64 = 0
        while moves < self._most_moves_a_run:
            if game.round_over:
                rounds_with_no_score = rounds_with_no_score + 1 if game.scores == scores else i64(0)
                if game.over or rounds_with_no_score >= self._most_rounds_with_no_score:
                    break
                scores = game.scores
                self._deal(game)
            elif game.moves_made >= self._most_moves_a_round:
                break
            elif self._calls_for_all and game.caller is not None:
                game.play_unchecked(game.to_move, UNO)
            elif (seat := self._one_move(game, players)) != NOBODY:
                return seat
            else:
                moves += 1
        return None

    def _one_move(self, game: Game, players: list[Player | None]) -> i64:
        """Ask the seat that may call; or else those that may jump in, and then the one on turn.

        If that seat is the caller's, it is returned instead.
        """
        if game.edition.jump_in and game.caller is None:
            for jumper in game.jumpers:
                if (player := players[jumper]) is None:
                    return jumper
                if player.jump_in is not None and self._ask(game, jumper, player.jump_in, True):
                    return NOBODY
        seat: i64 = game.to_move
        player, legal = players[seat], game.legal_unchecked(seat)
        move: Move | None = None
        if len(legal) == 1:
            if self._skip_forced if player is None else player.skip_forced:
                move = legal[0]
        elif player is not None and player.at_random is not None:
            move = player.at_random.pick(legal, game.moves_made)
        if move is not None:
            self._note_hand(game.held_by(seat).size)
            game.play_unchecked(seat, move)
        elif player is None:
            return seat
        else:
            self._ask(game, seat, player.choose, False)
        return NOBODY

    def _ask(self, game: Game, seat: i64, chooser: Chooser, may_decline: bool) -> bool:
        """Whether the bot made a move."""
        view = game.view_unchecked(seat, self._open_hands)
        try:
            answer = chooser(view)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self._on_fault(game, seat, error)
            return False
        if may_decline and answer is None:
            return False
        try:
            game.play_quietly(seat, answer if isinstance(answer, Move) else _parsed(answer))
        except (IllegalMoveError, NotationError) as error:
            self._on_fault(game, seat, IllegalAnswer(answer, error))
            return False
        self._note_hand(view.held.size)
        return True

    def _note_hand(self, size: i64) -> None:
        if size > self.largest_hand:
            self.largest_hand = size


def _parsed(answer: object) -> Move:
    if isinstance(answer, str):
        return Move.parse(answer)
    raise NotationError("that is not a move")
