"""An edition of the rules: every number and option that may be tuned. The fixed ones are in `laws`.

The defaults are the first edition's, and never change: its records replay by them. A later edition, in
`editions`, names only what it does differently. So a new option's default is what the first edition did.

Chances are in percent between equal players. "Points" shift a chance on the log-odds scale; one point is
what one point of pace is worth.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import TypeVar

from msgspec import Struct

from rugby.engine.calls import DEFENCES, RUNS, Kind
from rugby.engine.matchups import RUNNING_MOVES, Matchup, Move
from rugby.engine.outcomes import Field, GoalAttempt, Intent, Offence, PassOutcome, Quality, Range
from rugby.engine.rules import laws

Key = TypeVar("Key")
Value = TypeVar("Value")


def table(values: dict[Key, Value]) -> Mapping[Key, Value]:
    """Read-only, like the rest of an edition."""
    return MappingProxyType(values)


def by(keys: Iterable[Key], *values: Value) -> Mapping[Key, Value]:
    """A table with one value for each key, in the keys' order."""
    return table(dict(zip(keys, values, strict=True)))


class Length(StrEnum):
    FULL = "full"
    SHORT = "short"


class Seconds(Struct, frozen=True):
    """The match time that each play uses."""

    kick_off: int = 6
    scrum: int = 28
    line_out: int = 28
    penalty: int = 10
    throw: int = 2
    run: int = 4
    chase: int = 5
    tackle: int = 1
    ruck: int = 5
    loose_ball: int = 3
    kick: int = 4
    conversion: int = 37
    penalty_goal: int = 30
    drop_goal: int = 5

    def at_goal(self, attempt: GoalAttempt) -> int:
        if attempt is GoalAttempt.CONVERSION:
            return self.conversion
        return self.penalty_goal if attempt is GoalAttempt.PENALTY_GOAL else self.drop_goal


class Effort(Struct, frozen=True):
    """The fatigue that each play adds to those in it."""

    run: int = 6
    chase: int = 9
    tackle: int = 4
    ruck: int = 4
    scrum: int = 5
    line_out: int = 3
    race: int = 3


class Edition(Struct, frozen=True, kw_only=True, eq=False):
    """Compared and hashed by identity, which makes it a cheap key for the caches of contests."""

    number: int = 1
    length: Length = Length.FULL

    # Time
    half_seconds: int = laws.HALF_SECONDS
    sin_bin_seconds: int = laws.SIN_BIN_SECONDS
    seconds: Seconds = Seconds()
    # The second half waits for both sides, and their replacements are made before its kick-off.
    half_time_huddle: bool = False

    # Contests
    neither_side_percent: int = 6
    ordinary_attribute: int = 12
    # What an attribute is measured against when it is tested alone. Kicks are mostly a specialist's.
    ordinary: Mapping[str, int] = table({"passing": 12, "handling": 12, "kicking": 14})
    # Points for each point of an attribute. One that is seldom tested counts for more when it is.
    attribute_weight: Mapping[str, float] = table(
        {
            "pace": 1.0,
            "footwork": 1.3,
            "strength": 0.55,
            "passing": 2.0,
            "kicking": 4.0,
            "handling": 2.4,
            "jumping": 2.0,
        }
    )
    ordinary_aggression: int = 10
    aggression_per_point: int = 3  # this much aggression is worth one point in a tackle or a ruck
    excellent_percent: float = 25
    poor_percent: float = 20
    advantage_points: int = 3  # on a run or a kick, after a miss-pass
    advantage_is_attribute_points: bool = False  # or else it is points on the log-odds scale

    # Where players stand, in metres
    attack_spacing: float = 10.5
    stretched_spacing: Mapping[int, float] = table({1: 17.0, 2: 17.0, 3: 10.8})  # by team-mates in the line
    defence_spacing: float = 7.9
    attack_depth: float = 1.5  # each player stands this far behind the one inside
    line_depth: float = 7.0
    sweeper_depth: float = 22.0
    sweeper_metres: float = 8.0  # ahead of a runner who is through, as they size each other up
    beaten_line_metres: float = 6.0  # behind that runner: the line has had to stop and turn
    broken_field_space: float = 3.5  # after an offload, a loose ball or a turnover
    scrum_space: float = 3.5  # the other Scrum Half has to come round the scrum
    regathered_kick_space: float = 11.0
    support_pace: float = 0.7  # the share of a run that the others keep up with

    # The run. `RUNS` are into space, around and through; `DEFENCES` hold, blitz, drift and drop back.
    clear_space: int = 14
    beat_marker_percent: Mapping[Kind, float] = by(RUNS, 5.5, 5.5, 7.5)
    break_tackle_percent: float = 3  # the second test of a run into space or around
    points_per_metre_of_space: Mapping[Kind, float] = by(RUNS, 3.8, 3.1, 2.5)
    hold_tackle_points: int = 3
    blitz_run_points: int = 12
    past_the_blitz_points: int = 6
    drift_closes_metres: int = 6
    drift_inside_points: int = 9
    carry_metres: Mapping[Kind, int] = by(RUNS, 2, 2, 3)  # when the runner is tackled
    sidestep_metres: Mapping[Kind, int] = by(RUNS, 5, -2, 0)  # away from the marker
    ground_given: Mapping[Kind, int] = by(DEFENCES, 0, -2, 0, 5)
    beat_sweeper_percent: Mapping[Kind, float] = by(RUNS, 58, 58, 65)
    break_sweepers_tackle_percent: float = 15
    sweeper_tackle_metres: int = 5
    right_guess_points: int = 14
    drop_back_sweeper_points: int = 6
    escape_percent: float = 89
    chase_metres_per_point: int = 12  # of the way still to go
    cut_in_share: float = 0.5  # metres towards the posts for each metre still to run
    chaser_berth: float = 5.0

    # The move. With `whole_moves`, one call is the passes, the run, the tackle and the ruck, and the switch,
    # the draw and pass and the kick for touch from the hand are legal. Nothing else in this group counts
    # without it. `RUNNING_MOVES` are Carry, Wide and Switch; a `Matchup` is through, even or smothered.
    whole_moves: bool = False
    # Against an even defence, before the runner's space and the width of the move are added.
    break_percent: Mapping[Move, float] = by(RUNNING_MOVES, 9.5, 6, 8.5)
    matchup_points: Mapping[Matchup, int] = by(Matchup, 21, 0, -34)
    move_points_per_metre: Mapping[Move, float] = by(RUNNING_MOVES, 1.3, 0.4, 0.3)  # of the runner's space
    field_points: Mapping[Field, int] = by(Field, 0, -13, 16)  # usual, set and open
    most_space: int = 20
    stretch_points: float = 0.55  # for each metre across the pitch from the carrier to the runner
    natural_run: Mapping[Move, Kind] = by(RUNNING_MOVES, Kind.RUN_THROUGH, Kind.RUN_SPACE, Kind.RUN_AROUND)
    natural_run_points: int = 3
    timing_points: float = 1.25  # for each point of the last passer's passing above the ordinary
    cut_back_metres: float = 6.0  # across the pitch, on a switch
    run_up_share: float = 0.3  # of the space, which a runner gains before being tackled
    smothered_metres: float = 3.0  # behind the gain line
    smothered_ruck_points: int = 32
    support_metres: float = 14.0  # a team-mate this near a line break can be passed to
    wrong_player_points: int = 14  # against a Sweeper who has gone for the other player of a two-on-one
    covered_pass_points: int = 18  # to a Sweeper who expected the pass
    last_kick_stays_in_percent: float = 2  # for a poor kick to touch after time, which needs no ground

    # The tackle and the ruck
    chooses_before_the_whistle: bool = False  # to offload or not; or else the penalty is tested first
    injuries_in_scoring: bool = False  # a tackle in which the ball is grounded is tested for one too
    carrier_knock_on_percent: float = 3
    tackler_knock_on_percent: float = 1
    near_touch_metres: float = 6.0
    into_touch_percent: float = 45
    grounding_percent: float = 45
    ruck_percent: float = 86
    close_support_metres: float = 10.0
    support_metres_per_point: float = 1.5
    race_points: int = 45  # the most that being nearer a loose ball is worth
    race_start_metres: float = 10.0  # getting going takes as long as this, which evens out a short race

    # The pass
    ranges: Mapping[Range, float] = by(laws.RANGE_MODIFIERS, 12.0, 22.0, 32.0, 42.0)  # quick to bomb
    pass_cost_metres: float = 1.0
    pop_metres: float = 11.0
    tackle_zone_metres: float = 3.0
    blitz_reach_metres: float = 8.0  # how far across a blitzing defender can go to press a player
    interception_attempt_percent: float = 14
    interception_point_metres: float = 4.0  # short of the receiver
    deliberate_knock_on_percent: float = 25
    # A defender who went for the ball is out of the line even if the pass is inaccurate and then scrambled.
    scramble_beats_the_interceptor: bool = False
    slide_speed: Mapping[Kind, float] = by(DEFENCES, 0.9, 0.7, 2.45, 1.5)  # metres a second
    look_up_seconds: float = 0.8  # before the first pass of a call
    look_up_seconds_per_point: float = 0.0  # less for each point of passing above the ordinary
    hands_seconds: float = 0.25
    ball_speed: float = 11.0  # metres a second, from an ordinary passer
    ball_speed_per_point: float = 0.5
    scatter_metres: int = 6
    on_a_player_metres: float = 2.0
    diving_metres: float = 4.0
    # A failed pass goes (forward, is knocked on); the rest are loose.
    spill_percent: Mapping[PassOutcome, tuple[int, int]] = table(
        {PassOutcome.FUMBLED: (8, 22), PassOutcome.INACCURATE: (12, 6), PassOutcome.DROPPED: (4, 36)}
    )

    # Restarts and set pieces. `Quality` is excellent, good, poor.
    clean_catch_percent: float = 84
    high_ball_knock_on_percent: float = 2.5
    most_knock_on_percent: int = 100  # however poor the hands
    chasers_catch_percent: float = 84
    chasers_handling_points: int = 38
    # To the receiving side, in the race after a knock-back.
    late_chase_points: Mapping[Kind, int] = table({Kind.KICK_OFF_LONG: 18, Kind.KICK_OFF_SHORT: 18})
    hang_time_points: Mapping[Quality, int] = by(Quality, 32, 0, -6)  # to the kicking side, after the jump
    hang_time_helps_the_catch: bool = True  # as well as the race
    # Of the way to the team-mate that it is aimed at: from a standing jump, and from a Chaser's.
    knock_back_share: tuple[float, float] = (0.8, 0.4)
    # What the Receiver has after catching a kick-off.
    receivers_space: Mapping[Kind, float] = table({Kind.KICK_OFF_LONG: 3.5, Kind.KICK_OFF_SHORT: 3.5})
    not_ten_percent: float = 20
    crooked_throw_percent: float = 20
    tap_metres: float = 5.0

    # Kicks
    poor_touch_kick_stays_in_percent: float = 35
    kick_spread_metres: int = 2  # "around" a length
    bounce_metres: Mapping[Kind, float] = table({Kind.KICK_LONG: 12.0, Kind.KICK_SHORT: 6.0})  # sideways
    out_on_the_full_metres: float = 6.0  # a ball heading this far past the touchline doesn't bounce first
    good_kicks_stay_in_the_in_goal: bool = False  # or else they may go dead over its side
    kick_chase_points: Mapping[Kind, int] = by(DEFENCES, 14, 23, 17, -12)
    long_kick_points: int = 7  # to the cover, which has time to get under it
    kick_placement_points: Mapping[Quality, int] = by(Quality, 16, 0, -16)
    run_out_metres: float = 5.0  # how far a player gets from their own in-goal before meeting the chase
    excellent_goal_kick_percent: float = 47
    poor_goal_kick_percent: float = 12
    on_target_percent: Mapping[Quality, float] = table({Quality.GOOD: 85, Quality.POOR: 35})
    goal_degrees_per_point: float = 5.0
    goal_metres_per_point: float = 3.0
    drop_goal_points: int = 20
    blitz_drop_goal_points: int = 0
    conversion_depth_share: float = 0.35  # metres further back for each metre wide

    # Penalties against (the attack, the defence) at each contested action, and cards
    penalty_percent: Mapping[Offence, tuple[float, float]] = table(
        {
            Offence.RESTART: (1.5, 1.5),
            Offence.SCRUM: (4.0, 6.0),
            Offence.LINE_OUT: (2.0, 3.0),
            Offence.TACKLE: (1.0, 4.5),
            Offence.RUCK: (8.0, 10.0),
            Offence.LOOSE_BALL: (1.5, 1.5),
        }
    )
    aggression_weight: int = 2  # points towards a penalty for each point of aggression
    yellow_percent: float = 5.0
    red_percent: float = 0.1

    # Injuries, at each contested action, and fatigue
    knock_percent: float = 1.2
    forced_off_percent: float = 0.6
    knock_points: int = 2
    fatigue_per_point: int = 20
    effort: Effort = Effort()
    half_time_recovery: int = 15

    # What players do when it is left to them: weights for an ordinary player, before attributes count
    preference_per_point: float = 0.12  # on the log scale
    space_to_run: float = 5  # with this much room a carrier prefers to run
    overlap_metres: float = 4.0  # of room for the last player, for each pass that it takes to get there
    with_space: Mapping[Intent, int] = by(Intent, 90, 9, 1)  # run, pass, kick
    with_an_overlap: Mapping[Intent, int] = by(Intent, 14, 84, 2)
    when_marked: Mapping[Intent, int] = by(Intent, 62, 35, 3)
    clearance_weight: int = 12  # added to the kick inside their own 22
    good_passer: int = 15
    miss_pass_percent: float = 20
    switch_percent: float = 48  # of the moves that begin with a pass
    draw_pass_percent: float = 40  # of the line breaks with support, and of the Sweeper's guesses at them
    offload_percent: float = 26
    dump_off_percent: float = 60
    touch_down_percent: float = 75
    decent_kicker: int = 11
    touch_kick_metres: float = 20.0
    last_minute_seconds: int = 60
    penalty_mix: Mapping[Kind, int] = table(
        {Kind.PENALTY_TAP: 75, Kind.PENALTY_SCRUM: 10, Kind.PENALTY_TOUCH: 60}
    )
    defence_mix: Mapping[Kind, int] = by(DEFENCES, 40, 15, 35, 10)
    kick_off_mix: Mapping[Kind, int] = table({Kind.KICK_OFF_LONG: 2, Kind.KICK_OFF_SHORT: 3})
