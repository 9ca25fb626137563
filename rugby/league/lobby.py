"""The pages where a match is found: the home page, the lobby and the wait for a quick match."""

import secrets

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from rugby.accounts import throttle
from rugby.accounts.guests import acting_manager, current_manager
from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.coaching.computer import Level
from rugby.league import listings, quick_match
from rugby.league.listings import Listings
from rugby.league.models import Seeker
from rugby.matches import kick_off, limits
from rugby.matches.forms import ClubForm
from rugby.matches.models import Pace
from rugby.matches.refusal import RefusedError

LIST_PAGE = 30
LIST_TITLES = {"challenges": "Open challenges", "live": "Live now", "results": "Recent results"}


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    return _page(request, "league/home.html", listings.HOME_SECTIONS)


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    return _page(request, "league/lobby.html", listings.LOBBY_SECTIONS)


@require_safe
def whole_list(request: HttpRequest, name: str) -> HttpResponse:
    page = Paginator(listings.LISTS[name](), LIST_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "list": name, "title": LIST_TITLES[name], "me": request.user.pk}
    return render(request, "league/whole_list.html", context)


@require_POST
def join_quick_match(request: HttpRequest) -> HttpResponse:
    throttle.count(limits.NEW_GAMES, request)
    form = ClubForm(current_manager(request), request.POST)
    try:
        if not form.is_valid():
            raise RefusedError(str(form.errors["club"][0]))
        manager = acting_manager(request)
        quick_match.join(manager, form.cleaned_data["club"])
        seeker = quick_match.look(manager)
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return redirect("lobby")
    return redirect(_next_page(seeker) or "waiting")


@require_safe
@never_cache
def waiting(request: HttpRequest) -> HttpResponse:
    seeker = Seeker.objects.filter(pk=request.user.pk).first()
    if seeker is None or seeker.match:
        # Later on, this is the Back button in the match, which must not lead straight there again.
        return redirect(seeker.match if seeker and quick_match.just_paired(seeker) else "lobby")
    return render(
        request, "league/waiting.html", {"seeker": seeker, "rated": quick_match.may_play_rated(seeker)}
    )


@require_POST
def keep_waiting(request: HttpRequest) -> HttpResponse:
    """The waiting page asks every second. `offered` says that it already shows the computer's offer."""
    manager = current_manager(request)
    try:
        seeker = quick_match.look(manager) if manager else None
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        Seeker.objects.filter(manager=manager, match=None).delete()
        seeker = None
    if seeker is None or seeker.match:
        return HttpResponseClientRedirect(_next_page(seeker))
    if "offered" in request.POST or timezone.now() - seeker.since < quick_match.OFFER_COMPUTER_AFTER:
        return HttpResponse(status=204)
    return render(request, "league/parts/computer_offer.html")


@require_POST
def stop_waiting(request: HttpRequest) -> HttpResponse:
    manager = current_manager(request)
    seeker = quick_match.leave(manager) if manager else None
    if seeker and not seeker.match and "computer" in request.POST:
        try:
            return redirect(kick_off.against_computer(seeker.manager, seeker.club))
        except RefusedError as refusal:
            messages.error(request, str(refusal))
    return redirect(_next_page(seeker) or "lobby")


def _next_page(seeker: Seeker | None) -> str:
    """Where a manager goes from the queue. Empty for one who should stay in it."""
    if seeker is None or (seeker.match and seeker.match.over):
        return resolve_url("lobby")
    return resolve_url(seeker.match) if seeker.match else ""


def _page(request: HttpRequest, template: str, sections: tuple[str, ...]) -> HttpResponse:
    manager = current_manager(request)
    clubs = list(Club.objects.playable_by(manager).defer("line_up"))
    context = {
        "clubs": clubs,
        "chosen": _suggested_club(manager, clubs, varied="challenges" in sections),
        "levels": list(Level),
        "usual_level": Level.MEDIUM,
        "paces": list(Pace),
        "usual_pace": Pace.STANDARD,
        "sections": Listings().sections(sections, request.user.pk),
    }
    return render(request, template, context)


def _suggested_club(manager: Manager | None, clubs: list[Club], *, varied: bool) -> Club | None:
    """Their own, or else their last. Newcomers to the lobby get any, or they would all field the same."""
    usual: Club | None = ClubForm(manager)["club"].initial
    if usual is None or usual.owner_id:
        return usual
    last = manager and manager.seats.order_by("-pk").values_list("club", flat=True).first()
    starters = [club for club in clubs if club.is_starter] if varied else []
    return next((club for club in clubs if club.pk == last), secrets.choice(starters or [usual]))
