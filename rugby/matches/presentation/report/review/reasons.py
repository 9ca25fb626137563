"""Why the better call was better, in rugby words."""

from django.utils.text import capfirst

from rugby.coaching.review.mistakes import Mistake
from rugby.coaching.review.reasons import Measure
from rugby.engine.calls import LANES, RUNS, Call, Kind
from rugby.engine.pitch.geometry import from_touch
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.state import Moment
from rugby.engine.team import Side
from rugby.matches.presentation.words.short_names import ShortNames

_CALLS = {
    Kind.KICK_OFF_LONG: "the long kick",
    Kind.KICK_OFF_SHORT: "the short kick",
    Kind.RUN_SPACE: "the run into space",
    Kind.RUN_AROUND: "the step",
    Kind.RUN_THROUGH: "the charge",
    Kind.PASS: "the pass to {player}",
    Kind.MISS_PASS: "the miss-pass to {player}",
    Kind.POP: "the pop to {player}",
    Kind.HAIL_MARY: "the Hail Mary to {player}",
    Kind.KICK_LONG: "the long kick",
    Kind.KICK_SHORT: "the chip",
    Kind.KICK_TOUCH: "the kick for touch",
    Kind.SWITCH: "the switch to {player}",
    Kind.DRAW_PASS: "the pass to the support",
    Kind.EXPECT_PASS: "a Sweeper who covers the pass",
    Kind.DROP_GOAL: "the drop goal",
    Kind.HOLD: "a line that holds",
    Kind.BLITZ: "a blitz",
    Kind.DRIFT: "a drift",
    Kind.DROP_BACK: "a line that drops back",
    Kind.EXPECT_SPACE: "a Sweeper who covers the space",
    Kind.EXPECT_AROUND: "a Sweeper who watches the step",
    Kind.EXPECT_THROUGH: "a Sweeper braced for the hit",
    Kind.PENALTY_GOAL: "the kick at goal",
    Kind.PENALTY_SCRUM: "the scrum",
    Kind.PENALTY_TAP: "the tap",
    Kind.PENALTY_TOUCH: "the kick to touch",
}
_DOES = {
    Measure.TRY: "scores",
    Measure.GOAL: "takes three points",
    Measure.BREAK: "leads to a line break",
    Measure.KEEPS_THE_BALL: "wins the ball back",  # at a restart; any other call is told by its risk
}
_RESTARTS = (Moment.KICK_OFF, Moment.DROP_OUT)


def reason_words(mistake: Mistake, side: Side, rules: Edition, names: ShortNames) -> str:
    made, better = _noun(mistake.made, names), _noun(mistake.better, names)
    if threat := mistake.reason.threat:
        reason = f"the danger was {_noun(threat, names)}{_in_defence(mistake, made, better)}"
    elif made == better and mistake.moment in _RESTARTS:
        lanes = (f"the kick down the {LANES[call.target]}" for call in (mistake.made, mistake.better))
        reason = _in_attack(mistake, rules, *lanes)
    else:
        reason = _in_attack(mistake, rules, made, better)
    return capfirst(f"{_occasion(mistake, side, rules)}{reason}.")


def _occasion(mistake: Mistake, side: Side, rules: Edition) -> str:
    """At the end of a match, the score changes what a call is for."""
    if mistake.period > laws.HALVES:
        return "with the next score to win it, "
    if mistake.period < laws.HALVES or rules.half_seconds - mistake.clock > rules.last_minute_seconds:
        return ""
    lead = mistake.score[side] - mistake.score[side.other]
    task = "a lead to protect" if lead > 0 else "points to find" if lead else "the scores level"
    return f"with {task} and time running out, "


def _in_attack(mistake: Mistake, rules: Edition, made: str, better: str) -> str:
    reason = mistake.reason
    risk, less = 100 - reason.made, 100 - reason.better  # of losing the ball, where that is the measure
    match reason.measure:
        case None:
            return f"{better} leaves the side better placed for the next move"
        case Measure.OVERLAP:
            return f"{better} keeps an overlap alive further out"
        case Measure.GROUND:
            return f"{better} leaves the ball about {reason.better - reason.made} m further up the pitch"
        case Measure.KEEPS_THE_BALL if mistake.made.kind in (Kind.DROP_GOAL, Kind.PENALTY_GOAL):
            return f"{better} keeps the ball, and a try was worth more than a shot at three points"
        case Measure.KEEPS_THE_BALL if mistake.made.kind in RUNS and _ends_near_touch(mistake, rules):
            lost = f"{made} loses the ball {risk}% of the time"
            return f"so near the touchline, {lost}, and {better} {_or_never(less)}"
        case Measure.KEEPS_THE_BALL if mistake.moment not in _RESTARTS:
            return f"{made} loses the ball {risk}% of the time, and {better} {_or_never(less)}"
    does = _does(mistake, reason.measure)
    return f"{better} {does} {reason.better}% of the time, and {made} {_or_never(reason.made)}"


def _ends_near_touch(mistake: Mistake, rules: Edition) -> bool:
    _, y = mistake.spots[0]
    return from_touch(y) <= rules.near_touch_metres


def _in_defence(mistake: Mistake, made: str, better: str) -> str:
    reason = mistake.reason
    match reason.measure:
        case None:
            return f", and {better} leaves less on for the next move"
        case Measure.OVERLAP:
            return f": against {made} it leaves an overlap further out"
        case Measure.GROUND:
            return (
                f": it gains about {reason.made - reason.better} m more against {made} than against {better}"
            )
        case Measure.KEEPS_THE_BALL:
            wins, more = 100 - reason.made, 100 - reason.better
            return f": {made} wins the ball from it {wins}% of the time, and {better} {more}%"
    does = _does(mistake, reason.measure)
    return f": it {does} {reason.made}% of the time against {made}, and {reason.better}% against {better}"


def _does(mistake: Mistake, measure: Measure) -> str:
    if measure is Measure.BREAK and mistake.moment is Moment.LINE_BREAK:
        return "gets past" if mistake.reason.threat else "beats the Sweeper"
    return _DOES[measure]


def _noun(call: Call, names: ShortNames) -> str:
    return _CALLS[call.kind].format(player=names.players.get(call.target))


def _or_never(percent: int) -> str:
    return f"only {percent}%" if percent else "hardly ever"
