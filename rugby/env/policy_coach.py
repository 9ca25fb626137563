"""A policy that was trained in the environment, as a coach for `rugby simulate` and `rugby bot`."""

from abc import abstractmethod
from typing import SupportsIndex

from rugby.coach import Call, Coach, View
from rugby.env.actions import action_of, checked
from rugby.env.observation import Observation, observe_view


class PolicyCoach(Coach):
    @abstractmethod
    def act(self, observation: Observation) -> SupportsIndex:
        """The action for an observation like the environment's. It is asked only when the side has a say."""

    def call(self, view: View) -> Call | str:
        """As in the environment, an action that the mask rules out is left to the player."""
        action = checked(self.act(observe_view(view)))
        return next((call for call in view.calls if action_of(call.kind, call.target) == action), "leave")
