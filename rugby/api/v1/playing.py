"""Playing a match. Each endpoint runs the command that a page's button sends."""

import secrets
from http import HTTPStatus
from typing import Annotated, Literal

from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic import Field

from rugby import coach
from rugby.accounts.models import Manager
from rugby.api import limits
from rugby.api.serving import presence
from rugby.api.serving.responses import json_response, with_weight
from rugby.api.v1.auth import BOT, caller
from rugby.api.v1.match_schemas import Match, match_json
from rugby.api.v1.schemas import Body, Id, responses
from rugby.engine.calls import Contact
from rugby.engine.squad import MAX_REPLACEMENTS
from rugby.engine.team import Side
from rugby.matches import models
from rugby.matches.live import changes
from rugby.matches.play import commands
from rugby.matches.play.locked_match import LockedMatch
from rugby.matches.play.snapshot import Snapshot
from rugby.matches.refusal import RefusedError, Why

router = Router(tags=["Playing"], auth=BOT)


class NewCall(Body):
    turn: int
    """The turn that it is for, so that a late call can't land on the next."""
    call: Annotated[str, Field(max_length=32)]
    """The code of one of the match's `calls`."""
    salt: Annotated[str, Field(pattern="^[0-9A-Za-z]{1,64}$")] | None = None
    """Random letters and digits, mixed into this turn's dice so that the server can't know them in advance.
    Without it the server makes one up."""


class NewOrders(Body):
    """What is left out stays as it is."""

    contact: Literal["players-choice", "offload", "go-to-ground"] | None = None
    replacements: Annotated[list[coach.Replacement], Field(max_length=MAX_REPLACEMENTS)] | None = None
    """They take the place of all that are waiting for a stoppage."""


class GiveOrders(commands.Command, frozen=True, tag="orders"):
    """The page's three commands for orders under one lock, so that all are carried out or none."""

    takes_side_back = True

    orders: NewOrders

    def apply(self, match: LockedMatch, side: Side) -> None:
        standing, wanted = match.orders(side), self.orders
        if wanted.contact not in (None, standing.contact):
            commands.SetContact(Contact(wanted.contact)).apply(match, side)
        if wanted.replacements is None:
            return
        named = [player for change in wanted.replacements for player in (change.off, change.on)]
        if len(set(named)) < len(named):
            raise RefusedError("A player can be in only one replacement.", Why.ILLEGAL)
        for waiting in standing.replacements:
            commands.Withdraw(waiting.off).apply(match, side)
        for change in wanted.replacements:
            commands.Replace(change.off, change.on).apply(match, side)


@router.post("/matches/{match_id}/calls", response=responses(Match), summary="Make a call")
def make_call(request: HttpRequest, match_id: Id, body: NewCall) -> HttpResponse:
    """The answer is the match afterwards: at the next turn, if this was the last call due.

    It is safe to send again: that changes nothing while the turn lasts, and is `stale` afterwards.
    """
    call = commands.MakeCall(body.call, body.turn, body.salt or secrets.token_hex(8))
    return _perform(request, match_id, call)


@router.post("/matches/{match_id}/orders", response=responses(Match), summary="Give orders")
def give_orders(request: HttpRequest, match_id: Id, body: NewOrders) -> HttpResponse:
    """They stand until they are changed. Give them before the call that they are meant for."""
    return _perform(request, match_id, GiveOrders(body))


@router.post("/matches/{match_id}/concede", response=responses(Match), summary="Concede")
def concede(request: HttpRequest, match_id: Id) -> HttpResponse:
    """Your rival wins. If a manager has yet to make a call, a friendly is called off instead."""
    return _perform(request, match_id, commands.Concede())


@router.post("/matches/{match_id}/claim", response=responses(Match), summary="Claim the match")
def claim(request: HttpRequest, match_id: Id) -> HttpResponse:
    """Only while the match says `may_claim`."""
    return _perform(request, match_id, commands.Claim())


def new_match_response(match: models.Match, bot: Manager) -> HttpResponse:
    snapshot = Snapshot.read(match.pk)
    changes.announce(snapshot)  # The computer may have the first call.
    return _match_response(snapshot, bot, HTTPStatus.CREATED)


def _perform(request: HttpRequest, match_id: str, command: commands.Command) -> HttpResponse:
    bot = caller(request)
    try:
        snapshot = commands.perform(match_id, bot.pk, command)
    except RefusedError as refusal:
        if refusal.why is Why.REPEATED:
            return _match_response(Snapshot.read(match_id), bot)
        if refusal.why is Why.STALE:
            raise RefusedError("That call is for another turn. Read the match again.", Why.STALE) from None
        raise
    changes.announce(snapshot)
    played_a_turn = isinstance(command, commands.MakeCall) and snapshot.match.turn > command.turn
    return with_weight(_match_response(snapshot, bot), limits.TURN_WEIGHT if played_a_turn else 1)


def _match_response(snapshot: Snapshot, bot: Manager, status: int = HTTPStatus.OK) -> HttpResponse:
    if (side := snapshot.side_of(bot.pk)) is not None:
        presence.note([(snapshot.match.pk, side)])
    return json_response(match_json(snapshot, side), status)
