"""The list of competitions, and each one's page."""

from collections.abc import Callable
from functools import wraps

from django.core.paginator import Paginator
from django.db.models import Count, Exists, OuterRef, Q
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe

from rugby.accounts.guests import current_manager
from rugby.competitions.forms import JoinForm, NameForm, StartTimeForm
from rugby.competitions.models import NOT_OVER, Competition, Entrant, Status
from rugby.competitions.pages.join_page import page_of
from rugby.competitions.presentation.qr_codes import qr_code
from rugby.guards.shareable_urls import is_local_only, shareable_url
from rugby.matches.refusal import RefusedError
from rugby.matches.views import redirect_refused
from rugby.visibility.rules import listed

LISTED = 20


@require_safe
@never_cache
def listing(request: HttpRequest) -> HttpResponse:
    managers = Count("entrants", filter=Q(entrants__manager__isnull=False))
    every = Competition.objects.organised().annotate(managers=managers).order_by("-created_at")
    own = every.none()
    if manager := current_manager(request):
        entered = Exists(Entrant.objects.filter(competition=OuterRef("pk"), manager=manager))
        own = every.filter(entered | Q(organiser=manager))
    public = listed(every).exclude(pk__in=own.values("pk"))
    finished = listed(every, request.user.pk).filter(status=Status.FINISHED).order_by("-finished_at")
    context = {
        "current": own.filter(status__in=NOT_OVER),
        "open": public.filter(status=Status.OPEN)[:LISTED],
        "running": public.filter(status=Status.RUNNING)[:LISTED],
        "page": Paginator(finished, LISTED).get_page(request.GET.get("page")),
    }
    return render(request, "competitions/list.html", context)


@require_safe
@never_cache
@gzip_page
def competition(request: HttpRequest, competition_id: str) -> HttpResponse:
    return show(request, get_object_or_404(Competition.objects.organised(), pk=competition_id))


def show(request: HttpRequest, competition: Competition, form: Form | None = None) -> HttpResponse:
    """Render the page. `form` is given when a form for joining has come back with errors."""
    page, manager, manager_id = page_of(competition), current_manager(request), request.user.pk
    mine, link = page.overview.entrant_of(manager_id), shareable_url(request, competition.get_absolute_url())
    if form is None and not mine and not competition.over:
        form = NameForm(manager) if competition.started_at else JoinForm(manager, competition=competition)
    context = {
        "competition": competition,
        "page": page,
        "overview": page.overview,
        "sections": page.shared | page.personal(manager_id),
        "layout": page.layout(manager_id),
        "mine": mine,
        "is_organiser": page.is_organiser(manager_id),
        "is_latecomer": page.is_latecomer(manager_id),
        "waits_for_worker": Competition.objects.waiting_for_worker().filter(pk=competition.pk).exists(),
        "form": form,
        "time_form": StartTimeForm(),
        "link": link,
        "qr_code": lambda: qr_code(link),
        "local_only": is_local_only(request),
    }
    return render(request, page.template, context | page.context(request))


def button(view: Callable[[HttpRequest, Competition], HttpResponse | None]) -> Callable[..., HttpResponse]:
    """Wrap the view of a button. It redirects to the competition's page, and shows any refusal there."""

    @require_POST
    @wraps(view)
    def pressed(request: HttpRequest, competition_id: str) -> HttpResponse:
        competition = get_object_or_404(Competition.objects.organised(), pk=competition_id)
        try:
            return view(request, competition) or redirect(competition)
        except RefusedError as refusal:
            return redirect_refused(request, refusal, competition.get_absolute_url())

    return pressed
