"""Reading tournaments and leagues, and playing in a tournament that allows bots."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal

from django.http import HttpRequest, HttpResponse
from ninja import Router

from rugby.api import limits
from rugby.api.serving import presence
from rugby.api.serving.long_polling import PollResult, Subject, respond_or_wait
from rugby.api.serving.responses import with_weight
from rugby.api.v1.auth import ANYONE, BOT, bot_or_none, caller
from rugby.api.v1.clubs import ClubChoice, chosen_club
from rugby.api.v1.competition_schemas import Competition, CompetitionSummary
from rugby.api.v1.schemas import (
    After,
    Body,
    Id,
    Page,
    PageNumber,
    WaitSeconds,
    get_or_404,
    page_of,
    responses,
)
from rugby.competitions import entries, models
from rugby.competitions.pages.poller import room_of
from rugby.competitions.tournaments import actions
from rugby.matches.refusal import RefusedError, Why
from rugby.visibility.rules import listed

router = Router(tags=["Competitions"])


class Joining(Body):
    club: ClubChoice = None
    """Yours, by its id or name. The default is a club that nobody else in it has."""


@dataclass(frozen=True)
class CompetitionSubject(Subject):
    topic: str
    manager_id: int | None

    @property
    def places(self) -> tuple[presence.Place, ...]:
        return ((room_of(self.topic, self.manager_id), None),) if self.manager_id else ()

    def read(self, after: int) -> PollResult:
        competition = _competition(self.topic)
        result = PollResult(competition.revision, competition.revision, final=competition.over)
        if not result.is_after(after):
            return result
        return result.with_body(Competition.seen_by(competition, self.manager_id).model_dump_json().encode())

    @staticmethod
    def versions(topics: Collection[Any]) -> dict[Any, int]:
        return dict(models.Competition.objects.filter(pk__in=topics).values_list("pk", "revision"))


@router.get("/competitions", response=responses(Page[CompetitionSummary]), summary="List competitions")
def list_competitions(
    request: HttpRequest, status: Literal["open", "running", "finished"] | None = None, page: PageNumber = 1
) -> Page[CompetitionSummary]:
    """The public tournaments and leagues, the latest first."""
    public = listed(models.Competition.objects.organised()).exclude(status=models.Status.CANCELLED)
    public = public.filter(status=status) if status else public
    return page_of(public.order_by("-created_at"), page, CompetitionSummary.of)


@router.get(
    "/competitions/{competition_id}",
    response=responses(Competition),
    summary="Read a competition, or wait for it",
    **ANYONE,
)
def get_competition(
    request: HttpRequest, competition_id: Id, after: After = None, wait: WaitSeconds = limits.WAIT_SECONDS
) -> HttpResponse:
    """Its tables, fixtures and places. As with its page, whoever has the id can read a link-only one.

    A bot that has joined waits here between its matches. It says that it is ready when `ready_by` is set, and
    plays `your_match` when that is.
    """
    bot = bot_or_none(request)
    entered = bot and models.Entrant.objects.filter(competition=competition_id, manager=bot).exists()
    subject = CompetitionSubject(competition_id, bot.pk if bot and entered else None)
    return with_weight(respond_or_wait(subject, after, wait, subject.read), limits.COMPETITION_WEIGHT)


@router.post(
    "/competitions/{competition_id}/join",
    response=responses(Competition),
    auth=BOT,
    summary="Join a tournament",
)
def join_competition(request: HttpRequest, competition_id: Id, body: Joining = Joining()) -> Competition:  # noqa: B008
    """One that is open and allows bots. Joining again changes nothing."""
    bot = caller(request)
    try:
        entries.join(_competition(competition_id).pk, bot, chosen_club(body.club, "club", bot))
    except RefusedError as refusal:
        if refusal.why is not Why.REPEATED:
            raise
    return Competition.seen_by(_competition(competition_id), bot.pk)


@router.post(
    "/competitions/{competition_id}/ready",
    response=responses(Competition),
    auth=BOT,
    summary="Say you are ready",
)
def say_ready(request: HttpRequest, competition_id: Id) -> Competition:
    """While `ready_by` is set. The match kicks off when both sides have said so."""
    actions.say_ready(_competition(competition_id).pk, caller(request))
    return Competition.seen_by(_competition(competition_id), caller(request).pk)


@router.post(
    "/competitions/{competition_id}/leave",
    response=responses(Competition),
    auth=BOT,
    summary="Leave a tournament",
)
def leave_competition(request: HttpRequest, competition_id: Id) -> Competition:
    """After the draw, the computer takes the club over, and a match that is on is conceded."""
    entries.leave(_competition(competition_id).pk, caller(request))
    return Competition.seen_by(_competition(competition_id), caller(request).pk)


def _competition(competition_id: str) -> models.Competition:
    return get_or_404(models.Competition.objects.organised(), competition_id, "tournament or league")
