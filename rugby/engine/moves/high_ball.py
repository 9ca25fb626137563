"""What the winner of the jump does with the ball, at a restart or a line-out."""

from functools import cache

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
def handling_test(rules: Edition, handling: int, *chase: Reason) -> Contest[HighBall]:
    outcomes = (HighBall.CAUGHT, HighBall.KNOCKED_BACK, HighBall.KNOCKED_ON)
    chances = rules.clean_catch_percent, rules.high_ball_knock_on_percent
    return graded(Name.HIGH_BALL, outcomes, *chances, rated(rules, "handling", handling), *chase)


def handle(passage: Passage, jumper: Athlete, towards: Athlete, *chase: Reason) -> HighBall:
    """Leaves the ball with the jumper, or on the ground near `towards`. Only a Chaser has `chase`."""
    state, rules = passage.state, passage.rules
    outcome = passage.roll(handling_test(rules, jumper.handling, *chase))
    share = rules.knock_back_share[bool(chase)] if outcome is HighBall.KNOCKED_BACK else 0
    state.put_ball(jumper.x + (towards.x - jumper.x) * share, jumper.y + (towards.y - jumper.y) * share)
    if outcome is HighBall.CAUGHT:
        state.carrier = jumper.id
    passage.tell(Handled(side_of(jumper.id), jumper.id, outcome))
    return outcome
