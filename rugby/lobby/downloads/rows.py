"""A finished match as a row for each call. `docs/records.md` describes the columns."""

from collections.abc import Iterator
from typing import NamedTuple

from rugby.coaching.review.choices import CalledTurn
from rugby.coaching.review.parts import WHOLE, Step
from rugby.coaching.review.review import Review
from rugby.engine.matchups import MOVE_OF
from rugby.engine.rules import laws
from rugby.engine.state import NOBODY, Moment, State
from rugby.engine.team import Side
from rugby.matches.models import Match, Seat, stored_turns
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.reviews.called_turns import called_turns, revealed_in


class Row(NamedTuple):
    """One call. Every column is from the point of view of the side that made it."""

    match: str
    finished_at: str
    edition: int
    length: str
    rated: int
    result: str
    yours: int
    side: str
    club: str
    manager: str
    rival_club: str
    rival_manager: str

    turn: int
    period: int
    clock: int
    points: int
    rival_points: int
    players: int
    rival_players: int
    situation: str
    has_ball: int
    x: float
    y: float
    carrier: str

    call: str
    rival_call: str
    decided_by: str
    aim: str
    chance: float | None

    came_off: int
    points_scored: int
    points_conceded: int
    has_ball_after: int
    x_after: float

    value: float | None
    cost: float | None

    move: str
    matchup: str


def rows_of(own: Seat, review: Review | None) -> Iterator[Row]:
    """Both sides' calls, for the manager who had that seat."""
    turns, last = called_turns(own.match)
    played = {turn.number: turn for turn in stored_turns(own.match_id)}
    judged = {number: (value, step) for number, value, step in review.parts.turns()} if review else {}
    for turn, after in zip(turns, [*(turn.state for turn in turns[1:]), last], strict=False):
        attack, number = turn.state.attacking, turn.state.turn
        stored = played[number].played
        for side in (attack, attack.other) if turn.reply else (attack,):
            yield _row(own, side, turn, stored, after, judged.get(number))


def _row(
    own: Seat, side: Side, turn: CalledTurn, played: PlayedTurn, after: State, judged: tuple[int, Step] | None
) -> Row:
    match, state, rival = own.match, turn.state, side.other
    seats, has_ball = match.seats.all(), side is state.attacking
    calls = {state.attacking: turn.call.code, state.attacking.other: turn.reply.code if turn.reply else ""}
    (x, y), (value, cost) = _ball(state, side), _worth(side, *judged) if judged else (None, None)
    revealed = revealed_in(played.events)
    return Row(
        match=match.pk,
        finished_at=f"{match.finished_at:%Y-%m-%d %H:%M:%S}",
        edition=match.rules_version,
        length=match.length,
        rated=int(match.rated),
        result=_result(match, side),
        yours=int(side == own.side),
        side=side.name.lower(),
        club=seats[side].club_name,
        manager=seats[side].manager_name,
        rival_club=seats[rival].club_name,
        rival_manager=seats[rival].manager_name,
        turn=state.turn,
        period=state.period,
        clock=state.clock,
        points=state.score[side],
        rival_points=state.score[rival],
        players=len(state.teams[side].playing()),
        rival_players=len(state.teams[rival].playing()),
        situation=state.situation,
        has_ball=int(has_ball),
        x=x,
        y=y,
        carrier="" if state.carrier == NOBODY else state.athlete(state.carrier).player.name,
        call=calls[side],
        rival_call=calls[rival],
        decided_by=turn.deciders[side].value,
        aim=played.odds.aim if played.odds else "",
        chance=round(float(played.odds.chance), 4) if played.odds else None,
        came_off=int(revealed.came_off),
        points_scored=after.score[side] - state.score[side],
        points_conceded=after.score[rival] - state.score[rival],
        has_ball_after=int(side is after.attacking),
        x_after=_ball(after, side)[0],
        value=value,
        cost=cost,
        move=MOVE_OF[turn.call.kind].value if state.moment is Moment.BALL_IN_HAND else "",
        matchup=str(revealed.matchup or ""),
    )


def _result(match: Match, side: Side) -> str:
    if not match.has_result:
        return ""
    return "drawn" if match.winner is None else "won" if match.winner == side else "lost"


def _ball(state: State, side: Side) -> tuple[float, float]:
    if side is state.attacking:
        return round(state.x, 1), round(state.y, 1)
    return round(laws.LENGTH - state.x, 1), round(laws.WIDTH - state.y, 1)


def _worth(side: Side, home_share: int, step: Step) -> tuple[float, float]:
    """The side's share of the win before the calls, and how much of it their call gave away."""
    value, cost = (
        (home_share, -step.home_calls) if side is Side.HOME else (WHOLE - home_share, step.away_calls)
    )
    return round(value / WHOLE, 5), round(cost / WHOLE, 5)
