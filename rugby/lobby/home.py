"""The pages where a match is found: the home page and the lobby."""

import secrets

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rugby import hooks
from rugby.accounts.guests import current_manager
from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.coaching.computer import Level
from rugby.engine.rules.edition import Length
from rugby.engine.rules.editions import rules_of
from rugby.lobby import listings
from rugby.lobby.listings import Listings
from rugby.matches.forms import ClubForm
from rugby.matches.models import Pace
from rugby.matches.presentation.words.numbers import minutes

LEVELS = {
    Level.EASY: "Makes loose calls, and never notices yours.",
    Level.MEDIUM: "Is sensible, and slowly learns your habits.",
    Level.HARD: "Pounces on your habits, but has some of its own.",
    Level.MASTER: "Mixes its calls so that it can’t be read, and still reads you.",
}
# The first is the one that a page has chosen already.
LENGTHS = (Length.SHORT, Length.FULL)
LIST_PAGE = 30
LIST_TITLES = {"challenges": "Open challenges", "live": "Live now", "results": "Recent results"}


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    manager = current_manager(request)
    to_continue = hooks.competitions.next_up(manager) if manager else None
    return _page(
        request, "lobby/home.html", listings.HOME_SECTIONS, next_up=to_continue, returning=manager is not None
    )


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    return _page(request, "lobby/lobby.html", listings.LOBBY_SECTIONS)


@require_safe
def full_list(request: HttpRequest, name: str) -> HttpResponse:
    rows = listings.challenges(request.user.pk) if name == "challenges" else listings.LISTS[name]()
    page = Paginator(rows, LIST_PAGE).get_page(request.GET.get("page"))
    context: dict[str, object] = {
        "page": page,
        "list": name,
        "title": LIST_TITLES[name],
        "me": request.user.pk,
    }
    if name == "challenges":
        context |= _club_picker(request, random_starter=True)
    return render(request, "lobby/full_list.html", context)


def _page(request: HttpRequest, template: str, sections: tuple[str, ...], **more: object) -> HttpResponse:
    context = {
        **more,
        **_club_picker(request, random_starter="challenges" in sections),
        "levels": LEVELS,
        "usual_level": Level.MEDIUM,
        "halves": {length: minutes(rules_of(length=length).half_seconds) for length in LENGTHS},
        "paces": list(Pace),
        "usual_pace": Pace.STANDARD,
        "sections": Listings().sections(sections, request.user.pk),
    }
    return render(request, template, context)


def _club_picker(request: HttpRequest, *, random_starter: bool) -> dict[str, object]:
    """`?club=` is the choice that was made on the page before."""
    manager = current_manager(request)
    clubs = list(Club.objects.playable_by(manager).defer("line_up"))
    chosen = next((club for club in clubs if str(club.pk) == request.GET.get("club")), None)
    return {
        "clubs": clubs,
        "chosen": chosen or _suggested_club(manager, clubs, random_starter=random_starter),
    }


def _suggested_club(manager: Manager | None, clubs: list[Club], *, random_starter: bool) -> Club | None:
    """The manager's own club, or else the last that they used.

    With `random_starter` a newcomer gets a random starter club, so that they don't all field the same one.
    """
    usual: Club | None = ClubForm(manager)["club"].initial
    if usual is None or usual.owner_id:
        return usual
    last = manager and manager.seats.order_by("-pk").values_list("club", flat=True).first()
    starters = [club for club in clubs if club.is_starter] if random_starter else []
    return next((club for club in clubs if club.pk == last), secrets.choice(starters or [usual]))
