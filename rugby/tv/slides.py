"""What a tournament's or a league's screen shows while no match is on it, cut into slides that each fit."""

from typing import Any, TypeVar

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from rugby.competitions.models import Kind, Status
from rugby.competitions.presentation.fixtures import ShownFixture
from rugby.competitions.presentation.overview import Bracket, Overview
from rugby.tv.listing import Invitation

_TABLES_TO_A_SLIDE = 4
_ROWS_TO_A_SLIDE = 10
_TIES_TO_A_COLUMN = 8
_COLUMNS_TO_A_SLIDE = 4
_BRACKETS = 3  # the Cup, the Plate and the Bowl

T = TypeVar("T")


def of_competition(overview: Overview, invitation: Invitation) -> SafeString:
    status = overview.competition.status
    context: dict[str, Any] = {
        "overview": overview,
        "tournament": overview.competition,
        "invitation": invitation,
    }
    if status == Status.RUNNING and overview.competition.kind == Kind.LEAGUE:
        context |= _league_table_and_play_off(overview)
    elif status == Status.RUNNING:
        context |= _tables_and_brackets(overview)
    return render_to_string(f"tv/slides/{status}.html", context)


def _tables_and_brackets(overview: Overview) -> dict[str, Any]:
    """The brackets come once the pools are over, and the tables stay until the round after that is."""
    stale = all(
        shown.played for shown in overview.fixtures if shown.tie.round <= overview.format.pool_rounds + 1
    )
    return {
        "table_slides": [] if stale else _in_groups(overview.tables, _TABLES_TO_A_SLIDE),
        "brackets": _brackets(overview),
    }


def _league_table_and_play_off(overview: Overview) -> dict[str, Any]:
    [table] = overview.tables
    places = list(enumerate(table.standings, start=1))
    return {"league_slides": _in_groups(places, _ROWS_TO_A_SLIDE), "brackets": _brackets(overview)}


def _brackets(overview: Overview) -> list[tuple[str, list[list[ShownFixture]]]]:
    brackets = overview.brackets[:_BRACKETS] if overview.pools_over else []
    return [(bracket.name, _columns(bracket)) for bracket in brackets if _has_a_side(bracket)]


def _has_a_side(bracket: Bracket) -> bool:
    return any(side.entrant for shown in bracket.rounds[0] for side in shown.sides)


def _columns(bracket: Bracket) -> list[list[ShownFixture]]:
    """A large bracket doesn't fit, so its view moves on as its early rounds are played."""
    columns = [column for ties in bracket.rounds for column in _in_groups(ties, _TIES_TO_A_COLUMN)]
    while len(columns) > _COLUMNS_TO_A_SLIDE and all(shown.played for shown in columns[0]):
        del columns[0]
    return columns[:_COLUMNS_TO_A_SLIDE]


def _in_groups(things: list[T], size: int) -> list[list[T]]:
    return [things[start : start + size] for start in range(0, len(things), size)]
