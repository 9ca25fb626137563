"""Clubs to read, and to play with."""

from contextlib import suppress
from typing import Annotated

from django.http import HttpRequest
from msgspec.structs import asdict
from ninja import Path, Router
from pydantic import Field

from rugby.accounts.models import Manager
from rugby.api.errors import ApiError
from rugby.api.v1 import auth
from rugby.api.v1.schemas import Name, Page, PageNumber, Schema, get_or_404, page_of, responses
from rugby.clubs import models
from rugby.clubs.line_up import CannotFieldError, team_sheet
from rugby.engine import squad
from rugby.matches.play import starting

LARGEST_ID = 2**63 - 1
ClubChoice = Annotated[int, Field(ge=1, le=LARGEST_ID)] | Name | None

router = Router(tags=["Clubs"])


class ClubSummary(Schema):
    """A club in a list. Its page is at `/clubs/<id>/`."""

    id: int
    name: str
    style: str
    """A line on how it plays."""
    owner: str | None
    open_to_all: bool
    """Anyone may play with it."""

    @classmethod
    def of(cls, club: models.Club) -> "ClubSummary":
        owner = str(club.owner) if club.owner else None
        open_to_all = club.owner_id is None or club.is_published
        return cls(id=club.pk, name=club.name, style=club.style, owner=owner, open_to_all=open_to_all)


class SquadPlayer(Schema):
    number: int
    name: str
    position: str
    attributes: dict[str, int]
    """Pace, footwork, strength, passing, kicking, handling, jumping and aggression, each from 1 to 20."""
    skills: list[str]

    @classmethod
    def of(cls, player: squad.Player) -> "SquadPlayer":
        return cls(
            number=player.number,
            name=player.name,
            position=player.position,
            attributes=asdict(player.attributes),
            skills=list(player.skills),
        )


class Club(ClubSummary):
    """A club, with the side that it would field today."""

    players: list[SquadPlayer] = []
    """Seven starters, then the bench. It is empty if the club can't field a side."""
    within_cap: bool = False
    """It may play rated matches."""


@router.get("/clubs", response=responses(Page[ClubSummary]), summary="List clubs", **auth.ANYONE)
def list_clubs(request: HttpRequest, page: PageNumber = 1) -> Page[ClubSummary]:
    """The starter clubs first, and then the rest from the oldest.

    A manager's club is here only if it is published, or if the request has that manager's token.
    """
    return page_of(_readable_clubs(request).order_by("-is_starter", "pk"), page, ClubSummary.of)


@router.get("/clubs/{club_id}", response=responses(Club), summary="Read a club", **auth.ANYONE)
def get_club(request: HttpRequest, club_id: Annotated[int, Path(ge=1, le=LARGEST_ID)]) -> Club:
    """With the side that it would field today."""
    club = get_or_404(_readable_clubs(request), club_id, "club")
    shown = Club(**dict(ClubSummary.of(club)))
    with suppress(CannotFieldError):
        sheet = team_sheet(club)
        shown.players, shown.within_cap = list(map(SquadPlayer.of, sheet.squad.players)), sheet.within_cap
    return shown


def _readable_clubs(request: HttpRequest) -> models.ClubQuerySet:
    caller = auth.caller(request)
    manager_id = caller.pk if isinstance(caller, Manager) else None
    return models.Club.objects.visible_to(manager_id).not_hidden().select_related("owner")


def chosen_club(choice: int | str | None, field: str, bot: Manager) -> models.Club | None:
    if choice is None:
        return None
    clubs = models.Club.objects.visible_to(bot.pk)
    club = (clubs.filter(pk=choice) if isinstance(choice, int) else clubs.named(choice)).first()
    if club is None or not club.is_open_to(bot.pk):
        raise ApiError(
            "invalid", f"{field}: {choice!r} is no club that you can pick. /api/v1/clubs lists them."
        )
    return club


def own_club(bot: Manager, choice: int | str | None, rival: models.Club | None = None) -> models.Club:
    return chosen_club(choice, "club", bot) or starting.default_club(bot, rival)
