"""What the winner of the jump does with the ball, at a restart or a line-out."""

from functools import cache

from rugby.engine.athlete import Athlete
from rugby.engine.chance.contest import Contest, Reason, graded, rated
from rugby.engine.events import Handled
from rugby.engine.referee.passage import Passage
from rugby.engine.rules import tuning
from rugby.engine.team import side_of


@cache
def handling_test(handling: int, *chase: Reason) -> Contest:
    outcomes = ("caught", "knocked back", "knocked on")
    chances = tuning.CLEAN_CATCH_PERCENT, tuning.HIGH_BALL_KNOCK_ON_PERCENT
    return graded("High ball", outcomes, *chances, rated("handling", handling), *chase)


def handle(passage: Passage, jumper: Athlete, towards: Athlete, *chase: Reason) -> str:
    """Leaves the ball with the jumper, or on the ground near `towards`. Only a Chaser has `chase`."""
    state = passage.state
    outcome = passage.roll(handling_test(jumper.handling, *chase))
    share = tuning.KNOCK_BACK_SHARE[bool(chase)] if outcome == "knocked back" else 0
    state.put_ball(jumper.x + (towards.x - jumper.x) * share, jumper.y + (towards.y - jumper.y) * share)
    if outcome == "caught":
        state.carrier = jumper.id
    passage.tell(Handled(side_of(jumper.id), jumper.id, outcome))
    return outcome
