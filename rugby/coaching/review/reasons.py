"""Why one call was better than another: the plainest way in which their forecasts differ."""

from collections import defaultdict
from enum import StrEnum, auto

from msgspec import Struct

from rugby.coaching.review.choices import Choice
from rugby.coaching.values.endings import Ending, Forecast
from rugby.engine.calls import Call


class Measure(StrEnum):
    """Something that a call may bring the attack. `GROUND` is in metres, and the rest are chances."""

    TRY = auto()
    GOAL = auto()
    BREAK = auto()  # by the carrier, or by the receiver's best run
    KEEPS_THE_BALL = auto()
    OVERLAP = auto()  # what one more pass would add to the chance of a break
    GROUND = auto()


class Reason(Struct, frozen=True, array_like=True):
    measure: Measure | None  # None where no one measure tells the calls apart
    made: int  # in percent or metres, with the call that was made
    better: int
    threat: Call | None  # for a defence: the attack's call that the figures are for


_BREAKS = (
    Ending.TRY,
    Ending.LINE_BREAK,
    Ending.LINE_BREAK_INTO_COVER,
    Ending.PAST_THE_SWEEPER,
    Ending.RECEIVERS_OPENING,
)
_LOSSES = (
    Ending.GOAL,
    Ending.MISSED_GOAL,
    Ending.SPILLED,
    Ending.INTERCEPTED,
    Ending.KICK_FIELDED,
    Ending.KICK_INTO_THE_IN_GOAL,
    Ending.RESTART_RECEIVED,
    Ending.SCRUM_LOST,
    Ending.THEIR_SET_PIECE,
)
# Roughly what one percent or one metre is worth, in hundredths of a try. It picks words, and costs no call.
_WEIGHTS = {
    Measure.TRY: 0.8,
    Measure.GOAL: 0.8,
    Measure.BREAK: 0.7,
    Measure.KEEPS_THE_BALL: 0.5,
    Measure.OVERLAP: 0.3,
    Measure.GROUND: 0.5,
}
_WORTH_SAYING = 3  # percent or metres
_SHARE_TO_EXPLAIN = 0.25  # of what the call cost


def reason_for(choice: Choice) -> Reason:
    """Against the rival's best mix, so the reply that the call happened to meet has no part in it."""
    matrix, calls = choice.matrix, (choice.made, choice.better)
    if choice.attacking:
        threat, rows = None, [matrix.forecasts[matrix.calls.index(call)] for call in calls]
        made, better = (_measured(row, choice.their_mix, matrix.state.x) for row in rows)
    else:
        threat = _threat(choice)
        row = matrix.forecasts[matrix.calls.index(threat)]
        made, better = (_measured([row[matrix.replies.index(c)]], [1.0], matrix.state.x) for c in calls)
    sign = 1 if choice.attacking else -1
    gaps = {measure: sign * (better[measure] - made[measure]) for measure in Measure}
    to_explain = _SHARE_TO_EXPLAIN * 100 * choice.cost / matrix.a_try
    telling = [m for m, gap in gaps.items() if gap >= max(_WORTH_SAYING, to_explain / _WEIGHTS[m])]
    if not telling:
        return Reason(None, 0, 0, threat)
    measure = max(telling, key=lambda measure: gaps[measure] * _WEIGHTS[measure])
    return Reason(measure, made[measure], better[measure], threat)


def _threat(choice: Choice) -> Call:
    """The call in the attack's best mix that gains most from this defence."""
    made, better = choice.edges[choice.made], choice.edges[choice.better]
    harm = [share * (safe - open_) for share, safe, open_ in zip(choice.their_mix, better, made, strict=True)]
    return choice.theirs[harm.index(max(harm))]


def _measured(forecasts: list[Forecast], shares: list[float], from_x: float) -> dict[Measure, int]:
    chances: defaultdict[Ending, float] = defaultdict(float)
    ground = 0.0
    for forecast, share in zip(forecasts, shares, strict=True):
        for ending, chance, x in forecast:
            chances[ending] += share * chance
            if ending < Ending.RECEIVERS_OPENING and ending is not Ending.MISSED_GOAL:
                ground += share * chance * (x - from_x)

    def percent(*endings: Ending) -> int:
        return round(100 * sum(chances[ending] for ending in endings))

    return {
        Measure.TRY: percent(Ending.TRY),
        Measure.GOAL: percent(Ending.GOAL),
        Measure.BREAK: percent(*_BREAKS),
        Measure.KEEPS_THE_BALL: 100 - percent(*_LOSSES),
        Measure.OVERLAP: percent(Ending.OPENING_FURTHER_OUT),
        Measure.GROUND: round(ground),
    }
