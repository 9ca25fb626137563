"""Making candidates for a challenge: a close match near its end, against a rival with habits."""

from enum import StrEnum
from itertools import takewhile
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from rugby.engine import events as e
from rugby.engine.rules import laws
from rugby.engine.starter_clubs import STARTER_CLUBS, StarterClub
from rugby.engine.state import Moment, State
from rugby.engine.team import Side
from rugby.engine.womens_clubs import WOMENS_CLUBS
from rugby.practice.habits import Habits, Pattern, Rule
from rugby.practice.starting_positions import PLAYER, Opening, openings

_SECONDS_LEFT = range(55, 121)


class Objective(StrEnum):
    CHASE = "chase"
    HOLD_ON = "hold-on"
    BREAK_THE_TIE = "break-the-tie"


# The player's lead, which one try can always overturn.
_LEADS = {Objective.CHASE: range(-5, 0), Objective.HOLD_ON: range(1, 6), Objective.BREAK_THE_TIE: range(1)}


class Start(StrEnum):
    """How the side with the ball has just come by it."""

    SCRUM = "scrum"
    LINE_OUT = "line-out"
    TAP = "tap"
    OPEN_PLAY = "open-play"


_STARTS: dict[type, Start] = {e.Scrummed: Start.SCRUM, e.ThrownIn: Start.LINE_OUT, e.Tapped: Start.TAP}


class Situation(Struct, frozen=True):
    """All that a player is told before they start. It holds nothing of the dice."""

    clubs: tuple[StarterClub, StarterClub]
    state: State
    start: Start
    habits: Habits

    @property
    def side(self) -> Side:
        return PLAYER

    @property
    def has_the_ball(self) -> bool:
        return self.state.attacking is PLAYER


class Candidate(Struct, frozen=True):
    objective: Objective
    seed: str
    opening: Opening
    situation: Situation


def candidate(objective: Objective, seed: str) -> Candidate | None:
    """The same for the same arguments. Most seeds give a match with no moment that fits the objective."""
    rng = Random(seed)
    home, away = rng.sample(rng.choice((STARTER_CLUBS, WOMENS_CLUBS)), 2)
    with_the_ball = (
        rng.random() < 0.5 if objective is Objective.BREAK_THE_TIE else objective is Objective.CHASE
    )
    habits = Habits.random(rng)
    # One pattern to work out is enough for two minutes, so the other is a plain favourite.
    plain = Pattern(Rule.FAVOURITE, habits.pattern(attacking=with_the_ball).order)
    habits = replace(habits, attack=plain) if with_the_ball else replace(habits, defence=plain)
    in_time = takewhile(lambda one: not _is_too_late(one.state), openings((home, away), habits, seed))
    fitting = [one for one in in_time if _fits(one.state, objective, with_the_ball)]
    if not fitting:
        return None
    opening = rng.choice([one for one in fitting if _start_of(one) is not Start.OPEN_PLAY] or fitting)
    situation = Situation(opening.clubs, opening.state, _start_of(opening), habits)
    return Candidate(objective, seed, opening, situation)


def lead_of_player(state: State) -> int:
    return state.lead if state.attacking is PLAYER else -state.lead


def _is_too_late(state: State) -> bool:
    return state.period == laws.HALVES and state.seconds_left < _SECONDS_LEFT.start


def _fits(state: State, objective: Objective, with_the_ball: bool) -> bool:
    return (
        state.period == laws.HALVES
        and state.seconds_left in _SECONDS_LEFT
        and state.moment is Moment.BALL_IN_HAND
        and (state.attacking is PLAYER) == with_the_ball
        and lead_of_player(state) in _LEADS[objective]
        and laws.FIVE_METRES < state.x < laws.LENGTH - laws.TEN_METRES
    )


def _start_of(opening: Opening) -> Start:
    """The turn's last event is the sides lining up. A line-out's jumper handles the ball just before that."""
    last = next(event for event in reversed(opening.events[:-1]) if not isinstance(event, e.Handled))
    return _STARTS.get(type(last), Start.OPEN_PLAY)
