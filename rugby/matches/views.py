"""A match's page and record, and the two buttons that start one."""

from typing import Any

from django.contrib import messages
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe

from rugby.accounts import throttle
from rugby.accounts.guests import acting_manager, current_manager
from rugby.matches import limits
from rugby.matches.forms import ChallengeForm, ClubForm, ComputerForm, terms_chosen
from rugby.matches.live import attendance
from rugby.matches.models import Match
from rugby.matches.play import challenges, queries, starting
from rugby.matches.presentation.pages import match_page
from rugby.matches.records.record import record_file
from rugby.matches.refusal import RefusedError


@require_safe
@never_cache
@gzip_page
def match(request: HttpRequest, match_id: str) -> HttpResponse:
    view = queries.view_for(request, match_id)
    return match_page(request, view, attendance.presence(match_id))


@require_safe
@gzip_page
def record(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match, pk=match_id)
    if not match.over:
        raise Http404("The record is published when the match is over.")
    if not match.seed_is_public:
        raise Http404("The record of a daily challenge is published when its day is over everywhere.")
    return HttpResponse(record_file(match), content_type="application/json")


@require_POST
def play_computer(request: HttpRequest) -> HttpResponse:
    try:
        choices = new_match_choices(request, ComputerForm(current_manager(request), request.POST))
        match = starting.against_computer(acting_manager(request), **choices)
    except RefusedError as refusal:
        return redirect_refused(request, refusal, "/")
    if terms_chosen(request.POST) & {"pace", "rated", "public"}:
        messages.info(request, "A match against the computer has no countdown, no rating and no invitation.")
    return redirect(match)


@require_POST
def play_friend(request: HttpRequest) -> HttpResponse:
    form = ChallengeForm(current_manager(request), request.POST)
    try:
        choices = new_match_choices(request, form)
        return redirect(
            challenges.create(acting_manager(request), choices["club"], form.terms, choices["public"])
        )
    except RefusedError as refusal:
        return redirect_refused(request, refusal, "/")


def new_match_choices(request: HttpRequest, form: ClubForm) -> dict[str, Any]:
    """The choices for a new match or challenge, which counts towards the address's limit."""
    throttle.count(limits.NEW_GAMES, request)
    return valid_data(form)


def valid_data(form: Form) -> dict[str, Any]:
    """For a form that is never shown again with its errors: they become a refusal."""
    if not form.is_valid():
        raise RefusedError(
            " ".join(f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items())
        )
    return form.cleaned_data


def redirect_refused(request: HttpRequest, refusal: RefusedError, page: str) -> HttpResponse:
    """Send the visitor to `page`, which shows why they were refused."""
    messages.error(request, str(refusal))
    return redirect(page)
