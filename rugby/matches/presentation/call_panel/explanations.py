"""How the figure on a button follows from its contests, in words."""

from fractions import Fraction

from rugby.engine.button_figures import ButtonFigures
from rugby.engine.calls import DEFENCES, KICKS, PASSES, RUNS, Call, Kind
from rugby.engine.early_edition_lookahead import Delivery
from rugby.engine.lookahead import Restart, look_ahead
from rugby.engine.moves.move_plan import MovePlan
from rugby.engine.moves.pass_plan import Flight
from rugby.engine.odds import Aim, Odds
from rugby.engine.state import State
from rugby.matches.presentation.words.calls import kind_name
from rugby.matches.presentation.words.contests import aim_words
from rugby.matches.presentation.words.short_names import ShortNames


def explain_chance(state: State, call: Call, reply: Call | None, odds: Odds, names: ShortNames) -> str:
    plan = look_ahead(state).moves.get(call)
    if reply and plan and call.kind in PASSES:
        return _whole_move(plan, reply.kind, names)
    if reply and call.kind in PASSES:
        return _pass(look_ahead(state).passes[call][DEFENCES.index(reply.kind)], names)
    if odds.aim is Aim.WINS_THE_JUMP:
        return _restart(odds, look_ahead(state).restarts[call])
    total = f"{aim_words(odds.aim)}: {_share(odds.chance)}."
    if call.kind is Kind.DRAW_PASS:
        return f"The pass has to go to hand, and then the receiver {total}"
    if call.kind in RUNS and len(odds.steps) > 1:
        return f"Winning either test {total}"
    return f"It {total}"


def explain_risk(call: Call, figures: ButtonFigures, column: int) -> str:
    """Against the reply in that column. It is empty where the risk is simply that the call fails."""
    if call.kind in KICKS:
        return ""
    if figures.risks:
        lost = _share(figures.risks[column])
        return f"The ball is lost {lost} of the time: in the air, in the tackle or in the ruck."
    if column:  # The first two editions have one figure for the risk, which goes with the first reply.
        return ""
    tackled = "knocked on in the tackle, or taken into touch or behind the runner’s own line"
    if call.kind in PASSES:
        return (
            f"The risk is {_share(figures.spilled)} that the ball goes forward on its way, and "
            f"{_share(figures.risk - figures.spilled)} that it is {tackled}."
        )
    return f"The risk is {_share(figures.risk)}: that the ball is {tackled}." if call.kind in RUNS else ""


def _whole_move(plan: MovePlan, defence: Kind, names: ShortNames) -> str:
    runner, marker = names.players[plan.runner.id], names.players[plan.marker.id]
    column = DEFENCES.index(defence)
    flight, breaks = plan.flights()[column], plan.breaks[column]
    return (
        f"It reaches {runner} {_share(flight.arrives)} of the time, with {plan.space} m of space. "
        f"The best run from there, “{kind_name(plan.way)}”, beats {marker} {_share(breaks)} of the time. "
        f"{_total(flight, breaks)}"
    )


def _pass(delivery: Delivery, names: ShortNames) -> str:
    """Before the third edition, the run that follows a pass is another turn's."""
    receiver, marker = names.players[delivery.legs[-1].receiver.id], names.players[delivery.marker.id]
    return (
        f"It reaches {receiver} {_share(delivery.arrives)} of the time, and the line’s slide leaves "
        f"{delivery.space} m of space. The best run from there, “{kind_name(delivery.way)}”, beats {marker} "
        f"{_share(delivery.breaks)} of the time if the line then holds. {_total(delivery, delivery.breaks)}"
    )


def _total(flight: Flight | Delivery, breaks: float) -> str:
    product, total = f"{_share(flight.arrives)} × {_share(breaks)}", flight.through + flight.arrives * breaks
    if not flight.through:
        return f"{product} = {_share(total)}."
    return (
        f"It is intercepted {_share(flight.intercepted)} of the time, and a missed interception lets the "
        f"receiver through {_share(flight.through)}. {product} + {_share(flight.through)} = {_share(total)}."
    )


def _restart(jump: Odds, restart: Restart) -> str:
    return (
        f"The Chaser wins the jump {_share(jump.chance)} of the time. After either jumper’s touch, the "
        f"kicking side catches or gathers the ball {_share(restart.won)} of the time, and has a scrum for a "
        f"knock-on {_share(restart.own_scrum)}: {_share(restart.won + restart.own_scrum)} in all."
    )


def _share(chance: Fraction | float) -> str:
    return f"{float(chance):.1%}"
