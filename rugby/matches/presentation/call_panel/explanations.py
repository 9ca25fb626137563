"""How the figure on a button is chained from its contests, in words."""

from fractions import Fraction

from rugby.engine.calls import DEFENCES, PASSES, RUNS, Call
from rugby.engine.lookahead import Restart, look_ahead
from rugby.engine.odds import Aim, Odds
from rugby.engine.prospects import Prospect
from rugby.engine.split_moves import Delivery
from rugby.engine.state import State
from rugby.matches.presentation.words.calls import kind_name
from rugby.matches.presentation.words.contests import aim_words
from rugby.matches.presentation.words.short_names import ShortNames


def explain_chance(state: State, call: Call, reply: Call | None, odds: Odds, names: ShortNames) -> str:
    if reply and call.kind in PASSES:
        return _pass(look_ahead(state).passes[call][DEFENCES.index(reply.kind)], names)
    if odds.aim is Aim.WINS_THE_JUMP:
        return _restart(odds, look_ahead(state).restarts[call])
    total = f"{aim_words(odds.aim)}: {_share(odds.chance)}."
    if call.kind in RUNS and len(odds.steps) > 1:
        return f"Winning either test {total}"
    return f"It {total}"


def explain_risk(call: Call, prospect: Prospect) -> str:
    """Empty where the risk is simply that the call fails."""
    tackled = "knocked on in the tackle, or taken into touch or behind the runner’s own line"
    if call.kind in PASSES:
        return (
            f"The risk is {_share(prospect.spilled)} that the ball goes forward on its way, and "
            f"{_share(prospect.risk - prospect.spilled)} that it is {tackled}."
        )
    return f"The risk is {_share(prospect.risk)}: that the ball is {tackled}." if call.kind in RUNS else ""


def _pass(delivery: Delivery, names: ShortNames) -> str:
    receiver, marker = names.players[delivery.legs[-1].receiver.id], names.players[delivery.marker.id]
    arrives, breaks = delivery.arrives, delivery.breaks
    words = (
        f"It reaches {receiver} {_share(arrives)} of the time, and the line’s slide leaves "
        f"{delivery.space} m of space. The best run from there, “{kind_name(delivery.way)}”, beats {marker} "
        f"{_share(breaks)} of the time if the line then holds. "
    )
    product = f"{_share(arrives)} × {_share(breaks)}"
    if delivery.through:
        words += (
            f"It is intercepted {_share(delivery.intercepted)} of the time, and a missed interception "
            f"lets the receiver through {_share(delivery.through)}. "
        )
        product += f" + {_share(delivery.through)}"
    return f"{words}{product} = {_share(delivery.through + arrives * breaks)}."


def _restart(jump: Odds, restart: Restart) -> str:
    return (
        f"The Chaser wins the jump {_share(jump.chance)} of the time. After either jumper’s touch, the "
        f"kicking side catches or gathers the ball {_share(restart.won)} of the time, and has a scrum for a "
        f"knock-on {_share(restart.own_scrum)}: {_share(restart.won + restart.own_scrum)} in all."
    )


def _share(chance: Fraction | float) -> str:
    return f"{float(chance):.1%}"
