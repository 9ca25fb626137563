"""Matches made of just the events that a test gives, for the words that are said of them."""

from functools import cache

from msgspec.structs import replace

from rugby.coaching.simulation import Fixture, turns_of
from rugby.coaching.tally import Tally
from rugby.engine import events as e
from rugby.engine.dice import CheckableDice
from rugby.engine.outcomes import GoalAttempt, GoalOutcome, Quality
from rugby.engine.rules import laws
from rugby.engine.squad import MAX_SQUAD, Pronoun
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.team import Side
from rugby.engine.turn import start_match
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.presentation.commentary.lines import commentary
from rugby.matches.presentation.words.short_names import short_names
from tests.matches.presentation.simulated import Moment

HOME, AWAY = Side.HOME, Side.AWAY
HOOTER = laws.HALF_SECONDS


def squad(club, pronoun):
    """The home side's players are H0 to H11, and the away side's A12 to A23, by their ids."""
    sheet = STARTER_CLUBS[club].squad
    players = [
        replace(player, name=f"{'HA'[club]}{club * MAX_SQUAD + index}", pronoun=pronoun)
        for index, player in enumerate(sheet.players)
    ]
    return replace(sheet, players=tuple(players))


@cache
def kick_off(pronoun):
    return start_match(squad(0, pronoun), squad(1, pronoun), CheckableDice("seed", 0))[0]


def match_of(turns, pronoun=Pronoun.SHE):
    """Herons against Forge. Returns the view after the last of the turns, and the turns as stored."""
    return _after("scripted", kick_off(pronoun).copy(), turns)


def told(*turns, pronoun=Pronoun.SHE):
    """The lines of the last turn."""
    view, played = match_of(turns, pronoun)
    return commentary(view, played, short_names(view.state))[-1]


def try_by(player, period=1, clock=0):
    return e.TryScored(Side(player // MAX_SQUAD), player, 5, period=period, clock=clock)


def kick(side, outcome=GoalOutcome.OVER, attempt=GoalAttempt.CONVERSION, period=1, clock=0):
    points = laws.GOAL_POINTS[attempt] * (outcome is GoalOutcome.OVER)
    kicker = side * MAX_SQUAD + 4
    return e.KickedAtGoal(
        side, kicker, attempt, Quality.GOOD, 20, outcome, points, period=period, clock=clock
    )


def converted(player, period=1, clock=0):
    return [try_by(player, period, clock), kick(Side(player // MAX_SQUAD), period=period, clock=clock)]


@cache
def ordinary(number):
    """A whole match between two computer managers: its view at the end, its turns, and their lines."""
    home, away = (STARTER_CLUBS[(number + step) % len(STARTER_CLUBS)].squad for step in (0, 5))
    states, turns = zip(*turns_of(Fixture(home, away, f"told {number}")), strict=True)
    view, played = _after(f"ordinary{number}", states[-1].copy(), turns)
    return view, played, commentary(view, played, short_names(view.state))


def _after(match, state, turns):
    tally = Tally()
    for events in turns:
        tally.add(events)
    state.turn, state.period = len(turns), turns[-1][-1].period
    for team, counts in zip(state.teams, tally.teams, strict=True):
        team.points = counts.points
    played = [PlayedTurn(number, events, None, state.score, 0.5) for number, events in enumerate(turns)]
    return Moment(match, None, state, played[-1], tally).view(), played
