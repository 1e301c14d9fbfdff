"""The bots that come with lastcard, by name."""

from collections.abc import Callable
from typing import SupportsIndex

from lastcard.bots.bot import Bot
from lastcard.bots.random_bot import RandomBot
from lastcard.engine.chance import Chance
from lastcard.engine.errors import SetupError, quoted
from lastcard.engine.start import chance_from

BOTS: dict[str, Callable[[Chance], Bot]] = {"random": RandomBot}


def new_bot(name: str, *, seed: SupportsIndex | None = None) -> Bot:
    """One of our bots. With a seed it makes the same choices every time."""
    if name not in BOTS:
        raise SetupError(f"there is no bot {quoted(name)}; the bots are {', '.join(BOTS)}")
    return BOTS[name](chance_from(seed))


def default_bot(game: str) -> str:
    return "gentle" if game == "junior" else "sharp"
