"""The editions that this version can play. `docs/development.md` says when a change needs a new one."""

from msgspec.structs import astuple, replace

from rugby.engine.calls import DEFENCES, RUNS, Kind
from rugby.engine.outcomes import Offence, Quality
from rugby.engine.rules.edition import Edition, Effort, Length, Seconds, by, table

SHORT_HALF_SECONDS = 4 * 60

FIRST = Edition()

SECOND = replace(
    FIRST,
    number=2,
    half_time_huddle=True,
    # The tackle
    chooses_before_the_whistle=True,
    injuries_in_scoring=True,
    # The kick-off: only handling decides the catch, and only distance and pace the race after it.
    chasers_catch_percent=30,
    most_knock_on_percent=12,
    chasers_handling_points=0,
    late_chase_points=0,
    hang_time_points=by(Quality, 0, 0, 0),
    chase_metres=by(Quality, 4, 20, 26),
    # Matches stay close when the side that has conceded, and so receives, has the next good chance.
    receivers_space=table({Kind.KICK_OFF_LONG: 8.0, Kind.KICK_OFF_SHORT: 4.0}),
    clean_catch_percent=90,
    ruck_percent=90,
    carrier_knock_on_percent=2,
    penalty_percent=table({**FIRST.penalty_percent, Offence.RUCK: (4.0, 14.0), Offence.TACKLE: (0.5, 5.0)}),
    kick_chase_points=by(DEFENCES, 10, 19, 13, -16),
    beat_marker_percent=by(RUNS, 3.5, 3.3, 4.5),
    hands_seconds=0.05,
    pass_cost_metres=0.5,
    blitz_run_points=19,
    past_the_blitz_points=12,
    slide_speed=by(DEFENCES, 0.8, 0.6, 2.1, 1.3),
    beat_sweeper_percent=by(RUNS, 55, 53, 60),
    seconds=Seconds(ruck=6, conversion=40),
    # Kicking and jumping are seldom tested, so each point of them has to count when they are.
    attribute_weight=table({**FIRST.attribute_weight, "kicking": 5.0, "jumping": 3.0}),
)


def _shortened(rules: Edition) -> Edition:
    """A yellow card costs the same share of the match, and players end it as tired."""
    share = SHORT_HALF_SECONDS / rules.half_seconds
    return replace(
        rules,
        length=Length.SHORT,
        half_seconds=SHORT_HALF_SECONDS,
        sin_bin_seconds=round(rules.sin_bin_seconds * share / 10) * 10,
        effort=Effort(*(round(effort / share) for effort in astuple(rules.effort))),
    )


LATEST = SECOND
# The first edition had no short match.
EDITIONS = {(rules.number, rules.length): rules for rules in (FIRST, SECOND, _shortened(SECOND))}


def rules_of(edition: int = LATEST.number, length: Length = Length.FULL) -> Edition:
    if (edition, length) not in EDITIONS:
        raise ValueError(f"This version has no {length} match in edition {edition} of the rules.")
    return EDITIONS[edition, length]
