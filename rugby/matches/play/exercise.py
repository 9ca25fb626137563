"""What a lesson or a daily challenge changes in a match. `rugby.practice` has both kinds.

Its methods are called on the event loop or under the match's lock, so they must not use the database.
"""

from random import Random
from typing import TYPE_CHECKING, ClassVar, Protocol

from rugby.engine.calls import Call, Orders
from rugby.engine.dice import seed_hash
from rugby.engine.state import State

if TYPE_CHECKING:
    from django.utils.safestring import SafeString

    from rugby.matches.models.packing import Inputs
    from rugby.matches.play.match_view import MatchView


class Exercise(Protocol):
    page: ClassVar[str]  # a template that extends the match page's

    def rivals_turn(self, state: State, rng: Random) -> tuple[Call, Orders]:
        """It takes the place of the computer's choice."""

    def salts(self, state: State, inputs: "Inputs", seed: str) -> tuple[str, str]:
        """They take the place of those that came with the calls."""

    def ends_before_time(self, state: State) -> bool: ...

    def note(self, state: State) -> str:
        """It is shown above the calls."""

    def render_result(self, view: "MatchView") -> "SafeString":
        """The page's `#call-panel`, once the match is over."""

    def render_next(self, view: "MatchView") -> "SafeString":
        """The page's `#next`, which is empty until the match is over."""


def rivals_seed(match_seed: str) -> str:
    """It settles the rival's choices, and gives nothing of the dice away."""
    return seed_hash(f"rival:{match_seed}")


def rivals_random(seed: str, turn: int) -> Random:
    """The same in every process, and however often the turn's call is worked out."""
    return Random(f"{seed}:{turn}")
