"""A challenge's page, for its maker and for whoever is sent the link."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from rugby.accounts.guests import acting_manager, current_manager
from rugby.accounts.nicknames import give_nickname
from rugby.guards.shareable_urls import is_local_only, shareable_url
from rugby.matches.forms import AcceptForm, NicknameForm
from rugby.matches.models import Challenge
from rugby.matches.play import challenges
from rugby.matches.refusal import RefusedError
from rugby.matches.views import new_match_choices, redirect_refused


def _with_challenge(view: Callable[[HttpRequest, Challenge], HttpResponse]) -> Callable[..., HttpResponse]:
    """Look up the view's challenge. Expired ones are deleted, so a missing one is shown as expired."""

    @wraps(view)
    def found(request: HttpRequest, challenge_id: str) -> HttpResponse:
        challenge = (
            Challenge.objects.for_viewer(request.user.pk).with_presence().filter(pk=challenge_id).first()
        )
        if challenge is None:
            return render(request, "matches/closed_challenge.html", status=404)
        return view(request, challenge)

    return found


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@_with_challenge
def invitation(request: HttpRequest, challenge: Challenge) -> HttpResponse:
    if request.method == "POST":
        return _accept(request, challenge)
    if challenge.challenger == request.user:
        return _page(request, challenge, NicknameForm())
    return _page(request, challenge, AcceptForm(current_manager(request), challenge=challenge))


@require_POST
@_with_challenge
def save_nickname(request: HttpRequest, challenge: Challenge) -> HttpResponse:
    if challenge.challenger == request.user:
        form = NicknameForm(request.POST)
        if not form.is_valid():
            return _page(request, challenge, form)
        give_nickname(challenge.challenger, form.cleaned_data["nickname"])
    return redirect(challenge)


@require_POST
@_with_challenge
def cancel(request: HttpRequest, challenge: Challenge) -> HttpResponse:
    try:
        challenges.cancel(challenge.pk, current_manager(request))
    except RefusedError as refusal:
        return redirect_refused(request, refusal, challenge.get_absolute_url())
    messages.success(request, "Your challenge is cancelled.")
    return redirect("/")


@require_POST
@_with_challenge
def decline(request: HttpRequest, challenge: Challenge) -> HttpResponse:
    try:
        challenges.decline(challenge.pk, current_manager(request))
    except RefusedError as refusal:
        return redirect_refused(request, refusal, challenge.get_absolute_url())
    messages.success(request, f"You have declined the challenge from {challenge.challenger}.")
    return redirect("/")


def _accept(request: HttpRequest, challenge: Challenge) -> HttpResponse:
    form = AcceptForm(current_manager(request), request.POST, challenge=challenge)
    if form.has_error("nickname") and challenge.challenger != request.user:
        return _page(request, challenge, form)
    try:
        choices = new_match_choices(request, form)
        manager = acting_manager(request)
        give_nickname(manager, choices.get("nickname", ""))
        match = challenges.accept(challenge.pk, manager, choices["club"])
    except RefusedError as refusal:
        return redirect_refused(request, refusal, challenge.get_absolute_url())
    if not match.seats.filter(manager=manager).exists():
        messages.info(request, "Somebody accepted just before you, so you are watching this one.")
    return redirect(match)


def _page(request: HttpRequest, challenge: Challenge, form: Form) -> HttpResponse:
    if challenge.match_id:
        return redirect("match", challenge.match_id)
    if not challenge.is_open:
        return render(request, "matches/closed_challenge.html", {"challenge": challenge})
    context = {
        "challenge": challenge,
        "form": form,
        "mine": challenge.challenger == request.user,
        "obstacle": challenges.obstacle(challenge),
        "link": shareable_url(request, challenge.get_absolute_url()),
        "local_only": is_local_only(request),
    }
    return render(request, "matches/challenge.html", context)
