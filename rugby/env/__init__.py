"""A match as a PettingZoo parallel environment, for training a coach. See docs/training.md.

The four names here are public. They need the extra `env`, and the rest of the game never imports them.
"""

try:
    from rugby.env.environment import parallel_env
except ModuleNotFoundError as error:
    error.add_note("rugby.env needs the extra env. In a copy of the project, run: pip install '.[env]'")
    raise

from rugby.env.actions import ACTIONS
from rugby.env.observation import FEATURES
from rugby.env.policy_coach import PolicyCoach

__all__ = ["ACTIONS", "FEATURES", "PolicyCoach", "parallel_env"]
