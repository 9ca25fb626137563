"""Listing and reading matches, waiting for one to change, and starting one against the computer."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated, Any, Literal

from django.db.models import F, Sum
from django.http import Http404, HttpRequest, HttpResponse
from ninja import Query, Router

from rugby.accounts.names import fold
from rugby.api import limits
from rugby.api.serving import presence
from rugby.api.serving.long_polling import PollResult, Subject, respond_or_wait
from rugby.api.serving.responses import with_weight
from rugby.api.v1.auth import ANYONE, BOT, bot_or_none, caller, count_new_game
from rugby.api.v1.clubs import ClubChoice, chosen_club, own_club
from rugby.api.v1.match_schemas import Length, Level, Match, MatchSummary, match_json
from rugby.api.v1.playing import new_match_response
from rugby.api.v1.schemas import (
    After,
    Body,
    Id,
    Page,
    PageNumber,
    Schema,
    WaitSeconds,
    get_or_404,
    page_of,
    responses,
)
from rugby.coaching import computer
from rugby.engine.rules import edition
from rugby.engine.team import Side
from rugby.matches import models, views
from rugby.matches.live import bus, changes
from rugby.matches.play import commands, starting
from rugby.matches.play.snapshot import Snapshot
from rugby.matches.refusal import RefusedError
from rugby.matches.reviews import views as review_views
from rugby.visibility import sealed_matches
from rugby.visibility.rules import listed

router = Router(tags=["Matches"])


class NewMatch(Body):
    opponent: Literal["computer"] = "computer"
    """To play anyone else, post or accept a challenge."""
    level: Level = "medium"
    club: ClubChoice = None
    """Yours, by its id or name. The default is your own first club, or else a starter club."""
    rival_club: ClubChoice = None
    """The computer's. The default is any other starter club."""
    length: Length = "full"
    knock_out: bool = False
    """Sudden death if it ends level."""


class Record(Schema, extra="allow"):
    """All that is needed to play a match again. docs/records.md describes every field."""

    match: str
    seed: str
    rules_version: int
    score: tuple[int, int]
    turns: list[dict[str, Any]]


class Review(Schema, extra="allow"):
    """In the home side's share of the win: `start` and the five parts add up to `result`."""

    start: float
    result: float
    home_calls: float
    away_calls: float
    guesses: float
    dice: float
    ending: float
    turns: list[dict[str, Any]]


class ReviewToCome(Schema):
    """The review is being worked out. Ask again after the seconds in the Retry-After header."""

    status: str


@dataclass(frozen=True)
class MatchSubject(Subject):
    """A match from one bot's seat or, with no `manager_id`, as a spectator sees it."""

    topic: str
    manager_id: int | None
    side: Side | None

    @property
    def places(self) -> tuple[presence.Place, ...]:
        return () if self.side is None else ((self.topic, self.side),)

    def follow(self) -> None:
        bus.follow(self.topic)

    def read(self, after: int) -> PollResult:
        return self.result_of(Snapshot.read(self.topic), after)

    def result_of(self, snapshot: Snapshot, after: int) -> PollResult:
        side = snapshot.side_of(self.manager_id)
        result = PollResult(snapshot.version, snapshot.revision(side), final=snapshot.match.over)
        return result.with_body(match_json(snapshot, side)) if result.is_after(after) else result

    @staticmethod
    def versions(topics: Collection[Any]) -> dict[Any, int]:
        matches = models.Match.objects.filter(pk__in=topics).values_list("pk")
        return dict(matches.annotate(version=F("revision") + Sum("seats__revision")))


@router.get("/matches", response=responses(Page[MatchSummary]), summary="List matches", **ANYONE)
def list_matches(
    request: HttpRequest,
    status: Literal["live", "finished"] = "live",
    manager: Annotated[str, Query(max_length=150, description="Only this username's.")] = "",
    page: PageNumber = 1,
) -> Page[MatchSummary]:
    """The public ones and, with a bot's token, that bot's own. The latest first, and no simulated ones.

    A match is private in a World Series or a link-only competition. So is one by invitation or against the
    computer, if it fields a club that isn't published.
    """
    bot = bot_or_none(request)
    matches = models.Match.objects.played_live().from_the_toss().for_lists()
    matches = listed(matches.exclude(occasion=models.Occasion.EXHIBITION), bot.pk if bot else None)
    if manager:
        matches = matches.filter(seats__manager__folded_username=fold(manager))
    return page_of(matches.live() if status == "live" else matches.finished(), page, MatchSummary.of)


# This isn't in `playing`, because ninja needs all the methods of an address to be in one router.
@router.post(
    "/matches",
    response=responses(Match, HTTPStatus.CREATED),
    summary="Play the computer",
    tags=["Playing"],
    auth=BOT,
)
def play_computer(request: HttpRequest, body: NewMatch = NewMatch()) -> HttpResponse:  # noqa: B008
    """The match has no countdown and no rating."""
    bot = caller(request)
    club, rival_club = own_club(bot, body.club), chosen_club(body.rival_club, "rival_club", bot)
    count_new_game(request)
    level, length = computer.Level(body.level), edition.Length(body.length)
    return new_match_response(
        starting.against_computer(bot, club, level, rival_club, body.knock_out, length), bot
    )


@router.get(
    "/matches/{match_id}", response=responses(Match), summary="Read a match, or wait for it", **ANYONE
)
def get_match(
    request: HttpRequest,
    match_id: Id,
    after: After = None,
    wait: WaitSeconds = limits.WAIT_SECONDS,
) -> HttpResponse:
    """A bot sees its own seat, and anyone else what a spectator sees.

    With `after`, the answer comes as soon as the match has a later revision or is over, or else unchanged
    when the wait runs out. A bot that reads its match counts as present, and takes its side back from a
    computer that is standing in.
    """
    snapshot, bot = Snapshot.read(match_id), bot_or_none(request)
    if snapshot.match.is_sealed and not sealed_matches.may_open(match_id, bot.pk if bot else None):
        raise Http404(sealed_matches.SEALED)
    side = snapshot.side_of(bot.pk) if bot else None
    if bot and side is not None:
        snapshot = _take_back_side(snapshot, bot.pk, side)
    subject = MatchSubject(match_id, None if side is None else snapshot.seats[side].manager_id, side)
    return respond_or_wait(subject, after, wait, lambda after: subject.result_of(snapshot, after))


@router.get("/matches/{match_id}/record", response=responses(Record), summary="Read a match's record")
def get_record(request: HttpRequest, match_id: Id) -> HttpResponse:
    """The same as the match's `record.json`, once it is over."""
    get_or_404(models.Match.objects.only("pk"), match_id, "match")
    return with_weight(views.record(request, match_id), limits.RECORD_WEIGHT)


@router.get(
    "/matches/{match_id}/review",
    response=responses(Review) | {202: ReviewToCome},
    summary="Read a match's review",
)
def get_review(request: HttpRequest, match_id: Id) -> HttpResponse:
    """The same as the match's `review.json`, once it is over with a result. It is 202 until it is ready."""
    get_or_404(models.Match.objects.only("pk"), match_id, "match")
    return review_views.review_json(request, match_id)


def _take_back_side(snapshot: Snapshot, manager_id: int, side: Side) -> Snapshot:
    """A bot that reads its match is ready to call, so it takes its side back from any stand-in."""
    if snapshot.may_take_back(side) or (snapshot.may_come_back(side) and not snapshot.match.over):
        command = commands.TakeBack() if snapshot.may_take_back(side) else commands.ComeBack()
        with suppress(RefusedError):
            snapshot = commands.perform(snapshot.match.pk, manager_id, command)
            changes.announce(snapshot)
    return snapshot
