"""The coach of a computer's club in a match against another, which is eleven matches in twelve.

Weighing each call is two thirds of the cost of a simulated match. This coach weighs none: it calls its club's
favourite move and defence about as often as the computer would, and leaves the rest to the players.
"""

from random import Random

from rugby.coaching.game_plan import Defence, PlannedComputer, Width
from rugby.engine.calls import LEAVE, Call, Kind
from rugby.engine.moves.pass_plan import switch_runner
from rugby.engine.pitch.formation import attacking_line
from rugby.engine.state import Moment, State
from rugby.engine.team import Side

_HABIT_SHARE = 0.35


class ClubCoach(PlannedComputer):
    """Its standing orders are the computer's."""

    def call(self, state: State, side: Side, rng: Random) -> Call:
        if state.moment is not Moment.BALL_IN_HAND:
            return LEAVE
        if rng.random() >= _HABIT_SHARE:
            return LEAVE
        if side is not state.attacking:
            return LEAVE if self.plan.defence is Defence.MIXED else Call(Kind(self.plan.defence))
        # After the hooter the players know best, since kicking the ball out may win the match.
        return self._favourite_move(state) if state.seconds_left > 0 else LEAVE

    def _favourite_move(self, state: State) -> Call:
        if self.plan.width is Width.NARROW:
            carrier = state.athlete(state.carrier)
            return Call(Kind.RUN_THROUGH if carrier.strength > carrier.footwork else Kind.RUN_AROUND)
        outside = max(attacking_line(state), key=len)
        if not outside or self.plan.width is Width.MIXED:
            return LEAVE
        if self.plan.width is Width.SWITCH:
            return Call(Kind.SWITCH, switch_runner(outside).id)
        return Call(Kind.PASS, max(outside, key=lambda mate: mate.pace).id)
