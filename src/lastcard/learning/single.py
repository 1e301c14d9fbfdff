"""One learner against bots, as a Gymnasium environment. An episode is one game."""

from operator import index
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded

from lastcard.engine.errors import SetupError
from lastcard.engine.game import Game
from lastcard.engine.view import View
from lastcard.learning.arrays import (
    Flags,
    Floats,
    Observations,
    box,
    checked_action,
    mask_by,
    state_by,
)
from lastcard.learning.env_options import EnvOptions, not_for_reset, one_of
from lastcard.learning.episodes import Episodes
from lastcard.learning.rendering import RENDER_MODES, rendered


class SingleEnv(Env[Floats, Any]):
    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(self, env_options: EnvOptions, render_mode: str | None) -> None:
        self.render_mode = one_of("render_mode", render_mode, (None, *RENDER_MODES))
        self._options = env_options
        self._encoding = encoding = env_options.encoding
        self.cards, self.actions = encoding.cards, encoding.actions
        self.layout = dict(encoding.layout)
        self.action_space = spaces.Discrete(len(self.actions))
        self.observation_space = box(encoding)
        self.state_space = box(encoding, encoding.seats)
        self._observations = Observations(encoding)
        self._episodes: Episodes | None = None

    @property
    def game(self) -> Game:
        """The episode's game, which knows every card."""
        return self._table.game

    def reset(
        self, *, seed: SupportsIndex | None = None, options: object = None
    ) -> tuple[Floats, dict[str, Any]]:
        if options:
            raise SetupError(not_for_reset(options))
        observation, mask = self._observed(self.begin(seed))
        return observation, {"action_mask": mask}

    def begin(self, seed: SupportsIndex | None) -> Episodes:
        """As `reset`, for a batch, which steps the table itself."""
        number = None if seed is None else index(seed)
        super().reset(seed=number)
        if number is None and self._episodes is not None:
            self._episodes.begin()
        else:
            self._episodes = self._options.table(number)
        return self._episodes

    def step(self, action: SupportsIndex) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        """An action that the mask forbids loses the episode, or raises if that was asked for."""
        table, number = self._table, checked_action(self._encoding, action)
        if table.ended:
            raise ResetNeeded("the episode has ended: call reset()")
        if self._options.raises:
            table.check(number)
        table.step(number)
        observation, mask = self._observed(table)
        info = {"action_mask": mask, "illegal": table.illegal}
        return observation, table.reward_of(table.seat), table.terminated, table.truncated, info

    def action_masks(self) -> Flags:
        """True for each legal action."""
        table = self._table
        return mask_by(self._encoding, table.seat, table.offered(), np.bool_)

    def state(self) -> Floats:
        """Every seat's observation, from the learner's leftwards, and so every hand."""
        return state_by(self._encoding, self.game, self._table.seat)

    def view(self) -> View:
        """What the learner may know, as a bot takes it."""
        return self._table.view()

    def render(self) -> Any:
        return rendered(self.render_mode, self.game, self._options.names(self._table.seat))

    @property
    def _table(self) -> Episodes:
        if self._episodes is None:
            raise ResetNeeded("no episode has begun: call reset()")
        return self._episodes

    def _observed(self, table: Episodes) -> tuple[Floats, Any]:
        if self.render_mode == "human":
            self.render()
        mask = mask_by(self._encoding, table.seat, table.offered(), np.int8)
        return self._observations.of(table.view()), mask
