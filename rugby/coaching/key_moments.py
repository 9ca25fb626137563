"""The moments that a manager who skips the routine of a match would not want to miss."""

from enum import StrEnum

from rugby.engine.athlete import Status
from rugby.engine.rules import laws
from rugby.engine.state import Moment, State
from rugby.engine.team import Side

_LOST = (Status.SIN_BIN, Status.SENT_OFF, Status.INJURED)


class KeyMoment(StrEnum):
    HALF_TIME = "half-time"
    SUDDEN_DEATH = "sudden-death"
    SCORE = "score"
    PLAYER_LOST = "player-lost"
    CHANCE = "chance"
    DANGER = "danger"
    LINE_BREAK = "line-break"
    PENALTY = "penalty"
    CLOSE_FINISH = "close-finish"


def key_moment(before: State, after: State, side: Side) -> KeyMoment | None:
    """What the turn between two states has brought about for `side`'s manager. The first that applies."""
    if after.over:
        return None
    threatening, deciding = _threatening(after), after.sudden_death or _is_close_finish(after)
    found = {
        KeyMoment.HALF_TIME: after.period > before.period and not after.sudden_death,
        KeyMoment.SUDDEN_DEATH: after.period > before.period,
        KeyMoment.SCORE: after.score != before.score,
        KeyMoment.PLAYER_LOST: bool(_lost(after, side) - _lost(before, side)),
        KeyMoment.CHANCE: threatening is side and _threatening(before) is not side,
        KeyMoment.DANGER: threatening is side.other and _threatening(before) is not side.other,
        # There are some fifteen of these in a match, so only one that may decide it is worth a stop.
        KeyMoment.LINE_BREAK: after.moment is Moment.LINE_BREAK and deciding,
        KeyMoment.PENALTY: after.moment is Moment.PENALTY and after.attacking is side and deciding,
        KeyMoment.CLOSE_FINISH: _is_close_finish(after) and not _is_close_finish(before),
    }
    return next((moment for moment, applies in found.items() if applies), None)


def _threatening(state: State) -> Side | None:
    """The side that has the ball in the other's 22, while the match is still in doubt."""
    in_the_22 = state.x >= laws.LENGTH - laws.TWENTY_TWO
    return state.attacking if in_the_22 and abs(state.lead) <= 2 * laws.CONVERTED_TRY_POINTS else None


def _lost(state: State, side: Side) -> set[int]:
    return {athlete.id for athlete in state.teams[side].athletes if athlete.status in _LOST}


def _is_close_finish(state: State) -> bool:
    return state.last_minute and abs(state.lead) <= laws.CONVERTED_TRY_POINTS
