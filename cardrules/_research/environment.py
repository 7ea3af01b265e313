"""The AEC environment itself."""

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from .._api.game import Game, engine_of
from .._api.notation import IllegalMove
from .._api.view import sight_of
from .._words.for_authors import side_by_number
from .actions import Actions, HalfMade
from .observations import parts


class Environment(AECEnv):  # type: ignore[misc]
    """Besides PettingZoo's own, its public attributes are `match`, `action_names` and `observation_parts`."""

    metadata = {"name": "cardrules_v1", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(self, game: Game, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"`render_mode` is None, 'ansi' or 'human', not {render_mode!r}")
        self._game, self._engine, self._seeds = game, engine_of(game), random.Random()
        self._actions = Actions(self._engine)
        self.render_mode, self.match = render_mode, game.start(seed=0)
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_names = list(self._actions.names)
        self.observation_parts: dict[str, slice] = {}
        size, count = 0, len(self.action_names)
        for name, values in parts(self._engine, sight_of(self.match.view(0)), [], count):
            self.observation_parts[name] = slice(size, size := size + len(values))
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-(2.0**31), 2.0**31, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals the same match as `game.start(seed)`, and fixes the unseeded resets that follow."""
        if seed is not None:
            self._seeds.seed(int(seed))
        self.match = self._game.start(self._seeds.getrandbits(63) if seed is None else seed)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._begin_move()

    def _begin_move(self) -> None:
        match, sides = self.match, self._game.sides
        self._half_made = HalfMade(self._actions, match.moves())
        if match.player is not None:
            self.agent_selection = self.possible_agents[match.player]
            return
        for seat, agent in enumerate(self.possible_agents):
            self.rewards[agent] = 0 if len(match.winners) == sides else 1 if seat % sides in match.winners else -1
            self.terminations[agent] = True
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        moving, mask = seat == self.match.player, np.zeros(len(self.action_names), np.int8)
        if moving:
            mask[list(self._half_made.allowed())] = 1
        named = parts(
            self._engine, sight_of(self.match.view(seat)), self._half_made.chosen if moving else [], len(mask)
        )
        return {
            "observation": np.array([value for _, values in named for value in values], np.float32),
            "action_mask": mask,
        }

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        allowed = self._half_made.allowed()
        if action not in list(allowed):
            raise IllegalMove(f"action {action!r} is not allowed now; the action mask allows {sorted(allowed)}")
        if move := self._half_made.take(int(action)):
            self.match.play(move)
            self._begin_move()
            if self.render_mode == "human":
                self.render()

    def render(self) -> str | None:
        """Shows every card."""
        match, game, zones = self.match, self._game, self._engine.rules.zones
        lines = [
            ", ".join(f"{side_by_number(n, game.players, game.sides)}: {one}" for n, one in enumerate(match.scores))
        ]
        for name, owner in self._engine.piles:
            sides = game.sides if zones[name].owner == "side" else game.players
            whose = "" if owner is None else f" ({side_by_number(owner, game.players, sides)})"
            lines.append(f"{zones[name].entry.label}{whose}: {' '.join(match.cards(name, owner)) or 'none'}")
        text = "\n".join(lines)
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass
