"""What the winner of the jump does with the ball, at a restart or a line-out."""

from functools import cache

from rugby.engine import tuning
from rugby.engine.athlete import Athlete
from rugby.engine.contest import Contest, graded, rated
from rugby.engine.events import Handled
from rugby.engine.passage import Passage
from rugby.engine.team import side_of

_TAP_BACK_SHARE = 0.7  # of the way to the team-mate he aims at


@cache
def handling_test(handling: int) -> Contest:
    outcomes = ("caught", "knocked back", "knocked on")
    chances = tuning.CLEAN_CATCH_PERCENT, tuning.HIGH_BALL_KNOCK_ON_PERCENT
    return graded("High ball", outcomes, *chances, rated("handling", handling))


def handle(passage: Passage, jumper: Athlete, towards: Athlete) -> str:
    """Leaves the ball with the jumper, or on the ground near `towards`."""
    state = passage.state
    outcome = passage.roll(handling_test(jumper.handling))
    share = _TAP_BACK_SHARE if outcome == "knocked back" else 0
    state.put_ball(jumper.x + (towards.x - jumper.x) * share, jumper.y + (towards.y - jumper.y) * share)
    if outcome == "caught":
        state.carrier = jumper.id
    passage.tell(Handled(side_of(jumper.id), jumper.id, outcome))
    return outcome
