"""A match between two turns.

The state holds no secret: pending calls, standing orders and the dice seed live outside it, so any seat
may see all of it.

Positions are in metres as the side with the ball sees them: it attacks from x = 0 to x = 100, with y = 0
on its left. So "forward" is always plus, and a turnover mirrors the pitch.
"""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rugby.engine.athlete import Athlete
from rugby.engine.calls import Kind
from rugby.engine.outcomes import Field, Party
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition, Length
from rugby.engine.rules.editions import EDITIONS
from rugby.engine.squad import MAX_SQUAD
from rugby.engine.team import Side, Team

NOBODY = -1
AFTER_A_PASS = "after-a-pass"  # the one `State.situation` that is no `Moment`; only before the third edition


class Moment(StrEnum):
    """What the managers are being asked."""

    KICK_OFF = "kick-off"
    DROP_OUT = "drop-out"
    BALL_IN_HAND = "ball-in-hand"
    LINE_BREAK = "line-break"
    PENALTY = "penalty"
    FULL_TIME = "full-time"


_FULL_TIME = Moment.FULL_TIME


class Exchange(Struct, frozen=True, array_like=True, gc=False):
    """The two calls of a turn in which both sides had a say."""

    attacking: Side
    call: Kind
    reply: Kind


class State(Struct):
    teams: tuple[Team, Team]
    knock_out: bool
    first_kick_off: Side
    attacking: Side
    moment: Moment = Moment.KICK_OFF
    turn: int = 1  # the turn to be played next; the toss is turn 0
    period: int = 1  # 1 and 2 are the halves, and the rest sudden death
    clock: int = 0  # seconds into the period
    elapsed: int = 0  # seconds of play in all
    x: float = laws.HALFWAY
    y: float = laws.MIDFIELD
    carrier: int = NOBODY
    sweeper: int = NOBODY  # who is sweeping now: the Sweeper, or his stand-in
    # What the last move left behind for the next one.
    last_defence: Kind | None = None
    dropped_back: int = NOBODY  # the defender who left the line
    ball_moved: bool = False
    missed_a_man: bool = False
    past_the_blitz: bool = False
    field: Field = Field.USUAL
    forfeited_by: Side | None = None
    # Which rules it is played under. The first release stored neither.
    edition: int = 1
    length: Length = Length.FULL
    # Oldest first. A match that was stored before the third edition lacks those of its earlier turns.
    exchanges: tuple[Exchange, ...] = ()

    def copy(self) -> "State":
        return replace(self, teams=(self.teams[0].copy(), self.teams[1].copy()))

    @property
    def rules(self) -> Edition:
        return EDITIONS[self.edition, self.length]

    @property
    def attack(self) -> Team:
        return self.teams[self.attacking]

    @property
    def defence(self) -> Team:
        return self.teams[1 - self.attacking]

    def athlete(self, athlete_id: int) -> Athlete:
        return self.teams[athlete_id // MAX_SQUAD].athletes[athlete_id % MAX_SQUAD]

    @property
    def score(self) -> tuple[int, int]:
        return self.teams[0].points, self.teams[1].points

    @property
    def over(self) -> bool:
        return self.moment is _FULL_TIME

    @property
    def half_time(self) -> bool:
        """The sides are in their huddles, and the second half starts when both have called."""
        return (
            self.clock == 0 and self.period == laws.HALVES and not self.over and self.rules.half_time_huddle
        )

    @property
    def sudden_death(self) -> bool:
        return self.period > laws.HALVES

    @property
    def seconds_left(self) -> int:
        """In this period. Negative while play goes on after time."""
        return (laws.SUDDEN_DEATH_SECONDS if self.sudden_death else self.rules.half_seconds) - self.clock

    @property
    def last_minute(self) -> bool:
        """The second half is nearly over, or is going on after time."""
        return self.period == laws.HALVES and self.seconds_left <= self.rules.last_minute_seconds

    @property
    def lead(self) -> int:
        """The attack's; negative when it trails."""
        return self.attack.points - self.defence.points

    @property
    def winner(self) -> Side | None:
        """None for a draw, and until full time."""
        if self.forfeited_by is not None:
            return self.forfeited_by.other
        home, away = self.score
        if not self.over or home == away:
            return None
        return Side.HOME if home > away else Side.AWAY

    @property
    def situation(self) -> str:
        """What habits are counted under: the moment, or `AFTER_A_PASS` once the ball has been moved."""
        return AFTER_A_PASS if self.ball_moved and self.moment is Moment.BALL_IN_HAND else self.moment.value

    def side_of_party(self, party: Party) -> Side | None:
        """The side that a contest's outcome means, if it means one."""
        if party is Party.ATTACK:
            return self.attacking
        return self.attacking.other if party is Party.DEFENCE else None

    def turn_over(self) -> None:
        """The other side becomes the attack."""
        self.attacking = self.attacking.other
        self.x, self.y = laws.LENGTH - self.x, laws.WIDTH - self.y
        for team in self.teams:
            for athlete in team.playing():
                athlete.x, athlete.y = laws.LENGTH - athlete.x, laws.WIDTH - athlete.y

    def release(self) -> None:
        """Everyone who was tied in is back in the game."""
        for team in self.teams:
            for athlete in team.athletes:
                athlete.tied_in = False

    def give_ball(self, athlete: Athlete) -> None:
        """Put the ball in his hands where he stands, turning play over if he was defending."""
        if athlete.id // MAX_SQUAD != self.attacking:
            self.turn_over()
        self.carrier, self.x, self.y = athlete.id, athlete.x, athlete.y

    def put_ball(self, x: float, y: float) -> None:
        """The ball is in nobody's hands."""
        self.carrier, self.x, self.y = NOBODY, x, y

    def award_against(self, athlete: Athlete) -> None:
        """The ball is dead where it lies, and the side that he isn't on will restart with it."""
        self.carrier = NOBODY
        if athlete.id // MAX_SQUAD == self.attacking:
            self.turn_over()


class ChangedState(State, kw_only=True):
    """A match whose edition has had some numbers changed. It is only ever simulated.

    An edition can't be encoded, so this can't be stored, and a stored match is read as a plain `State`.
    """

    changed_rules: Edition

    @property
    def rules(self) -> Edition:
        return self.changed_rules
