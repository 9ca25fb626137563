"""What happened in a turn, in order. Commentary, animation, statistics and replays are built from these.

Players are named by `Athlete.id`. Unless a class says otherwise, `side` is the side of its first player.
"""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from rugby.engine.calls import Call, Kind
from rugby.engine.chance.contest import Roll
from rugby.engine.chance.reasons import Reason
from rugby.engine.matchups import Matchup
from rugby.engine.outcomes import (
    Card,
    Formation,
    GoalAttempt,
    GoalOutcome,
    HighBall,
    Landing,
    Offence,
    PassOutcome,
    PassStyle,
    Quality,
    Range,
    RunOutcome,
    Spill,
    TackleOutcome,
)
from rugby.engine.pitch.picture import Picture
from rugby.engine.team import Side


class BaseEvent(Struct, kw_only=True, tag=True, omit_defaults=True):
    period: int = 1
    clock: int = 0
    rolls: list[Roll] = []  # across a turn's events, every draw in the order it was made
    frame: Picture | None = None  # where everyone is afterwards, if anyone moved


class PeriodStarted(BaseEvent):
    side: Side  # kicks off


class Revealed(BaseEvent):
    """The calls as they were played. It opens every turn after the toss."""

    side: Side  # has the ball
    call: Call
    reply: Call | None  # None where the other side has no call
    call_left_to_player: bool
    reply_left_to_player: bool
    came_off: bool = False  # the result of the contest whose odds the call showed
    matchup: Matchup | None = None  # None with no reply, and before the third edition


class LinedUp(BaseEvent):
    """The sides take their places."""

    side: Side  # has the ball
    play: Formation


class KickedOff(BaseEvent):
    side: Side
    kicker: int
    long: bool
    drop_out: bool
    quality: Quality
    went_ten: bool


class Jumped(BaseEvent):
    side: Side
    winner: int
    loser: int


class Handled(BaseEvent):
    """A high ball, after the jump at a restart or a line-out."""

    side: Side
    player: int
    outcome: HighBall


class Scrummed(BaseEvent):
    side: Side
    scrum_half: int
    quality: Quality
    winner: Side | None


class ThrownIn(BaseEvent):
    side: Side
    scrum_half: int
    quality: Quality
    straight: bool
    winner: Side | None


class Ran(BaseEvent):
    side: Side
    runner: int
    defender: int
    way: Kind  # one of `RUNS`
    at_sweeper: bool
    outcome: RunOutcome
    metres: int


class Chased(BaseEvent):
    side: Side
    runner: int
    chaser: int
    caught: bool
    metres: int


class Tackled(BaseEvent):
    side: Side
    carrier: int
    tackler: int
    outcome: TackleOutcome
    smothered: bool = False  # behind the gain line and away from support, by a defence that read the move


class Rucked(BaseEvent):
    side: Side  # took the ball in
    winner: Side | None


class Passed(BaseEvent):
    side: Side
    passer: int
    receiver: int
    style: PassStyle
    range: Range
    outcome: PassOutcome
    interceptor: int | None = None  # whoever went for it, with or without success


class Scrambled(BaseEvent):
    """An attempt to catch an inaccurate pass."""

    side: Side
    player: int
    diving: bool
    caught: bool


class Spilled(BaseEvent):
    """What became of a failed pass."""

    side: Side
    player: int
    outcome: Spill


class Gathered(BaseEvent):
    """The race for a loose ball."""

    side: Side
    winner: int
    loser: int


class Kicked(BaseEvent):
    side: Side
    kicker: int
    kind: Kind  # KICK_LONG, KICK_SHORT, KICK_TOUCH or PENALTY_TOUCH
    quality: Quality
    metres: int  # up the pitch
    outcome: Landing


class Tapped(BaseEvent):
    side: Side
    player: int


class MadeDead(BaseEvent):
    """The ball is dead in `side`'s own in-goal."""

    side: Side
    player: int | None  # who touched it down; None if it ran dead
    carried_back: bool  # if so a 5 m scrum follows, and otherwise a drop-out


class TryScored(BaseEvent):
    side: Side
    player: int
    points: int


class KickedAtGoal(BaseEvent):
    side: Side
    kicker: int
    attempt: GoalAttempt
    quality: Quality
    metres: int  # from the posts
    outcome: GoalOutcome
    points: int


class Penalised(BaseEvent):
    side: Side  # gave it away
    offender: int
    offence: Offence


class Carded(BaseEvent):
    side: Side
    player: int
    card: Card


class Returned(BaseEvent):
    """Back from the sin bin."""

    side: Side
    player: int


class Injured(BaseEvent):
    side: Side
    player: int
    forced_off: bool  # otherwise a knock


class Replaced(BaseEvent):
    side: Side
    off: int
    on: int | None  # None when an injured man leaves and the bench is empty
    injury: bool


class PeriodEnded(BaseEvent):
    """Half-time, or a level score with sudden death to come."""

    score: tuple[int, int]


class FullTime(BaseEvent):
    score: tuple[int, int]
    winner: Side | None
    forfeited_by: Side | None


Event = (
    PeriodStarted
    | Revealed
    | LinedUp
    | KickedOff
    | Jumped
    | Handled
    | Scrummed
    | ThrownIn
    | Ran
    | Chased
    | Tackled
    | Rucked
    | Passed
    | Scrambled
    | Spilled
    | Gathered
    | Kicked
    | Tapped
    | MadeDead
    | TryScored
    | KickedAtGoal
    | Penalised
    | Carded
    | Returned
    | Injured
    | Replaced
    | PeriodEnded
    | FullTime
)


def with_reasons(event: Event, rewrite: Callable[[Reason], object]) -> Event:
    """A copy in which `rewrite` has been applied to every reason of every roll."""
    rolls = [
        replace(roll, contest=replace(roll.contest, reasons=tuple(map(rewrite, roll.contest.reasons))))
        for roll in event.rolls
    ]
    return replace(event, rolls=rolls) if rolls else event
