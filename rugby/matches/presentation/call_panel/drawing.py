"""What `static/matches/call_drawing.js` needs to draw a call, in the pitch's coordinates."""

from rugby.engine.button_figures import ButtonFigures
from rugby.engine.calls import DEFENCES, Call, Kind
from rugby.engine.odds import spot_of
from rugby.engine.pitch.formation import defensive_line, drops_back
from rugby.engine.state import Moment, State
from rugby.engine.team import Side


def line_of(state: State) -> str:
    """The ids of the defenders who slide after a pass."""
    line = defensive_line(state) if state.moment is Moment.BALL_IN_HAND else []
    return ",".join(str(defender.id) for defender in line)


def for_attack(state: State, call: Call, figures: ButtonFigures) -> str:
    """Such as "hands 3,4 slide -2" for passes, or "spot 60,35" for where a run or a kick is aimed."""
    if not figures.hands:
        return "spot {},{}".format(*spot_of(state, call))
    return for_passes(figures) + _slide(state, figures, 0)


def for_passes(figures: ButtonFigures) -> str:
    return f"hands {','.join(map(str, figures.hands))}"


def for_defence(state: State, defence: Kind, expected: ButtonFigures) -> str:
    """The passes that the defence expects and how it would slide after them, or who would drop back."""
    if defence is Kind.DROP_BACK:
        line = defensive_line(state)
        leaving = drops_back(state, line)
        return "".join(f"drops {defender.id}" for defender in line if defender.id == leaving)
    return for_passes(expected) + _slide(state, expected, DEFENCES.index(defence)) if expected.hands else ""


def _slide(state: State, figures: ButtonFigures, column: int) -> str:
    """How far across the line moves, for the defence in that column. There is no line on a line break."""
    if not figures.slides:
        return ""
    slide = figures.slides[column]
    return f" slide {round(slide if state.attacking is Side.HOME else -slide)}"
