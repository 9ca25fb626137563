"""The kinds of step that a lesson is made of. A step is one turn, and it is judged by the call alone."""

from collections.abc import Callable
from dataclasses import dataclass

from rugby.coaching.habits import Family
from rugby.engine import events as e
from rugby.engine.athlete import Status
from rugby.engine.calls import KICKS, Kind
from rugby.engine.plays.kicking import ends_the_period
from rugby.engine.state import Moment, State
from rugby.practice.daily.who_read_whom import Read, read_in
from rugby.practice.lessons.words import explain_matchup
from rugby.practice.starting_positions import PLAYER, RIVAL

# What a right call must lead to, given the state after the turn and its events.
Reward = Callable[[State, list[e.Event]], bool]


def has_the_ball(state: State, events: list[e.Event]) -> bool:
    return state.moment is Moment.BALL_IN_HAND and state.attacking is PLAYER


def breaks_the_line(state: State, events: list[e.Event]) -> bool:
    """Or kicks the drop goal, or wins the race for any other kick."""
    if state.exchanges[-1].call is Kind.DROP_GOAL:
        return came_off(events)
    if state.exchanges[-1].call in KICKS:
        return came_off(events) and has_the_ball(state, events)
    return state.moment is Moment.LINE_BREAK and state.attacking is PLAYER


def scores(state: State, events: list[e.Event]) -> bool:
    return any(isinstance(event, e.TryScored) and event.side is PLAYER for event in events)


def stops_them(state: State, events: list[e.Event]) -> bool:
    return not came_off(events) and state.moment is Moment.BALL_IN_HAND and state.attacking is RIVAL


def runs_down_the_clock(state: State, events: list[e.Event]) -> bool:
    return has_the_ball(state, events) and ends_the_period(state) and not _any(events, e.Gathered)


def wins_the_match(state: State, events: list[e.Event]) -> bool:
    return state.winner is PLAYER and not _any(events, e.Gathered)


def came_off(events: list[e.Event]) -> bool:
    return isinstance(events[0], e.Revealed) and events[0].came_off


def _any(events: list[e.Event], kind: type) -> bool:
    return any(isinstance(event, kind) for event in events)


@dataclass(frozen=True)
class Step:
    """The right call is one that beats the rival's."""

    prompt: str  # may have the gap {seconds}, which are those left in the half
    rival: Family | None  # what the rival calls; None at a restart
    reward: Reward
    advice: str  # for the next go, after a mistake

    def mistake(self, after: State) -> str:
        """What was wrong with the turn that led to this state. It is empty after a right call."""
        exchange = after.exchanges[-1]
        return "" if read_in(exchange, PLAYER) is Read.OWN else explain_matchup(exchange)

    def is_last(self, after: State) -> bool:
        """A kick can be a right call, but it doesn't lead to the line break that the next step needs."""
        return self.reward is breaks_the_line and after.exchanges[-1].call in KICKS


class BeatTheSweeper(Step):
    def mistake(self, after: State) -> str:
        was_read = read_in(after.exchanges[-1], PLAYER) is Read.THEIRS
        return "The Sweeper was waiting for exactly that." if was_read else ""


class DrawAndPass(Step):
    def mistake(self, after: State) -> str:
        passed = after.exchanges[-1].call is Kind.DRAW_PASS
        return "" if passed else "You took on the Sweeper alone, with a team-mate free beside you."


class UseTheBench(Step):
    def mistake(self, after: State) -> str:
        replaced = [athlete for athlete in after.teams[PLAYER].athletes if athlete.status is Status.REPLACED]
        if any(athlete.points_lost(after.rules) for athlete in replaced):
            return ""
        return "Your tired players are still out there, slower and weaker than when they began."


class KeepTheBall(Step):
    def mistake(self, after: State) -> str:
        exchange = after.exchanges[-1]
        if exchange.call in KICKS:
            return "That was too soon. A kick now gives them the ball, and time to use it."
        return explain_matchup(exchange) if read_in(exchange, PLAYER) is Read.THEIRS else ""


class KickItOut(Step):
    def mistake(self, after: State) -> str:
        kicked_out = after.exchanges[-1].call is Kind.KICK_TOUCH
        return "" if kicked_out else "You played on with the match won, and one slip could have lost it."
