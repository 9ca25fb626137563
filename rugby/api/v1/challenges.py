"""Matches against people and other bots. They are the lobby's own challenges."""

from datetime import datetime
from http import HTTPStatus
from typing import Literal

from django.http import HttpRequest, HttpResponse
from ninja import Router, Status

from rugby.api.v1.auth import ANYONE, BOT, bot_or_none, caller, count_new_game
from rugby.api.v1.clubs import ClubChoice, own_club
from rugby.api.v1.match_schemas import Length, Match
from rugby.api.v1.playing import new_match_response
from rugby.api.v1.schemas import Body, Id, Page, PageNumber, Schema, get_or_404, page_of, responses
from rugby.engine.rules import edition
from rugby.lobby import listings
from rugby.matches import models
from rugby.matches.play import challenges
from rugby.matches.refusal import RefusedError

router = Router(tags=["Challenges"])


class Challenge(Schema):
    """An offer of a match. A person accepts it at `/challenges/<id>/`."""

    id: str
    """Whoever has it may accept, unless the challenge names an `opponent`."""
    challenger: str
    opponent: str | None
    """The only manager who may accept, if it was sent to one."""
    bot: bool
    """The challenger is one."""
    club: str
    pace: int
    """Seconds for each call."""
    rated: bool
    length: str
    knock_out: bool
    public: bool
    open: bool
    """It hasn't been accepted, declined or cancelled, and hasn't expired."""
    declined: bool
    """By its `opponent`."""
    expires_at: datetime
    match: str | None
    """Its match's id, once it has been accepted."""

    @classmethod
    def of(cls, challenge: models.Challenge) -> "Challenge":
        return cls(
            id=challenge.pk,
            challenger=str(challenge.challenger),
            opponent=str(challenge.invited) if challenge.invited else None,
            declined=challenge.declined,
            bot=challenge.challenger.is_bot,
            club=challenge.club.name,
            pace=challenge.pace,
            rated=challenge.rated,
            length=challenge.length,
            knock_out=challenge.knock_out,
            public=challenge.public,
            open=challenge.is_open,
            expires_at=challenge.expires_at,
            match=challenge.match_id,
        )


class Entry(Body):
    club: ClubChoice = None
    """Yours, by its id or name. The default is your own first club, or else a starter club."""


class Offer(Entry):
    pace: Literal[15, 30, 120] = 30
    """Seconds for each call."""
    rated: bool = False
    length: Length = "full"
    knock_out: bool = False
    """Sudden death if it ends level."""

    @property
    def terms(self) -> models.Terms:
        return models.Terms(self.pace, self.rated, self.knock_out, edition.Length(self.length))


class NewChallenge(Offer):
    public: bool = True
    """List it in the lobby. Otherwise only those who are sent its link can find it."""


@router.get("/challenges", response=responses(Page[Challenge]), summary="List open challenges", **ANYONE)
def list_challenges(request: HttpRequest, page: PageNumber = 1) -> Page[Challenge]:
    """Those in the lobby, the latest first."""
    bot = bot_or_none(request)
    return page_of(listings.challenges(bot.pk if bot else None), page, Challenge.of)


@router.post(
    "/challenges", response=responses(Challenge, HTTPStatus.CREATED), auth=BOT, summary="Post a challenge"
)
def post_challenge(request: HttpRequest, body: NewChallenge = NewChallenge()) -> Status[Challenge]:  # noqa: B008
    """Then wait at `/api/v1/me`, which answers when a match begins and shows the bot as here meanwhile."""
    bot = caller(request)
    club = own_club(bot, body.club)
    count_new_game(request)
    return Status(HTTPStatus.CREATED, Challenge.of(challenges.create(bot, club, body.terms, body.public)))


@router.get("/challenges/{challenge_id}", response=responses(Challenge), summary="Read a challenge", **ANYONE)
def get_challenge(request: HttpRequest, challenge_id: Id) -> Challenge:
    """Its id is the last part of the link that Play a friend gives.

    A challenge that names an `opponent` can be read only by a bot that is one of its two managers.
    """
    return Challenge.of(_challenge(request, challenge_id))


@router.post(
    "/challenges/{challenge_id}/accept",
    response=responses(Match, HTTPStatus.CREATED),
    auth=BOT,
    summary="Accept a challenge",
)
def accept_challenge(request: HttpRequest, challenge_id: Id, body: Entry = Entry()) -> HttpResponse:  # noqa: B008
    """Any but a person's rated one: a person plays a rated match with a bot only by accepting the bot's."""
    bot, challenge = caller(request), _challenge(request, challenge_id)
    club = own_club(bot, body.club, challenge.club)
    count_new_game(request)
    match = challenges.accept(challenge.pk, bot, club)
    if not match.seats.filter(manager=bot).exists():
        raise RefusedError("Somebody else has accepted this challenge.")
    return new_match_response(match, bot)


@router.post(
    "/challenges/{challenge_id}/decline",
    response=responses(Challenge),
    auth=BOT,
    summary="Decline a challenge",
)
def decline_challenge(request: HttpRequest, challenge_id: Id) -> Challenge:
    """One that was sent to you. `/api/v1/me` lists those as `invitations`."""
    challenges.decline(_challenge(request, challenge_id).pk, caller(request))
    return Challenge.of(_challenge(request, challenge_id))


@router.delete(
    "/challenges/{challenge_id}", response=responses(Challenge), auth=BOT, summary="Cancel a challenge"
)
def cancel_challenge(request: HttpRequest, challenge_id: Id) -> Challenge:
    """One of your own, until it is accepted."""
    challenges.cancel(_challenge(request, challenge_id).pk, caller(request))
    return Challenge.of(_challenge(request, challenge_id))


def _challenge(request: HttpRequest, challenge_id: str) -> models.Challenge:
    bot = bot_or_none(request)
    visible = models.Challenge.objects.for_viewer(bot.pk if bot else None)
    return get_or_404(visible.select_related("challenger", "invited", "club"), challenge_id, "challenge")
