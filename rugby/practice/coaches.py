"""The coaches of lessons and challenges. They differ only in how they choose when both sides call.

They use none of the fitted values, so they cost less than the computer, and a new fit changes no challenge.
"""

from collections.abc import Callable
from random import Random

from rugby.coaching.habits import Family
from rugby.coaching.standing_orders import contact_order, replacements
from rugby.coaching.values.shortlist import shortlist
from rugby.engine.button_figures import best_of_each_move, button_figures
from rugby.engine.calls import KICKS, LANES, Call, Kind, Lane, Orders
from rugby.engine.legal import legal_calls, replies
from rugby.engine.lookahead import look_ahead
from rugby.engine.matchups import MAIN_DEFENCES, MOVE_OF, RIGHT_GUESS, RUNNING_MOVES, Move
from rugby.engine.outcomes import GoalAttempt
from rugby.engine.plays.kicking import ends_the_period
from rugby.engine.rules import laws
from rugby.engine.state import Moment, State
from rugby.engine.team import Side
from rugby.practice.habits import Habits, answer_to

KEEPS_TO_HABITS = 0.9  # of a rival's calls; the rest go evenly to the other choices

Runners = Callable[[State], dict[Move, Call]]


def shortlisted_calls(state: State) -> dict[Move, Call]:
    """A good call for each running move."""
    return {MOVE_OF[call.kind]: call for call in shortlist(look_ahead(state)).calls if call.kind not in KICKS}


def calls_on_buttons(state: State) -> dict[Move, Call]:
    """The calls on the match page's buttons. They are much like the shortlist, and five times as slow."""
    return best_of_each_move(button_figures(state))


class MixingCoach:
    """Mixes its calls evenly, and takes no notice of the rival."""

    def __init__(self, runners: Runners = shortlisted_calls) -> None:
        self._runners = runners

    def call(self, state: State, side: Side, rng: Random) -> Call:
        if not replies(state):
            return _unopposed(state, side)
        if side is state.attacking and _can_kick_it_out(state):
            return Call(Kind.KICK_TOUCH)
        return self.call_of(self.choose(state, side, rng), state)

    def choose(self, state: State, side: Side, rng: Random) -> Family:
        return rng.choice(choices(state, side))

    def call_of(self, choice: Family, state: State) -> Call:
        if not isinstance(choice, Move):
            return Call(choice)
        runners = self._runners(state)
        return runners.get(choice, runners[Move.CARRY])  # There may be nobody to pass to.

    def orders(self, state: State, side: Side) -> Orders:
        return Orders()


class HabitualCoach(MixingCoach):
    """The rival in a challenge, who nearly always calls as their habits say."""

    def __init__(self, habits: Habits) -> None:
        super().__init__()
        self._habits = habits

    def choose(self, state: State, side: Side, rng: Random) -> Family:
        expected = self._habits.expected(state, side)
        if rng.random() < KEEPS_TO_HABITS:
            return expected
        return rng.choice([choice for choice in choices(state, side) if choice is not expected])

    def orders(self, state: State, side: Side) -> Orders:
        return Orders(contact_order(state, side), replacements(state.rules, state.teams[side]))


class ScoutingCoach(MixingCoach):
    """Answers what the scouting report says that the rival will call. It doesn't know when they won't."""

    def __init__(self, rivals_habits: Habits, runners: Runners = shortlisted_calls) -> None:
        super().__init__(runners)
        self._rivals_habits = rivals_habits

    def choose(self, state: State, side: Side, rng: Random) -> Family:
        expected = self._rivals_habits.expected(state, side.other)
        if state.moment is Moment.BALL_IN_HAND:
            return answer_to(expected)
        if side is not state.attacking:
            return RIGHT_GUESS[Kind(expected)]
        shown, column = button_figures(state), replies(state).index(Call(Kind(expected)))
        others = [call for call in shown if RIGHT_GUESS[call.kind] is not expected]
        return max(others, key=lambda call: shown[call].chances[column]).kind


def choices(state: State, side: Side) -> list[Family]:
    if state.moment is Moment.LINE_BREAK:
        return [call.kind for call in legal_calls(state, side)[:-1]]
    return list(RUNNING_MOVES if side is state.attacking else MAIN_DEFENCES)


def _can_kick_it_out(state: State) -> bool:
    last_play = state.period == laws.HALVES and ends_the_period(state)
    return last_play and state.lead > 0 and state.moment is Moment.BALL_IN_HAND


def _unopposed(state: State, side: Side) -> Call:
    """At a penalty, the goal if it takes or keeps the lead. At a restart, the ball if the side is behind."""
    calls = legal_calls(state, side)
    if side is not state.attacking:
        return calls[0]
    if state.moment is Moment.PENALTY:
        goal = Call(Kind.PENALTY_GOAL)
        leads_after = state.lead + laws.GOAL_POINTS[GoalAttempt.PENALTY_GOAL] > 0
        return goal if goal in calls and leads_after else Call(Kind.PENALTY_TAP)
    return Call(Kind.KICK_OFF_LONG if state.lead > 0 else Kind.KICK_OFF_SHORT, LANES.index(Lane.MIDDLE))
