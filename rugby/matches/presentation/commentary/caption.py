"""The lines that sum up a turn: any score, why the ball changed hands or play stopped, and how it ended."""

from rugby.engine import events as e
from rugby.engine.outcomes import HighBall, PassOutcome, Spill, TackleOutcome
from rugby.matches.presentation.commentary.context import ASIDES

_USUAL_LINES = 2


def caption_events(events: list[e.Event], told: list[int]) -> set[int]:
    """Pick the events for the caption. `told` has the indexes of the events that have a line."""
    play = [index for index in told if not isinstance(events[index], (*ASIDES, e.PeriodStarted))]
    chosen = {
        index
        for place, index in enumerate(play)
        if _matters(events[index], [events[later] for later in play[place + 1 :]])
    }
    # Fill a short caption with the last lines of the turn, which say how it ended.
    for index in reversed(play if chosen else (play or told)[-_USUAL_LINES:]):
        if len(chosen) < _USUAL_LINES and not isinstance(events[index], e.LinedUp):
            chosen.add(index)
    return chosen


def _matters(event: e.Event, later: list[e.Event]) -> bool:
    following = later[0] if later else None
    match event:
        case e.TryScored() | e.Penalised() | e.Carded() | e.PeriodEnded() | e.FullTime():
            return True
        case _ if isinstance(following, e.Penalised):
            return False  # the penalty undoes it
        case e.Gathered():
            return not isinstance(following, e.TryScored)
        case e.Kicked() | e.KickedAtGoal() | e.MadeDead():
            return True
        case e.KickedOff():
            caught = bool(later) and isinstance(later[-1], e.Handled)
            return not event.went_ten or caught
        case e.Handled():
            return event.outcome is not HighBall.CAUGHT
        case e.Rucked() | e.Scrummed() | e.ThrownIn():
            return event.winner is not event.side
        case e.Tackled():
            return event.outcome not in (TackleOutcome.HELD, TackleOutcome.DUMP_OFF, TackleOutcome.GROUNDED)
        case e.Spilled():
            return event.outcome is not Spill.LOOSE
        case e.Passed() if event.outcome is not PassOutcome.COMPLETE:
            # A knock-on or a forward pass has a line of its own, which says enough.
            return not any(
                isinstance(spill, e.Spilled) and spill.outcome is not Spill.LOOSE for spill in later
            )
    return False
