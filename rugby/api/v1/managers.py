"""Another account: its public matches, and challenging it."""

from http import HTTPStatus
from typing import Annotated

from django.http import Http404, HttpRequest
from ninja import Path, Router, Status

from rugby.accounts.models import Manager
from rugby.accounts.names import fold
from rugby.api.v1.auth import BOT, caller, count_new_game
from rugby.api.v1.challenges import Challenge, Offer
from rugby.api.v1.clubs import own_club
from rugby.api.v1.match_schemas import MatchSummary
from rugby.api.v1.schemas import Page, PageNumber, page_of, responses
from rugby.matches.models import Match
from rugby.rivals import direct_challenges
from rugby.visibility.rules import listed

router = Router(tags=["Accounts"])

Username = Annotated[str, Path(max_length=150, description="In any letter case.")]


@router.get(
    "/managers/{username}/matches",
    response=responses(Page[MatchSummary]),
    summary="List an account's matches",
)
def list_managers_matches(
    request: HttpRequest, username: Username, page: PageNumber = 1
) -> Page[MatchSummary]:
    """Those that its profile shows to anyone, live or finished. The latest to begin comes first."""
    played = Match.objects.from_the_toss().filter(seats__manager=_account(username))
    return page_of(listed(played).for_lists().order_by("-started_at", "pk"), page, MatchSummary.of)


@router.post(
    "/managers/{username}/challenges",
    response=responses(Challenge, HTTPStatus.CREATED),
    auth=BOT,
    summary="Challenge a manager",
)
def challenge_manager(request: HttpRequest, username: Username, body: Offer = Offer()) -> Status[Challenge]:  # noqa: B008
    """Only one who has chosen to allow bots' challenges. It waits a week for an answer, and is never listed.

    Then wait at `/api/v1/me`, which answers when a match begins.
    """
    bot, rival = caller(request), _account(username)
    club = own_club(bot, body.club)
    count_new_game(request)
    return Status(HTTPStatus.CREATED, Challenge.of(direct_challenges.send(bot, rival, club, body.terms)))


def _account(username: str) -> Manager:
    """The same accounts that have a profile."""
    if account := Manager.objects.filter(
        folded_username=fold(username), is_guest=False, is_active=True
    ).first():
        return account
    raise Http404(f"There is no account {username!r}.")
