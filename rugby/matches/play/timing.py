"""How long a turn takes to watch. The next countdown starts after that, and the page's animation fits it.

It is worked out from the events alone, so deadlines don't depend on the length of the commentary.
"""

from rugby.engine import events as e
from rugby.engine.outcomes import Formation, GoalAttempt, PassOutcome, PassStyle, RunOutcome, TackleOutcome
from rugby.engine.rules import laws

LONGEST_TURN_MS = 11000
_USUAL_MS = 550
_PAUSE_AT_A_BIG_MOMENT_MS = 450
_LONE_CALL_MS = 450
_SET_PIECE_MS = 800
_RUNNING_PASS_MS = 800
_MS_FOR_A_METRE_OF_CHASE = 22
_MILLISECONDS: dict[type, int] = {
    e.Revealed: 1100,
    e.LinedUp: 500,
    e.Jumped: 450,
    e.Handled: 450,
    e.Replaced: 300,
    e.PeriodStarted: 300,
    e.KickedOff: 1300,
    e.Kicked: 1300,
    e.KickedAtGoal: 1500,
    e.Passed: 440,
    e.Ran: 800,
    e.Tackled: 450,
    e.Rucked: 650,
    e.Scrummed: 900,
    e.ThrownIn: 900,
    e.Gathered: 650,
    e.TryScored: 2900,
    e.PeriodEnded: 1000,
    e.FullTime: 1200,
}


def seconds_to_watch(events: list[e.Event]) -> float:
    return sum(durations(events)) / 1000


def durations(events: list[e.Event]) -> list[int]:
    """Each event's milliseconds. A turn that would take too long has all of them shortened alike."""
    lengths = list(map(_milliseconds, events))
    scale = min(LONGEST_TURN_MS / max(sum(lengths), 1), 1)
    return [int(length * scale) for length in lengths]


def _milliseconds(event: e.Event) -> int:
    if isinstance(event, e.Revealed) and event.reply is None:
        return _LONE_CALL_MS
    if isinstance(event, e.LinedUp) and event.play in (Formation.SCRUM, Formation.LINE_OUT):
        return _SET_PIECE_MS
    if isinstance(event, e.Passed) and event.style in (PassStyle.SWITCH, PassStyle.DRAW_AND_PASS):
        return _RUNNING_PASS_MS
    if isinstance(event, e.Chased):
        return _USUAL_MS + _MS_FOR_A_METRE_OF_CHASE * event.metres
    return _MILLISECONDS.get(type(event), _USUAL_MS) + _PAUSE_AT_A_BIG_MOMENT_MS * _is_big_moment(event)


def _is_big_moment(event: e.Event) -> bool:
    match event:
        case e.Penalised() | e.Carded():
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
