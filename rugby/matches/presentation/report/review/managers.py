"""Each manager's part of the review: their accuracy, their habit and their costliest calls."""

from dataclasses import dataclass

from rugby.coaching.review.choices import Decider
from rugby.coaching.review.mistakes import Mistake
from rugby.coaching.review.parts import WHOLE
from rugby.coaching.review.review import Review
from rugby.engine.team import Side
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.report.review.diagram import Diagram, diagram
from rugby.matches.presentation.report.review.habit_advice import habit_words
from rugby.matches.presentation.report.review.perspective import Perspective
from rugby.matches.presentation.report.review.reasons import reason_words
from rugby.matches.presentation.words.calls import call_name
from rugby.matches.presentation.words.numbers import counted, match_time, period_name

_CALLS_FOR_A_HABIT = 10
_BASIS = "Poor choices in {calls} gave away {gave}% of a win."
_BASIS_WITH_HABITS = (
    "Poor choices in {calls} gave away {gave}% of a win, and habits offered a sharp rival {offered}% more."
)
_LEFT_OUT = {
    Decider.PLAYER: "{} that the players chose",
    Decider.COMPUTER: "{} that the computer made",
    Decider.ADVISED: "{} made after asking the coach’s advice",
}


@dataclass(frozen=True, slots=True)
class CostlyCall:
    side: int
    turn: int
    attacking: bool
    when: str
    standing: str
    made: str
    better: str
    cost: str
    reason: str
    diagram: Diagram


@dataclass(frozen=True, slots=True)
class ManagersPart:
    side: Side
    name: str
    whose: str
    reads: int | None
    accuracy: int | None
    basis: str
    left_out: str
    habit: str
    costly: list[CostlyCall]


def managers_part(view: MatchView, side: Side, review: Review, perspective: Perspective) -> ManagersPart:
    manager = review.sides[side]
    accuracy, own = manager.accuracy, manager.own_calls
    gave, offered = (round(100 * share) for share in (manager.given_away, manager.open_to_a_reader or 0))
    basis = (_BASIS_WITH_HABITS if offered else _BASIS).format(
        calls=counted(own, "call"), gave=gave, offered=offered
    )
    left_out = [
        words.format(counted(calls, "call"))
        for decider, words in _LEFT_OUT.items()
        if (calls := manager.decided.get(decider))
    ]
    total = review.parts.total
    rest = round(100 * (abs((total.home_calls, total.away_calls)[side]) / WHOLE - manager.given_away))
    their_cost = f" They cost the side {rest}% of a win." if rest else ""
    return ManagersPart(
        side,
        view.seats[side].manager_name,
        perspective.possessive(side),
        manager.reads,
        None if accuracy is None else round(100 * accuracy),
        "No call to judge." if accuracy is None else basis,
        f"Not counted: {', and '.join(left_out)}.{their_cost}" if left_out else "",
        habit_words(manager.habit, perspective.subject(side), perspective.possessive(side))
        if manager.habit or own >= _CALLS_FOR_A_HABIT
        else "",
        [_costly(view, side, mistake, perspective) for mistake in manager.mistakes],
    )


def _costly(view: MatchView, side: Side, mistake: Mistake, perspective: Perspective) -> CostlyCall:
    own, theirs = mistake.score[side], mistake.score[side.other]
    return CostlyCall(
        int(side),
        mistake.turn,
        mistake.reason.threat is None,
        f"{period_name(mistake.period)}, {match_time(view.state.rules, mistake.period, mistake.clock)}",
        f"{own}–{theirs}{' up' if own > theirs else ' down' if own < theirs else ''}",
        call_name(mistake.made, perspective.names),
        call_name(mistake.better, perspective.names),
        f"{max(round(100 * mistake.cost / WHOLE), 1)}%",
        reason_words(mistake, side, view.state.rules, perspective.names),
        diagram(mistake, side, view.state),
    )
