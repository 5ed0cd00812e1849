"""The environment itself, which takes one step for each move of the game."""

from functools import partial
from os import PathLike
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import IllegalMove, SetupError
from ..game.base.options import checked_mode, is_int
from ..game.game import Game, Seat
from ..game.telling.moves import Move
from ..rules.loading import Rules, load_rules
from .actions import Actions
from .observations import Features
from .parts import Parts

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as missing:
    missing.add_note(
        "The environment needs PettingZoo. Install rabbitz-rules with its 'env' extra."
    )
    raise

Observation = dict[str, NDArray[Any]]


def env(
    rules: Rules | str | PathLike[str] | None = None,
    *,
    players: int | None = None,
    mode: str | None = None,
    spare: int = 256,
    max_moves: int = 10_000,
    render_mode: str | None = None,
) -> OrderEnforcingWrapper[str, Observation, int | None]:
    """An AEC environment for some `Rules`, a path or a bundled name. The defaults are `Game`'s.

    `spare` is how many moves without a number of their own one decision may have. A game is
    truncated after `max_moves`.

    >>> table = env("base", players=3)
    >>> table.reset(seed=1)
    >>> table.agents
    ['player_0', 'player_1', 'player_2']
    """
    if isinstance(rules, str | PathLike):
        rules = load_rules(rules)
    for name, number, least in (("spare", spare, 0), ("max_moves", max_moves, 1)):
        if not is_int(number) or number < least:
            raise SetupError(f"'{name}' is a whole number from {least} up, not {number!r:.60}.")
    if render_mode not in (None, *Environment.metadata["render_modes"]):
        raise SetupError(f"'render_mode' is 'ansi', 'human' or None, not {render_mode!r:.60}.")
    return OrderEnforcingWrapper(Environment(rules, players, mode, spare, max_moves, render_mode))


class Environment(AECEnv[str, Observation, int | None]):
    metadata = {  # noqa: RUF012 (PettingZoo declares it for instances, and reads it from classes)
        "name": "rabbitz_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Rules | None,
        players: int | None,
        mode: str | None,
        spare: int,
        max_moves: int,
        render_mode: str | None,
    ) -> None:
        self._deal = partial(Game, rules, mode=mode, players=players)
        self._next_seed: int | None = None
        self._max_moves, self.render_mode = max_moves, render_mode
        self.game = self._deal(seed=0)
        table = self.game.view(0)
        parts = Parts(checked_mode(rules, mode), table)
        self._actions, self._features = Actions(parts, spare), Features(parts, table)
        self.action_names, self.feature_names = self._actions.names, self._features.names
        self.possible_agents = [f"player_{player}" for player in range(len(table.names))]
        self.action_spaces = {agent: self._action_space() for agent in self.possible_agents}
        self.observation_spaces = {
            agent: self._observation_space() for agent in self.possible_agents
        }

    def _action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self.action_names))

    def _observation_space(self) -> spaces.Space[Any]:
        features = spaces.Box(-np.inf, np.inf, (len(self.feature_names),), np.float32)
        mask = spaces.Box(0, 1, (len(self.action_names),), np.int8)
        return spaces.Dict({"observation": features, "action_mask": mask})

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def moves_for(self, seat: Seat) -> dict[int, Move]:
        """A seat's legal moves by number, in any game of these rules, mode and players."""
        return self._actions.legal(seat)

    def observation_for(self, seat: Seat) -> Observation:
        """What a seat observes, in any game of these rules, mode and players."""
        mask = np.zeros(len(self.action_names), np.int8)
        mask[list(self.moves_for(seat))] = 1
        return {"observation": self._features.of(seat.view()), "action_mask": mask}

    def observe(self, agent: str) -> Observation:
        return self.observation_for(self._seat(agent))

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the game that `Game` deals from this seed. Later deals follow from it."""
        self.game = self._deal(seed=self._next_seed if seed is None else seed)
        self._next_seed = Random(self.game.seed).getrandbits(64)
        self._moves_made = 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._follow_game()

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.game.play(self._move(agent, action))
        self._moves_made += 1
        self._follow_game()

    def _move(self, agent: str, action: Any) -> Move:
        number = np.asarray(action).tolist()  # a policy may give its number as an array
        moves = self.moves_for(self._seat(agent))
        if is_int(number) and number in moves:
            return moves[number]
        message = f"{agent} cannot take action {action!r:.60} now. Choose one that its mask allows."
        decision = self.game.decision
        raise IllegalMove("not_offered", message, {"kind": decision and decision.kind})

    def _follow_game(self) -> None:
        """Hand the turn to whoever must decide, or pay out. No reward comes before the end."""
        decision, result = self.game.decision, self.game.result
        if decision:
            self.agent_selection = self.possible_agents[decision.player]
        payoffs = result.payoffs if result else [0.0] * len(self.agents)
        self.rewards = dict(zip(self.agents, payoffs, strict=True))
        self._accumulate_rewards()
        too_long = not result and self._moves_made >= self._max_moves
        self.terminations = dict.fromkeys(self.agents, bool(result))
        self.truncations = dict.fromkeys(self.agents, bool(too_long))
        self.infos = {
            agent: {"result": result.to_dict()} if result else {} for agent in self.agents
        }
        if self.render_mode == "human":
            self.render()

    def _seat(self, agent: str) -> Seat:
        return self.game.seat(self.possible_agents.index(agent))

    def render(self) -> str | None:
        """The table as a spectator sees it. It is printed instead if the render mode is human."""
        if self.render_mode == "human":
            print(self.game)
            return None
        return str(self.game)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this beside `render`."""
