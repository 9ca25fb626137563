"""What `static/matches/sketch.js` needs to draw a call, in the pitch's coordinates."""

from rugby.engine.calls import DEFENCES, PASSES, Call, Kind
from rugby.engine.moves import pass_plan
from rugby.engine.odds import spot_of
from rugby.engine.pitch.formation import attacking_line, defensive_line
from rugby.engine.prospects import Prospects
from rugby.engine.state import Moment, State
from rugby.engine.team import Side

Hands = dict[Call, list[int]]


def line_of(state: State) -> str:
    """The ids of the defenders who slide after a pass."""
    line = defensive_line(state) if state.moment is Moment.BALL_IN_HAND else []
    return ",".join(str(defender.id) for defender in line)


def hands(state: State) -> Hands:
    """Who handles each pass along the line. Any other kind of pass goes straight to its receiver."""
    sides = [[mate.id for mate in side] for side in attacking_line(state)]
    return {Call(Kind.PASS, mate): side[: place + 1] for side in sides for place, mate in enumerate(side)}


def for_pass(state: State, receivers: list[int], slide: float) -> str:
    """Such as "hands 3,4 slide -2"."""
    across = slide if state.attacking is Side.HOME else -slide
    return f"hands {','.join(map(str, receivers))} slide {round(across)}"


def for_spot(state: State, call: Call) -> str:
    """Such as "spot 60,35": where a call that is no pass means the ball to go."""
    return "spot {},{}".format(*spot_of(state, call))


def for_defence(state: State, defence: Kind, shown: Prospects) -> str:
    """The pass that would trouble it most and how it would slide after that, and anyone who drops back."""
    if defence not in DEFENCES:
        return ""
    column, marks = DEFENCES.index(defence), []
    if passes := [call for call in shown if call.kind in PASSES]:
        worst = max(passes, key=lambda call: shown[call].chances[column])
        legs = pass_plan.plan(state, worst, defence)
        marks.append(for_pass(state, [leg.receiver.id for leg in legs], legs[-1].slide))
    if defence is Kind.DROP_BACK:
        staying = defensive_line(state, defence)
        marks += [f"drops {defender.id}" for defender in defensive_line(state) if defender not in staying]
    return " ".join(marks)
