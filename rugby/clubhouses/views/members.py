"""What a visitor or any member can open and do."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from rugby.accounts import throttle
from rugby.accounts.guests import acting_manager, current_manager
from rugby.accounts.nicknames import give_nickname
from rugby.clubhouses import competitions, limits, membership
from rugby.clubhouses.forms import NewClubhouseForm
from rugby.clubhouses.models import Clubhouse
from rugby.clubhouses.overview import PAST_SECTIONS, PRESENT_SECTIONS, Overview, honours_of
from rugby.clubhouses.views.access import of_a_clubhouse
from rugby.competitions import limits as competition_limits
from rugby.competitions.forms import NameForm, SetUpForm
from rugby.competitions.presentation.qr_codes import qr_code
from rugby.guards.shareable_urls import is_local_only, shareable_url
from rugby.matches.refusal import RefusedError

HONOURS_TO_A_PAGE = 30

form_page = require_http_methods(["GET", "HEAD", "POST"])


@form_page
@never_cache
def own_clubhouses(request: HttpRequest) -> HttpResponse:
    """The visitor's clubhouses, and the form that makes one."""
    manager = current_manager(request)
    form = NewClubhouseForm(manager, request.POST if request.method == "POST" else None)
    if form.is_valid():
        throttle.count(limits.NEW_CLUBHOUSES, request)
        manager = acting_manager(request)
        try:
            clubhouse = membership.create(form.cleaned_data["name"], manager)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            give_nickname(manager, form.cleaned_data.get("nickname", ""))
            return redirect(clubhouse)
    return render(request, "clubhouses/list.html", {"form": form, "most_members": limits.MEMBERS})


@require_safe
@of_a_clubhouse
def page(request: HttpRequest, clubhouse: Clubhouse) -> HttpResponse:
    if request.path != clubhouse.get_absolute_url():  # A member has come by an old link.
        return redirect(clubhouse)
    return _show(request, clubhouse, NameForm(current_manager(request)))


@require_POST
@of_a_clubhouse
def join(request: HttpRequest, clubhouse: Clubhouse) -> HttpResponse:
    """A guest who is a member already sends the same form to give a name."""
    form = NameForm(current_manager(request), request.POST)
    if not form.is_valid():
        return _show(request, clubhouse, form)
    manager = acting_manager(request)
    membership.join(clubhouse, manager)
    give_nickname(manager, form.cleaned_data.get("nickname", ""))
    return redirect(clubhouse)


@require_POST
@of_a_clubhouse
def leave(request: HttpRequest, clubhouse: Clubhouse) -> HttpResponse:
    membership.leave(clubhouse.pk, current_manager(request))
    messages.success(request, f"You have left {clubhouse}.")
    return redirect("clubhouses:list")


@require_safe
@of_a_clubhouse
def honours(request: HttpRequest, clubhouse: Clubhouse) -> HttpResponse:
    overview = Overview(clubhouse)
    page = Paginator(overview.finished_competitions(), HONOURS_TO_A_PAGE).get_page(request.GET.get("page"))
    context = {"clubhouse": clubhouse, "overview": overview, "page": page, "honours": honours_of(list(page))}
    return render(request, "clubhouses/honours.html", context)


@form_page
@of_a_clubhouse
def new_competition(
    request: HttpRequest, clubhouse: Clubhouse, form_class: type[SetUpForm], template: str
) -> HttpResponse:
    manager = current_manager(request)
    membership.member(clubhouse, manager)
    form = form_class(request.POST if request.method == "POST" else None)
    # Only members can enter, so it is never listed and has no bots.
    for name in "is_public", "allows_bots":
        form.fields.pop(name, None)
    if form.is_valid():
        throttle.count(competition_limits.NEW_COMPETITIONS, request)
        try:
            return redirect(competitions.start(clubhouse.pk, manager, form))
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
    return render(
        request,
        "clubhouses/new_competition.html",
        {"form": form, "clubhouse": clubhouse, "usual_page": template},
    )


def _show(request: HttpRequest, clubhouse: Clubhouse, form: Form) -> HttpResponse:
    overview, link = Overview(clubhouse), shareable_url(request, clubhouse.get_absolute_url())
    context = {
        "clubhouse": clubhouse,
        "overview": overview,
        "sections": overview.sections(PRESENT_SECTIONS + PAST_SECTIONS),
        "own": clubhouse.membership_of(request.user.pk),
        "form": form,
        "link": link,
        "qr_code": lambda: qr_code(link),
        "local_only": is_local_only(request),
    }
    return render(request, "clubhouses/page.html", context)
