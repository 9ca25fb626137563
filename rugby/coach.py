"""Write a coach of your own. This module is public, and all that a coach needs. See docs/bots.md.

    from rugby.coach import Coach

    class Bold(Coach):
        def call(self, view):
            return max(view.calls, key=lambda call: call.chance)

The same class plays offline in `rugby simulate` and online in `rugby bot`, and is shown the same view.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Literal

__all__ = ["Call", "Coach", "LastTurn", "MatchCopy", "Orders", "Player", "Replacement", "Team", "View"]


@dataclass(frozen=True)
class Call:
    """A call that is on offer, with its odds."""

    code: str
    """Such as `hold` or `pass:6`."""
    kind: str
    """The code without its target."""
    target: int | None
    """The id of a pass's receiver, or the lane of a kick-off: 0 left, 1 middle, 2 right."""
    chance: float
    """With the ball, that the call comes off: for a move, the mean against Hold, Blitz and Drift. Without
    it, that it stops the call most likely to beat it. It is 0 for `leave`, `second-half` and `kick-touch`."""
    risk: float
    """That the same move hands the ball over. It is 0 for the side without the ball."""
    against: dict[str, float]
    """The chance that it comes off, or stops the attack, against each call that the rival may make, by that
    call's code. It is empty when the rival has no say."""


@dataclass(frozen=True)
class Player:
    """A player as they are now. Attributes run from 1 to 20, less what fatigue and knocks have taken."""

    id: int
    """Unique in the match."""
    number: int
    name: str
    position: str
    status: str
    """`playing`, `bench`, `sin-bin`, `sent-off`, `replaced`, `injured` or `absent`."""
    fatigue: int
    """From 0 to 100."""
    pace: int
    footwork: int
    strength: int
    passing: int
    kicking: int
    handling: int
    jumping: int
    aggression: int
    skills: tuple[str, ...]
    x: float
    """Where a player who is on the field stands, measured like the ball."""
    y: float


@dataclass(frozen=True)
class Team:
    """One side of the match."""

    name: str
    players: tuple[Player, ...]
    habits: dict[str, dict[str, int]]
    """How often it has made each kind of call in this match: `habits[situation][kind]`."""


@dataclass(frozen=True)
class Replacement:
    """A change to make at the next stoppage, by the players' ids."""

    off: int
    on: int


@dataclass(frozen=True)
class Orders:
    """Standing orders. The rival can't see them."""

    contact: Literal["players-choice", "offload", "go-to-ground"] = "players-choice"
    """What a tackled player does with the ball."""
    replacements: tuple[Replacement, ...] = ()


@dataclass(frozen=True)
class LastTurn:
    """The turn that has just been played. A call that was left to the player is what the player chose."""

    possession: int
    """The side that began it with the ball."""
    call: str
    """The code of that side's call."""
    reply: str | None
    """The code of the other side's call, if it had a say."""
    came_off: bool
    """Whether the call came off. At a kick-off, that is whether the Chaser reached the ball first."""
    points: tuple[int, int]
    """What each side scored in it."""
    events: tuple[str, ...]
    """What happened, in order, by the types of a match's record, such as `Passed`, `Ran` and `TryScored`."""


@dataclass(frozen=True)
class View:
    """What a seat sees when it has a call to make. Pairs are (home, away), so a side indexes them."""

    turn: int
    """The turn to be played, from 1."""
    side: int
    """Yours: 0 is home and 1 is away."""
    calls: tuple[Call, ...]
    """Your legal calls. The last is `leave`, which leaves it to the player."""
    orders: Orders
    """Yours, as they stand."""
    situation: str
    """`kick-off`, `drop-out`, `ball-in-hand`, `line-break`, `penalty` or `full-time`.
    Before the third edition there is also `after-a-pass`."""
    score: tuple[int, int]
    period: int
    """1 and 2 are the halves, and the rest sudden death."""
    seconds_left: int
    """On the match clock, in this period. It is negative while play goes on after time."""
    possession: int
    """The side with the ball."""
    carrier: int | None
    """The id of the player who holds it, if anyone does."""
    x: float
    """Where the ball is, in metres. The side with the ball attacks from 0 to 100."""
    y: float
    """From 0 on that side's left to 70 on its right."""
    teams: tuple[Team, Team]
    last_turn: LastTurn | None = field(default=None, kw_only=True)
    """There is none until the first turn has been played."""

    @property
    def attacking(self) -> bool:
        return self.possession == self.side

    @property
    def us(self) -> Team:
        return self.teams[self.side]

    @property
    def them(self) -> Team:
        return self.teams[1 - self.side]

    def copy_match(self, seed: int | str) -> "MatchCopy":
        """A copy to try calls on, with dice of its own from `seed`. The same seed rolls the same dice."""
        raise RuntimeError("A match can be copied only offline, in `rugby simulate`")


@dataclass(frozen=True, eq=False)
class MatchCopy(ABC):
    """A match as it might go. Your orders stand in it, and your rival has none: theirs are secret.

    Its fields mean what a `View`'s do, and cost much less to read than a whole view.
    """

    situation: str
    score: tuple[int, int]
    possession: int
    x: float
    last_turn: LastTurn | None

    @abstractmethod
    def calls(self, side: int) -> tuple[str, ...]:
        """The codes of that side's legal calls. There are none when it has no say, or at full time."""

    @abstractmethod
    def play(self, ours: Call | str = "leave", theirs: Call | str = "leave") -> "MatchCopy":
        """The match after a turn with these calls. This copy stays as it is, and its dice roll on.

        For a side with no say, give `leave`. An illegal call is a `ValueError`.
        """

    @abstractmethod
    def view(self, side: int) -> View:
        """What that side would be shown."""


class Coach(ABC):
    """One is made for each match, with no arguments, so it may keep notes on itself."""

    @abstractmethod
    def call(self, view: View) -> Call | str:
        """One of `view.calls`, or its code."""

    def orders(self, view: View) -> Orders:
        """Asked just before each call. They stand until the next."""
        return view.orders

    def match_ended(self, view: View, result: Literal["won", "drawn", "lost", "no-result"]) -> None:  # noqa: B027
        """Told once, with a last view that has no calls. Only a match online can have no result."""
