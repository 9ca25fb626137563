"""The players that an event is about, whom a phone's camera keeps in the picture."""

from rugby.engine import events as e


def players_involved(event: e.Event) -> tuple[int, ...]:
    """A ruck's or a pack's players are not named: they are around the ball, which is always in view."""
    match event:
        case e.Passed():
            return (event.passer, event.receiver, *([] if event.interceptor is None else [event.interceptor]))
        case e.Ran():
            return event.runner, event.defender
        case e.Chased():
            return event.runner, event.chaser
        case e.Tackled():
            return event.carrier, event.tackler
        case e.Jumped() | e.Gathered():
            return event.winner, event.loser
        case e.Scrummed() | e.ThrownIn():
            return (event.scrum_half,)
        case e.Penalised():
            return (event.offender,)
        case e.Handled() | e.Scrambled() | e.Spilled() | e.Injured() | e.TryScored():
            return (event.player,)
    return ()
