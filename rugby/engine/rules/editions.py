"""The editions that this version can play. `docs/development.md` says when a change needs a new one."""

from msgspec.structs import astuple, replace

from rugby.engine.calls import DEFENCES, RUNS, Kind
from rugby.engine.outcomes import Offence, Quality
from rugby.engine.rules.edition import Edition, Effort, Length, Seconds, by, table
from rugby.engine.rules.units import Against

# A half runs about a minute over, so this gives a short match half of a full one's turns.
_SHORT_HALF_SECONDS = 3 * 60

FIRST = Edition()

SECOND = replace(
    FIRST,
    number=2,
    half_time_huddle=True,
    # The tackle
    chooses_before_the_whistle=True,
    injuries_in_scoring=True,
    # At a kick-off only handling decides the catch. A Chaser at full tilt mostly knocks it back.
    chasers_catch_percent=25,
    chasers_handling_points=0,
    hang_time_helps_the_catch=False,
    most_knock_on_percent=12,
    # Matches stay close when the side that has conceded, and so receives, has the next good chance.
    # For that it has to get the ball, have room, and not give it away again too easily.
    clean_catch_percent=90,
    hang_time_points=by(Quality, 22, 0, -6),
    receivers_space=table({Kind.KICK_OFF_LONG: 14.0, Kind.KICK_OFF_SHORT: 6.0}),
    ruck_percent=90,
    carrier_knock_on_percent=2,
    penalty_percent=table(
        {**FIRST.penalty_percent, Offence.RUCK: Against(4.0, 14.0), Offence.TACKLE: Against(0.5, 5.0)}
    ),
    # With the ball safer in contact, passing has to pay better, and a blitz has to cost more.
    beat_marker_percent=by(RUNS, 3.2, 3.0, 4.5),
    attack_spacing=10.8,
    offload_percent=30,
    hands_seconds=0.05,
    pass_cost_metres=0.5,
    slide_speed=by(DEFENCES, 0.7, 0.5, 1.9, 1.1),
    blitz_run_points=21,
    past_the_blitz_points=12,
    drift_inside_points=11,
    # An ordinary passer already misses a quick pass only on a 1, so a better one has to tell by speed.
    look_up_seconds_per_point=0.1,
    ball_speed_per_point=0.75,
    # These keep the numbers of kicks and tries those of real sevens.
    kick_chase_points=by(DEFENCES, 11, 20, 14, -14),
    beat_sweeper_percent=by(RUNS, 60, 58, 65),
    seconds=Seconds(run=5, ruck=6, conversion=40),
    # Kicking and jumping are seldom tested, so each point of them has to count when they are.
    attribute_weight=table({**FIRST.attribute_weight, "kicking": 5.0, "jumping": 2.6}),
)

THIRD = replace(
    SECOND,
    number=3,
    # The numbers of a move are the defaults in `Edition`, since no earlier edition reads them.
    whole_moves=True,
    # Rulings
    advantage_is_attribute_points=True,
    scramble_beats_the_interceptor=True,
    good_kicks_stay_in_the_in_goal=True,
    blitz_drop_goal_points=6,
    # The ball is won by reading a move, so any other ruck is nearly safe.
    ruck_percent=96,
    neither_side_percent=4,
    offload_percent=42,
    # A drift has to be seen to reach the wing that it smothers.
    slide_speed=by(DEFENCES, 0.7, 0.5, 3.5, 1.1),
    # A kick beats a blitz. Dropping back smothers it, and helps the Sweeper enough to be worth its cost.
    kick_chase_points=by(DEFENCES, 9, 28, 9, -16),
    drop_back_sweeper_points=12,
    # A long kick-off buys ground but seldom the ball, and a scrum buys room that a tap doesn't.
    receivers_space=table({Kind.KICK_OFF_LONG: 18.0, Kind.KICK_OFF_SHORT: 3.5}),
    late_chase_points=table({Kind.KICK_OFF_LONG: 46, Kind.KICK_OFF_SHORT: 20}),
    scrum_space=10.0,
    tap_metres=3.0,
    # These keep the numbers of tries, conversions and turns those of real sevens.
    beat_sweeper_percent=by(RUNS, 48, 45, 52),
    excellent_goal_kick_percent=62,
    seconds=Seconds(run=4, ruck=6, conversion=38),
    # The bench has to matter, and no one attribute too much.
    fatigue_per_point=16,
    attribute_weight=table({**SECOND.attribute_weight, "kicking": 4.3, "jumping": 2.5}),
)


def _shortened(rules: Edition) -> Edition:
    """A yellow card costs the same share of the match, and players end it as tired."""
    share = _SHORT_HALF_SECONDS / rules.half_seconds
    return replace(
        rules,
        length=Length.SHORT,
        half_seconds=_SHORT_HALF_SECONDS,
        sin_bin_seconds=round(rules.sin_bin_seconds * share / 10) * 10,
        effort=Effort(*(round(effort / share) for effort in astuple(rules.effort))),
    )


LATEST = THIRD
# The first edition had no short match.
EDITIONS = {
    (rules.number, rules.length): rules
    for rules in (FIRST, SECOND, _shortened(SECOND), THIRD, _shortened(THIRD))
}


def rules_of(edition: int = LATEST.number, length: Length = Length.FULL) -> Edition:
    if (edition, length) not in EDITIONS:
        raise ValueError(f"This version has no {length} match in edition {edition} of the rules.")
    return EDITIONS[edition, length]
