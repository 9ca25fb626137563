"""A match as JSON. Like a page, it is made from a `MatchView` and a played turn, which hold no secret."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from pydantic import ConfigDict, TypeAdapter, with_config

from rugby import coach
from rugby.accounts.models import BOT_MARK
from rugby.api.v1.schemas import DOCUMENTED, Schema
from rugby.coaching.custom_coaches.seat_view import last_turn, seat_view
from rugby.engine.calls import Orders
from rugby.engine.team import Side
from rugby.matches import models
from rugby.matches.play.match_view import SeatView
from rugby.matches.play.queries import played_turns
from rugby.matches.play.snapshot import Snapshot

Length = Literal["full", "short"]
Level = Literal["easy", "medium", "hard", "master"]


class Seat(Schema):
    """Who has a side."""

    club: str
    manager: str
    """As pages show it: a bot's name ends in `(bot)`."""
    bot: bool
    computer: str | None
    """Its level, in the computer's seat."""

    @classmethod
    def of(cls, seat: models.Seat | SeatView) -> "Seat":
        name = seat.manager_name
        return cls(
            club=seat.club_name, manager=name, bot=name.endswith(BOT_MARK), computer=seat.computer or None
        )


class MatchSummary(Schema):
    """A match in a list. Pairs are (home, away)."""

    id: str
    seats: tuple[Seat, Seat]
    score: tuple[int, int]
    turn: int
    over: bool
    winner: int | None
    rated: bool
    length: str
    started_at: datetime

    @classmethod
    def of(cls, match: models.Match) -> "MatchSummary":
        return cls(
            id=match.pk,
            seats=(Seat.of(match.home), Seat.of(match.away)),
            score=(match.home_score, match.away_score),
            turn=match.turn,
            over=match.over,
            winner=match.winner,
            rated=match.rated,
            length=match.length,
            started_at=match.started_at,
        )


def _describe_inherited_fields(schema: dict[str, Any]) -> None:
    """Pydantic reads the docstrings of a dataclass's own fields only."""
    view = TypeAdapter(list[coach.View], config=DOCUMENTED).json_schema()["$defs"]["View"]
    for name, field in view["properties"].items():
        if "description" in field:
            schema["properties"][name].setdefault("description", field["description"])


@with_config(DOCUMENTED | ConfigDict(json_schema_extra=_describe_inherited_fields))
@dataclass(frozen=True)
class Match(coach.View):
    """A match as the caller may see it. Its page is at `/matches/<id>/`. Pairs are (home, away)."""

    side: int | None  # type: ignore[assignment]
    """Yours: 0 is home and 1 is away. Null for a spectator."""
    calls: tuple[coach.Call, ...]
    """Your legal calls. It is empty when none is due from you, as once you have called."""
    orders: coach.Orders | None  # type: ignore[assignment]
    """Yours, as they stand. Null for a spectator."""
    id: str
    revision: int
    """Grows with every change that the caller may see. Send it as `after` to wait for the next."""
    pending: str | None
    """The call that you have made for this turn. Until your rival's is in, another takes its place."""
    deadline: datetime | None
    """When a missing call is left to the player. Null with no countdown, as against the computer, and until a
    person arrives for a challenge. A call that you make meanwhile is kept."""
    may_claim: bool
    """Your rival has left or run out of time, and you may claim the match."""
    over: bool
    ending: str | None
    """`full-time`, `conceded` or `claimed`. With no result it is `called-off`, `abandoned`, `stopped` or
    `lesson`."""
    winner: int | None
    """Null for a draw, with no result, and until the end."""
    seats: tuple[Seat, Seat]
    rated: bool
    length: str
    knock_out: bool
    seed_hash: str
    """The SHA-256 of the dice's seed. Keep it, to check the seed against."""
    seed: str | None
    """Null until the match is over and, in a daily challenge, until its day is over everywhere."""


_MATCH = TypeAdapter(Match)


def match_json(snapshot: Snapshot, side: Side | None) -> bytes:
    view, turn = snapshot.view(side), snapshot.match.turn
    (last,) = [snapshot.last] if snapshot.last else played_turns(view.id, turn - 1, turn)
    own, state = view.own, view.state
    due = own.calls if own and own.pending is None else []
    orders = own.orders if own else Orders()
    seen = seat_view(state, view.side or Side.HOME, due, view.button_figures, orders, last_turn(last.events))
    shared: dict[str, Any] = vars(seen) | ({} if own else {"side": None, "orders": None})
    match = Match(
        **shared,
        id=view.id,
        revision=view.revision,
        pending=own.pending.code if own and own.pending else None,
        deadline=view.deadline,
        may_claim=bool(own and own.may_claim),
        over=view.over,
        ending=view.ending.value if view.ending else None,
        winner=None if view.winner is None else int(view.winner),
        seats=(Seat.of(view.seats[0]), Seat.of(view.seats[1])),
        rated=view.rated,
        length=state.length.value,
        knock_out=state.knock_out,
        seed_hash=view.seed_hash,
        seed=view.seed,
    )
    return _MATCH.dump_json(match)
