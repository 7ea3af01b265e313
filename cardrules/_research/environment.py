"""The AEC environment itself."""

import random
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from cardrules_interpreter.engine import Follower, Glance, Made, Move

from .._api.game import Game, Match, View, engine_of, game_of, position_of, sight_of, spelling_of
from .._api.notation import IllegalMove
from .._api.refusals import index_of
from .._words.for_authors import side_by_number
from .actions import Actions, HalfMade
from .observations import Observer, Vector, named_parts


class Environment(AECEnv):  # type: ignore[misc]
    """It adds `match`, `action_names`, `observation_parts`, `observation_of` and `actions_of` to PettingZoo's own."""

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
        count = len(self.action_names)
        self.observation_parts = dict(named_parts(self._engine, count))
        self._observers = [Observer(self._engine, self.observation_parts, seat) for seat in range(game.players)]
        self._follower, size = Follower(self._engine.glances()), self._observers[0].size
        # For each seat: the moves that it has seen in a deal, how many of them are noted, and a vector of just those.
        self._noted: list[tuple[list[Made], int, Vector]] = [([], 0, one.blank()) for one in self._observers]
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
        """A seed deals the same match as `game.start(seed)`, and fixes the unseeded resets that follow.

        With the option `match`, the episode is a copy of that match, from where it stands.
        """
        if not isinstance(options, Mapping | None):
            raise ValueError('the options must be a dictionary, such as {"match": match}')
        if isinstance(given := (options or {}).get("match"), View):
            raise ValueError("`match` must be a match; `view.sample(seed)` makes one from a view")
        if given is not None and not (isinstance(given, Match) and self._engine.plays_like(engine_of(given.game))):
            raise ValueError(f"`match` must be a match under the rules and options of this {self._game.name}")
        if seed is not None:
            self._seeds.seed(int(seed))
        self.match = given.copy() if given else self._game.start(self._seeds.getrandbits(63) if seed is None else seed)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._begin_move()

    def _begin_move(self) -> None:
        position = position_of(self.match)
        self._half_made = HalfMade(self._actions, position.moves())
        if position.player is not None:
            self.agent_selection = self.possible_agents[position.player]
            return
        match, sides = self.match, self._game.sides
        for seat, agent in enumerate(self.possible_agents):
            self.rewards[agent] = 0 if len(match.winners) == sides else 1 if seat % sides in match.winners else -1
            self.terminations[agent] = True
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        observer, glance = self._observers[seat], self._follower.glance(position_of(self.match), seat)
        made, (before, noted, vector) = self._follower.made[seat], self._noted[seat]
        if made is not before:
            noted, vector = 0, observer.blank()
        observer.note_moves(vector, made, noted)
        self._noted[seat] = made, len(made), vector
        return self._observation(observer, vector.copy(), glance, self._half_made if seat == glance.player else None)

    def _observation(
        self, observer: Observer, vector: Vector, glance: Glance, half_made: HalfMade | None
    ) -> dict[str, Any]:
        mask = np.zeros(len(self.action_names), np.int8)
        if half_made:
            mask.put(half_made.allowed, 1)
        return {
            "observation": observer.fill(vector, glance, half_made.chosen if half_made else ()),
            "action_mask": mask,
        }

    def observation_of(self, view: View) -> dict[str, Any]:
        """Return what the agent in a view's seat would observe, before any action of its move."""
        if not isinstance(view, View) or not self._engine.plays_like(engine_of(game_of(view))):
            raise ValueError(f"that is no view of a match under the rules and options of this {self._game.name}")
        sight, observer = sight_of(view), self._observers[view.seat]
        observer.note_moves(vector := observer.blank(), [event for event in sight.events if isinstance(event, Made)])
        half_made = HalfMade(self._actions, view.moves()) if view.player == view.seat else None
        return self._observation(observer, vector, self._follower.glances.of_sight(sight), half_made)

    def actions_of(self, move: Move | str) -> list[int]:
        """Return the actions that make a legal move from here."""
        if not hasattr(self, "_half_made"):
            raise ValueError("there is no episode yet; call `reset` first")
        position = position_of(self.match)
        legal = position.moves()[index_of(spelling_of(self._game), position, move)]
        if not (actions := self._half_made.way_to(legal)):
            raise IllegalMove(f"the actions that have been taken rule out {legal}")
        return actions

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        allowed = self._half_made.allowed
        if action not in allowed:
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
