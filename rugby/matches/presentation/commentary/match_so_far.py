"""What the commentary remembers of a match, all of which is in the statistics that are stored with it.

So a turn is told without reading the turns before it: taking its own events off the match's tally leaves
the tally as it stood when the turn began. A page that is loaded later takes off more turns and arrives at
the same figures, and so at the same words.
"""

from collections.abc import Iterable
from operator import sub
from typing import TypeVar

from msgspec.structs import astuple

from rugby.coaching.tally import PlayerTally, Score, Tally, TeamTally
from rugby.engine import events as e
from rugby.engine.calls import Kind
from rugby.engine.outcomes import Formation, GoalAttempt, PassOutcome, RunOutcome
from rugby.engine.rules import laws
from rugby.engine.squad import MAX_REPLACEMENTS, MAX_SQUAD
from rugby.engine.team import Side
from rugby.matches.presentation.commentary.context import EventContext

# Leads, in points: one that a converted try wipes out, one that is a comeback to overturn, and a rout.
ONE_SCORE = laws.CONVERTED_TRY_POINTS
COMEBACK = 10
RUNAWAY = 21

Counts = TypeVar("Counts", TeamTally, PlayerTally)


def tally_before(tally: Tally, latest: Iterable[e.Event]) -> Tally:
    """The tally as it stood before the `latest` events.

    It shares the figures of players who had no part in those events, so add no other events to it.
    """
    added = Tally()
    added.add(latest)
    home, away = map(_less, tally.teams, added.teams)
    players = tally.players | {
        player: _less(tally.players[player], counts)
        for player, counts in added.players.items()
        if player in tally.players
    }
    return Tally((home, away), players, tally.scores[: len(tally.scores) - len(added.scores)])


def _less(total: Counts, part: Counts) -> Counts:
    return type(total)(*map(sub, astuple(total), astuple(part)))


def leads(scores: Iterable[Score], side: Side) -> list[int]:
    """The side's lead at the kick-off and after each score; negative while it is behind."""
    history = [0]
    for score in scores:
        history.append(history[-1] + (score.points if score.side is side else -score.points))
    return history


def times_before(context: EventContext) -> int:
    """How many events of this kind came earlier, so that a topic can use its phrases in rotation.

    It may be negative in a match that was stored before the tally kept that count, which does no harm.
    """
    home, away = context.so_far.teams
    event = context.event
    match event:
        case e.Passed(outcome=PassOutcome.COMPLETE):
            return home.passes_completed + away.passes_completed
        case e.Passed() | e.Scrambled() | e.Spilled():
            return home.passes + away.passes - home.passes_completed - away.passes_completed
        case e.Ran(at_sweeper=False, outcome=RunOutcome.TACKLED):
            return home.runs_stopped + away.runs_stopped
        case e.Ran() | e.Chased():
            return home.line_breaks + away.line_breaks + home.interceptions + away.interceptions
        case e.Tackled():
            return home.tackles + away.tackles
        case e.Rucked() if event.winner is event.side:
            return home.rucks_kept + away.rucks_kept
        case e.Rucked():
            return home.rucks + away.rucks - home.rucks_kept - away.rucks_kept
        case e.Gathered():
            return home.loose_balls + away.loose_balls
        case e.Scrummed() | e.LinedUp(play=Formation.SCRUM):
            return home.scrums + away.scrums
        case e.ThrownIn() | e.LinedUp():
            return home.lineouts + away.lineouts
        case e.Handled() if context.earlier(e.ThrownIn):
            return home.lineouts + away.lineouts
        case e.KickedOff() | e.Jumped() | e.Handled():
            return home.restarts + away.restarts
        case e.TryScored() | e.KickedAtGoal(attempt=GoalAttempt.CONVERSION):
            return home.tries + away.tries
        case e.Kicked(kind=Kind.KICK_LONG | Kind.KICK_SHORT | Kind.KICK_TOUCH):
            return home.kicks + away.kicks
        case e.Penalised() | e.Carded() | e.Tapped() | e.Kicked():
            return home.penalties_conceded + away.penalties_conceded
        case e.Replaced(on=int(on)):
            return on % MAX_SQUAD + MAX_REPLACEMENTS * event.side
    # The rest are rare enough for any number to do.
    return event.clock
