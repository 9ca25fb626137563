"""What `static/matches/sketch.js` needs to draw a call, in the pitch's coordinates."""

from rugby.engine.calls import DEFENCES, PASSES, Call, Kind
from rugby.engine.moves import pass_plan
from rugby.engine.odds import spot_of
from rugby.engine.pitch.formation import defensive_line
from rugby.engine.prospects import Prospect, Prospects
from rugby.engine.state import Moment, State
from rugby.engine.team import Side


def line_of(state: State) -> str:
    """The ids of the defenders who slide after a pass."""
    line = defensive_line(state) if state.moment is Moment.BALL_IN_HAND else []
    return ",".join(str(defender.id) for defender in line)


def for_attack(state: State, call: Call, prospect: Prospect) -> str:
    """For a pass, "hands 3,4 slide -2". For any other call, "spot 60,35": where the ball is meant to go."""
    if call.kind in PASSES:
        return _pass(state, call, prospect.slide)
    return "spot {},{}".format(*spot_of(state, call))


def for_defence(state: State, defence: Kind, shown: Prospects) -> str:
    """The pass that would trouble it most and how it would slide after that, and anyone who drops back."""
    if defence not in DEFENCES:
        return ""
    column, marks = DEFENCES.index(defence), []
    if passes := [call for call in shown if call.kind in PASSES]:
        worst = max(passes, key=lambda call: shown[call].chances[column])
        marks.append(_pass(state, worst, pass_plan.plan(state, worst, defence)[-1].slide))
    if defence is Kind.DROP_BACK:
        staying = defensive_line(state, defence)
        marks += [f"drops {defender.id}" for defender in defensive_line(state) if defender not in staying]
    return " ".join(marks)


def _pass(state: State, call: Call, slide: float) -> str:
    hands = ",".join([str(athlete.id) for athlete in pass_plan.receivers_of(state, call)])
    return f"hands {hands} slide {round(slide if state.attacking is Side.HOME else -slide)}"
