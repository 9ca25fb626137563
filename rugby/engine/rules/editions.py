"""The editions that this version can play. `docs/development.md` says when a change needs a new one."""

from msgspec.structs import astuple, replace

from rugby.engine.calls import Kind
from rugby.engine.outcomes import Quality
from rugby.engine.rules.edition import Edition, Effort, Length, by, table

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
    chasers_catch_percent=45,
    most_knock_on_percent=12,
    chasers_handling_points=0,
    late_chase_points=0,
    hang_time_points=by(Quality, 0, 0, 0),
    chase_metres=by(Quality, 5, 12, 18),
    receivers_space=table({Kind.KICK_OFF_LONG: 7.0, Kind.KICK_OFF_SHORT: 3.5}),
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
