"""What is raised when a bot does wrong."""

from lastcard.engine.errors import LastcardError
from lastcard.engine.game import Game


class Misplay(Exception):
    """The bot in `seat` stopped the game. If it raised something, that is the cause."""

    def __init__(self, game: Game, seat: int, what: str) -> None:
        super().__init__(what)
        self.game = game
        self.seat = seat
        self.what = what


class BotError(LastcardError):
    """A misplay as plain text, which can travel back from another process or machine."""

    def __init__(self, bot: str, what: str, record: str) -> None:
        super().__init__(bot, what, record)
        self.bot = bot
        self.what = what
        self.record = record

    def __str__(self) -> str:
        return f"the bot {self.bot} {self.what}"
