"""The bots that come with lastcard, by name."""

from time import monotonic
from typing import SupportsIndex

from lastcard.bots.bot import BotKind, JumpingBot, Manners, Thinks
from lastcard.bots.casual import CasualBot
from lastcard.bots.expert import BUDGET, ExpertBot
from lastcard.bots.gentle import GentleBot
from lastcard.bots.random_bot import RandomBot
from lastcard.bots.sharp import SharpBot
from lastcard.engine.chance import Chance, any_seed, chance_from, whole_number
from lastcard.engine.errors import SetupError, quoted
from lastcard.engine.moves import Move
from lastcard.engine.view import View

BOTS: dict[str, BotKind] = {
    "gentle": BotKind(
        lambda _: GentleBot(), Thinks.AT_ONCE, Manners(forgets=0.1, catches=0.0, jumps=0.3)
    ),
    "random": BotKind(RandomBot, Thinks.AT_ONCE, Manners(forgets=0.0, catches=0.0, jumps=1.0)),
    "casual": BotKind(CasualBot, Thinks.AT_ONCE, Manners(forgets=0.2, catches=0.0, jumps=0.5)),
    "sharp": BotKind(
        lambda _: SharpBot(), Thinks.AT_ONCE, Manners(forgets=0.2, catches=0.7, jumps=0.7)
    ),
    "expert": BotKind(
        ExpertBot, Thinks.IN_A_WORKER, Manners(forgets=0.04, catches=0.95, jumps=0.95)
    ),
}
# The table calls for it. It catches only by choosing to, on its own turn.
USERS_BOT = BotKind(None, Thinks.IN_ITS_OWN_PROCESS, Manners(forgets=0.0, catches=0.0, jumps=1.0))

# Who moves when another bot can't.
SUBSTITUTE = "sharp"

# The promise is 0.3 s. The rest is for the guess under way, and for a busy machine.
_THINKING_SECONDS = 0.22


def kind_of(name: str) -> BotKind:
    """Any name that is not one of ours is a user's bot."""
    return BOTS.get(name, USERS_BOT)


def new_bot(
    name: str, *, seed: SupportsIndex | None = None, budget: SupportsIndex | None = None
) -> JumpingBot:
    """One of our bots. With a seed it makes the same choices every time.

    `budget` is for `expert` alone: the most playouts that it makes for a move, from 0.
    """
    if not isinstance(name, str) or name not in BOTS:
        raise SetupError(f"there is no bot {quoted(name)}; the bots are {', '.join(BOTS)}")
    if budget is None:
        return BOTS[name](chance_from(seed))
    if name != "expert":
        raise SetupError(f"{name} makes no playouts, so it takes no budget; expert does")
    return ExpertBot(chance_from(seed), checked_budget(budget))


def checked_budget(budget: SupportsIndex) -> int:
    playouts = whole_number(budget, "budget")
    if playouts < 0:
        raise SetupError(f"the budget must be 0 or more playouts, not {playouts}")
    return playouts


def table_move(name: str, view: View) -> Move:
    """A bot's move at a live table: beyond guessing, and within 0.3 s on either build."""
    if name != "expert":
        return new_bot(name).choose(view)
    deadline = monotonic() + _THINKING_SECONDS
    # Entropy is too slow to ask for every imagined card, so it only gives the seed.
    chance = Chance(any_seed())
    return ExpertBot(chance, 4 * BUDGET, lambda: monotonic() > deadline).choose(view)


def default_bot(game: str) -> str:
    return "gentle" if game == "junior" else "sharp"
