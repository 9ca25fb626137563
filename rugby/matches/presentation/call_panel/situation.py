"""One line that says where play stands."""

from rugby.engine.moves.line_break import support
from rugby.engine.outcomes import Field
from rugby.engine.rules import laws
from rugby.engine.state import NOBODY, Moment, State
from rugby.matches.presentation.words.short_names import ShortNames

_BALL_IN_HAND = {
    Field.USUAL: "{holder} has it for {club}, {where}",
    Field.SET: "{holder} faces a set defence, {where}",
    Field.OPEN: "{holder} has an open field, {where}",
}


def describe(state: State, names: ShortNames) -> str:
    club = names.clubs[state.attacking]
    holder = club if state.carrier == NOBODY else names.players[state.carrier]
    match state.moment:
        case Moment.KICK_OFF:
            return f"{club} to kick off the second half" if state.half_time else f"{club} to kick off"
        case Moment.DROP_OUT:
            return f"{club} to drop out"
        case Moment.PENALTY:
            return f"Penalty to {club}, {_where(state.x)}"
        case Moment.LINE_BREAK:
            sweeper = names.players.get(state.sweeper, "the Sweeper")
            if mate := support(state):
                return f"Two on one: {holder} and {names.players[mate.id]} against {sweeper}"
            return f"{holder} is through, with {sweeper} to beat"
    return _BALL_IN_HAND[state.field].format(holder=holder, club=club, where=_where(state.x))


def _where(x: float) -> str:
    metres = f"{max(laws.LENGTH - x, 1):.0f} m out".replace(" ", "\N{NO-BREAK SPACE}")
    return "in their own in-goal" if x < 0 else metres
