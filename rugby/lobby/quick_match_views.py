"""The pages of a quick match, from the button to the kick-off."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from rugby.accounts import throttle
from rugby.accounts.guests import acting_manager, current_manager
from rugby.engine.rules.edition import Length
from rugby.lobby import quick_match
from rugby.lobby.models import Seeker
from rugby.matches import limits
from rugby.matches.forms import NewMatchForm, terms_chosen
from rugby.matches.models import Pace
from rugby.matches.play import starting
from rugby.matches.refusal import RefusedError
from rugby.matches.views import redirect_refused

_FIXED_TERMS = (
    f"A quick match is always at {Pace.STANDARD.label}, with no sudden death. "
    "To play on the terms that you chose, post a challenge."
)


@require_POST
def join_quick_match(request: HttpRequest) -> HttpResponse:
    throttle.count(limits.NEW_GAMES, request)
    form = NewMatchForm(current_manager(request), request.POST)
    try:
        if not form.is_valid():
            raise RefusedError(" ".join(str(errors[0]) for errors in form.errors.values()))
        manager = acting_manager(request)
        quick_match.join(manager, form.cleaned_data["club"], form.cleaned_data["length"])
        seeker = quick_match.poll(manager)
    except RefusedError as refusal:
        return redirect_refused(request, refusal, "lobby")
    if terms_chosen(request.POST) & {"pace", "knock_out"}:
        messages.info(request, _FIXED_TERMS)
    return redirect(_next_page(seeker) or "waiting")


@require_safe
@never_cache
def waiting(request: HttpRequest) -> HttpResponse:
    seeker = Seeker.objects.filter(pk=request.user.pk).first()
    if seeker is None or seeker.match:
        # Redirect to the match only just after the pairing. Otherwise Back could never leave the match.
        return redirect(_next_page(seeker if seeker and quick_match.just_paired(seeker) else None))
    return render(
        request, "lobby/waiting_room.html", {"seeker": seeker, "rated": quick_match.may_play_rated(seeker)}
    )


@require_POST
def keep_waiting(request: HttpRequest) -> HttpResponse:
    """The waiting page asks every second. `offered` says that it already shows the computer's offer."""
    manager = current_manager(request)
    try:
        seeker = quick_match.poll(manager) if manager else None
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        Seeker.objects.filter(manager=manager, match=None).delete()
        seeker = None
    if seeker is None or seeker.match:
        return HttpResponseClientRedirect(_next_page(seeker))
    if "offered" in request.POST or timezone.now() - seeker.since < quick_match.OFFER_COMPUTER_AFTER:
        return HttpResponse(status=204)
    return render(request, "lobby/parts/computer_offer.html")


@require_POST
def pause_waiting(request: HttpRequest) -> HttpResponse:
    """The waiting page posts here as it closes."""
    if manager := current_manager(request):
        quick_match.pause(manager)
    return HttpResponse(status=204)


@require_POST
def stop_waiting(request: HttpRequest) -> HttpResponse:
    manager = current_manager(request)
    seeker = quick_match.leave(manager) if manager else None
    if seeker and not seeker.match and "computer" in request.POST:
        try:
            return redirect(
                starting.against_computer(seeker.manager, seeker.club, length=Length(seeker.length))
            )
        except RefusedError as refusal:
            messages.error(request, str(refusal))
    return redirect(_next_page(seeker) or "lobby")


def _next_page(seeker: Seeker | None) -> str:
    """The URL to send a manager to, or an empty string if they should go on waiting."""
    if seeker is None or (seeker.match and seeker.match.over):
        return resolve_url("lobby")
    return resolve_url(seeker.match) if seeker.match else ""
