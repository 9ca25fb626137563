"""What `static/matches/call_drawing.js` needs to draw a call, in the pitch's coordinates."""

from rugby.engine.calls import DEFENCES, Call, Kind
from rugby.engine.odds import spot_of
from rugby.engine.pitch.formation import defensive_line, drops_back
from rugby.engine.prospects import Prospect, Prospects
from rugby.engine.state import Moment, State
from rugby.engine.team import Side


def line_of(state: State) -> str:
    """The ids of the defenders who slide after a pass."""
    line = defensive_line(state) if state.moment is Moment.BALL_IN_HAND else []
    return ",".join(str(defender.id) for defender in line)


def for_pass(state: State, prospect: Prospect, column: int = 0) -> str:
    """Such as "hands 3,4 slide -2", against the defence in that column."""
    slide = prospect.slides[column] if state.attacking is Side.HOME else -prospect.slides[column]
    return f"hands {','.join(map(str, prospect.hands))} slide {round(slide)}"


def for_spot(state: State, call: Call) -> str:
    """Such as "spot 60,35": where a call that is no pass means the ball to go."""
    return "spot {},{}".format(*spot_of(state, call))


def for_defence(state: State, defence: Kind, shown: Prospects) -> str:
    """The pass that would trouble it most and how it would slide after that, and anyone who drops back."""
    if defence not in DEFENCES:
        return ""
    column, marks = DEFENCES.index(defence), []
    if passes := [prospect for prospect in shown.values() if prospect.hands]:
        chances = [prospect.chances[column] for prospect in passes]
        marks.append(for_pass(state, passes[chances.index(max(chances))], column))
    if defence is Kind.DROP_BACK:
        line = defensive_line(state)
        leaving = drops_back(state, line)
        marks += [f"drops {defender.id}" for defender in line if defender.id == leaving]
    return " ".join(marks)
