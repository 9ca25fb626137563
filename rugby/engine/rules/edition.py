"""An edition of the rules: every number and option that may be tuned. The fixed ones are in `laws`.

The defaults are the first edition's, and never change: its records replay by them. A later edition, in
`editions`, names only what it does differently. So a new option's default is what the first edition did.

Chances are in percent between equal players. "Points" shift a chance on the log-odds scale; one point is
what one point of pace is worth.

`rugby rules` prints the sentence under each number, and `simulate --set` keeps to the limits of its type.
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
from rugby.engine.rules import units as u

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

    kick_off: u.PlaySeconds = 6
    scrum: u.PlaySeconds = 28
    line_out: u.PlaySeconds = 28
    penalty: u.PlaySeconds = 10
    throw: u.PlaySeconds = 2
    run: u.PlaySeconds = 4
    chase: u.PlaySeconds = 5
    tackle: u.PlaySeconds = 1
    ruck: u.PlaySeconds = 5
    loose_ball: u.PlaySeconds = 3
    kick: u.PlaySeconds = 4
    conversion: u.PlaySeconds = 37
    penalty_goal: u.PlaySeconds = 30
    drop_goal: u.PlaySeconds = 5

    def at_goal(self, attempt: GoalAttempt) -> int:
        if attempt is GoalAttempt.CONVERSION:
            return self.conversion
        return self.penalty_goal if attempt is GoalAttempt.PENALTY_GOAL else self.drop_goal


class Effort(Struct, frozen=True):
    """The fatigue that each play adds to those in it."""

    run: u.Fatigue = 6
    chase: u.Fatigue = 9
    tackle: u.Fatigue = 4
    ruck: u.Fatigue = 4
    scrum: u.Fatigue = 5
    line_out: u.Fatigue = 3
    race: u.Fatigue = 3


class Edition(Struct, frozen=True, kw_only=True, eq=False):
    """Compared and hashed by identity, which makes it a cheap key for the caches of contests."""

    number: int = 1
    length: Length = Length.FULL

    # Time
    half_seconds: u.HalfSeconds = laws.HALF_SECONDS
    """The length of a half, before the play that goes on after time."""
    sin_bin_seconds: u.ClockSeconds = laws.SIN_BIN_SECONDS
    """How long a yellow card keeps a player off."""
    seconds: Seconds = Seconds()
    """The match time that each play uses. A throw is one pass."""
    # The second half waits for both sides, and their replacements are made before its kick-off.
    half_time_huddle: bool = False

    # Contests
    neither_side_percent: u.WholePercent = 6
    """The chance that neither side wins a scrum, a line-out or a ruck, so that the ball is loose."""
    ordinary_attribute: u.Attribute = 12
    """The level at which an attribute adds nothing to a pass's timing or speed, or to a player's leanings."""
    ordinary: Mapping[str, u.Attribute] = table({"passing": 12, "handling": 12, "kicking": 14})
    """What an attribute is measured against when it is tested alone. Kicks are mostly a specialist's."""
    attribute_weight: Mapping[str, u.PointsEach] = table(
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
    """Points for each point of an attribute. One that is seldom tested counts for more when it is."""
    ordinary_aggression: u.Attribute = 10
    """The aggression that adds nothing to a tackle, a ruck, a penalty or a card."""
    aggression_per_point: u.WholePerPoint = 3
    """This much aggression is worth one point in a tackle or a ruck."""
    excellent_percent: u.Percent = 25
    """The chance that a kick, a scrum feed or a line-out throw is excellent. Goal kicks have their own."""
    poor_percent: u.Percent = 20
    """The chance that a kick, a scrum feed or a line-out throw is poor. Goal kicks have their own."""
    advantage_points: u.AttributePoints = 3
    """What a miss-pass adds to the next run or kick: to the attribute tested, from the third edition on."""
    advantage_is_attribute_points: bool = False  # or else it is points on the log-odds scale

    # Where players stand, in metres
    attack_spacing: u.PositiveMetres = 10.5
    """The gap between attackers in the line, where the pitch has room for it."""
    stretched_spacing: Mapping[int, u.PositiveMetres] = table({1: 17.0, 2: 17.0, 3: 10.8})
    """The gap between attackers when the carrier has only one, two or three team-mates in the line."""
    defence_spacing: u.PositiveMetres = 7.9
    """The gap between defenders in the line, unless they have had time to mark one each."""
    attack_depth: u.ShortMetres = 1.5
    """How far each attacker stands behind the one inside."""
    line_depth: u.Metres = 7.0
    """How far in front of the ball the defensive line stands."""
    sweeper_depth: u.Metres = 22.0
    """How far in front of the ball the Sweeper stands."""
    sweeper_metres: u.Metres = 8.0
    """How far the Sweeper is ahead of a runner who has just broken the line."""
    beaten_line_metres: u.Metres = 6.0
    """How far the defensive line is left behind a runner who breaks it, since it has to stop and turn."""
    broken_field_space: u.Metres = 3.5
    """The carrier's space after an offload, a loose ball or a turnover."""
    scrum_space: u.Metres = 3.5
    """The Scrum Half's space after winning a scrum, which the other Scrum Half has to come round."""
    regathered_kick_space: u.Metres = 11.0
    """The space of a player who wins back their own side's kick."""
    support_pace: u.Share = 0.7
    """The share of a run that the other players keep up with."""

    # The run. `RUNS` are into space, around and through; `DEFENCES` hold, blitz, drift and drop back.
    clear_space: u.WholeMetres = 14
    """Before the third edition, the most metres of space that count for a run."""
    beat_marker_percent: Mapping[Kind, u.Percent] = by(RUNS, 5.5, 5.5, 7.5)
    """Before the third edition, the chance that each kind of run beats a marker who is square on."""
    break_tackle_percent: u.Percent = 3
    """The chance that a runner who is held on pace or footwork still breaks the marker's tackle."""
    points_per_metre_of_space: Mapping[Kind, u.PointsEach] = by(RUNS, 3.8, 3.1, 2.5)
    """Before the third edition, points to each kind of run for each metre of space."""
    hold_tackle_points: u.Points = 3
    """Before the third edition, points against a run at a line that holds."""
    blitz_run_points: u.Points = 12
    """Before the third edition, points to a run at a blitz."""
    past_the_blitz_points: u.Points = 6
    """Before the third edition, points to a run after a pass has gone past a blitz."""
    drift_closes_metres: u.WholeMetres = 6
    """Before the third edition, the space that a drift takes from a run into space."""
    drift_inside_points: u.Points = 9
    """Before the third edition, points to a run around or through a drift."""
    carry_metres: Mapping[Kind, u.MetresEitherWay] = by(RUNS, 2, 2, 3)
    """The ground that each kind of run gains when the marker makes the tackle."""
    sidestep_metres: Mapping[Kind, u.MetresEitherWay] = by(RUNS, 5, -2, 0)
    """How far across the pitch each kind of run goes, away from the defender."""
    ground_given: Mapping[Kind, u.MetresEitherWay] = by(DEFENCES, 0, -2, 0, 5)
    """The metres that each defence gives up to a run or a pass."""
    beat_sweeper_percent: Mapping[Kind, u.Percent] = by(RUNS, 58, 58, 65)
    """The chance that each kind of run beats a Sweeper who expected another run."""
    break_sweepers_tackle_percent: u.Percent = 15
    """The chance that a runner who is held on pace or footwork still breaks the Sweeper's tackle."""
    sweeper_tackle_metres: u.WholeMetres = 5
    """The ground that a runner gains when the Sweeper makes the tackle."""
    right_guess_points: u.Points = 14
    """Points to a Sweeper who guesses the run."""
    drop_back_sweeper_points: u.Points = 6
    """Points to the Sweeper when the defence has dropped back."""
    escape_percent: u.Percent = 89
    """The chance that a runner who is past the Sweeper reaches the line, before distance and pace count."""
    chase_metres_per_point: u.WholePerPoint = 12
    """In that chase, this much head start gains the runner a point, and this much still to go costs one."""
    cut_in_share: u.Share = 0.5
    """How many metres a scorer can move towards the posts for each metre still to run."""
    chaser_berth: u.Metres = 5.0
    """How far a scorer who heads for the posts keeps from a chasing defender."""

    # The move. With `whole_moves`, one call is the passes, the run, the tackle and the ruck, and the switch,
    # the draw and pass and the kick for touch from the hand are legal. Nothing else in this group counts
    # without it. `RUNNING_MOVES` are Carry, Wide and Switch.
    whole_moves: bool = False
    break_percent: Mapping[Move, u.Percent] = by(RUNNING_MOVES, 9.5, 6, 8.5)
    """The chance that each move breaks the line when the calls are even, before space and width count."""
    matchup_points: Mapping[Matchup, u.Points] = table({Matchup.THROUGH: 21, Matchup.SMOTHERED: -34})
    """Points to a move that beats the defence, and to one that the defence has read."""
    move_points_per_metre: Mapping[Move, u.PointsEach] = by(RUNNING_MOVES, 1.3, 0.4, 0.3)
    """Points to each move for each metre between the runner and the marker."""
    field_points: Mapping[Field, u.Points] = table({Field.SET: -13, Field.OPEN: 16})
    """Points to a move against a line that is set after a tap, and in the open field of a scrum or a kick."""
    most_space: u.WholeMetres = 20
    """The most metres of space that count for a move."""
    stretch_points: u.PointsEach = 0.55
    """Points to a move for each metre across the pitch from the carrier to the runner."""
    natural_run: Mapping[Move, Kind] = by(RUNNING_MOVES, Kind.RUN_THROUGH, Kind.RUN_SPACE, Kind.RUN_AROUND)
    natural_run_points: u.Points = 3
    """Points to the run that suits the move: through on a Carry, into space Wide, and around on a Switch."""
    timing_points: u.PointsEach = 1.25
    """Points to a move Wide or a Switch for each point of the last passer's passing above the ordinary."""
    cut_back_metres: u.Metres = 6.0
    """How far back across the pitch the runner cuts on a Switch."""
    run_up_share: u.Share = 0.3
    """The share of the space that a move's runner gains as ground before being tackled."""
    smothered_metres: u.Metres = 3.0
    """How far behind the gain line a move that the defence has read is tackled."""
    smothered_ruck_points: u.Points = 32
    """Points to the defence in the ruck after a move that it has read."""
    support_metres: u.Metres = 14.0
    """A team-mate this near a line break can be passed to."""
    wrong_player_points: u.Points = 14
    """Points against a Sweeper who has gone for the other player of a two-on-one."""
    covered_pass_points: u.Points = 18
    """Points to a Sweeper who expected the draw and pass."""
    last_kick_stays_in_percent: u.Percent = 2
    """The chance that a poor kick for touch stays in play after time, when it needs to gain no ground."""

    # The tackle and the ruck
    chooses_before_the_whistle: bool = False  # to offload or not; or else the penalty is tested first
    injuries_in_scoring: bool = False  # a tackle in which the ball is grounded is tested for one too
    carrier_knock_on_percent: u.Percent = 3
    """The chance that the carrier knocks on in a tackle."""
    tackler_knock_on_percent: u.Percent = 1
    """The chance that the tackler knocks on."""
    near_touch_metres: u.Metres = 6.0
    """A carrier who is tackled this near the touchline may be put into touch."""
    into_touch_percent: u.Percent = 45
    """The chance that a carrier who is tackled near the touchline is put into touch."""
    grounding_percent: u.Percent = 45
    """The chance that a carrier who is tackled over the try line grounds the ball."""
    ruck_percent: u.Percent = 86
    """The attack's share of the rucks that either side wins, when its support is close."""
    close_support_metres: u.Metres = 10.0
    """Support that is further than this from a ruck counts against the attack."""
    support_metres_per_point: u.PerPoint = 1.5
    """Beyond close support, this many metres cost the attack a point in the ruck."""
    race_points: u.Points = 45
    """The most points that being nearer a loose ball is worth."""
    race_start_metres: u.PositiveMetres = 10.0
    """Getting going takes as long as running this far, which evens out a short race for a loose ball."""

    # The pass
    ranges: Mapping[Range, u.PositiveMetres] = by(laws.RANGE_MODIFIERS, 12.0, 22.0, 32.0, 42.0)
    """The longest pass of each range, in metres."""
    pass_cost_metres: u.ShortMetres = 1.0
    """The ground that each completed throw gives up."""
    pop_metres: u.Metres = 11.0
    """A neighbour this near across the pitch can be given a pop."""
    tackle_zone_metres: u.ShortMetres = 3.0
    """A standing opponent this near takes one off a throw, a catch or an interception."""
    blitz_reach_metres: u.Metres = 8.0
    """How far across the pitch a blitzing defender can go to press a player."""
    interception_attempt_percent: u.Percent = 14
    """The chance that a blitzing defender who presses the receiver gets there to try an interception."""
    interception_point_metres: u.ShortMetres = 4.0
    """How far short of the receiver an interception is tried, which decides the tackle zones on it."""
    deliberate_knock_on_percent: u.Percent = 25
    """The chance of a penalty and a yellow card when an interception is missed and the pass goes down."""
    # A defender who went for the ball is out of the line even if the pass is inaccurate and then scrambled.
    scramble_beats_the_interceptor: bool = False
    slide_speed: Mapping[Kind, u.Speed] = by(DEFENCES, 0.9, 0.7, 2.45, 1.5)
    """How fast each defence slides across after a pass, in metres a second."""
    look_up_seconds: u.SplitSeconds = 0.8
    """The time that the defence has to slide before the first pass of a call is thrown."""
    look_up_seconds_per_point: u.SplitSeconds = 0.0
    """How much sooner the first pass is thrown for each point of passing above the ordinary."""
    hands_seconds: u.SplitSeconds = 0.25
    """The time that the defence has to slide while the ball is in each passer's hands."""
    ball_speed: u.BallSpeed = 11.0
    """The speed of an ordinary player's pass, in metres a second."""
    ball_speed_per_point: u.Speed = 0.5
    """How much faster a pass flies for each point of passing above the ordinary."""
    scatter_metres: u.WholeMetres = 6
    """The furthest to either side of its receiver that an inaccurate pass comes down."""
    on_a_player_metres: u.ShortMetres = 2.0
    """A team-mate this near an inaccurate pass may try to catch it."""
    diving_metres: u.ShortMetres = 4.0
    """A player with Diving Catch this near an inaccurate pass may try to catch it."""
    spill_percent: Mapping[PassOutcome, u.Spills] = table(
        {
            PassOutcome.FUMBLED: u.Spills(8, 22),
            PassOutcome.INACCURATE: u.Spills(12, 6),
            PassOutcome.DROPPED: u.Spills(4, 36),
        }
    )
    """The chance that each kind of failed pass is called forward, or knocked on. The rest are loose."""

    # Restarts and set pieces. `Quality` is excellent, good, poor.
    clean_catch_percent: u.Percent = 84
    """The chance that a Receiver at a kick-off, or a Hooker at a line-out, catches the ball cleanly."""
    high_ball_knock_on_percent: u.Percent = 2.5
    """The chance that the winner of the jump at a kick-off or a line-out knocks on."""
    most_knock_on_percent: u.WholePercent = 100
    """The highest that the chance of knocking on a high ball can be, however poor the hands."""
    chasers_catch_percent: u.Percent = 84
    """The chance that a Chaser who wins the jump catches the ball cleanly."""
    chasers_handling_points: u.Points = 38
    """Points against a Chaser's catch, for being at full tilt."""
    late_chase_points: Mapping[Kind, u.Points] = table({Kind.KICK_OFF_LONG: 18, Kind.KICK_OFF_SHORT: 18})
    """Points to the receiving side in the race for a kick-off that has been knocked back."""
    hang_time_points: Mapping[Quality, u.Points] = by(Quality, 32, 0, -6)
    """Points to the kicking side in the race after a knock-back, by the quality of the kick-off."""
    hang_time_helps_the_catch: bool = True  # as well as the race
    knock_back_share: u.ByJumper = u.ByJumper(0.8, 0.4)
    """How much of the way to a team-mate a knock-back goes: from a standing jump, and from a Chaser's."""
    receivers_space: Mapping[Kind, u.Metres] = table({Kind.KICK_OFF_LONG: 3.5, Kind.KICK_OFF_SHORT: 3.5})
    """The Receiver's space after catching each kind of kick-off."""
    not_ten_percent: u.Percent = 20
    """The chance that a poor short kick-off doesn't go ten metres."""
    crooked_throw_percent: u.Percent = 20
    """The chance that a poor line-out throw isn't straight."""
    tap_metres: u.Metres = 5.0
    """The ground that a tapped penalty gains."""

    # Kicks
    poor_touch_kick_stays_in_percent: u.Percent = 35
    """The chance that a poor kick for touch stays in play."""
    kick_spread_metres: u.KickSpread = 2
    """How much longer or shorter than its usual length a kick may be."""
    bounce_metres: Mapping[Kind, u.Metres] = table({Kind.KICK_LONG: 12.0, Kind.KICK_SHORT: 6.0})
    """How far each kind of kick goes sideways when it bounces left or right."""
    out_on_the_full_metres: u.Metres = 6.0
    """A kick that is heading further than this past the touchline goes out without bouncing."""
    good_kicks_stay_in_the_in_goal: bool = False  # or else they may go dead over its side
    kick_chase_points: Mapping[Kind, u.Points] = by(DEFENCES, 14, 23, 17, -12)
    """Points to the kicking side in the race for a kick, against each defence."""
    long_kick_points: u.Points = 7
    """Points to the defence in the race for a long kick, which it has time to get under."""
    kick_placement_points: Mapping[Quality, u.Points] = by(Quality, 16, 0, -16)
    """Points to the kicking side in the race for a kick, by the quality of the kick."""
    run_out_metres: u.PositiveMetres = 5.0
    """How far a player who runs the ball out of their own in-goal gets before meeting the chase."""
    excellent_goal_kick_percent: u.Percent = 47
    """The chance that a kick at goal from the easiest spot is excellent, and so on target."""
    poor_goal_kick_percent: u.Percent = 12
    """The chance that a kick at goal from the easiest spot is poor."""
    on_target_percent: Mapping[Quality, u.Percent] = table({Quality.GOOD: 85, Quality.POOR: 35})
    """The chance that a good or a poor kick at goal from the easiest spot is on target."""
    goal_degrees_per_point: u.PerPoint = 5.0
    """This many degrees of angle cost a kick at goal a point."""
    goal_metres_per_point: u.PerPoint = 3.0
    """This many metres from the easiest distance cost a kick at goal a point."""
    drop_goal_points: u.Points = 20
    """Points against a drop goal, beside a place kick from the same spot."""
    blitz_drop_goal_points: u.Points = 0
    """Points to a drop goal against a blitz."""
    conversion_depth_share: u.Share = 0.35
    """How many metres further back a conversion is taken for each metre that the try was wide."""

    # Penalties and cards
    penalty_percent: Mapping[Offence, u.Against] = table(
        {
            Offence.RESTART: u.Against(1.5, 1.5),
            Offence.SCRUM: u.Against(4.0, 6.0),
            Offence.LINE_OUT: u.Against(2.0, 3.0),
            Offence.TACKLE: u.Against(1.0, 4.5),
            Offence.RUCK: u.Against(8.0, 10.0),
            Offence.LOOSE_BALL: u.Against(1.5, 1.5),
        }
    )
    """The chance of a penalty against the attack, and against the defence, at each contested action."""
    aggression_weight: u.WholePointsEach = 2
    """Points towards a penalty or a card for each point of aggression above the ordinary."""
    yellow_percent: u.Percent = 5.0
    """The chance that a penalty brings a yellow card. A deliberate knock-on always does."""
    red_percent: u.Percent = 0.1
    """The chance that a penalty brings a straight red card."""

    # Injuries and fatigue
    knock_percent: u.Percent = 1.2
    """The chance that a contested action leaves a player with a knock."""
    forced_off_percent: u.Percent = 0.6
    """The chance that a contested action forces a player off with an injury."""
    knock_points: u.AttributePoints = 2
    """What a knock takes off each attribute but aggression, for the rest of the match."""
    fatigue_per_point: u.WholePerPoint = 20
    """This much fatigue takes one off each attribute but aggression."""
    effort: Effort = Effort()
    """The fatigue that each play adds to those in it. A race is for a loose ball."""
    half_time_recovery: u.Fatigue = 15
    """The fatigue that every player sheds between periods."""

    # What players do when it is left to them. The weights are an ordinary player's, before attributes count.
    preference_per_point: u.Share = 0.12
    """How much each point of an attribute adds, on the log scale, to a player's leaning towards using it."""
    space_to_run: u.Metres = 5
    """A carrier who is left to choose counts this much room as space."""
    overlap_metres: u.Metres = 4.0
    """The last player's room, for each pass on the way there, that a carrier counts as an overlap."""
    with_space: Mapping[Intent, u.PositiveWeight] = by(Intent, 90, 9, 1)
    """The weight of each choice that is left to a carrier who has space."""
    with_an_overlap: Mapping[Intent, u.PositiveWeight] = by(Intent, 14, 84, 2)
    """The weight of each choice that is left to a carrier who sees an overlap."""
    when_marked: Mapping[Intent, u.PositiveWeight] = by(Intent, 62, 35, 3)
    """The weight of each choice that is left to a carrier who has neither space nor an overlap."""
    clearance_weight: u.Weight = 12
    """What a carrier who is left to choose adds to the weight of a kick inside their own 22."""
    good_passer: u.Attribute = 15
    """The passing that a player needs to choose a miss-pass."""
    miss_pass_percent: u.Percent = 20
    """The chance that a good passer who is left to choose throws a miss-pass, when one is on."""
    switch_percent: u.Percent = 48
    """The chance that a carrier who has chosen to pass makes the move a Switch."""
    draw_pass_percent: u.Percent = 40
    """The chance that a runner with support chooses to draw and pass, and that a Sweeper expects it."""
    offload_percent: u.Percent = 26
    """The chance that a tackled carrier chooses to offload, when the orders leave it to the player."""
    dump_off_percent: u.Percent = 60
    """The chance that a carrier with Dump-Off chooses to use it, when the orders leave it to the player."""
    touch_down_percent: u.Percent = 75
    """The chance that a defender who gathers the ball in their own in-goal touches it down."""
    decent_kicker: u.Attribute = 11
    """The Kicker's kicking that a captain who is left to choose needs, to kick a penalty to touch."""
    touch_kick_metres: u.Metres = 20.0
    """Outside their own 22, a captain thinks of kicking a penalty to touch only this near the touchline."""
    last_minute_seconds: u.ClockSeconds = 60
    """With this long to go, players kick goals that matter, and a computer that leads stops offloading."""
    penalty_mix: Mapping[Kind, u.Weight] = table(
        {Kind.PENALTY_TAP: 75, Kind.PENALTY_SCRUM: 10, Kind.PENALTY_TOUCH: 60}
    )
    """The weight of each choice when a penalty is left to the captain."""
    defence_mix: Mapping[Kind, u.Weight] = by(DEFENCES, 40, 15, 35, 10)
    """The weight of each defence when it is left to the players."""
    kick_off_mix: Mapping[Kind, u.Weight] = table({Kind.KICK_OFF_LONG: 2, Kind.KICK_OFF_SHORT: 3})
    """The weight of each kind of kick-off when it is left to the Kicker."""
