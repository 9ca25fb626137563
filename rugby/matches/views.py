from typing import Any

import msgspec
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from rugby.accounts import throttle
from rugby.accounts.guests import acting_manager, current_manager
from rugby.matches import limits, presentation
from rugby.matches.forms import ChallengeForm, ClubForm, ComputerForm
from rugby.matches.live import attendance
from rugby.matches.models import Challenge, Match
from rugby.matches.play import challenges, queries, starting
from rugby.matches.records.record import record_of
from rugby.matches.refusal import RefusedError


@require_safe
@never_cache
@gzip_page
def match(request: HttpRequest, match_id: str) -> HttpResponse:
    view = queries.view_for(request, match_id)
    story = queries.story(match_id, before=view.state.turn)
    return presentation.match_page(request, view, story, attendance.presence(match_id))


@require_safe
@gzip_page
def record(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match, pk=match_id)
    if not match.over:
        raise Http404("The record is published when the match is over.")
    return HttpResponse(msgspec.json.encode(record_of(match)), content_type="application/json")


@require_POST
def play_computer(request: HttpRequest) -> HttpResponse:
    try:
        choices = _checked(request, ComputerForm(current_manager(request), request.POST))
        return redirect(starting.against_computer(acting_manager(request), **choices))
    except RefusedError as refusal:
        return _refused(request, refusal, "/")


@require_POST
def play_friend(request: HttpRequest) -> HttpResponse:
    form = ChallengeForm(current_manager(request), request.POST)
    try:
        choices = _checked(request, form)
        return redirect(
            challenges.create(acting_manager(request), choices["club"], form.terms, choices["public"])
        )
    except RefusedError as refusal:
        return _refused(request, refusal, "/")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def challenge(request: HttpRequest, challenge_id: str) -> HttpResponse:
    challenge = get_object_or_404(Challenge.objects.select_related("challenger", "club"), pk=challenge_id)
    manager = current_manager(request)
    if request.method == "POST":
        return _accept(request, challenge)
    if challenge.match_id:
        return redirect("match", challenge.match_id)
    form = ClubForm(manager, rival=challenge.club)
    return presentation.challenge_page(request, challenge, form, challenge.challenger == manager)


@require_POST
def cancel_challenge(request: HttpRequest, challenge_id: str) -> HttpResponse:
    challenge = get_object_or_404(Challenge, pk=challenge_id)
    try:
        challenges.cancel(challenge.pk, current_manager(request))
    except RefusedError as refusal:
        return _refused(request, refusal, challenge.get_absolute_url())
    messages.success(request, "Your challenge is cancelled.")
    return redirect("/")


def _accept(request: HttpRequest, challenge: Challenge) -> HttpResponse:
    try:
        choices = _checked(request, ClubForm(current_manager(request), request.POST, rival=challenge.club))
        manager = acting_manager(request)
        match = challenges.accept(challenge.pk, manager, choices["club"])
    except RefusedError as refusal:
        return _refused(request, refusal, challenge.get_absolute_url())
    if not match.seats.filter(manager=manager).exists():
        messages.info(request, "Somebody accepted just before you, so you are watching this one.")
    return redirect(match)


def _checked(request: HttpRequest, form: ClubForm) -> dict[str, Any]:
    throttle.count(limits.NEW_GAMES, request)
    if not form.is_valid():
        raise RefusedError(
            " ".join(f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items())
        )
    return form.cleaned_data


def _refused(request: HttpRequest, refusal: RefusedError, page: str) -> HttpResponse:
    messages.error(request, str(refusal))
    return redirect(page)
