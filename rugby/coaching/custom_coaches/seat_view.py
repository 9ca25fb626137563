"""The engine's state in the public types of `rugby.coach`. `simulate` and the API both show this."""

from typing import Literal

from rugby import coach
from rugby.engine.athlete import Athlete
from rugby.engine.button_figures import FiguresByCall
from rugby.engine.calls import NO_TARGET, Call, Contact, Orders, Replacement
from rugby.engine.events import Event, KickedAtGoal, LinedUp, Revealed, TryScored
from rugby.engine.legal import replies
from rugby.engine.state import NOBODY, State
from rugby.engine.team import Side, Team

_DECIMALS = 4


def seat_view(
    state: State,
    side: Side,
    calls: list[Call],
    shown: FiguresByCall,
    orders: Orders,
    last: coach.LastTurn | None = None,
) -> coach.View:
    return coach.View(
        turn=state.turn,
        side=int(side),
        calls=tuple(_offer(state, side, call, shown) for call in calls),
        orders=coach.Orders(
            orders.contact.value, tuple(coach.Replacement(one.off, one.on) for one in orders.replacements)
        ),
        situation=state.situation,
        score=state.score,
        period=state.period,
        seconds_left=state.seconds_left,
        possession=int(state.attacking),
        carrier=None if state.carrier == NOBODY else state.carrier,
        x=_metres(state.x),
        y=_metres(state.y),
        teams=(_team(state.teams[0]), _team(state.teams[1])),
        last_turn=last,
    )


def last_turn(events: list[Event]) -> coach.LastTurn | None:
    """From one turn's events. The toss is no turn to a coach."""
    revealed, *rest = events
    if not isinstance(revealed, Revealed):
        return None
    points = [0, 0]
    for event in rest:
        if isinstance(event, TryScored | KickedAtGoal):
            points[event.side] += event.points
    return coach.LastTurn(
        possession=int(revealed.side),
        call=revealed.call.code,
        reply=revealed.reply.code if revealed.reply else None,
        came_off=revealed.came_off,
        points=(points[0], points[1]),
        events=tuple([type(event).__name__ for event in rest if not isinstance(event, LinedUp)]),
    )


def result_for(side: int, winner: int | None) -> Literal["won", "drawn", "lost"]:
    return "drawn" if winner is None else "won" if winner == side else "lost"


def engine_orders(orders: coach.Orders) -> Orders:
    return Orders(Contact(orders.contact), tuple(Replacement(one.off, one.on) for one in orders.replacements))


def _offer(state: State, side: Side, call: Call, shown: FiguresByCall) -> coach.Call:
    answers, chance, risk, against = replies(state), 0.0, 0.0, {}
    if side is state.attacking and (figures := shown.get(call)):
        chance, risk = figures.chance, figures.risk
        against = {reply.code: one for reply, one in zip(answers, figures.chances, strict=False)}
    elif call in answers:
        column = answers.index(call)
        against = {attack.code: 1 - figures.chances[column] for attack, figures in shown.items()}
        chance = min(against.values())
    return coach.Call(
        code=call.code,
        kind=call.kind.value,
        target=None if call.target == NO_TARGET else call.target,
        chance=round(chance, _DECIMALS),
        risk=round(risk, _DECIMALS),
        against={code: round(one, _DECIMALS) for code, one in against.items()},
    )


def _team(team: Team) -> coach.Team:
    # Copies, because a coach may write on what it is given.
    habits = {situation: dict(counts) for situation, counts in team.habits.items()}
    return coach.Team(team.name, tuple(map(_player, team.athletes)), habits)


def _player(athlete: Athlete) -> coach.Player:
    player = athlete.player
    return coach.Player(
        id=athlete.id,
        number=player.number,
        name=player.name,
        position=player.position.value,
        status=athlete.status.value,
        fatigue=athlete.fatigue,
        pace=athlete.pace,
        footwork=athlete.footwork,
        strength=athlete.strength,
        passing=athlete.passing,
        kicking=athlete.kicking,
        handling=athlete.handling,
        jumping=athlete.jumping,
        aggression=athlete.aggression,
        skills=tuple(skill.value for skill in player.skills),
        x=_metres(athlete.x),
        y=_metres(athlete.y),
    )


def _metres(distance: float) -> float:
    return round(float(distance), 1)
