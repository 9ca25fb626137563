"""Why one call beats another."""

from rugby.engine.calls import Kind
from rugby.engine.matchups import MOVE_OF, Move
from rugby.engine.state import Exchange
from rugby.matches.presentation.words.calls import group_name, kind_name

WHY = {
    (Move.WIDE, Kind.HOLD): "Wide beats Hold: the ball reaches the wing before a standing line can.",
    (Move.CARRY, Kind.HOLD): "Hold beats Carry: the runner meets a line that is set and waiting.",
    (Move.CARRY, Kind.BLITZ): "Carry beats Blitz: a line that rushes up leaves gaps between its defenders.",
    (Move.SWITCH, Kind.BLITZ): "Blitz beats Switch: the rush arrives before the runner can cut back.",
    (Move.SWITCH, Kind.DRIFT): "Switch beats Drift: the runner cuts back as the line slides the other way.",
    (
        Move.WIDE,
        Kind.DRIFT,
    ): "Drift beats Wide: the line slides across with the ball, and the wing has no room.",
    (Move.KICK, Kind.BLITZ): "Kick beats Blitz: there is nobody at home behind a line that rushes up.",
    (Move.KICK, Kind.DROP_BACK): "Drop back beats Kick: the extra player at the back gets there first.",
    (Move.WIDE, Kind.DROP_BACK): "Wide beats Drop back: the line is a defender short on the outside.",
}
_EVEN = "{move} against {defence} gives neither side an edge."
_TOUCH = "A kick for touch gains ground, but gives them the ball."


def explain_matchup(exchange: Exchange) -> str:
    """For a move and a defence."""
    if exchange.call is Kind.KICK_TOUCH:
        return _TOUCH
    move = MOVE_OF[exchange.call]
    even = _EVEN.format(move=group_name(move), defence=kind_name(exchange.reply))
    return WHY.get((move, exchange.reply), even)
