"""The caller's own account, and the leaderboards."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import count
from typing import Annotated, Any

from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from ninja import Query, Router

from rugby.accounts.models import Manager
from rugby.api import limits
from rugby.api.serving import presence
from rugby.api.serving.long_polling import PollResult, Subject, respond_or_wait
from rugby.api.v1.auth import ACCOUNT, caller
from rugby.api.v1.challenges import Challenge
from rugby.api.v1.match_schemas import MatchSummary
from rugby.api.v1.schemas import After, Page, PageNumber, Schema, WaitSeconds, get_or_404, page_of, responses
from rugby.lobby import listings, offers
from rugby.lobby.models import Rating
from rugby.matches.models.challenge import OFFERS_ROOM

router = Router(tags=["Accounts"])


class Account(Schema):
    """The account that a token belongs to."""

    username: str
    bot: bool
    revision: int
    """Grows whenever a match of yours begins. Send it as `after` to wait for the next."""
    matches: list[MatchSummary]
    """Your live ones, the latest first."""
    challenges: list[Challenge]
    """Your open ones."""
    invitations: list[Challenge]
    """For a bot, the open ones that were sent to it. A new one doesn't end a wait."""


class Standing(Schema):
    """A row of a leaderboard."""

    rank: int
    username: str
    name: str
    """As pages show it."""
    rating: int
    provisional: bool
    won: int
    drawn: int
    lost: int


@dataclass(frozen=True)
class AccountSubject(Subject):
    topic: int  # the manager's id
    awaits_rivals: bool

    @property
    def places(self) -> tuple[presence.Place, ...]:
        return ((f"{OFFERS_ROOM}{self.topic}", None),) if self.awaits_rivals else ()

    def read(self, after: int) -> PollResult:
        # The revision first: a match that begins meanwhile is then seen twice, rather than not at all.
        revision = self.versions([self.topic]).get(self.topic, 0)
        result = PollResult(revision, revision)
        if not result.is_after(after):
            return result
        manager = get_or_404(Manager.objects.all(), self.topic, "account")
        challenges = manager.challenges.open().select_related("club", "invited")
        invitations = (
            manager.invitations.open().select_related("club", "challenger") if manager.is_bot else []
        )
        account = Account(
            username=manager.username,
            bot=manager.is_bot,
            revision=revision,
            challenges=list(map(Challenge.of, challenges)),
            invitations=list(map(Challenge.of, invitations)),
            matches=list(map(MatchSummary.of, listings.to_resume(manager.pk))),
        )
        return result.with_body(account.model_dump_json().encode())

    @staticmethod
    def versions(topics: Collection[Any]) -> dict[Any, int]:
        """The id of each manager's latest seat."""
        managers = Manager.objects.filter(pk__in=topics).values_list("pk")
        return dict(managers.annotate(version=Max("seats", default=0)))


@router.get(
    "/me", response=responses(Account), auth=ACCOUNT, summary="Read your account, or wait for a match"
)
def get_account(
    request: HttpRequest,
    after: After = None,
    wait: WaitSeconds = limits.WAIT_SECONDS,
) -> HttpResponse:
    """With `after`, the answer comes as soon as a new match begins, or else when the wait runs out.

    A bot that waits here is shown as here on its challenges, and they stay in the lobby.
    """
    manager = caller(request)
    subject = AccountSubject(manager.pk, awaits_rivals=manager.is_bot and after is not None)
    if subject.awaits_rivals:
        offers.keep_listed(manager.pk)
    return respond_or_wait(subject, after, wait, subject.read)


@router.get("/leaderboard", response=responses(Page[Standing]), summary="Read a leaderboard")
def get_leaderboard(
    request: HttpRequest,
    bots: Annotated[bool, Query(description="The bots' leaderboard, in place of the people's.")] = False,
    page: PageNumber = 1,
) -> Page[Standing]:
    """People and bots are rated on one scale, and ranked apart."""
    ranks = count((page - 1) * limits.PAGE_SIZE + 1)

    def standing(rating: Rating) -> Standing:
        return Standing(
            rank=next(ranks),
            username=rating.manager.username,
            name=str(rating.manager),
            rating=rating.points,
            provisional=rating.provisional,
            won=rating.won,
            drawn=rating.drawn,
            lost=rating.lost,
        )

    return page_of(Rating.objects.ranked(bots=bots).select_related("manager"), page, standing)
