"""The games for reinforcement learning, as PettingZoo environments. It needs the `env` extra."""

from collections.abc import Iterable
from typing import SupportsIndex

try:
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError('lastcard.env needs the extra: pip install ".[env]"') from error

from lastcard.lab.environment import LastcardEnv

__all__ = ["env"]


def env(
    game: str = "extreme",
    players: SupportsIndex | Iterable[str] = 2,
    *,
    render_mode: str | None = None,
    **options: object,
) -> AECEnv:
    """An AEC environment. The game, players and options are as for `lastcard.new_game`."""
    return OrderEnforcingWrapper(LastcardEnv(game, players, render_mode, options))
