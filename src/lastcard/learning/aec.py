"""The games as a PettingZoo AEC environment. An episode is one game."""

from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from pettingzoo import AECEnv

from lastcard.engine.moves import Move
from lastcard.engine.view import View
from lastcard.learning.arrays import Floats, Observations, box, checked_action, mask_by, state_by
from lastcard.learning.env_options import EnvOptions, not_for_reset, one_of
from lastcard.learning.episodes import Episodes
from lastcard.learning.rendering import RENDER_MODES, rendered

Observation = dict[str, np.ndarray[Any, Any]]


class LastcardEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "lastcard_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
        "render_fps": 1,
    }

    def __init__(self, env_options: EnvOptions, render_mode: str | None) -> None:
        super().__init__()
        self.render_mode = one_of("render_mode", render_mode, (None, *RENDER_MODES))
        self._options = env_options
        self._encoding = encoding = env_options.encoding
        self._observations = Observations(encoding)
        self._table: Episodes | None = None
        self.game, self.max_cycles = env_options.dealt, env_options.max_cycles
        self.cards, self.actions = encoding.cards, encoding.actions
        self.layout = dict(encoding.layout)
        self.state_space = box(encoding, encoding.seats)
        self.possible_agents = env_options.names(0)
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self._seats}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        if options:
            # No error, because PettingZoo's own `api_test` passes some.
            logger.warn("%s", not_for_reset(options))
        if seed is None and self._table is not None:
            self._table.begin()
        else:
            self._table = self._options.table(seed)
        self.game = self._table.game
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._table.seat]
        self._skip_agent_selection = None

    def observe(self, agent: str) -> Observation:
        view = self.view(agent)
        return {
            "observation": self._observations.of(view),
            "action_mask": mask_by(self._encoding, view.seat, view.legal, np.int8),
        }

    def step(self, action: SupportsIndex | None) -> None:
        """An action that the mask forbids raises `IllegalMoveError` and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        table, number = self._table, checked_action(self._encoding, action)
        assert table is not None
        table.check(number)
        table.step(number)
        self.agent_selection = self.possible_agents[table.seat]
        if table.ended:
            self.rewards = dict(zip(self.agents, table.rewards(), strict=True))
            self.terminations = dict.fromkeys(self.agents, table.terminated)
            self.truncations = dict.fromkeys(self.agents, table.truncated)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def state(self) -> Floats:
        """Every agent's observation, in the order of the seats, and so every hand."""
        return state_by(self._encoding, self.game, 0)

    def view(self, agent: str) -> View:
        """What the agent may know, as a bot takes it."""
        return self.game.view(self._seats[agent])

    def action_of(self, agent: str, move: Move) -> int:
        """The number of a move that a bot chose for this agent."""
        return self._encoding.numbers[self._seats[agent]][move]

    def render(self) -> Any:
        return rendered(self.render_mode, self.game, self.possible_agents)

    def close(self) -> None:
        """There is nothing to release."""

    def _new_observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            {
                "observation": box(self._encoding),
                "action_mask": spaces.Box(0, 1, (len(self.actions),), dtype=np.int8),
            }
        )
