"""The environment: a step is a turn, in which both sides call at once."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

from rugby.coaching.simulation import SeededDice
from rugby.engine.button_figures import button_figures
from rugby.engine.calls import LEAVE, Call
from rugby.engine.legal import legal_calls
from rugby.engine.rules.edition import Length
from rugby.engine.squad import Squad
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.state import State
from rugby.engine.team import SIDES, Side
from rugby.engine.turn import NO_ORDERS, play_turn, start_match
from rugby.engine.womens_clubs import WOMENS_CLUBS
from rugby.env.actions import ACTIONS, LEAVE_ACTION, action_of, checked
from rugby.env.observation import FEATURES, Observation, observe_state

AGENTS = ("home", "away")
_SQUADS = {club.squad.name: club.squad for club in (*STARTER_CLUBS, *WOMENS_CLUBS)}
_FIRST_CLUB = STARTER_CLUBS[0].squad.name

Infos = dict[str, dict[str, Any]]


def parallel_env(
    *, home: str = _FIRST_CLUB, away: str = _FIRST_CLUB, length: str = "full", knock_out: bool = False
) -> "SevensEnv":
    """Matches between two starter clubs, given by name. `length` is `full` or `short`."""
    for given, valid in ((home, _SQUADS), (away, _SQUADS), (length, list(Length))):
        if given not in valid:
            raise ValueError(f"{given!r} is not one of: {', '.join(valid)}.")
    return SevensEnv((_SQUADS[home], _SQUADS[away]), Length(length), knock_out)


class SevensEnv(ParallelEnv):  # type: ignore[misc]
    metadata = {"name": "rugby_sevens_v0", "render_modes": []}
    render_mode = None

    def __init__(self, squads: tuple[Squad, Squad], length: Length, knock_out: bool) -> None:
        self._squads, self._length, self._knock_out = squads, length, knock_out
        self._seeds = Random()
        self.possible_agents = list(AGENTS)
        self.agents: list[str] = []
        # Each agent has spaces of its own, since a space holds the seed of its samples.
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (len(FEATURES),), np.float32),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in AGENTS
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        """A seed decides the dice of this match, and of every later one that is reset without a seed."""
        if seed is not None:
            self._seeds.seed(int(seed))
        self._dice = SeededDice(f"dice:{self._seeds.getrandbits(64)}")
        state, _ = start_match(*self._squads, self._dice, self._knock_out, length=self._length)
        return self._show(state), {agent: {"score": state.score, "illegal": False} for agent in AGENTS}

    def step(
        self, actions: dict[str, int]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """An action that the mask rules out is left to the player, and the agent's info says so."""
        if not self.agents:
            raise RuntimeError("No match is being played. Call reset() first.")
        if actions.keys() != set(AGENTS):
            raise ValueError(f"A step takes an action for each of {AGENTS}, not for {tuple(actions)}.")
        (home, home_illegal), (away, away_illegal) = (
            self._call(side, actions[agent]) for side, agent in zip(SIDES, AGENTS, strict=True)
        )
        state, _ = play_turn(self._state, (home, away), NO_ORDERS, self._dice)
        reward = {None: 0, Side.HOME: 1, Side.AWAY: -1}[state.winner]
        infos = {
            agent: {"score": state.score, "illegal": illegal}
            for agent, illegal in zip(AGENTS, (home_illegal, away_illegal), strict=True)
        }
        rewards = {"home": float(reward), "away": float(-reward)}
        return (
            self._show(state),
            rewards,
            dict.fromkeys(AGENTS, state.over),
            dict.fromkeys(AGENTS, False),
            infos,
        )

    def _call(self, side: Side, given: int) -> tuple[Call | None, bool]:
        """What the engine is given for an action, and whether the action was illegal."""
        action, calls = checked(given), self._calls[side]
        for call in calls:
            if action_of(call.kind, call.target) == action:
                return call, False
        return LEAVE if calls else None, action != LEAVE_ACTION

    def _show(self, state: State) -> dict[str, Observation]:
        self._state, self._calls = state, [legal_calls(state, side) for side in SIDES]
        self.agents = [] if state.over else list(AGENTS)
        observations = observe_state(state, self._calls, {} if state.over else button_figures(state))
        return dict(zip(AGENTS, observations, strict=True))
