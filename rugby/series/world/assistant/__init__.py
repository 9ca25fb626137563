"""The assistant, who makes any decision that a manager leaves, and all those of the computer's clubs.

It goes through the same steps as a manager, so the same rules bind it. The constants that tune its judgement
are not rules, so they stand beside the code that uses them and not in `numbers`.
"""

from random import Random

from rugby.series.world import training
from rugby.series.world.assistant.advice import advice
from rugby.series.world.assistant.development import best_focus, plan, spend, too_tired
from rugby.series.world.assistant.picking import line_up, pick
from rugby.series.world.assistant.signing import outlook, sign
from rugby.series.world.club import Club, ClubUpdate

__all__ = [
    "advice",
    "best_focus",
    "line_up",
    "outlook",
    "pick",
    "plan",
    "prepare",
    "sign",
    "spend",
    "too_tired",
]


def prepare(club: Club, rng: Random) -> ClubUpdate:
    """Spend experience, train and pick the twelve, as a club does before each tournament."""
    club, learnt = spend(club)
    club, trained = training.train(plan(club, too_tired(club)), rng)
    return pick(club), learnt + trained
