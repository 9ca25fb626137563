"""What the winner of the jump does with the ball, at a restart or a line-out."""

from functools import cache

from msgspec.structs import replace

from rugby.engine.athlete import Athlete
from rugby.engine.chance.contest import Contest, graded
from rugby.engine.chance.names import Name
from rugby.engine.chance.reasons import Reason, rated
from rugby.engine.events import Handled
from rugby.engine.outcomes import HighBall
from rugby.engine.referee.passage import Passage
from rugby.engine.rules.edition import Edition
from rugby.engine.team import side_of


@cache
def handling_test(
    rules: Edition, handling: int, chasing: bool = False, *reasons: Reason
) -> Contest[HighBall]:
    outcomes = (HighBall.CAUGHT, HighBall.KNOCKED_BACK, HighBall.KNOCKED_ON)
    catches = rules.chasers_catch_percent if chasing else rules.clean_catch_percent
    hands = rated(rules, "handling", handling)
    test = graded(Name.HIGH_BALL, outcomes, catches, rules.high_ball_knock_on_percent, hands, *reasons)
    caught, knocked_back, knocked_on = test.weights
    spared = max(knocked_on - test.total * rules.most_knock_on_percent // 100, 0)
    return replace(test, weights=(caught, knocked_back + spared, knocked_on - spared))


def knocked_back_to(rules: Edition, jumper: Athlete, towards: Athlete, chasing: bool) -> tuple[float, float]:
    share = rules.knock_back_share[chasing]
    return jumper.x + (towards.x - jumper.x) * share, jumper.y + (towards.y - jumper.y) * share


def handle(
    passage: Passage, jumper: Athlete, towards: Athlete, chasing: bool = False, *reasons: Reason
) -> HighBall:
    """Leaves the ball with the jumper, or on the ground near `towards`."""
    state, rules = passage.state, passage.rules
    outcome = passage.roll(handling_test(rules, jumper.handling, chasing, *reasons))
    if outcome is HighBall.KNOCKED_BACK:
        state.put_ball(*knocked_back_to(rules, jumper, towards, chasing))
    else:
        state.put_ball(jumper.x, jumper.y)
    if outcome is HighBall.CAUGHT:
        state.carrier = jumper.id
    passage.record(Handled(side_of(jumper.id), jumper.id, outcome))
    return outcome
