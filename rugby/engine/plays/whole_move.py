"""A carry, a move wide or a switch: PASS and then RUN, as one call against the defence that was called."""

from rugby.engine.athlete import Athlete
from rugby.engine.calls import Call, Kind
from rugby.engine.moves.move_plan import plan_move
from rugby.engine.plays.pass_ import in_broken_play, through_the_hands
from rugby.engine.plays.run import at_the_line
from rugby.engine.referee.passage import Passage, Play


def whole_move(passage: Passage, call: Call, defence: Kind) -> Play | None:
    plan = plan_move(passage.state, call)

    def run() -> Play | None:
        return at_the_line(passage, plan.run(defence), defence)

    def scrambled(catcher: Athlete) -> Play | None:
        """A Hail Mary is always inaccurate. Any other pass that has to be scrambled has spoilt the move."""
        if call.kind is Kind.HAIL_MARY and catcher is plan.runner:
            return run()
        passage.settle(False)
        return in_broken_play(passage, catcher)

    if not plan.legs:
        return run()
    return through_the_hands(passage, plan.legs_against(defence), defence, run, scrambled)
