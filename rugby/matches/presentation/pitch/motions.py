"""What each event looks like. `static/matches/scene/choreography.js` has a function for each motion."""

from typing import NamedTuple

from rugby.engine import events as e
from rugby.engine.outcomes import PassOutcome, PassStyle, TackleOutcome
from rugby.engine.team import Side

_PASSES = {PassStyle.SWITCH: "switch", PassStyle.DRAW_AND_PASS: "draw"}


class Motion(NamedTuple):
    name: str
    # Those who act, in an order that is fixed for each name. The camera keeps them in view.
    players: tuple[int | None, ...] = ()
    details: tuple[str | int, ...] = ()


def motion_of(event: e.Event) -> Motion:
    """The players in a ruck, a scrum or a line-out are not listed, because the picture marks them."""
    match event:
        case e.Revealed():
            return Motion("reveal", (), (event.reply.kind, event.matchup or "") if event.reply else ())
        case e.LinedUp():
            return Motion("line-up", (), (event.play,))
        case e.KickedOff():
            return Motion("kick", (event.kicker,), ("restart",))
        case e.Kicked():
            return Motion("kick", (event.kicker,), (event.kind, event.outcome))
        case e.KickedAtGoal():
            return Motion("goal", (event.kicker,), (event.outcome,))
        case e.Jumped():
            return Motion("jump", (event.winner, event.loser))
        case e.Handled():
            return Motion("catch", (event.player,), (event.outcome,))
        case e.Scrummed():
            return Motion("scrum", (event.scrum_half,))
        case e.ThrownIn():
            return Motion("throw", (event.scrum_half,))
        case e.Passed():
            name = _PASSES.get(event.style, "pass")
            return Motion(name, (event.passer, event.receiver, event.interceptor), (event.outcome,))
        case e.Ran():
            return Motion("run", (event.runner, event.defender), (event.outcome, event.way))
        case e.Chased():
            return Motion("chase", (event.runner, event.chaser), ("caught" if event.caught else "",))
        case e.Tackled():
            return Motion(
                "tackle", (event.carrier, event.tackler), (event.outcome, "smothered" * event.smothered)
            )
        case e.Rucked():
            return Motion("ruck")
        case e.Gathered():
            return Motion("gather", (event.winner, event.loser))
        case e.Scrambled():
            return Motion("gather", (event.player,))
        case e.Spilled():
            return Motion("spill", (event.player,))
        case e.Tapped():
            return Motion("tap", (event.player,))
        case e.MadeDead():
            return Motion("touch-down", (event.player,))
        case e.TryScored():
            return Motion("try", (event.player,))
        case e.Penalised():
            return Motion("penalty", (event.offender,))
        case e.Injured():
            return Motion("injury", (event.player,))
        case e.FullTime():
            return Motion("full-time")
    return Motion("move")


def side_favoured(event: e.Event) -> Side | None:
    """The side that the event went well for. A headline takes its colours, and any points are its own."""
    match event:
        case (
            e.Penalised()
            | e.Passed(outcome=PassOutcome.INTERCEPTED)
            | e.Tackled(outcome=TackleOutcome.HELD_UP)
        ):
            return event.side.other
        case e.Rucked() | e.Scrummed() | e.ThrownIn() | e.FullTime():
            return event.winner
        case e.TryScored() | e.KickedAtGoal() | e.Ran() | e.Passed(interceptor=int()):
            return event.side
    return None
