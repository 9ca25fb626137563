"""How long a turn takes to watch. The next countdown starts after that, and the page's animation fits it.

It is worked out from the events alone, so deadlines don't depend on the length of the commentary.
"""

from rugby.engine import events as e
from rugby.engine.outcomes import GoalAttempt, PassOutcome, RunOutcome, TackleOutcome
from rugby.engine.rules import laws

LONGEST_TURN_MS = 7500
_USUAL_MS = 550
_PAUSE_AT_A_BIG_MOMENT_MS = 450
_MILLISECONDS: dict[type, int] = {
    e.Revealed: 1200,
    e.LinedUp: 600,
    e.KickedOff: 1000,
    e.Kicked: 1000,
    e.KickedAtGoal: 1300,
    e.Passed: 480,
    e.Ran: 750,
    e.Chased: 1000,
    e.Tackled: 500,
    e.Rucked: 600,
    e.Scrummed: 650,
    e.ThrownIn: 650,
    e.Gathered: 650,
    e.TryScored: 1100,
    e.PeriodEnded: 1000,
    e.FullTime: 1200,
}


def seconds_to_watch(events: list[e.Event]) -> float:
    return min(sum(map(milliseconds, events)), LONGEST_TURN_MS) / 1000


def milliseconds(event: e.Event) -> int:
    """One event's time, unless its turn is so long that all of it must be hurried."""
    if isinstance(event, e.Revealed) and event.reply is None:
        return _USUAL_MS
    return _MILLISECONDS.get(type(event), _USUAL_MS) + _PAUSE_AT_A_BIG_MOMENT_MS * _is_big_moment(event)


def _is_big_moment(event: e.Event) -> bool:
    match event:
        case e.TryScored() | e.Penalised() | e.Carded():
            return True
        case e.KickedAtGoal():
            return event.points > 0 and event.attempt is not GoalAttempt.CONVERSION
        case e.Ran():
            return not event.at_sweeper and event.outcome is not RunOutcome.TACKLED
        case e.Passed():
            return event.interceptor is not None and event.outcome in (
                PassOutcome.COMPLETE,
                PassOutcome.INTERCEPTED,
            )
        case e.Rucked() | e.Scrummed():
            return event.winner is event.side.other
        case e.Tackled():
            return event.outcome is TackleOutcome.HELD_UP
        case e.PeriodEnded():
            return event.period < laws.HALVES
        case e.PeriodStarted():
            return event.period > laws.HALVES
    return False
