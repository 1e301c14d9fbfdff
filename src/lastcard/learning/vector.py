"""Many tables as one Gymnasium `VectorEnv`, all stepped by one call of compiled code."""

from collections.abc import Iterable, Sequence
from copy import copy
from operator import index
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from lastcard.engine.errors import SetupError, quoted
from lastcard.engine.game import Game
from lastcard.engine.view import View
from lastcard.learning.arrays import BatchArrays, Flags, Floats
from lastcard.learning.batch import BEGUN, ILLEGAL, TERMINATED, TRUNCATED
from lastcard.learning.env_options import EnvOptions, not_for_reset, one_of, positive
from lastcard.learning.single import SingleEnv

Info = dict[str, Any]
Seeds = SupportsIndex | Iterable[SupportsIndex | None] | None


class BatchEnv(VectorEnv[Floats, Any, Any]):
    """It stands in for Gymnasium's `SyncVectorEnv` of the single environments in `envs`."""

    def __init__(
        self,
        env_options: EnvOptions,
        num_envs: object,
        render_mode: str | None,
        autoreset_mode: AutoresetMode | str,
    ) -> None:
        self.num_envs = count = positive("num_envs", num_envs)
        mode = getattr(autoreset_mode, "value", autoreset_mode)
        modes = [each.value for each in AutoresetMode]
        self.autoreset_mode = AutoresetMode(one_of("autoreset_mode", mode, modes))
        one = SingleEnv(env_options, render_mode)
        # Copies share their spaces, which are slow to make.
        self.envs = [copy(one) for _ in range(count)]
        self.metadata = {**one.metadata, "autoreset_mode": self.autoreset_mode}
        self.render_mode = render_mode
        self.cards, self.actions, self.layout = one.cards, one.actions, one.layout
        self.single_action_space = one.action_space
        self.single_observation_space = one.observation_space
        self.single_state_space = one.state_space
        self.action_space = batch_space(one.action_space, count)
        self.observation_space = batch_space(one.observation_space, count)
        self._encoding, self._raises = env_options.encoding, env_options.raises
        self._everywhere = np.ones(count, np.bool_)
        self._batch: BatchArrays | None = None
        # After an opponent's error or Ctrl-C, some tables are left in the middle of a step.
        self._half_stepped = False

    @property
    def games(self) -> list[Game]:
        """Each table's game, which knows every card."""
        return [table.game for table in self._begun().tables]

    def reset(self, *, seed: Seeds = None, options: Info | None = None) -> tuple[Floats, Info]:
        """Table `n` plays as `single_env` would from `seed + n`, or from its seed in a list.

        The one option is `reset_mask`, which is true for the tables to reset.
        """
        seeds, chosen = self._seeds(seed), self._chosen(options)
        super().reset(seed=seeds[0])
        tables = [
            env.begin(each) if chosen[place] else self._begun().tables[place]
            for place, (env, each) in enumerate(zip(self.envs, seeds, strict=True))
        ]
        self._batch, self._half_stepped = BatchArrays(self._encoding, tables), False
        return self._shown(self._batch)

    def step(self, actions: ArrayLike) -> tuple[Floats, Floats, Flags, Flags, Info]:
        batch = self._begun()
        numbers = self._checked(batch, actions)
        self._half_stepped = True
        batch.step(numbers)
        self._half_stepped = False
        observations, info = self._shown(batch)
        flags, rewards = batch.flags.copy(), batch.rewards.copy()
        terminated, truncated = flags[TERMINATED], flags[TRUNCATED]
        info["illegal"], info["_illegal"] = flags[ILLEGAL], ~flags[BEGUN]
        if self.autoreset_mode is AutoresetMode.SAME_STEP and flags.any():
            observations, info = self._restarted(batch, terminated | truncated, observations, info)
        return observations, rewards, terminated, truncated, info

    def action_masks(self) -> Flags:
        """A row for each table, True for each legal action."""
        return self._begun().masks.view(np.bool_).copy()

    def state(self) -> Floats:
        """A row for each table: every seat's observation, from the learner's leftwards."""
        return np.stack(self.call("state"))

    def views(self) -> list[View]:
        """What each learner may know, as a bot takes it."""
        return [table.view() for table in self._begun().tables]

    def render(self) -> tuple[Any, ...]:
        return self.call("render")

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Each single environment's attribute, or what it returns if it is a method."""
        if name in ("reset", "step"):
            raise SetupError(f"the tables {name} together: use {name}(...) itself")
        found = [getattr(env, name) for env in self.envs]
        return tuple(each(*args, **kwargs) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, values: object) -> None:
        """To one value in every single environment, or to its own from a list or a tuple."""
        each = values if isinstance(values, list | tuple) else [values] * self.num_envs
        for env, value in zip(self.envs, self._one_each("values", each), strict=True):
            setattr(env, name, value)

    def _begun(self) -> BatchArrays:
        if self._batch is None:
            raise ResetNeeded("no episode has begun: call reset()")
        return self._batch

    def _one_each(self, name: str, values: Sequence[Any]) -> Sequence[Any]:
        if len(values) != self.num_envs:
            raise SetupError(f"{self.num_envs} tables need as many {name}, not {len(values)}")
        return values

    def _seeds(self, seed: Any) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if np.ndim(seed) == 0:
            seed = range(index(seed), index(seed) + self.num_envs)
        seeds = [None if each is None else index(each) for each in seed]
        for each in seeds:
            if each is not None and each < 0:
                raise SetupError(f"a seed must be 0 or more, not {each}")
        return self._one_each("seeds", seeds)

    def _chosen(self, options: Info | None) -> Flags:
        others = dict(options or {})
        chosen = np.asarray(others.pop("reset_mask", self._everywhere))
        if others:
            raise SetupError(not_for_reset(others))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise SetupError(f"reset_mask must be {self.num_envs} booleans, not {quoted(chosen)}")
        if self._batch is None and not chosen.all():
            raise ResetNeeded("the first reset must be of every table")
        if not chosen.all():
            self._check_whole()
        return chosen

    def _check_whole(self) -> None:
        if self._half_stepped:
            raise ResetNeeded("the last step was cut short: reset every table")

    def _checked(self, batch: BatchArrays, actions: ArrayLike) -> list[int]:
        """Every error comes before any table has moved."""
        self._check_whole()
        array = np.asarray(actions)
        if array.shape != (self.num_envs,) or array.dtype.kind not in "iu":
            given = f"{array.dtype} of shape {array.shape}"
            raise ValueError(f"the actions must be {self.num_envs} whole numbers, not {given}")
        if self.autoreset_mode is AutoresetMode.DISABLED:
            for place, table in enumerate(batch.tables):
                if table.ended:
                    raise ResetNeeded(f"table {place} has ended: reset it with a reset_mask")
        numbers: list[int] = array.tolist()
        batch.check(numbers, self._raises)
        return numbers

    def _shown(self, batch: BatchArrays) -> tuple[Floats, Info]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": batch.masks.copy(), "_action_mask": self._everywhere.copy()}
        return batch.observations(), info

    def _restarted(
        self, batch: BatchArrays, ended: Flags, last: Floats, last_info: Info
    ) -> tuple[Floats, Info]:
        """Begin again where an episode has ended, and keep its last step in the `info`."""
        final: NDArray[Any] = np.full(self.num_envs, None)
        for place in np.flatnonzero(ended):
            final[place] = last[place].copy()
            batch.tables[place].begin()
        batch.show()
        observations, info = self._shown(batch)
        info["illegal"], info["_illegal"] = np.zeros_like(ended), ~ended
        info["final_obs"], info["_final_obs"] = final, ended.copy()
        present = {key: ended.copy() for key in last_info if key.startswith("_")}
        info["final_info"], info["_final_info"] = last_info | present, ended
        return observations, info


class SelfPlayEnv(BatchEnv):
    """The caller moves every seat. `info["seat"]` says whose view each table shows."""

    def _shown(self, batch: BatchArrays) -> tuple[Floats, Info]:
        observations, info = super()._shown(batch)
        info["seat"], info["_seat"] = batch.seats.astype(np.int64), self._everywhere.copy()
        return observations, info
