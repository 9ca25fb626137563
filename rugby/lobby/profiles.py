"""A manager's profile, with their record and their matches."""

from django.core.paginator import Paginator
from django.db.models import Count, F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from rugby.accounts.guests import current_manager
from rugby.accounts.models import Manager
from rugby.accounts.names import fold
from rugby.lobby.accuracy import accuracy_trend
from rugby.lobby.models import Rating, RatingChange
from rugby.matches.models import Match
from rugby.matches.models.match import RESULTS
from rugby.matches.models.terms import OUTSIDE_CAREERS
from rugby.visibility.rules import listed

HISTORY_PAGE = 20


@require_safe
def profile(request: HttpRequest, username: str) -> HttpResponse:
    accounts = Manager.objects.filter(is_guest=False)
    visible = accounts if request.user.is_staff else accounts.filter(is_active=True)
    return _profile_page(request, get_object_or_404(visible, folded_username=fold(username)))


@require_safe
def own_matches(request: HttpRequest) -> HttpResponse:
    """A guest has no public profile, but may still want to find an old match."""
    manager = current_manager(request)
    return _profile_page(request, manager) if manager else render(request, "lobby/no_matches.html")


def _profile_page(request: HttpRequest, manager: Manager) -> HttpResponse:
    played = Match.objects.from_the_toss().filter(seats__manager=manager).order_by("-started_at")
    matches = listed(played, request.user.pk).for_lists()
    page = Paginator(matches, HISTORY_PAGE).get_page(request.GET.get("page"))
    seats = [match.home if match.home.manager_id == manager.pk else match.away for match in page]
    changes = RatingChange.objects.in_bulk([seat.pk for seat in seats])
    counted = manager.seats.filter(match__ending__in=RESULTS, match__first_turn=0)
    record = counted.exclude(match__occasion__in=OUTSIDE_CAREERS).aggregate(
        played=Count("pk"),
        won=Count("pk", filter=Q(match__winner=F("side"))),
        drawn=Count("pk", filter=Q(match__winner=None)),
        lost=Count("pk", filter=Q(match__winner=1 - F("side"))),
    )
    context = {
        "manager": manager,
        "rating": Rating.objects.filter(manager=manager).first(),
        "record": record,
        "accuracy": accuracy_trend(manager),
        "clubs": listed(manager.clubs.not_hidden(), request.user.pk),
        "page": page,
        "history": [(seat, changes.get(seat.pk)) for seat in seats],
    }
    return render(request, "lobby/profile.html", context)
